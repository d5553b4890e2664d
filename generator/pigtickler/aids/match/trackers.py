"""Damage trackers: a track for every lancer, since damage goes down as well as up."""

from pigtickler.aids.components.blocks import label, prose, star_line, write_in
from pigtickler.aids.components.dice_table import table_section
from pigtickler.aids.components.house_style import FAINT, TINT, HouseStyle
from pigtickler.aids.components.odds_panels import repair_figures
from pigtickler.aids.components.sheet import GUTTER, Sheet, occasion
from pigtickler.aids.components.tracks import (
    TrackSpace,
    damage_spaces,
    lap_boxes,
    rump_spaces,
    track_lines,
    wound_spaces,
)
from pigtickler.core.colour import Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import OURS
from pigtickler.game.teams import Lancer
from pigtickler.press.flow import Block, column
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside, box, stack
from pigtickler.wording.rules import phrase

_SPACES = (18, 16.1)  # mm across; the smaller is used where it saves a sheet
_TRACK_WIDTH = 122
_NUMBER_WIDTH = 12

_Groups = dict[str, list[tuple[Lancer, Colour]]]


def has_trackers(scenario: Scenario) -> bool:
    return scenario.counts_points or scenario.solo


def trackers(house: HouseStyle, match: Match) -> list[Page]:
    scenario = match.scenario
    names = {"Rumps": scenario.solo, "Unicycle damage": scenario.unicycle_damage, "Wound points": scenario.wound_points}
    kicker = " · ".join(name for name, used in names.items() if used)
    if scenario.solo:
        sheet = Sheet(house, kicker, match.heading, occasion(match))
        everyone = [(team.starters[0], house.colours(team.livery.colour).text) for team in match.teams]
        return _pages(sheet, scenario, {"Lancers": everyone}, "Trackers")
    pages = []
    for team in match.teams:
        sheet = Sheet.for_team(house, kicker, team, match)
        groups = {"Starters": team.starters, "Substitutes": team.substitutes}
        coloured = {title: [(lancer, sheet.colour) for lancer in group] for title, group in groups.items() if group}
        pages += _pages(sheet, scenario, coloured, f"Tracker: {team.name}")
    return pages


def _pages(sheet: Sheet, scenario: Scenario, groups: _Groups, bookmark: str) -> list[Page]:
    blocks = _blocks(sheet, scenario, groups, _SPACES[0])
    if sheet.page_count(blocks) > 1:
        blocks = min(blocks, _blocks(sheet, scenario, groups, _SPACES[1]), key=sheet.page_count)
    # A small squad leaves room for the tables that move its counters.
    if scenario.counts_points and (room := sheet.left_after(blocks) - 4) > 50:
        tables = [table for table in scenario.tables_in_force() if table.id in OURS]
        sections = [table_section(sheet.house, table, scenario, sheet.column_width, 9.5) for table in tables]
        spread = beside([column(each, sheet.column_width) for each in sections], GUTTER, down=0)
        if spread.height < room:
            blocks.append(Block(spread, 4, give=6))
    return sheet.pages(blocks, bookmark, even=True)


def _blocks(sheet: Sheet, scenario: Scenario, groups: _Groups, space: float) -> list[Block]:
    house, width = sheet.house, sheet.width
    blocks = prose(house.italic(10), phrase("tracks", scenario), width)
    for title, lancers in groups.items():
        head = label(house, title, width, sheet.colour)
        blocks.append(Block(head, 2.2, keep=True, give=4))
        for index, (lancer, colour) in enumerate(lancers):
            if index:
                blocks.append(Block(Sketch(width, 0).rule(0, FAINT), 1.2, keep=True, give=5, header=head))
            blocks += _lancer_rows(sheet, scenario, lancer, colour, space)
    if scenario.counts_points:
        blocks[-1] = blocks[-1]._replace(keep=True)
        blocks.append(Block(_odds_panel(house, scenario, width, sheet.colour), 2.5, give=6))
    return blocks


def _tracks(scenario: Scenario) -> list[list[TrackSpace]]:
    tracks = [rump_spaces(scenario, captioned=True)] if scenario.solo else []
    if scenario.unicycle_damage:
        tracks.append(damage_spaces(scenario, captioned=scenario.solo or scenario.wound_points))
    if scenario.wound_points:
        tracks.append(wound_spaces())
    return tracks


def _lancer_rows(sheet: Sheet, scenario: Scenario, lancer: Lancer, colour: Colour, space: float) -> list[Block]:
    house, width = sheet.house, sheet.width
    scenario = scenario._replace(starting_damage=max(scenario.starting_damage, lancer.damage))
    lines = (line for track in _tracks(scenario) for line in track_lines(house, track, 6, _TRACK_WIDTH, space, colour))
    rows = [Sketch(width, space).put(line, width, 0, Align.RIGHT) for line in lines]
    room = width - _TRACK_WIDTH - _NUMBER_WIDTH - 3
    words = [house.serif(15).fit(lancer.name, room, space - 5) if lancer.name else write_in(house, "", room, 9)]
    if lancer.star:
        words.append(star_line(house, lancer.star, 9, colour, room))
    rows[0].put(house.numeral(26, colour).shrunk(str(lancer.number), _NUMBER_WIDTH - 2), 0, space / 2, down=0.5)
    rows[0].put(stack(words), _NUMBER_WIDTH, space / 2, down=0.5)
    if scenario.solo and scenario.timed:
        rows[1].put(stack(lap_boxes(house), 1), _NUMBER_WIDTH, space / 2, down=0.5)
    return [Block(row, 1.2, keep=row is not rows[-1], give=5 if row is rows[0] else 1) for row in rows]


def _odds_panel(house: HouseStyle, scenario: Scenario, width: float, colour: Colour) -> Sketch:
    title, meaning = phrase("repair_question", scenario), phrase("repair_odds", scenario)
    words = stack([house.serif(13).line(title), house.italic(8.5).block(meaning, 76)], 0.4)
    figures = repair_figures(house, scenario, width - 88, 10, colour)
    panel = Sketch(width, words.height + 5)
    panel.draw(box(0, 0, width, panel.height), TINT, FAINT if house.saver else None)
    return panel.put(words, 4, 2.3).put(figures, width - 4, panel.height / 2, Align.RIGHT, 0.5)
