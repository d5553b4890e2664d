"""A guard for handing a user's file to a library that decodes it."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from pigtickler.core.problems import Problem, ProblemError

_DECODING = threading.RLock()  # silencing warnings is not safe from several threads


@contextmanager
def decoding(failure: Problem) -> Iterator[None]:
    """Decoders meet a damaged file with exceptions of every kind, and those written in Rust with a panic."""
    try:
        with _DECODING, warnings.catch_warnings(action="ignore"):
            yield
    except (ProblemError, ImportError, KeyboardInterrupt, SystemExit):  # none of these is the file's fault
        raise
    except BaseException as error:
        raise ProblemError(failure) from error
