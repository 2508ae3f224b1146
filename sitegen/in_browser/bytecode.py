"""Compile the modules that the page's Python starts with, which halves its start.

The build runs this in Pyodide, in a folder with the two archives, and it rewrites them.
"""

import importlib.util
import py_compile
import site
import sys
import zipfile
from pathlib import Path

STARTING = ("json", "random", "tempfile", "traceback", "numpy.fft", "numpy.random")


def compiled(path: str, source: bytes) -> bytes:
    copy, result = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    copy.write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(copy), str(result), path, True, invalidation_mode=mode)
    return result.read_bytes()


def add_bytecode(name: str, home: str, keeps_source: bool) -> None:
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    with zipfile.ZipFile(name) as archive:
        files = {file: archive.read(file) for file in archive.namelist()}
    for file in [f for f in files if f.endswith(".py") and f"{home}/{f}" in used]:
        source = files[file] if keeps_source else files.pop(file)
        target = importlib.util.cache_from_source(file) if keeps_source else f"{file}c"
        files[target] = compiled(f"{home}/{file}", source)
    with zipfile.ZipFile(name, "w") as archive:
        for file, content in files.items():
            archive.writestr(zipfile.ZipInfo(file), content, zipfile.ZIP_DEFLATED)


def main() -> None:
    packages = site.getsitepackages()[0]
    with zipfile.ZipFile("numpy.zip") as archive:
        archive.extractall(packages)
    for module in STARTING:
        importlib.import_module(module)
    # NumPy's warnings quote its source. The standard library's would only add weight.
    add_bytecode("numpy.zip", packages, keeps_source=True)
    library = next(path for path in sys.path if path.endswith(".zip"))
    add_bytecode("python_stdlib.zip", library, keeps_source=False)


if __name__ == "__main__":
    main()
