"""What is printed for a league. Every fixture goes through the same aids as a lone match."""

from functools import partial

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.components.blocks import heading, section
from pigtickler.aids.components.house_style import ACCENT, INK, HouseStyle
from pigtickler.aids.components.sheet import PAGE_MARGIN
from pigtickler.aids.match.match_sheet import match_sheet
from pigtickler.aids.match.reference import reference
from pigtickler.aids.match.rosters import rosters
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.table_cards import Holder, table_cards
from pigtickler.aids.match.tokens import CounterSet, token_set, token_sheet, with_figures
from pigtickler.aids.match.trackers import has_trackers, trackers
from pigtickler.aids.parts import CARD, Part, deck_part
from pigtickler.aids.season.calendar import calendar, fixture_rows
from pigtickler.aids.season.certificates import certificates
from pigtickler.aids.season.cover import cover
from pigtickler.aids.season.poster import poster
from pigtickler.aids.season.standings import standings_pages
from pigtickler.aids.season.wall_chart import wall_chart
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import dotted, listed, long_date
from pigtickler.game.match import fielded
from pigtickler.game.teams import Livery
from pigtickler.league.league import Format
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.wording.fixtures import fixture_lines, round_date
from pigtickler.wording.league import score_key
from pigtickler.wording.rules import with_carried_damage, with_event_cards

# A pitch's tokens serve whoever plays there: home is red and away black, as with playing cards.
_ENDS = {"home": Livery(ACCENT, "hearts", "zigzag"), "away": Livery(INK, "spades", "dots")}


def league_parts(house: HouseStyle, season: Season, deck: Deck | None, only_round: int | None) -> list[Part]:
    title, events = season.league.title, deck.setup.extra_cards if deck else ()

    def round_part(round_: Round) -> Part:
        pages = partial(_round, house, season, round_._replace(scenario=with_event_cards(round_.scenario, events)))
        used = bool(only_round or round_.to_play)
        return Part(
            f"round-{round_.number:02}",
            f"{title}: {round_.name}",
            pages,
            used=used,
            group="rounds",
            rounds=[round_.number],
        )

    if only_round is not None:
        return [round_part(_paired_round(season, only_round))]
    holders = [
        Holder(f"Pitch {n}, {end}", livery) for n in range(1, season.pitches + 1) for end, livery in _ENDS.items()
    ]
    return [
        Part("season", title, partial(_programme, house, season), rounds=[each.number for each in season.rounds]),
        *map(round_part, season.rounds),
        Part(
            "certificates",
            f"{title}: certificates",
            partial(certificates, house, season),
            CARD,
            used=bool(season.champion),
        ),
        deck_part("decks", title, deck),
        Part("tokens", f"{title}: tokens", partial(_tokens, house, season), CARD),
        Part("table-cards", f"{title}: table cards", partial(table_cards, house, season.scenarios, holders), CARD),
    ]


def _paired_round(season: Season, number: int) -> Round:
    if not 1 <= number <= len(season.rounds):
        message, fix = f"The season has no round {number}.", f"its last is round {len(season.rounds)}."
        raise refusal(Code.BAD_VALUE, Place.option("round"), message, fix)
    if not season.rounds[number - 1].fixtures:
        message, fix = f"Round {number} has no fixtures yet.", "enter the results of the rounds before it."
        raise refusal(Code.BAD_VALUE, season.league.source.at("results"), message, fix)
    return season.rounds[number - 1]


def _programme(house: HouseStyle, season: Season) -> list[Page]:
    pages = [cover(house, season), *calendar(house, season)]
    if season.league.schedule not in (Format.KNOCKOUT, Format.SERIES):
        pages += wall_chart(house, season)
    pages += standings_pages(house, season)
    for scenario in season.scenarios:
        rounds = [round_.number for round_ in season.rounds if round_.scenario == scenario]
        when = f"{'rounds' if len(rounds) > 1 else 'round'} {listed(rounds)}" if 0 < len(rounds) <= 8 else ""
        pages += scenario_page(house, scenario, dotted("Scenario", when), season.league.title)
    return pages


def _round(house: HouseStyle, season: Season, round_: Round) -> list[Page]:
    """Matches already decided are left out, unless the whole round is being printed again."""
    width = house.paper.size.width - 2 * PAGE_MARGIN
    footnote = dotted(f"{season.league.title}: {round_.name}", round_.day and long_date(round_.day))
    title = heading(house, "Fixtures", width, score_key(round_.fixtures))
    fixtures = section(title, fixture_rows(house, season, round_, width, TypeSize.BODY))
    pages = poster(house, season, round_) if season.league.is_event else []
    pages += scenario_page(house, round_.scenario, dotted(round_.name, round_date(round_)), footnote, fixtures)
    over = not round_.to_play
    lines = [line for line in fixture_lines(round_) if line.at and (over or line.fixture.pending)]
    matches = [(with_carried_damage(season.match(round_, line.fixture)), line.where) for line in lines]
    counts = {match.on_the_field for match, _ in matches}
    pages += reference(house, round_.scenario, counts.pop() if len(counts) == 1 else None, footnote)
    for match, where in matches:
        own = match_sheet(house, match, where, season.tallied) + rosters(house, match)
        own += trackers(house, match) if has_trackers(round_.scenario) else []
        bookmark = " v ".join(team.name for team in match.teams)
        pages += [Page(page.sketch, "" if index else bookmark) for index, page in enumerate(own)]
    return pages


def _tokens(house: HouseStyle, season: Season) -> list[Page]:
    sheet = token_sheet(house, season.league.title)
    squads = {team: [fielded(team, scenario) for scenario in season.scenarios] for team in season.league.teams}
    starters = max(len(squad.starters) for each in squads.values() for squad in each)
    lancers = max(len(squad.lancers) for each in squads.values() for squad in each)
    sides = [CounterSet(livery, starters, lancers) for livery in _ENDS.values()]
    pitches = range(1, season.pitches + 1)
    blocks = [block for pitch in pitches for block in token_set(sheet, season.scenarios, sides, f"Pitch {pitch}")]
    benches = [
        (team, list({lancer.number: lancer for squad in each for lancer in squad.substitutes}.values()))
        for team, each in squads.items()
    ]
    return with_figures(sheet, blocks, benches)
