from pathlib import Path
from unittest import mock

from snippets.house_prices import training
from snippets.house_prices.storage import load_house_model

SAVED = Path(__file__).parents[1] / "house_prices" / "model_version_2.zip"


def test_damage_is_noticed(example):
    lines = example("house_service/plain_file").output.splitlines()
    assert lines[0] == "as saved: [0.52 0.11 0.05]"
    assert "CRC" in lines[1]
    assert "not a zip file" in lines[2]


def test_the_answers_on_the_page_come_from_the_model(example):
    # The full model is trained and scored in test_house_evaluation.py.
    model = load_house_model(SAVED)
    with mock.patch.object(training, "train_house_model", return_value=model):
        run = example("house_service/ask")
    assert [run.answer] == model.predict([run.EXAMPLE_HOUSE])
    assert run.pairs == [model.predict(run.whole), model.predict(run.brief)]
    warned = [any(w["field"] == "area" for w in a["warnings"]) for a in run.sweep]
    assert warned.index(True) == run.first and all(warned[run.first :])
    start, cap, end = (run.sweep[i]["price"] for i in (run.first - 20, run.first, -1))
    assert abs(end - cap) < (cap - start) / 2  # some 1,000 square feet on each side


def test_each_refusal_names_its_field(example):
    lines = example("house_service/bad_requests").output.splitlines()
    assert [line.split(":")[0] for line in lines if line[:3].isdigit()] == [
        "422 area",
        "422 fireplace",
        "422 houses.1.overall_qual",
        "422 garage_area",
        "422 area",
        "422 neighborhood",
        "200 neighborhood",
    ]
