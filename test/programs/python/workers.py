"""The same work in a thread, in a forked process and in a spawned one, each at its own line."""

import multiprocessing
import os
import threading

import numpy as np

N, STEPS = 500_000, 100


def in_thread(x):
    for _ in range(STEPS):
        np.sqrt(x, out=x)  # thread


def in_fork(x):
    for _ in range(STEPS):
        np.sqrt(x, out=x)  # fork


def in_spawn(x):
    for _ in range(STEPS):
        np.sqrt(x, out=x)  # spawn


if __name__ == "__main__":
    data = np.full(N, 2.0)
    os.chdir("/")
    for worker in (
        multiprocessing.get_context("fork").Process(target=in_fork, args=(data,)),
        multiprocessing.get_context("spawn").Process(target=in_spawn, args=(data,)),
        threading.Thread(target=in_thread, args=(data,)),
    ):
        worker.start()
        worker.join()
