"""What runs in each worker process. It imports little, since every worker pays for that."""

import importlib
import io
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import sys
import threading
import traceback
from contextlib import suppress

HEADER = struct.Struct("!Q")  # the length of the message that follows
IMPORTING, IMPORTED = b"importing", b"imported"  # messages that may come before a job's outcome


def framed(message: bytes) -> bytes:
    return HEADER.pack(len(message)) + message


def serve(parent: socket.socket) -> None:
    """Run each job that the parent sends, and send back its result and its error."""
    # A signal sent to the whole group is for the parent, which still needs its replies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads would only cost memory.
    if sys.platform == "linux":  # A worker that is woken then does not interrupt its parent.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(ConnectionError), parent.makefile("rb") as jobs:
        while header := jobs.read(HEADER.size):
            job = _JobReader(jobs.read(*HEADER.unpack(header)), parent)
            parent.sendall(framed(_outcome(job)))


class _JobReader(pickle.Unpickler):
    """Unpickles a job, and tells the parent while it imports a module for it."""

    def __init__(self, job: bytes, parent: socket.socket) -> None:
        super().__init__(io.BytesIO(job))
        self._parent = parent

    def find_class(self, module: str, name: str) -> object:
        if module not in sys.modules:
            self._parent.sendall(framed(IMPORTING))
            try:
                importlib.import_module(module)
            finally:
                self._parent.sendall(framed(IMPORTED))
        return super().find_class(module, name)


def _outcome(job: _JobReader) -> bytes:
    try:
        return pickle.dumps((job.load()(), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
