"""The match sheet: who plays, under what conditions, and where the score is kept."""

from collections.abc import Collection

from markupsafe import Markup

from pigtickler.aids.components.art import art, emblem
from pigtickler.aids.components.blocks import label, passage_section, prose, section, write_in
from pigtickler.aids.components.field_map import field_map, terrain_key
from pigtickler.aids.components.house_style import INK, HouseStyle
from pigtickler.aids.components.sheet import GUTTER, Sheet, occasion
from pigtickler.aids.components.team_marks import team_plate
from pigtickler.aids.components.tracks import lap_boxes, rump_spaces, track_lines, turn_spaces
from pigtickler.aids.match.result_slip import result_slip
from pigtickler.core.words import counted, dotted, long_date
from pigtickler.game.match import Match
from pigtickler.game.scenario import Measure
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block, column, height_of
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside, box, stack
from pigtickler.wording.rules import club_passage, game_name, passage

_SPACE = 16.2
_SPACES_A_LINE = 11
_SMALLEST_MAP, _LARGEST_MAP = 58, 105
_OVERVIEWS = ((10.5, 2), (9.5, 2), (8.5, 2), (9.5, 1), (8.5, 1))  # type size and passages, best first


def match_sheet(house: HouseStyle, match: Match, pitch: str = "", tallied: Collection[str] = ()) -> list[Page]:
    """`pitch` says where a league fixture is played, and `tallied` what its league wants to know of the lancers."""
    scenario = match.scenario
    kicker = dotted(game_name(scenario), match.day and long_date(match.day), pitch)
    sheet = Sheet(house, kicker, match.heading, occasion(match))
    width = sheet.width
    opening = [] if scenario.solo else [Block(_versus(house, match, width))]
    billing = dotted(scenario.name != match.heading and scenario.name, match.venue)
    # A league's round has its briefing once, on the scenario's page.
    briefing = "" if pitch else scenario.briefing
    introduction = Markup("<b>{}</b>{}{}").format(billing, " · " if billing and briefing else "", briefing)
    opening += prose(house.italic(10), introduction, width, gap=3)
    notes = terrain_key(house, scenario.field, width, 9) if not pitch else []
    for words in (club_passage(scenario), passage("waivers", scenario)):
        notes += passage_section(house, words, width, 9)
    closing = [
        *_score_tracks(house, match, width),
        *result_slip(house, match, width, in_league=bool(pitch), tallied=tallied),
    ]

    spare = sheet.room - height_of([*opening, *notes, *closing]) - 5
    overview = _overview(sheet, match, min(spare, _LARGEST_MAP)) if spare >= _SMALLEST_MAP else None
    if overview is None or overview.height > spare:
        # The score then has a page to itself, to lie on the table.
        overview = _overview(sheet, match, _LARGEST_MAP)
        closing = [block._replace(keep=not scenario.solo) for block in closing]
    return sheet.pages([*opening, Block(overview, 4, give=3), *notes, *closing], "Match sheet")


def _overview(sheet: Sheet, match: Match, height: float) -> Sketch:
    """The conditions beside the map, with the set-up below them if there is room."""
    house, width, scenario = sheet.house, sheet.column_width, match.scenario
    conditions, setup = passage("conditions", scenario), passage("setup", scenario, lancers=match.on_the_field)
    for size, passages in _OVERVIEWS:
        words = [
            block for each in (conditions, setup)[:passages] for block in passage_section(house, each, width, size)
        ]
        if height_of(words) <= height - 2:
            break
    plan = field_map(house, scenario, [len(team.starters) for team in match.teams], width, height)
    return beside([column(words, width, plan.height), plan], GUTTER, down=0)


def _versus(house: HouseStyle, match: Match, width: float) -> Sketch:
    across = (width - 12) / 2
    plates = [_plate(house, team, across) for team in match.teams]
    sketch = beside(plates, 12, down=0)
    return sketch.centre(house.italic(18).line("v"), width / 2, 5)


def _plate(house: HouseStyle, team: Team, width: float) -> Sketch:
    plate = team_plate(house, team.name, team.livery, 11).sketch(width)
    style = house.sans(8.5)
    lineup = Markup(" · ").join(
        Markup("<b>{}</b>\N{NO-BREAK SPACE}{}").format(lancer.number, lancer.name) for lancer in team.starters[:12]
    )
    bench = counted(len(team.substitutes), "substitute")
    lines = style.lines(lineup + f" · and {bench}", width, Align.CENTRE)
    if len(lines) > 2 or len(team.starters) > 12 or not all(lancer.name for lancer in team.starters):
        lines = style.lines(f"{counted(len(team.starters), 'starter')} and {bench}", width, Align.CENTRE)
    return stack([plate, stack(lines)], 0.8)


def _score_tracks(house: HouseStyle, match: Match, width: float) -> list[Block]:
    scenario = match.scenario
    blocks = []
    for team in () if scenario.solo else match.teams:
        colour = house.colours(team.livery.colour).text
        lines = track_lines(house, rump_spaces(scenario), _SPACES_A_LINE, width, _SPACE, colour)
        head = _track_heading(house, team, width, scenario.timed)
        blocks += section(head, [Block(line, 1.2) for line in lines], gap=2.5, give=4)
    if scenario.victory.measure is Measure.TURNS:
        turns = scenario.victory.amount
        lines = track_lines(house, turn_spaces(turns), min(max(turns, 6), _SPACES_A_LINE), width, _SPACE, INK)
        blocks += section(label(house, "Turns", width, INK), [Block(line, 1.2) for line in lines], gap=2.5, give=4)
    elif scenario.timed:
        blocks.append(Block(_clock(house, scenario.victory.amount, width), 3, give=4))
    return blocks


def _track_heading(house: HouseStyle, team: Team, width: float, timed: bool) -> Sketch:
    colour = house.colours(team.livery.colour).text
    note = beside(lap_boxes(house), 2.5) if timed else house.caps(8.5, colour).line("RUMPS")
    name = beside(
        [emblem(team.livery, 4, colour), house.serif(11, colour).fit(team.name, width - note.width - 9, 4.6)], 1.5
    )
    sketch = Sketch(width, name.height + 0.5).put(name).put(note, width, name.height / 2, Align.RIGHT, 0.5)
    return sketch.rule(sketch.height, colour, 0.4)


def _clock(house: HouseStyle, minutes: int, width: float) -> Sketch:
    title = beside([art("hourglass", 8), house.serif(14).line(counted(minutes, "minute"))], 2)
    times = beside([write_in(house, caption, 52, 7, 9) for caption in ("Clock started at", "Time is up at")], 6)
    sketch = Sketch(width, 13).draw(box(0, 0, width, 13), stroke=INK, weight=0.35)
    return sketch.put(title, 3, 6.5, down=0.5).put(times, width - 4, 10.5, Align.RIGHT, 1)
