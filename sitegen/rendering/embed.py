"""Markdown extension: directives embed code, its output and its figures."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from sitegen.book import Book, Location, Pending
from sitegen.project import Project
from sitegen.reading.embeds import Embed, Example, Glossary, Lab
from sitegen.reading.quotes import check_quotes, unquote
from sitegen.rendering import markup
from sitegen.rendering.notebooks import publish_notebook
from sitegen.rendering.web import CAPTION, WebPage


def awaiting(web: WebPage, embed: Embed) -> str:
    """The code of an example, a cell or a lab whose result is still to come."""
    listing = getattr(embed, "listing", None)
    code = listing.code if listing else getattr(embed, "code", "")
    return (code and markup.code_block(code)) + web.output(web.say("running"))


class Embedding(Preprocessor):
    def __init__(self, md: Markdown, extension: "EmbedExtension") -> None:
        super().__init__(md)
        self.extension = extension

    def stash(self, html: str, caption: str = "", indent: str = "") -> str:
        """Hide the HTML from Markdown, but leave the caption for it to convert."""
        html = f'<div class="embed">{html}<!--/embed--></div>'
        before, has_caption, after = html.partition(CAPTION)
        parts = [self.md.htmlStash.store(before)]
        if has_caption:
            parts += [caption, self.md.htmlStash.store(after)]
        return "".join(f"\n{indent}{part}\n" for part in parts)

    def insert(self, web: WebPage, embed: Embed) -> str:
        if isinstance(embed, Glossary):
            return web.render(embed)
        try:
            html = web.render(embed)
        except Pending:
            html = awaiting(web, embed)
        caption = markup.number(web.figure_name(embed)) + embed.caption
        return self.stash(html, caption, embed.directive.indent)

    def run(self, lines: list[str]) -> list[str]:
        book, page = self.extension.book, self.extension.page
        quoted, web = "\n".join(lines), WebPage(book, page)
        markdown = unquote(quoted)
        with suppress(Pending):
            check_quotes(quoted, book.printed(book.resolver.page(markdown)))
        pieces = book.resolvers[page.language].page(markdown)
        lines = "".join(
            piece if isinstance(piece, str) else self.insert(web, piece)
            for piece in pieces
        ).split("\n")
        has_code = any(isinstance(piece, Example | Lab) for piece in pieces)
        if has_code and page.source.split("/")[1] in self.extension.getConfig(
            "notebooks"
        ):
            address, tables = publish_notebook(book, page, markdown)
            link = web.link(address, web.say("notebook"))
            bar = self.stash(markup.bar(link, web.table_links(tables)))
            after_title = 1 + next(i for i, s in enumerate(lines) if s.startswith("# "))
            lines[after_title:after_title] = bar.split("\n")
        return lines


class NumberedTitle(Treeprocessor):
    def __init__(self, md: Markdown, extension: "EmbedExtension") -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, root: Element) -> None:
        number = self.extension.book.number(self.extension.page)
        if number and (title := root.find("h1")) is not None:
            span = Element("span", {"class": "number"})
            span.text, span.tail, title.text = f"{number}.", f" {title.text or ''}", ""
            title.insert(0, span)


class EmbedExtension(Extension):
    """Whoever drives the build sets ``page`` before each conversion."""

    page = Location("en/index.md")

    def __init__(self, **settings: Any) -> None:
        self.config = {
            "root": [".", "The project's folder"],
            "notebooks": [[], "The sections whose pages download as notebooks"],
        }
        super().__init__(**settings)
        self.book = Book(Project.at(Path(self.getConfig("root"))))

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(Embedding(md, self), "embed", 28)
        # After toc (5) has made the title's anchor, which must not hold the number.
        md.treeprocessors.register(NumberedTitle(md, self), "numbered title", 4)


makeExtension = EmbedExtension
