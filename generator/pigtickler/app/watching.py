"""Waits for a change in any file that a build has read."""

import time
from pathlib import Path

from pigtickler.storage.loader import Loader, Stamp, stamp

_PAUSE = 0.3  # seconds between looks


class Watch:
    def __init__(self) -> None:
        self._seen: dict[Path, Stamp] = {}

    def wait(self, after: Loader) -> None:
        """Comparing stamps catches a save that was made during the build, and ignores our own output."""
        # A build that stops at a mistake has not met every file, so the earlier ones stay watched.
        self._seen = self._stamps() | after.files
        last = self._seen
        # An editor may save in several steps, so a change has to hold for one pause.
        while (now := self._stamps()) == self._seen or now != last:
            last = now
            time.sleep(_PAUSE)

    def _stamps(self) -> dict[Path, Stamp]:
        return {path: stamp(path) for path in self._seen}
