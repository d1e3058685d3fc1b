"""The results other than answers."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._answer import Answer
from ._pickling import Rendered
from ._saving import Writable, written


class Step:
    """The board after one step. It prints as its sentence, and a notebook shows its picture."""

    def __init__(self, steps: _native.Steps, index: int, sentence: str) -> None:
        self._steps = steps
        self._index = index
        self.sentence = sentence

    def _repr_svg_(self) -> str:
        return written(partial(self._steps.write_frame, self._index)).getvalue().decode()

    def __repr__(self) -> str:
        return self.sentence


class Steps(list[Step], Writable):
    """A list of an algorithm's steps. It prints as numbered drawings, and a notebook shows one sheet."""

    def __init__(self, native: _native.Steps, answer: Answer) -> None:
        super().__init__(Step(native, index, sentence) for index, sentence in enumerate(native.sentences))
        self._native = native
        self._inputs = answer._inputs
        self.answer = answer
        """What the algorithm came to in the end."""
        self.complete = native.is_whole
        """Whether it ended within the cap of 500 steps."""

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Writes one file; or for a picture whose name has `%d` or `%02d`, a slide for each step."""
        format = self._format_for(Path(path), format)
        slides = self._native.slide_paths(Path(path), format)
        if slides is None:
            super().save(path, format)
        for number, slide in enumerate(slides or [], 1):
            self._save(slide, format, partial(self._native.write_slide, number, format))

    def __reduce__(self) -> tuple[Callable[[_native.Steps, Answer], "Steps"], tuple[_native.Steps, Answer]]:
        return Steps, (self._native, self.answer)

    def _write(self, format: str, file: BinaryIO) -> None:
        self._native.write(format, file)

    def _repr_svg_(self) -> str:
        return self.to_text("svg")

    def __repr__(self) -> str:
        return f"<Steps: {self._native.extent}>"


class Probabilities(Rendered):
    """The chance of each domino in a random tiling. A notebook shows the heat map."""

    def __init__(self, native: _native.Chances, inputs: _native.Inputs) -> None:
        self._native = native
        self._inputs = inputs
        rows, cols, right, down = np.frombuffer(written(native.write_numbers).getvalue()).reshape(-1, 4).T
        self.right: NDArray[np.float64] = np.zeros(native.shape)
        """For each cell, the chance that it is paired with the one to its right. Gaps have 0."""
        self.down: NDArray[np.float64] = np.zeros(native.shape)
        """The same for the cell below."""
        cells = rows.astype(np.intp), cols.astype(np.intp)
        self.right[cells] = right
        self.down[cells] = down

    def _repr_svg_(self) -> str:
        return self.to_text("svg")

    def __repr__(self) -> str:
        return "<Probabilities on a {}x{} board>".format(*self.right.shape)


class Line(NamedTuple):
    """The fewest squares for one size, and whether that is proven."""

    rows: int
    cols: int
    fewest: int
    optimal: bool


class Table(list[Line], Rendered):
    """A list with a line for each size that has no more columns than rows."""

    def __init__(self, native: _native.Table) -> None:
        super().__init__(map(Line._make, native.lines))
        self._native = native

    def __repr__(self) -> str:
        return f"<Table of {self.to_text('summary').rstrip()}>"


class Verdict(Rendered):
    """Whether an answer is right. It is true only if that is known.

    For a grid of piece numbers, a notebook shows the grid with its faults marked.
    """

    def __init__(self, native: _native.Verdict, inputs: _native.Inputs) -> None:
        self._native = native
        self._inputs = inputs
        self.status: Literal["valid", "invalid", "undecided"] = native.status
        self.faults: list[str] = native.faults
        """Every fault of a grid, or the first of an answer in JSON."""

    def _repr_svg_(self) -> str | None:
        return self.to_text("svg") if "svg" in self._native.formats else None

    def __bool__(self) -> bool:
        return self.status == "valid"

    def __repr__(self) -> str:
        return f"<Verdict {self.to_text('summary').rstrip()}>"
