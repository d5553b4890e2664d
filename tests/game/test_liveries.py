from itertools import combinations

from pigtickler.core.colour import Colour
from pigtickler.game.liveries import EMBLEMS, PATTERNS, LiveryChoice, liveries


def test_a_colour_word_in_the_name_is_used():
    green, red = (livery.colour for livery in liveries([LiveryChoice("The Greens"), LiveryChoice("Red Lancers")]))
    assert max(green) == green.green
    assert max(red) == red.red


def test_defaults_give_way_to_choices_and_to_each_other():
    wishes = [
        LiveryChoice("Red Lancers"),
        LiveryChoice("Red Hussars"),
        LiveryChoice("Blue"),
        LiveryChoice("Own", Colour.of("#1d3f73"), "crown"),
    ]
    dressed = liveries(wishes)
    assert dressed[3][:2] == (Colour.of("#1d3f73"), "crown")
    for one, other in combinations(dressed, 2):
        assert not one.colour.resembles(other.colour)
        assert one.emblem != other.emblem
        assert one.pattern != other.pattern


def test_sixteen_teams_differ_in_every_way():
    for one, other in combinations(liveries([LiveryChoice(f"Team {n}") for n in range(16)]), 2):
        assert not one.colour.resembles(other.colour)
        assert one.emblem != other.emblem
        assert one.pattern != other.pattern


def test_a_pairing_repeats_only_when_all_are_used():
    everything = len(EMBLEMS) * len(PATTERNS)
    assert len({livery[1:] for livery in liveries([LiveryChoice("")] * everything)}) == everything
