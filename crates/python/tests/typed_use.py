"""What a user's type checker sees. mypy checks this file; it is not run."""

from collections.abc import Iterator
from pathlib import Path
from typing import assert_type

import numpy as np

import tilewright as tw

assert_type(tw.count((8, 8), hole=[(0, 0), (0, 1)], time_limit=2), int)
assert_type(tw.count("8x8", full_output=True), tw.Answer)
assert_type(tw.rectangles(np.ones((2, 2)), max_size=(2, 2)), tw.Answer)
assert_type(tw.rectangles(Path("world.ldtk"), level="all"), tw.Answers)
assert_type(tw.domino(["..", ".."], steps=True), tw.Steps)
assert_type(tw.sample("8x8", samples=3), Iterator[tw.Answer])
assert_type(tw.squares(table=5), tw.Table)
assert_type(tw.shapes("6x10", "pentominoes", goal="fewest"), tw.Answer)
assert_type(tw.shapes("6x10", "pentominoes", distinct=True), int)
assert_type(tw.shapes("6x10", "pentominoes", distinct=True, list="all"), tw.Listing)
tw.domino("8x8", holes=[(0, 0)])  # type: ignore[call-overload]
