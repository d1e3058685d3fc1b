"""The other programs that are called from Python, each as a worker for the benchmarks.

solvers.py NAME BOARD [HEIGHTxWIDTH=COST ...]
solvers.py "CP-SAT cover" OPTIONS ITEMS
"""

import re
import sys
from pathlib import Path

import dominoes
import exact_cover
import partition
from worker import serve

FOR_DOMINOES = {
    "SciPy": dominoes.scipy_matching,
    "FLINT": dominoes.flint_determinant,
    "product formula": dominoes.product_formula,
}
FOR_BLOCKS = {"CP-SAT": partition.cp_sat, "HiGHS": partition.highs}


def main(name: str, file: str, *more: str) -> None:
    lines = Path(file).read_text().splitlines()
    if name == "CP-SAT cover":
        serve(exact_cover.cp_sat([list(map(int, line.split())) for line in lines], int(more[0])))
    elif name in FOR_DOMINOES:
        serve(FOR_DOMINOES[name](lines))
    else:
        priced = [partition.Block(*map(int, re.split("[x=]", block))) for block in more]
        serve(partition.cheapest(lines, priced, FOR_BLOCKS[name]))


if __name__ == "__main__":
    main(*sys.argv[1:])
