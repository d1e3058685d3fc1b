"""The child's end of the protocol in crates/bench/src/jobs/worker.rs."""

import json
import math
import sys
import time
from collections.abc import Callable

# The JSON of a `Verdict`.
Verdict = dict[str, object]

# Takes a time limit in seconds, and returns what makes the verdict, so that the making is not timed.
Solve = Callable[[float], Callable[[], Verdict]]


def serve(solve: Solve) -> None:
    """Obeys the orders on standard input until there are no more."""
    print("ready", flush=True)
    for line in sys.stdin:
        order, amount = line.split()
        start = time.perf_counter()
        if order == "trial":
            verdict = solve(float(amount))
            seconds = time.perf_counter() - start
            print(json.dumps({"seconds": seconds, "verdict": verdict()}), flush=True)
        else:
            for _ in range(int(amount)):
                solve(math.inf)
            print(time.perf_counter() - start, flush=True)
