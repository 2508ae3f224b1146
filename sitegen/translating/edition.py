"""The book's code as the readers of another language see it."""

import ast
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from sitegen.project import LANGUAGES, PACKAGE, BookError, Project, naming, read
from sitegen.reading.excerpts import excerpt
from sitegen.reading.modules import parse_module
from sitegen.translating.additions import with_padders
from sitegen.translating.catalogues import Key, parse_catalogue, read_catalogue
from sitegen.translating.comparing import check_message
from sitegen.translating.messages import VALUE, Message, messages_of, rewrite

SCRIPTS = ("examples", "labs")  # their strings are translated too
BY_FOLDER = ("examples", "exercises")
UPDATE = "python -m sitegen.translating update"

cached_messages = lru_cache(maxsize=1024)(messages_of)


def key_of(path: Path, message: Message) -> Key:
    return f"{path.stem} {message.kind}".strip(), message.text


def is_in(message: Message, code: str) -> bool:
    return all(line.strip() in code for line in message.code.split("\n"))


@lru_cache(maxsize=1024)
def translated(source: str, path: Path, is_script: bool, catalogue: str) -> str:
    entries = parse_catalogue(catalogue)

    def translate(message: Message) -> str:
        text = entries.get(key_of(path, message)) or message.text
        check_message(message.text, text)
        return text

    return rewrite(source, translate, is_script)


@lru_cache(maxsize=1024)
def keys_of(source: str, path: Path, is_script: bool) -> frozenset[Key]:
    return frozenset(key_of(path, m) for m in cached_messages(source, is_script))


def columns_of(table: Path) -> list[str]:
    with table.open(encoding="utf-8") as lines:
        return lines.readline().strip().split(",")


@dataclass(frozen=True)
class Edition(Project):
    @classmethod
    def of(cls, project: Project, language: str) -> Project:
        if language == LANGUAGES[0]:
            return project
        return cls(project.root, project.cache, language)

    @property
    def catalogues(self) -> Path:
        return self.root / "translations" / self.language

    @cached_property
    def columns(self) -> set[str]:
        return {name for t in self.tables.glob("*.csv") for name in columns_of(t)}

    def parts(self, path: Path) -> tuple[str, ...]:
        return path.relative_to(self.root / PACKAGE).with_suffix("").parts

    def is_script(self, path: Path) -> bool:
        return self.parts(path)[0] in SCRIPTS

    def catalogue(self, path: Path) -> Path:
        parts = self.parts(path)
        if parts[0] in BY_FOLDER and len(parts) > 2:
            parts = parts[:2]
        return self.catalogues.joinpath(*parts).with_suffix(".po")

    def sources(self, catalogue: Path) -> list[Path]:
        stem = self.root / PACKAGE / catalogue.relative_to(self.catalogues)
        files = [*stem.with_suffix("").glob("*.py"), stem.with_suffix(".py")]
        return sorted(path for path in files if path.is_file())

    def valid_source(self, path: Path) -> str:
        """Bad syntax is reported with its place."""
        return parse_module(self.name(path), read(path)).source

    def messages(self, path: Path) -> list[Message]:
        return cached_messages(self.valid_source(path), self.is_script(path))

    def always_shown(self, path: Path) -> str:
        """Of other files, a reader sees only what a page asks for."""
        source, (folder, *rest) = read(path), self.parts(path)
        if folder == "exercises" and len(rest) > 1:
            body = ast.parse(source).body
            ends = (n.end_lineno for n in body if getattr(n, "name", "") == path.stem)
            return "\n".join(source.split("\n")[: next(ends, None)])
        return source if folder in (*SCRIPTS, "plain") else ""

    def needed(self, path: Path, shown: str) -> list[Key]:
        if not shown.strip():
            return []
        keys = (
            key_of(path, message)
            for message in self.messages(path)
            if message.is_needed and is_in(message, shown)
            if not (message.kind == VALUE and message.text in self.columns)
        )
        return list(dict.fromkeys(keys))

    def entries(self, catalogue: Path) -> dict[Key, str]:
        with naming(self.name(catalogue)):
            return read_catalogue(catalogue)

    def stale(self, catalogue: Path) -> list[Key]:
        entries, known = self.entries(catalogue), set[Key]()
        for path in self.sources(catalogue) if entries else []:
            known |= keys_of(self.valid_source(path), path, self.is_script(path))
        return [key for key in entries if key not in known]

    def require(self, path: Path, shown: str) -> None:
        catalogue = self.catalogue(path)
        entries, name = self.entries(catalogue), self.name(catalogue)
        faults = [
            f"{self.name(path)}: {name} has no translation of {key[1]!r}"
            for key in self.needed(path, shown)
            if not entries.get(key)
        ]
        faults += [
            f"{name}: stale, since {context.split(' ')[0]}.py no longer has {text!r}"
            for context, text in self.stale(catalogue)
        ]
        if faults:
            raise BookError("\n".join([*faults, f"Run: {UPDATE} {self.name(path)}"]))

    def slider_title(self, path: Path, name: str) -> str:
        key = key_of(path, Message(name, "", "slider"))
        title = self.entries(self.catalogue(path)).get(key, "")
        return "" if title == name else title

    def code(self, path: Path, parts: str | None = "") -> str:
        source, catalogue = self.valid_source(path), self.catalogue(path)
        asked = "" if parts == "" else excerpt(source, parts)
        self.require(path, f"{self.always_shown(path)}\n{asked}")
        if not self.entries(catalogue):
            return source
        with naming(self.name(catalogue)):
            code = translated(source, path, self.is_script(path), read(catalogue))
            parse_module(self.name(path), code)
        return with_padders(code)
