"""Runs one script, in a process of its own, and records what it printed and drew."""

import contextlib
import io
import json
import logging
import os
import sys
import traceback
import types
import warnings
from pathlib import Path
from typing import Any

from sitegen.running.figures import STYLE


def svg_of(figure: Any) -> str:
    """What ``savefig`` writes, without the dry run that only 3D axes need."""
    from matplotlib import rcParams
    from matplotlib.backends.backend_svg import FigureCanvasSVG

    svg, undated = io.StringIO(), {"Date": None}
    if any(axes.name == "3d" for axes in figure.axes):
        figure.savefig(svg, format="svg", metadata=undated)
    else:
        figure.dpi = rcParams["savefig.dpi"]
        FigureCanvasSVG(figure).print_svg(svg, metadata=undated)
    return svg.getvalue()


def execute(source: str, path: Path) -> dict[str, Any]:
    import matplotlib.pyplot as plt

    figures: list[str] = []

    def show() -> None:
        figures.extend(svg_of(plt.figure(number)) for number in plt.get_fignums())
        plt.close("all")

    plt.switch_backend("agg")
    plt.style.use(STYLE)
    plt.show = show  # type: ignore[assignment]
    complaints = io.StringIO()
    logging.getLogger("matplotlib").addHandler(logging.StreamHandler(complaints))
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    with (
        warnings.catch_warnings(record=True) as caught,
        contextlib.redirect_stdout(io.StringIO()) as output,
    ):
        warnings.simplefilter("always")
        exec(compile(source, path, "exec"), vars(main))
    for w in caught:
        complaints.write(
            warnings.formatwarning(w.message, w.category, w.filename, w.lineno)
        )
    if complaints.getvalue():
        return {"error": f"unexpected warning\n{complaints.getvalue()[:2000]}"}
    if plt.get_fignums():
        return {"error": "it drew a figure but did not call plt.show()"}
    return {"output": output.getvalue(), "figures": figures}


def work(source: str, path: Path, root: Path, folder: Path, report: Path) -> None:
    os.chdir(folder)
    sys.path.insert(0, str(root))
    sys.argv = [str(path)]
    # Bytecode is matched to its source by the second, too coarse for quick edits.
    sys.dont_write_bytecode = True
    try:
        result = execute(source, path)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)[2:]
        lines = traceback.format_list(frames) + traceback.format_exception_only(error)
        result = {"error": "it raised an exception\n" + "".join(lines)}
    report.write_text(json.dumps(result), encoding="utf-8")
