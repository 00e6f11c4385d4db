"""The types of Kafka's protocol, in its versions without tagged fields."""

import io
import struct
from collections.abc import Iterable


def int16(*values: int) -> bytes:
    return struct.pack(f">{len(values)}h", *values)


def int32(*values: int) -> bytes:
    return struct.pack(f">{len(values)}i", *values)


def string(text: str | None) -> bytes:
    return int16(-1) if text is None else int16(len(text.encode())) + text.encode()


def blob(data: bytes) -> bytes:
    return int32(len(data)) + data


def array(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return int32(len(listed)) + b"".join(listed)


class Reader:
    """Reads null as empty."""

    def __init__(self, data: bytes) -> None:
        self._stream = io.BytesIO(data)

    def int16(self) -> int:
        return int.from_bytes(self._stream.read(2), signed=True)

    def int32(self) -> int:
        return int.from_bytes(self._stream.read(4), signed=True)

    def string(self) -> str:
        return self._stream.read(max(0, self.int16())).decode(errors="replace")

    def blob(self) -> bytes:
        return self._stream.read(max(0, self.int32()))

    def array(self) -> range:
        """The caller reads an item at each turn."""
        return range(self.int32())
