"""Certificates for the teams that are placed, and for the top scorer."""

from typing import NamedTuple

from pigtickler.aids.components.art import badge, drawing, team_emblem
from pigtickler.aids.components.blocks import write_in
from pigtickler.aids.components.framed_page import framed_page
from pigtickler.aids.components.house_style import ACCENT, HouseStyle
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.teams import RECOMMENDED_SQUAD, Team
from pigtickler.league.results.lancers import top_scorers
from pigtickler.league.season import Season
from pigtickler.press.layout import Column, Content, Line, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.text import TextStyle
from pigtickler.wording.league import group_title
from pigtickler.wording.standings import champions_title
from pigtickler.wording.terms import game_name, rumps

_CUP, _FLOURISH = Size(34, 34), Size(90, 90)
_SIGNATURE, _WIDEST_HONOUR = 62, 150


class Award(NamedTuple):
    honour: str
    winner: str
    team: Team
    detail: str
    art: str


def certificates(house: HouseStyle, season: Season) -> list[Page]:
    return [_certificate(house, season, award) for award in awards(house, season)]


def awards(house: HouseStyle, season: Season) -> list[Award]:
    _, language = house._, house.language
    second = _("Runner-up") if season.league.heats else _("Runners-up")
    titles = [(champions_title(language, season), "cup"), (second, "shield"), (_("Third Place"), "horseshoe")]
    groups = {} if season.stages else season.league.group_names
    found = [
        Award(
            title, team.name, team, dotted(groups and group_title(language, groups[team]), _lancers(house, team)), art
        )
        for (title, art), teams in zip(titles, season.honours, strict=True)
        for team in teams
    ]
    for _rank, best in top_scorers(season.careers, 1):
        detail = _("of %(team)s, with %(rumps)s", team=best.team.name, rumps=rumps(language, best.rumps))
        found.append(Award(_("Top Scorer"), language.text(best.lancer.label), best.team, detail, "pig"))
    return found


def _lancers(house: HouseStyle, team: Team) -> str:
    """A team's names, unless there are too many to read as a line or two."""
    names = [lancer.name for lancer in team.lancers if lancer.name and not team.is_one_lancer]
    return house.language.listed(names) if len(names) <= RECOMMENDED_SQUAD[-1] else ""


def _certificate(house: HouseStyle, season: Season, award: Award) -> Page:
    league, colour = season.league, house.colours(award.team.livery.colour).text
    italic = house.italic(TypeSize.SECTION)
    last = season.rounds[-1].day

    def centred_text(text: str, style: TextStyle, height: float) -> Text:
        return Text(text, style, align=Align.CENTRE, height=height)

    occasion = [
        Line(game_name(house.language, season.scenarios[0]).upper(), house.caps(TypeSize.HEADING, ACCENT)),
        centred_text(league.title, house.serif(TypeSize.TITLE), 22),
    ]
    honour: list[Content] = [
        house.serif(TypeSize.POSTER, colour).shrunk(award.honour, _WIDEST_HONOUR),
        drawing("flourish", _FLOURISH, colour),
    ]
    winner: list[Content] = [
        team_emblem(house, award.team, 18),
        centred_text(award.winner, house.serif(36), 30),
        centred_text(award.detail, italic, 20),
    ]
    signatures = [
        write_in(house, caption, _SIGNATURE, size=TypeSize.BODY)
        for caption in (house._("Organiser"), house._("Referee"))
    ]
    parts = [
        Column(occasion, gap=Space.NORMAL, align=Align.CENTRE),
        badge(logo, _CUP) if (logo := league.logo or house.club.logo) else drawing(award.art, _CUP, colour),
        Column(honour, gap=Space.MEDIUM, align=Align.CENTRE),
        Column(winner, gap=Space.MEDIUM, align=Align.CENTRE),
        centred_text(dotted(house.club.name, league.venue, last and house.language.date(last)), italic, 13),
        Row(signatures, gap=2 * Space.WIDE),
    ]
    return framed_page(house, parts, house.language.labelled(award.honour, award.winner))
