"""Reads and checks a file, and hands it to the use case that prints its kind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pigtickler.app.checking import checked_printable
from pigtickler.app.delivery import Delivered, Progress, no_progress
from pigtickler.app.print_run import BuildRequest
from pigtickler.app.printable import Printable
from pigtickler.app.reading import Document
from pigtickler.core.bundled import TEMPLATES
from pigtickler.storage.loader import Loader
from pigtickler.storage.safe_saving import taking_turns

DEMO = TEMPLATES / "starters" / "demo.yaml"


def build(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    """Afterwards the loader holds the warnings, and the files that were read."""
    with reserved_printable(request, loader) as printable:
        if league := printable.document.league:
            from pigtickler.app.league.pack import print_pack

            return print_pack(request, printable, league, loader, progress)
        from pigtickler.app.match.kit import print_kit

        return print_kit(request, printable, loader, progress)


@contextmanager
def reserved_printable(
    request: BuildRequest, loader: Loader, adjust: Callable[[Document], Document] = lambda document: document
) -> Iterator[Printable]:
    """No other command changes a league's results or its record until the block ends."""
    printable = checked_printable(request.file, loader, request.options, adjust)
    league = printable.document.league
    if not (league and league.results):
        yield printable
        return
    with taking_turns(league.results.path):
        if loader.is_outdated():
            loader.start_again()
            printable = checked_printable(request.file, loader, request.options, adjust)
        yield printable
