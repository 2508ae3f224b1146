"""All that only MkDocs needs: it tells the extensions which page they are on."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from sitegen import node
from sitegen.adapter.settings import embedding
from sitegen.book import Location
from sitegen.project import BookError, naming
from sitegen.reading.contents import chapter_numbers
from sitegen.rendering.browser_python import publish_python
from sitegen.rendering.embed import EmbedExtension
from sitegen.rendering.search import publish_search

# Parsing makes millions of objects. At the default, collecting is a tenth of a build.
gc.set_threshold(50_000)


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except BookError as error:
        raise PluginError(str(error)) from None


def pages_in(nav: Any) -> Iterator[str]:
    """In the menu's order, however its sections are nested."""
    if not isinstance(nav, str):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from pages_in(item)
    elif nav.endswith(".md") and "://" not in nav:
        yield nav


def on_config(config: MkDocsConfig) -> None:
    """Put one instance in the name's place, so that all pages share its book."""
    with reported():
        node.node_modules()
    extensions: list[Any] = config.markdown_extensions
    if "sitegen.rendering.embed" in extensions:
        root = str(Path(config.config_file_path).parent)
        config.mdx_configs["sitegen.rendering.formulas"] = {"root": root}
        embed = EmbedExtension(
            root=root, **config.mdx_configs.get("sitegen.rendering.embed", {})
        )
        embed.book.site_url = config.site_url or ""
        embed.book.repo_url = config.repo_url or ""
        embed.book.numbers = chapter_numbers(pages_in(config.nav or []))
        extensions[extensions.index("sitegen.rendering.embed")] = embed


@event_priority(-101)  # after the i18n plugin has chosen one language's pages
def on_files(files: Files, config: MkDocsConfig) -> None:
    pages = [f for f in files.documentation_pages() if f.inclusion.is_included()]
    with reported():
        texts = {f.src_uri: f.content_string for f in pages}
        embedding(config).book.prepare(texts)


def on_pre_page(page: Page, config: MkDocsConfig, files: Files) -> None:
    embedding(config).page = Location(page.file.src_uri)
    render = page.render

    def render_or_report(config: MkDocsConfig, files: Files) -> None:
        with reported(), naming(page.file.src_uri):
            render(config, files)

    page.render = render_or_report  # type: ignore[method-assign]


@event_priority(-101)  # after the i18n plugin has built the other languages
def on_post_build(config: MkDocsConfig) -> None:
    if getattr(config.plugins["i18n"], "building", False):
        return
    book, site = embedding(config).book, Path(config.site_dir)
    book.write(site)
    with reported():
        publish_search(site, book.terms)
        if book.needs_python:
            publish_python([r.project for r in book.resolvers.values()], site)
