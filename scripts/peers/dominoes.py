"""Other programs for dominoes. Each function builds its input, untimed, and returns the solver."""

from collections.abc import Callable

from worker import Solve, Verdict


def answer(number: Callable[[], object]) -> Callable[[], Verdict]:
    return lambda: {"answer": str(number())}


def scipy_matching(rows: list[str]) -> Solve:
    """The most dominoes, by SciPy's Hopcroft-Karp."""
    import numpy as np
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    board = np.pad(np.array([np.frombuffer(row.encode(), np.uint8) == ord(".") for row in rows]), 1)
    is_black = np.indices(board.shape).sum(axis=0) % 2 == 0
    blacks, is_white = np.flatnonzero(board & is_black), (board & ~is_black).ravel()
    around = blacks[:, None] + [-board.shape[1], -1, 1, board.shape[1]]
    black_ends, which = np.nonzero(is_white[around])
    white_ends = (np.cumsum(is_white) - 1)[around[black_ends, which]]
    edges = (black_ends.astype(np.int32), white_ends.astype(np.int32))
    matrix = csr_array((np.ones(len(black_ends), np.int8), edges), (len(blacks), is_white.sum()))

    def solve(_limit: float) -> Callable[[], Verdict]:
        mates = maximum_bipartite_matching(matrix)
        return answer(lambda: (mates >= 0).sum())

    return solve


def flint_determinant(rows: list[str]) -> Solve:
    """The number of tilings, as the determinant of a dense Kasteleyn matrix."""
    from flint import fmpz_mat

    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."]
    blacks = [cell for cell in cells if sum(cell) % 2 == 0]
    whites = {cell: i for i, cell in enumerate(cell for cell in cells if sum(cell) % 2)}
    matrix = fmpz_mat(len(blacks), len(whites))
    for i, (r, c) in enumerate(blacks):
        for other in whites.keys() & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)}:
            # An upright edge changes sign with each cell to the left of its upper end.
            to_the_left = rows[min(r, other[0])][:c].count(".")
            matrix[i, whites[other]] = 1 if other[0] == r else (-1) ** to_the_left

    def solve(_limit: float) -> Callable[[], Verdict]:
        determinant = matrix.det()
        return answer(lambda: abs(determinant))

    return solve


def product_formula(rows: list[str]) -> Solve:
    """The number of tilings of a full m x n rectangle with even sides.

    Kasteleyn's formula is the product of a + b, over all a = 4 cos^2(j pi / (m + 1)) for j up to
    m / 2, and all such b for n. The Chebyshev polynomial U_m(x / 2) has the roots 2 cos(j pi / (m + 1))
    and only even powers, so its even coefficients give a polynomial whose roots are the a. A product
    of differences of roots is a resultant, which FLINT finds exactly.
    """
    from flint import fmpz_poly

    def with_roots(side: int, sign: int) -> fmpz_poly:
        even = fmpz_poly.chebyshev_u(side).coeffs()[::2]
        return fmpz_poly([sign**power * c // 4**power for power, c in enumerate(even)])

    def solve(_limit: float) -> Callable[[], Verdict]:
        resultant = with_roots(len(rows), 1).resultant(with_roots(len(rows[0]), -1))
        return answer(lambda: abs(resultant))

    return solve
