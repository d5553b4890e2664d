"""The cover of the season programme."""

from pigtickler.aids.components.art import badge, drawing, team_emblem
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.house_style import INK, HouseStyle
from pigtickler.aids.components.riders import Rider
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.teams import Mount
from pigtickler.league.season import Season
from pigtickler.press.flow import even_batches
from pigtickler.press.layout import Column, Content, Layout, Line, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.wording.standings import champions_title
from pigtickler.wording.terms import game_name

_EMBLEMS_A_ROW = 10
_MOST_EMBLEMS = 30
_EMBLEM = 11
_MOST_NAMED = 4  # champions
_RIDER, _PIG = Size(58, 58), Size(42, 42)
_LOGO = Size(110, 62)


def cover(house: HouseStyle, season: Season) -> Page:
    league, italic = season.league, house.italic(TypeSize.SECTION)
    days = sorted({each.day for each in season.rounds if each.day})
    language = house.language
    dates = language.date(days[0]) if days else ""
    if days[1:]:
        dates = language._("%(first)s to %(last)s", first=dates, last=language.date(days[-1]))
    facts = dotted(
        language.ngettext("%(num)s lancer", "%(num)s lancers", len(league.teams))
        if league.heats
        else language.ngettext("%(num)s team", "%(num)s teams", len(league.teams)),
        language.ngettext("%(num)s round", "%(num)s rounds", len(season.rounds)),
    )
    details = [Text(text, italic, align=Align.CENTRE, height=13) for text in (dates, league.venue, facts) if text]
    parts = [
        badge(league.logo, _LOGO) if league.logo else _joust(season),
        Column(details, gap=Space.SMALL),
        _champions(house, season) if season.champions else _emblems(house, season),
    ]
    kind = house._("Programme of the Day") if league.calendar.one_day else house._("Programme of the Season")
    return cover_page(house, kind, league.title, parts, game_name(language, season.scenarios[0]))


def _joust(season: Season) -> Layout:
    first, second = (team.livery for team in season.league.teams[:2])
    figures: list[Content] = [
        Rider(headgear=first.headgear).whole(_RIDER, first.colour),
        drawing("pig", _PIG),
        Rider(Mount.UNICYCLE, "thrust", "whiskers", second.headgear).whole(_RIDER, second.colour, mirrored=True),
    ]
    return Column([Row(figures, gap=Space.TIGHT, align=Align.BOTTOM), Rule(INK, 0.4)], align=Align.CENTRE)


def _champions(house: HouseStyle, season: Season) -> Layout:
    first, *others = season.champions
    colour = INK if others else house.colours(first.livery.colour).text
    names = (
        house.language.listed(team.name for team in season.champions)
        if len(others) < _MOST_NAMED
        else house._("See the standings")
    )
    lines = [
        drawing("cup", Size(14, 14), colour),
        Line(champions_title(house.language, season).upper(), house.caps(TypeSize.BODY)),
        Text(names, house.serif(TypeSize.DISPLAY, colour), align=Align.CENTRE, height=14),
    ]
    return Column(lines, gap=Space.SMALL, align=Align.CENTRE)


def _emblems(house: HouseStyle, season: Season) -> Layout:
    badges = [team_emblem(house, team, _EMBLEM) for team in season.league.teams[:_MOST_EMBLEMS]]
    rows = [Row(row, gap=Space.LARGE) for row in even_batches(badges, _EMBLEMS_A_ROW)]
    return Column(rows, gap=Space.MEDIUM, align=Align.CENTRE)
