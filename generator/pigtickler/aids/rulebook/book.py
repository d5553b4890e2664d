"""The rulebook: one game taught from the start, then what differs in any others, and a glossary."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, repeat
from typing import NamedTuple

from pigtickler.aids.components.art import drawing
from pigtickler.aids.components.blocks import passage_section, prose, titled
from pigtickler.aids.components.books import contents, with_contents
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.go_steps import go_sections, tables_of
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.odds_panels import repair_panel
from pigtickler.aids.components.riders import Rider
from pigtickler.aids.components.scenario_additions import terrain_section
from pigtickler.aids.components.sheet import GUTTER, Sheet, body_width
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.printouts import Printout, document_title
from pigtickler.aids.rulebook.diagrams import fate_picture, joker_picture, set_up_picture
from pigtickler.aids.rulebook.worked_example import worked_example
from pigtickler.core.printing import DeckSetup, Flip, Paper
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import REPAIR, DiceTable
from pigtickler.game.worked_turn import worked_turn
from pigtickler.press.flow import Block, continued, height_of, kept_together
from pigtickler.press.imposition import booklet_sheets
from pigtickler.press.layout import Column, Content, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording.club_rules import club_passages, with_event_cards
from pigtickler.wording.rules import Passage, passage, passage_for_all, passage_of, turn
from pigtickler.wording.several_games import for_every_game, other_games
from pigtickler.wording.terms import game_name

_QUESTIONS = ("questions", "open_points")
_SIZES, _FOLDED_SIZES = (12.5, 11, 10), (9.5, 8.5)
_MAP_SHARES = (0.6, 0.5, 0.36)  # of the width, for each size of type
_OFFICIALS = {"stoker-shovel": 1, "pig": 0.8, "referee": 1}
_WORTH_A_PAGE = 0.7  # of one column
_FOLDED = "{paper} paper, double-sided, flipped on the short edge; fold the stack in half"


class Rules(NamedTuple):
    title: str
    example: Match  # the game that is taught
    others: Sequence[Scenario] = ()
    deck: DeckSetup = DeckSetup()


def rulebook_part(house: HouseStyle, rules: Rules) -> Printout:
    return Printout("rulebook", document_title(house, rules.title, "rulebook"), _Book(house, rules).pages)


def booklet_part(house: HouseStyle, rules: Rules) -> Printout:
    """Set afresh for half a sheet, so that its type is no smaller."""
    width, height = house.paper.size
    book = _Book(house._replace(paper=Paper(house.paper.name, Size(height / 2, width))), rules, is_folded=True)

    def pages() -> list[Page]:
        return list(map(Page, booklet_sheets([page.sketch for page in book.pages()])))

    return Printout("rulebook-booklet", document_title(house, rules.title, "rulebook"), pages, _FOLDED, flip=Flip.SHORT)


class _Book:
    def __init__(self, house: HouseStyle, rules: Rules, is_folded: bool = False) -> None:
        self.house, self.rules, self.is_folded = house, rules, is_folded
        self.language = house.language
        self.game = with_event_cards(self.language, rules.example.scenario, rules.deck.extra_cards)
        self.games, self.others = [self.game, *rules.others], list(other_games(self.language, self.game, rules.others))
        self.match = rules.example._replace(scenario=self.game)
        self.width = body_width(house)
        self.text_width = self.width if is_folded else (self.width - GUTTER) / 2

    def pages(self) -> list[Page]:
        body = [page for chapter in self._chapters() for page in chapter]
        return [self._cover(), *with_contents(self.house, self._opening, body)]

    def _chapters(self) -> Iterator[list[Page]]:
        _ = self.house._
        house, game, width, played = self.house, self.game, self.width, worked_turn(self.match)
        setup = [
            passage(self.language, "setup", game, lancers=self.match.on_the_field),
            *self._rules("conditions", "winning"),
        ]
        smaller_and_smaller = (set_up_picture(house, self.match, width, share) for share in _MAP_SHARES)
        yield self._chapter(_("Setting up"), smaller_and_smaller, partial(self._setting_up, setup))

        steps = (
            turn(self.language, game).as_items() if self.is_folded else ()
        )  # half a sheet is too narrow for the flow
        play = [
            Passage(_("Step by step"), "", steps),
            passage(self.language, "order", game),
        ]
        extras = [*self._rules("stars", "stokers"), *club_passages(self.language, game, self.match.by_side)]

        def a_turn(size: float) -> list[Block]:
            go = go_sections(house, game, self.text_width, DiceStyle(min(size, TypeSize.BODY)), size)
            return self._sections(play, size) + go + self._sections(extras, size)

        flow = None if self.is_folded else turn_flow(house, game, width)
        pictures = Column([flow, joker_picture(house, played, width) if game.uses_deck else None], gap=Space.LARGE)
        yield self._chapter(_("A turn"), repeat(pictures.sketch(width)), a_turn)

        sheet, size = self._sheet(_("A worked turn")), TypeSize.SMALL if self.is_folded else TypeSize.BODY
        goes = worked_example(sheet.body, self.match, self.rules.deck, played, size)
        yield sheet.framed(sheet.body.filled(goes, even=True), _("A worked turn"), is_counted=False)

        fates = self._rules("wounds", "damage", "wound_points")
        tables = [self._table(table, game) for step in ("wounds", "repairs", None) for table in tables_of(game, step)]
        questions = [for_every_game(self.language, name, self.games) for name in _QUESTIONS]
        early = [] if tables or game.solo else self._rules(*_QUESTIONS)  # where there is room beside the wounds
        asked = {item for each in early for item in each.items}
        questions = [each._replace(items=tuple(item for item in each.items if item not in asked)) for each in questions]
        if tables or any(each.items for each in fates):
            picture = None if game.solo else fate_picture(house, game, width)
            yield self._chapter(
                _("A lancer’s fate"),
                repeat(picture),
                lambda size: self._fates(fates, tables, size) + self._questions(early, size),
            )

        differences = cache(self._differences)
        if height_of(differences(_SIZES[0])) > sheet.room:
            yield self._chapter(_("Other ways to play"), repeat(None), differences)
            differences = cache(lambda size: [])

        def the_rest(size: float) -> list[Block]:
            return self._questions(questions, size) + differences(size)

        if height_of(the_rest(_SIZES[0])) > sheet.room * _WORTH_A_PAGE:
            title = _("Questions, and other games") if differences(_SIZES[0]) else _("Questions")
            title = title if any(each.items for each in questions) else _("Other ways to play")
            yield self._chapter(title, [*repeat(self._officials(), 2), None], the_rest)
            yield self._chapter(_("Glossary"), repeat(None), self._glossary)
        else:
            yield self._chapter(_("Glossary"), repeat(None), lambda size: self._glossary(size) + the_rest(size))

    def _fates(self, rules: Sequence[Passage], tables: Sequence[list[Block]], size: float) -> list[Block]:
        """The Recovery table is beside the wounds, and what mends a man beside the repairs."""
        first = int(self.game.has_table("recovery"))
        wounds, others = self._sections(rules[:1], size), self._sections(rules[1:], size)
        return [*wounds, *chain(*tables[:first]), *others, *chain(*tables[first:])]

    def _setting_up(self, rules: Sequence[Passage], size: float) -> list[Block]:
        house, game, width = self.house, self.game, self.text_width
        briefing = prose(house.italic(size), game.briefing, width, Space.TIGHT)
        named = titled(house, game.name, house._("the scenario"), briefing, width, size)
        return named + terrain_section(house, game, width, size) + self._sections(rules, size)

    def _differences(self, size: float) -> list[Block]:
        blocks: list[Block] = []
        for game, rules, tables in self.others:
            blocks += chain(self._sections([rules], size), *(self._table(table, game) for table in tables))
        if not blocks:
            return []
        [intro] = passage_of(self.language, "differences").items
        return kept_together(prose(self.house.italic(size), intro, self.text_width, Space.LARGE)) + blocks

    def _glossary(self, size: float) -> list[Block]:
        terms = passage_for_all(self.language, "glossary", self.games).items
        entries = (kept_together(prose(self.house.sans(size), each, self.text_width, Space.SMALL)) for each in terms)
        return [*chain(*entries), *self._sections([for_every_game(self.language, "published", self.games)], size)]

    def _opening(self, entries: Sequence[tuple[str, int]]) -> list[Page]:
        house, width, story = self.house, self.text_width, passage(self.language, "opening", self.game)
        needs = passage(self.language, "needs", self.game, lancers=self.match.on_the_field, either_kit=True)

        def words(size: float) -> list[Block]:
            paragraphs = list(
                chain(*(kept_together(prose(house.sans(size), each, width, Space.NORMAL)) for each in story.items))
            )
            things = prose(house.sans(size), self.language.semicolons(needs.items) + ".", width, Space.NORMAL)
            listing = contents(house, entries, width, links=not self.is_folded)
            parts = {story.title: paragraphs, needs.title: things, house._("Contents"): listing}
            return [block for title, body in parts.items() for block in titled(house, title, "", body, width, size)]

        return self._chapter(
            house._("Before you start"), repeat(None if self.is_folded else self._chase(self.width * 0.34)), words
        )

    def _chapter(
        self, title: str, pictures: Iterable[Sketch | None], words: Callable[[float], list[Block]]
    ) -> list[Page]:
        """A chapter is set in the largest type that takes no more pages than the smallest.

        There is a picture for each size.
        """
        body, settings = (sheet := self._sheet(title)).body, []
        for size, picture in zip(_FOLDED_SIZES if self.is_folded else _SIZES, pictures, strict=False):
            top = picture if picture and picture.height else None
            blocks = [Block(top, keep=True), *words(size)] if top and self.is_folded else words(size)
            pages = body.page_count(blocks) if self.is_folded else body.column_pages(blocks, top)
            settings.append((pages, blocks, top))
            if pages == 1:
                break
        _, blocks, top = min(settings, key=lambda setting: setting[0])
        bodies = body.filled(blocks, even=True) if self.is_folded else body.in_columns(blocks, top)
        return sheet.framed(bodies, title, is_counted=False)

    def _sheet(self, title: str) -> Sheet:
        return Sheet(
            self.house,
            dotted(self.house._("Rulebook"), not self.rules.others and self.game.name),
            title,
            self.rules.title,
        )

    def _rules(self, *names: str) -> list[Passage]:
        return [passage(self.language, name, self.game, in_full=True) for name in names]

    def _questions(self, passages: Sequence[Passage], size: float) -> list[Block]:
        """A heading comes again over the next column, so that no suggestion is taken for a rule."""
        return [block for each in passages for block in continued(self._sections([each], size))]

    def _sections(self, rules: Sequence[Passage], size: float) -> list[Block]:
        return [block for each in rules for block in passage_section(self.house, each, self.text_width, size)]

    def _table(self, table: DiceTable, game: Scenario) -> list[Block]:
        rows = table_section(self.house, table, game, self.text_width, DiceStyle(TypeSize.BODY))
        odds = [repair_panel(self.house, game, TypeSize.SMALL)] if table.id == REPAIR.id else []
        return rows + [Block(each.sketch(self.text_width), Space.SMALL) for each in odds]

    def _chase(self, height: float) -> Sketch:
        first, second = (self.match.teams[end].livery for end in (0, -1))
        figures: list[Content] = [
            Rider(headgear=first.headgear).whole(Size(height, height), first.colour),
            drawing("pig", Size(height * 0.72, height * 0.72)),
            Rider(headgear=second.headgear).whole(Size(height, height), second.colour, mirrored=True),
        ]
        scene = Column([Row(figures, gap=Space.TIGHT, align=Align.BOTTOM), Rule(INK, 0.4)], align=Align.CENTRE)
        return scene.sketch(min(height * 3.1, self.width))

    def _officials(self) -> Sketch:
        height = self.width * 0.27
        figures = [drawing(name, Size(height, height * share), ACCENT) for name, share in _OFFICIALS.items()]
        scene = Column([Row(figures, gap=Space.WIDE, align=Align.BOTTOM), Rule(INK, 0.4)], align=Align.CENTRE)
        return scene.sketch(self.width)

    def _cover(self) -> Page:
        remark = Text(self.rules.title, self.house.italic(TypeSize.SECTION, GREY), align=Align.CENTRE, height=14)
        parts: list[Content] = [self._chase(self.width / 3.9), remark]
        return cover_page(
            self.house,
            self.house._("How to Play"),
            self.house._("The Rulebook"),
            parts,
            game_name(self.language, self.game),
        )
