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

PART_NAMES = (
    "kit", "match", "reference", "table-cards", "trackers", "rosters", "deck", "tokens",
    "scenario", "season", "rounds", "decks", "fixtures",
)  # fmt: skip


class Order(NamedTuple):
    """What the command line asks for."""

    file: Path
    output: Path | None
    flags: Flags
    only: frozenset[str] = frozenset()
    previews: bool = False
    show: bool = False
    round: int | None = None

    @property
    def folder(self) -> Path:
        return self.output or Path("output", self.file.stem)


def part_names(only: str | None) -> frozenset[str]:
    names = [name.strip().lower().removesuffix(".pdf").replace("_", "-") for name in (only or "").split(",")]
    for name in names:
        if name and name not in PART_NAMES:
            message = f"There is no part called {name}."
            raise ProblemError("bad-value", Place.flag("--only"), message, suggestion(name, PART_NAMES))
    return frozenset(filter(None, names))


def build_once(order: Order, reading: Reading | None = None) -> None:
    reading = reading or Reading()
    plan = checked_plan(order.file, reading, order.flags)
    season = plan.job.season
    if order.round and not season:
        raise ProblemError("bad-value", Place.flag("--round"), "Only a league has rounds.", "leave --round out.")
    everything = plan.parts(order.round)
    parts = [part for part in everything if not order.only or order.only & {part.name, part.group}]
    with_fixtures = bool(season) and not order.round and (not order.only or "fixtures" in order.only)
    if not parts and not with_fixtures:
        available = dict.fromkeys(part.group or part.name for part in everything)
        fail(f"{order.file} has no {listed(sorted(order.only), 'or')} to print. It has {listed(available)}.")
    with delivering(order.folder, reading.files, len(parts), order.show) as delivery:
        for part in parts:
            delivery.add_pdf(part, plan.look, order.previews)
        if season:
            from pigtickler.cli.leagues import add_spreadsheets

            add_spreadsheets(delivery, season, plan.job.results, with_fixtures)
        if not order.only and not order.round:
            delivery.mention_leftovers(*(f"{name}.pdf" for name in PART_NAMES), "round-*.pdf")


def build_deck(order: Order, form: str) -> None:
    reading = Reading()
    plan = checked_plan(order.file, reading, order.flags, _for_print_service if form == "png" else lambda job: job)
    if plan.deck is None:
        fail(f"{order.file} has no cards to print: that takes teams, and a scenario with activation: cards.")
    with delivering(order.folder, reading.files, 1, order.show) as delivery:
        if form == "pdf":
            name = "decks" if plan.job.season else "deck"
            delivery.add_pdf(deck_part(name, f"{order.file.stem}: {name}", plan.deck), plan.look)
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
