"""The marker and pinning calls of pylikwid, served by Ridgeline."""

from __future__ import annotations

import ctypes

from ridgeline import _probe_function, start, stop

markerstartregion = start
markerstopregion = stop
markerinit = _probe_function("likwid_markerInit")
markerthreadinit = _probe_function("likwid_markerThreadInit")
markernextgroup = _probe_function("likwid_markerNextGroup")
markerclose = _probe_function("likwid_markerClose")
pinprocess = _probe_function("likwid_pinProcess", ctypes.c_int)
pinthread = _probe_function("likwid_pinThread", ctypes.c_int)
getprocessorid = _probe_function("sched_getcpu")

_register = _probe_function("likwid_markerRegisterRegion", ctypes.c_char_p)
_reset = _probe_function("likwid_markerResetRegion", ctypes.c_char_p)
_get = _probe_function("likwid_markerGetRegion", ctypes.c_char_p, *[ctypes.c_void_p] * 4)
_MOST_EVENTS = 128


def markerregisterregion(name: str) -> int:
    return _register(name.encode())


def markerreset(name: str) -> int:
    return _reset(name.encode())


def markergetregion(name: str) -> tuple[int, list[float], float, int]:
    """This thread's number of events, their totals, its seconds and its calls."""
    events = (ctypes.c_double * _MOST_EVENTS)()
    count, seconds, calls = ctypes.c_int(_MOST_EVENTS), ctypes.c_double(), ctypes.c_int()
    _get(name.encode(), ctypes.byref(count), events, ctypes.byref(seconds), ctypes.byref(calls))
    used = count.value if calls.value > 0 else 0
    return used, list(events)[:used], seconds.value, calls.value
