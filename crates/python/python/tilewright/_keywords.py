"""The types of boards, and the keywords that several functions or overloads share."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypedDict

from numpy.typing import ArrayLike

Cell: TypeAlias = tuple[int, int] | str
Size: TypeAlias = tuple[int, int] | str
# A path, or the text of a file.
File: TypeAlias = str | os.PathLike[str]
Board: TypeAlias = Size | File | Sequence[str] | ArrayLike


class LimitOptions(TypedDict, total=False):
    """The keywords of every function.

    time_limit: seconds for all of the call's searches, or `math.inf`. The default is 10 for squares,
        the best shapes and rectangles with no crosses, up to 20 for `verify`, and otherwise none.
    threads: how many to use. The default is all cores.
    """

    time_limit: float | None
    threads: int | None


class _AnyLevelOptions(LimitOptions, total=False):
    hole: Cell | Iterable[Cell] | None
    invert: bool
    cells: str | int | Iterable[str | int] | None
    empty: str | int | Iterable[str | int] | None
    property: str | Iterable[str] | None
    layer: str | Iterable[str] | None
    skip_rows: int | None
    skip_cols: int | None
    threshold: int | None
    resize: Size | None
    input_format: str | None


class BoardOptions(_AnyLevelOptions, total=False):
    """The keywords of every function that takes a board, beside `LimitOptions`.

    hole: a `(row, col)` to leave out, or several.
    invert: exchange cells and gaps, before any hole.
    cells, empty: the characters or values that are cells, or those that are gaps.
    property: only the Tiled tiles that have this property or class are cells.
    layer: the layer of a Tiled map or LDtk level, or several for their union.
    level: the level of an LDtk project.
    skip_rows, skip_cols: the lines above the grid in a table, and the columns to its left.
    threshold: pixels darker than this, from 0 to 256, are cells.
    resize: scale an image to this many cells.
    input_format: the file's format, in place of its signature and extension.
    """

    level: str | None


class RectanglesOptions(_AnyLevelOptions, total=False):
    """The keywords of `rectangles`, beside `BoardOptions`.

    method: "exact" (the default), "rows" or "greedy".
    max_size: no rectangle is higher or wider than this.
    no_crosses: no four rectangles meet at a point.
    by_value: keep each rectangle on one value or colour.
    """

    method: str | None
    max_size: Size | None
    no_crosses: bool
    by_value: bool


class RuleOptions(BoardOptions, total=False):
    """The keywords of `shapes` and `verify`, beside `BoardOptions`.

    cell_size: how long a cell is, in the unit of the pieces' sizes.
    by_value: keep each piece on one value or colour.
    nearest_colour, nearest_color: give each pixel of an image the nearest colour that the pieces offer.
    gaps: let cells stay bare, and use every piece that has a stock in full.
    placed: a grid of the board whose letters or numbers are pieces that are already down.
    no_crosses: no four pieces meet at a point.
    max_joint: no straight joint between pieces is longer than this.
    cut: let pieces overhang the edge and be cut, to no less than a third of a side.
    slivers: let them be cut to any size.
    """

    cell_size: int | None
    by_value: bool
    nearest_colour: bool
    nearest_color: bool
    gaps: bool
    placed: File | ArrayLike | None
    no_crosses: bool
    max_joint: int | None
    cut: bool
    slivers: bool


class ShapesOptions(RuleOptions, total=False):
    """The keywords of `shapes`, beside `RuleOptions`.

    seed: lay a cover that looks random. The covers are not equally likely.
    """

    seed: int | None
