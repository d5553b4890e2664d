"""Writes a build's files, all or none, and then lists each with what to print it on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.look import Look
from pigtickler.aids.parts import Part
from pigtickler.basics.printing import INCH
from pigtickler.basics.words import counted, listed
from pigtickler.cli.console import progress, say, warn
from pigtickler.press.output import Staging, staged
from pigtickler.press.pdf import write_pdf

_PREVIEW_DPI = 110


class Delivery:
    def __init__(self, folder: Path, staging: Staging, advance: Callable[[str, float], None]) -> None:
        self.folder = folder
        self.listing: list[tuple[str, str, str]] = []
        self.notes: list[str] = []
        self._staging = staging
        self._advance = advance
        self._written: set[Path] = set()

    def add(self, path: Path, data: bytes) -> None:
        self._staging.add(path, data)
        self._written.add(path)

    def add_pdf(self, part: Part, look: Look, previews: bool = False) -> None:
        name, pages = f"{part.name}.pdf", part.pages()
        pdf = write_pdf(pages, part.title, look.saver, lambda: self._advance(name, 1 / len(pages)))
        self.add(self.folder / name, pdf)
        self.listing.append((name, counted(len(pages), "page"), part.advice.format(paper=look.paper.name)))
        if previews:
            self._add_previews(part.name, pdf)

    def add_card_images(self, deck: Deck, form: str) -> None:
        from pigtickler.aids.cards import images

        cards = len(deck.cards) + len(deck.bench)
        for image in images.print_service_images(deck) if form == "png" else images.tabletop_images(deck):
            self.add(self.folder / image.name, image.data)
            self._advance("Cards", image.cards / cards)
            if image.note:
                self.listing.append((image.name, "", image.note))
        if form == "png":
            advice = f"and back.png, at {images.DPI} dpi with 1/8 in bleed, for a print service"
            self.listing.append(("cards", counted(cards, "card"), advice))
        else:
            self.notes.append("In Tabletop Simulator make a Custom Deck of each sheet, with those three numbers.")
        self.mention_leftovers("cards/*.png" if form == "png" else "tts/*.png")

    def mention_leftovers(self, *patterns: str) -> None:
        """Files from an earlier build are never deleted, but must not be taken for part of this one."""
        stale = sorted({path for each in patterns for path in self.folder.glob(each)} - self._written)
        if stale:
            names = [path.name for path in stale[:6]] + [f"{len(stale) - 6} more"] * (len(stale) > 6)
            self.notes.append(f"Also there, but not from this build: {listed(names)}.")

    def _add_previews(self, name: str, pdf: bytes) -> None:
        from pigtickler.press.raster import page_images, png

        for number, image in enumerate(page_images(pdf, _PREVIEW_DPI / INCH), 1):
            self.add(self.folder / "previews" / f"{name}-{number:02}.png", png(image, _PREVIEW_DPI))
        if (note := f"Pictures of the pages are in {self.folder / 'previews'}.") not in self.notes:
            self.notes.append(note)


@contextmanager
def delivering(folder: Path, inputs: Iterable[Path], steps: int, show: bool) -> Iterator[Delivery]:
    with staged(folder, inputs) as staging, progress(steps) as advance:
        delivery = Delivery(folder, staging, advance)
        yield delivery
    say(f"Written to {folder}")
    widths = [max(len(row[index]) for row in delivery.listing) for index in (0, 1)]
    for name, size, advice in delivery.listing:
        say(f"  {name:<{widths[0]}}  {size:<{widths[1]}}  {advice}")
    if any(name.endswith(".pdf") for name, _, _ in delivery.listing):
        say('Print at 100% ("actual size"), not "fit to page".')
    for note in delivery.notes:
        say(note)
    if show:
        _open(folder / delivery.listing[0][0])


def _open(path: Path) -> None:
    try:
        failed = typer.launch(str(path.resolve()))
    except OSError:
        failed = True
    if failed:
        warn(f"No viewer could be started: open {path} yourself.")
