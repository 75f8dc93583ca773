"""Two tasks of a pool do 100 million FLOPs each. The arguments are its start method, and "marked" for a region."""

import contextlib
import multiprocessing
import sys

import numpy
import ridgeline


def compute(start: float) -> float:
    values = numpy.full(100_000, start)
    with ridgeline.region("compute") if "marked" in sys.argv else contextlib.nullcontext():
        for _ in range(500):
            values *= 0.75
            values += 1.0
    return float(values[0])


if __name__ == "__main__":
    # At its end, the block stops the workers with SIGTERM.
    with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
        print(round(sum(pool.map(compute, [0.0, 1.0]))))
