"""Prints `_keywords.py` of the Python package, from the engine's table of options.

A type checker cannot ask the engine, so it needs the keywords in writing. With the package installed:

    python scripts/keywords.py > new.py && mv new.py crates/python/python/tilewright/_keywords.py
"""

import importlib
import textwrap
from typing import Any

HEAD = '''\
"""The types of boards, and the keywords that functions share. scripts/keywords.py writes this file."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypedDict

from numpy.typing import ArrayLike

Cell: TypeAlias = tuple[int, int] | str
Size: TypeAlias = tuple[int, int] | str
# A path, or the text of a file.
File: TypeAlias = str | os.PathLike[str]
Board: TypeAlias = Size | File | Sequence[str] | ArrayLike


class LimitOptions(TypedDict, total=False):
    """The keywords of every function.

    time_limit: Seconds for all of the call's searches, or `math.inf`. The default is 10 for squares,
        the best shapes and rectangles with no crosses, up to 20 for `verify`, and otherwise none.
    threads: How many to use. The default is all cores.
    """

    time_limit: float | None
    threads: int | None'''

TYPES = {
    "number": "int",
    "text": "str",
    "values": "str | int | Iterable[str | int]",
    "cell": "Cell",
    "size": "Size",
    "window": "tuple[int, int, int, int] | str",
    "file": "File",
    "grid": "File | ArrayLike",
}

# Each class, its base, the command whose keywords it has, those that are left to the function's own
# signature, and who takes it.
CLASSES = [
    ("_AnyLevelOptions", "LimitOptions", "probabilities", ["level"], None),
    ("BoardOptions", "_AnyLevelOptions", "probabilities", [], "every function that takes a board"),
    ("RectanglesOptions", "_AnyLevelOptions", "rectangles", ["level"], "`rectangles`"),
    ("RuleOptions", "BoardOptions", "verify", ["problem", "pieces"], "`shapes` and `verify`"),
    ("ShapesOptions", "RuleOptions", "shapes", ["pieces", "goal", "distinct"], "`shapes`"),
]


def annotation(keyword: Any) -> str:
    if keyword.form == "switch":
        return "bool"
    one = TYPES[keyword.form]
    return f"{one} | Iterable[{one}] | None" if keyword.is_repeatable else f"{one} | None"


def print_docstring(takers: str, keywords: list[Any]) -> None:
    print(f'    """The keywords of {takers}, beside `LimitOptions`.\n')
    for keyword in keywords:
        line = f"{keyword.name}: {keyword.about}"
        print(textwrap.fill(line, 106, initial_indent=" " * 4, subsequent_indent=" " * 8))
    print('    """\n')


def main() -> None:
    native = importlib.import_module("tilewright._native")
    declared: dict[str, set[str]] = {"LimitOptions": set()}
    print(HEAD)
    for name, base, command, elsewhere, takers in CLASSES:
        keywords = [keyword for keyword in native.keywords(command) if keyword.name not in elsewhere]
        declared[name] = {keyword.name for keyword in keywords}
        print(f"\n\nclass {name}({base}, total=False):")
        if takers:
            print_docstring(takers, keywords)
        for keyword in keywords:
            if keyword.name not in declared[base]:
                print(f"    {keyword.name}: {annotation(keyword)}")


if __name__ == "__main__":
    main()
