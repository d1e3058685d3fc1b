"""One exact cover by CP-SAT, on one thread. Building the model is not timed."""

from collections.abc import Callable

from worker import Solve, Verdict


def cp_sat(options: list[list[int]], items: int) -> Solve:
    """Each option lists its items, which are numbered from 0."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    used = [model.new_bool_var("") for _ in options]
    over: list[list[cp_model.IntVar]] = [[] for _ in range(items)]
    for variable, option in zip(used, options, strict=True):
        for item in option:
            over[item].append(variable)
    for variables in over:
        model.add_exactly_one(variables)

    def solve(_limit: float) -> Callable[[], Verdict]:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        # Presolve and the linear relaxation take longer than the search that they would shorten.
        solver.parameters.cp_model_presolve = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        solver.parameters.linearization_level = 0
        status = solver.solve(model)
        return lambda: {"answer": "no cover" if status == cp_model.INFEASIBLE else "cover"}

    return solve
