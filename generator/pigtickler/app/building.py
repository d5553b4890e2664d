"""Reads and checks a file, and hands it to the use case that prints its kind."""

from collections.abc import Iterator
from contextlib import contextmanager

from pigtickler.app.delivery import Delivered, Progress, no_progress
from pigtickler.app.print_run import BuildRequest
from pigtickler.app.printable import Printable, make_printable
from pigtickler.app.reading import load
from pigtickler.storage.loader import Loader
from pigtickler.storage.safe_saving import locked


def build(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    """Afterwards the loader holds the warnings, and the files that were read."""
    with reserved_printable(request, loader) as printable:
        if league := printable.document.league:
            from pigtickler.app.league.pack import print_pack

            return print_pack(request, printable, league, loader, progress)
        from pigtickler.app.match.kit import print_kit

        return print_kit(request, printable, loader, progress)


@contextmanager
def reserved_printable(request: BuildRequest, loader: Loader) -> Iterator[Printable]:
    """No other command changes a league's results or its record until the block ends."""
    printable = _checked(request, loader)
    league = printable.document.league
    with locked(league and league.results_path):
        if league and loader.is_outdated():
            loader.start_again()
            printable = _checked(request, loader)
        yield printable


def _checked(request: BuildRequest, loader: Loader) -> Printable:
    document = load(request.file, loader, request.options)
    if document:
        with loader.report.catching():
            deck = request.service.fitted(document.deck) if request.service else document.deck.for_form(request.form)
            document = document._replace(deck=deck)
    printable = document and make_printable(document, loader)
    loader.require_no_errors()
    assert printable
    return printable
