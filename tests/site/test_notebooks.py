"""The downloaded notebooks, as JupyterLab shows them."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sitegen.project import read
from sitegen.trials.scratch import notebook_pages
from snippets.exercises.starters import BLANK

PAGES = [language + page for language in ("", "zh/") for page in notebook_pages()]
# What is left of the prose, without its formulas and code.
PROSE = """cells => cells.map((cell) => {
  const copy = cell.cloneNode(true);
  copy.querySelectorAll("mjx-container, code").forEach((element) => element.remove());
  return copy.textContent;
}).join("\\n")"""


def notebook_of(page):
    return ("zh/" if page.startswith("zh/") else "") + f"{Path(page).name}.ipynb"


@pytest.fixture(scope="module")
def lab(site, chromium, tmp_path_factory):
    """Open a notebook in a JupyterLab of the test's own, with every cell drawn."""
    folder = tmp_path_factory.mktemp("lab")
    shutil.copytree(site / "downloads" / "notebooks", folder / "books")
    settings = (
        folder / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    )
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"windowingMode": "none"}), "utf-8")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        *(
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
        ),
        f"--port={port}",
        f"--ServerApp.root_dir={folder / 'books'}",
        f"--IdentityProvider.token={(token := os.urandom(16).hex())}",
        f"--LabApp.user_settings_dir={folder / 'settings'}",
        f"--LabApp.workspaces_dir={folder / 'workspaces'}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with (
        subprocess.Popen(command, stderr=subprocess.DEVNULL) as server,
        chromium.new_context() as context,
    ):
        try:
            for _ in range(120):
                try:
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/api").close()
                    break
                except OSError:
                    time.sleep(0.5)
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{port}/lab?token={token}")
            page.wait_for_function(
                "window.jupyterapp?.restored.then(() => true)", timeout=90_000
            )

            def open_notebook(name):
                page.evaluate(
                    """async (path) => {
                      await jupyterapp.restored;
                      window.opened?.dispose();
                      const kernelPreference = { shouldStart: false, canStart: false };
                      window.opened = await jupyterapp.commands.execute("docmanager:open", { path, kernelPreference });
                      await opened.revealed;
                    }""",
                    name,
                )
                return page

            yield open_notebook
        finally:
            server.terminate()


@pytest.mark.parametrize("address", PAGES)
def test_jupyter_typesets_each_formula_of_the_page_and_folds_the_answers(
    site, lab, address
):
    html, page = read(site / address / "index.html"), lab(notebook_of(address))
    formulas = page.locator(".jp-MarkdownOutput mjx-container")
    expect(formulas).to_have_count(html.count(" data-tex="), timeout=60_000)
    assert page.locator("mjx-merror").count() == 0
    prose = page.locator(".jp-MarkdownOutput").evaluate_all(PROSE)
    assert not re.findall(r"\$(?!\d).{0,40}|\\[a-z]+|\*\*|\?\?\?|^:::", prose)
    answers = html.count('<details class="success"') + html.count(
        'data-kind="exercise"'
    )
    assert page.locator(".jp-MarkdownOutput details:not([open])").count() >= answers
    notes = re.findall("In place of the slider|没有滑块", prose)
    assert len(notes) >= ('class="slider"' in html)


def test_an_exercise_cell_checks_the_readers_answer(site, capsys):
    cells = json.loads(read(site / "downloads/notebooks/zh/ridge.ipynb"))["cells"]
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    at = next(
        i
        for i, cell in enumerate(code)
        if "def ridge_weights" in cell
        and BLANK["zh"] in cell
        and "_CASES =" not in cell
    )
    solution = "X = X - X.mean({}); return np.linalg.solve(X.T @ X + alpha * np.eye(X.shape[1]), X.T @ (y - y.mean()))"
    reports = []
    for axis in ("axis=0", ""):
        answer = code[at].replace(f"...  # {BLANK['zh']}", solution.format(axis))
        exec("\n".join([*code[at - 2 : at], answer]), {})
        reports.append(capsys.readouterr().out)
    assert reports[0].startswith("正确") and "axis=0" in reports[1]
