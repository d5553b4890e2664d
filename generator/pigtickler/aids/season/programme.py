"""The season's programme, and the chapters that it shares with the season's book of scenarios."""

from collections.abc import Iterator, Sequence
from functools import partial

from pigtickler.aids.components.books import with_contents
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.scenario_book import Chapter
from pigtickler.aids.match.scenario_page import scenario_page, tables_left_out
from pigtickler.aids.printouts import Facts, Printout
from pigtickler.aids.season import facts
from pigtickler.aids.season.articles import article_pages
from pigtickler.aids.season.calendar import calendar
from pigtickler.aids.season.cover import cover
from pigtickler.aids.season.heats import draw_grid
from pigtickler.aids.season.league_rules import league_rules
from pigtickler.aids.season.standings import standings
from pigtickler.aids.season.teams import teams
from pigtickler.aids.season.wall_chart import wall_chart
from pigtickler.aids.season.welcome import welcome
from pigtickler.core.language import Language
from pigtickler.core.words import dotted, joined
from pigtickler.game.match import Match
from pigtickler.league.league import Format
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.league.season_checks import with_waivers_in_use
from pigtickler.press.pdf import Page
from pigtickler.wording.league import stage_name

_MOST_ROUNDS_NAMED = 8


def programme(house: HouseStyle, season: Season, example: Match) -> Printout:
    league, title = season.league, season.league.title
    has_chart = league.schedule not in (Format.KNOCKOUT, Format.SERIES, Format.HEATS) and len(league.teams) > 2
    articles = (
        (league_rules, draw_grid, calendar, standings) if league.heats else (league_rules, calendar, standings, teams)
    )

    def scenario_pages() -> list[Page]:
        return [
            page
            for each, when in chapters(house, season)
            for page in scenario_page(
                house, each, dotted(house._("Scenario"), when), title, then=tables_left_out(house, each)
            )
        ]

    sections = [
        Printout("cover", title, lambda: [cover(house, season)]),
        Printout("fixtures", title, partial(article_pages, house, season, articles)),
        Printout("wall-chart", title, partial(wall_chart, house, season), used=has_chart),
        Printout("scenarios", title, scenario_pages),
    ]
    used = [section for section in sections if section.used]

    def pages() -> list[Page]:
        [front], body = used[0].pages(), [page for section in used[1:] for page in section.pages()]
        opening = partial(welcome, house, season, example)
        return [front, *with_contents(house, opening, body)]

    def says() -> Facts:
        own = {"the league’s rules": facts.of_league(season), "the calendar": facts.of_calendar(season)}
        return {**facts.of_teams(league.teams), **facts.of_scenarios(season.scenarios), **own}

    return Printout("season", title, pages, sections=used, rounds=[each.number for each in season.rounds], says=says)


def chapters(house: HouseStyle, season: Season) -> Iterator[Chapter]:
    for scenario in season.scenarios:
        rounds = [round_ for round_ in season.rounds if round_.scenario == scenario]
        yield Chapter(
            with_waivers_in_use(season, scenario),
            _when(house.language, rounds) if len(rounds) <= _MOST_ROUNDS_NAMED else "",
        )


def _when(language: Language, rounds: Sequence[Round]) -> str:
    """Names the rounds, as in "rounds 1 and 4, final"."""
    numbers = [each.number for each in rounds if not each.stage]
    numbered = language.ngettext(
        "round %(numbers)s", "rounds %(numbers)s", len(numbers), numbers=language.listed(numbers)
    )
    stages = (stage_name(language, each.stage, in_a_sentence=True) for each in rounds if each.stage)
    return joined(", ", [numbered if numbers else "", *stages])
