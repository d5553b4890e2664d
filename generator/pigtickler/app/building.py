"""Prints a match, team, scenario or league into a folder."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.parts import Part
from pigtickler.app.checking import checked_printable
from pigtickler.app.delivery import Delivered, Progress, delivering, no_progress
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.codes import Code
from pigtickler.core.matching import suggestion
from pigtickler.core.printing import Flip, Paper
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import listed
from pigtickler.file_io.loader import Loader
from pigtickler.file_keys.document import Options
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

    @property
    def folder(self) -> Path:
        return self.output or Path("output", self.file.stem)


def build(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    """Afterwards the loader holds the warnings, and the files that were read."""
    printable = checked_printable(request.file, loader, request.options)
    season = printable.document.season
    if request.round is not None and not season:
        raise refusal(Code.BAD_VALUE, Place.option("round"), "Only a league has rounds.", "leave it out.")
    everything = printable.parts(request.round)
    names = [name for part in everything for name in (part.name, part.group) if name]
    if season and request.round is None:
        names.append("fixtures")
    wanted = _wanted(request.only, names)
    asked = [part for part in everything if wanted & {part.name, part.group}]
    parts = [part for part in asked if part.used]
    if not parts and "fixtures" not in wanted:
        message = f"As it stands, this file has no {listed(sorted(wanted), 'or')} to print."
        raise refusal(Code.NOTHING_TO_PRINT, Place(str(request.file)), message, "ask for another part.")
    with delivering(request.folder, loader.files, len(parts), progress) as delivery:
        for part in parts:
            delivery.add_pdf(part, printable.house, request.previews)
        if season:
            from pigtickler.app.leagues import add_spreadsheets

            in_doubt = any(problem.code is Code.SIMILAR_FILE for problem in loader.problems)
            add_spreadsheets(delivery, season, printable.document.results, "fixtures" in wanted, in_doubt)
        whole = wanted == set(names) and request.round is None
        stems = ["*"] if whole else [part.name for part in asked]
        if "rounds" in wanted and request.round is None:
            stems.append("round-*")
        delivery.mention_leftovers(
            *(f"{stem}.pdf" for stem in stems), *(f"previews/{stem}-[0-9]*.png" for stem in stems)
        )
    return delivery.delivered


def _wanted(only: Collection[str], known: list[str]) -> set[str]:
    names = {name.strip().lower().removesuffix(".pdf").replace("_", "-") for name in only} - {""}
    for name in sorted(names.difference(known)):
        message = f"This file has no part called {name}."
        raise refusal(Code.BAD_VALUE, Place.option("only"), message, suggestion(name, dict.fromkeys(known)))
    return names or set(known)


def build_calibration(folder: Path, paper: Paper, flip: Flip) -> Delivered:
    from pigtickler.aids.calibration import calibration

    house = HouseStyle(fonts_with(None), paper, saver=False)
    advice = f"one sheet of {{paper}} paper, double-sided, flipped on the {flip} edge"
    with delivering(folder, (), 1, no_progress) as delivery:
        delivery.add_pdf(Part("calibration", "Printer calibration", lambda: calibration(house, flip), advice), house)
    return delivery.delivered
