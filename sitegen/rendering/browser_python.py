"""Publish what Python in the page needs: Pyodide, NumPy and the book's package."""

import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from sitegen.node import node_modules, packages_key, program
from sitegen.project import PACKAGE, SITEGEN, BookError, Project, digest, read
from sitegen.rendering.standalone import requirement

NUMPY = "2.6.0"
RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
)
ARCHIVES = ("python_stdlib.zip", "numpy.zip")
UNUSED = re.compile(r"/(tests|f2py|include|_examples)/|\.(pyi|pxd|a)$")
PACKED = (
    "__init__.py",
    "plain/*.py",
    "models/**/*.py",
    "datasets/*.*",
    "exercises/**/*.py",
)
# The worker's own Python, and what it needs to make the standalone copy of an edit.
PACKED_BUILDER = (
    "__init__.py",
    "project.py",
    "in_browser/*.py",
    "reading/__init__.py",
    "reading/excerpts.py",
    "reading/inlining.py",
    "reading/modules.py",
    "rendering/__init__.py",
    "rendering/labels.py",
    "rendering/standalone.py",
    "translating/__init__.py",
    "translating/additions.py",
    "translating/widths.py",
)
LIBRARIES = ("matplotlib", "numpy", "pandas", "scipy", "sklearn")


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes: no dates go in."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def slim(wheel: Path) -> Path:
    """Drop tests, type stubs and C headers, which a reader would wait to unpack."""
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not UNUSED.search(name)]
        files = {name: archive.read(name) for name in names}
    wheel.write_bytes(zipped(files))
    return wheel


def numpy_wheel(pyodide: Path) -> Path:
    """The npm package has no NumPy. PyPI has a wheel for its platform."""
    info = json.loads(read(pyodide / "pyodide-lock.json"))["info"]
    wheel = pyodide / f"numpy-{NUMPY}.zip"
    if not wheel.exists():
        with tempfile.TemporaryDirectory(dir=pyodide) as folder:
            command = [
                *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"),
                f"numpy=={NUMPY}",
                f"--platform=pyemscripten_{info['abi_version']}_wasm32",
                f"--python-version={info['python']}",
                "--only-binary=:all:",
                f"--dest={folder}",
            ]
            if subprocess.run(command).returncode:
                raise BookError("pip could not download NumPy for Pyodide; see above.")
            slim(next(Path(folder).glob("*.whl"))).replace(wheel)
    return wheel


def with_bytecode(pyodide: Path) -> Path:
    """The folder of the standard library's and NumPy's archives, compiled once."""
    script = SITEGEN / "in_browser" / "bytecode.py"
    folder = pyodide / f"compiled-{digest(read(script), NUMPY, packages_key())}"
    if not all((folder / name).exists() for name in ARCHIVES):
        with tempfile.TemporaryDirectory(dir=pyodide) as draft:
            shutil.copy(pyodide / "python_stdlib.zip", draft)
            shutil.copy(numpy_wheel(pyodide), Path(draft, "numpy.zip"))
            runner = Path(__file__).with_name("bytecode.mjs")
            if subprocess.run([program("node"), runner, script, draft]).returncode:
                raise BookError("Node.js could not run Pyodide; see above.")
            folder.mkdir(exist_ok=True)
            for name in ARCHIVES:
                Path(draft, name).replace(folder / name)
    return folder


def pack(project: Project, *editions: Project) -> bytes:
    files = {f for glob in PACKED for f in (project.root / PACKAGE).glob(glob)}
    packed = {project.name(file): file.read_bytes() for file in files}
    for edition in editions:  # for the copy of a cell that a reader has edited
        for file in (project.root / PACKAGE).glob("plain/*.py"):
            packed[edition.localised(project.name(file))] = edition.code(file).encode()
    for file in (f for glob in PACKED_BUILDER for f in SITEGEN.glob(glob)):
        packed[file.relative_to(SITEGEN.parent).as_posix()] = file.read_bytes()
    pins = json.dumps({library: requirement(library) for library in LIBRARIES})
    return zipped({**packed, "sitegen/in_browser/requirements.json": pins.encode()})


def publish_python(editions: list[Project], site: Path) -> None:
    pyodide, folder = node_modules() / "pyodide", site / "assets" / "python"
    folder.mkdir(parents=True, exist_ok=True)
    for name in RUNTIME:
        shutil.copyfile(pyodide / name, folder / name)
    shutil.copytree(with_bytecode(pyodide), folder, dirs_exist_ok=True)
    (folder / "book.zip").write_bytes(pack(*editions))
    names = (*RUNTIME, *ARCHIVES, "book.zip")
    sizes = {name: (folder / name).stat().st_size for name in names}
    (folder / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
