"""Prints a match, team, scenario or league into a folder."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.parts import Part
from pigtickler.app.checking import checked_printable
from pigtickler.app.delivery import Delivered, Progress, delivering, no_progress
from pigtickler.app.printable import Printable
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.codes import Code
from pigtickler.core.matching import suggestion
from pigtickler.core.printing import Flip, Paper
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import counted, listed
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.safe_saving import taking_turns
from pigtickler.file_keys.document import Document, Options
from pigtickler.press.fonts import fonts_with

DEMO = TEMPLATES / "starters" / "demo.yaml"


@dataclass(frozen=True)
class BuildRequest:
    file: Path
    output: Path | None = None
    options: Options = field(default_factory=dict)
    only: Collection[str] = ()  # the names of parts; none means all
    previews: bool = False
    round: int | None = None
    for_keeps: bool = True  # a draft fixes nothing in a league's record

    @property
    def folder(self) -> Path:
        return self.output or Path("output", self.file.stem)


def build(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    """Afterwards the loader holds the warnings, and the files that were read."""
    with reserved_printable(request, loader) as printable:
        everything, league = printable.parts(request.round), printable.document.league
        if request.round is not None and not league:
            raise refusal(Code.BAD_VALUE, Place.option("round"), "Only a league has rounds.", "leave it out.")
        others = ["fixtures", "share"] if league and request.round is None else []
        names = [name for part in everything for name in (part.name, part.group) if name] + others
        wanted = _wanted(request.only, names)
        asked = [part for part in everything if wanted & {part.name, part.group}]
        parts = [part for part in asked if part.used]
        if not parts and wanted.isdisjoint(others):
            message = f"As it stands, this file has no {listed(sorted(wanted), 'or')} to print."
            raise refusal(Code.NOTHING_TO_PRINT, Place(str(request.file)), message, "ask for another part.")
        with delivering(request.folder, loader.files, len(parts), progress) as delivery:
            sheets = [delivery.add_pdf(part, printable.house, request.previews) for part in parts]
            if "kit" not in printable.document.print.source.keys:
                delivery.note(*_short_kit_saving(parts, sheets))
            if league:
                from pigtickler.app import season_files

                season_files.add_season_files(delivery, league, printable.house, wanted, loader.report)
            stems = _stems_to_look_for(request, asked, wanted, whole=wanted == set(names))
            delivery.mention_leftovers(
                *(f"{stem}.pdf" for stem in stems), *(f"previews/{stem}-[0-9]*.png" for stem in stems)
            )
        if league:
            printed = {number for part in parts for number in part.rounds}
            if request.for_keeps:
                season_files.record_printing(delivery.delivered, league, printed, loader)
            delivery.note(season_files.what_next(league, printed))
    return delivery.delivered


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


def _short_kit_saving(parts: Sequence[Part], sheets: Sequence[int]) -> list[str]:
    """For the kit, or for the first round of a league."""
    for part, full in zip(parts, sheets, strict=True):
        if part.short_pages:
            short = len(part.short_pages())
            advice = f"A short kit, for a pencil, would save {counted(full - short, 'sheet')} of {part.name}.pdf"
            return [f"{advice}: add --kit short."] if short < full else []
    return []


def _stems_to_look_for(request: BuildRequest, asked: Sequence[Part], wanted: Collection[str], whole: bool) -> list[str]:
    """The names that files left by an earlier build of the same parts would have."""
    if request.round is None and whole:
        return ["*"]
    rounds = ["round-*"] if request.round is None and "rounds" in wanted else []
    return [part.name for part in asked] + rounds


def _wanted(only: Collection[str], known: list[str]) -> set[str]:
    names = {name.strip().lower().removesuffix(".pdf").replace("_", "-") for name in only} - {""}
    for name in sorted(names.difference(known)):
        message = f"This file has no part called {name}."
        raise refusal(Code.BAD_VALUE, Place.option("only"), message, suggestion(name, dict.fromkeys(known)))
    return names or set(known)


def build_calibration(folder: Path, paper: Paper, flip: Flip) -> Delivered:
    from pigtickler.aids.calibration import calibration

    house = HouseStyle(fonts_with(), paper, saver=False)
    advice = f"one sheet of {{paper}} paper, double-sided, flipped on the {flip} edge"
    with delivering(folder, (), 1, no_progress) as delivery:
        delivery.add_pdf(Part("calibration", "Printer calibration", lambda: calibration(house, flip), advice), house)
    return delivery.delivered
