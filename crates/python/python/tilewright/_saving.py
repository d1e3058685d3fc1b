"""What all results share: being written as text, to a file, or in a notebook."""

import io
import os
import secrets
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO

from ._native import Inputs


def written(write: Callable[[BinaryIO], None]) -> io.BytesIO:
    """What `write` puts into a file."""
    buffer = io.BytesIO()
    write(buffer)
    return buffer


class Writable(ABC):
    """A result that can be written in the command's formats."""

    _inputs: Inputs | None = None

    def _made_from(self) -> Iterable[Inputs]:
        """The files that `save` must spare."""
        return filter(None, [self._inputs])

    @abstractmethod
    def _write(self, format: str, file: BinaryIO) -> None: ...

    def to_bytes(self, format: str) -> bytes:
        """What the command writes for this `--format`, such as "png"."""
        return written(lambda file: self._write(format, file)).getvalue()

    def to_text(self, format: str = "text") -> str:
        """The same as a string, such as for "summary", "csv" or "svg"."""
        if format.lower() == "png":
            raise ValueError("a PNG is not text; use to_bytes or save")
        return self.to_bytes(format).decode()

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Writes a file, by default in the format of its extension. A failure leaves an old file whole.

        Raises `ValueError` if that file is an input. Only a Tiled map may be, and then gets its colliders.
        """
        path = Path(path)
        format = self._format_for(path, format)
        self._save(path, format, lambda file: self._write(format, file))

    def _format_for(self, path: Path, format: str | None) -> str:
        return format or next(iter(self._made_from()), Inputs()).format_for(path)

    def _save(self, path: Path, format: str, write: Callable[[BinaryIO], None]) -> None:
        for inputs in self._made_from():
            inputs.ensure_spared(path, format)
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                write(device)
            return

        path = path.resolve()
        if not path.parent.is_dir():
            raise FileNotFoundError(f"cannot write {path}: its folder does not exist")
        unfinished = path.with_name(f".tilewright-{secrets.token_hex(6)}")
        try:
            with unfinished.open("xb") as file:
                if path.exists():
                    # Renaming would get around a file that is protected against writing.
                    path.open("ab").close()
                    shutil.copymode(path, unfinished)
                write(file)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")
