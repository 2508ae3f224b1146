"""The benchmarks' tables on the Chinese pages."""

import json
import re

import pytest

from sitegen.project import Project, read
from sitegen.translating.results import translated_rows
from sitegen.trials.scratch import ROOT

ENGLISH, CHINESE = Project.at(ROOT), Project(ROOT, ROOT / ".cache", "zh")
LIBRARY = r"(scikit-learn|statsmodels|SciPy)(, (tol=0|QR))?|HTTP / DataFrame"


def test_words_change_and_values_do_not():
    rows = [
        [
            "Ridge",
            "9,190 of 10,000",
            "1.5 (0.25 to 2)",
            "First view, heaviest page (zh/a-b/c/)",
        ]
    ]
    assert translated_rows(ENGLISH, rows) == rows
    assert translated_rows(CHINESE, rows) == [
        [
            "Ridge",
            "9,190 / 10,000",
            "1.5（0.25 至 2）",
            "首次浏览，最重的页面（zh/a-b/c/）",
        ]
    ]


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("benchmarks/results/*.json")), ids=lambda f: f.stem
)
def test_every_heading_has_its_chinese(file):
    (header,) = translated_rows(CHINESE, [json.loads(read(file))["header"]])
    english = [h for h in header if not re.search("[一-鿿]", h)]
    assert [h for h in english if not re.fullmatch(LIBRARY, h)] == []
