"""What runs first in each worker process. It imports little, since every worker pays for that."""

import multiprocessing
import os
import signal
import threading


def set_up_worker() -> None:
    # A signal sent to the whole group is for the parent, which still needs its replies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads would only cost memory.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
