"""What is printed for a league. Every fixture goes through the same aids as a lone match."""

from functools import partial

from pigtickler.aids.blocks import heading, section
from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.look import ACCENT, INK, Look
from pigtickler.aids.match_sheet import match_sheet
from pigtickler.aids.parts import CARD, Part, deck_part
from pigtickler.aids.reference import reference
from pigtickler.aids.rosters import rosters
from pigtickler.aids.scenario_page import scenario_page
from pigtickler.aids.season.calendar import calendar, fixture_rows
from pigtickler.aids.season.cover import cover
from pigtickler.aids.season.table import standings_pages
from pigtickler.aids.season.wall_chart import wall_chart
from pigtickler.aids.sheet import MARGIN, dotted
from pigtickler.aids.table_cards import Holder, table_cards
from pigtickler.aids.tokens import Side, token_set, token_sheet, with_figures
from pigtickler.aids.trackers import has_trackers, trackers
from pigtickler.aids.wording import with_event_cards
from pigtickler.basics.problems import Place, ProblemError
from pigtickler.basics.words import listed, long_date
from pigtickler.game.match import fielded
from pigtickler.game.teams import Livery
from pigtickler.league.league import Round
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page

# A pitch's tokens serve whoever plays there: home is red and away black, as with playing cards.
_ENDS = {"home": Livery(ACCENT, "hearts", "zigzag"), "away": Livery(INK, "spades", "dots")}


def league_parts(look: Look, season: Season, deck: Deck | None, only_round: int | None) -> list[Part]:
    title, events = season.league.title, deck.setup.extra_cards if deck else ()

    def round_part(night: Round) -> Part:
        pages = partial(_round, look, season, night._replace(scenario=with_event_cards(night.scenario, events)))
        used = bool(only_round or night.to_play)
        return Part(f"round-{night.number:02}", f"{title}: {night.name}", pages, used=used, group="rounds")

    if only_round is not None:
        return [round_part(_paired_round(season, only_round))]
    holders = [
        Holder(f"Pitch {n}, {end}", livery) for n in range(1, season.pitches + 1) for end, livery in _ENDS.items()
    ]
    return [
        Part("season", title, partial(_programme, look, season)),
        *map(round_part, season.rounds),
        deck_part("decks", title, deck),
        Part("tokens", f"{title}: tokens", partial(_tokens, look, season), CARD),
        Part("table-cards", f"{title}: table cards", partial(table_cards, look, season.scenarios, holders), CARD),
    ]


def _paired_round(season: Season, number: int) -> Round:
    if number > len(season.rounds):
        message, fix = f"The season has no round {number}.", f"its last is round {len(season.rounds)}."
        raise ProblemError("bad-value", Place.flag("--round"), message, fix)
    if not season.rounds[number - 1].fixtures:
        message, fix = f"Round {number} has no fixtures yet.", "enter the results of the rounds before it."
        raise ProblemError("bad-value", season.league.source.at("results"), message, fix)
    return season.rounds[number - 1]


def _programme(look: Look, season: Season) -> list[Page]:
    pages = [cover(look, season), *calendar(look, season), *wall_chart(look, season), *standings_pages(look, season)]
    for scenario in season.scenarios:
        rounds = [night.number for night in season.rounds if night.scenario == scenario]
        when = f"round{'s' * (len(rounds) > 1)} {listed(rounds)}" if 0 < len(rounds) <= 8 else ""
        pages += scenario_page(look, scenario, dotted("Scenario", when), season.league.title)
    return pages


def _round(look: Look, season: Season, night: Round) -> list[Page]:
    """Matches already decided are left out, unless the whole round is being printed again."""
    width = look.paper.size.width - 2 * MARGIN
    day = night.day and long_date(night.day)
    footnote = dotted(f"{season.league.title}: {night.name}", day)
    fixtures = section(
        heading(look, "Fixtures", width, "P is the pitch, S the sitting"), fixture_rows(look, season, night, width, 10)
    )
    pages = scenario_page(look, night.scenario, dotted(night.name, day), footnote, fixtures)
    over = not night.to_play
    matches = [
        (season.match(night, each), slot) for each, slot in season.slots(night) if slot and (over or each.pending)
    ]
    counts = {match.on_the_field for match, _ in matches}
    pages += reference(look, night.scenario, counts.pop() if len(counts) == 1 else None, footnote)
    for match, slot in matches:
        where = f"Pitch {slot.pitch}" + f", sitting {slot.sitting}" * season.has_sittings(night)
        own = match_sheet(look, match, where) + rosters(look, match)
        own += trackers(look, match) if has_trackers(night.scenario) else []
        bookmark = " v ".join(team.name for team in match.teams)
        pages += [Page(page.sketch, "" if index else bookmark) for index, page in enumerate(own)]
    return pages


def _tokens(look: Look, season: Season) -> list[Page]:
    sheet = token_sheet(look, season.league.title)
    squads = {team: [fielded(team, scenario) for scenario in season.scenarios] for team in season.league.teams}
    starters = max(len(squad.starters) for each in squads.values() for squad in each)
    lancers = max(len(squad.lancers) for each in squads.values() for squad in each)
    sides = [Side(livery, starters, lancers) for livery in _ENDS.values()]
    pitches = range(1, season.pitches + 1)
    blocks = [block for pitch in pitches for block in token_set(sheet, season.scenarios, sides, f"Pitch {pitch}")]
    benches = [
        (team, list({lancer.number: lancer for squad in each for lancer in squad.substitutes}.values()))
        for team, each in squads.items()
    ]
    return with_figures(sheet, blocks, benches)
