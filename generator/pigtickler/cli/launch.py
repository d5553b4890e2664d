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
        _run()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # A file's failures are explained where it is written, so this is the standard output's.
        if error.errno not in _CANNOT_WRITE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        sys.exit(f"Cannot write to standard output: {error.strerror}.")


def _run() -> None:
    from pigtickler.cli.commands import app

    # Typer would prepare every command, to run one.
    if named := [each for each in app.registered_commands if [each.name] == sys.argv[1:2]]:
        app.registered_commands, app.registered_groups = named, []
    try:
        app(prog_name="pigtickler")
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            sys.stdout.flush()
            atexit.register(os._exit, leaving.code)  # taking every object apart would be 3% of a small job
        raise


# CPython keeps frames in chunks of 16 kB, and frees one on each return across its edge: a thousand times in our
# imports. One large frame gets a chunk with room for all the rest.
_run.__code__ = _run.__code__.replace(co_stacksize=20_000)


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]) or "?", error.end
