"""Find exactly the definitions from the book's package that a script needs.

The standalone file, the notebook and the cache key are all made from this list.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path

from sitegen.project import PACKAGE, BookError, Project
from sitegen.reading.modules import Definition, Import, Module, parse_module


@cache
def places_of(root: Path, name: str) -> list[tuple[str, Path]]:
    """Where a module may be: each file's name in the book, and its path."""
    stem = name.replace(".", "/")
    return [(file, root / file) for file in (f"{stem}/__init__.py", f"{stem}.py")]


def find_module(project: Project, name: str) -> Module | None:
    for file, path in places_of(project.root, name):
        if path.is_file():
            return parse_module(file, project.code(path))
    return None


Finder = Callable[[str], Module | None]


@dataclass
class Needs:
    """A script, and all that it takes from the book."""

    project: Project
    script: Module
    imports: set[Import] = field(default_factory=set)
    modules: dict[str, Module | None] = field(default_factory=dict)
    taken: set[Definition] = field(default_factory=set)

    @classmethod
    def of(
        cls,
        project: Project,
        path: Path,
        source: str | None = None,
        find: Finder | None = None,
    ) -> "Needs":
        """``find`` stands in for ``find_module``, to share what it has found."""
        source = project.code(path) if source is None else source
        needs = cls(project, parse_module(project.name(path), source))
        for item in needs.script.imports:
            needs.load(item.module, find or partial(find_module, project))
        for item in needs.script.imports:
            needs.follow(item, needs.script)
        for module in needs.loaded:
            for definition in module.definitions:
                if not definition.names:  # such as `RATES += [9]`
                    needs.include(definition, module)
        return needs

    def load(self, name: str, find: Finder) -> None:
        """Find the book's modules that an import runs, in the order that they end."""
        if name in self.modules or name.partition(".")[0] != PACKAGE:
            return
        self.load(name.rpartition(".")[0], find)  # its package may import it in turn
        if name in self.modules:
            return
        self.modules[name] = None
        if module := find(name):
            for item in module.imports:
                self.load(item.module, find)
            del self.modules[name]
            self.modules[name] = module

    def follow(self, item: Import, importer: Module) -> None:
        if item.package not in (PACKAGE, ""):
            self.imports.add(item)
            return
        module = self.modules.get(item.module)
        if not (module and item.binds == item.name and self.take(item.name, module)):
            raise BookError(
                f"{importer.file}: cannot inline '{item.name}' from {item.module}. "
                f"Write 'from {PACKAGE}.<module> import <function, class or "
                "constant>', no alias"
            )

    def take(self, name: str, module: Module) -> bool:
        defined = [d for d in module.definitions if name in (d.names or d.uses)]
        for definition in defined:
            self.include(definition, module)
        imported = [item for item in module.imports if item.binds == name]
        for item in imported:
            self.follow(item, module)
        return bool(defined or imported)

    def include(self, definition: Definition, module: Module) -> None:
        if definition not in self.taken:
            self.taken.add(definition)
            for used in definition.uses:
                self.take(used, module)

    @property
    def loaded(self) -> list[Module]:
        return [module for module in self.modules.values() if module]

    @cached_property
    def definitions(self) -> list[Definition]:
        """In the order that Python runs them."""
        return [d for m in self.loaded for d in m.definitions if d in self.taken]

    @property
    def calls_on_import(self) -> list[Definition]:
        """Used or not, these could change something that the script does use."""
        return [d for m in self.loaded for d in m.definitions if d.calls_on_import]

    @cached_property
    def tables(self) -> list[Path]:
        """The data files that the book's code is asked for by name."""
        if not self.definitions:
            return []
        named = self.script.strings.union(*(d.strings for d in self.definitions))
        names = {name for name in named if name.endswith(".csv")}
        found = self.project.tables.glob("*.csv") if names else []
        return sorted(path for path in found if path.name in names)

    @property
    def libraries(self) -> set[str]:
        return {item.package for item in self.imports} - set(sys.stdlib_module_names)
