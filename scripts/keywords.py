"""Prints `_keywords.py` of the Python package, from the engine's table of options.

A type checker cannot ask the engine, so it needs the keywords in writing. With the package installed:

    python scripts/keywords.py > new.py && mv new.py crates/python/python/tilewright/_keywords.py
"""

import textwrap
from typing import NamedTuple

from tilewright._native import Keyword, keywords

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


class Options(NamedTuple):
    """A class of keywords."""

    name: str
    base: str
    # It has the keywords of this command, except those that the function's own signature has.
    command: str
    elsewhere: list[str]
    # Its docstring names these functions, and leaves out what that of the class `beside` explains.
    takers: str = ""
    beside: str = ""


CLASSES = [
    Options("_AnyLevelOptions", "LimitOptions", "probabilities", ["level"]),
    Options(
        "BoardOptions",
        "_AnyLevelOptions",
        "probabilities",
        [],
        "every function that takes a board",
        "LimitOptions",
    ),
    Options("RectanglesOptions", "_AnyLevelOptions", "rectangles", ["level"], "`rectangles`", "BoardOptions"),
    Options(
        "RuleOptions",
        "BoardOptions",
        "verify",
        ["problem", "pieces"],
        "`shapes` and `verify`",
        "BoardOptions",
    ),
    Options(
        "ShapesOptions", "RuleOptions", "shapes", ["pieces", "goal", "distinct"], "`shapes`", "RuleOptions"
    ),
]


def annotation(keyword: Keyword) -> str:
    if keyword.form == "switch":
        return "bool"
    one = TYPES[keyword.form]
    return f"{one} | Iterable[{one}] | None" if keyword.is_repeatable else f"{one} | None"


def explanation(keyword: Keyword) -> str:
    line = f"{keyword.name}: {keyword.about}"
    if keyword.choices:
        line += f" One of {', '.join(keyword.choices)}."
    return textwrap.fill(line, 106, initial_indent=" " * 4, subsequent_indent=" " * 8)


def main() -> None:
    declared: dict[str, set[str]] = {"LimitOptions": set()}
    print(HEAD)
    for name, base, command, elsewhere, takers, beside in CLASSES:
        taken = [keyword for keyword in keywords(command) if keyword.name not in elsewhere]
        declared[name] = {keyword.name for keyword in taken}
        print(f"\n\nclass {name}({base}, total=False):")
        if takers:
            print(f'    """The keywords of {takers}, beside `{beside}`.\n')
            print("\n".join(explanation(it) for it in taken if it.name not in declared[beside]))
            print('    """\n')
        for keyword in taken:
            if keyword.name not in declared[base]:
                print(f"    {keyword.name}: {annotation(keyword)}")


if __name__ == "__main__":
    main()
