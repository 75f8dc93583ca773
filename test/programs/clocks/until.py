"""Loops by each of Python's clocks, beside a thread that competes for the interpreter, and waits with time-outs."""
import threading
import time

rival = threading.Thread(target=lambda: sum(i * i for i in range(500_000)))
rival.start()
steps = 0
for clock in (time.time, time.perf_counter, time.monotonic, time.process_time):
    end = clock() + 0.03
    while clock() < end:
        steps += 1
rival.join()

event = threading.Event()
assert not event.wait(0.02)
threading.Timer(0.02, event.set).start()
assert event.wait(1)
time.sleep(1.2)
print("steps", steps)
