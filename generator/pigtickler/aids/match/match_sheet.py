"""The match sheet: who plays, how to set up, and the tracks for the score and the turn."""

from collections.abc import Sequence

from markupsafe import Markup

from pigtickler.aids.components import scenario_additions
from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.blocks import label, passage_section, prose, section
from pigtickler.aids.components.caching import cached, cached_drawing
from pigtickler.aids.components.field_map import field_map
from pigtickler.aids.components.house_style import GREY, INK, HouseStyle
from pigtickler.aids.components.sheet import GUTTER, Sheet
from pigtickler.aids.components.team_marks import team_label, team_plate
from pigtickler.aids.components.tracks import TrackSpace, rump_spaces, track_lines, turn_spaces
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.match.masthead import LeagueMatch, match_masthead, side_line
from pigtickler.aids.match.result_slip import clock_lines, result_slip
from pigtickler.aids.match.tallies import scorer_boxes, tick_colours
from pigtickler.core.caching import ByIdentity
from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.core.words import dotted, sentences
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block, column, height_of, kept_together
from pigtickler.press.layout import Column, Drawn, Frame, Layout, Line, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside
from pigtickler.wording import terms
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import Passage, passage

_SPACE = 15
_SMALLEST_MAP, _LARGEST_MAP = 55, 125
_SET_UP_SIZES = (TypeSize.NAME, TypeSize.BODY, TypeSize.COMPACT, TypeSize.SMALL)
_MOST_NAMED = 12
_PLATE = 10
_ROUNDING = 1e-6


def match_sheet(house: HouseStyle, match: Match, league: LeagueMatch | None = None) -> list[Page]:
    scenario, sheet = match.scenario, match_masthead(house, match, league)
    width, small = sheet.width, TypeSize.SMALL
    opening = [] if scenario.solo else [Block(_versus(house, match, width))]
    has_page = league or scenario.is_elaborate  # the briefing and the terrain are then on the scenario's own page
    if not has_page:
        opening += prose(house.italic(TypeSize.COMPACT), scenario.briefing, width, Space.NORMAL)
    opening += _shopping_list(
        house, passage(house.language, "needs", scenario, lancers=match.on_the_field, either_kit=False), width
    )
    opening += [Block(turn_flow(house, scenario, width), Space.MEDIUM)] if scenario.solo else []
    notes = [] if has_page else scenario_additions.terrain_section(house, scenario, width, small)
    notes += scenario_additions.feats_section(house, scenario, tick_colours(house, match), width, small)
    for words in (
        *([] if scenario.is_elaborate else club_passages(house.language, scenario)),
        passage(house.language, "waivers", scenario),
    ):
        notes += passage_section(house, words, width, small)
    tracks = _tracks(house, match, width)
    tracks.append(result_slip(house, match, width, bool(league), league.tallied if league else ()))

    spare = sheet.room - height_of([*opening, *notes, *tracks]) - Space.MEDIUM
    set_up = _set_up(sheet, match, min(spare, _LARGEST_MAP))
    if spare - set_up.height > _SMALLEST_MAP:
        set_up = _set_up_over_map(sheet, match, spare)
    elif set_up.height > spare + _ROUNDING:
        # The tracks then have a page to themselves, to lie on the table.
        set_up, tracks = _set_up(sheet, match, _LARGEST_MAP), kept_together(tracks)
    return sheet.pages(
        [*opening, Block(set_up, Space.MEDIUM, give=Space.LARGE), *notes, *tracks], house._("Match sheet")
    )


@cached
def _shopping_list(house: HouseStyle, needs: Passage, width: float) -> Sequence[Block]:
    words = house._("<b>%(title)s:</b> %(things)s.", title=needs.title, things=house.language.semicolons(needs.items))
    return prose(house.sans(TypeSize.SMALL), words, width, Space.NORMAL)


def _set_up_passages(house: HouseStyle, match: Match) -> tuple[Passage, Passage]:
    steps = passage(house.language, "setup", match.scenario, lancers=match.on_the_field, counters=True)
    return passage(house.language, "conditions", match.scenario), steps


def _set_up_over_map(sheet: Sheet, match: Match, height: float) -> Sketch:
    """A page with room to spare has the conditions beside the steps, and the map right across."""
    house, width = sheet.house, sheet.column_width
    columns = [
        column(passage_section(house, each, width, TypeSize.BODY), width) for each in _set_up_passages(house, match)
    ]
    words = Row(columns, gap=GUTTER, align=Align.TOP).sketch(sheet.width)
    plan = field_map(house, match.scenario, Size(sheet.width, height - words.height - 2 * Space.MEDIUM), match.by_side)
    return Column([words, plan], gap=Space.MEDIUM, align=Align.CENTRE).sketch(sheet.width)


def _set_up(sheet: Sheet, match: Match, height: float) -> Sketch:
    """The steps beside the map. The conditions go above the steps, or else under the map, where there is room."""
    house, room = sheet.house, Size(sheet.column_width, height)
    conditions, steps = _set_up_passages(house, match)
    words, under = _fitted(house, (conditions, steps), room), None
    if height_of(words) > height:
        words = _fitted(house, (steps,), room)
        below = _run_in(house, conditions, room.width)
        under = below if height - below.height - Space.NORMAL >= _SMALLEST_MAP else None
    map_height = max(height - (under.height + Space.NORMAL if under else 0), _SMALLEST_MAP)
    plan = field_map(house, match.scenario, Size(room.width, map_height), match.by_side)
    right = Column([plan, under], gap=Space.NORMAL).sketch(room.width) if under else plan
    return beside([_steps(house, ByIdentity(words), room.width, right.height), right], GUTTER, Align.TOP)


