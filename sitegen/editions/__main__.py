"""Make the PDF and the EPUB without the site, or a proof of a few pages."""

import argparse
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from sitegen.book import Book
from sitegen.editions.outline import read_outline
from sitegen.editions.publish import make_editions
from sitegen.project import LANGUAGES, BookError, Project, read
from sitegen.reading.contents import chapter_numbers


def main() -> None:
    parser = argparse.ArgumentParser("python -m sitegen.editions", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the files")
    parser.add_argument("pages", nargs="*", help="such as regression/ridge.md")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    options = parser.parse_args()
    root, outlines = Path.cwd(), {}
    book = Book(Project.at(root))
    for language in [options.language] if options.language else LANGUAGES:
        outline = read_outline(root / "mkdocs.yml", language)
        paths = [place.path for place in outline.places]
        if unknown := sorted(set(options.pages) - set(paths)):
            parser.error(f"not in the nav of mkdocs.yml: {', '.join(unknown)}")
        book.numbers = chapter_numbers(paths)
        places = [p for p in outline.places if p.path in (options.pages or paths)]
        outlines[language] = replace(outline, places=places)
        sources = [f"{language}/{place.path}" for place in places]
        book.prepare({source: read(root / "docs" / source) for source in sources})
    options.folder.mkdir(parents=True, exist_ok=True)
    for address, file in make_editions(book, outlines, "book").items():
        print(shutil.copyfile(file, options.folder / Path(address).name))


if __name__ == "__main__":
    try:
        main()
    except BookError as error:
        sys.exit(str(error))
