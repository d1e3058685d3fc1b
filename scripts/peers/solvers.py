"""The other programs that are called from Python, each as a worker for the benchmarks.

solvers.py NAME BOARD [HEIGHTxWIDTH=COST ...]
"""

import re
import sys
from pathlib import Path

import dominoes
import partition
from worker import serve

FOR_DOMINOES = {
    "SciPy": dominoes.scipy_matching,
    "FLINT": dominoes.flint_determinant,
    "product formula": dominoes.product_formula,
}
FOR_BLOCKS = {"CP-SAT": partition.cp_sat, "HiGHS": partition.highs}


def main(name: str, board: str, *blocks: str) -> None:
    rows = Path(board).read_text().split()
    if name in FOR_DOMINOES:
        serve(FOR_DOMINOES[name](rows))
    else:
        priced = [partition.Block(*map(int, re.split("[x=]", block))) for block in blocks]
        serve(partition.cheapest(rows, priced, FOR_BLOCKS[name]))


if __name__ == "__main__":
    main(*sys.argv[1:])
