"""A function for each subcommand. The overloads tell a type checker what each form returns."""

import operator
import sys
from collections.abc import Iterator
from typing import Literal, Unpack, overload

from numpy.typing import ArrayLike

from . import _native
from ._answer import Answer, Answers
from ._asking import Given, grid, job, warn
from ._keywords import (
    Board,
    BoardOptions,
    Cell,
    File,
    LimitOptions,
    RectanglesOptions,
    RuleOptions,
    ShapesOptions,
    Size,
)
from ._native import Job
from ._results import Probabilities, Steps, Table, Verdict
from ._streams import Listing, draws

Goal = Literal["any", "fewest", "cheapest", "most", "count"]


@overload
def tromino(
    board: Board,
    *,
    method: str | None = None,
    at: Cell | None = None,
    window: tuple[int, int, int, int] | str | None = None,
    steps: Literal[False] = False,
    **options: Unpack[BoardOptions],
) -> Answer: ...
@overload
def tromino(
    board: Board, *, method: str | None = None, steps: Literal[True], **options: Unpack[BoardOptions]
) -> Steps: ...
def tromino(
    board: Board,
    *,
    method: str | None = None,
    at: Cell | None = None,
    window: tuple[int, int, int, int] | str | None = None,
    steps: bool = False,
    **options: Unpack[BoardOptions],
) -> Answer | Steps:
    """Covers a rectangle, whole or with one `hole`, with L-trominoes.

    method: "recursive", "parallel" or "stamped", on a square whose side is a power of 2.
    at, window: only the piece over one cell, or those that meet `(row, col, height, width)`.
    steps: return the steps of the recursion.
    """
    request = job("tromino", board, method=method, at=at, window=window, **options)
    result = _answer_or_steps(request, "tromino", steps)
    warn(request)
    return result


@overload
def domino(
    board: Board, *, method: str | None = None, steps: Literal[False] = False, **options: Unpack[BoardOptions]
) -> Answer: ...
@overload
def domino(
    board: Board, *, method: str | None = None, steps: Literal[True], **options: Unpack[BoardOptions]
) -> Steps: ...
def domino(
    board: Board, *, method: str | None = None, steps: bool = False, **options: Unpack[BoardOptions]
) -> Answer | Steps:
    """Covers a board with dominoes, or places the most that fit and proves that.

    method: "grid" (the default), "hopcroft-karp", "dp", "backtrack", "greedy" or "bricks".
    steps: return the steps of "hopcroft-karp" or "backtrack".
    """
    request = job("domino", board, method=method, **options)
    result = _answer_or_steps(request, "domino", steps)
    warn(request)
    return result


@overload
def count(
    board: Board,
    *,
    method: str | None = None,
    modulo: int | None = None,
    full_output: Literal[False] = False,
    **options: Unpack[BoardOptions],
) -> int: ...
@overload
def count(
    board: Board,
    *,
    method: str | None = None,
    modulo: int | None = None,
    full_output: Literal[True],
    **options: Unpack[BoardOptions],
) -> Answer: ...
def count(
    board: Board,
    *,
    method: str | None = None,
    modulo: int | None = None,
    full_output: bool = False,
    **options: Unpack[BoardOptions],
) -> int | Answer:
    """Counts a board's domino tilings exactly. Raises `TimeoutError` at the time limit.

    method: "kasteleyn", "dp" or "backtrack".
    modulo: give only the count's remainder, by any number from 2 to 2**63. A rectangle may then have
        any length.
    full_output: return the answer, which has the number as `tilings` or else is undecided.
    """
    request = job("count", board, method=method, modulo=modulo, **options)
    native = request.solve("count")
    warn(request)
    return _answer(request, native) if full_output else native.number()


@overload
def sample(
    board: Board, *, seed: int | None = None, samples: None = None, **options: Unpack[BoardOptions]
) -> Answer: ...
@overload
def sample(
    board: Board, *, seed: int | None = None, samples: int, **options: Unpack[BoardOptions]
) -> Iterator[Answer]: ...
def sample(
    board: Board, *, seed: int | None = None, samples: int | None = None, **options: Unpack[BoardOptions]
) -> Answer | Iterator[Answer]:
    """Draws a domino tiling uniformly at random.

    seed: the same seed gives the same tiling. The default is a new one, which the answer keeps.
    samples: return a lazy iterator over so many independent tilings. If the time limit leaves fewer,
        there is a warning.
    """
    request = job("sample", board, seed=seed, **options)
    result: Answer | Iterator[Answer]
    if samples is None:
        result = _answer(request, request.solve("sample"))
    else:
        wanted = _how_many("samples", samples)
        result = draws(request.samples(min(wanted, sys.maxsize)), wanted, request.inputs)
    warn(request)
    return result


def probabilities(board: Board, **options: Unpack[BoardOptions]) -> Probabilities:
    """Works out the chance of each domino in a random tiling.

    Raises `ValueError`, with the reason, if there is no tiling, and `TimeoutError` at the time limit.
    """
    request = job("probabilities", board, **options)
    native = request.probabilities()
    warn(request)
    return Probabilities(native, request.inputs)


