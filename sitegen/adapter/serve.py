"""Make `mkdocs serve` start on an empty site, and hand the rest to ``Live``."""

import signal
import sys
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

from sitegen.adapter.live import Live

HOME = "index.md"
starts_empty = False
servers: list[Live] = []


def on_startup(command: str, dirty: bool) -> None:
    """Without live reloading there is one build, so it has to be whole."""
    global starts_empty
    starts_empty = command == "serve" and "--no-livereload" not in sys.argv


def on_config(config: MkDocsConfig) -> None:
    if starts_empty:
        config.nav = [HOME]


@event_priority(-100.5)  # after the i18n plugin, and before the examples are run
def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in files.documentation_pages() if starts_empty else []:
        if file.src_uri.partition("/")[2] == HOME:
            file.content_string = f"# {config.site_name}"
        else:
            files.remove(file)


def on_serve(server: Any, config: MkDocsConfig, builder: Any) -> None:
    global starts_empty
    if starts_empty:
        starts_empty = False
        servers.append(Live(server, config))
        # MkDocs tidies up only after Ctrl+C, so end in that way however it is asked.
        for ending in (s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")):
            if signal.getsignal(ending) == signal.SIG_DFL:  # nohup has it ignored
                signal.signal(ending, signal.default_int_handler)


def on_shutdown() -> None:
    while servers:
        servers.pop().stop()
