"""`build`, `demo`, `deck` and `calibrate`: from a checked plan to files in a folder."""

from pathlib import Path
from typing import NamedTuple

from pigtickler.aids.look import Look
from pigtickler.aids.parts import Part, deck_part
from pigtickler.basics.printing import PAPERS
from pigtickler.basics.problems import Place, ProblemError
from pigtickler.basics.words import listed, suggestion
from pigtickler.cli.checking import checked_plan
from pigtickler.cli.console import fail
from pigtickler.cli.delivery import delivering
from pigtickler.files.load import Flags, Job
from pigtickler.files.reading import Reading
from pigtickler.press.fonts import Fonts


class Order(NamedTuple):
    """What the command line asks for."""

    file: Path
    output: Path | None
    flags: Flags
    only: str | None = None
    previews: bool = False
    show: bool = False
    round: int | None = None

    @property
    def folder(self) -> Path:
        return self.output or Path("output", self.file.stem)


def build_once(order: Order, reading: Reading | None = None) -> None:
    reading = reading or Reading()
    plan = checked_plan(order.file, reading, order.flags)
    season = plan.job.season
    if order.round and not season:
        raise ProblemError("bad-value", Place.flag("--round"), "Only a league has rounds.", "leave --round out.")
    everything = plan.parts(order.round)
    names = [name for part in everything for name in (part.name, part.group) if name]
    wanted = _wanted(order.only, names + ["fixtures"] * bool(season and not order.round))
    asked = [part for part in everything if wanted & {part.name, part.group}]
    parts = [part for part in asked if part.used]
    if not parts and "fixtures" not in wanted:
        fail(f"As it stands, {order.file} has no {listed(sorted(wanted), 'or')} to print.")
    with delivering(order.folder, reading.files, len(parts), order.show) as delivery:
        for part in parts:
            delivery.add_pdf(part, plan.look, order.previews)
        if season:
            from pigtickler.cli.leagues import add_spreadsheets

            add_spreadsheets(delivery, season, plan.job.results, "fixtures" in wanted)
        delivery.mention_leftovers(*(f"{part.name}.pdf" for part in asked if part.group != "rounds"))


def _wanted(only: str | None, known: list[str]) -> set[str]:
    names = {name.strip().lower().removesuffix(".pdf").replace("_", "-") for name in (only or "").split(",")} - {""}
    for name in sorted(names.difference(known)):
        message = f"This file has no part called {name}."
        raise ProblemError("bad-value", Place.flag("--only"), message, suggestion(name, dict.fromkeys(known)))
    return names or set(known)


def build_deck(order: Order, form: str) -> None:
    reading = Reading()
    plan = checked_plan(order.file, reading, order.flags, _for_print_service if form == "png" else lambda job: job)
    if plan.deck is None:
        fail(f"{order.file} has no cards to print: that takes teams, and a scenario with activation: cards.")
    with delivering(order.folder, reading.files, 1, order.show) as delivery:
        if form == "pdf":
            name = "decks" if plan.job.season else "deck"
            delivery.add_pdf(deck_part(name, "Pig Tickler", plan.deck), plan.look)
        else:
            delivery.add_card_images(plan.deck, form)


def _for_print_service(job: Job) -> Job:
    from pigtickler.aids.cards.images import for_print_service

    return job._replace(deck=for_print_service(job.deck))


def build_calibration(folder: Path, paper: str, flip: str, show: bool) -> None:
    from pigtickler.aids.calibration import calibration

    look = Look(Fonts(), PAPERS[paper], saver=False)
    advice = f"one sheet of {{paper}} paper, double-sided, flipped on the {flip} edge"
    with delivering(folder, (), 1, show) as delivery:
        delivery.add_pdf(Part("calibration", "Printer calibration", lambda: calibration(look, flip), advice), look)
