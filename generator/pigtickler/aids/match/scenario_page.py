"""A scenario on a page of its own: its twist, how to win, the map with its rules beside it, the sides and the turns."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, product

from pigtickler.aids.components import scenario_additions
from pigtickler.aids.components.art import Sign, badge, icon
from pigtickler.aids.components.blocks import label, passage_section, prose, section, titled
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.field_map import field_map
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.aids.components.sheet import GUTTER, Sheet, body_width
from pigtickler.aids.components.tracks import COUNTER
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block, column, flow, height_of
from pigtickler.press.layout import Border, Column, Frame, Line, Padding, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording import club_rules
from pigtickler.wording.at_a_glance import length
from pigtickler.wording.rules import club_phrase, passage
from pigtickler.wording.terms import goal_in_full, things_needed

_SIZES = (TypeSize.LARGE, TypeSize.BODY, TypeSize.COMPACT, TypeSize.SMALL, TypeSize.NOTE)
_MAP_SHARES = (0.66, 0.6, 0.54, 0.48, 0.42)  # of the page's width
_LEAST_OF_MAP = 0.9  # a map may be this much of the size that its column allows
_ROOMY_MAP = 130
_SHORT_BRIEFING = 420  # characters that still read well large
_SMALL_TABLE = 6  # rows
_SOLO_BOXES = 4
_GAP = Space.MEDIUM

_Section = Callable[[float, float], list[Block]]  # from the width and the type size


def scenario_page(
    house: HouseStyle,
    scenario: Scenario,
    kicker: str,
    footnote: str,
    teams: Sequence[Team] = (),
    then: Sequence[Block] = (),
    usual_page: int | None = None,
) -> list[Page]:
    """It is one page, unless even small type cannot make it so.

    `teams` are those that have its sides. The usual set-up is on a book's `usual_page`, or else the reference sheet.
    """
    remarks = [scenario.sides and house._("Two different sides"), scenario.is_elaborate and house._("Club rules")]
    author = scenario.author and house._("By %(author)s", author=scenario.author)
    sheet = Sheet(house, dotted(kicker, *remarks), scenario.name, footnote, subtitle=author)
    page = _ScenarioPage(sheet, scenario, teams, usual_page)
    if then and (shorter := next(page.layouts_within(sheet.room - height_of(then) - then[0].gap), None)):
        return sheet.pages([*shorter, *then], scenario.name)
    blocks = next(page.layouts_within(sheet.room), None) or page.flowing()
    return sheet.pages([*blocks, *then], scenario.name)


def tables_left_out(house: HouseStyle, scenario: Scenario) -> list[Block]:
    """The club's tables that its page has no room for, to follow it where there is no reference sheet."""
    own, width = _club_tables(scenario), body_width(house)
    if _is_one_small_table(own):
        return []
    return [block for table in own for block in table_section(house, table, scenario, width, DiceStyle(TypeSize.SMALL))]


def _club_tables(scenario: Scenario) -> list[DiceTable]:
    return [table for table in scenario.tables_in_force() if table.club]


def _is_one_small_table(tables: Sequence[DiceTable]) -> bool:
    return len(tables) == 1 and len(tables[0].rows) <= _SMALL_TABLE and not any(row.text for row in tables[0].rows)


