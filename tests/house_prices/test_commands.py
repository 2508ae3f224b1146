import contextlib
import http.client
import json
import re
import subprocess
import sys

import pytest

from snippets.house_prices.__main__ import house_main, load_and_report
from snippets.house_prices.schemas import EXAMPLE_HOUSE
from snippets.house_prices.server import listen_on
from snippets.house_prices.storage import load_house_model


@pytest.mark.slow
def test_train_then_serve(tmp_path, capsys):
    path = str(tmp_path / "房价.zip")
    house_main(["train", "--through", "2006", "--trees", "3", "--out", path])
    assert "625 sales" in capsys.readouterr().out

    command = ["-m", "snippets.house_prices", "serve", "--model", path, "--port", "0"]
    with subprocess.Popen(
        [sys.executable, *command], stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            line = server.stdout.readline()
            port = int(re.match(r"Serving on http://127\.0\.0\.1:(\d+) ", line)[1])
            link = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            with contextlib.closing(link):
                headers = {"Content-Type": "application/json"}
                link.request("POST", "/predict", json.dumps(EXAMPLE_HOUSE), headers)
                answer = json.load(link.getresponse())
        finally:
            server.terminate()
    assert [answer] == load_house_model(path).predict([EXAMPLE_HOUSE])


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("train --trees 0", "--trees must be 1 to"),
        ("train --out absent/model.zip", "Cannot write"),
        ("train --out .", "Cannot write"),
        ("train --out notes.txt", "notes.txt exists and is not a house-price model"),
        ("train", "house-prices.zip exists and is not"),
        ("serve --model absent.zip", "Cannot read absent.zip"),
        ("serve --model notes.txt", "notes.txt is damaged"),
        ("serve --port 70000", "--port must be 0 to 65535"),
    ],
)
def test_mistakes_stop_before_training(
    arguments, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    for name in ["notes.txt", "house-prices.zip"]:
        (tmp_path / name).write_bytes(b"not a model")
    with pytest.raises(SystemExit, match=message):
        house_main(arguments.split())
    assert capsys.readouterr().out == ""
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"not a model"] * 2


def test_serving_an_old_model_advises_retraining(old_file, saved_file, capsys):
    load_and_report(saved_file)
    assert capsys.readouterr().err == ""
    load_and_report(old_file)
    assert re.match("Note: .*version 1.*Retraining", capsys.readouterr().err)


def test_a_busy_port_is_explained(saved_file):
    with listen_on()[0] as taken, pytest.raises(SystemExit, match="another --port"):
        port = str(taken.getsockname()[1])
        house_main(["serve", "--model", str(saved_file), "--port", port])
