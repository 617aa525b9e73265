"""Worker processes that do not outlive the process that started them."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from threading import Thread


def _end_with_parent() -> None:
    """Left to itself, a worker whose parent was killed waits for its next job for ever."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def worker_pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _end_with_parent)