class _ScenarioPage:
    def __init__(self, sheet: Sheet, scenario: Scenario, teams: Sequence[Team], usual_page: int | None) -> None:
        self.sheet, self.house, self.scenario, self.teams = sheet, sheet.house, scenario, teams
        self.language, self.usual_page = sheet.house.language, usual_page
        additions = (self._terrain, self._feats, self._secret_feats, self._cards, self._tables, self._waivers)
        self.sections: list[_Section] = [cache(each) for each in (*additions, self._what_differs)]
        self.opening, self.closing = cache(self._opening), cache(self._closing)

    def layouts_within(self, height: float) -> Iterator[list[Block]]:
        """The best first. A map gives up a little of its size sooner than the type does."""
        tries = product(enumerate(_SIZES), enumerate(_MAP_SHARES))
        for (_, size), (_, share) in sorted(tries, key=lambda each: each[0][0] * 1.5 + each[1][0]):
            room = height - height_of([*self.opening(size), *self.closing(size)]) - 2 * _GAP - Space.TIGHT
            if middle := self._beside_the_map(self.sections, size, self.sheet.width * share, room):
                yield [*self.opening(size), Block(middle, _GAP, give=Space.LARGE), *self.closing(size)]

    def flowing(self) -> list[Block]:
        width, size = self.sheet.width, TypeSize.BODY
        plan = field_map(self.house, self.scenario, Size(width, _ROOMY_MAP), self.teams)
        rules = chain.from_iterable(each(width, size) for each in self.sections)
        sides = (
            passage_section(self.house, each, width, size)
            for each in club_rules.side_passages(self.language, self.scenario)
        )
        advice = prose(self.house.sans(size), self.scenario.advice, width, Space.TIGHT)
        return [
            *self.opening(size),
            Block(plan, _GAP),
            *rules,
            *chain(*sides),
            *scenario_additions.turns_section(self.house, self.scenario, width, COUNTER, size),
            *titled(self.house, self.house._("A word of advice"), "", advice, width, size),
        ]

    def _beside_the_map(self, sections: Sequence[_Section], size: float, left: float, room: float) -> Sketch | None:
        """The last few sections go under the map, if that evens up the two columns."""
        field, right = self.scenario.field, self.sheet.width - left - GUTTER
        natural = min(left * field.height / field.width, left * 1.1) + 12

        def split(beside_it: int) -> tuple[list[Block], list[Block]]:
            under = [block for each in sections[beside_it:] for block in each(left, size)]
            return under, [block for each in sections[:beside_it] for block in each(right, size)]

        def taken(under: Sequence[Block]) -> float:
            return height_of(under) + _GAP if under else 0

        if natural * _LEAST_OF_MAP > room:
            return None
        splits = [split(count) for count in range(len(sections), 0, -1)]
        fitting = [
            (under, notes)
            for under, notes in splits
            if notes and max(height_of(notes), natural * _LEAST_OF_MAP + taken(under)) <= room
        ]
        if not fitting:
            return None
        under, notes = min(fitting, key=lambda each: max(natural + taken(each[0]), height_of(each[1])))
        plan = field_map(self.house, self.scenario, Size(left, min(room - taken(under), natural * 1.3)), self.teams)
        first = [Block(plan), *(block._replace(gap=_GAP) if block is under[0] else block for block in under)]
        height = max(height_of(first), height_of(notes))
        columns = [column(first, left, height), column(notes, right, height)]
        return Row(columns, gap=GUTTER, align=Align.TOP).sketch(self.sheet.width)

    def _opening(self, size: float) -> list[Block]:
        house, scenario, width = self.house, self.scenario, self.sheet.width
        large = size * 1.12 if len(scenario.briefing) <= _SHORT_BRIEFING else size
        if scenario.solo:
            level = house._("If level, the next rump for a leader wins.")
        else:
            level = house._("If level, the next rump wins.")
        words = [
            Row(
                [
                    Line(house._("TO WIN"), house.caps(TypeSize.CAPTION, ACCENT)),
                    Text(level if scenario.victory.timed else "", house.sans(TypeSize.SMALL), align=Align.RIGHT),
                ]
            ),
            Text(
                goal_in_full(self.language, scenario),
                house.serif(size * 1.45),
                height=size * 0.65,
            ),
            Text(length(self.language, scenario), house.italic(size * 0.85, GREY)),
        ]
        panel = Frame(
            Row([icon(Sign.RUMP, 9, ACCENT), Column(words)], gap=Space.LARGE),
            padding=Padding.even(Space.LARGE, Space.NORMAL),
            fill=TINT,
            border=Border(FAINT) if house.saver else None,
        )
        return [*self._story(large), *self._twist(large), Block(panel.sketch(width), _GAP, give=Space.MEDIUM)]

    def _story(self, size: float) -> list[Block]:
        """The summary and the briefing, beside the picture if there is one. A deal's summary is in its briefing."""
        house, scenario = self.house, self.scenario
        picture = scenario.image and badge(scenario.image, Size(size * 5, size * 3.4))
        width = self.sheet.width - (picture.width + GUTTER if picture else 0)
        summary = "" if scenario.summary in scenario.briefing else scenario.summary
        words = prose(house.serif(size, ACCENT), summary, width)
        words += prose(house.italic(size), scenario.briefing, width, Space.TIGHT if summary else 0)
        if not picture:
            return words
        level = flow(words, lambda _: picture.height + house.italic(size).line_height)[0] if words else []
        top = Row([column(level, width), picture], gap=GUTTER, align=Align.TOP)
        return [Block(top.sketch(self.sheet.width)), *words[len(level) :]]

    def _twist(self, size: float) -> list[Block]:
        rules = club_rules.paragraphs_of(club_rules.own_rules(self.language, self.scenario))
        title = self.house._("Club rules") if rules[1:] else self.house._("Club rule")
        head = label(self.house, title, self.sheet.width, aside=self.house._("before any other"))
        body = scenario_additions.paragraphs(self.house, ((None, text) for text in rules), self.sheet.width, size)
        return section(head, body, Space.NORMAL, Space.NORMAL)

    def _closing(self, size: float) -> list[Block]:
        house, scenario, width = self.house, self.scenario, self.sheet.width
        blocks = []
        if scenario.sides:
            panels = scenario_additions.side_panels(house, scenario, self.teams, size)
            blocks.append(Block(panels.sketch(width), _GAP, give=Space.LARGE))
        blocks += scenario_additions.turns_section(house, scenario, width, size * 1.15, size)
        notes = {
            house._("YOU WILL NEED"): things_needed(self.language, scenario),
            house._("A WORD OF ADVICE"): scenario.advice,
        }
        foot = [
            Column(
                [Line(title, house.caps(TypeSize.CAPTION, ACCENT)), Text(text, house.sans(size * 0.92))], gap=Space.HAIR
            )
            for title, text in notes.items()
            if text
        ]
        return [*blocks, Block(Row(foot, gap=GUTTER, align=Align.TOP).sketch(width), _GAP, give=Space.WIDE)]

    def _section(self, title: str, aside: str, texts: Sequence[str], width: float, size: float) -> list[Block]:
        body = scenario_additions.paragraphs(self.house, ((None, text) for text in texts), width, size)
        return titled(self.house, title, aside, body, width, size)

    def _what_differs(self, width: float, size: float) -> list[Block]:
        words = passage(self.language, "what_differs", self.scenario, usual_page=self.usual_page)
        return passage_section(self.house, words, width, size)

    def _terrain(self, width: float, size: float) -> list[Block]:
        return scenario_additions.terrain_section(self.house, self.scenario, width, size)

    def _feats(self, width: float, size: float) -> list[Block]:
        colours = [each.text for each in scenario_additions.side_colours(self.house, self.teams)]
        if self.scenario.solo:
            colours = [INK] * _SOLO_BOXES
        return scenario_additions.feats_section(self.house, self.scenario, colours, width, size)

    def _secret_feats(self, width: float, size: float) -> list[Block]:
        feats = [club_rules.feat_text(self.language, feat) for feat in self.scenario.secret_feats]
        texts = [club_phrase(self.language, "secret_feats", self.scenario), *feats] if feats else []
        return self._section(self.house._("Secret feats"), self.house._("club rules"), texts, width, size)

    def _cards(self, width: float, size: float) -> list[Block]:
        cards = club_rules.paragraphs_of(club_rules.card_rules(self.scenario))
        texts = [club_phrase(self.language, "event_cards"), *cards] if cards else []
        return self._section(self.house._("Event cards"), self.house._("club rules"), texts, width, size)

    def _tables(self, width: float, size: float) -> list[Block]:
        own = _club_tables(self.scenario)
        if not _is_one_small_table(own):
            return []
        return table_section(self.house, own[0], self.scenario, width, DiceStyle(size, odds=False))

    def _waivers(self, width: float, size: float) -> list[Block]:
        return passage_section(self.house, passage(self.language, "waivers", self.scenario), width, size)
