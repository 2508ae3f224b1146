"""What the page's worker calls. It puts Python's memory back after each job.

NumPy's compiled parts are imported here, because a job that loads one cannot be
undone, and the next would have to wait for a new Python.
"""

import contextlib
import importlib
import json
import random
import re
import sys
import tempfile

import numpy.fft  # noqa: F401
import numpy.random

from snippets.exercises.catalogue import load_exercise
from snippets.exercises.checking import check
from snippets.exercises.running import explain_error, run_code

FILENAME = "<your code>"
ACT_ON_IMPORT = {"this", "antigravity", "__hello__", "__phello__"}
SHARED = {"numpy", "snippets", "sitegen", *sys.stdlib_module_names} - ACT_ON_IMPORT
IMPORT = re.compile(r"(?m)^(?:from|import) ([\w.]+)")

sys.dont_write_bytecode = False  # so that preload() compiles nothing a second time
known_modules = set(sys.modules)


def run(action: str, name: str, code: str, language: str) -> dict[str, object]:
    if action == "standalone":
        from sitegen.in_browser.edited_copy import edited_copy

        return edited_copy(name, code, language)
    try:
        if action == "exercise":
            passed, report = check(load_exercise(name), code, language, FILENAME)
            return {"passed": passed, "report": report}
        run_code(code, FILENAME)
    except BaseException as error:
        if not (isinstance(error, SystemExit) and not error.code):
            return {"report": explain_error(error, FILENAME, language)}
    return {}


def perform(job: str) -> str:
    """Do a job in an empty folder. The job and its result are JSON."""
    # Otherwise each run would start from the same memory, and draw the same numbers.
    random.seed()
    numpy.random.seed()
    streams, dumps = (sys.stdout, sys.stderr), json.dumps
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        result = run(**json.loads(job))
    for stream in streams:
        with contextlib.suppress(ValueError):  # closed by the reader's code
            stream.flush()
    return dumps(result)


def new_modules() -> str:
    """The names of the modules that the last job imported."""
    new = (name for name in sys.modules if name not in known_modules)
    return " ".join(name for name in new if name.partition(".")[0] in SHARED)


def preload(names: str) -> None:
    for name in names.split():
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    known_modules.update(names.split(), sys.modules)


def prepare(action: str, name: str, code: str) -> None:
    """Import what the book's own code for a box needs, while the reader edits it."""
    source = load_exercise(name).source if action == "exercise" else code
    preload(" ".join(IMPORT.findall(source)))
