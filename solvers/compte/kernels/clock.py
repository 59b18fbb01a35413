"""A deadline that compiled code can watch."""

import ctypes
import time
from collections.abc import Callable
from typing import cast

from llvmlite import binding  # type: ignore[import-untyped]
from numba import types

from solvers.compte.kernels.jit import inline

# A unit of work is a look-up or a pair of values; this many take a millisecond or a few.
WORK_BETWEEN_READINGS = 50_000

# Numba has no clock, and will not cache code that holds an address. A symbol is linked on loading.
_callback = ctypes.CFUNCTYPE(ctypes.c_double)(time.monotonic)
binding.add_symbol("compte_monotonic", ctypes.cast(_callback, ctypes.c_void_p).value)
_monotonic = cast(Callable[[], float], types.ExternalFunction("compte_monotonic", types.float64()))


class Clock:
    deadline: float
    work: int
    expired: bool


@inline
def start_clock(clock: Clock, deadline: float) -> None:
    clock.deadline = deadline
    clock.work = 0
    clock.expired = False


@inline
def spend(clock: Clock, work: int) -> None:
    """Count work done, and read the time once there has been enough of it."""
    clock.work += work
    if clock.work >= WORK_BETWEEN_READINGS:
        clock.work = 0
        clock.expired = _monotonic() >= clock.deadline
