"""The organiser's notes, and the rules that he has chosen for the league."""

from collections.abc import Callable
from functools import partial

from pigtickler.aids.components.blocks import bullets, section
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.season.articles import FOR_HEADING, Article, article_heading, grown
from pigtickler.aids.season.notes import marked_down
from pigtickler.league.season import Season
from pigtickler.press.flow import Block
from pigtickler.press.measures import TypeSize
from pigtickler.wording.league import TIEBREAK_NAMES, figure, group_title
from pigtickler.wording.rules import passage_of

_SIZES = (TypeSize.SMALL, TypeSize.HEADING)
_FEW_LINES = 8


def league_rules(sheet: Sheet, season: Season) -> Article:
    house, league = sheet.house, season.league
    rules = passage_of(
        "league", league=league, season=season, figure=figure, tiebreaks=TIEBREAK_NAMES, group_title=group_title
    )

    def blocks(growth: float) -> list[Block]:
        size = grown(*_SIZES, growth)
        notes = _section(sheet, "From the organiser", "", partial(marked_down, house, league.notes, size=size))
        return notes + _section(sheet, rules.title, rules.aside, partial(bullets, house, rules.items, size=size))

    return Article("League rules", "rules", blocks)


def _section(sheet: Sheet, title: str, aside: str, set_to: Callable[[float], list[Block]]) -> list[Block]:
    """In two columns, unless it is only a few lines."""
    lines = set_to(sheet.column_width)
    body = sheet.body.bands(lines, sheet.room - FOR_HEADING) if len(lines) > _FEW_LINES else set_to(sheet.width)
    return section(article_heading(sheet, title, aside), body)
