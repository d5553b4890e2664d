"""Random seasons, with random edits between builds. Nothing printed or played changes unless that was asked for.

For a longer hunt: SEASONS=2000 pytest tests/league/test_random_seasons.py
"""

import os
import random
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
import yaml

import pigtickler
from pigtickler.app import building
from pigtickler.app.delivery import Delivery
from pigtickler.app.league import redrawing
from pigtickler.app.league.changing import read_season
from pigtickler.app.league.results import ResultRequest, record_result, update_rows
from pigtickler.app.print_run import BuildRequest
from pigtickler.league.standings import standings
from pigtickler.storage.loader import Loader

FILE = Path("league.yaml")


class Club:
    """Teams are known here by a number that outlasts their names."""

    def __init__(self, dice):
        self.dice, self.numbers = dice, count()
        self.schedule = dice.choice(["round-robin", "round-robin", "double-round-robin", "swiss", "swiss", "knockout"])
        self.keys = {
            "kind": "league",
            "teams": [self.new_name() for _ in range(dice.randint(4, 5 if "double" in self.schedule else 8))],
            "schedule": self.schedule,
            "start": "2027-01-05",
            "pitches": dice.randint(1, 3),
            "scenarios": ["regulation", "friendly"],
            "walkovers": dice.choice(["at-once", "when-due"]),
            "results": "results.csv",
        }
        if self.schedule != "knockout" and dice.random() < 0.5:
            self.keys["playoffs"] = dice.choice([2, 4])
        self.save()

    def new_name(self):
        return f"{self.dice.choice(['Red', 'Blue', 'Green', 'Old'])} {next(self.numbers)}"

    def save(self):
        FILE.write_text(yaml.safe_dump(self.keys))

    def season(self):
        return read_season(FILE, Loader())

    def staying(self):
        """Teams that no other key names, so that they can be renamed, withdrawn or replaced."""
        named = {name for key in ("joined", "withdrawn", "replaces") for name in self.keys.get(key, {})}
        named |= set(self.keys.get("replaces", {}).values())
        return [name for name in self.keys["teams"] if name not in named]

    def build(self):
        building.build(BuildRequest(FILE, Path("out"), only=["season"]), Loader())

    def play(self):
        season = self.season()
        if round_ := season.next_round or next((each for each in season.rounds if each.to_play), None):
            match = self.dice.choice(round_.to_play)
            score = self.dice.choice(["10-3", "7-10", "10-9", "2-10", "home-forfeit", "3-8 home-win", "postponed"])
            request = ResultRequest(*(team.name for team in match.teams), score, match.round)
            record_result(FILE, request, Loader())
        return round_

    def update(self):
        update_rows(FILE, Loader())

    def redraw(self):
        redrawing.redraw(FILE, Loader())

    def reorder(self):
        self.dice.shuffle(self.keys["teams"])

    def rename(self):
        if staying := self.staying():
            name = self.dice.choice(staying)
            self.keys["teams"][self.keys["teams"].index(name)] = f"New{next(self.numbers)} {name.split()[1]}"

    def join(self):
        self.keys["teams"].insert(self.dice.randrange(len(self.keys["teams"]) + 1), name := self.new_name())
        if self.dice.random() < 0.4:
            self.keys.setdefault("joined", {})[name] = self.latest() + self.dice.choice([2, 3])

    def withdraw(self):
        if len(staying := self.staying()) > 3:
            self.keys.setdefault("withdrawn", {})[self.dice.choice(staying)] = self.latest()

    def remove(self):
        if len(staying := self.staying()) > 4:
            self.keys["teams"].remove(self.dice.choice(staying))

    def replace(self):
        if staying := self.staying():
            old, new = self.dice.choice(staying), self.new_name()
            self.keys["teams"].append(new)
            self.keys.setdefault("replaces", {})[new] = old
            if self.dice.random() < 0.5:
                self.keys["teams"].remove(old)

    def reschedule(self):
        self.keys["start"] = f"2027-01-{self.dice.randint(10, 28)}"
        self.keys["skip_dates"] = [f"{self.dice.randint(1, 20)} February 2027 to 27 February 2027"]
        self.keys["scenarios"] = self.dice.sample(["regulation", "friendly", "field-hospital"], 2)
        self.keys["pitches"] = self.dice.randint(1, 3)

    def latest(self):
        return max(self.season().schedule.results.begun, default=0)


def number(team):
    return team.name.split()[1]


def facts(season):
    def meeting(match):
        return match.round, *sorted(number(season.league.original(team)) for team in match.teams)

    so_far = [each for round_ in season.league_rounds if round_.begun for each in round_.fixtures]
    matches = [(round_, match) for round_ in season.rounds for match in round_.matches]
    return {
        "printed": {meeting(match) for round_, match in matches if round_.printed and not round_.stage},
        "played": {
            (*meeting(match), round_.appointment(match), round_.scenario.name, number(match.winner))
            for round_, match in matches
            if match.played
        },
        "points": {number(row.team): row.points for row in standings(season.league, so_far)},
        "looks": {number(team): team.livery for team in season.league.teams},
    }


def assert_held_still(before, after, step):
    assert before["played"] <= after["played"]
    assert before["looks"].items() <= after["looks"].items()
    if step != "redraw":
        assert before["printed"] <= after["printed"]
    for team, points in before["points"].items():
        may_gain = step in ("play", "withdraw", "remove")
        assert after["points"][team] >= points if may_gain else after["points"][team] == points
    assert all(
        points == 0 for team, points in after["points"].items() if team not in before["points"] and step != "join"
    )


def assert_playable(season):
    for round_ in season.rounds:
        matches = [match for match in round_.matches if not match.walkover]
        assert max(Counter(team for match in matches for team in match.teams).values(), default=1) == 1
        assert len({match.booking for match in matches}) == len(matches)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEASONS", 12))))
def test_a_season_holds_still(seed, monkeypatch):
    club = Club(random.Random(seed))
    with monkeypatch.context() as quick:
        quick.setattr(Delivery, "add_pdf", lambda *_: 0)  # drawing is most of the time, and decides nothing
        club.build()
        club.play()
        edits = ["reorder", "rename", "join", "withdraw", "remove", "replace", "reschedule"]
        for step in club.dice.choices(["play"] * 14 + ["build", "update", "redraw", *edits], k=30):
            print(step, club.keys)  # noqa: T201 - shown when the test fails
            before = facts(club.season())
            getattr(club, step)()
            club.save()
            assert_held_still(before, facts(club.season()), step)
            if step in edits:
                club.build()
                assert_held_still(before, facts(club.season()), step)
            assert_playable(club.season())
        while club.play():
            pass
    finished = club.season()
    if meetings := finished.league.schedule.meetings:
        met = Counter(
            frozenset(map(finished.league.original, each.teams))
            for round_ in finished.league_rounds
            for each in round_.matches
        )
        assert set(met.values()) == {meetings}
    if seed % 4 == 0:
        assert pigtickler.build(FILE, "out", only="season,share")
