"""The installed versions that a script's results can depend on."""

import re
import sys
from functools import cache
from importlib.metadata import distributions

from sitegen.reading.inlining import Needs

INDENTED_IMPORT = re.compile(r"^ +(?:import (\w+)|from (\w+)\S* import )", re.MULTILINE)
# From the name that is imported to the name that is installed.
USUAL = {
    "joblib": "joblib",
    "matplotlib": "matplotlib",
    "numpy": "numpy",
    "pandas": "pandas",
    "scipy": "scipy",
    "sklearn": "scikit-learn",
}


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@cache
def installed() -> dict[str, tuple[str, list[str]]]:
    """The version and the requirements of each package, the optional ones too."""
    packages = (d.metadata for d in reversed(list(distributions())))  # the first wins
    return {
        canonical(p["Name"]): (p["Version"], p.get_all("Requires-Dist") or [])
        for p in packages
        if "Name" in p
    }


@cache
def versions_of(*names: str) -> str:
    """Of these packages, their optional helpers, and all that either requires."""
    waiting, found = list(names), {}
    while waiting:
        name = canonical(waiting.pop())
        if name in installed() and name not in found:
            found[name], requirements = installed()[name]
            waiting += (
                re.split(r"[^\w.-]", line)[0]
                for line in requirements
                if name in names or "extra" not in line.partition(";")[2]
            )
    return f"{sys.version} {sorted(found.items())}"


def library_versions(needs: Needs) -> str:
    """For a script that imports an unusual library, every package counts."""
    code = "\n".join([needs.script.source, *(d.text for d in needs.definitions)])
    indented = {"".join(names) for names in INDENTED_IMPORT.findall(code)}
    imported = needs.libraries | (indented - sys.stdlib_module_names)
    return versions_of(*(USUAL.values() if imported <= USUAL.keys() else installed()))
