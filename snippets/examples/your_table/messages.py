"""Four files that cannot be read without guessing, and what the command says."""

import re
import tempfile
from pathlib import Path

from snippets.your_table.command import look_at_table

files = {
    "gbk.csv": "面积,price\n89,310\n".encode("gbk"),
    "typo.csv": b"area,price\n89,310\n1O5,420\n120,455\n",
    "marks.csv": b"area;price\n89;310.000\n105;420.000\n",
    "total.csv": b"flat,area,price\nA,89,310\nB,105,420\nTotal,194,730\n",
}
options = "--target price"
with tempfile.TemporaryDirectory() as folder:
    for name, content in files.items():
        Path(folder, name).write_bytes(content)
        try:
            look_at_table([str(Path(folder, name)), *options.split()])
        except SystemExit as stop:
            sentences = re.split(r"(?<=\.) |(?<=\u3002)(?=.)", str(stop))
            print(name, *sentences, sep="\n  ")
