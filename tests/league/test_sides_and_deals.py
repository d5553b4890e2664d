from collections import Counter
from pathlib import Path
from string import ascii_uppercase

import pytest


def surplus(fixtures, role="The Garrison"):
    counts = Counter()
    for each in fixtures:
        for end in ("home", "away") if each["away"] else ():
            counts[each[end]] += 1 if each[f"{end}_side"] == role else -1
    return counts


def roles(club):
    return {
        (each["round"], each[end]): each[f"{end}_side"] for each in club.ask("fixtures") for end in ("home", "away")
    }


@pytest.mark.parametrize("teams", [2, 3, 4, 5, 6, 7, 8, 11, 16])
@pytest.mark.parametrize("schedule", ["round-robin", "double-round-robin"])
def test_the_roles_are_shared_evenly(club, teams, schedule):
    club.edit(teams=list(ascii_uppercase[:teams]), schedule=schedule, scenarios="relief")
    assert max(map(abs, surplus(club.ask("fixtures")).values())) <= 1


def test_each_scenario_is_shared_out_on_its_own(club):
    club.edit(teams=list("ABCDEFGH"), scenarios="[relief, regulation, thin-red-line]")
    fixtures = club.ask("fixtures")
    assert {each["home_side"] for each in fixtures if each["round"] == 2} == {None}
    assert set(surplus([each for each in fixtures if each["round"] in (3, 6)], "The Line").values()) == {0}


def test_printed_roles_hold_still(club):
    club.edit(teams=list("ABCDE"), scenarios="relief").build()
    club.play(1)
    before = {key: role for key, role in roles(club).items() if role}
    club.edit(teams=list("EDCBAF"))
    assert before.items() <= roles(club).items()


def test_a_swiss_league_gives_the_other_role_next(club):
    club.edit(teams=list("ABCDEFGH"), schedule="swiss", rounds=4, scenarios="relief")
    club.play(1)
    first = roles(club)
    club.play(2, 3)
    assert first.items() <= roles(club).items()
    assert max(map(abs, surplus(club.ask("fixtures")).values())) <= 2


def test_the_record_outlasts_the_dealer(club):
    def names():
        return [each["scenario"] for each in club.ask("fixtures") if each["pitch"] == 1]

    club.edit(teams=list("ABCD"), scenarios="{deal: balaclava}").build()
    dealt, record = names(), Path("club.record.yaml")
    assert len(set(dealt)) == 3
    record.write_text(record.read_text("utf-8").replace(dealt[2], "An Older Deal"), "utf-8")
    assert names() == [*dealt[:2], "An Older Deal"]
    club.edit(scenarios="{deal: inkerman}")
    assert "An Older Deal" not in names()
