"""The peers that are called from Python. Each run prints its seconds and its answer.

Building the matrix or the model is not timed.
"""

import os
import sys
import time
from pathlib import Path


def time_runs(solve) -> None:
    total = 0
    for _ in range(5):
        start = time.perf_counter()
        answer = solve()
        seconds = time.perf_counter() - start
        print(seconds, answer, flush=True)
        total += seconds
        if total > 1:
            break


def cells_of(path: str) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(Path(path).read_text().split()) for c, mark in enumerate(row) if mark == "."]


def scipy(path: str) -> None:
    import numpy as np
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    board = np.pad(np.array([np.frombuffer(row, np.uint8) == ord(".") for row in Path(path).read_bytes().split()]), 1)
    is_black = np.indices(board.shape).sum(axis=0) % 2 == 0
    blacks, is_white = np.flatnonzero(board & is_black), (board & ~is_black).ravel()
    around = blacks[:, None] + [-board.shape[1], -1, 1, board.shape[1]]
    rows, which = np.nonzero(is_white[around])
    cols = (np.cumsum(is_white) - 1)[around[rows, which]]
    matrix = csr_array((np.ones(len(rows), np.int8), (rows.astype(np.int32), cols.astype(np.int32))), (len(blacks), is_white.sum()))
    time_runs(lambda: (maximum_bipartite_matching(matrix) >= 0).sum())


def count(path: str) -> None:
    from flint import fmpz_mat

    cells, to_the_left = cells_of(path), {}
    for r, c in cells:
        to_the_left[r, c] = sum((r, col) in to_the_left for col in range(c))
    blacks = [cell for cell in cells if sum(cell) % 2 == 0]
    whites = {cell: i for i, cell in enumerate(cell for cell in cells if sum(cell) % 2)}
    matrix = fmpz_mat(len(blacks), len(whites))
    for i, (r, c) in enumerate(blacks):
        for other in whites.keys() & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)}:
            matrix[i, whites[other]] = 1 if other[0] == r else (-1) ** to_the_left[min(other, (r, c))]
    time_runs(lambda: abs(matrix.det()))


def set_partition(cells: list, blocks: list[tuple[int, int, int]]) -> None:
    """One Boolean for each place of each (height, width, cost); each cell is covered once."""
    from ortools.sat.python import cp_model

    model, over, costs = cp_model.CpModel(), {cell: [] for cell in cells}, []
    for r, c in cells:
        for height, width, cost in blocks:
            covered = [(r + down, c + right) for down in range(height) for right in range(width)]
            if all(cell in over for cell in covered):
                used = model.new_bool_var("")
                costs.append(cost * used)
                for cell in covered:
                    over[cell].append(used)
    for options in over.values():
        model.add_exactly_one(options)
    model.minimize(sum(costs))

    def solve() -> str:
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = 10
        solver.parameters.num_workers = len(os.sched_getaffinity(0))
        found = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return f"{solver.objective_value if found else 'inf'} {solver.best_objective_bound}"

    time_runs(solve)


def squares(rows: str, cols: str) -> None:
    cells = [(r, c) for r in range(int(rows)) for c in range(int(cols))]
    set_partition(cells, [(side, side, 1) for side in range(1, min(int(rows), int(cols)) + 1)])


def cheapest(path: str) -> None:
    plates = {tuple(map(int, line.split())) for line in Path(path).with_name("plates.txt").read_text().splitlines()}
    set_partition(cells_of(path), sorted(plates | {(width, height, cost) for height, width, cost in plates}))


if __name__ == "__main__":
    {peer.__name__: peer for peer in (scipy, count, squares, cheapest)}[sys.argv[1]](*sys.argv[2:])
