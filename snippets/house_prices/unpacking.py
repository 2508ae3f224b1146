"""Read a ZIP archive within a limit on memory, whatever sizes the archive states."""

import io
import json
import math
import zipfile
from typing import Any

import numpy as np

JSON_MOST_BYTES = 1_000_000  # parsed, JSON takes many times the room of its text
NPY_HEADERS = {
    (1, 0): np.lib.format.read_array_header_1_0,
    (2, 0): np.lib.format.read_array_header_2_0,
}


class Unpacker:
    """Counts the bytes as they come out, over all the members that it is asked for."""

    def __init__(self, archive: zipfile.ZipFile, most_bytes: int) -> None:
        self.archive, self.most_bytes, self.unpacked = archive, most_bytes, 0

    def read(self, name: str, most_bytes: float = math.inf) -> io.BytesIO:
        # With its other methods, zipfile unpacks more than it is asked for.
        method = self.archive.getinfo(name).compress_type
        if method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(f"{name} is compressed by a method other than deflate")
        content = io.BytesIO()
        with self.archive.open(name) as member:  # its last read checks the CRC-32
            while piece := member.read(65_536):
                self.unpacked += content.write(piece)
                if self.unpacked > self.most_bytes:
                    raise ValueError(f"it unpacks to over {self.most_bytes:,} bytes")
                if content.tell() > most_bytes:
                    raise ValueError(f"{name} unpacks to over {most_bytes:,} bytes")
        content.seek(0)
        return content

    def json(self, name: str) -> Any:
        return json.load(self.read(name, JSON_MOST_BYTES))

    def array(self, name: str) -> np.ndarray:
        """A view of the bytes. np.load would allocate whatever the header asks for."""
        content = self.read(name)
        read_header = NPY_HEADERS[np.lib.format.read_magic(content)]
        shape, by_columns, dtype = read_header(content)
        if dtype.kind not in "fi":
            raise ValueError(f"{name} does not hold plain numbers")
        data = content.getbuffer()[content.tell() :]
        if (stated := math.prod(shape) * dtype.itemsize) != len(data):
            raise ValueError(f"{name} states {stated:,} bytes and holds {len(data):,}")
        flat = np.frombuffer(data, dtype)
        return flat.reshape(shape, order="F" if by_columns else "C")
