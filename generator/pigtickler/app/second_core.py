"""Has a second process get ahead with a list of jobs, where the system can start one as a copy of this."""

import multiprocessing
import os
import pickle
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

T = TypeVar("T")

_WORTH_A_PROCESS = 5  # jobs


@contextmanager
def helped_with(jobs: Mapping[str, Callable[[], T]]) -> Iterator[Callable[[str], T | None]]:
    """A helper does the jobs from the last to the first. This gives a job's result by its name, if it is there yet.

    The caller goes from the first to the last, and does those that are not. So nothing waits for the helper, and a job
    that fails there fails again in the usual way.
    """
    with ExitStack() as stack:
        folder = None
        if len(jobs) >= _WORTH_A_PROCESS and _can_fork():
            with suppress(OSError):  # there is no room for a folder, or for another process
                folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
                helper = multiprocessing.get_context("fork").Process(target=_work_backwards, args=(jobs, folder))
                helper.start()
                stack.callback(helper.join)
                stack.callback(helper.kill)
        yield partial(_result, folder)


def _can_fork() -> bool:
    """A copy would have none of the other threads, and might wait for ever for a lock that one of them held."""
    is_alone = threading.active_count() == 1 and multiprocessing.parent_process() is None
    return hasattr(os, "fork") and is_alone and (os.cpu_count() or 1) > 1


def _work_backwards(jobs: Mapping[str, Callable[[], object]], folder: Path) -> None:
    with suppress(BaseException):
        for name, job in reversed(list(jobs.items())):
            unfinished = folder / f"{name}.part"
            unfinished.write_bytes(pickle.dumps(job()))
            unfinished.rename(folder / name)


def _result(folder: Path | None, name: str) -> Any:
    return pickle.loads((folder / name).read_bytes()) if folder and (folder / name).exists() else None
