"""What a visit costs to download, for tests and benchmarks."""

import gzip
from collections.abc import Iterable
from pathlib import Path


def gzipped_size(site: Path, home: str, urls: Iterable[str]) -> int:
    """In bytes, each file once, compressed as a static host would."""
    paths = {site / url.removeprefix(home).partition("?")[0] for url in urls}
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
