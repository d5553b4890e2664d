"""The odds of a game, as tables to read and as the JSON."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypedDict

from pigtickler.app.answers.text_table import Heading, TextTable
from pigtickler.core.language import ENGLISH
from pigtickler.game.odds import mean_activations, percent, repair_odds, row_chances, turn_lengths
from pigtickler.game.scenario import Scenario
from pigtickler.wording.rules import phrase
from pigtickler.wording.terms import ENDLESS_REPAIR

_BAR = 24
_MOST_ROWS = 25
_CHANCE = [Heading("Chance", numeric=True), Heading(), Heading()]


class RowOdds(TypedDict):
    roll: str
    result: str
    chance: str


class RepairOdds(TypedDict):
    damage: int
    repaired: str
    rolls: str | None


class DeckOdds(TypedDict):
    mean_activations: str


class OddsRecord(TypedDict):
    """Fractions are text, such as "1/12"."""

    tables: dict[str, list[RowOdds]]
    repair: list[RepairOdds]
    deck: DeckOdds | None


class Odds(NamedTuple):
    scenario: Scenario
    lancers: int  # in the deck

    def record(self) -> OddsRecord:
        repairs = repair_odds(self.scenario.table("repair")) if self.scenario.counts_points else []
        return {
            "tables": {
                table.id: [
                    {"roll": row.roll.replace("–", "-"), "result": row.result, "chance": str(chance)}
                    for row, chance in zip(table.rows, row_chances(table), strict=True)
                ]
                for table in self.scenario.tables_in_force()
            },
            "repair": [
                {"damage": damage, "repaired": str(repaired), "rolls": None if rolls is None else str(rolls)}
                for damage, repaired, rolls in repairs
            ],
            "deck": {"mean_activations": str(mean_activations(self.lancers))} if self.scenario.uses_deck else None,
        }

    def as_text(self) -> Iterator[TextTable | str]:
        yield self.scenario.name
        yield ""
        tables = self.scenario.tables_in_force()
        for table in tables:
            rows = [(row.roll, row.result, *_shown(c)) for row, c in zip(table.rows, row_chances(table), strict=True)]
            yield TextTable(
                f"{table.title} ({table.dice})", [Heading("Roll", numeric=True), Heading("Result"), *_CHANCE], rows
            )
        if self.scenario.counts_points:
            yield self._repairs()
        if self.scenario.uses_deck:
            yield from self._deck()
        elif not tables:
            yield "This scenario has no tables of ours and no deck, so there are no odds to show."

    def _repairs(self) -> TextTable | str:
        table = self.scenario.table("repair")
        rows = [
            (str(damage), str(repaired), percent(repaired, 2), str(rolls), f"{float(rolls):.2f}")
            for damage, repaired, rolls in repair_odds(table)
            if rolls is not None
        ]
        if not rows:
            return f"{table.title}: {ENDLESS_REPAIR}"
        headings = [Heading(title, numeric=True) for title in ("From", "Fully repaired", "", "Rolls", "")]
        return TextTable(phrase(ENGLISH, "repair_odds", self.scenario), headings, rows)

    def _deck(self) -> Iterator[TextTable | str]:
        title = f"Activations in a turn, with {self.lancers} lancers and the Joker"
        chances = turn_lengths(self.lancers)
        if self.lancers < _MOST_ROWS:
            rows = [(str(length), *_shown(chance)) for length, chance in enumerate(chances)]
            yield TextTable(title, [Heading(numeric=True), *_CHANCE], rows)
        else:
            yield f"{title}: k of them with chance (k+1)/{1 / chances[0]}."
        mean = mean_activations(self.lancers)
        yield f"In the long run {mean} ({float(mean):.2f}) on average; in the first turn {Fraction(self.lancers, 2)}."
        yield "A lancer acts in two turns of three, and never misses two running."


def _shown(chance: Fraction) -> tuple[str, str, str]:
    return str(chance), f"{percent(chance, 1):>6}", "█" * round(chance * _BAR)