@overload
def squares(size: Size, *, method: str | None = None, **options: Unpack[LimitOptions]) -> Answer: ...
@overload
def squares(*, table: int, **options: Unpack[LimitOptions]) -> Table: ...
def squares(
    size: Size | None = None,
    *,
    method: str | None = None,
    table: int | None = None,
    **options: Unpack[LimitOptions],
) -> Answer | Table:
    """Cuts a rectangle into the fewest squares.

    method: "exact" (the default), "dp" or "greedy".
    table: prove the fewest for every size up to this side instead. It has no default time limit.
    """
    request = job("squares", size, method=method, **options)
    if table is None:
        return Answer(request.solve("squares"))
    if size is not None or method is not None:
        raise ValueError("`table` takes neither a size nor a method")
    return Table(request.table(min(_how_many("table", table), 2**32 - 1)))


@overload
def rectangles(  # type: ignore[overload-overlap]
    board: Board, *, level: Literal["all"], **options: Unpack[RectanglesOptions]
) -> Answers: ...
@overload
def rectangles(board: Board, *, level: str | None = None, **options: Unpack[RectanglesOptions]) -> Answer: ...
def rectangles(
    board: Board, *, level: str | None = None, **options: Unpack[RectanglesOptions]
) -> Answer | Answers:
    """Splits a board into the fewest rectangles. `RectanglesOptions` has the other keywords.

    level: the level of an LDtk project, or "all" for a list with an answer for each.
    """
    request = job("rectangles", board, level=level, **options)
    answers = Answers(_answer(request, native) for native in request.rectangles())
    warn(request)
    return answers if level == "all" else answers[0]


@overload
def shapes(
    board: Board,
    pieces: File,
    *,
    goal: Goal | None = None,
    distinct: bool = False,
    list: int | Literal["all"],
    **options: Unpack[ShapesOptions],
) -> Listing: ...
@overload
def shapes(
    board: Board,
    pieces: File,
    *,
    goal: Literal["count"],
    distinct: bool = False,
    full_output: Literal[False] = False,
    **options: Unpack[ShapesOptions],
) -> int: ...
@overload
def shapes(
    board: Board,
    pieces: File,
    *,
    distinct: Literal[True],
    full_output: Literal[False] = False,
    **options: Unpack[ShapesOptions],
) -> int: ...
@overload
def shapes(
    board: Board,
    pieces: File,
    *,
    goal: Goal | None = None,
    distinct: bool = False,
    full_output: Literal[True],
    **options: Unpack[ShapesOptions],
) -> Answer: ...
@overload
def shapes(
    board: Board,
    pieces: File,
    *,
    goal: Literal["any", "fewest", "cheapest", "most"] | None = None,
    **options: Unpack[ShapesOptions],
) -> Answer: ...
def shapes(
    board: Board,
    pieces: File,
    *,
    goal: Goal | None = None,
    distinct: bool = False,
    list: int | Literal["all"] | None = None,
    full_output: bool = False,
    **options: Unpack[ShapesOptions],
) -> Answer | int | Listing:
    """Covers a board from a set of pieces. `ShapesOptions` has the rules.

    pieces: a set such as "pentominoes" or "tetrominoes:T,L", a piece file, or the text of one.
    goal: "any" (the default), "fewest", "cheapest", "most", or "count", which returns as `count` does.
    distinct: count or list covers as one if turning or mirroring the board makes them alike.
    list: return a lazy iterator over up to so many covers, or over "all".
    full_output: for a count, return the answer in place of the number.
    """
    request = job("shapes", board, pieces=pieces, goal=goal, distinct=distinct, **options)
    result: Answer | int | Listing
    if list is not None:
        result = Listing(request.covers(), None if list == "all" else _how_many("list", list), request.inputs)
    else:
        native = request.solve("shapes")
        result = native.number() if native.is_count and not full_output else _answer(request, native)
    warn(request)
    return result


def verify(
    answer: Answer | File | bytes | ArrayLike,
    *,
    problem: Literal["tromino", "domino", "squares", "rectangles", "shapes"] | None = None,
    pieces: File | None = None,
    board: Board | None = None,
    **options: Unpack[RuleOptions],
) -> Verdict:
    """Checks an answer, its JSON, or a file of that. Claims that have no certificate are solved again.

    problem: take a grid of piece numbers or letters, as an array, text or a file, and check it as a
        cover by these pieces.
    pieces: check it as a layout by these shapes, under the rules among the options.
    board: the board that it should cover. The default is the answer's own.
    """
    request = job("verify", board, problem=problem, pieces=pieces, **options)
    native = request.verify(_to_verify(answer))
    warn(request)
    return Verdict(native, request.inputs)


def _answer(request: Job, native: _native.Answer) -> Answer:
    return Answer(native, request.remarks, request.inputs)


def _answer_or_steps(request: Job, problem: str, steps: bool) -> Answer | Steps:
    if not steps:
        return _answer(request, request.solve(problem))
    frames, native = request.steps(problem)
    return Steps(frames, _answer(request, native))


def _to_verify(answer: Answer | File | bytes | ArrayLike) -> Given:
    if isinstance(answer, Answer):
        answer = answer.to_bytes("json")
    if isinstance(answer, str) and answer.lstrip().startswith("{"):
        answer = answer.encode()
    if isinstance(answer, bytes):
        return "the answer", answer
    return grid(answer, "the answer")


def _how_many(name: str, number: int | str) -> int:
    if isinstance(number, str) or operator.index(number) < 1:
        raise ValueError(f"`{name}`: expected a whole number from 1, not {number!r}")
    return operator.index(number)
