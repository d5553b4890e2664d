"""Random seasons, with random edits between builds. Nothing printed or played changes unless that was asked for.

For a longer hunt: SEASONS=2000 pytest tests/league/test_random_seasons.py
"""

import csv
import json
import math
import os
import random
import re
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path

import pytest
import yaml

import pigtickler
from organiser import Shelf
from paper import Pdf, squeezed
from pigtickler.app import building
from pigtickler.app.delivery import Delivery
from pigtickler.app.league import redrawing
from pigtickler.app.league.changing import read_season
from pigtickler.app.league.renaming import rename
from pigtickler.app.league.results import ResultRequest, record_result, update_rows
from pigtickler.app.print_run import BuildRequest
from pigtickler.league.record.paper import count_of_results
from pigtickler.league.results.standings import standings
from pigtickler.storage.loader import Loader

FILE = Path("league.yaml")
PRINTED = "season,rounds,rulebook,decks,dugouts,table-cards"
LANCERS = "ABCDEFGH"  # the last letter of a name, which outlasts the rest of it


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
        if "robin" in self.schedule and dice.random() < 0.5:
            self.keys["groups"] = 2
        elif dice.random() < 0.5:
            self.keys["keep_apart"] = [self.keys["teams"][:2]]
        self.keys["third_place"] = self.schedule == "knockout" or self.keys.get("playoffs") == 4
        self.entered = {}  # each result as it was typed, by its round and teams
        self.squads = {}  # each team's lancers as they are listed
        self.rumps = Counter()  # by team and lancer
        self.deleted = {}  # the last round of each team that was taken off the list
        self.save()

    def new_name(self):
        return f"{self.dice.choice(['Red', 'Blue', 'Green', 'Old'])} {next(self.numbers)}"

    def squad(self, name):
        return self.squads.setdefault(name.split()[1], [{"name": f"Old{letter}"} for letter in LANCERS])

    def save(self, **changes):
        keys = self.keys | changes
        teams = [
            {"name": name, "starters": self.squad(name)[:4], "substitutes": self.squad(name)[4:]}
            for name in keys["teams"]
        ]
        FILE.write_text(yaml.safe_dump(keys | {"teams": teams}))

    def load(self):
        self.keys = yaml.safe_load(FILE.read_text())
        self.squads |= {team["name"].split()[1]: team["starters"] + team["substitutes"] for team in self.keys["teams"]}
        self.keys["teams"] = [team["name"] for team in self.keys["teams"]]

    def refused(self, code, file=FILE):
        before = {path: path.read_bytes() for path in Path().glob("*.*")}
        with pytest.raises(pigtickler.ProblemError, match=code):
            building.build(BuildRequest(file, Path("out"), only=["season"]), Loader())
        assert {path: path.read_bytes() for path in Path().glob("*.*")} == before

    def season(self):
        return read_season(FILE, Loader())

    def staying(self):
        """Teams that no other key names, so that they can be renamed, withdrawn or replaced."""
        named = {name for key in ("joined", "withdrawn", "replaces") for name in self.keys.get(key, {})}
        named |= {*self.keys.get("replaces", {}).values(), *self.keys.get("keep_apart", [[]])[0]}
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
            if not round_.stage:
                self.entered[match.round, frozenset(map(number, match.teams))] = number(match.home), score
            if score == "10-3" and "carry_over" not in self.keys:
                self.name_a_scorer(match)
        return round_

    def name_a_scorer(self, match):
        """In the results file, by his name or by the number that he was first printed with."""
        lancer = self.dice.choice(self.squad(match.home.name))["name"]
        with Path("results.csv").open(encoding="utf-8-sig", newline="") as sheet:
            rows = list(csv.DictReader(sheet))
        for row in rows:
            sides = {row[side].split()[1]: side for side in ("home", "away")}
            if row["round"] == str(match.round) and set(sides) == set(map(number, match.teams)):
                written = self.dice.choice([lancer, 1 + LANCERS.index(lancer[-1])])
                row[f"{sides[number(match.home)]}_scorers"] = f"{written} 10"
        self.rumps[number(match.home), lancer[-1]] += 10
        with Path("results.csv").open("w", encoding="utf-8-sig", newline="") as sheet:
            writer = csv.DictWriter(sheet, list({name: None for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)

    def a_death(self):
        """In the last match with a score that a team has played."""
        with Path("results.csv").open(encoding="utf-8-sig", newline="") as sheet:
            rows = list(csv.DictReader(sheet))
        for _, match in [each for each in self.season().played if each[1].rumps and not each[1].home.unreadable][-1:]:
            row = rows[match.source.place.line - 2]
            alive = self.season().squads.fielded(match.home, self.season().rounds[-1], None)
            row["home_dead" if number(match.home) == row["home"].split()[1] else "away_dead"] = alive.starters[0].name
        with Path("results.csv").open("w", encoding="utf-8-sig", newline="") as sheet:
            writer = csv.DictWriter(sheet, list({name: None for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)

    def update(self):
        update_rows(FILE, Loader())

    def redraw(self):
        redrawing.redraw(FILE, Loader())

    def reorder(self):
        self.dice.shuffle(self.keys["teams"])

    def rename(self):
        if staying := self.staying():
            name = self.dice.choice(staying)
            self.keys["teams"][self.keys["teams"].index(name)] = new = f"New{next(self.numbers)} {name.split()[1]}"
            self.keys["renamed"] = {new: name}

    def rename_by_command(self):
        old = self.dice.choice(self.keys["teams"])
        rename(FILE, old, f"New{next(self.numbers)} {old.split()[1]}", None, Loader())
        self.load()

    def a_scorer(self):
        """A listed team's name, and one of its lancers who has rumps."""
        scorers = [
            (name, each)
            for name in self.keys["teams"]
            for each in self.squad(name)
            if self.rumps[name.split()[1], each["name"][-1]]
        ]
        return self.dice.choice(scorers) if scorers else (None, None)

    def reorder_lancers(self):
        for name in self.keys["teams"]:
            self.dice.shuffle(self.squad(name))

    def rename_lancer(self):
        team, lancer = self.a_scorer()
        if team:
            old = lancer["name"]
            lancer.clear()
            lancer["name"] = f"New{'e' * next(self.numbers)}{old[-1]}"
            self.save()
            self.refused("renamed-or-new")
            lancer["formerly"] = old

    def rename_lancer_by_command(self):
        team, lancer = self.a_scorer()
        if team:
            rename(FILE, lancer["name"], f"New{'e' * next(self.numbers)}{lancer['name'][-1]}", team, Loader())
            self.load()

    def lose_results(self):
        if any(score != "postponed" for _, score in self.entered.values()):
            Path("results.csv").rename("elsewhere.txt")
            self.refused("results-vanished")
            Path("elsewhere.txt").rename("results.csv")

    def share_results(self):
        (other := Path("other.yaml")).write_text(FILE.read_text())
        self.refused("shared-results", other)
        other.unlink()

    def swap_unstated(self):
        """Another team typed over one that has a result is refused."""
        with_results = {team for _, teams in self.entered for team in teams}
        for name in [name for name in self.staying() if name.split()[1] in with_results][:1]:
            teams = ["Stranger 999" if each == name else each for each in self.keys["teams"]]
            self.save(teams=teams, renamed={})
            self.refused("renamed-or-new")

    def restage(self):
        season = self.season()
        if self.schedule == "swiss" and any(each.stage and each.begun for each in season.rounds):
            self.save(rounds=len(season.league_rounds) + 1)
            self.refused("stage-played")

    def join_by_mistake(self):
        self.save(teams=[*self.keys["teams"], f"Slip {next(self.numbers)}"])
        if self.schedule != "swiss" and self.season().schedule.results.first_not_begun > 1:
            self.build()

    def single(self):
        if self.schedule == "double-round-robin" and self.latest() < 2:
            self.schedule = self.keys["schedule"] = "round-robin"

    def move_file(self):
        """Away and back, so that the record has to be found both times."""
        FILE.rename("moved.yaml")
        building.build(BuildRequest(Path("moved.yaml"), Path("out"), only=["season"]), Loader())
        Path("moved.yaml").rename(FILE)

    def share(self):
        building.build(BuildRequest(FILE, Path("out"), only=["share"]), Loader())

    def join(self):
        self.keys["teams"].insert(self.dice.randrange(len(self.keys["teams"]) + 1), name := self.new_name())
        if self.dice.random() < 0.4:
            self.keys.setdefault("joined", {})[name] = self.latest() + self.dice.choice([2, 3])
        self.save()
        if any("would join in round" in each.message for each in pigtickler.check(FILE)):
            self.keys["teams"].remove(name)
            self.keys.get("joined", {}).pop(name, None)

    def withdraw(self):
        if len(staying := self.staying()) > 3:
            self.keys.setdefault("withdrawn", {})[self.dice.choice(staying)] = self.latest()

    def remove(self):
        if len(staying := self.staying()) > 4:
            self.keys["teams"].remove(name := self.dice.choice(staying))
            own = [
                round_
                for (round_, teams), (_, score) in self.entered.items()
                if name.split()[1] in teams and score != "postponed"
            ]
            self.deleted[name.split()[1]] = max([self.latest() - 1, *own])
            self.keys["renamed"] = {}

    def replace(self):
        if staying := self.staying():
            old, new = self.dice.choice(staying), self.new_name()
            self.keys["teams"].append(new)
            self.keys.setdefault("replaces", {})[new] = old
            if self.dice.random() < 0.5:
                self.keys["teams"].remove(old)
                self.keys["renamed"] = {}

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
    gone = before["points"].keys() - after["points"].keys()  # a latecomer with no result
    assert not any(team in each for each in before["played"] for team in gone)
    assert {team: look for team, look in before["looks"].items() if team not in gone}.items() <= after["looks"].items()
    if gone:
        return
    if step not in ("redraw", "single"):
        assert before["printed"] <= after["printed"]
    for team, points in before["points"].items():
        may_gain = step in ("play", "withdraw", "remove", "replace")
        assert after["points"][team] >= points if may_gain else after["points"][team] == points, team
    assert all(
        points == 0 for team, points in after["points"].items() if team not in before["points"] and step != "join"
    )


def unplayed_points(club):
    """Each side of each walkover or Swiss bye that counts: a team, its opponent, and whether it won."""
    last = club.deleted | {name.split()[1]: round_ for name, round_ in club.keys.get("withdrawn", {}).items()}
    last |= {name.split()[1]: math.inf for name in club.keys.get("replaces", {}).values()}  # only what it postponed
    rounds = defaultdict(list)
    for each in pigtickler.fixtures(FILE):
        if each["stage"] == "league":
            rounds[each["round"]].append([name.split()[1] for name in (each["home"], each["away"]) if name])
    nothing_is_waiting = True
    for round_, drawn in sorted(rounds.items()):
        scores = {
            tuple(teams): club.entered.get((round_, frozenset(teams)), "  ")[1].strip() for teams in drawn if teams[1:]
        }
        unplayed = {teams: score for teams, score in scores.items() if score in ("", "postponed")}
        absent = {
            teams: [team for team in teams if team in last and (score or round_ > last[team])]
            for teams, score in unplayed.items()
        }
        has_begun = len(unplayed) < len(scores)
        nothing_is_waiting &= all(score or absent[teams] for teams, score in unplayed.items())
        if has_begun or nothing_is_waiting or club.keys["walkovers"] == "at-once":
            for teams in filter(absent.get, absent):
                yield from ((team, other, team not in absent[teams]) for team, other in (teams, teams[::-1]))
        if club.schedule == "swiss" and (has_begun or (absent and all(absent.values()))):
            yield from ((teams[0], None, True) for teams in drawn if not teams[1:])


def assert_the_table_adds_up(club):
    """From the scores and withdrawals as they were typed. Only who is drawn against whom is taken from the product."""
    if club.schedule == "knockout":
        return
    sums, met = defaultdict(Counter), defaultdict(dict)

    def add(team, other, won, scored=0, conceded=0):
        sums[team].update(points=3 * won, difference=scored - conceded, scored=scored)
        met[team][other] = met[team].get(other, 0) + 3 * won

    for (_, teams), (home, score) in club.entered.items():
        [away], rumps = teams - {home}, list(map(int, re.findall(r"\d+", score)))
        if score != "postponed":
            is_home_win = score.endswith("home-win") or rumps[:1] > rumps[1:]
            add(home, away, is_home_win, *rumps)
            add(away, home, not is_home_win, *rumps[::-1])
    for team, other, won in unplayed_points(club):
        if other:
            add(team, other, won)
        else:
            sums[team]["points"] += 3

    def merit(team, group):
        level = {other for other in group if sums[other]["points"] == sums[team]["points"]}
        have_met = all(level - {each} <= met[each].keys() for each in level)
        among = sum(met[team][other] for other in level - {team}) if have_met else 0
        return sums[team]["points"], among, sums[team]["difference"], sums[team]["scored"]

    table = pigtickler.standings(FILE)
    for row in table:
        team, group = (
            row["team"].split()[1],
            [each["team"].split()[1] for each in table if each["group"] == row["group"]],
        )
        rank = 1 + sum(merit(other, group) > merit(team, group) for other in group)
        assert (row["rank"], row["points"], row["for"]) == (rank, sums[team]["points"], sums[team]["scored"])


def assert_each_lancer_has_his_own_rumps(club, run):
    rows = json.loads(run("league", "lancers", FILE, "--json").stdout)
    careers = {(row["team"].split()[1], row["lancer"][-1]): row["rumps"] for row in rows}
    assert +Counter(careers) == +club.rumps


def assert_playable(season):
    for round_ in season.rounds:
        matches = [match for match in round_.matches if not match.walkover]
        assert max(Counter(team for match in matches for team in match.teams).values(), default=1) == 1
        assert len({match.booking for match in matches}) == len(matches)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEASONS", 7))))
def test_a_season_holds_still(seed, monkeypatch, run):
    club = Club(random.Random(seed))
    with monkeypatch.context() as quick:
        quick.setattr(Delivery, "add_pdf", lambda *_: 0)  # drawing is most of the time, and decides nothing
        club.build()
        club.play()
        edits = ["reorder", "rename", "join", "withdraw", "remove", "replace", "reschedule"]
        edits += ["rename_by_command", "join_by_mistake", "single", "move_file", "restage", "swap_unstated"]
        edits += ["reorder_lancers", "rename_lancer", "rename_lancer_by_command", "lose_results", "share_results"]
        for step in club.dice.choices(["play"] * 20 + ["build", "share", "update", "redraw", *edits], k=34):
            print(step, club.keys)  # noqa: T201 - shown when the test fails
            before = facts(club.season())
            getattr(club, step)()
            club.save()
            assert_held_still(before, facts(club.season()), step)
            if step in edits:
                club.build()
                assert_held_still(before, facts(club.season()), step)
            assert_playable(club.season())
            assert_the_table_adds_up(club)
            assert_each_lancer_has_his_own_rumps(club, run)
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


def pages_as_they_stand(**keys):
    """From a draft, which changes nothing in the record."""
    folder = building.build(BuildRequest(FILE, Path("draft"), for_keeps=False, **keys), Loader()).folder
    return lambda name: Pdf(folder / f"{name}.pdf")


def assert_holds_what_it_needs(shelf, season, round_, match):
    held, now = shelf.everything, pages_as_they_stand(only=["rounds"])
    own = now(f"round-{round_.number:02}")
    sheet = [text for text in own.texts if all(team.name in text for team in match.teams) and "Signed" in text]
    assert sheet and all(squeezed(text) in held for text in sheet)
    pitches = {round_.appointment(each).pitch for each in round_.to_play}
    assert shelf.copies_of(round_.scenario.name, "Reference") >= len(pitches)
    assert shelf.copies_of(round_.scenario.name, "Scenario") >= len(pitches)
    assert shelf.holds(round_.scenario.name, "rulebook") or round_.scenario == season.current_scenarios[0]
    assert shelf.holds("Wound points", "table-cards") or not round_.scenario.wound_points
    for team in season.match(round_, match).teams:
        names = [team.name, *(lancer.name for lancer in team.lancers)]
        assert any(all(name in text for name in names) for text in shelf.pages["dugouts"]), team.name
        for lancer in team.starters:
            assert any(team.name in text and lancer.name in text for text in shelf.pages["decks"]), lancer.name


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEASONS", 3))))
def test_whoever_prints_the_list_holds_what_he_needs_and_prints_nothing_twice(seed, run):
    club = Club(random.Random(seed))
    club.keys |= {"carry_over": ["deaths"], "deck": {"backs": "none"}}
    shelf = Shelf(build=lambda: run("build", FILE, "-o", "out", "--only", PRINTED).output)
    edits = ["rename", "rename_by_command", "rename_lancer_by_command", "join", "withdraw", "replace", "reschedule"]
    books = {}  # as each stood when it was last printed
    for step in ["update", *club.dice.choices(["update"] * 4 + ["redraw", "a_death", "a_death", *edits], k=9)]:
        club.save()
        getattr(club, step)()
        club.save()
        before, season = shelf.everything, club.season()
        lines = shelf.print_now()
        print(step, lines)  # noqa: T201 - shown when the test fails
        for name, texts in shelf.last.items():
            is_for_a_new_team = name == "season" and step in ("join", "replace")
            if not (is_for_a_new_team or "there should be" in " ".join(shelf.reasons[name])):
                held = set(map(squeezed, books[name])) if name in books else before  # a book's old pages are replaced
                again = [text for text in texts if squeezed(text) in held and not is_for_each_pitch(name, text)]
                assert again == [], name
        books |= {name: Pdf(f"out/{name}.pdf").texts for name in ("season", "rulebook") if name in lines}
        if not (round_ := season.next_round or next((each for each in season.rounds if each.to_play), None)):
            break
        for match in round_.to_play[:2]:
            assert_holds_what_it_needs(shelf, season, round_, match)
        entered = count_of_results(season.schedule.results.rows)
        while count_of_results(club.season().schedule.results.rows) <= entered:
            if not club.play():
                return


def is_for_each_pitch(name, text):
    """A pitch that is added needs copies of these."""
    return name in ("table-cards", "tokens") or (
        name.startswith("round") and re.search("REFERENCE|SCENARIO", text[:70])
    )
