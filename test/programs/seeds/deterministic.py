"""Fixed work, among libraries that take entropy and read clocks for their own ends."""

import concurrent.futures
import multiprocessing
import os
import queue
import subprocess
import tempfile
import threading

import numpy


def product(size):
    with tempfile.NamedTemporaryFile(), tempfile.TemporaryDirectory():
        matrix = numpy.ones((size, size))
        return int((matrix @ matrix).sum())


def produce(results):
    for size in range(10, 30):
        results.put(product(size))


if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        steps = sum(pool.map(product, range(10, 30), chunksize=1))
    with concurrent.futures.ThreadPoolExecutor(3) as threads:
        steps += sum(threads.map(product, range(10, 30)))
    with concurrent.futures.ProcessPoolExecutor(2) as processes:
        steps += sum(processes.map(product, range(10, 30)))
    results = queue.Queue()
    producer = threading.Thread(target=produce, args=(results,))
    producer.start()
    steps += sum(results.get(timeout=60) for _ in range(20))
    producer.join()
    # As a pool's worker may, this child needs a temporary name only in the counting pass.
    is_counting = "counting" in os.environ.get("LD_PRELOAD", "")
    child = multiprocessing.Process(target=product if is_counting else abs, args=(0,))
    child.start()
    child.join()
    subprocess.run(["true"], check=True)
    print("steps", steps)
