"""Play-tests a built-in scenario, a scenario's file or a match."""

from pathlib import Path

from pigtickler.app.answers.playtest import PlaytestReport
from pigtickler.app.reading import checked_document
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import is_yaml
from pigtickler.core.problems import Place, refusal
from pigtickler.formats.club import club_for
from pigtickler.formats.scalars import choice, whole
from pigtickler.formats.scenario.file import built_in
from pigtickler.game.match import Match
from pigtickler.game.pace import PACES, USUAL
from pigtickler.game.playtest import rumps_to_give, trial, with_usual_teams
from pigtickler.game.scenario import Scenario
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar

_FOR_OTHER_PACES = 4  # they get one game in so many


def playtest(name: str, games: int, seed: int, pace: str | None, loader: Loader) -> PlaytestReport:
    """The `pace` defaults to the club's own, or else to the usual one."""
    games = whole(1, limits.GAMES, "games").read(Scalar(str(games), Place.option("games")), loader)
    named = choice(PACES).read(Scalar(pace or USUAL, Place.option("pace")), loader)
    document = checked_document(Path(name), loader) if is_yaml(name) else None
    subject = (
        document.subject
        if document
        else club_for(Path(), loader).applied_to(built_in(name, Place.option("name"), loader))
    )
    loader.require_no_errors()
    match = with_usual_teams(subject) if isinstance(subject, Scenario) else subject
    if not isinstance(match, Match):
        raise refusal(Code.BAD_VALUE, Place(name), "This file is not one game.", "name a scenario or a match.")
    if document and match.scenario.uses_deck:
        match = match._replace(
            scenario=match.scenario._replace(cards=(*match.scenario.cards, *document.deck.extra_cards))
        )
    lancers = sum(len(team.lancers) for team in match.teams)
    most = limits.SIMULATED_LANCERS // (lancers * max(lancers // 50, 1))  # in a crowd, each attack takes longer too
    limits.enforce(games, most, f"games with {lancers} lancers", Place.option("games"))
    own = match.scenario.pace
    paces = {name: each._replace(minutes=own.minutes) for name, each in PACES.items()}
    chosen = named._replace(minutes=own.minutes) if pace else own
    main = trial(match, chosen, games, seed)
    fewer = max(games // _FOR_OTHER_PACES, 1)
    by_pace = {name: main if each == chosen else trial(match, each, fewer, seed) for name, each in paces.items()}
    return PlaytestReport(match, chosen, main, by_pace, rumps_to_give(match, main.wins, chosen))
