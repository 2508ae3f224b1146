"""The whole book's build under `mkdocs serve`, in a process that can be called off."""

import json
import logging
import os
import signal
import subprocess
import sys
import threading
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

NICENESS = 5  # the page that is being looked at comes first
log = logging.getLogger("mkdocs")


def start(options: dict[str, Any]) -> subprocess.Popen[bytes]:
    """It stops when its input is closed, so it cannot outlive the server."""
    # With -m, every example's process would import this module again.
    code = f"from {__name__} import main; main()"
    arguments = [json.dumps(options), str(log.getEffectiveLevel())]
    # The last argument tells the hooks that this process makes one build, a whole one.
    command = [sys.executable, "-c", code, *arguments, "--no-livereload"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)


def stop_when_input_ends() -> None:
    os.read(sys.stdin.fileno(), 1)
    logging.disable()
    # This process leads a group of its own, which holds those of the examples.
    getattr(os, "killpg", os.kill)(os.getpid(), signal.SIGTERM)


def main() -> None:
    options = json.loads(sys.argv[1])
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(levelname)-8s-  %(message)s"))
    log.addHandler(handler)
    log.setLevel(int(sys.argv[2]))
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # As an exception, so that temporary folders are removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    threading.Thread(target=stop_when_input_ends, daemon=True).start()
    try:
        config = load_config(**options)
        config.plugins.on_startup(command="serve", dirty=False)
        build(config, serve_url=config.site_url)
    except MkDocsException as error:
        log.error(error.message)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(1)
