"""`build --watch`: builds again whenever the file, or anything that it refers to, changes."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import typer
import watchfiles

from pigtickler.cli.building import Order, build_once
from pigtickler.cli.console import expected_failures, say
from pigtickler.files.reading import Reading, Stamp, stamp


def keep_building(order: Order) -> None:
    seen: dict[Path, Stamp] = {}
    with suppress(KeyboardInterrupt):
        while True:
            reading = Reading()
            with suppress(typer.Exit), expected_failures():
                build_once(order, reading)
                order = order._replace(show=False)
            # A build that stops at a mistake has not met every file, so the earlier ones stay watched.
            seen = {path: stamp(path) for path in seen} | reading.files
            say("Watching for changes. Ctrl-C stops.")
            _wait_for_change(seen)
    say("Stopped watching.")


def _wait_for_change(seen: dict[Path, Stamp]) -> None:
    """Events only wake us: comparing stamps also catches a save made during the build, and ignores our own output."""
    for _ in watchfiles.watch(*_folders(seen), recursive=False, rust_timeout=700, yield_on_timeout=True):
        if any(stamp(path) != before for path, before in seen.items()):
            return


def _folders(files: Iterable[Path]) -> set[Path]:
    """Folders are watched rather than files, since editors save by replacing the file."""
    return {next(filter(os.path.isdir, path.absolute().parents)) for path in files}
