"""The note that `mkdocs serve` puts on top of a page that is not up to date."""

import re
from html import escape

from sitegen.project import LANGUAGES

NOTES = {
    "running": (
        "Some results for this page are still being computed. It reloads when they "
        "are ready.",
        "本页的部分结果还在计算，完成后页面会自动刷新。",
    ),
    "page failed": (
        "This page could not be built, so it does not show the latest changes.",
        "本页构建失败，因此没有显示最新的修改。",
    ),
    "gone": (
        "This page's source has been deleted or renamed.",
        "本页的源文件已被删除或改名。",
    ),
    "book failed": (
        "The whole book could not be built. The terminal says why.",
        "全书构建失败，原因见终端。",
    ),
}
NOTE = re.compile(r"(?s)<!--note-->.*?<!--/note-->")
PLACE = re.compile(r"<article\b[^>]*>|\Z")


def note(kind: str, language: str, details: str = "") -> str:
    style = "info" if kind == "running" else "failure"
    return (
        f'<!--note--><div class="admonition {style}" role="status">'
        f"<p>{NOTES[kind][LANGUAGES.index(language)]}</p>"
        f"{details and f'<pre><code>{escape(details)}</code></pre>'}</div><!--/note-->"
    )


def with_note(page: str, text: str) -> str:
    """In place of any earlier note."""
    return PLACE.sub(lambda place: place[0] + text, NOTE.sub("", page), count=1)
