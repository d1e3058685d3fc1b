"""The types of boards, and the keywords that functions share. scripts/keywords.py writes this file."""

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

    time_limit: Seconds for all of the call's searches, or `math.inf`. The default is 10 for squares,
        the best shapes and rectangles with no crosses, up to 20 for `verify`, and otherwise none.
    threads: How many to use. The default is all cores.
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

    hole: Leave out this cell.
    invert: Exchange cells and gaps, before any hole.
    cells: The characters that are cells; in other formats, values such as 1-3,9 or walls or white.
    empty: The characters or values that are gaps; everything else is a cell.
    property: Only the Tiled tiles that have this property or class are cells.
    layer: The layer of a Tiled map or LDtk level. Several give their union.
    level: The level of an LDtk project; for rectangles also all.
    skip_rows: The lines above the grid in a table. The default is any titles and heading.
    skip_cols: The columns to the left of the grid in a table. The default is any index.
    threshold: Pixels darker than this, from 0 to 256, are cells. The default is 128.
    resize: Scale an image to this many cells.
    input_format: One of text, csv, tsv, map, tmx, tmj, ldtk, npy, png, jpeg, pbm and pgm. The default
        goes by the file's signature, and then by its extension.
    """

    level: str | None


class RectanglesOptions(_AnyLevelOptions, total=False):
    """The keywords of `rectangles`, beside `BoardOptions`.

    method: How to solve it. The default is auto. One of auto, rows, greedy, exact.
    max_size: No rectangle is higher or wider than this.
    by_value: Keep each piece on one tile value or colour.
    no_crosses: No four pieces meet at a point.
    """

    method: str | None
    max_size: Size | None
    by_value: bool
    no_crosses: bool


class RuleOptions(BoardOptions, total=False):
    """The keywords of `shapes` and `verify`, beside `BoardOptions`.

    by_value: Keep each piece on one tile value or colour.
    no_crosses: No four pieces meet at a point.
    max_joint: No straight joint between pieces is longer than this.
    gaps: Let cells stay bare, and use every piece that has a stock in full.
    placed: A grid of the board whose letters or numbers are pieces that are already down.
    cut: Let pieces overhang the edge and be cut, to no less than a third of a side.
    slivers: Let them be cut to any size.
    cell_size: How long a cell is, in the unit of the pieces' sizes. The default is 1, or for sizes such
        as 900x600 their common divisor.
    nearest_colour: Give each pixel of an image the nearest colour that the pieces offer.
    nearest_color: Give each pixel of an image the nearest colour that the pieces offer.
    """

    by_value: bool
    no_crosses: bool
    max_joint: int | None
    gaps: bool
    placed: File | ArrayLike | None
    cut: bool
    slivers: bool
    cell_size: int | None
    nearest_colour: bool
    nearest_color: bool


class ShapesOptions(RuleOptions, total=False):
    """The keywords of `shapes`, beside `RuleOptions`.

    seed: The same seed gives the same random cover. A sample takes a new one by default, and is uniform;
        covers by shapes are not equally likely.
    length_unit: What the sizes are measured in, so that waste is given in square metres or feet. One of
        auto, mm, cm, m, in, ft.
    """

    seed: int | None
    length_unit: str | None
