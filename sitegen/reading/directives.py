"""Split a page into prose and ``::: kind name`` directives."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sitegen.project import BookError

OPTIONS = {
    "example": {"show", "part", "caption", "alt", "figure"},
    "source": {"show", "part"},
    "cell": set(),
    "exercise": set(),
    "lab": {"caption", "alt"},
    "results": set(),
    "glossary": set(),
    "package": set(),
    "editions": set(),
    "map": set(),
}
SHOWN = {"code", "folded", "output", "figure"}
FENCE = r"^ *(?P<fence>`{3,})(?s:.*?)^ *(?P=fence) *$"
DIRECTIVE = re.compile(
    FENCE + r"|^(?P<indent> *):::(?P<head>.*)(?P<options>(?:\n(?P=indent) +\S.*)*)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Directive:
    kind: str
    name: str
    options: dict[str, str]
    indent: str = ""

    @property
    def show(self) -> set[str]:
        return set(self.options.get("show", "code output figure").split())

    def __str__(self) -> str:
        return f"::: {self.kind} {self.name}"


def parse(match: re.Match[str]) -> Directive:
    kind, _, name = match["head"].strip().partition(" ")
    if kind not in OPTIONS or not name:
        raise BookError(f"':::{match['head']}' needs one of {list(OPTIONS)} and a name")
    lines = [line.partition(":") for line in match["options"].splitlines()[1:]]
    options = {key.strip(): value.strip() for key, _, value in lines}
    directive = Directive(kind, name.strip(), options, match["indent"])
    if unknown := set(options) - OPTIONS[kind]:
        raise BookError(f"{directive} has no option {sorted(unknown)}")
    if unknown := directive.show - SHOWN:
        raise BookError(f"{directive} can show {sorted(SHOWN)}, not {sorted(unknown)}")
    return directive


def split_page(markdown: str) -> list[str | Directive]:
    pieces: list[str | Directive] = []
    done = 0
    for match in DIRECTIVE.finditer(markdown):
        if not match["fence"]:
            pieces += [markdown[done : match.start()], parse(match)]
            done = match.end()
    return [*pieces, markdown[done:]]


def directives_of(markdown: str) -> list[Directive]:
    return [piece for piece in split_page(markdown) if isinstance(piece, Directive)]


def replace_in_prose(
    pattern: str, replace: Callable[[re.Match[str]], str], markdown: str
) -> str:
    """Like ``re.sub``, but code blocks and `code` are left as they are."""
    return re.sub(
        rf"(?P<code>{FENCE}|`[^`\n]+`)|{pattern}",
        lambda match: match["code"] or replace(match),
        markdown,
        flags=re.MULTILINE,
    )
