"""What comes back, and the manual's examples."""

import doctest
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT

import tilewright as tw


@pytest.mark.parametrize("page", ["README.md", "crates/python/README.md"])
def test_the_manual(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL))
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    )
    assert failed == 0 and tried > 3


def test_the_package_s_own_example():
    assert tuple(doctest.testmod(tw)) == (0, 3)


def test_counts_are_ints():
    # A strip of two rows has a Fibonacci number of tilings. This one has over 6,000 digits.
    previous, fibonacci = 1, 1
    for _ in range(29999):
        previous, fibonacci = fibonacci, previous + fibonacci
    assert type(tw.count("2x30000")) is int and tw.count("2x30000") == fibonacci
    assert tw.count("3x3") == 0
    assert tw.shapes("3x20", "pentominoes", goal="count") == 8
    assert tw.shapes("3x20", "pentominoes", distinct=True) == 2


@pytest.mark.parametrize(
    "solve",
    [lambda: tw.shapes("6x10", "pentominoes"), lambda: tw.domino("room.txt"), lambda: tw.squares("13x11")],
)
def test_labels_number_the_pieces(solve):
    answer = solve()
    expected = np.zeros_like(answer.labels)
    for number, piece in enumerate(answer.pieces, 1):
        row, col = piece["row"], piece["col"]
        box = np.s_[row : row + piece["height"], col : col + piece["width"]]
        expected[tuple(np.transpose(piece["cells"])) if "cells" in piece else box] = number
    assert np.array_equal(answer.labels, expected)


def test_a_no_has_no_labels_and_says_what_to_try():
    answer = tw.tromino("4x4")
    assert np.array_equal(answer.labels, np.zeros((4, 4)))
    assert answer.notes == ("`hole` ROW,COL leaves one cell out",)


def test_probabilities_are_shares_of_the_tilings():
    chances = tw.probabilities("2x3")
    assert np.allclose(chances.right * 3, [[1, 1, 0], [1, 1, 0]])
    assert np.allclose(chances.down * 3, [[2, 1, 2], [0, 0, 0]])


def test_a_list_knows_whether_it_is_complete():
    covers = tw.shapes("2x3", "dominoes", list=2)
    assert (len(list(covers)), covers.complete, covers.ending) == (2, False, "at least 2 covers")
    covers = tw.shapes("2x3", "dominoes", list=4)
    assert (len(list(covers)), covers.complete, covers.ending) == (3, True, "exactly 3 covers")
    assert [answer.status for answer in tw.sample("3x3", samples=5)] == ["impossible"]


def test_a_notebook_shows_pictures():
    assert tw.domino("2x2")._repr_svg_().startswith("<svg")
    assert tw.count("2x2", full_output=True)._repr_svg_() is None
    assert tw.tromino((2**32, 2**32), hole=(0, 0))._repr_svg_() is None


def test_verify_takes_every_form():
    answer = tw.squares("6x5")
    answer.save("answer.json")
    assert all(map(tw.verify, [answer, answer.to_json(), answer.to_bytes("jsonl"), "answer.json"]))
    assert tw.verify(answer.labels, problem="squares")
    assert not tw.verify(answer.labels, problem="domino")
    assert not tw.verify(answer, board="5x6")
    boastful = json.loads(tw.squares("6x5", method="greedy").to_json()) | {"optimal": True, "lower_bound": 6}
    assert tw.verify(json.dumps(boastful)).status == "invalid"


@pytest.mark.parametrize(
    "make",
    [
        lambda: tw.probabilities("2x3"),
        lambda: tw.squares(table=4),
        lambda: tw.verify("AAB\nCCC\n", problem="domino"),
        lambda: tw.verify(tw.domino("2x2")),
        lambda: tw.tromino("4x4", hole=(1, 2), steps=True),
        lambda: tw.domino(["...", ".##"], method="backtrack", steps=True),
        lambda: tw.domino(["...", ".##"], steps=True)[1],
    ],
)
def test_every_result_can_be_pickled(make):
    def looks(result):
        return type(result), repr(result), str(result), getattr(result, "_repr_svg_", str)()

    result = make()
    once = pickle.loads(pickle.dumps(result))
    assert looks(once) == looks(result) == looks(pickle.loads(pickle.dumps(once)))


def test_steps_go_on_slides():
    tw.tromino("4x4", hole=(1, 2), steps=True).save("step-%02d.svg")
    assert sorted(path.name for path in Path().glob("step-*")) == [f"step-0{n}.svg" for n in range(1, 6)]


def test_answers_can_be_pickled():
    answer = tw.shapes("3x5", "plates.toml", goal="cheapest")
    assert pickle.loads(pickle.dumps(answer)).to_json() == answer.to_json()


def test_a_failed_save_leaves_the_old_file(desk):
    tw.domino("2x2").save("cover.PNG")
    before = sorted(desk.iterdir())
    with pytest.raises(ValueError, match="a count has no pieces"):
        tw.count("2x2", full_output=True).save("cover.PNG")
    with pytest.raises(ValueError, match="names no format"):
        tw.domino("2x2").save("cover.pdf")
    assert Path("cover.PNG").read_bytes().startswith(b"\x89PNG")
    assert sorted(desk.iterdir()) == before
