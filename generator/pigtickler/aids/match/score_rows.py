"""The rows of a scorecard: a lancer's card, damage, state and rumps, each marked in one place with a pencil."""

from collections.abc import Sequence
from itertools import chain, repeat

from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import FAINT, GREY, INK, HouseStyle
from pigtickler.aids.match.masthead import LeagueMatch
from pigtickler.core.colour import Colour
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import WRECKED
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.flow import Block, even_batches
from pigtickler.press.layout import Border, Column, Content, Frame, Layout, Line, Row, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, oval, rounded_box
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.rules import phrase
from pigtickler.wording.terms import STAR_NAMES

_PIP = 4.3  # the least that takes a legible figure
_STATE = 3.4
_RUMPS_A_ROW = 8
_HEAVY = 0.45
_SOLO_SCALE = 1.5  # a solo row runs right across the page
_SOLO_RUMPS = 46
_PLACE_BOX = 11


class ScoreTable:
    """The columns that a scenario's options and a league's results file call for."""

    def __init__(
        self, house: HouseStyle, scenario: Scenario, league: LeagueMatch | None, order: Sequence[Team] = ()
    ) -> None:
        """`order` is that of play, if it is known."""
        self._order = {team: str(number) for number, team in enumerate(order, 1)}
        self.house, self.scenario, self.tallied = house, scenario, league.tallied if league else ()
        # A league may want its scorers at any time, so they get a column if the names can spare it.
        self.with_rumps = "scorers" in self.tallied or bool(league and not scenario.wound_points)
        self.scale = _SOLO_SCALE if scenario.solo else 1
        self.pip_size = _PIP * self.scale
        self.sign_size = _STATE if league or (scenario.wound_points and not scenario.solo) else self.pip_size
        away = house._("off for treatment") if scenario.wound_points else house._("wounded")
        self.states = {Sign.WOUND: away}
        if scenario.unicycle_damage:
            self.states[Sign.REPAIR] = house._("off for repairs")
        self.states[Sign.OUT] = house._("out for good")

    @property
    def least_height(self) -> float:
        both = self.scenario.unicycle_damage and self.scenario.wound_points
        return 2 * self.pip_size + Space.SMALL + 0.1 if both else self.pip_size + Space.NORMAL

    def blocks(
        self, lancers: Sequence[tuple[Team, Lancer]], width: float, row_height: float, level_with: Sequence[Sketch] = ()
    ) -> list[Block]:
        """The header, then a row for each. A heavy line parts the starters from the substitutes.

        A row grows to match a taller one in `level_with`, the other team's rows.
        """
        heights = chain((row.height for row in level_with), repeat(0))
        cells = [self._cells(team, lancer, row_height, next(heights)) for team, lancer in lancers]
        columns = [column for column, _ in cells[0]] if cells else []
        table = Table(columns, [[cell for _, cell in row] for row in cells], self.house.table(row_height))
        blocks = table.blocks(width)
        for (team, lancer), block in zip(lancers, blocks[1:], strict=True):
            if team.substitutes and team.starters and lancer is team.card_holders[-1]:
                block.sketch.rule(block.sketch.height - _HEAVY / 2, INK, _HEAVY)
        return blocks

    def key(self, teams: Sequence[Team]) -> Layout:
        style = self.house.sans(TypeSize.NOTE)
        entries: list[Content] = [
            Row([icon(sign, _STATE, GREY), Line(name, style)], gap=Space.TIGHT) for sign, name in self.states.items()
        ]
        if "dead" in self.tallied:
            entries.append(Line(self.house._("† dead"), style))
        advice = Text(
            phrase(self.house.language, "pencil_marks", self.scenario), self.house.italic(TypeSize.CAPTION, GREY)
        )
        start = Text(first, style) if (first := self._before_starting(teams)) else None
        return Column([Row(entries, gap=Space.MEDIUM), advice, start], gap=Space.HAIR)

    def _before_starting(self, teams: Sequence[Team]) -> str:
        _, has_damage = self.house._, any(lancer.damage for team in teams for lancer in team.lancers)
        if not any(team.head_start for team in teams):
            return _("Before you start, cross off the damage ringed in black.") if has_damage else ""
        if has_damage:
            return _("Before you start, cross off the rumps and damage ringed in black.")
        return _("Before you start, cross off the rumps ringed in black.")

    def _cells(self, team: Team, lancer: Lancer, height: float, least: float) -> list[tuple[TableColumn, Cell]]:
        house, scenario = self.house, self.scenario
        colour, is_wide = house.colours(team.livery.colour).text, lancer.number > 99 or len(team.lancers) > 9
        number = Line(str(lancer.number), house.serif(TypeSize.FIGURE, colour))
        first = Frame(number, height=least - Space.TIGHT, across=Align.CENTRE)
        cells: list[tuple[TableColumn, Cell]] = [(TableColumn("", 8.5 if is_wide else 6.5, Align.CENTRE), first)]
        cells.append((TableColumn(house._("Lancer")), self._name(lancer, colour, height)))

        def boxed(title: str, width: float, cell: Cell = "") -> None:
            cells.append((TableColumn(title, width, Align.CENTRE, ruled=True), cell))

        if not scenario.solo:
            held = str(lancer.number) if lancer in team.card_holders else ""
            boxed(
                house._("Card") if scenario.uses_deck else house._("Place"),
                9.5,
                Line(held, house.sans(TypeSize.LARGE, GREY)),
            )
        elif not scenario.uses_deck:
            boxed(house._("Order"), 12, Line(self._order.get(team, ""), house.sans(TypeSize.LARGE, GREY)))
        if scenario.counts_points:
            points = self._points(lancer.damage, colour)
            title = (
                house._("Wounds")
                if scenario.wounds_only
                else house._("Dmg, wounds")
                if scenario.wound_points
                else house._("Damage")
            )
            boxed(title, points.width + Space.SMALL, points)
        signs: list[Content] = [icon(sign, self.sign_size, FAINT) for sign in self.states]
        if "dead" in self.tallied:
            signs.append(house.serif(TypeSize.BODY, GREY).line("†"))
        states = Row(signs, gap=Space.TIGHT).sketch(0)
        boxed(house._("If off"), max(states.width + Space.NORMAL, 15), states)
        if scenario.solo:
            boxed(house._("Rumps"), _SOLO_RUMPS + Space.SMALL, self._solo_rumps(colour))
            boxed(house.language.pgettext("finishing", "Place"), _PLACE_BOX + Space.NORMAL, _place_box())
        elif self.with_rumps:
            boxed(house._("Rumps"), 10.5)
        return cells

    def _name(self, lancer: Lancer, colour: Colour, height: float) -> Layout:
        arrival = lancer.arrives and self.house._("from turn %(number)s", number=lancer.arrives)
        remark = dotted(lancer.star and self.house.language.text(STAR_NAMES[lancer.star]), arrival)
        if not remark:
            return Text(lancer.name, self.house.bold(TypeSize.NAME), height=height - Space.TIGHT)
        star = icon("star", 2.3, colour) if lancer.star else None
        small = Row([star, Text(remark, self.house.italic(TypeSize.FINE, colour))], gap=Space.HAIR)
        return Column([Text(lancer.name, self.house.bold(TypeSize.COMPACT), height=4.2), small], gap=-0.4)

    def _points(self, damage: int, colour: Colour) -> Sketch:
        def row(last: int, marked: int, square: bool) -> Layout:
            ends = {n: colour if n >= WRECKED else None for n in range(1, last + 1)}
            return Row([pip(self.house, str(n), self.pip_size, ends[n], n <= marked, square) for n in ends], gap=0.2)

        wheel = row(WRECKED, damage, square=False) if self.scenario.unicycle_damage else None
        wounds = row(WRECKED + 1, 0, square=True) if self.scenario.wound_points else None
        return Column([wheel, wounds], gap=Space.HAIR).sketch(0)

    def _solo_rumps(self, colour: Colour) -> Cell:
        """Room for tally marks, where there are too many to ring."""
        amount = self.scenario.victory.rumps
        if amount is None or amount > 12:
            return ""
        rows = even_batches(range(1, amount + 1), _RUMPS_A_ROW)
        size = min(_SOLO_RUMPS / len(rows[0]) - 0.25, self.pip_size + Space.SMALL)
        pips = ([pip(self.house, str(n), size, colour if n == amount else None) for n in row] for row in rows)
        return Column([Row(each, gap=0.25) for each in pips], gap=0.25)


def _place_box() -> Layout:
    return Frame(width=_PLACE_BOX, height=_PLACE_BOX * 0.75, border=Border(INK, 0.35))


@cached_drawing
def pip(
    house: HouseStyle, label: str, size: float, last: Colour | None, marked: bool = False, square: bool = False
) -> Sketch:
    """A figure to cross off. The `last` of a run has the team's colour. A `marked` one is only ringed in
    black, since a repair must be able to rub it out."""
    outline = rounded_box(size, size, size / 6) if square else oval(size / 2, size / 2, size / 2)
    last = INK if marked else last
    shape = Sketch(size, size).draw(outline, None, last or GREY, 0.5 if last else 0.2)
    return badged(shape, house.numeral(size * 1.4, last or GREY).shrunk(label, size * 0.78))
