"""From Python's values to the engine's request, whose options are text as on a command line."""

import io
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import MAX_AREA, Job

# A size, a set of pieces or a path; or a file's name and contents.
Given = str | tuple[str, bytes]

_SWITCHES = {
    "invert",
    "no_crosses",
    "by_value",
    "nearest_colour",
    "nearest_color",
    "distinct",
    "gaps",
    "cut",
    "slivers",
}

# How a tuple is written for each option that takes one.
_PATTERNS = {
    "board": "{}x{}",
    "max_size": "{}x{}",
    "resize": "{}x{}",
    "hole": "{},{}",
    "at": "{},{}",
    "window": "{},{},{}x{}",
}


def job(board: object, keywords: Mapping[str, Any], allowed: type, **named: object) -> Job:
    """`keywords` came as `**options`, so they are held to those of the `TypedDict` that is `allowed`."""
    for name in keywords:
        if name not in allowed.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}; see help(tilewright.{allowed.__name__})")
    options = {**keywords, **named}
    request = Job(options.pop("time_limit", None), options.pop("threads", None))
    pieces, placed = options.pop("pieces", None), options.pop("placed", None)
    request.set_pieces(
        None if pieces is None else file(pieces, "the pieces"),
        None if placed is None else grid(placed, "placed"),
    )
    if board is not None:
        _set_board(request, board)
    for name, value in options.items():
        for text in _texts(name, value):
            request.set(name.replace("_", "-"), text)
    return request


def warn(request: Job) -> None:
    """Passes on what may not be as the caller meant it. The public functions call this themselves."""
    for warning in request.warnings:
        warnings.warn(warning, stacklevel=3)


def file(value: object, name: str) -> Given:
    """A string of several lines is the file itself, which messages call `name`."""
    if isinstance(value, str):
        return (name, value.encode()) if "\n" in value else value
    if isinstance(value, os.PathLike):
        # With a folder in front, it cannot be taken for a size or a set.
        return os.path.join(os.curdir, os.fsdecode(value))
    raise TypeError(f"{name}: expected a string or a path, not {type(value).__name__}")


def grid(value: object, name: str) -> Given:
    """A grid of pieces: a file, or an array of their numbers or letters."""
    if isinstance(value, str | os.PathLike):
        return file(value, name)
    array = np.asanyarray(value)
    if array.ndim != 2:
        raise TypeError(
            f"{name}: expected text, a path, or a 2-D array of piece numbers, not {type(value).__name__}"
        )
    return "the array", _npy(array) if array.dtype.kind in "iuf" else str(array.tolist()).encode()


def _set_board(request: Job, board: object) -> None:
    if isinstance(board, list | tuple) and board and all(isinstance(row, str) for row in board):
        board = "\n".join(board) + "\n"
    if isinstance(board, str) and board and not board.strip(".#"):
        board += "\n"
    if isinstance(board, str | os.PathLike):
        request.set_board(file(board, "the drawing"), False)
    elif isinstance(board, tuple) and all(np.isscalar(side) for side in board):
        request.set_board(_text("board", board), False)
    else:
        _set_array(request, board)


def _set_array(request: Job, board: object) -> None:
    array = np.asanyarray(board)
    if array.ndim == 0 or array.dtype.kind not in "biuf":
        found = type(board).__name__ if array.ndim == 0 else f"an array of {array.dtype}"
        raise TypeError(f"a board is a size, a drawing, a path or a 2-D array of numbers, not {found}")
    if array.size > MAX_AREA:
        raise ValueError(f"the array has {array.size} entries, past the limit of {MAX_AREA}; split the board")
    # Any value but 0 is true to numpy. But maps often write a gap as -1, so there the caller must say.
    is_plain = array.dtype.kind in "bu" or not (array < 0).any()
    request.set_board(("the array", _npy(array)), is_plain)


def _npy(array: NDArray[Any]) -> bytes:
    """Numbers as a `.npy` file, which holds any order, strides and byte order alike."""
    if isinstance(array, np.ma.MaskedArray):
        # Whatever the options call a cell, NaN is none. This is the least float that holds the others.
        array = np.ma.filled(array.astype(np.result_type(array.dtype, np.float16)), np.nan)
    if array.dtype.itemsize > 8:
        array = array.astype(np.float64)
    saved = io.BytesIO()
    np.save(saved, array, allow_pickle=False)
    return saved.getvalue()


def _texts(name: str, value: object) -> list[str]:
    """One for each time that the command would be given the option."""
    if value is None:
        return []
    if name in _SWITCHES:
        return ["true" if value else "false"]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [str(value)]
    items = list(value)
    if name in ("cells", "empty"):
        return [",".join(map(str, items))]
    is_several_holes = name == "hole" and all(isinstance(item, Iterable) for item in items)
    if name in ("layer", "property") or is_several_holes:
        return [_text(name, item) for item in items]
    return [_text(name, items)]


def _text(name: str, value: object) -> str:
    """A value that does not fit the option's pattern is left for the engine to refuse."""
    pattern = _PATTERNS.get(name)
    if pattern is None or isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    numbers = list(value)
    return pattern.format(*numbers) if len(numbers) == pattern.count("{}") else ",".join(map(str, numbers))
