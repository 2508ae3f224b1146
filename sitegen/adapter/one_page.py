"""Build one page as a whole build would, without waiting for any example.

These are the steps of ``mkdocs.commands.build.build``, for which MkDocs has no public
functions. Of the other pages, only the titles are made, for the menu.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from sitegen.adapter.settings import embedding
from sitegen.book import Book, Location
from sitegen.project import LANGUAGES, BookError


def language_of(address: str) -> str:
    folder = address.partition("/")[0]
    return folder if folder in LANGUAGES else LANGUAGES[0]


@contextmanager
def failing_on_warnings(is_strict: bool) -> Iterator[None]:
    log, warnings = logging.getLogger("mkdocs.structure"), BufferingHandler(2**62)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        yield
    finally:
        log.removeHandler(warnings)
    if is_strict and warnings.buffer:
        raise BookError("\n".join(record.getMessage() for record in warnings.buffer))


@dataclass
class OnePage:
    """Use ``convert``, and then ``write`` if it found a page that should be shown."""

    options: dict[str, Any]
    templates: Path  # a folder for the theme's compiled templates
    titles: dict[tuple[str | None, ...], str | None] = field(default_factory=dict)

    @property
    def book(self) -> Book:
        return embedding(self.config).book

    def configure(self, language: str) -> MkDocsConfig:
        config = load_config(**self.options)
        config.plugins["i18n"].current_language = language  # type: ignore[attr-defined]
        config = config.plugins.on_config(config)
        config.site_dir = self.options["site_dir"]  # not the folder for drafts
        embedding(config).book.waits = False
        return config

    def give_title(self, page: Page, files: Files) -> None:
        page.read_source(self.config)
        source = page.file.src_uri
        key = source, page.title, self.book.number(Location(source))
        if key not in self.titles:
            page.markdown = f"# {page.title}"
            self.config.plugins.on_pre_page(page, config=self.config, files=files)
            page.render(self.config, files)
            self.titles[key] = page.title
        page.title = self.titles[key]

    def convert(self, address: str) -> Page | None:
        """The page that is published at an address such as ``zh/index.html``."""
        self.config = config = self.configure(language_of(address))
        self.env = config.theme.get_env()
        self.env.bytecode_cache = FileSystemBytecodeCache(str(self.templates))
        files = get_files(config)
        files.add_files_from_theme(self.env, config)
        self.files = files = config.plugins.on_files(files, config=config)
        set_exclusions(files, config)
        pages = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        if not (file := next((f for f in pages if f.dest_uri == address), None)):
            return None
        # A fault in the menu is left for the whole build to fail on.
        nav = get_navigation(files, config)
        self.nav = config.plugins.on_nav(nav, config=config, files=files)
        page = file.page or Page(None, file, config)
        with failing_on_warnings(config.strict):
            _populate_page(page, config, files)
            page.validate_anchor_links(
                files=files, log_level=config.validation.links.anchors
            )
        for other in (f.page for f in pages if f.page and f is not file):
            self.give_title(other, files)
        return page

    def publishes(self, address: str) -> bool:
        """After ``convert``: whether a file or the theme still has this address."""
        is_template = address in self.config.theme.static_templates
        return is_template or any(file.dest_uri == address for file in self.files)

    def write(self, page: Page) -> None:
        config, files, book = self.config, self.files, self.book
        env = config.plugins.on_env(self.env, config=config, files=files)
        files.copy_static_files(dirty=True)
        book.write(Path(config.site_dir))
        _build_page(page, config, files.documentation_pages(), self.nav, env)
