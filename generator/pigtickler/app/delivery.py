"""Writes a build's files, all or none, and says what was written."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.printouts import Printout
from pigtickler.app.sharpness import warn_of_coarse_pictures
from pigtickler.core.club import Club
from pigtickler.core.printing import LEAST_DPI
from pigtickler.core.problems import Problem, Report
from pigtickler.core.units import INCH
from pigtickler.core.words import counted, listed
from pigtickler.press.pdf import write_pdf
from pigtickler.storage.loader import Loader
from pigtickler.storage.ownership import claim_on, is_ours
from pigtickler.storage.staging import Staging, as_output_error, staged

Progress = Callable[[str, float], None]  # given the work in hand, and the share of the whole that is done

_PREVIEW_DPI = 110
_MOST_NAMED = 6


def no_progress(work: str, done: float) -> None:
    """A `Progress` for callers that have nowhere to show it."""


class ListingRow(NamedTuple):
    """A file or folder, with what to print it on."""

    name: str
    size: str
    advice: str
    title: str = ""  # where its name does not say


class PrintLine(NamedTuple):
    """A line of the list of what to print now."""

    part: str
    title: str  # where its name does not say
    copies: str
    stock: str
    pages: str = ""  # as a print dialog takes them; empty for the whole file
    why: str = ""

    @classmethod
    def whole(cls, part: Printout, house: HouseStyle) -> "PrintLine":
        copies = ", ".join(filter(None, [counted(part.copies, "copy", "copies"), part.one_each * (part.copies > 1)]))
        return cls(part.name, part.label, copies, part.stock.format(paper=house.paper.name))

    @property
    def file(self) -> str:
        return f"{self.part}.pdf"

    @property
    def amount(self) -> str:
        pages = f"page {self.pages}, " if self.pages.isdecimal() else f"pages {self.pages}, " if self.pages else ""
        return pages + self.copies

    def __str__(self) -> str:
        return f"{self.file}: {self.amount}, on {self.stock}" + (f"; {self.why}" if self.why else "")


class Delivered(NamedTuple):
    folder: Path
    paths: list[Path]
    listing: list[ListingRow]
    notes: list[str]
    to_print: list[PrintLine]
    next_steps: list[str]  # what to do with the files, which holds in the studio too


class Rendered(NamedTuple):
    """The contents of a file, before it is written."""

    data: bytes
    pages: int = 1
    warnings: Sequence[Problem] = ()


def pdf_of(part: Printout, house: HouseStyle, advance: Callable[[float], None] = lambda share: None) -> Rendered:
    pages, report = part.pages(), Report()
    warn_of_coarse_pictures([page.sketch for page in pages], LEAST_DPI, report)
    data = write_pdf(
        pages,
        part.title,
        saver=house.saver,
        fonts=house.fonts.users_files,
        flip=part.flip,
        language=None if part.has_own_words else house.language.tag,
        on_page=partial(advance, 1 / len(pages)),
    )
    return Rendered(data, len(pages), report.in_order(()))


class Delivery:
    def __init__(self, folder: Path, staging: Staging, steps: int, progress: Progress, report: Report) -> None:
        self.delivered = Delivered(folder, [], [], [], [], [])
        self.folder = folder
        self._staging = staging
        self._steps = steps
        self._done = 0.0
        self._progress = progress
        self._report = report

    def add(self, path: Path, data: bytes, is_ours: bool = True, if_changed: str = "") -> None:
        self._staging.add(path, data, is_ours, if_changed)
        self.delivered.paths.append(path)

    def list(self, name: str, advice: str, size: str = "", title: str = "") -> None:
        self.delivered.listing.append(ListingRow(name, size, advice, title))

    def note(self, *lines: str) -> None:
        self.delivered.notes.extend(line for line in lines if line not in self.delivered.notes)

    def credit(self, club: Club) -> None:
        self.note(*([f"The club's settings are from {club.file}."] if club.file else []))

    def advance(self, work: str, steps: float) -> None:
        self._done += steps
        self._progress(work, min(round(self._done / self._steps, 6), 1))

    def add_pdf(self, part: Printout, house: HouseStyle, previews: bool = False, ready: Rendered | None = None) -> int:
        """Gives the number of its pages. `ready` is its PDF, if that has been made already."""
        name = f"{part.name}.pdf"
        if ready:
            self.advance(name, 1)
        pdf = ready or pdf_of(part, house, partial(self.advance, name))
        self._report.add([each for each in pdf.warnings if not self._report.has(each.code, each.place)])
        self.add(self.folder / name, pdf.data)
        self.list(name, part.advice(house), counted(pdf.pages, "page"), part.label)
        if previews:
            self._add_previews(part.name, pdf.data)
        return pdf.pages

    def mention_leftovers(self, *patterns: str, besides: Collection[str] = ()) -> None:
        """Sheets from an earlier build are not deleted, but must not be taken for part of this one."""
        others = (path for path in self._others(patterns) if path.stem not in besides)
        stale = sorted(filter(is_ours, others), key=lambda path: (len(path.parts), path))
        names = [path.name for path in stale[:_MOST_NAMED]]
        if len(stale) > _MOST_NAMED:
            names.append(f"{len(stale) - _MOST_NAMED} more")
        if names:
            self.note(f"Also there, and perhaps out of date, since not from this build: {listed(names)}.")

    def hold_only_these(self, folder: str, *beside_it: str) -> None:
        """A folder of cards is uploaded whole, so one from an earlier deck would be printed with this."""
        others = self._others([f"{folder}/*"])
        self._staging.discard(filter(is_ours, others | self._others(beside_it)))
        if own := sorted(path.name for path in others if not (is_ours(path) or path.name.startswith("."))):
            self.note(f"Also in {folder}, and not part of this deck: {listed(own[:_MOST_NAMED])}.")

    def _others(self, patterns: Iterable[str]) -> set[Path]:
        return {path for each in patterns for path in self.folder.glob(each)} - set(self.delivered.paths)

    def _add_previews(self, name: str, pdf: bytes) -> None:
        from pigtickler.press.raster import page_images, png

        for number, image in enumerate(page_images(pdf, _PREVIEW_DPI / INCH), 1):
            self.add(self.folder / "previews" / f"{name}-{number:02}.png", png(image, _PREVIEW_DPI))
        self.note(f"Pictures of the pages are in {self.folder / 'previews'}.")


@contextmanager
def delivering(
    folder: Path, loader: Loader, steps: int, progress: Progress, owner: Path | None = None
) -> Iterator[Delivery]:
    """`owner` is the file that this folder is to be kept for."""
    with staged(folder, loader.files) as staging:
        if owner:
            with as_output_error(folder.parent):
                staging.put(claim_on(folder), os.fsencode(owner))
        delivery = Delivery(folder, staging, steps, progress, loader.report)
        delivery.note(*loader.notes)
        yield delivery
