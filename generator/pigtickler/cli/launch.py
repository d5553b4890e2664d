"""Sets up the process, then hands over to the commands."""

import atexit
import codecs
import errno
import gc
import io
import os
import signal
import sys

_CANNOT_WRITE = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO)
_LONG_RUNNING = {"studio", "--watch"}


def main() -> None:
    # A run makes many small objects and few cycles, so frequent collections would only cost time.
    gc.set_threshold(100_000 if _LONG_RUNNING.intersection(sys.argv) else 1_000_000)
    atexit.register(gc.freeze)  # the last collection would only free what the system is about to
    codecs.register_error("transliterate", _transliterate)
    sys.stdout = sys.stdout or io.StringIO()  # there is none if it was closed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="transliterate")
    # As an exception, being told to stop unwinds a build and clears its unfinished files away.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    try:
        from pigtickler.cli.commands import app

        app(prog_name="pigtickler")
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # A file's failures are explained where it is written, so this is the standard output's.
        if error.errno not in _CANNOT_WRITE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        sys.exit(f"Cannot write to standard output: {error.strerror}.")


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]) or "?", error.end
