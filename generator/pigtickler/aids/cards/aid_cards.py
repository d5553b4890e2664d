"""The cards that fill a deck: the rules in force, then scores, damage and blanks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat

from markupsafe import Markup

from pigtickler.aids.cards.card_maker import Card, CardMaker
from pigtickler.aids.cards.part_drawing import Facts
from pigtickler.aids.cards.trackers import Boxes, Rows, Ruled, Spaces
from pigtickler.aids.components.tracks import rump_spaces
from pigtickler.core.language import Language
from pigtickler.core.problems import ProblemError
from pigtickler.core.themes import CardKind
from pigtickler.core.words import joined
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceRow, DiceTable
from pigtickler.game.teams import Team
from pigtickler.game.victory import Victory
from pigtickler.press.flow import batches
from pigtickler.wording.cards import rule_card_keys
from pigtickler.wording.terms import row_effect, table_title, when_rolled

_LONGEST_TRACK = 15  # a higher score is kept in units and tens
_LANCERS_A_CARD = 8


def aid_cards(maker: CardMaker, teams: Sequence[Team], scenarios: Sequence[Scenario], count: int) -> list[Card]:
    """Makes `count` cards. No card is blank while a team lacks one."""
    trackers = (_card(maker, facts) for facts in _trackers(maker, teams, scenarios))
    blank = _card(maker, {"title": maker.words.say("aid_notes"), "tracker": Ruled()})
    return list(islice(chain(_rule_cards(maker, scenarios), trackers, repeat(blank)), count))


def _card(maker: CardMaker, facts: Facts) -> Card:
    title = facts["title"].striptags() if isinstance(facts["title"], Markup) else facts["title"]
    return Card(
        maker.with_prose(CardKind.AID, facts).shared(), f"{title} {facts['team']}" if "livery" in facts else title
    )


def _rule_cards(maker: CardMaker, scenarios: Sequence[Scenario]) -> Iterator[Card]:
    for key in rule_card_keys(scenarios):
        title, *lines = maker.words.say(key).split("\n")
        yield _card(maker, {"title": title, "text": Markup("\n\n").join(lines)})
    tables = {table: game for game in reversed(scenarios) for table in game.without_sources().tables_in_force()}
    for table, game in tables.items():
        with suppress(ProblemError):  # one that is too long for a card is whole on the reference sheet
            yield _card(
                maker,
                {
                    "title": table_title(maker.language, table, game),
                    "team": when_rolled(maker.language, table, game),
                    "tracker": _rows(maker.language, table, game),
                },
            )


def _rows(language: Language, table: DiceTable, game: Scenario) -> Rows:
    def effect(row: DiceRow) -> str:
        return joined(". ", [row_effect(language, row, table, game), language.text(row.text)])

    return Rows(tuple((row.roll.replace("-", "–"), language.text(row.result), effect(row)) for row in table.rows))


def _trackers(maker: CardMaker, teams: Sequence[Team], scenarios: Sequence[Scenario]) -> Iterator[Facts]:
    """Each team has its own. A game without teams has two that name nobody."""
    say, own = maker.words.say, () if any(each.solo for each in scenarios) else teams
    owners: list[Facts] = [{"team": team.name, "livery": team.livery} for team in own] or [{}, {}]
    targets = {each.victory.rumps or _LONGEST_TRACK + 1 for each in scenarios} or {Scenario("").victory.rumps or 0}
    game = Scenario("", victory=Victory(max(targets) if max(targets) <= _LONGEST_TRACK else None))
    score = Spaces(tuple(space.label for space in rump_spaces(game)))
    yield from ({"title": say("aid_rumps"), "tracker": score, **owner} for owner in owners)

    squads = [[lancer.number for lancer in team.lancers] for team in own] or [[*range(1, _LANCERS_A_CARD + 1)]] * 2
    kept = {
        "aid_damage": any(each.unicycle_damage for each in scenarios),
        "aid_wounds": any(each.wound_points for each in scenarios),
    }
    for key in filter(kept.get, kept):
        yield from (
            {"title": say(key), "tracker": Boxes(tuple(batch)), **owner}
            for owner, numbers in zip(owners, squads, strict=True)
            for batch in batches(numbers, _LANCERS_A_CARD)
        )
