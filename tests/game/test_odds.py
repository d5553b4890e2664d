import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pigtickler.game.odds import mean_activations, percent, repair_odds, row_chances, turn_lengths
from pigtickler.game.tables import MOLESTATION, REPAIR, Dice, DiceRow, DiceTable


def smithy(*changes):
    rows = tuple(DiceRow(roll, roll, "", damage=change) for roll, change in enumerate(changes, 1))
    return DiceTable("repair", "Smithy", rows, Dice(1, len(changes)))


def test_our_tables_in_thirty_sixths():
    assert [chance * 36 for chance in row_chances(MOLESTATION)] == [3, 12, 6, 12, 3]
    assert [chance * 36 for chance in row_chances(REPAIR)] == [3, 7, 23, 3]


@pytest.mark.parametrize("dice", [Dice(1, 20), Dice(3, 6), Dice(4, 3)])
def test_chances_agree_with_counting_every_throw(dice):
    totals = Counter(map(sum, product(range(1, dice.sides + 1), repeat=dice.number)))
    table = DiceTable("any", "Any", tuple(DiceRow(roll, roll, "") for roll in dice.rolls), dice)
    assert row_chances(table) == [Fraction(totals[roll], totals.total()) for roll in dice.rolls]


def test_repair_odds_are_exact():
    assert [(odds.repaired * 537955, odds.rolls * 537955) for odds in repair_odds(REPAIR)] == [
        (537874, 827676),
        (537172, 1545408),
        (531007, 2137968),
        (476794, 2363436),
    ]


@pytest.mark.parametrize("table", [REPAIR, smithy(1, 0, 0, -1, -1, "clear"), smithy(2, -3, None, 1)])
def test_repair_odds_agree_with_rolling_the_dice(table):
    dice, tries = random.Random(1854), 8000
    for odds in repair_odds(table):
        repaired = rolls = 0
        for _ in range(tries):
            damage = odds.damage
            while 0 < damage < 5:
                roll = sum(dice.randint(1, table.dice.sides) for _ in range(table.dice.number))
                change = next(row.damage for row in table.rows if row.low <= roll <= row.high)
                damage = 0 if change == "clear" else damage + (change or 0)
                rolls += 1
            repaired += damage <= 0
        assert repaired / tries == pytest.approx(float(odds.repaired), abs=0.02)
        assert rolls / tries == pytest.approx(float(odds.rolls), rel=0.04)


def test_tables_that_never_finish_or_never_mend():
    assert [(odds.repaired, odds.rolls) for odds in repair_odds(smithy(0, None))] == [(0, None)] * 4
    assert [(odds.repaired, odds.rolls) for odds in repair_odds(smithy(0, 1))] == [(0, 8), (0, 6), (0, 4), (0, 2)]


@pytest.mark.parametrize(("lancers", "events"), [(8, 0), (3, 0), (4, 3)])
def test_deck_odds_agree_with_playing_the_joker_rule(lancers, events):
    dealer, turns = random.Random(7), 20_000
    deck = [*range(lancers), *["event"] * events, "joker"]
    dealer.shuffle(deck)
    lengths, missed_last_turn = Counter(), set()
    for _ in range(turns):
        cut = deck.index("joker") + 1
        discards, unturned = deck[:cut], deck[cut:]
        missed = set(range(lancers)) - set(discards)
        assert not missed & missed_last_turn
        lengths[lancers - len(missed)] += 1
        dealer.shuffle(discards)
        deck, missed_last_turn = unturned + discards, missed
    for length, chance in enumerate(turn_lengths(lancers)):
        assert lengths[length] / turns == pytest.approx(float(chance), abs=0.012)
    assert mean_activations(lancers) == Fraction(2 * lancers, 3)


def test_a_percentage_never_rounds_to_a_certainty():
    assert percent(Fraction(1, 1000)) == "<1%"
    assert percent(Fraction(999_999, 1_000_000), 2) == ">99.99%"
    assert (percent(Fraction(0)), percent(Fraction(1))) == ("0%", "100%")
