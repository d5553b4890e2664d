"""Trackers: a dugout's tracks on their own, and larger. In solo play they keep the score too."""

from collections.abc import Sequence

from pigtickler.aids.components.art import team_emblem
from pigtickler.aids.components.blocks import prose
from pigtickler.aids.components.house_style import FAINT, TINT, HouseStyle
from pigtickler.aids.components.lancer_marks import lancer_label
from pigtickler.aids.components.odds_panels import repair_panel
from pigtickler.aids.components.riders import riders
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.aids.components.tracks import COUNTER, lancer_tracks, track_lines
from pigtickler.aids.match.dugout_parts import tracked
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block, kept_together
from pigtickler.press.layout import Column, Frame, Layout, Padding, Row, Rule, Spacer
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, rounded_box, stack
from pigtickler.wording.rules import phrase
from pigtickler.wording.terms import match_heading

_SPACES = (18, 16.1, COUNTER)  # mm across; a smaller one is used where it saves a sheet
_TRACK_WIDTH = 126
_PANEL_LINES = (2, 3, 4)


def has_trackers(scenario: Scenario) -> bool:
    return scenario.counts_points or scenario.solo


def trackers(house: HouseStyle, match: Match) -> list[Page]:
    scenario = match.scenario
    if scenario.solo:
        sheet = Sheet(house, tracked(house, scenario), match_heading(house.language, match), occasion(house, match))
        return _pages(sheet, scenario, match.teams, house._("Trackers"))
    pages = []
    for team in match.teams:
        sheet = Sheet.for_team(house, tracked(house, scenario), team, match)
        pages += _pages(sheet, scenario, [team], house._("Tracker: %(team)s", team=team.name))
    return pages


def _pages(sheet: Sheet, scenario: Scenario, teams: Sequence[Team], bookmark: str) -> list[Page]:
    blocks = _blocks(sheet, scenario, teams, _SPACES[0])
    if sheet.body.page_count(blocks) > 1:
        blocks = min(
            blocks, *(_blocks(sheet, scenario, teams, space) for space in _SPACES[1:]), key=sheet.body.page_count
        )
    return sheet.pages(blocks, bookmark, even=True)


def _panel(house: HouseStyle, team: Team, name: Layout, lines: Sequence[Sketch]) -> Row:
    """A solo lancer's own corner: his picture, his score in a band, and below it what ails him."""
    score, *others = lines
    rider = riders(team)[team.lancers[0].number].whole(Size(20, 20), team.livery.colour)
    width, height = score.width + Space.NORMAL, score.height + Space.SMALL
    band = Sketch(width, height).draw(rounded_box(width, height, height / 2), TINT, team.livery.colour, 0.4)
    tracks = stack([band.centre(score, width / 2, height / 2), *others], Space.TIGHT, Align.CENTRE)
    portrait = Row([rider, team_emblem(house, team, 8)], gap=Space.SMALL)
    return Row([Column([name, portrait], gap=Space.HAIR), tracks], gap=Space.NORMAL)


def _blocks(sheet: Sheet, scenario: Scenario, teams: Sequence[Team], space: float) -> list[Block]:
    house, width = sheet.house, sheet.width
    advice = phrase(house.language, "trackers", scenario, scenario.damage_at_start(teams[0].side if teams else None))
    blocks = prose(house.italic(TypeSize.BODY), advice, width)
    for team in teams:
        colour = house.colours(team.livery.colour).text
        for lancer in team.lancers:
            tracks = lancer_tracks(scenario, lancer)
            lines = [line for track in tracks for line in track_lines(house, track, Size(_TRACK_WIDTH, space), colour)]
            name = lancer_label(house, lancer, colour, TypeSize.SECTION)
            rows = [Row([Spacer() if index else name, line], gap=Space.MEDIUM) for index, line in enumerate(lines)]
            if scenario.solo and len(lines) in _PANEL_LINES:
                rows = [_panel(house, team, name, lines)]
            own = [Block(each.sketch(width), Space.TIGHT, give=Space.NORMAL) for each in (Rule(FAINT), *rows)]
            blocks += kept_together(own)
    if scenario.counts_points:
        panel = Frame(
            repair_panel(house, scenario, TypeSize.LARGE, sheet.colour),
            padding=Padding.even(Space.MEDIUM, Space.NORMAL),
            fill=TINT,
        )
        blocks[-1] = blocks[-1]._replace(keep=True)
        blocks.append(Block(panel.sketch(width), Space.NORMAL, give=Space.WIDE))
    return blocks
