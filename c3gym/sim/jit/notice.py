"""Tells the user why nothing seems to happen, once compiling has taken long enough to be noticed."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

QUIET_SECONDS = 3.0


class Notice:
    """Counts the time of all compiles together, as a cold start is hundreds of short ones."""

    def __init__(self, quiet_seconds: float) -> None:
        self.seconds_left, self.given = quiet_seconds, False

    def _give(self) -> None:
        if not self.given:
            self.given = True
            logging.getLogger("c3gym").warning(
                "c3gym is compiling its rules, which can take a minute. Later runs start at once."
            )

    @contextmanager
    def compiling(self) -> Iterator[None]:
        start, timer = time.monotonic(), Timer(self.seconds_left, self._give)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()  # so that the process may fork
            self.seconds_left -= time.monotonic() - start


compiling = Notice(QUIET_SECONDS).compiling
