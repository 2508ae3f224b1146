import re
import shlex
from typing import NamedTuple

import pytest

from snippets.your_table.command import look_at_table


class Looked(NamedTuple):
    look: object
    text: str
    errors: str

    def row(self, label, nth=0):
        """The numbers on the line of a listing that ends with this name."""
        line = [s for s in self.text.splitlines() if s.endswith(f"  {label}")][nth]
        found = re.findall(r"-?\d[\d,.]*(?:e[+-]\d+)?", line.removesuffix(label))
        return [float(number.replace(",", "")) for number in found]


@pytest.fixture
def look(tmp_path, capsys):
    """Save a data frame as table.csv, and run the command on it."""

    def run(frame, options, *more):
        frame.to_csv(path := tmp_path / "table.csv", index=False)
        found = look_at_table([str(path), *shlex.split(options), *map(str, more)])
        return Looked(found, *capsys.readouterr())

    return run
