"""Take a Python file apart into its imports and its top-level statements."""

import ast
import symtable
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from sitegen.project import PACKAGE, BookError
from sitegen.reading.excerpts import bound_names, text_of, without_markers

ONLY_AS_SCRIPT = "if __name__ == '__main__':"
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(frozen=True)
class Import:
    """``import module as alias``, or ``from module import name as alias``."""

    module: str
    name: str = ""
    alias: str = ""

    @property
    def package(self) -> str:
        return self.module.partition(".")[0]

    @property
    def binds(self) -> str:
        return self.alias or self.name or self.package


@dataclass(frozen=True)
class Definition:
    """A top-level statement. One that binds no name is there for what it does."""

    file: str
    names: tuple[str, ...]
    text: str
    uses: tuple[str, ...] = ()
    strings: frozenset[str] = frozenset()
    line: int = 0
    calls_on_import: bool = False


@dataclass
class Module:
    file: str
    source: str
    docstring: str
    body: str  # all but the docstring and the imports
    imports: list[Import]
    definitions: list[Definition]
    assigned: set[str]
    strings: frozenset[str]


def imports_in(node: ast.AST) -> list[Import]:
    if isinstance(node, ast.Import):
        return [Import(alias.name, "", alias.asname or "") for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        return [Import(module, alias.name, alias.asname or "") for alias in node.names]
    return []


def strings_among(nodes: Iterable[ast.AST]) -> frozenset[str]:
    values = (n.value for n in nodes if isinstance(n, ast.Constant))
    return frozenset(value for value in values if isinstance(value, str))


def globals_in(table: symtable.SymbolTable) -> set[str]:
    names = {s.get_name() for s in table.get_symbols() if s.is_global()}
    return names.union(*map(globals_in, table.get_children()))


def definition_of(
    node: ast.stmt, file: str, text: str, strings: frozenset[str]
) -> Definition:
    table = symtable.symtable(text, file, "exec")
    names = tuple(bound_names(node))
    if isinstance(node, ast.Assign) and any(
        isinstance(part, ast.Subscript | ast.Attribute)
        for target in node.targets
        for part in ast.walk(target)
    ):
        names = ()  # it changes something that exists
    is_block = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    at_import = getattr(node, "decorator_list", []) if is_block else [node]
    calls = any(
        is_block or isinstance(n, ast.Call) for p in at_import for n in ast.walk(p)
    )
    uses = tuple(sorted(globals_in(table)))
    return Definition(file, names, text, uses, strings, node.lineno, calls)


@lru_cache(maxsize=4096)
def parse_module(file: str, source: str) -> Module:
    try:
        tree, table = ast.parse(source), symtable.symtable(source, file, "exec")
    except SyntaxError as error:
        raise BookError(f"{file}, line {error.lineno}: {error.msg}") from None
    lines = source.split("\n")
    docstring, imports = "", []
    definitions = []
    header: set[int] = set()
    all_strings: frozenset[str] = frozenset()
    for node in tree.body:
        text, within = text_of(node, lines), list(ast.walk(node))
        all_strings |= (strings := strings_among(within))
        if node is tree.body[0] and ast.get_docstring(tree):
            docstring = text
        elif found := imports_in(node):
            imports += found
        else:
            if not (
                isinstance(node, ast.If)
                and ast.unparse(node).startswith(ONLY_AS_SCRIPT)
            ):
                definitions.append(definition_of(node, file, text, strings))
            for inner in (
                i for n in within if type(n) in IMPORTS for i in imports_in(n)
            ):
                if inner.package in (PACKAGE, ""):
                    raise BookError(f"{file}: import {inner.module} at the top level")
            continue
        header.update(range(node.lineno - 1, node.end_lineno or 0))
    body = "\n".join(line for i, line in enumerate(lines) if i not in header)
    assigned = {s.get_name() for s in table.get_symbols() if s.is_assigned()}
    return Module(
        file,
        source,
        docstring,
        without_markers(body),
        imports,
        definitions,
        assigned,
        all_strings,
    )
