"""How a league's rounds, scores, points and tie-breaks are written."""

from collections.abc import Iterable
from fractions import Fraction
from string import ascii_letters

from pigtickler.core.language import N_, Language
from pigtickler.core.words import sentences
from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import Stage
from pigtickler.league.fixture import FORFEITS, Fixture, Verdict
from pigtickler.league.league import Tiebreak
from pigtickler.league.rounds import Round
from pigtickler.wording.terms import versus

_LETTERS = frozenset(ascii_letters)
TIEBREAK_NAMES = {
    Tiebreak.HEAD_TO_HEAD: N_("head-to-head points"),
    Tiebreak.HEAD_TO_HEAD_DIFFERENCE: N_("head-to-head difference"),
    Tiebreak.HEAD_TO_HEAD_SCORED: N_("head-to-head rumps"),
    Tiebreak.DIFFERENCE: N_("rump difference"),
    Tiebreak.SCORED: N_("rumps scored"),
    Tiebreak.WINS: N_("wins"),
    Tiebreak.BUCHHOLZ: N_("opponents’ points"),
}
_STAGES = {  # as a title, and within a sentence
    Stage.THIRD_PLACE: (N_("Third place"), N_("third place")),
    Stage.FINAL: (N_("Final"), N_("final")),
    Stage.SEMI_FINAL: (N_("Semi-finals"), N_("semi-finals")),
    Stage.QUARTER_FINAL: (N_("Quarter-finals"), N_("quarter-finals")),
}
_EARLY_STAGE = (N_("Round of %(teams)s"), N_("round of %(teams)s"))


def tiebreaks_in_order(language: Language, tiebreaks: Iterable[Tiebreak]) -> str:
    first, *others = [language.text(TIEBREAK_NAMES[each]) for each in tiebreaks] or [""]
    return language.semicolons([first, *(language._("then %(tiebreak)s", tiebreak=each) for each in others)])


def stage_name(language: Language, stage: Stage, in_a_sentence: bool = False) -> str:
    return language._(_STAGES.get(stage, _EARLY_STAGE)[in_a_sentence].message, teams=stage.teams)


def round_name(language: Language, round_: Round, fixture: Fixture | None = None) -> str:
    """The name of the round, or of one of its matches, which may be for third place."""
    stage = round_.stage_of(fixture) if fixture else round_.stage
    return stage_name(language, stage) if stage else language._("Round %(number)s", number=round_.number)


def heat_name(language: Language, heat: Fixture) -> str:
    return language._("Heat %(number)s", number=heat.heat)


def finishes(language: Language, heat: Fixture) -> list[tuple[Team, str]]:
    """Each lancer with his rumps, the best first. Until it is ridden they have none, and are in order of play."""
    rode = {side.team: figure(language, side.scored) for side in heat.sides()}
    others = language._("absent") if heat.finishes else ""
    return [*rode.items(), *((team, others) for team in heat.teams if team not in rode)]


def fixture_name(language: Language, fixture: Fixture) -> str:
    if fixture.heat:
        return language.listed(team.name for team in fixture.teams)
    return versus(language, fixture.home.name, fixture.away.name) if fixture.away else fixture.home.name


def group_title(language: Language, name: str) -> str:
    """A letter or a number only identifies a group. Any other name is the club's own, and stands as it is."""
    return language._("Group %(name)s", name=name) if name in _LETTERS or name.isdecimal() else name


def figure(language: Language, number: Fraction | int, signed: bool = False) -> str:
    return language.number(
        f"{round(float(number), 2 if number.denominator % 3 == 0 else 10):{'+' if signed and number else ''}.10g}"
    ).replace("-", "−")


def score_marks(language: Language, fixture: Fixture) -> tuple[str, ...]:
    """Each team's, the home team's first; one word for a match that is struck out; or none until it is played."""
    if fixture.away and fixture.void:
        return (language._("void"),)
    if fixture.postponed:
        return (language.pgettext("postponed", "P"),) * 2
    wins = [side.verdict is Verdict.WON for side in fixture.sides()]
    if fixture.outcome in FORFEITS or (fixture.outcome and not fixture.rumps):
        loss = language.pgettext("conceded", "C") if fixture.outcome in FORFEITS else language.pgettext("lost", "L")
        return tuple(language.pgettext("won", "W") if has_won else loss for has_won in wins)
    stars = ("*" if fixture.outcome and has_won else "" for has_won in wins)
    return tuple(figure(language, rumps) + star for rumps, star in zip(fixture.rumps or (), stars, strict=False))


def score(language: Language, fixture: Fixture) -> str:
    is_in_debt = fixture.rumps and min(fixture.rumps) < 0  # a dash would be taken for its sign
    return (":" if is_in_debt else "–").join(score_marks(language, fixture))


def score_key(language: Language, fixtures: Iterable[Fixture]) -> str:
    """What the marks in these fixtures' scores mean."""
    marked = [each for each in fixtures if each.outcome and not each.void]
    meanings = {
        language._("P–P: postponed."): any(each.postponed for each in marked),
        language._("C: conceded."): any(each.outcome in FORFEITS for each in marked),
        language._("*: won by the scenario’s own terms."): any(
            each.rumps and each.outcome not in FORFEITS for each in marked
        ),
    }
    return sentences(*filter(meanings.get, meanings))
