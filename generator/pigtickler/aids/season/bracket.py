"""The play-off bracket, filled in as far as it is known."""

from pigtickler.aids.components.art import drawing
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.team_marks import team_label
from pigtickler.core.units import Size
from pigtickler.core.words import dotted, long_date
from pigtickler.game.teams import Team
from pigtickler.league.playoffs import Berth, Tie
from pigtickler.league.season import Season
from pigtickler.press.layout import Border, Column, Content, Drawn, Frame, Layers, Layout, Line, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, polyline
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.league import score

_GAP = Space.WIDE  # between stages
_SEED, _SCORE = 4.8, 8  # the widths either side of a name
_BERTH_HEIGHT = 8
_WIDEST_TIE = 100
_CUP = 26  # mm at the right for the champions
_BETWEEN_TIES = 4


def bracket_chart(house: HouseStyle, season: Season, width: float) -> Sketch:
    stages = season.stages
    across = min((width - _CUP) / len(stages) - _GAP, _WIDEST_TIE)
    drawn = [[_tie(house, tie).sketch(across) for tie in ties] for ties in stages]
    height = len(stages[0]) * (max(tie.height for ties in drawn for tie in ties) + _BETWEEN_TIES)
    columns: list[Content] = []
    for ties, round_ in zip(drawn, season.rounds[-len(stages) :], strict=True):
        title = Line(dotted(round_.name, round_.day and long_date(round_.day)), house.bold(TypeSize.CAPTION, ACCENT))
        head = Frame(title, width=across, height=Space.LARGE, down=Align.TOP)
        columns.append(Column([head, *(Frame(tie, width=across, height=height / len(ties)) for tie in ties)]))
        columns.append(_joining_lines(len(ties), height))
    room = min(width - len(stages) * (across + _GAP), 1.5 * _CUP)
    columns.append(Frame(_prize(house, season.champion, Size(room, height)), width=room, height=height))
    return Frame(Row(columns, align=Align.BOTTOM)).sketch(width)


def _joining_lines(ties: int, height: float) -> Sketch:
    """From each tie to the one that its winner goes on to."""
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


def _tie(house: HouseStyle, tie: Tie) -> Layout:
    fixture = tie.fixture
    if fixture and fixture.home is not tie.upper.team:
        fixture = fixture.swapped()
    upper, _, lower = (score(fixture) if fixture else "").partition("–")
    columns = [
        TableColumn(width=_SEED - 0.4, align=Align.RIGHT),
        TableColumn(),
        TableColumn("", _SCORE, Align.CENTRE, ruled=True),
    ]
    rows = [_berth(house, tie, tie.upper, upper), _berth(house, tie, tie.lower, lower)]
    table = Table(columns, rows, house.table(_BERTH_HEIGHT))

    def outlined(width: float) -> Sketch:
        sketch = table.sketch(width)
        return Layers([sketch, Frame(height=sketch.height, border=Border(INK, 0.35))]).sketch(width)

    return Drawn(outlined)


def _berth(house: HouseStyle, tie: Tie, berth: Berth, points: str) -> list[Cell]:
    if berth.team:
        name = team_label(house, berth.team, TypeSize.COMPACT, bold=tie.winner.team is berth.team)
    else:
        name = Line("nobody" if berth.settled else "", house.italic(TypeSize.CAPTION, GREY))
    seed = house.sans(TypeSize.CAPTION, GREY).line(str(berth.seed or ""))
    return [seed, name, Line(points, house.serif(TypeSize.LARGE))]
