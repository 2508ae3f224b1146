"""The book's title and the order of its pages, from the site's settings."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sitegen.project import read


@dataclass(frozen=True)
class Place:
    path: str  # in a language's folder
    part: str  # the menu's section; empty for a page that is in none
    group: str  # a section within that


@dataclass(frozen=True)
class Outline:
    title: str
    subtitle: str
    places: list[Place]


def places_in(nav: Any, names: dict[str, str], *above: str) -> Iterator[Place]:
    for item in nav:
        ((name, target),) = item.items() if isinstance(item, dict) else [("", item)]
        if isinstance(target, list):
            yield from places_in(target, names, *above, names.get(name, name))
        elif target.endswith(".md") and "://" not in target:
            yield Place(target, *(*above, "", "")[:2])


def read_outline(path: Path, language: str) -> Outline:
    settings = yaml.load(read(path), yaml.BaseLoader)  # which leaves !ENV alone
    i18n = next(plugin["i18n"] for plugin in settings["plugins"] if "i18n" in plugin)
    settings |= next(own for own in i18n["languages"] if own["locale"] == language)
    docs = path.parent / "docs" / language
    nav = settings.get("nav") or [
        page.relative_to(docs).as_posix()
        for page in sorted(docs.rglob("*.md"), key=lambda p: (p.stem != "index", p))
    ]
    places = list(places_in(nav, settings.get("nav_translations", {})))
    return Outline(settings["site_name"], settings["site_description"], places)
