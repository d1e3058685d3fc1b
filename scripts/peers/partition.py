"""The cheapest cover by rectangular blocks, as a set-partitioning problem for general solvers.

There is a 0/1 variable for each placement of each block, and each cell lies under exactly one.
Like Tilewright, they take a board's regions one at a time, smallest first. Building the models is
not timed.
"""

import math
import os
import time
from collections.abc import Callable
from dataclasses import dataclass

from worker import Solve, Verdict

Cell = tuple[int, int]


@dataclass
class Block:
    height: int
    width: int
    cost: int


@dataclass
class Model:
    """The cost of each placement, and for each cell, the placements that cover it."""

    costs: list[int]
    over: list[list[int]]


# Takes a time limit, and returns the best cost (infinite with no cover) and the lower bound.
Optimise = Callable[[float], tuple[float, float]]


def regions(rows: list[str]) -> list[list[Cell]]:
    left = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."}
    found = []
    while left:
        region = [min(left)]
        left.remove(region[0])
        for r, c in region:
            near = left & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)}
            left -= near
            region += near
        found.append(sorted(region))
    return sorted(found, key=len)


def model_of(region: list[Cell], blocks: list[Block]) -> Model:
    costs: list[int] = []
    over: dict[Cell, list[int]] = {cell: [] for cell in region}
    for r, c in region:
        for block in blocks:
            covered = [(r + i, c + j) for i in range(block.height) for j in range(block.width)]
            if all(cell in over for cell in covered):
                for cell in covered:
                    over[cell].append(len(costs))
                costs.append(block.cost)
    return Model(costs, list(over.values()))


def cp_sat(problem: Model) -> Optimise:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    used = [model.new_bool_var("") for _ in problem.costs]
    for placements in problem.over:
        model.add_exactly_one(used[placement] for placement in placements)
    model.minimize(cp_model.LinearExpr.weighted_sum(used, problem.costs))

    def optimise(limit: float) -> tuple[float, float]:
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = limit
        solver.parameters.num_workers = len(os.sched_getaffinity(0))
        # By default, presolve uses up the limit on large boards, and the search never starts. The
        # linear relaxation is nearly tight here, so these go straight to it, and solve it in full.
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        solver.parameters.max_presolve_iterations = 1
        solver.parameters.subsolvers.append("max_lp")
        solver.parameters.add_lp_constraints_lazily = False
        solver.parameters.root_lp_iterations = 1_000_000
        found = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return solver.objective_value if found else math.inf, solver.best_objective_bound

    return optimise


def highs(problem: Model) -> Optimise:
    import highspy

    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = len(problem.costs), len(problem.over)
    model.col_cost_ = problem.costs
    model.col_lower_, model.col_upper_ = [0] * model.num_col_, [1] * model.num_col_
    model.row_lower_ = model.row_upper_ = [1] * model.num_row_
    model.integrality_ = [highspy.HighsVarType.kInteger] * model.num_col_
    starts, entries = [0], []
    for placements in problem.over:
        entries += placements
        starts.append(len(entries))
    model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    model.a_matrix_.start_, model.a_matrix_.index_ = starts, entries
    model.a_matrix_.value_ = [1] * len(entries)

    def optimise(limit: float) -> tuple[float, float]:
        solver = highspy.Highs()
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("time_limit", limit)
        solver.setOptionValue("threads", len(os.sched_getaffinity(0)))
        # By default it stops within 0.01% of the bound, which is no proof.
        solver.setOptionValue("mip_rel_gap", 0.0)
        # Its presolve takes longer than it saves.
        solver.setOptionValue("presolve", "off")
        solver.passModel(model)
        solver.run()
        info = solver.getInfo()
        found = info.primal_solution_status == highspy.kSolutionStatusFeasible
        return info.objective_function_value if found else math.inf, info.mip_dual_bound

    return optimise


def cheapest(rows: list[str], blocks: list[Block], solver: Callable[[Model], Optimise]) -> Solve:
    parts = [solver(model_of(region, blocks)) for region in regions(rows)]

    def solve(limit: float) -> Callable[[], Verdict]:
        end = time.perf_counter() + limit
        results = [optimise(max(0.0, end - time.perf_counter())) for optimise in parts]
        best = sum(cost for cost, _ in results)
        # Costs are whole and positive, so each bound rounds up, and is at least 0.
        bound = sum(math.ceil(max(0.0, bound) - 1e-6) for _, bound in results)
        return lambda: {"cost": {"best": round(best) if best < math.inf else None, "bound": bound}}

    return solve
