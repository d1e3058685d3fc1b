"""The same question gives the same output as from the command."""

import inspect
import json
import re
from decimal import Decimal
from pathlib import Path

import pytest

import tilewright as tw

QUESTIONS = {
    "tromino 8x8 --hole 2,5 --method recursive": lambda: tw.tromino((8, 8), hole=(2, 5), method="recursive"),
    "tromino 4294967296x4294967296 --hole 0,0 --window 70,90,4x5": lambda: tw.tromino(
        (2**32, 2**32), hole=(0, 0), window=(70, 90, 4, 5)
    ),
    "tromino 7x7 --hole 1,1 --at 3,3": lambda: tw.tromino("7x7", hole="1,1", at=(3, 3)),
    "domino 8x8 --hole 0,0 --hole 7,7": lambda: tw.domino("8x8", hole=[(0, 0), (7, 7)]),
    "domino room.txt --invert --method greedy": lambda: tw.domino("room.txt", invert=True, method="greedy"),
    "count 30x30": lambda: tw.count("30x30", full_output=True),
    "count 4x1000000000 --modulo 10000": lambda: tw.count((4, 10**9), modulo=10_000, full_output=True),
    "sample aztec:9 --seed 3": lambda: tw.sample("aztec:9", seed=3),
    "sample 12x12 --seed 7": lambda: tw.sample("12x12", seed=7),
    "squares 13x11 --method dp": lambda: tw.squares((13, 11), method="dp"),
    "rectangles 13x20 --max-size 6x6 --no-crosses": lambda: tw.rectangles(
        "13x20", max_size=(6, 6), no_crosses=True
    ),
    "rectangles world.ldtk --level Cave --layer Collisions --cells 1,2 --by-value": lambda: tw.rectangles(
        Path("world.ldtk"), level="Cave", layer=["Collisions"], cells=[1, 2], by_value=True
    ),
    "rectangles level.tmx --property solid": lambda: tw.rectangles("level.tmx", property="solid"),
    "shapes 10x10 --pieces l-tetromino.toml": lambda: tw.shapes(
        "10x10", Path("l-tetromino.toml").read_text()
    ),
    "shapes 8x8 --pieces pentominoes --gaps": lambda: tw.shapes("8x8", pieces="pentominoes", gaps=True),
    "shapes heart.png --pieces heart.csv --goal cheapest": lambda: tw.shapes(
        "heart.png", "heart.csv", goal="cheapest"
    ),
    "shapes 4550x6020 --pieces pavers.csv --no-crosses --cut --seed 1": lambda: tw.shapes(
        "4550x6020", "pavers.csv", no_crosses=True, cut=True, seed=1, threads=1
    ),
    "shapes calendar.txt --hole 1,5 --hole 5,3 --pieces calendar-pieces.txt --placed calendar-started.txt": (
        lambda: tw.shapes(
            "calendar.txt", "calendar-pieces.txt", hole=[(1, 5), (5, 3)], placed="calendar-started.txt"
        )
    ),
}


@pytest.mark.parametrize("words", QUESTIONS)
def test_answers(words, command):
    answer = QUESTIONS[words]()
    assert answer.to_json() == command(f"{words} --format json")
    assert f"{answer}\n" == command(words)
    stored = json.loads(answer.to_json(), parse_float=Decimal)
    for field in ["status", "count", "optimal", "method", "reason", "lower_bound", "cost", "seed", "pieces"]:
        assert getattr(answer, field) == stored.get(field), field


def test_every_subcommand_is_a_function_with_its_options(command):
    subcommands = set(re.findall(r"^  ([a-z]+)  ", command("--help"), re.MULTILINE)) - {"completions", "help"}
    assert len(subcommands) == 9
    for name in subcommands:
        parameters = inspect.signature(getattr(tw, name)).parameters
        keywords = {*parameters, *parameters["options"].annotation.__args__[0].__annotations__}
        flags = re.findall(r"^ +--([a-z-]+)", command(f"{name} --help"), re.MULTILINE)
        assert {flag.replace("-", "_") for flag in flags} - keywords <= {"format"}, name


def test_lists_and_samples(command):
    covers = tw.Answers(tw.shapes("4x4", "tetrominoes:L", list="all"))
    assert covers.to_text("jsonl") == command("shapes 4x4 --pieces tetrominoes:L --list all --format jsonl")
    assert covers.to_text("svg").count("<title>L</title>") == 4 * len(covers)
    draws = tw.Answers(tw.sample("6x6", seed=1, samples=5))
    assert draws.to_text("jsonl") == command("sample 6x6 --seed 1 --samples 5 --format jsonl")


def test_tables_and_steps(command):
    assert tw.squares(table=13).to_text("csv") == command("squares --table 13")
    assert tw.Line(13, 11, 6, True) in tw.squares(table=13)
    assert tw.probabilities("4x6").to_text("csv") == command("probabilities 4x6")
    assert tw.domino("room.txt", steps=True).to_text() == command("domino room.txt --steps")
    steps = tw.tromino("4x4", hole=(1, 2), steps=True)
    assert steps._repr_svg_() == command("tromino 4x4 --hole 1,2 --steps --format svg")
    assert (len(steps), steps.complete, steps.answer.count) == (5, True, 5)
    assert steps[-1].sentence in steps[-1]._repr_svg_()


def test_game_projects(command):
    levels = tw.rectangles("world.ldtk", level="all")
    assert levels.to_text("colliders") == command("rectangles world.ldtk --level all --format colliders")
    expected = command("rectangles level.tmx --format tmx")
    tw.rectangles("level.tmx").save("level.tmx")
    assert Path("level.tmx").read_text() == expected


def test_marking(command):
    verdict = tw.verify("homework.txt", problem="tromino")
    assert (verdict.status, bool(verdict), len(verdict.faults)) == ("invalid", False, 2)
    command("verify homework.txt --problem tromino -o marked.svg")
    assert verdict._repr_svg_() == Path("marked.svg").read_text()
