"""Limits, Ctrl-C, threads and processes. Each search here would never end by itself."""

import faulthandler
import math
import multiprocessing
import os
import signal
import threading
import time

import numpy as np
import pytest

import tilewright as tw


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(120, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


def test_time_limits():
    with pytest.raises(TimeoutError, match="undecided: the time limit was reached"):
        tw.count("16x16", method="backtrack", time_limit=0.05)
    assert tw.count("16x16", method="backtrack", time_limit=0.05, full_output=True).status == "undecided"
    best = tw.squares("16976x17061", time_limit=0.05)
    assert (best.status, best.optimal, best.reason) == ("covered", False, "the time limit was reached")


def test_a_list_that_is_cut_short_warns():
    with pytest.warns(UserWarning, match="at least .* time limit"):
        assert all(cover.count == 128 for cover in tw.shapes("16x16", "dominoes", list="all", time_limit=0.5))
    with pytest.warns(UserWarning, match="drew .* time limit"):
        assert all(cover.count == 8 for cover in tw.sample("4x4", samples=10**12, time_limit=0.5))


@pytest.mark.parametrize(
    "endless",
    [
        lambda: tw.count("16x16", method="backtrack"),
        lambda: tw.squares("16976x17061", time_limit=math.inf),
        lambda: next(tw.shapes("12x95", "pentominoes:Y", list="all")),
        lambda: tw.tromino((2**20, 2**20), hole=(0, 0)).save(os.devnull, "csv"),
    ],
)
def test_ctrl_c_ends_the_work(endless):
    # A job that a shell started in the background inherits the signal as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer is a Python thread, so it runs only if the call lets go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    while is_computing():
        pass
    assert tw.count("8x8") == 12988816


def is_computing():
    before = time.process_time()
    time.sleep(0.1)
    return time.process_time() - before > 0.005


def test_paused_lists_do_no_work_and_hold_nothing_up():
    lists = [tw.shapes("16x16", "dominoes", list="all") for _ in range(20)]
    assert all(next(covers).count == 128 for covers in lists)
    while is_computing():
        pass
    assert [covers.ending for covers in lists] == ["at least 1 cover"] * 20
    assert tw.count("8x8") == 12988816


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_processes_can_solve():
    assert tw.count("2x2") == 2
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [answer.count for answer in pool.map(tw.squares, ["13x11", "6x5"])] == [6, 5]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_read_an_answer_that_takes_threads_to_check():
    board = np.zeros((1100, 1100), dtype=bool)
    board[0, :3] = True
    stored = tw.domino(board).to_json()
    assert tw.Answer.from_json(stored).count == 1
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(tw.Answer.from_json, [stored]).get(timeout=60).count == 1


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    "start", [lambda: tw.shapes("4x4", "dominoes", list=5), lambda: tw.sample("6x6", seed=1, samples=5)]
)
def test_an_iterator_goes_on_in_a_forked_process(start):
    answers, context = start(), multiprocessing.get_context("fork")
    next(answers), next(answers)
    queue = context.Queue()
    child = context.Process(target=lambda: queue.put([answer.to_json() for answer in answers]))
    child.start()
    rest = queue.get(timeout=60)
    child.join()
    assert len(rest) == 3 and rest == [answer.to_json() for answer in answers]
