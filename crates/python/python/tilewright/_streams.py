"""Answers that are worked out only when they are asked for."""

import warnings
from collections.abc import Iterator

from . import _native
from ._answer import Answer


class Listing(Iterator[Answer]):
    """The covers of a board, each found when it is asked for.

    The time limit runs from the call, also between two covers. If it cuts the list short, there is
    a warning.
    """

    def __init__(self, stream: _native.Stream, most: int | None, inputs: _native.Inputs) -> None:
        self._inputs = inputs
        self._stream = stream
        self._left = most

    @property
    def complete(self) -> bool:
        """Whether it is proven by now that there are no more."""
        return self._stream.is_complete

    @property
    def ending(self) -> str:
        """What is known by now, such as "at least 2 covers" or "exactly 3 covers"."""
        return self._stream.ending or ""

    def __next__(self) -> Answer:
        if self._left == 0:
            self._stream.close()
            raise StopIteration
        native = self._stream.advance()
        if native is None:
            self._left = 0
            if self._stream.is_cut_short:
                warnings.warn(self.ending, stacklevel=2)
            raise StopIteration
        if self._left is not None:
            self._left -= 1
        return Answer(native, inputs=self._inputs)

    def __repr__(self) -> str:
        return f"<Listing {self.ending}>"


def draws(stream: _native.Stream, wanted: int, inputs: _native.Inputs) -> Iterator[Answer]:
    """Tilings; or if not even one can be drawn, the one answer that says why."""
    for drawn in range(wanted):
        native = stream.advance()
        if native is None:
            return
        if native.status != "covered" and drawn > 0:
            warnings.warn(f"drew {drawn} of {wanted}: {native.reason}", stacklevel=2)
            return
        yield Answer(native, inputs=inputs)
