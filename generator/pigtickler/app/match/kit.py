"""Prints a match, or on its own one of the files that it is made of: a team, a scenario, a theme or a deck."""

from collections.abc import Sequence

from pigtickler.aids.match import kit
from pigtickler.aids.printouts import Printout, deck_part
from pigtickler.app.delivery import Delivered, PrintLine, Progress
from pigtickler.app.print_run import BuildRequest, PrintRun
from pigtickler.app.printable import Printable
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.core.themes import Theme
from pigtickler.core.words import counted
from pigtickler.game.match import ClubDeck, Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.storage.loader import Loader
from pigtickler.wording.terms import SOLO_GAME


def print_kit(request: BuildRequest, printable: Printable, loader: Loader, progress: Progress) -> Delivered:
    if request.round is not None:
        raise refusal(Code.BAD_VALUE, Place.option("round"), "Only a league has rounds.", "leave it out.")
    run = PrintRun(request, [*kit_parts(printable), *printable.box])
    with request.delivering(loader, len(run.parts), progress) as delivery:
        sheets = [delivery.add_pdf(part, printable.house, request.previews) for part in run.parts]
        if "kit" not in printable.document.print.source.keys:
            delivery.note(*_short_kit_saving(run.parts, sheets))
        delivery.credit(printable.house.club)
        run.mention_leftovers(delivery)
    delivery.delivered.to_print.extend(PrintLine.whole(part, printable.house) for part in run.parts if part.copies)
    return delivery.delivered


def _short_kit_saving(parts: Sequence[Printout], sheets: Sequence[int]) -> list[str]:
    for part, full in zip(parts, sheets, strict=True):
        if part.short_pages:
            short = len(part.short_pages())
            advice = f"A short kit, for a pencil, would save {counted(full - short, 'sheet')} of {part.name}.pdf"
            return [f"{advice}: add --kit short."] if short < full else []
    return []


def kit_parts(printable: Printable) -> list[Printout]:
    document, house, deck, _ = printable
    subject = document.subject
    if isinstance(subject, Match):
        return kit.match_parts(house, subject, deck, document.print)
    if isinstance(subject, Team):
        return kit.team_parts(house, subject, deck, document.print)
    if isinstance(subject, Scenario):
        return kit.scenario_parts(house, subject, deck, document.print)
    if isinstance(subject, ClubDeck):
        return [deck_part("deck", subject.title or house.language.text(SOLO_GAME), deck)._replace(copies=1)]
    assert isinstance(subject, Theme)
    return [deck_part("deck", subject.name, deck)]
