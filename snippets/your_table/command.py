"""The command line: read the file, describe it, score models, explain one."""

import argparse
from pathlib import Path

from snippets.your_table.figure import save_diagnostics
from snippets.your_table.models import frame_problem, held_out_predictions
from snippets.your_table.reading import add_reading_options, read_table
from snippets.your_table.report import describe_table, list_coefficients, list_scores


def look_at_table(arguments: list[str] | None = None) -> None:
    options = table_options().parse_args(arguments)
    try:
        table = read_table(options)
        table.frame = table.frame.select_dtypes(exclude="datetime")
        problem = frame_problem(table)
        predictions = held_out_predictions(problem)
        print(*describe_table(table, problem), sep="\n", end="\n\n")
        print(*list_scores(problem, predictions), sep="\n", end="\n\n")
        print(*list_coefficients(problem), sep="\n")
        if options.plot:
            save_diagnostics(problem, predictions, options.plot)
    except (ValueError, OSError) as error:
        raise SystemExit(f"Error: {error}") from None


def figure_path(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise argparse.ArgumentTypeError("the name must end in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def table_options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m snippets.your_table",
        description="Describe a CSV file, and score linear models against a baseline.",
    )
    add_reading_options(parser)
    add = parser.add_argument
    add("--plot", type=figure_path, metavar="FILE", help="save a diagnostic figure")
    return parser
