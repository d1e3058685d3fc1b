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


@pytest.mark.parametrize("dtype", [bool, np.int8, np.int64, np.float32])
def test_hidden_entries_are_gaps_whatever_is_called_a_cell(dtype):
    board = np.ma.masked_array(np.array([[0, 0, 1, 0]], dtype), [[False, False, False, True]])
    for options in [{"empty": 1}, {"cells": 0}]:
        assert (tw.rectangles(board, **options).labels > 0).tolist() == [[True, True, False, False]]


def test_an_image_is_scaled_and_takes_the_pieces_colours():
    answer = tw.shapes("heart.png", "size,colour\n1x1,black\n", resize=(4, 4), nearest_colour=True)
    assert answer.labels.shape == (4, 4)
    assert f"cells of each colour: {answer.count} #000000" in answer.notes


def test_a_grid_of_pieces_may_be_any_array():
    answer = tw.shapes("3x4", "tetrominoes")
    letters = [list(row) for row in answer.to_text("letters").split()]
    for grid in [answer.labels, answer.labels.astype(float), letters, np.array(letters)]:
        assert tw.verify(grid, pieces="tetrominoes", board="3x4")
        assert tw.shapes("3x4", "tetrominoes", placed=grid).pieces == answer.pieces
    assert tw.verify(np.ma.masked_equal([[1, 1, 9]], 9), problem="domino")
    assert tw.verify([[1, 1, None]], problem="domino")
    assert not tw.verify([[1, 1, 2, 2], [3, 3, 4, 4]], pieces="dominoes", no_crosses=True)


@pytest.mark.parametrize(
    "result",
    [
        lambda: tw.domino("a.txt"),
        lambda: tw.domino("a.txt", steps=True),
        lambda: tw.probabilities("a.txt"),
        lambda: next(tw.sample("a.txt", samples=2)),
        lambda: tw.Answers(tw.shapes("a.txt", "dominoes", list=2)),
        lambda: tw.shapes("2x2", "dominoes", placed="a.txt"),
        lambda: tw.verify("a.txt", problem="domino"),
    ],
)
def test_saving_spares_an_input(result):
    Path("a.txt").write_text("..\n..")
    with pytest.raises(ValueError, match="it is an input"):
        result().save(Path("a.txt").resolve())
    assert Path("a.txt").read_text() == "..\n.."


def test_a_map_that_is_saved_over_gets_its_colliders():
    Path("level.xml").write_bytes(Path("level.tmx").read_bytes())
    answer = tw.rectangles("level.xml", layer="#1")
    answer.save("level.xml")
    assert Path("level.xml").read_bytes() == answer.to_bytes("tmx")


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
