"""The steps depend on the source of entropy that the first argument names. Each is 1000 FLOPs.

The second argument is a library with the function `workBySeed`. The work is done in the main thread, in another thread,
and in the worker of a pool, which ends by SIGTERM.
"""

import ctypes
import multiprocessing
import os
import random
import sys
import threading


def from_numpy():
    import numpy  # Only this source needs it, and the import takes longer than all the rest.

    return int(numpy.random.default_rng().integers(1 << 30))


def from_file():
    with open("/dev/urandom", "rb") as device:
        return int.from_bytes(device.read(3), "little")


SOURCES = {
    "default_rng": from_numpy,
    "random": lambda: random.randrange(1 << 30),
    "urandom": lambda: int.from_bytes(os.urandom(3), "little"),
    "open": from_file,
    "hash": lambda: hash("text") % (1 << 30),
}
library = ctypes.CDLL(sys.argv[2])


def work():
    library.workBySeed(SOURCES[sys.argv[1]]())


work()
thread = threading.Thread(target=work)
thread.start()
thread.join()
with multiprocessing.get_context("fork").Pool(1) as pool:
    pool.apply(work)
