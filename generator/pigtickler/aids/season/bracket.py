"""The bracket of a knock-out, filled in as far as it is known."""

from collections.abc import Sequence

from pigtickler.aids.components.art import drawing
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.team_marks import team_label
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import Berth, Stage, Tie, group_places
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import even_batches
from pigtickler.press.layout import Border, Column, Content, Drawn, Frame, Layers, Layout, Line, Padding, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, polyline
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.fixtures import round_date
from pigtickler.wording.league import group_title, round_name, score_marks, stage_name

_GAP = Space.WIDE  # between stages
_SEED, _SCORE = 5.2, 8  # the widths either side of a name
_BERTH_HEIGHT = 8
_WIDEST_TIE = 100
_CUP = 26  # mm at the right for the champions
_BETWEEN_TIES = 4
_PLACES = (N_("%(group)s, 1st"), N_("%(group)s, 2nd"), N_("%(group)s, 3rd"), N_("%(group)s, 4th"))
_MOST_STAGES = 4  # across a page


def bracket_charts(house: HouseStyle, season: Season, room: Size, spread: float = 1) -> list[Sketch]:
    """The bracket is one chart if it fits.

    Otherwise the early stages are cut into sections, and the later ones follow.
    """
    stages = list(zip(season.rounds[-len(season.stages) :], [*season.stages[:-1], season.stages[-1][:1]], strict=True))
    charts: list[Sketch] = []
    while stages:
        for depth in range(min(len(stages), _MOST_STAGES), 0, -1):
            parts = len(stages[depth - 1][1])
            sections = [
                [(round_, even_batches(ties, len(ties) // parts)[part]) for round_, ties in stages[:depth]]
                for part in range(parts)
            ]
            drawn = [_chart(house, season, section, room.width, spread) for section in sections]
            if all(chart.height <= room.height for chart in drawn):
                break
        charts += drawn
        del stages[:depth]
    if third := season.schedule.for_third_place:
        title = Line(stage_name(house.language, Stage.THIRD_PLACE), house.bold(TypeSize.CAPTION, ACCENT))
        across = _width_of_a_tie(room.width, depth, has_cup=depth < _MOST_STAGES)
        tie = Column([title, _tie(house, season, third).sketch(across)], gap=Space.SMALL)
        under_the_final = Padding(left=(depth - 1) * (across + _GAP))
        charts.append(Frame(tie, padding=under_the_final).sketch(room.width))
    return charts


def _width_of_a_tie(width: float, stages: int, has_cup: bool) -> float:
    return min((width - (_CUP if has_cup else -_GAP)) / stages - _GAP, _WIDEST_TIE)


def _chart(
    house: HouseStyle, season: Season, stages: Sequence[tuple[Round, Sequence[Tie]]], width: float, spread: float
) -> Sketch:
    has_cup = stages[-1][0] is season.rounds[-1] and len(stages) < _MOST_STAGES
    across = _width_of_a_tie(width, len(stages), has_cup)
    drawn = [[_tie(house, season, tie).sketch(across) for tie in ties] for _, ties in stages]
    height = spread * len(drawn[0]) * (max(tie.height for ties in drawn for tie in ties) + _BETWEEN_TIES)
    columns: list[Content] = []
    for ties, (round_, _) in zip(drawn, stages, strict=True):
        when = round_date(
            house.language, round_._replace(day=None) if season.league.calendar.one_day else round_._replace(time=None)
        )
        title = Line(dotted(round_name(house.language, round_), when), house.bold(TypeSize.CAPTION, ACCENT))
        head = Frame(title, width=across, height=Space.LARGE, down=Align.TOP)
        columns.append(Column([head, *(Frame(tie, width=across, height=height / len(ties)) for tie in ties)]))
        columns.append(_joining_lines(len(ties), height))
    if not has_cup:
        return Frame(Row(columns[:-1], align=Align.BOTTOM)).sketch(width)
    room = min(width - len(stages) * (across + _GAP), 1.5 * _CUP)
    columns.append(
        Frame(_prize(house, next(iter(season.champions), None), Size(room, height)), width=room, height=height)
    )
    return Frame(Row(columns, align=Align.BOTTOM)).sketch(width)


def _joining_lines(ties: int, height: float) -> Sketch:
    """A line runs from each tie to the one that its winner goes on to."""
    lines = Sketch(_GAP, height)
    for place in range(ties):
        start, end = height * (place + 0.5) / ties, height * (place // 2 + 0.5) / max(ties // 2, 1)
        lines.draw(polyline([(0, start), (_GAP / 2, start), (_GAP / 2, end), (_GAP, end)]), stroke=INK)
    return lines


def _prize(house: HouseStyle, champion: Team | None, room: Size) -> Layout:
    cup = drawing("cup", Size(11, 11), house.colours(champion.livery.colour).text if champion else ACCENT)
    style = house.serif(TypeSize.LARGE)
    name = Text(champion.name if champion else "", style, align=Align.CENTRE, height=10).sketch(room.width)
    fits = name.height <= room.height - 10  # the cover has the name in any case
    return Frame(Column([cup, name if fits else None], gap=Space.HAIR, align=Align.CENTRE), across=Align.CENTRE)


def _tie(house: HouseStyle, season: Season, tie: Tie) -> Layout:
    fixture = tie.fixture
    if fixture and fixture.home is not tie.upper.team:
        fixture = fixture.swapped()
    upper, lower, *_ = *(score_marks(house.language, fixture) if fixture else ()), "", ""
    columns = [
        TableColumn(width=_SEED, align=Align.RIGHT),
        TableColumn(),
        TableColumn("", _SCORE, Align.CENTRE, ruled=True),
    ]
    rows = [_berth(house, season, tie, tie.upper, upper), _berth(house, season, tie, tie.lower, lower)]
    table = Table(columns, rows, house.table(_BERTH_HEIGHT))

    def outlined(width: float) -> Sketch:
        sketch = table.sketch(width)
        return Layers([sketch, Frame(height=sketch.height, border=Border(INK, 0.35))]).sketch(width)

    return Drawn(outlined)


def _berth(house: HouseStyle, season: Season, tie: Tie, berth: Berth, points: str) -> list[Cell]:
    if berth.team:
        name = team_label(house, berth.team, TypeSize.COMPACT, bold=tie.winner.team is berth.team)
    elif berth.seed and not berth.settled and (places := group_places(season.league)):
        group, place = places[berth.seed - 1]
        to_come = house._(_PLACES[place - 1].message, group=group_title(house.language, group))
        name = Text(to_come, house.italic(TypeSize.FINE, GREY), align=Align.RIGHT)
    else:
        name = Line(house._("bye") if berth.settled else "", house.italic(TypeSize.CAPTION, GREY))
    seed = house.sans(TypeSize.CAPTION, GREY).line(str(berth.seed or ""))
    return [seed, name, Line(points, house.serif(TypeSize.LARGE))]
