"""The book as a PDF and an EPUB: pages become one tree, which each format writes."""
