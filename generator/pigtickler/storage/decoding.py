"""A guard for handing a user's file to a library that decodes it."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from pigtickler.core.problems import Problem, ProblemError, refusal

_DECODING = threading.RLock()  # silencing warnings is not safe from several threads


@contextmanager
def decoding(failure: Problem) -> Iterator[None]:
    """Decoders meet a damaged file with exceptions of every kind, and those written in Rust with a panic."""
    try:
        with _DECODING, warnings.catch_warnings(action="ignore"):
            yield
    except (ProblemError, KeyboardInterrupt, SystemExit):
        raise
    except ImportError as error:
        message = f"This kind of file is read by {error.name}, which does not load on this computer."
        raise refusal(failure.code, failure.place, message, f"install pigtickler again, or {failure.fix}") from error
    except BaseException as error:
        raise ProblemError(failure) from error
