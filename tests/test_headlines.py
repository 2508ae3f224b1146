"""The READMEs repeat figures from the results files."""

import json
from pathlib import Path

import pytest

from benchmarks import headlines

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(("language", "name"), headlines.READMES.items())
def test_the_readme_has_the_figures_of_the_results_files(language, name):
    found = headlines.MARKED.findall((ROOT / name).read_text(encoding="utf-8"))
    assert found == [headlines.headlines(language)], (
        "run python -m benchmarks.headlines"
    )


def test_the_range_spans_every_table_of_a_family_and_no_row_of_means(
    tmp_path, monkeypatch
):
    tables = {
        "tuned": [["Ridge", "9 × 2", "8.0x"], ["Geometric mean", "", "99x"]],
        "other": [["Ridge", "5 × 7", "0.50× (2.0 / 1.0)"]],
    }
    for name, rows in tables.items():
        table = {"header": ["Model", "Rows × columns", "Speed-up"], "rows": rows}
        (tmp_path / f"{name}.json").write_text(json.dumps(table), encoding="utf-8")
    monkeypatch.setattr(headlines, "RESULTS", tmp_path)
    assert headlines.speed_ups(["tuned", "other"], "Speed-up") == [8, 0.5]
