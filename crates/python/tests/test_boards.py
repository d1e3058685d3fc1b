"""Every way to give a board, and the mistakes."""

from pathlib import Path

import numpy as np
import pytest

import tilewright as tw

MASK = np.random.default_rng(1).random((7, 11)) < 0.8
ROWS = ["".join("." if cell else "#" for cell in row) for row in MASK]


@pytest.mark.parametrize(
    "board",
    [
        np.asfortranarray(MASK),
        MASK[::-1, ::-1].copy()[::-1, ::-1],
        np.repeat(np.repeat(MASK, 2, 0), 3, 1)[::2, ::3],
        MASK.astype(">i4"),
        MASK.astype(np.uint8) * 255,
        MASK.astype(np.float16),
        np.where(MASK, 1.0, np.nan),
        np.ma.masked_array(np.ones(MASK.shape, int), ~MASK),
        np.frombuffer(b"\0" + MASK.astype(np.int64).tobytes(), np.int64, offset=1).reshape(MASK.shape),
        MASK.tolist(),
        tuple(map(tuple, MASK.tolist())),
        ROWS,
        "\n".join(ROWS),
        "\r\n    " + "\r\n    ".join(ROWS) + "\r\n",
    ],
)
def test_any_form_is_the_same_board(board):
    answer = tw.rectangles(board)
    assert answer.to_json() == tw.rectangles(MASK).to_json()
    assert np.array_equal(answer.labels > 0, MASK)


def test_a_broadcast_array_and_a_drawing_of_one_row():
    assert tw.count(np.broadcast_to(True, (8, 8))) == 12988816
    assert (tw.count(".."), tw.count("..#.")) == (1, 0)


def test_a_path_is_never_taken_for_a_size():
    Path("8x8").write_text("..\n..")
    assert (tw.count("8x8"), tw.count(Path("8x8"))) == (12988816, 2)


def test_holes_may_be_an_array():
    assert tw.count(MASK.shape, hole=np.argwhere(~MASK)) == tw.count(MASK)
    assert tw.count((2, 2), hole=[]) == 2


def test_values_of_an_array():
    values = np.array([[1, 1, 2], [1, 1, 0]])
    assert [piece["value"] for piece in tw.rectangles(values, by_value=True).pieces] == [1, 2]
    assert tw.rectangles(values - 1, empty=-1, by_value=True).count == 2
    with pytest.warns(UserWarning, match="no cells") as caught:
        tw.rectangles(np.zeros((2, 2)))
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (FileNotFoundError, "cannot read nowhere.txt", lambda: tw.domino("nowhere.txt")),
        (FileNotFoundError, "`pieces` takes dominoes", lambda: tw.shapes("2x2", "pentaminoes")),
        (ValueError, "the drawing: line 2, column 2", lambda: tw.domino("..\n.?")),
        (ValueError, "is not a size", lambda: tw.domino("8x")),
        (ValueError, "is not a size", lambda: tw.domino((8, -1))),
        (ValueError, "is not a size", lambda: tw.domino((8, 8, 8))),
        (ValueError, "give a board", lambda: tw.domino(None)),
        (ValueError, "two dimensions", lambda: tw.domino(np.ones((2, 2, 2)))),
        (ValueError, "neither 0 nor 1", lambda: tw.domino(np.array([[-1, 1]]))),
        (ValueError, "past the limit", lambda: tw.domino((10**6, 10**6))),
        (ValueError, "past the limit", lambda: tw.domino(np.broadcast_to(True, (10**6, 10**6)))),
        (ValueError, "past the limit", lambda: tw.tromino((2**32, 2**32), hole=(0, 0)).labels),
        (ValueError, r"`hole`: \(9, 9\) is off", lambda: tw.domino("8x8", hole=(9, 9))),
        (ValueError, '`method`: "magic" is not one of', lambda: tw.domino("8x8", method="magic")),
        (ValueError, "`cells` or `empty`, not both", lambda: tw.domino("room.txt", cells=".", empty="#")),
        (ValueError, "choose with `level`", lambda: tw.rectangles("world.ldtk")),
        (ValueError, "`seed`", lambda: tw.sample("2x2", seed=-1)),
        (ValueError, "`time_limit`", lambda: tw.count("2x2", time_limit=float("nan"))),
        (ValueError, "`threads`", lambda: tw.count("2x2", threads=0)),
        (ValueError, "`list`", lambda: tw.shapes("2x2", "dominoes", list=0)),
        (ValueError, "takes no seed", lambda: tw.shapes("2x2", "dominoes", list=1, seed=1)),
        (ValueError, "`slivers` needs `cut`", lambda: tw.shapes("2x2", "dominoes", slivers=True)),
        (ValueError, "impossible: ", lambda: tw.probabilities("3x3")),
        (TypeError, "not int", lambda: tw.domino(8)),
        (TypeError, "array of complex", lambda: tw.domino(np.ones((2, 2), complex))),
        (TypeError, "'holes'", lambda: tw.domino("8x8", holes=[(0, 0)])),
    ],
)
def test_mistakes_raise_ordinary_exceptions(error, message, call):
    with pytest.raises(error, match=message):
        call()
