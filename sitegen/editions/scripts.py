"""Ask one of this folder's Node scripts a question in JSON."""

import json
import subprocess
from pathlib import Path
from typing import Any

from sitegen import node
from sitegen.project import BookError


def ask(script: str, question: Any) -> Any:
    node.node_modules()
    result = subprocess.run(
        [node.program("node"), str(Path(__file__).with_name(script))],
        input=json.dumps(question),
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise BookError(f"{script} stopped: {result.stderr[-2000:]}")
    return json.loads(result.stdout)
