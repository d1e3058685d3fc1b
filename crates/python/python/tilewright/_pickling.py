"""Results that cannot be read back from a file, and so are pickled as all that they can write."""

from collections.abc import Sequence
from functools import partial
from typing import BinaryIO, Protocol

from ._saving import Writable, written


class _Writer(Protocol):
    @property
    def formats(self) -> Sequence[str]: ...
    def write(self, format: str, file: BinaryIO) -> None: ...


class _Files:
    """Stands in for a result of the engine, in a process that does not have it."""

    def __init__(self, native: _Writer) -> None:
        self.formats = native.formats
        self._contents = {name: written(partial(native.write, name)).getvalue() for name in self.formats}

    def write(self, format: str, file: BinaryIO) -> None:
        if format.lower() not in self._contents:
            raise ValueError(f"this is not written as {format!r}; use {', '.join(self.formats)}")
        file.write(self._contents[format.lower()])


class Rendered(Writable):
    """A result that the engine only writes."""

    _native: _Writer

    def _write(self, format: str, file: BinaryIO) -> None:
        self._native.write(format, file)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_native": _Files(self._native), "_inputs": None}
