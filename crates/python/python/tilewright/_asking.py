"""From Python's values to the engine's request, whose options are text as on a command line."""

import io
import os
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import MAX_AREA, Job, Keyword, keywords

# A size, a set of pieces or a path; or a file's name and contents.
Given = str | tuple[str, bytes]

# How a tuple is written for each form of value that takes one.
_PATTERNS = {"size": "{}x{}", "cell": "{},{}", "window": "{},{},{}x{}"}


def job(
    command: str,
    board: object,
    *,
    time_limit: float | None = None,
    threads: int | None = None,
    **options: object,
) -> Job:
    """`options` are held to those that the engine's table has for `command`."""
    request = Job(time_limit, threads)
    known = {keyword.name: keyword for keyword in keywords(command)}
    for name in options:
        if name not in known:
            raise TypeError(f"unexpected keyword argument {name!r}; see help(tilewright.{command})")
    if board is not None:
        _set_board(request, board)
    for name, value in options.items():
        if value is not None:
            _set(request, known[name], value)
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
        request.set_board(_text("size", board), False)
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


def _set(request: Job, keyword: Keyword, value: object) -> None:
    option = keyword.name.replace("_", "-")
    if keyword.form == "file":
        request.set_source(option, file(value, f"the {keyword.name}"))
    elif keyword.form == "grid":
        request.set_source(option, grid(value, keyword.name))
    else:
        for text in _texts(keyword, value):
            request.set(option, text)


def _texts(keyword: Keyword, value: object) -> list[str]:
    """One for each time that the command would be given the option."""
    if keyword.form == "switch":
        return ["true" if value else "false"]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [str(value)]
    items = list(value)
    if keyword.form == "values":
        return [",".join(map(str, items))]
    # A pair of numbers is one cell, and not two.
    is_one = keyword.form in _PATTERNS and not all(isinstance(item, Iterable) for item in items)
    if keyword.is_repeatable and not is_one:
        return [_text(keyword.form, item) for item in items]
    return [_text(keyword.form, items)]


def _text(form: str, value: object) -> str:
    """A value that does not fit the pattern of its form is left for the engine to refuse."""
    pattern = _PATTERNS.get(form)
    if pattern is None or isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    numbers = list(value)
    return pattern.format(*numbers) if len(numbers) == pattern.count("{}") else ",".join(map(str, numbers))
