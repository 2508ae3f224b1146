"""Run the command on a table that is in memory, such as one of the book's."""

import shlex
import tempfile
from pathlib import Path
from typing import TextIO

from matplotlib.figure import Figure

from snippets.your_table.analysis import FirstLook
from snippets.your_table.command import look_at_table
from snippets.your_table.figure import draw_diagnostics
from snippets.your_table.options import asked_language
from snippets.your_table.saving import find_glyphs
from snippets.your_table.words import in_language


def look_at_sample(
    table: TextIO, options: str, figure: Figure | None = None
) -> FirstLook:
    """Print the report, and draw in ``figure`` what --plot would save."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        path.write_text(table.read(), encoding="utf-8")
        arguments = [str(path), *shlex.split(options)]
        look = look_at_table(arguments)
    if figure:
        with in_language(asked_language(arguments)):
            draw_diagnostics(figure, look)
        find_glyphs(figure)
    return look
