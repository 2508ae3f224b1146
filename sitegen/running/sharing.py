"""Let a translated script reuse the slow work of its original.

The original always does the work, and records what the method left in its object.
A translation gets that back only for an equal object and equal arguments, and the
records are kept under the original's cache key, so new code starts afresh.
"""

import functools
import pickle
import pkgutil
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sitegen.project import Project, read, write_atomically


def shared_methods(project: Project, script: Path) -> list[str]:
    settings = project.root / "translations" / "shared.toml"
    listed = tomllib.loads(read(settings)) if settings.exists() else {}
    return [name for glob in listed if script.match(glob) for name in listed[glob]]


def state_of(instance: Any) -> dict[str, Any]:
    """Without the note that a Pipeline leaves on a step, which is new in every run."""
    return {k: v for k, v in vars(instance).items() if k != "_parent_callback_ctx"}


@dataclass(frozen=True)
class Sharing:
    methods: list[str]  # each changes its object, and returns it
    records: Path
    replays: bool

    def start(self) -> None:
        for name in self.methods:
            path, _, method = name.rpartition(".")
            owner = pkgutil.resolve_name(path)
            setattr(owner, method, self.shared(getattr(owner, method)))

    def shared(self, method: Any) -> Any:
        import joblib

        @functools.wraps(method)
        def call(instance: Any, *args: Any, **kwargs: Any) -> Any:
            asked = type(instance), state_of(instance), args, kwargs
            record = self.records / str(joblib.hash(asked))
            if self.replays and record.exists():
                vars(instance).update(pickle.loads(record.read_bytes()))
            else:
                method(instance, *args, **kwargs)
                write_atomically(record, pickle.dumps(state_of(instance)))
            return instance

        return call
