"""Time every family. With the names of some, print those and save nothing."""

import importlib
import pkgutil
import sys
from collections import defaultdict
from functools import partial
from statistics import geometric_mean

from benchmarks import families
from benchmarks.families import Case
from benchmarks.measure import best_times, save_table

HEADER = ["Model", "Rows × columns", "Ours (ms)", "Fastest library", "Its time (ms)"]
HEADER += ["Speed-up", "Difference"]


def contest(case: Case) -> tuple[list[str], float]:
    answers: dict[str, object] = {}

    def keep(name: str) -> None:
        answers[name] = calls[name]()

    calls = {"ours": case.ours, **case.rivals}
    ours, *others = best_times(*(partial(keep, name) for name in calls), rounds=2)
    theirs, rival = min(zip(others, case.rivals, strict=True))
    row = [case.model, " × ".join(f"{n:,}" for n in case.shape), f"{1000 * ours:,.2f}"]
    row += [rival, f"{1000 * theirs:,.2f}", f"{theirs / ours:.2f}x"]
    return [*row, case.compare(answers["ours"], answers[rival])], theirs / ours


def main(chosen: list[str]) -> None:
    modules = (module.name for module in pkgutil.iter_modules(families.__path__))
    tables = defaultdict(list)
    for family in chosen or [name for name in modules if name != "__main__"]:
        for case in importlib.import_module(f"benchmarks.families.{family}").cases():
            tables[case.results].append(done := contest(case))
            print(*done[0], sep=" | ", file=sys.stderr)
    for name, contests in [] if chosen else list(tables.items()):
        rows = sorted((row for row, _ in contests), key=lambda row: row[0])
        for title, summary in ("Geometric mean", geometric_mean), ("Slowest case", min):
            ratio = summary([ratio for _, ratio in contests])
            rows.append([title, "", "", "", "", f"{ratio:.2f}x", ""])
        save_table(name, "python -m benchmarks.families", HEADER, rows)


if __name__ == "__main__":
    main(sys.argv[1:])
