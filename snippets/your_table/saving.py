"""Figures as files, with every character legible whatever fonts are installed."""

import io
import sys
import warnings
from dataclasses import replace
from pathlib import Path

import matplotlib
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

from snippets.your_table.analysis import FirstLook
from snippets.your_table.figure import draw_diagnostics
from snippets.your_table.words import in_language, say


def blank_figure(inches: float = 6.4) -> Figure:
    return Figure(figsize=(inches, 3.4), layout="constrained")


def lacking_glyphs(letters: str, font: str) -> set[str]:
    known = font_manager.get_font(font).get_charmap()
    return {c for c in letters if ord(c) not in known and not c.isspace()}


def usual_font() -> str:
    return font_manager.findfont(font_manager.FontProperties())


def find_glyphs(figure: Figure) -> bool:
    """Add an installed font for what the usual one lacks. False if there is none."""
    texts = figure.findobj(Text)
    needed = "".join(lacking_glyphs("".join(t.get_text() for t in texts), usual_font()))
    if not needed:
        return True
    # Last Resort has every character, as a box.
    fonts = [f for f in font_manager.fontManager.ttflist if "Last Resort" not in f.name]
    for font in sorted(fonts, key=lambda f: ("Sans" not in f.name, "SC" not in f.name)):
        if Path(font.fname).is_file() and not lacking_glyphs(needed, font.fname):
            for text in texts:
                text.set_fontfamily([*text.get_fontfamily(), font.name])
            return True
    return False


def figure_as_svg(figure: Figure) -> str:
    """Its text stays text, which the viewer draws with its own fonts."""
    file = io.StringIO()
    with (
        matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "table"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        unsigned = dict.fromkeys(["Date", "Creator", "Format", "Type"])
        figure.savefig(file, format="svg", dpi=150, metadata=unsigned)
    return file.getvalue()


def with_stand_ins(look: FirstLook) -> FirstLook:
    def drawable(name: str, stand_in: str) -> str:
        return stand_in if lacking_glyphs(name, usual_font()) else name

    problem = look.problem
    problem = replace(
        problem,
        target=drawable(problem.target, "target"),
        classes=[drawable(c, f"class {k}") for k, c in enumerate(problem.classes, 1)],
        roles=replace(problem.roles, time=drawable(problem.roles.time or "", "time")),
    )
    return replace(look, problem=problem)


def save_diagnostics(look: FirstLook, path: Path) -> None:
    draw_diagnostics(figure := blank_figure(), look)
    if path.suffix.lower() == ".svg":
        path.write_text(figure_as_svg(figure), encoding="utf-8")
        return
    if not find_glyphs(figure):
        with in_language("en"):
            draw_diagnostics(figure := blank_figure(), with_stand_ins(look))
        notice = say(
            "No installed font has all the characters, so the figure is in English, "
            "with stand-ins for names. Save it as .svg, or use --report, to keep them."
        )
        print(notice, file=sys.stderr)
        for k, name in enumerate(look.problem.classes, 1):
            print(f"class {k}: {name}", file=sys.stderr)
    figure.savefig(path, dpi=150)
