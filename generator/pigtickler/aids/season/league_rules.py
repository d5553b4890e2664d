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
from pigtickler.wording.league import figure, group_title, tiebreaks_in_order
from pigtickler.wording.rules import passage_for_all

_SIZES = (TypeSize.SMALL, TypeSize.HEADING)
_FEW_LINES = 8


def league_rules(sheet: Sheet, season: Season) -> Article:
    house, league = sheet.house, season.league
    language = house.language
    rules = passage_for_all(
        language,
        "heats" if league.heats else "league",
        season.scenarios,
        league=league,
        season=season,
        figure=partial(figure, language),
        group_title=partial(group_title, language),
        tiebreaks=tiebreaks_in_order(language, league.tiebreaks),
    )

    def blocks(growth: float) -> list[Block]:
        size = grown(*_SIZES, growth)
        notes = _section(sheet, house._("From the organiser"), "", partial(marked_down, house, league.notes, size=size))
        return notes + _section(sheet, rules.title, rules.aside, partial(bullets, house, rules.items, size=size))

    return Article(house._("League rules"), house._("Rules"), house._("rules"), blocks)


def _section(sheet: Sheet, title: str, aside: str, set_to: Callable[[float], list[Block]]) -> list[Block]:
    """A section is in two columns, unless it is only a few lines."""
    lines = set_to(sheet.column_width)
    body = sheet.body.bands(lines, sheet.room - FOR_HEADING) if len(lines) > _FEW_LINES else set_to(sheet.width)
    return section(article_heading(sheet, title, aside), body)
