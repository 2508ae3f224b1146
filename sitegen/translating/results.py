"""The words in the benchmarks' tables, from translations/<language>/results.toml."""

import re
import tomllib

from sitegen.project import Project, read

# A number, or a page's address. Each stands as {} in the file, so a new run still fits.
VALUE = re.compile(r"(?<![\w.])(?:\d+(?:[.,]\d+)*|(?:[a-z-]+/)+[a-z-]+/?)(?!\w)")


def translated_rows(project: Project, rows: list[list[str]]) -> list[list[str]]:
    """A cell that the file does not list, such as a model's name, stays as it is."""
    path = project.root / "translations" / project.language / "results.toml"
    words = tomllib.loads(read(path)) if path.is_file() else {}

    def translated(cell: str) -> str:
        found = words.get(VALUE.sub("{}", cell))
        return found.format(*VALUE.findall(cell)) if found else cell

    return [[translated(cell) for cell in row] for row in rows]
