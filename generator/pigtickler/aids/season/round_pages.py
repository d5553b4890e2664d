"""A round's file: what is new that night, and then each match's own."""

from collections.abc import Sequence
from functools import partial

from pigtickler.aids.components.blocks import heading, section
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet, body_width
from pigtickler.aids.match.dugouts import rosters
from pigtickler.aids.match.kit import aids_in
from pigtickler.aids.match.masthead import LeagueMatch
from pigtickler.aids.match.match_sheet import match_sheet
from pigtickler.aids.match.reference import reference
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.scorecard import scorecard
from pigtickler.aids.match.trackers import has_trackers, trackers
from pigtickler.aids.season.calendar import fixture_rows
from pigtickler.aids.season.dugouts import changed_dugouts
from pigtickler.aids.season.poster import poster
from pigtickler.core.printing import Aid, Kit, KitSize
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.wording.club_rules import with_carried_damage
from pigtickler.wording.fixtures import lines_to_print, round_date
from pigtickler.wording.league import group_title, round_name, score_key
from pigtickler.wording.terms import versus

_SHORT_NIGHT = 3  # sheets
_MOST_ON_A_POSTER = 5  # matches


def round_pages(house: HouseStyle, season: Season, round_: Round, kit: Kit) -> list[Page]:
    matches = [
        (
            with_carried_damage(
                house.language,
                season.match(round_, line.fixture)._replace(title=round_title(house, season, round_, line.fixture)),
            ),
            LeagueMatch(dotted(group_title(house.language, line.group), line.where), season.tallied),
        )
        for line in lines_to_print(house.language, round_)
    ]
    aids = aids_in(kit, round_.scenario)
    pages = _night(house, season, round_, [match for match, _ in matches], kit)
    for match, league in matches:
        own = [page for aid in aids for page in _for_match(house, aid, match, league)]
        own += changed_dugouts(house, season, round_, match) if Aid.DUGOUTS in aids else []
        bookmark = versus(house.language, *(team.name for team in match.teams))
        pages += [Page(page.sketch, "" if index else bookmark) for index, page in enumerate(own)]
    return pages


def round_title(house: HouseStyle, season: Season, round_: Round, fixture: Fixture | None = None) -> str:
    return house.language.labelled(season.league.title, round_name(house.language, round_, fixture))


def _night(house: HouseStyle, season: Season, round_: Round, matches: Sequence[Match], kit: Kit) -> list[Page]:
    scenario, width = round_.scenario, body_width(house)
    footnote = dotted(round_title(house, season, round_), round_.day and house.language.date(round_.day))
    if not _is_new(season, round_):
        return _fixtures_alone(house, season, round_, footnote)
    lancers = {match.on_the_field for match in matches}
    rules = []
    if Aid.REFERENCE in aids_in(kit, scenario):
        rules = reference(house, scenario, lancers.pop() if len(lancers) == 1 else None, footnote)
    page = partial(
        scenario_page,
        house,
        scenario,
        dotted(round_name(house.language, round_), round_date(house.language, round_)),
        footnote,
    )
    title = heading(house, house._("Fixtures"), width, score_key(house.language, round_.fixtures))
    pairings = poster(house, season, round_) if season.league.is_event else []
    fixtures = [] if pairings else section(title, fixture_rows(house, season, round_, width, TypeSize.BODY))
    night = pairings + page(then=fixtures) + rules
    if kit is KitSize.SHORT and len(night) > _SHORT_NIGHT:
        return page() + rules  # every scorecard says where its match is
    return night


def _is_new(season: Season, round_: Round) -> bool:
    """Whether its scenario is being played for the first time."""
    earlier, own = season.rounds[: round_.number - 1], season.rounds[round_.number - 1].scenario
    return not any(each.scenario == own and each.matches for each in earlier)


def _fixtures_alone(house: HouseStyle, season: Season, round_: Round, footnote: str) -> list[Page]:
    """Fixtures that have a page to themselves are set as the poster is, unless the list is long."""
    if season.league.is_event or len(round_.matches) <= _MOST_ON_A_POSTER:
        return poster(house, season, round_)
    sheet = Sheet(
        house,
        dotted(house._("Fixtures"), round_date(house.language, round_)),
        round_name(house.language, round_),
        footnote,
        subtitle=round_.scenario.name,
    )
    return sheet.pages(fixture_rows(house, season, round_, sheet.width, TypeSize.LARGE), house._("Fixtures"))


def _for_match(house: HouseStyle, aid: Aid, match: Match, league: LeagueMatch) -> list[Page]:
    """The deck, the dugouts, the pieces and the table cards serve the whole season, and have files of their own."""
    match aid:
        case Aid.SCORECARD:
            return scorecard(house, match, league)
        case Aid.MATCH:
            return match_sheet(house, match, league)
        case Aid.ROSTERS:
            return rosters(house, match)
        case Aid.TRACKERS if has_trackers(match.scenario):
            return trackers(house, match)
    return []
