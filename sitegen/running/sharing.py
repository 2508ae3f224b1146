"""Let scripts reuse each other's slow work.

A call records what the method left in its object, and a later call gets that back
only for an equal object and equal arguments. Records are kept under the cache key of
the code that they depend on, so new code starts afresh. For a class of the book that
is the class's own code, and all scripts share. A library's class, such as a Pipeline,
may run any code of the script, so only the script's translations share.
"""

import functools
import pickle
import pkgutil
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sitegen.project import PACKAGE, Project, read, write_atomically


def shared_methods(project: Project, script: Path) -> list[str]:
    settings = project.root / "translations" / "shared.toml"
    listed = tomllib.loads(read(settings)) if settings.exists() else {}
    return [name for glob in listed if script.match(glob) for name in listed[glob]]


def code_behind(method: str, script: Path) -> str:
    """A script that uses all the code on which the method's result depends."""
    module, owner, _ = method.rsplit(".", 2)
    if module.partition(".")[0] == PACKAGE:
        return f"from {module} import {owner}\n"
    return read(script)


def state_of(instance: Any) -> dict[str, Any]:
    """Without the note that a Pipeline leaves on a step, which is new in every run."""
    return {k: v for k, v in vars(instance).items() if k != "_parent_callback_ctx"}


@dataclass(frozen=True)
class Sharing:
    records: dict[str, Path]  # a folder for each method, which returns its object

    def start(self) -> None:
        for name, folder in self.records.items():
            path, _, method = name.rpartition(".")
            owner = pkgutil.resolve_name(path)
            setattr(owner, method, self.shared(owner, getattr(owner, method), folder))

    def shared(self, owner: type, method: Any, folder: Path) -> Any:
        import joblib

        @functools.wraps(method)
        def call(instance: Any, *args: Any, **kwargs: Any) -> Any:
            if type(instance) is not owner:  # a subclass has code that the key lacks
                return method(instance, *args, **kwargs)
            asked = owner, method.__name__, state_of(instance), args, kwargs
            record = folder / str(joblib.hash(asked))
            if record.exists():
                vars(instance).update(pickle.loads(record.read_bytes()))
            else:
                method(instance, *args, **kwargs)
                write_atomically(record, pickle.dumps(state_of(instance)))
            return instance

        return call
