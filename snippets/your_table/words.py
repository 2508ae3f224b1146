"""Each sentence of the report and its messages, in the reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from snippets.your_table.chinese_reading import CHINESE_READING
from snippets.your_table.chinese_report import CHINESE_REPORT

REPORT_LANGUAGE = ContextVar("language", default="en")
CHINESE_WORDS = CHINESE_READING | CHINESE_REPORT


def say(sentence: str, /, **values: object) -> str:
    """The user's text goes in ``values``, so that its braces stay text."""
    if REPORT_LANGUAGE.get() == "zh":
        sentence = CHINESE_WORDS[sentence]
    return sentence.format(**values)


@contextmanager
def in_language(language: str) -> Iterator[None]:
    before = REPORT_LANGUAGE.set(language)
    try:
        yield
    finally:
        REPORT_LANGUAGE.reset(before)
