"""The service on uvicorn, over real HTTP on loopback."""

import contextlib
import http.client
import json
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from snippets.house_prices import refusals
from snippets.house_prices.schemas import EXAMPLE_HOUSE as HOUSE
from snippets.house_prices.server import serving

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def port(saved_model):
    with serving(saved_model) as port:
        yield port


@pytest.fixture(scope="module")
def ask(port):
    def ask(path, body=None, headers=JSON):
        method = "GET" if body is None else "POST"
        content = json.dumps(body) if isinstance(body, dict | list) else body
        link = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        with contextlib.closing(link):
            link.request(method, path, content, headers)
            reply = link.getresponse()
            return reply.status, json.load(reply)

    return ask


def test_health_and_model_information(ask):
    assert ask("/health") == (200, {"status": "ok"})
    status, about = ask("/model")
    assert (status, about["sales"], about["years"]) == (200, 625, [2006, 2006])
    assert about["limits"] == {"houses": 1000, "body_bytes": 4_000_000}


def test_single_and_batch_answers_are_the_models_own(ask, saved_model, houses):
    expected = saved_model.predict(houses)
    assert ask("/predict/batch", {"houses": houses}) == (200, expected)
    with ThreadPoolExecutor(8) as pool:
        singles = list(pool.map(lambda house: ask("/predict", house), houses[:40]))
    assert singles == [(200, answer) for answer in expected[:40]]


def test_unknown_and_missing_fields_are_handled_and_reported(ask, houses):
    house = houses[0] | {"lot_frontage": 60, "roof_style": "Dome", "fireplaces": None}
    del house["heating"]
    status, answer = ask("/predict", house)
    assert (status, answer["notes"]["unknown"]) == (200, ["roof_style"])
    assert {"fireplaces", "heating"} <= set(answer["notes"]["missing"])
    whole = ask("/predict", houses[0])[1]
    assert answer["price"] == pytest.approx(whole["price"], rel=0.05)
    assert (answer["wide"], whole["wide"]) == (True, False)
    assert ask("/predict", houses[0] | {"neighborhood": "北京"})[1]["wide"]


@pytest.mark.parametrize("code", [20, 20.0])
def test_a_numeric_code_may_be_sent_as_a_number(ask, code):
    expected = ask("/predict", HOUSE | {"ms_subclass": "20"})
    assert ask("/predict", HOUSE | {"ms_subclass": code}) == expected


