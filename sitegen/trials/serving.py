"""Run `mkdocs serve` on loopback and read it as a browser would."""

import re
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RELOADER = re.compile(
    rb"(?s)<script>\nvar livereload = .*?livereload\((\d+), .*?</script>"
)


@dataclass
class Served:
    url: str
    process: subprocess.Popen[bytes]
    patience: float  # seconds

    def fetch(self, address: str) -> bytes:
        with urllib.request.urlopen(self.url + address, timeout=self.patience) as reply:
            return bytes(reply.read())

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + self.patience
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError):
                if condition():
                    return
            time.sleep(0.05)
        raise TimeoutError("mkdocs serve has ended, or has taken too long")

    def open(self, page: str) -> "Tab":
        tab = Tab(self, page)
        self.until(tab.load)
        return tab


@dataclass
class Tab:
    served: Served
    page: str
    html: str = ""
    epoch: int = 0

    def load(self) -> bool:
        content = self.served.fetch(self.page)
        reloader = RELOADER.search(content)
        assert reloader, "the server adds its script to every page"
        self.epoch, self.html = int(reloader[1]), RELOADER.sub(b"", content).decode()
        return True

    def wait_for(self, text: str) -> str:
        """The page is loaded again only when the server says so."""

        def is_there() -> bool:
            if text not in self.html:
                if int(self.served.fetch(f"livereload/{self.epoch}/0")) > self.epoch:
                    self.load()
            return text in self.html

        self.served.until(is_there)
        return self.html


@contextmanager
def mkdocs_serve(
    folder: Path, patience: float, *arguments: str, **options: Any
) -> Iterator[Served]:
    """The arguments are the command's, and the options are those of ``Popen``."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "-a", address, *arguments]
    with subprocess.Popen(command, cwd=folder, **options) as process:
        try:
            yield Served(f"http://{address}/", process, patience)
        finally:
            process.terminate()
