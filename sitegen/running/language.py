"""Set up a script's process for its language, and hand over to the worker."""

import signal
import sys
from pathlib import Path

from sitegen.running import worker
from sitegen.running.chinese_font import use_fonts
from sitegen.running.sharing import Sharing


def work(
    fonts: str, sharing: Sharing | None, source: str, path: Path, root: Path, *out: Path
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C prints no traceback for each
    if fonts:
        use_fonts(fonts)
    if sharing:
        sys.path.insert(0, str(root))
        sys.dont_write_bytecode = True
        sharing.start()
    worker.work(source, path, root, *out)
