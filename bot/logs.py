"""Logging to standard error, with no token in any line or traceback."""

import logging
import sys
from collections.abc import Sequence
from urllib.parse import quote


class _WithoutSecrets(logging.Formatter):
    def __init__(self, layout: str, tokens: Sequence[str]) -> None:
        super().__init__(layout, "%Y-%m-%d %H:%M:%S")
        self._secrets = [spelling for token in tokens for spelling in (token, quote(token))]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "<token>")
        return line


def set_up_logging(tokens: Sequence[str] = (), *, every_event: bool = False) -> None:
    """Send logs to standard error, with the tokens hidden.

    A server logs each event with its time; a person at a terminal is told only of trouble.
    """
    layout = "%(asctime)s %(levelname)s %(message)s" if every_event else "%(message)s"
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # never shown
    logging._srcfile = None  # Nor is the caller. The library's guide gives this way to skip it.
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutSecrets(layout, tokens))
    # Below WARNING, the platforms' libraries log addresses that hold the token, and messages.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO if every_event else logging.WARNING)
    sys.excepthook = lambda _type, error, _traceback: logging.getLogger("bot").critical(
        "Stopped by an unexpected error", exc_info=error
    )
