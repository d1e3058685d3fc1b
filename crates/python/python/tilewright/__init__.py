"""Covers grid boards with pieces, and says why when it cannot.

Each subcommand of `tilewright` is a function here, and takes its options as keywords.

    >>> import tilewright
    >>> tilewright.count("8x8")
    12988816
    >>> tilewright.domino("8x8", hole=[(0, 0), (7, 7)]).status
    'impossible'

A board is a size ("8x8" or a tuple), a drawing, a path or a 2-D array. `BoardOptions` has the
keywords for reading one, and `LimitOptions` those that every function takes.
"""

from ._answer import Answer, Answers, Piece
from ._keywords import Board, BoardOptions, LimitOptions, RectanglesOptions, RuleOptions, ShapesOptions
from ._native import VERSION
from ._results import Line, Probabilities, Step, Steps, Table, Verdict
from ._solving import count, domino, probabilities, rectangles, sample, shapes, squares, tromino, verify
from ._streams import Listing

__version__ = VERSION

__all__ = [
    "Answer",
    "Answers",
    "Board",
    "BoardOptions",
    "LimitOptions",
    "Line",
    "Listing",
    "Piece",
    "Probabilities",
    "RectanglesOptions",
    "RuleOptions",
    "ShapesOptions",
    "Step",
    "Steps",
    "Table",
    "Verdict",
    "count",
    "domino",
    "probabilities",
    "rectangles",
    "sample",
    "shapes",
    "squares",
    "tromino",
    "verify",
]
