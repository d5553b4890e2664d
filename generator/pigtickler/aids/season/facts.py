"""What a league's sheets say, as plain data, so that the print list can tell when one has changed.

Each fact has the name by which the list gives it as a reason. Leave out whatever follows from the scores.
"""

from collections.abc import Iterable

from pigtickler.aids.printouts import Facts
from pigtickler.core.image_file import ImageFile
from pigtickler.core.printing import DeckSetup, EventCard
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


def of_scenario(scenario: Scenario) -> object:
    looks = filter(None, [scenario.author, *map(_of_picture, scenario.pictures)])
    return scenario_keys(scenario.without_sources()), scenario.pages, *scenario.published, *looks


def of_scenarios(scenarios: Iterable[Scenario]) -> Facts:
    versions: dict[str, list[object]] = {}
    for each in scenarios:
        versions.setdefault(each.name, []).append(of_scenario(each))
    return versions


def of_team(team: Team) -> object:
    colour, emblem, pattern, headgear = team.livery
    squad = [list(map(_of_lancer, each)) for each in (team.starters, team.reinforcements, team.substitutes)]
    return team.name, colour.hexadecimal, _of_picture(emblem), pattern, headgear, squad


def of_teams(teams: Iterable[Team]) -> Facts:
    return {team.name: of_team(team) for team in teams}


def of_deck(setup: DeckSetup) -> object:
    cards = [_of_card(each) for each in (setup.joker, *setup.extra_cards) if each]
    return cards, dict(setup.words), setup.substitutes, setup.fill, setup.copies


def of_fixtures(round_: Round) -> object:
    """A round's fixtures, where and when they are now to be played."""
    matches = [(_names(each), round_.appointment(each), round_.group_of(each)) for each in round_.fixtures]
    return round_.day, round_.stage, round_.scenario.name, sorted(matches, key=str)


def of_calendar(season: Season) -> object:
    """Pairings that follow from the scores are left out, and so are matches that a row has moved."""

    def drawn(round_: Round) -> list[object]:
        fixtures = () if season.is_drawn_from_results(round_) else round_.fixtures
        return sorted(((_names(each), each.booking) for each in fixtures), key=str)

    return [(each.day, each.stage, each.scenario.name, drawn(each)) for each in season.rounds]


def of_league(season: Season) -> object:
    league = season.league
    points = [league.points, league.tiebreaks, league.playoffs, league.third_place, sorted(league.carry_over)]
    by_team = (league.deductions, league.joined, league.withdrawn, league.walkovers, league.group_names)
    teams = [{team.name: value for team, value in each.items()} for each in by_team]
    apart = sorted(sorted(team.name for team in pair) for pair in league.kept_apart)
    return league.title, league.venue, league.notes, league.schedule, points, teams, apart


def _names(fixture: Fixture) -> list[str]:
    return [*(team.name for team in fixture.teams), fixture.first_side.name if fixture.first_side else ""]


def _of_lancer(lancer: Lancer) -> object:
    look = lancer.mount, _of_picture(lancer.portrait)
    return lancer.number, lancer.name, lancer.star, lancer.player, lancer.first_round, lancer.arrives, look


def _of_card(card: EventCard) -> object:
    return card.title, card.text, card.copies, _of_picture(card.image)


def _of_picture(picture: ImageFile | str | None) -> str | None:
    return picture.digest.hex() if isinstance(picture, ImageFile) else picture
