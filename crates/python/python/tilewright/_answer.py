"""An answer, and several of them."""

import json
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property
from typing import BinaryIO, Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._saving import Writable, written

# A notebook does not draw more pieces than this unasked, since that would take seconds.
_MOST_PIECES_SHOWN = 1 << 23


class Piece(TypedDict):
    """A piece as the JSON has it: its bounding box, and its `cells` if it does not fill that."""

    row: int
    col: int
    height: int
    width: int
    cells: NotRequired[list[list[int]]]
    number: NotRequired[int]
    name: NotRequired[str]
    value: NotRequired[str | int]
    cut: NotRequired[bool]


class Answer(Writable):
    """A question and what it came to. Its pieces and its proof have passed the checker.

    It prints as a drawing, and a notebook shows its picture. `to_json` has every detail.
    """

    def __init__(
        self, native: _native.Answer, remarks: Iterable[str] = (), inputs: _native.Inputs | None = None
    ) -> None:
        self._native = native
        self._inputs = inputs
        self.notes: tuple[str, ...] = (*remarks, *filter(None, [native.advice]))
        """What was read and assumed, and after a "no" what to try."""

    @staticmethod
    def from_json(text: str | bytes) -> "Answer":
        """Reads a stored answer. Raises `ValueError` if it is malformed, or if the checker rejects it."""
        return Answer(_native.Answer.from_json(text.encode() if isinstance(text, str) else text))

    def to_json(self) -> str:
        """The whole answer, as `--format json` writes it."""
        return self.to_text("json")

    @property
    def status(self) -> Literal["covered", "placed", "impossible", "undecided"]:
        """How it ended. "placed" is a valid layout with bare cells, and "impossible" is proven."""
        return self._native.status

    @property
    def count(self) -> int:
        """The number of pieces."""
        return self._native.count

    @property
    def optimal(self) -> bool:
        """Whether it is proven that no answer is better."""
        return self._native.optimal

    @property
    def method(self) -> str:
        """The method that answered."""
        return self._native.method

    @property
    def reason(self) -> str | None:
        """Why there is no cover, or why the search stopped."""
        return self._native.reason

    @property
    def lower_bound(self) -> int | Decimal | None:
        """No layout has fewer pieces, a lower cost or less bare area, whichever was minimised."""
        bound = self._native.lower_bound
        if bound is None:
            return None
        return int(bound) if bound.isdigit() else Decimal(bound)

    @property
    def cost(self) -> Decimal | None:
        """What the pieces cost, if they are shapes."""
        cost = self._native.cost
        return None if cost is None else Decimal(cost)

    @property
    def seed(self) -> int | None:
        """The seed that lays this cover again, if it is a random one."""
        return self._native.seed

    @property
    def tilings(self) -> int | None:
        """The number of covers, if they were counted."""
        return self._native.tilings

    @cached_property
    def pieces(self) -> list[Piece]:
        """The cover, or the partial cover. For millions of pieces, `labels` is far smaller."""
        pieces: list[Piece] = json.loads(self.to_bytes("json"))["pieces"]
        return pieces

    @cached_property
    def labels(self) -> NDArray[np.int64]:
        """The number of the piece over each cell, and 0 where none lies.

        Number n is `pieces[n - 1]`, except that trominoes carry their own `number`. A job in lengths
        has an entry for each cell of its grid.
        """
        numbers = written(self._native.write_labels).getbuffer()
        if not numbers:
            return np.zeros(self._native.shape, np.int64)
        return np.frombuffer(numbers, np.int64).reshape(self._native.shape)

    def _write(self, format: str, file: BinaryIO) -> None:
        self._native.write(format, file)

    def _repr_svg_(self) -> str | None:
        has_picture = not self._native.is_count and self.count <= _MOST_PIECES_SHOWN
        return self.to_text("svg") if has_picture else None

    def __repr__(self) -> str:
        return f"<Answer {self.to_text('summary').rstrip()}>"

    def __reduce__(self) -> tuple[Callable[[bytes], "Answer"], tuple[bytes]]:
        return Answer.from_json, (self.to_bytes("json"),)


class Answers(list[Answer], Writable):
    """A list of answers, which can be written as one file.

    The levels of a project make one list of "colliders", and covers by shapes one sheet in "svg" or
    "png". The other formats that suit a list, such as "jsonl", have one answer after another.
    """

    def _made_from(self) -> Iterable[_native.Inputs]:
        return {inputs for answer in self for inputs in answer._made_from()}

    def _write(self, format: str, file: BinaryIO) -> None:
        _native.write_all([answer._native for answer in self], format, file)
