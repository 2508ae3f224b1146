"""The command line: read the file, score models, explain one, and write it all down."""

import argparse
import sys

from snippets.your_table.analysis import FirstLook, analyse_problem
from snippets.your_table.chapters import book_address
from snippets.your_table.counts import as_count_if_likely
from snippets.your_table.options import asked_language, check_output, table_options
from snippets.your_table.page import check_is_report, report_as_page
from snippets.your_table.problem import frame_problem
from snippets.your_table.reading import read_table
from snippets.your_table.report import compose_report
from snippets.your_table.roles import ColumnRoles, assign_roles
from snippets.your_table.saving import save_diagnostics
from snippets.your_table.text import report_as_text
from snippets.your_table.words import in_language, say

# From these sizes on, a run takes some seconds and says what it is doing.
LONG_RUN_BYTES = 1_000_000
LONG_RUN_ENTRIES = 50_000


def look_at_table(arguments: list[str] | None = None) -> FirstLook:
    with in_language(asked_language(arguments)):
        options = table_options().parse_args(arguments)
        try:
            check_output(options.plot, [".png", ".svg", ".pdf"], options.file)
            check_output(options.report, [".html", ".htm"], options.file)
            check_is_report(options.report)
            book = book_address(options.book) if options.book else ""
            look = take_first_look(options)
            parts = compose_report(look)
            print(report_as_text(parts, book))
            if options.plot:
                save_diagnostics(look, options.plot)
            if options.report:
                page = report_as_page(look, parts, options.file.name, book)
                options.report.write_text(page, encoding="utf-8", errors="replace")
        except (ValueError, OSError) as error:
            raise SystemExit(say("Error: {error}", error=error)) from None
    return look


def take_first_look(options: argparse.Namespace) -> FirstLook:
    long_run = options.file.is_file() and options.file.stat().st_size > LONG_RUN_BYTES

    def progress(step: str) -> None:
        if long_run:
            print(f"{step}...", file=sys.stderr, flush=True)

    timeless = (options.time or "").lower() == "none"
    asked = ColumnRoles(
        None if timeless else options.time, options.group, options.exposure
    )
    progress(say("Reading the file"))
    table = read_table(options, keep=asked.named())
    roles = assign_roles(table, asked, guess_time=not timeless)
    problem = frame_problem(table, roles, options.kind, options.trend)
    long_run |= problem.X.size * max(len(problem.classes), 1) > LONG_RUN_ENTRIES
    if not options.kind and not table.units.get(table.target):
        problem = as_count_if_likely(problem)
    return analyse_problem(table, problem, progress)
