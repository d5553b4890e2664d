"""A round's file: its fixtures, any scenario's sheets that are new that night, and then each match's own."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.match.dugouts import rosters
from pigtickler.aids.match.kit import aids_in
from pigtickler.aids.match.masthead import LeagueMatch
from pigtickler.aids.match.match_sheet import match_sheet
from pigtickler.aids.match.reference import reference
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.scorecard import scorecard
from pigtickler.aids.match.trackers import has_trackers, trackers
from pigtickler.aids.printouts import Facts, Printout, bound
from pigtickler.aids.season import facts
from pigtickler.aids.season.calendar import fixture_rows
from pigtickler.aids.season.poster import poster
from pigtickler.core.digests import digest
from pigtickler.core.language import ENGLISH
from pigtickler.core.printing import Aid, EventCard, Kit, KitSize
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.league.season_checks import with_waivers_in_use
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.wording.club_rules import with_carried_damage, with_event_cards
from pigtickler.wording.fixtures import FixtureLine, lines_to_print, round_date
from pigtickler.wording.league import fixture_name, group_title, round_name

IsHeld = Callable[[Printout], bool]  # whether a section has been printed as it now stands

ROUNDS = "rounds"

_MOST_ON_A_POSTER = 5  # matches


class RoundFiles:
    def __init__(self, house: HouseStyle, season: Season, kit: Kit, events: Sequence[EventCard]) -> None:
        self._house, self._season, self._kit = house, season, kit
        self._in_full = cache(lambda scenario: with_event_cards(house.language, scenario, events))
        self._scenario_digest = cache(
            lambda scenario: digest([facts.of_scenario(scenario), house.language.fingerprint])
        )
        self._scenario_pages = cache(self._pages_of_scenario)

    def files(self, is_held: IsHeld, only: Round | None = None) -> list[Printout]:
        """A scenario's sheets are in the round that first plays it and, if not printed, in the next that needs them."""
        season = self._season
        due = [only] if only else _due(season)
        first: dict[object, int] = {}
        needed: dict[object, int] = {}
        for round_ in season.rounds:
            for section in self._scenario_sections(round_, round_.matches):
                first.setdefault(section.identity, round_.number)
        for round_ in [*due, *season.rounds]:
            for section in self._scenario_sections(round_, round_.to_play):
                if section.identity not in needed:
                    needed[section.identity] = 0 if is_held(section) else round_.number

        def file(round_: Round) -> Printout:
            sheets = self._scenario_sections(round_, round_.matches)
            new = [each for each in sheets if round_.number in (first[each.identity], needed.get(each.identity))]
            fixtures, *matches = self._own_sections(round_)
            return bound(f"round-{round_.number:02}", self._title(round_), [fixtures, *new, *matches])._replace(
                used=bool(only or round_.to_play),
                group=ROUNDS,
                rounds=[round_.number],
                copies=int(any(each is round_ for each in due)),
                label=round_name(ENGLISH, round_),
            )

        return list(map(file, [only] if only else season.rounds))

    def _title(self, round_: Round, fixture: Fixture | None = None) -> str:
        language = self._house.language
        return language.labelled(self._season.league.title, round_name(language, round_, fixture))

    def _own_sections(self, round_: Round) -> Iterator[Printout]:
        def says() -> Facts:
            return {"the fixtures": (self._title(round_), facts.of_fixtures(round_), self._house.language.fingerprint)}

        section = partial(Printout, title="", group=ROUNDS, rounds=[round_.number])
        yield section("fixtures", pages=partial(self._fixtures, round_), says=says)
        for line in lines_to_print(self._house.language, round_):
            pages, about = partial(self._match_pages, line), partial(self._match_facts, line)
            yield section(str(sorted(team.name for team in line.fixture.teams)), pages=pages, says=about)

    def _fixtures(self, round_: Round) -> list[Page]:
        """They are set as a poster, unless the list is long. A match that has its night to itself needs none."""
        house, season, language = self._house, self._season, self._house.language
        is_alone = season.expected_matches[round_.number] == len(round_.fixtures) == 1
        is_left_over = round_.begun and len(round_.to_play) == 1
        if (is_alone or is_left_over) and not season.league.is_event:
            return []
        if season.league.is_event or len(round_.matches) <= _MOST_ON_A_POSTER:
            return poster(house, season, round_)
        kicker, name = dotted(house._("Fixtures"), round_date(language, round_)), round_name(language, round_)
        sheet = Sheet(house, kicker, name, season.league.title, subtitle=round_.scenario.name)
        return sheet.pages(fixture_rows(house, season, round_, sheet.width, TypeSize.LARGE), house._("Fixtures"))

    def _scenario_sections(self, round_: Round, matches: Sequence[Fixture]) -> list[Printout]:
        """A set for each pitch on which any of these is played."""
        scenario = self._in_full(round_.scenario)
        version = f"{self._scenario_digest(scenario)} {Aid.REFERENCE in aids_in(self._kit, scenario)}"
        pitches = {at.pitch for at in map(round_.appointment, matches) if at}

        def says() -> Facts:
            return {scenario.name: version}

        def pages(is_first: bool) -> list[Page]:
            return [each if is_first else Page(each.sketch) for each in self._scenario_pages(scenario)]

        return [
            Printout(f"{scenario.name}: {number}", version, partial(pages, not number), says=says, is_kept=True)
            for number in range(len(pitches))
        ]

    def _pages_of_scenario(self, scenario: Scenario) -> list[Page]:
        """They serve every round that plays it, and so name none."""
        house, title = self._house, self._season.league.title
        scenario = with_waivers_in_use(self._season, scenario)
        has_reference = Aid.REFERENCE in aids_in(self._kit, scenario)
        rules = reference(house, scenario, None, title) if has_reference else []
        return scenario_page(house, scenario, house._("Scenario"), title) + rules

    def _match(self, line: FixtureLine) -> Match:
        match = self._season.match(line.round, line.fixture)
        match = match._replace(scenario=self._in_full(match.scenario), title=self._title(line.round, line.fixture))
        return with_carried_damage(self._house.language, match)

    def _match_facts(self, line: FixtureLine) -> Facts:
        match = self._match(line)
        teams = [(facts.of_team(each), each.side and each.side.name) for each in match.teams]
        occasion = match.title, match.day, match.venue, line.group, line.at, line.in_sittings
        aids = self._match_aids(match)
        name = dotted(line.name, line.heading) if line.fixture.heat else str(line.fixture)
        return {name: (occasion, self._scenario_digest(match.scenario), teams, aids)}

    def _match_aids(self, match: Match) -> tuple[Aid, ...]:
        """A heat is kept with a pencil, unless the kit is a list."""
        is_a_heat = self._season.league.heats and isinstance(self._kit, KitSize)
        return aids_in(KitSize.SHORT if is_a_heat else self._kit, match.scenario)

    def _match_pages(self, line: FixtureLine) -> list[Page]:
        house, match = self._house, self._match(line)
        own = line.heading if line.fixture.heat else group_title(house.language, line.group)
        league = LeagueMatch(dotted(own, line.where), self._season.tallied)
        pages = [page for aid in self._match_aids(match) for page in _for_match(house, aid, match, league)]
        bookmark = fixture_name(house.language, line.fixture)
        return [Page(page.sketch, "" if index else bookmark) for index, page in enumerate(pages)]


def _due(season: Season) -> list[Round]:
    """The rounds with a match that may be the next to be played."""
    waiting, calendar = [each for each in season.rounds if each.to_play], season.league.calendar
    if season.league.heats and (calendar.one_day or not calendar.start):  # an evening, in a hall with no printer
        return waiting
    in_turn = next((each.number for each in waiting if not all(match.postponed for match in each.to_play)), math.inf)
    return [each for each in waiting if each.number <= in_turn or each.begun or each is season.next_round]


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
