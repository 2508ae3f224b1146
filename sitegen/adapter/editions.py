"""Add the PDF and the EPUB to a build whose pages link them. A server does not wait."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

from sitegen.adapter.hook import reported
from sitegen.adapter.settings import embedding
from sitegen.project import LANGUAGES

commands: set[str] = set()


def on_startup(command: str, dirty: bool) -> None:
    commands.add(command)


@event_priority(-1)  # after the book has been made
def on_config(config: MkDocsConfig) -> None:
    is_built = commands & {"build", "gh-deploy"}
    embedding(config).book.makes_editions = bool(is_built and config.extra["editions"])


@event_priority(-100.5)  # after the other languages, and before the book is written
def on_post_build(config: MkDocsConfig) -> None:
    book = embedding(config).book
    if not book.editions_name or getattr(config.plugins["i18n"], "building", False):
        return
    from sitegen.editions.outline import read_outline
    from sitegen.editions.publish import make_editions

    settings = Path(config.config_file_path)
    outlines = {language: read_outline(settings, language) for language in LANGUAGES}
    with reported():
        book.files |= make_editions(book, outlines, book.editions_name)
