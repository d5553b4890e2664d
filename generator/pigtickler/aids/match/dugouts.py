"""One mat a team, on which nothing is written: the dugout, and the roster that is a dugout without its tracks."""

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.match.dugout_parts import places, sidelines, squad
from pigtickler.game.match import Match
from pigtickler.press.flow import height_of
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page

_LOWEST, _ROOMY, _HIGHEST = 24, 48, 56  # the sidelines take up what the rest leaves


def dugouts(house: HouseStyle, match: Match) -> list[Page]:
    return _mats(house, match, "Dugout", with_tracks=True)


def rosters(house: HouseStyle, match: Match) -> list[Page]:
    return _mats(house, match, "Substitute roster", with_tracks=False)


def _mats(house: HouseStyle, match: Match, name: str, with_tracks: bool) -> list[Page]:
    pages, scenario = [], match.scenario
    for side, team in enumerate(match.teams):
        sheet = Sheet.for_team(house, name, team, match)
        above = places(sheet, scenario, team, side)
        for size in (TypeSize.SECTION, TypeSize.FIGURE, TypeSize.BODY, TypeSize.NOTE):
            below = squad(sheet, scenario, team, with_tracks, size)
            if (spare := sheet.room - height_of(above + below) - 3 * Space.MEDIUM) >= _ROOMY:
                break
        middle = sidelines(sheet, scenario, team, min(max(spare, _LOWEST), _HIGHEST))
        if sheet.page_count([*above, middle, *below]) > 1:
            # The starters stay on the first sheet, and with a second there is no need for the smallest type.
            below = squad(sheet, scenario, team, with_tracks, TypeSize.BODY, across=True)
        pages += sheet.pages([*above, middle, *below], f"{name}: {team.name}")
    return pages
