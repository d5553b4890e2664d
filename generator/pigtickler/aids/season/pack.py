"""What is printed for a league. Every fixture goes through the same aids as a lone match."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.components.books import with_contents
from pigtickler.aids.components.house_style import ACCENT, INK, HouseStyle
from pigtickler.aids.match import tokens
from pigtickler.aids.match.counters import lancer_counters
from pigtickler.aids.match.feat_cards import feat_cards
from pigtickler.aids.match.figures import field_figures, figure_section, lancer_figures
from pigtickler.aids.match.kit import aids_in
from pigtickler.aids.match.scenario_book import Chapter, scenario_book
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.table_cards import table_cards
from pigtickler.aids.match.terrain_pieces import terrain_section
from pigtickler.aids.printouts import CARD, ONE, PAPER, Printout, copies, deck_part, document_title, field_parts
from pigtickler.aids.rulebook.book import Rules, rulebook_part
from pigtickler.aids.season.articles import article_pages
from pigtickler.aids.season.calendar import calendar
from pigtickler.aids.season.certificates import certificates
from pigtickler.aids.season.cover import cover
from pigtickler.aids.season.dugouts import season_dugouts
from pigtickler.aids.season.league_rules import league_rules
from pigtickler.aids.season.round_pages import round_pages, round_title
from pigtickler.aids.season.standings import standings
from pigtickler.aids.season.teams import teams
from pigtickler.aids.season.wall_chart import wall_chart
from pigtickler.aids.season.welcome import welcome
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.printing import Aid, DeckSetup, KitSize, PrintSetup
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import dotted, joined
from pigtickler.game.match import Match
from pigtickler.game.teams import Livery
from pigtickler.league.league import Format
from pigtickler.league.results.lancers import as_entered
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.league.season_checks import with_waivers_in_use
from pigtickler.press.pdf import Page
from pigtickler.wording.club_rules import with_event_cards
from pigtickler.wording.league import round_name, stage_name

# A pitch's tokens serve whoever plays there: home is red and away black, as with playing cards.
_ENDS = (Livery(ACCENT, "hearts", "zigzag"), Livery(INK, "spades", "dots"))
_MOST_ROUNDS_NAMED = 8


def league_parts(
    house: HouseStyle,
    season: Season,
    deck: Deck | None,
    setup: PrintSetup,
    only_round: int | None,
    again: Collection[int] = (),
) -> list[Printout]:
    title, events = season.league.title, deck.setup.extra_cards if deck else ()

    if setup.kit is KitSize.WALK_UP:
        raise refusal(Code.BAD_VALUE, setup.source.at("kit"), "A league has no walk-up kit.", "use short or full.")

    def round_part(round_: Round) -> Printout:
        in_full = round_._replace(scenario=with_event_cards(house.language, round_.scenario, events))
        return Printout(
            f"round-{round_.number:02}",
            round_title(house, season, round_),
            partial(round_pages, house, season, in_full, setup.kit),
            used=bool(only_round or round_.to_play),
            group="rounds",
            rounds=[round_.number],
            copies=ONE if only_round or round_ is season.next_round or round_.number in again else "",
            label=round_name(ENGLISH, round_),
        )

    def part(name: str, pages: Callable[[], list[Page]], advice: str = CARD, used: bool = True) -> Printout:
        return Printout(name, document_title(house, title, name), pages, advice, used)

    if only_round is not None:
        return [round_part(_paired_round(season, only_round))]
    rules = season_rules(season)._replace(deck=deck.setup if deck else DeckSetup())
    aids = aids_in(setup.kit, season.scenarios[0])
    each_team = f"{copies(len(season.league.teams))}, one a team"
    each_pitch = copies(season.pitches) + ", one a pitch" * (season.pitches > 1)
    cards = partial(table_cards, house, season.scenarios, season.pitches, setup.blank_tables)
    feats = partial(feat_cards, house, season.scenarios, sets=season.pitches)
    return [
        _programme(house, season)._replace(rounds=[each.number for each in season.rounds], copies=each_team),
        *map(round_part, season.rounds),
        part("certificates", partial(certificates, house, season), used=bool(season.champions))._replace(copies=ONE),
        part("rulebook", lambda: rulebook_part(house, rules).pages(), PAPER)._replace(copies=each_pitch),
        deck_part("decks", title, deck)._replace(copies=ONE),
        part("dugouts", partial(season_dugouts, house, season), PAPER, Aid.DUGOUTS in aids)._replace(copies=ONE),
        part("tokens", partial(_tokens, house, season))._replace(copies=ONE * (Aid.TOKENS in aids)),
        part("table-cards", cards)._replace(copies=ONE * (Aid.TABLE_CARDS in aids)),
        part("scenarios", partial(scenario_book, house, title, list(_chapters(house, season))), PAPER),
        *field_parts(house, title, season.scenarios, setup, each_pitch),
        part(Aid.FEATS, feats, used=any(scenario.secret_feats for scenario in season.scenarios))._replace(copies=ONE),
    ]


def season_rules(season: Season) -> Rules:
    first, *others = season.scenarios
    pair = [team for team in season.league.teams if not team.unreadable][:2]
    sides = first.sides or (None, None)
    fielded = (as_entered(team, limits.ROUNDS, first, side) for team, side in zip(pair, sides, strict=False))
    return Rules(season.league.title, Match(first, tuple(fielded)), others)


def _paired_round(season: Season, number: int) -> Round:
    if not 1 <= number <= len(season.rounds):
        message, fix = f"The season has no round {number}.", f"its last is round {len(season.rounds)}."
        raise refusal(Code.BAD_VALUE, Place.option("round"), message, fix)
    if not season.rounds[number - 1].fixtures:
        message, fix = f"Round {number} has no fixtures yet.", "enter the results of the rounds before it."
        raise refusal(Code.BAD_VALUE, season.league.source.at("results"), message, fix)
    return season.rounds[number - 1]


def _programme(house: HouseStyle, season: Season) -> Printout:
    league, title = season.league, season.league.title
    has_chart = league.schedule not in (Format.KNOCKOUT, Format.SERIES) and len(league.teams) > 2

    def scenario_pages() -> list[Page]:
        chapters = _chapters(house, season)
        return [
            page
            for each, when in chapters
            for page in scenario_page(house, each, dotted(house._("Scenario"), when), title)
        ]

    sections = [
        Printout("cover", title, lambda: [cover(house, season)]),
        Printout("fixtures", title, partial(article_pages, house, season, (league_rules, calendar, standings, teams))),
        Printout("wall-chart", title, partial(wall_chart, house, season), used=has_chart),
        Printout("scenarios", title, scenario_pages),
    ]
    used = [section for section in sections if section.used]

    def pages() -> list[Page]:
        [front], body = used[0].pages(), [page for section in used[1:] for page in section.pages()]
        opening = partial(welcome, house, season, season_rules(season).example)
        return [front, *with_contents(house, opening, body)]

    return Printout("season", title, pages, sections=used)


def _chapters(house: HouseStyle, season: Season) -> Iterator[Chapter]:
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


def _tokens(house: HouseStyle, season: Season) -> list[Page]:
    """A set for each pitch, and every team's own counters and figures."""
    sheet, scenarios = tokens.token_sheet(house, season.league.title), season.scenarios
    squads = {team: season.squads.turnouts(team, season.rounds) or [team] for team in season.league.teams}
    everyone = [
        (team, list({each.number: each for squad in own for each in squad.lancers}.values()))
        for team, own in squads.items()
    ]
    starters = max(len(squad.card_holders) for own in squads.values() for squad in own)
    sides = [tokens.CounterSet(livery, starters, max(len(lancers) for _, lancers in everyone)) for livery in _ENDS]
    blocks = []
    for pitch in range(1, season.pitches + 1):
        blocks += tokens.piece_section(
            sheet,
            house._("Pitch %(number)s", number=pitch),
            house._("the home team is hearts"),
            tokens.table_counters(house, scenarios, sides),
        )
        blocks += tokens.bribe_slips(sheet, scenarios)
    counters = [each for team, lancers in everyone for each in lancer_counters(house, team, lancers)]
    blocks += tokens.piece_section(
        sheet, house._("The lancers"), house._("for the dugouts"), counters
    ) + tokens.base_section(sheet, everyone)
    figures = field_figures(sheet, any(each.two_stokers for each in scenarios)) * season.pitches
    figures += [figure for team, lancers in everyone for figure in lancer_figures(sheet, team, lancers)]
    terrain = terrain_section(sheet, scenarios, season.pitches)
    return sheet.pages(blocks + figure_section(sheet, figures) + terrain, house._("Pieces"))
