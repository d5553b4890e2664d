"""One mat a team, on which nothing is written: the dugout, and the roster that is a dugout without its tracks."""

from typing import NamedTuple

from pigtickler.aids.components.caching import cached
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Body, Sheet
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.match.dugout_parts import places, sidelines, squad
from pigtickler.core.caching import ByIdentity
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Livery, Team
from pigtickler.press.flow import Block, height_of
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch

_FOR_THE_TURN = 40  # mm
_LOWEST, _ROOMY, _HIGHEST = 24, 48, 56  # the sidelines take up what the rest leaves


def dugouts(house: HouseStyle, match: Match, either_end: bool = False, with_the_turn: bool = True) -> list[Page]:
    """A dugout that serves at `either_end` of the table shows both colours of playing card."""
    return _mats(house, match, house._("Dugout"), with_tracks=True, either_end=either_end, with_the_turn=with_the_turn)


def rosters(house: HouseStyle, match: Match) -> list[Page]:
    return _mats(house, match, house._("Substitute roster"), with_tracks=False)


class _Mat(NamedTuple):
    """All that a mat depends on below its masthead, so that one drawing serves a team in round after round."""

    scenario: ByIdentity[Scenario]
    livery: Livery
    starters: tuple[Lancer, ...]
    reinforcements: tuple[Lancer, ...]
    substitutes: tuple[Lancer, ...]
    seat: int | None
    with_tracks: bool
    with_the_turn: bool


def _mats(
    house: HouseStyle, match: Match, name: str, with_tracks: bool, either_end: bool = False, with_the_turn: bool = True
) -> list[Page]:
    pages = []
    for seat, team in enumerate(match.teams):
        sheet = Sheet.for_team(house, name, team, match)
        lancers = team.starters, team.reinforcements, team.substitutes
        mat = _Mat(
            ByIdentity(match.scenario), team.livery, *lancers, None if either_end else seat, with_tracks, with_the_turn
        )
        pages += sheet.framed(_bodies(house, mat, sheet.body), house.language.labelled(name, team.name))
    return pages


@cached
def _bodies(house: HouseStyle, mat: _Mat, body: Body) -> list[Sketch]:
    scenario = mat.scenario.value
    team = Team("", mat.livery, mat.starters, mat.substitutes, reinforcements=mat.reinforcements)
    above = places(body, scenario, team, mat.seat)
    for size in (TypeSize.SECTION, TypeSize.FIGURE, TypeSize.BODY, TypeSize.NOTE):
        below = squad(body, scenario, team, mat.with_tracks, size)
        if (spare := body.room - height_of(above + below) - 3 * Space.MEDIUM) >= _ROOMY:
            break
    if mat.with_the_turn and spare > _HIGHEST + _FOR_THE_TURN:  # as in a beginner's game, which has no tracks
        below = [*below, Block(turn_flow(house, scenario, body.width), Space.WIDE, give=Space.WIDE)]
    middle = sidelines(body, scenario, team, min(max(spare, _LOWEST), _HIGHEST))
    if body.page_count([*above, middle, *below]) > 1:
        # The starters stay on the first sheet, and with a second there is no need for the smallest type.
        below = squad(body, scenario, team, mat.with_tracks, TypeSize.BODY, across=True)
    return [each.shared() for each in body.filled([*above, middle, *below])]
