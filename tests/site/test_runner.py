import multiprocessing
from dataclasses import replace
from importlib.metadata import version

import pytest

from sitegen.project import BookError, read
from sitegen.reading.inlining import Needs
from sitegen.rendering.standalone import standalone
from sitegen.running import libraries, runner
from sitegen.running.figures import compact
from sitegen.running.runner import Job, Runner, cache_key

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"
TABLE = "from snippets.datasets.files import open_table\nprint(open_table('small.csv').read())"


def job(tiny, name, source=None):
    relative = f"snippets/examples/a/{name}.py"
    path = tiny.write(relative, source) if source else tiny.root / relative
    return Job(path, read(path), "en/page.md")


def rerun(tiny, jobs):
    fresh = Runner(tiny.project)
    fresh.run(jobs)
    return {j.path.stem: fresh.results[j].output.strip() for j in fresh.executed}


def test_an_edit_reruns_exactly_what_depends_on_it(tiny):
    jobs = [
        job(tiny, "two"),
        job(tiny, "half", "from snippets.models import half\nprint(half(1))"),
        job(tiny, "table", TABLE),
    ]
    assert rerun(tiny, jobs) == {"two": "2", "half": "0.5", "table": "1,2"}
    assert rerun(tiny, jobs) == {}
    tiny.write(
        "snippets/models/m.py", "double = lambda x: 3 * x\nhalf = lambda x: x / 2\n"
    )
    assert rerun(tiny, jobs) == {"two": "3"}
    tiny.write("snippets/datasets/small.csv", "3,4")
    assert rerun(tiny, jobs) == {"table": "3,4"}


def test_the_style_matters_only_to_examples_that_draw(tiny, monkeypatch):
    jobs = job(tiny, "two"), job(tiny, "plot", PLOT)
    before = [cache_key(tiny.project, j) for j in jobs]
    monkeypatch.setattr(runner, "STYLE", tiny.write("other.mplstyle", "font.size: 20"))
    assert [cache_key(tiny.project, j) in before for j in jobs] == [True, False]


@pytest.fixture
def key_with(tiny, monkeypatch):
    """The key of a script, once these packages have been added or replaced."""
    packages = {
        "pandas": ("3", ["Python_Dateutil>=2", 'pyarrow; extra == "fast"']),
        "python-dateutil": ("2", ["six", 'ruff; extra == "dev"']),
        "six": ("1", []),
    }

    def key(source, **changes):
        versions = {name: (version, []) for name, version in changes.items()}
        monkeypatch.setattr(libraries, "installed", lambda: packages | versions)
        libraries.versions_of.cache_clear()
        return cache_key(tiny.project, job(tiny, "k", source))

    yield key
    libraries.versions_of.cache_clear()


@pytest.mark.parametrize(
    ("source", "package", "matters"),
    [
        ("import pandas", "pandas", True),
        ("import pandas", "six", True),
        ("import pandas", "pyarrow", True),
        ("import pandas", "ruff", False),
        ("import pandas", "typst", False),
        ("def f():\n    import csv", "typst", False),
        ("import sympy", "mpmath", True),
        ("def f():\n    from sympy.abc import x", "mpmath", True),
    ],
)
def test_only_a_package_that_an_example_can_use_reruns_it(
    key_with, source, package, matters
):
    assert (key_with(source, **{package: "9"}) != key_with(source)) == matters


def test_the_installed_packages_are_read_with_their_requirements():
    for name in (*libraries.USUAL.values(), "pillow", "threadpoolctl"):
        assert repr((name, version(name))) in libraries.versions_of(
            *libraries.USUAL.values()
        )


@pytest.mark.parametrize(
    "drawing",
    [
        "ax = plt.subplot(aspect=1, xlabel='$x^2$')\n"
        "plt.colorbar(ax.scatter([1, 2], [1, 3], c=[0, 1], rasterized=True, label='a'))\n"
        "plt.figlegend(loc='outside upper center')",
        "plt.subplot(projection='3d').plot([1, 2], [1, 2], [1, 2])",
    ],
)
def test_a_figure_is_what_savefig_writes(tiny, drawing):
    start = f"import sys\nimport matplotlib.pyplot as plt\n{drawing}\n"
    save = "plt.savefig(sys.stdout, format='svg')\nplt.close()"
    shown = Runner(tiny.project).result(job(tiny, "shown", start + "plt.show()"))
    saved = Runner(tiny.project).result(job(tiny, "saved", start + save))
    assert shown.figures == [compact(saved.output)]


def test_compiled_code_is_reused_only_for_the_same_text(tiny):
    source = """
        import importlib, pathlib, sys
        print("snippets" in sys.modules)
        sys.path.insert(0, ".")
        pathlib.Path("edited.py").write_text("print(1)")
        module = importlib.import_module("edited")
        pathlib.Path("edited.py").write_text("print(2)")
        importlib.reload(module)
    """
    assert rerun(tiny, [job(tiny, "edit", source)]) == {"edit": "False\n1\n2"}


