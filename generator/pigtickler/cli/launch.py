"""Sets up the process, then hands over to the commands."""

import gc
import io
import sys


def main() -> None:
    # A run makes many small objects and few cycles, so frequent collections would only cost time.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from pigtickler.cli.commands import app
    except KeyboardInterrupt:
        sys.exit(130)
    try:
        app(prog_name="pigtickler")
    finally:
        gc.freeze()  # spares the last collection, of memory that is about to be given back anyway
