"""The odds for whatever game a file describes."""

from pathlib import Path

from pigtickler.app.answers.odds import Odds
from pigtickler.app.reading import checked_document
from pigtickler.core.bundled import USUAL_SCENARIO
from pigtickler.core.problems import BUILT_IN
from pigtickler.core.themes import Theme
from pigtickler.formats.scenario.file import built_in
from pigtickler.game.match import ClubDeck, Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.storage.loader import Loader


def odds_in_force(path: Path | None, loader: Loader) -> Odds:
    """The odds of a file's scenario: a league's is that of its next match, and no file means a regulation match."""
    subject = checked_document(path, loader).subject if path else None
    if subject is None or isinstance(subject, Theme):
        subject = built_in(USUAL_SCENARIO, BUILT_IN.place, loader)
    if isinstance(subject, ClubDeck):
        subject = subject.scenario
    if isinstance(subject, Match):
        return Odds(subject.scenario, subject.on_the_field)
    if isinstance(subject, Team):
        return Odds(scenario_for(subject), 2 * len(subject.starters))
    if isinstance(subject, Scenario):
        return Odds(subject, subject.expected_lancers)
    for round_ in subject.rounds:
        if round_.to_play:
            return Odds(round_.scenario, subject.match(round_, round_.to_play[0]).on_the_field)
    return Odds(subject.scenarios[0], subject.scenarios[0].expected_lancers)