@pytest.mark.parametrize(
    "field, value",
    [
        *(("area", v) for v in ["1500", None, True, 140, 1e9, 10**400, [1500]]),
        *(("pool_area", v) for v in [-1, float("nan"), float("inf")]),
        ("overall_qual", 11),
        ("year_built", 65),
        ("neighborhood", None),
        ("neighborhood", "x" * 51),
        ("neighborhood", "\ud800"),  # half of a character
        ("central_air", True),
        ("sale_condition", "Normal"),
        ("面积", 140),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_bad_value_is_named(ask, field, value):
    bad = HOUSE | {field: value}
    status, answer = ask("/predict", bad)
    assert (status, [e["field"] for e in answer["errors"]]) == (422, [field])
    status, answer = ask("/predict/batch", {"houses": [HOUSE, bad]})
    assert (status, answer["errors"][0]["field"]) == (422, f"houses.1.{field}")


def test_every_absent_required_field_is_named(ask):
    status, answer = ask("/predict", {})
    assert (status, {e["field"] for e in answer["errors"]}) == (422, set(HOUSE))
    assert len(ask("/predict/batch", {"houses": [{}] * 50})[1]["errors"]) == 20


@pytest.mark.parametrize(
    "path, body, headers, status, field, words",
    [
        ("/predict", '{"area": 15', JSON, 422, "body", "Not valid JSON"),
        ("/predict", "", JSON, 422, "body", "JSON object"),
        ("/predict", [HOUSE], JSON, 422, "body", "JSON object"),
        ("/predict", HOUSE, {"Content-Type": "text/plain"}, 422, "body", "Content-"),
        ("/predict", '{"a": "北"}'.encode("gbk"), JSON, 400, "body", "parsing"),
        ("/predict", {"\ud800": 1}, JSON, 422, "?", "No such field"),
        ("/predict/batch", {"houses": []}, JSON, 422, "houses", "at least 1"),
        ("/predict", None, {}, 405, "method", "/docs"),
        ("/price", None, {}, 404, "path", "/docs"),
    ],
)
def test_a_bad_request_says_why(ask, path, body, headers, status, field, words):
    got, answer = ask(path, body, headers)
    assert (got, answer["errors"][0]["field"]) == (status, field)
    assert words in answer["errors"][0]["message"]


def test_the_batch_limit(ask, houses):
    full = json.dumps({"houses": (houses * 2)[:1000]}, indent=4)
    status, answers = ask("/predict/batch", full)
    assert (status, len(answers)) == (200, 1000)
    status, answer = ask("/predict/batch", {"houses": [HOUSE] * 1001})
    assert (status, answer["errors"][0]["field"]) == (422, "houses")


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size, status", [(4_000_000, 200), (4_000_001, 413)])
def test_the_body_limit(ask, chunked, size, status):
    body = json.dumps(HOUSE).encode().ljust(size)
    assert ask("/predict", iter([body]) if chunked else body)[0] == status


def refused_under_urllib(port, body):
    address = f"http://127.0.0.1:{port}/predict/batch"
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError) as refusal:
        opener.open(urllib.request.Request(address, body, JSON), timeout=60)
    with refusal.value as reply:
        return reply.status, json.load(reply)["errors"][0]["field"]


@pytest.mark.parametrize("times", [2, pytest.param(50, marks=pytest.mark.slow)])
@pytest.mark.parametrize("chunked", [False, True])
def test_the_413_reaches_a_client_that_sends_before_it_reads(port, times, chunked):
    for size in (4_000_001, 20_000_000):
        body = b" " * size
        for _ in range(times):
            sent = iter([body]) if chunked else body
            assert refused_under_urllib(port, sent) == (413, "body")


@pytest.mark.parametrize(
    "headers, seconds",
    [
        ({"Content-Length": "5000000"}, 0.05),  # a client that stalls
        ({"Content-Length": "200000001"}, 600),
        ({"Content-Length": "5000000", "Expect": "100-continue"}, 600),
    ],
)
def test_the_413_does_not_wait_for_ever(ask, monkeypatch, headers, seconds):
    monkeypatch.setattr(refusals, "MOST_DRAIN_SECONDS", seconds)
    assert ask("/predict", b"", headers)[0] == 413


def test_an_endless_body_is_cut_off(ask, monkeypatch):
    monkeypatch.setattr(refusals, "MOST_DRAINED_BYTES", 1_000_000)
    chunks = iter([b" " * 1_000_000] * 200)
    with pytest.raises(ConnectionError):
        ask("/predict", chunks)
    assert next(chunks, None) is not None
    assert ask("/health")[0] == 200


def test_fields_that_disagree_are_named_in_either_language(ask):
    bad = HOUSE | {"garage_cars": 0, "garage_area": 800}
    problem = {
        "field": "houses.1.garage_area",
        "message": "garage_area is 800, but garage_cars is 0",
        "kind": "disagree",
        "others": ["houses.1.garage_cars"],
    }
    assert ask("/predict/batch", {"houses": [HOUSE, bad]}) == (
        422,
        {"errors": [problem]},
    )
    assert "却是 0" in ask("/predict?language=zh", bad)[1]["errors"][0]["message"]
    assert ask("/predict?language=fr", HOUSE)[1]["errors"][0]["field"] == "language"
    assert ask("/predict/batch", {"houses": [3]})[1]["errors"][0]["field"] == "houses.0"


def test_the_schema_describes_the_house_and_the_answer(ask):
    schemas = ask("/openapi.json")[1]["components"]["schemas"]
    assert set(schemas["House"]["required"]) == set(HOUSE)
    answer = ask("/predict", HOUSE | {"neighborhood": "Atlantis"})[1]
    assert list(answer) == list(schemas["HouseAnswer"]["properties"])
    assert list(answer)[:4] == ["price", "low", "high", "warnings"]
    assert set(answer["warnings"][0]) <= set(schemas["RequestProblem"]["properties"])