@pytest.mark.slow
def test_a_fit_inside_a_pipeline_is_shared_with_translations_and_other_scripts(tiny):
    tiny.write("translations/shared.toml", '"*.py" = ["snippets.slow.Slow.fit"]')
    model = """
        from sklearn.base import BaseEstimator
        class Slow(BaseEstimator):
            def fit(self, X, y):
                print("fitting")
                self.total_ = sum(y)
                return self
    """
    tiny.write("snippets/slow.py", model)
    source = """
        from sklearn.pipeline import make_pipeline
        from snippets.slow import Slow
        print(make_pipeline(Slow()).fit([[1], [2]], [3, 4])[0].total_)
    """
    original = job(tiny, "fit", source)
    assert rerun(tiny, [original]) == {"fit": "fitting\n7"}
    assert rerun(tiny, [replace(original, language="zh")]) == {"fit": "7"}
    other = "from snippets.slow import Slow\n{}print(Slow().fit([[1], [2]], {}).total_)"
    subclass = "class Slow(Slow): pass\n"
    jobs = [
        job(tiny, "same", source.replace("print(", "print(1 + ")),
        job(tiny, "data", other.format("", [3, 5])),
        job(tiny, "subclass", other.format(subclass, [3, 4])),
    ]
    expected = {"same": "8", "data": "fitting\n8", "subclass": "fitting\n7"}
    assert rerun(tiny, jobs) == expected
    tiny.write("snippets/slow.py", model.replace("sum(y)", "max(y)"))
    assert rerun(tiny, jobs[:1]) == {"same": "fitting\n5"}


def test_examples_share_no_state(tiny):
    source = "import numpy\nprint(hasattr(numpy, 'mark'))\nnumpy.mark = {}"
    jobs = [job(tiny, f"n{i}", source.format(i)) for i in range(4)]
    assert set(rerun(tiny, jobs).values()) == {"False"}


def test_a_time_out_names_page_and_file_and_is_not_cached(tiny):
    with pytest.raises(BookError, match="en/page.md: .*a/slow.py: .*time limit"):
        Runner(tiny.project, time_limit=1).run([job(tiny, "slow", "while True: pass")])
    assert not list(tiny.project.cache.rglob("*.json"))
    assert not multiprocessing.active_children()


def test_an_interrupted_write_leaves_no_entry(tiny, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("os.replace", interrupt)
        rerun(tiny, [job(tiny, "two")])
    assert rerun(tiny, [job(tiny, "two")]) == {"two": "2"}


def test_a_result_is_not_cached_if_its_model_changed_meanwhile(tiny):
    model = tiny.root / "snippets/models/m.py"
    source = f"from snippets.models import double\nwith open({str(model)!r}, 'a') as f: f.write('double = abs')"
    rerun(tiny, [job(tiny, "edit", source)])
    assert not list(tiny.project.cache.rglob("*.json"))


def test_without_fork_the_figure_has_the_same_bytes(tiny, monkeypatch):
    forked = Runner(tiny.project).result(job(tiny, "plot", PLOT))
    monkeypatch.setattr(multiprocessing, "get_all_start_methods", lambda: ["spawn"])
    spawned = Runner(tiny.project).result(job(tiny, "plot", PLOT + "\n"))
    assert len(forked.figures) == 1
    assert spawned == forked


@pytest.mark.parametrize(
    "statement",
    [
        "RATES += [9]",
        "RATES = RATES + [9]",
        "RATES.append(9)",
        "RATES[1:] = [9]",
        "for rate in [9]:\n    RATES.append(rate)",
        "if True:\n    RATES = [1, 9]",
        "def more():\n    RATES.append(9)\nmore()",
    ],
)
def test_a_statement_run_on_import_reaches_the_cache_and_the_copy(
    tiny, capsys, statement
):
    script = job(tiny, "r", "from snippets.rates import RATES\nprint(RATES)")
    keys = set()
    for text in ("", statement.replace("9", "8"), statement):
        tiny.write("snippets/rates.py", f"RATES = [1]\n{text}\n")
        keys.add(cache_key(tiny.project, script))
    exec(standalone(Needs.of(tiny.project, script.path)), {})
    assert len(keys) == 3 and capsys.readouterr().out == "[1, 9]\n"


@pytest.mark.parametrize("statement", ["RATES.append(9)", "unused = RATES.pop()"])
def test_a_change_made_by_another_module_reaches_the_cache(tiny, statement):
    tiny.write("snippets/rates.py", "RATES = [1]")
    script = job(tiny, "r", "from snippets.rates import RATES\nprint(RATES)")
    before = cache_key(tiny.project, script)
    tiny.write("snippets/__init__.py", f"from snippets.rates import RATES\n{statement}")
    assert cache_key(tiny.project, script) != before
