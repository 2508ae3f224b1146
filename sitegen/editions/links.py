"""Point each link at its place in the one book, or at the website, or at nothing."""

import posixpath
from urllib.parse import urlsplit

from sitegen.book import Location
from sitegen.editions.chapters import Chapter, anchor_of
from sitegen.editions.manuscript import Manuscript


def homes_of(chapters: list[Chapter]) -> dict[str, str]:
    """The name of the chapter that holds each anchor."""
    return {
        element.get("id", chapter.name): chapter.name
        for chapter in chapters
        for element in chapter.body.iter()
    }


def resolve_links(chapters: list[Chapter], manuscript: Manuscript) -> None:
    homes, site = homes_of(chapters), manuscript.site_url.rstrip("/")
    for chapter, page in zip(chapters, manuscript.pages, strict=True):
        own = page.place.path
        for link in chapter.body.iter("a"):
            url = urlsplit(link.get("href", ""))
            if url.scheme:
                continue
            path = posixpath.join(posixpath.dirname(own), url.path) if url.path else own
            path = posixpath.normpath(path)
            # A page's title has an anchor on the site, and none here.
            targets = [anchor_of(path, url.fragment), anchor_of(path)]
            if target := next((t for t in targets if t in homes), ""):
                link.set("href", f"#{target}")
            elif site:
                source = posixpath.normpath(f"{manuscript.language}/{path}")
                is_page = source.endswith(".md")
                address = f"{Location(source).address}/" if is_page else source
                link.set("href", f"{site}/{address}")
            else:
                link.tag = "span"
                link.attrib.pop("href", None)