@cached
def _fitted(house: HouseStyle, passages: tuple[Passage, ...], room: Size) -> Sequence[Block]:
    """At the largest size that fits, or else the smallest. They are kept, as every match of a round has the same."""
    for size in _SET_UP_SIZES:
        words = [block for each in passages for block in passage_section(house, each, room.width, size)]
        if height_of(words) <= room.height:
            break
    return words


@cached_drawing
def _steps(house: HouseStyle, words: ByIdentity[Sequence[Block]], width: float, spread_over: float) -> Sketch:
    return column(words.value, width, spread_over)


@cached_drawing
def _run_in(house: HouseStyle, words: Passage, width: float) -> Sketch:
    text = Text(sentences(*words.items), house.sans(TypeSize.SMALL))
    return Column([label(house, words.title, width), text], gap=Space.TIGHT).sketch(width)


def _versus(house: HouseStyle, match: Match, width: float) -> Sketch:
    home, away = (_team(house, ByIdentity(each), (width - GUTTER) / 2) for each in match.teams)
    versus = Frame(
        Line(house.language.pgettext("versus", "v"), house.italic(TypeSize.SECTION)),
        width=GUTTER,
        height=_PLATE,
        across=Align.CENTRE,
    )
    return Row([home, versus, away], align=Align.TOP).sketch(width)


@cached_drawing
def _team(house: HouseStyle, this: ByIdentity[Team], width: float) -> Sketch:
    team = this.value
    parts = [team_plate(house, team.name, team.livery, _PLATE), side_line(house, team), _line_up(house, team)]
    return Column(parts, gap=Space.HAIR).sketch(width)


def _line_up(house: HouseStyle, team: Team) -> Layout:
    """The starters by name, if they all have one and it takes no more than two lines."""
    style, bench = house.sans(TypeSize.NOTE), terms.substitutes(house.language, len(team.substitutes))
    late = team.reinforcements and house._("%(lancers)s to come", lancers=len(team.reinforcements))
    squad = house.language.listed([terms.starters(house.language, len(team.starters)), bench])
    counts = Text(dotted(squad, late), style, align=Align.CENTRE)
    if not 0 < len(team.starters) <= _MOST_NAMED or not all(lancer.name for lancer in team.starters):
        return counts
    names = (Markup("<b>{}</b>\N{NO-BREAK SPACE}{}").format(lancer.number, lancer.name) for lancer in team.starters)
    named = Text(dotted(*names, bench, late), style, align=Align.CENTRE)

    def whichever_fits(width: float) -> Sketch:
        sketch = named.sketch(width)
        return sketch if sketch.height < 3 * style.line_height - Space.HAIR else counts.sketch(width)

    return Drawn(whichever_fits)


def _tracks(house: HouseStyle, match: Match, width: float) -> list[Block]:
    scenario, this = match.scenario, ByIdentity(match.scenario)
    teams = () if scenario.solo else match.teams
    blocks = [block for team in teams for block in _rump_track(house, this, ByIdentity(team), width)]
    if scenario.victory.scorers:
        lines = Row([scorer_boxes(house, team) for team in match.teams], gap=GUTTER, align=Align.TOP)
        blocks.append(Block(lines.sketch(width), Space.MEDIUM, give=Space.NORMAL))
    if scenario.victory.minutes:
        clock = clock_lines(house, scenario.victory.minutes)
        blocks.append(Block(clock.sketch(width), Space.MEDIUM, give=Space.MEDIUM))
    return [*blocks, *(_turn_track(house, this, width) if scenario.counts_turns else ())]


@cached
def _rump_track(
    house: HouseStyle, scenario: ByIdentity[Scenario], team: ByIdentity[Team], width: float
) -> Sequence[Block]:
    game, own = scenario.value, team.value
    remark = house._("rumps") if game.victory.rumps else house._("rumps; past 9, put the second counter on the tens")
    lines = _lines(house, rump_spaces(game, own.head_start), width, house.colours(own.livery.colour).text)
    return _track(house, team_label(house, own, TypeSize.COMPACT), remark, lines, width)


@cached
def _turn_track(house: HouseStyle, scenario: ByIdentity[Scenario], width: float) -> Sequence[Block]:
    game, name = (
        scenario.value,
        Row([icon(Sign.TURN, 4), Text(house._("Turn"), house.bold(TypeSize.COMPACT))], gap=Space.SMALL),
    )
    if game.solo and not game.uses_deck:
        remark = scenario_additions.with_no_last_turn(house, house._("move it on after one go each (our ruling)"), game)
    else:
        remark = scenario_additions.with_no_last_turn(house, house._("move it on as each turn ends"), game)
    if game.marked_turns:
        lines = scenario_additions.turn_track(house, game, width, _SPACE, TypeSize.CAPTION)
    else:
        lines = _lines(house, turn_spaces(game), width, INK)
    return _track(house, name, remark, lines, width)


def _lines(house: HouseStyle, spaces: Sequence[TrackSpace], width: float, colour: Colour) -> list[Block]:
    return [Block(line, Space.TIGHT) for line in track_lines(house, spaces, Size(width, _SPACE), colour)]


def _track(house: HouseStyle, name: Layout, remark: str, lines: Sequence[Block], width: float) -> list[Block]:
    head = Row([name, Line(remark, house.italic(TypeSize.CAPTION, GREY))], gap=Space.MEDIUM)
    return section(head.sketch(width), lines, gap=Space.NORMAL, give=Space.MEDIUM)
