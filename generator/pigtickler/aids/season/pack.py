"""What is printed for a league. Every fixture goes through the same aids as a lone match."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.feat_cards import feat_cards
from pigtickler.aids.match.kit import aids_in
from pigtickler.aids.match.scenario_book import scenario_book
from pigtickler.aids.match.table_cards import table_cards
from pigtickler.aids.printouts import (
    CARD,
    PAPER,
    Facts,
    Printout,
    bound,
    deck_part,
    document_title,
    field_parts,
)
from pigtickler.aids.rulebook.book import Rules, rulebook_part
from pigtickler.aids.season import facts
from pigtickler.aids.season.certificates import awards, certificates
from pigtickler.aids.season.dugouts import season_dugouts
from pigtickler.aids.season.heats import slips
from pigtickler.aids.season.pieces import season_pieces
from pigtickler.aids.season.programme import chapters, programme
from pigtickler.aids.season.round_files import IsHeld, RoundFiles
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.printing import Aid, DeckSetup, KitSize, PrintSetup
from pigtickler.core.problems import Place, refusal
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.league.results.lancers import as_entered
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page

CERTIFICATES = "certificates"


class Pack:
    def __init__(self, house: HouseStyle, season: Season, deck: Deck | None, setup: PrintSetup) -> None:
        if setup.kit is KitSize.WALK_UP:
            raise refusal(Code.BAD_VALUE, setup.source.at("kit"), "A league has no walk-up kit.", "use short or full.")
        self._house, self._season, self._deck, self._setup = house, season, deck, setup
        self._rules = season_rules(season)._replace(deck=deck.setup if deck else DeckSetup())
        self._rounds = RoundFiles(house, season, setup.kit, self._rules.deck.extra_cards)

    def parts(self, is_held: IsHeld, only_round: int | None = None) -> list[Printout]:
        if only_round is not None:
            return self._rounds.files(is_held, _paired_round(self._season, only_round))
        house, season = self._house, self._season
        first = programme(house, season, self._rules.example)
        if season.league.heats:  # each lancer has his slip instead
            parts = [first._replace(copies=1), slips(house, season)]
        else:
            parts = [first._replace(copies=len(season.league.teams), one_each="one a team")]
        parts += [*self._rounds.files(is_held), *self._for_the_season()]
        if self._season.is_decided:  # no match needs anything any more
            parts = [each if each.name == CERTIFICATES else each._replace(copies=0) for each in parts]
        return list(map(self._in_language, parts))

    def _for_the_season(self) -> Iterator[Printout]:
        house, season, setup, deck = self._house, self._season, self._setup, self._deck
        title, scenarios, pitches = season.league.title, season.current_scenarios, season.pitches
        aids = aids_in(setup.kit, scenarios[0])

        def part(name: str, pages: Callable[[], list[Page]], says: Callable[[], Facts]) -> Printout:
            return Printout(name, document_title(house, title, name), pages, CARD, copies=1, says=says, is_kept=True)

        def games() -> Facts:
            return {**facts.of_scenarios(scenarios), "the event cards": facts.of_deck(self._rules.deck)}

        def at_each_pitch(teams: Iterable[Team] = ()) -> Facts:
            return {**facts.of_teams(teams), **games(), "the number of pitches": pitches}

        def prizes() -> Facts:
            return {f"{each.winner} as {each.honour}": (title, each.detail) for each in awards(house, season)}

        yield part(CERTIFICATES, partial(certificates, house, season), prizes)._replace(used=season.is_decided)
        rulebook = part("rulebook", rulebook_part(house, self._rules).pages, games)
        yield rulebook._replace(stock=PAPER, copies=pitches, one_each="one a pitch", is_kept=False)
        yield deck_part("decks", title, deck)._replace(
            copies=1, is_kept=True, says=partial(at_each_pitch, deck.contents.teams if deck else ())
        )
        mats = bound(
            "dugouts",
            document_title(house, title, "dugouts"),
            [] if season.league.heats else season_dugouts(house, season),
        )
        yield mats._replace(used=Aid.DUGOUTS in aids, copies=int(Aid.DUGOUTS in aids))
        pieces = part("tokens", partial(season_pieces, house, season), partial(at_each_pitch, season.league.teams))
        yield pieces._replace(copies=int(Aid.TOKENS in aids))
        cards = partial(table_cards, house, scenarios, pitches, setup.blank_tables)
        yield part("table-cards", cards, lambda: {**at_each_pitch(), "the blank tables": setup.blank_tables})._replace(
            copies=int(Aid.TABLE_CARDS in aids)
        )
        yield Printout(
            "scenarios",
            document_title(house, title, "scenarios"),
            lambda: scenario_book(house, title, list(chapters(house, season))),
        )
        for each in field_parts(house, title, scenarios, setup, pitches):
            yield each._replace(one_each="one a pitch", says=partial(facts.of_scenarios, scenarios))
        feats = part(Aid.FEATS, partial(feat_cards, house, scenarios, sets=pitches), at_each_pitch)
        yield feats._replace(used=any(each.secret_feats for each in scenarios))

    def _in_language(self, part: Printout) -> Printout:
        if (says := part.says) is None:
            return part
        return part._replace(says=lambda: {**says(), "the language": self._house.language.fingerprint})


def season_rules(season: Season) -> Rules:
    first, *others = season.current_scenarios
    teams = [team for team in season.league.teams if not team.unreadable]
    sides = first.sides or [None] * (season.league.heat_size if season.league.heats else 2)
    fielded = (as_entered(team, limits.ROUNDS, first, side) for team, side in zip(teams, sides, strict=False))
    return Rules(season.league.title, Match(first, tuple(fielded)), others)


def _paired_round(season: Season, number: int) -> Round:
    if not 1 <= number <= len(season.rounds):
        message, fix = f"The season has no round {number}.", f"its last is round {len(season.rounds)}."
        raise refusal(Code.BAD_VALUE, Place.option("round"), message, fix)
    if not season.rounds[number - 1].fixtures:
        message, fix = f"Round {number} has no fixtures yet.", "enter the results of the rounds before it."
        raise refusal(Code.BAD_VALUE, season.league.source.at("results"), message, fix)
    return season.rounds[number - 1]
