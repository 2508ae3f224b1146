"""Imported once by the fork server, so that no example pays for what is done here."""

import contextlib
import functools
import gc
import importlib
import os
import warnings
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

from sitegen.project import PACKAGE, SITEGEN
from sitegen.running import worker

LIBRARIES = (
    "mkdocs.__main__",  # multiprocessing imports the main program into every process
    "sitegen.running.language",
    "contourpy",
    "joblib",
    "pandas",
    "PIL.JpegImagePlugin",
    "scipy.cluster.hierarchy",
    "sklearn.cluster",
    "sklearn.compose",
    "sklearn.datasets",
    "sklearn.ensemble",
    "sklearn.linear_model",
    "sklearn.model_selection",
    "sklearn.pipeline",
)
MOST_IMPORTED = ("datasets", "house_prices", "models", "plain", "your_table")
FIRST_DRAWING = r"""
import matplotlib.pyplot as plt
top, bottom = plt.subplots(2)[1]
top.semilogx([1, 100], [1, 2], "o--", label=r"$\hat{y}_i$ and words")
top.set(title="words", xlabel=r"$\alpha^2$", ylabel="words")
top.legend()
bottom.scatter([1, 2], [1, 2], rasterized=True)
bottom.bar(["a", "b"], [1, 2])
plt.show()
"""


@functools.cache
def compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def compile_the_book() -> None:
    """Each example still runs the modules itself, and compiles any that has changed."""
    SourceFileLoader.source_to_code = (  # type: ignore[method-assign]
        lambda _, source, path, *more, **options: compiled(source, path)  # type: ignore
    )
    folders = (SITEGEN.resolve().parent / PACKAGE / name for name in MOST_IMPORTED)
    for path in (path for folder in folders for path in folder.rglob("*.py")):
        # A fault is left to the example that imports the file, which reports it.
        with contextlib.suppress(Exception), warnings.catch_warnings(action="error"):
            compiled(path.read_bytes(), str(path))


def draw_once() -> None:
    """This loads the SVG backend, builds the parser for formulas and finds fonts."""
    from matplotlib import rc_context

    with rc_context():  # the style may be edited while this server runs
        worker.execute(FIRST_DRAWING, Path("preload"))


# The examples run side by side, one to a core. This must precede NumPy's import.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"
os.environ["MPLBACKEND"] = "agg"

for library in LIBRARIES:
    importlib.import_module(library)
compile_the_book()
draw_once()
gc.collect()
gc.freeze()
