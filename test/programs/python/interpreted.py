"""NumPy before and after something that ends the counting by line: `loop`, `marked` or `tracer`."""

import sys

import numpy as np

N, STEPS = 500_000, 100
x = np.full(N, 2.0)
events = []


def count_up(n):
    total = 0
    for i in range(n):
        total += (i & 3) * (i & 5) + (i & 6) * (i & 9)  # pure
    return total


def tracer(frame, event, argument):
    events.append(event)
    return tracer


for _ in range(STEPS):
    np.sqrt(x, out=x)  # before
assert sys.gettrace() is None
if sys.argv[1] == "marked":
    import ridgeline

    with ridgeline.region("pure"):
        count_up(3_000_000)
elif sys.argv[1] == "loop":
    count_up(3_000_000)
else:
    sys.settrace(tracer)
    count_up(0)
    sys.settrace(None)
    assert events == ["call", "line", "line", "line", "return"], events
for _ in range(STEPS):
    np.sqrt(x, out=x)  # after
