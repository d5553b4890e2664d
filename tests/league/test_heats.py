"""A league of individuals: its draw, its results, its table and its paper."""

import csv
import json
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

import pigtickler
from paper import Pdf, assert_keeps_the_promises

NAMES = "Ada Ben Cy Di Ed Flo Gus Hal Ivy Jo Kit Len Max Ned Oz Pat Quin Rex Sal Tom".split()  # noqa: SIM905
HEADER = "round,heat,lancer,rumps,place\n"


def league(size=14, keys="", names=None):
    lancers = ", ".join(names or NAMES[:size])
    return f"kind: league\nschedule: heats\nlancers: [{lancers}]\nresults: results.csv\n{keys}"


def heats(number=None):
    return [each["lancers"] for each in pigtickler.fixtures("night.yaml") if number in (None, each["round"])]


def table():
    return {row.pop("lancer"): row for row in pigtickler.standings("night.yaml")}


@pytest.fixture
def ride(run):
    def ride(lancers, rumps=(5, 3, 1, 0, 0, 0), *flags):
        result = run("league", "heat", "night.yaml", *map("{}={}".format, lancers, rumps), *flags)
        assert result.exit_code == 0, result.output
        return result.output

    return ride


@pytest.fixture
def print_now(run):
    def print_now():
        result = run("build", "night.yaml", "-o", "out")
        assert result.exit_code == 0, result.output
        return re.findall(r"^  (\S+)\.pdf:", result.stdout.partition("Print now:")[2], re.MULTILINE)

    return print_now


class TestTheDraw:
    @pytest.mark.parametrize(("size", "most", "rounds"), [(9, 3, 4), (12, 3, 4), (14, 4, 3), (16, 4, 5), (20, 4, 4)])
    def test_no_pair_meets_twice(self, write, size, most, rounds):
        write(league(size, f"heat_size: {most}\nrounds: {rounds}"))
        assert max(Counter(pair for heat in heats() for pair in combinations(sorted(heat), 2)).values()) == 1

    @pytest.mark.parametrize(("size", "most", "rounds"), [(2, 4, 2), (5, 4, 5), (7, 3, 4), (13, 6, 4), (18, 4, 4)])
    def test_everybody_rides_once_a_round_and_goes_first_in_his_turn(self, write, size, most, rounds):
        write(league(size, f"heat_size: {most}\nrounds: {rounds}"))
        firsts = Counter()
        for number in range(1, rounds + 1):
            sizes = list(map(len, heats(number)))
            assert sorted(name for heat in heats(number) for name in heat) == NAMES[:size]
            assert len(sizes) == -(-size // most) and max(sizes) - min(sizes) <= 1
            assert all(firsts[heat[0]] == min(firsts[name] for name in heat) for heat in heats(number))
            firsts.update(heat[0] for heat in heats(number))

    def test_small_heats_are_shared_out(self, write):
        write(league(18, "rounds: 4"))
        small = Counter(name for heat in heats() for name in heat if len(heat) == 3)
        assert {small[name] for name in NAMES[:18]} == {1, 2}

    def test_it_is_the_same_in_every_process_and_release(self, write, spawn):
        drawn = json.loads(spawn("league", "fixtures", write(league()), "--json").stdout)
        assert drawn == pigtickler.fixtures("night.yaml")
        assert drawn[0] == {
            "round": 1, "heat": 1, "lancers": ["Di", "Gus", "Len", "Ned"],
            "stage": "league", "date": None, "time": None, "pitch": 1,
            "scenario": "Free-for-All",
        }  # fmt: skip

    @pytest.mark.parametrize("has_a_record", [True, False])
    def test_comings_and_goings_draw_again_only_what_has_not_begun(self, write, ride, print_now, has_a_record):
        write(league())
        first, second = heats(1), heats(2)
        print_now()
        ride(first[0])
        if not has_a_record:
            Path("night.record.yaml").unlink()
        write(league(keys="joined: {Oz: 2}\nwithdrawn: {Ada: 2}", names=["Oz", *NAMES[:14]]))
        assert heats(1) == first and heats(2) != second
        assert [("Oz" in str(heats(n)), "Ada" in str(heats(n))) for n in (2, 3)] == [(True, True), (True, False)]
        assert {"round-02", "round-03", "slips"} <= set(print_now())

    def test_a_latecomer_is_given_the_next_round_and_a_leaver_is_absent(self, write, run, ride):
        write(league(8))
        first, (gone, *others) = heats(1)
        ride(first)
        write(league(9, f"withdrawn: {{{gone}: 0}}"))
        ride(others)
        assert (table()[gone]["played"], table()[others[0]]["points"], "Ivy" in str(heats(1))) == (0, 3, False)
        assert "Ivy" in str(heats(2)) and gone not in str(heats(2))
        assert (
            run("league", "update", "night.yaml").exit_code == 0
            and run("check", "night.yaml", "--strict").exit_code == 0
        )

    def test_with_the_record_lost_a_whole_draw_in_the_rows_stands(self, write, ride, found):
        write(league())
        drawn = heats()
        ride(drawn[0])
        Path("night.record.yaml").unlink()
        assert [code for code, _ in found(league(names=NAMES[13::-1]))] == ["record-rebuilt"] and heats() == drawn


class TestResults:
    def test_points_go_by_place_and_are_shared(self, write, ride):
        write(league(4, "rounds: 3"))
        ride(["Ada", "Ben", "Cy", "Di"], [5, 3, 3, 0], "--round", 1)
        assert [(row["rank"], row["points"]) for row in table().values()] == [(1, 3), (2, 1.5), (2, 1.5), (4, 0)]
        ride(["Ada", "Ben", "Cy", "Di"], [4, 2, 1, "absent"], "--order", "Ben,Ada,Cy,Di")
        assert table()["Ben"] == {"rank": 2, "played": 2, "won": 1, "rumps": 5, "points": 4.5}
        assert (table()["Di"]["played"], table()["Cy"]["points"]) == (1, 2.5)
        write(league(4, "points: {places: [5, 3]}\ndeductions: {Ada: 1}"))
        assert [table()[name]["points"] for name in NAMES[:4]] == [7, 6.5, 1.5, 0]

    @pytest.mark.parametrize(
        ("scores", "words"),
        [
            (lambda a, b: [f"{name}=1" for name in a[:3]], "saved whole"),
            (lambda a, b: [f"{name}=1" for name in (*a[:3], b[0])], "not in one heat"),
            (lambda a, b: [*(f"{name}=1" for name in a[:3]), f"{a[3]}=many"], "or absent"),
            (lambda a, b: [*(f"{name}=1" for name in a[:3]), f"{a[3]}=55"], "more than the 5"),
            (lambda a, b: [*(f"{name}=1" for name in a[:3]), "Nobody=1"], "not a lancer of this league"),
            (lambda a, b: [*(f"{name}=1" for name in a), f"{a[0]}=2"], "given twice"),
            (lambda a, b: [*(f"{name}=1" for name in a), "--order", b[0]], "no rumps here"),
            (lambda a, b: [*(f"{name}=1" for name in a), "--round", 9], "no round 9"),
            (lambda a, b: a, "Ada=5"),
            (lambda a, b: [f"{name}=2" for name in b], "--replace"),
        ],
    )
    def test_a_heat_is_saved_whole_or_not_at_all(self, write, run, ride, scores, words):
        write(league(16))
        first, second, *_ = heats(1)
        ride(second)
        before = Path("results.csv").read_bytes(), Path("night.record.yaml").read_bytes()
        result = run("league", "heat", "night.yaml", *scores(first, second))
        assert result.exit_code and words in " ".join(result.stderr.split())
        assert before == (Path("results.csv").read_bytes(), Path("night.record.yaml").read_bytes())

    def test_replace_corrects_a_heat(self, write, ride):
        write(league(16))
        ride(heats(1)[0], [5, 3, 1, 0], "--order", ",".join(heats(1)[0]))
        ride(heats(1)[0], [0, 1, 3, 5], "--replace")
        assert [table()[name]["points"] for name in heats(1)[0]] == [0, 1, 2, 3]

    @pytest.mark.parametrize(
        ("rows", "expected"),
        [
            ("1,1,{a[0]},5,", [("missing-result", 2, 1)]),
            ("1,1,{b[0]},5,", [("unscheduled-result", 2, 2), ("missing-result", 4, 1)]),
            ("7,1,{a[0]},5,", [("unscheduled-result", 2, 1)]),
            ("1,1,Adda,5,", [("unknown-lancer", 2, 3)]),
            ("1,1,{a[0]},five,", [("bad-value", 2, 4)]),
            ("1,1,{a[0]},absent,1", [("bad-value", 2, 5)]),
            ("1,1,{a[0]},1,9", [("missing-result", 2, 1), ("bad-value", 2, 5)]),
            ("1,1,{a[0]},1,\n1,1,{a[0]},2,", [("missing-result", 2, 1), ("duplicate-result", 3, 3)]),
            ("1,2,{a[0]},,", [("stale-rows", 2, 1)]),
        ],
    )
    def test_a_bad_row_gets_its_problem_at_its_cell(self, write, problems, rows, expected):
        write(league(16))
        write(HEADER + rows.format(a=heats(1)[0], b=heats(1)[1]), "results.csv")
        assert sorted((each["code"], each["line"], each["column"]) for each in problems(league(16))) == sorted(expected)

    def test_a_heat_that_is_partly_filled_in_counts_for_nothing(self, write):
        write(league(16))
        write(HEADER + "".join(f"1,1,{name},1,\n" for name in heats(1)[0][:3]), "results.csv")
        assert not any(row["played"] for row in table().values())

    def test_a_sheet_as_people_keep_it(self, write, ride):
        write(league(4, "rounds: 2"))
        rows = "R1;Heat 1;ada;2;2nd\nR1;Heat 1;BEN;2;1st\n\nR1;Heat 1;Cy;0;\nR1;Heat 1;Di;Absent;\n"
        write("Our evening\nRound;Heat No;Name;Score;Position\n" + rows, "results.csv")
        assert [table()[name]["points"] for name in NAMES[:4]] == [2, 3, 1, 0]
        ride(NAMES[:4])
        assert (
            Path("results.csv").read_text().startswith("Our evening\nRound;Heat No") and table()["Ada"]["points"] == 5
        )


class TestTheFinal:
    def test_its_places_decide_the_honours_and_it_stays_out_of_the_table(self, write, run, ride, print_now):
        write(league(6, "heat_size: 3\nrounds: 1\nplayoffs: 3"))
        ride(heats(1)[0])
        said = ride(heats(1)[1])
        seconds = sorted((heat[1] for heat in heats(1)), key=NAMES.index)
        [final], before = heats(2), table()
        assert set(final) == {heats(1)[0][0], heats(1)[1][0], seconds[0]} and f"Left out: {seconds[1]}" in said
        assert pigtickler.fixtures("night.yaml")[-1]["stage"] == "final" and "round-02" in print_now()
        level = run("league", "heat", "night.yaml", *map("{}={}".format, final, (4, 4, 1)))
        assert level.exit_code and "--order" in level.stderr
        assert f"Champion: {final[1]}" in ride(final, (4, 4, 1), "--order", final[1])
        assert table() == before and print_now() == ["certificates"]
        honours = [f"Champion: {final[1]}", f"Runner-up: {final[0]}", f"Third Place: {final[2]}"]
        assert Pdf("out/certificates.pdf").bookmarks == honours


@pytest.mark.parametrize(
    "key",
    [
        "teams: [A, B]", "groups: 2", "third_place: true", "keep_apart: [Ada, Ben]", "tiebreaks: [wins]",
        "replaces: {Ada: Ben}", "walkovers: void", "carry_over: deaths", "points: {win: 2}", "playoffs: 5",
        "playoffs: 1", "heat_size: 2", "scenarios: regulation", "scenarios: {deal: x}", "scenarios: {generate: 1}",
    ],
)  # fmt: skip
def test_a_key_that_cannot_apply_is_an_error(found, key):
    assert found(league(keys=key)) == [("bad-value", 5)]


@pytest.mark.parametrize("key", ["lancers: [A, B]", "heat_size: 4", "points: {places: [2, 1]}", "playoffs: 3"])
def test_a_league_of_teams_has_none_of_its_keys(found, key):
    assert found(f"kind: league\nteams: [A, B, C, D]\n{key}") == [("bad-value", 3)]


def test_too_few_too_many_and_twins_are_refused(found):
    assert [found(league(names=each))[0][0] for each in (["Ada"], ["Ada", "ADA"])] == ["team-count", "duplicate-name"]
    assert found("kind: league\nschedule: heats\nlancers: 129") == [("too-large", 3)]
    assert found("kind: league\nschedule: heats") == [("missing-key", 1)]


@pytest.mark.parametrize("is_a_sheet", [True, False])
def test_a_lancer_is_renamed_everywhere_and_rides_again_next_season(write, run, ride, is_a_sheet):
    rows = "".join(f"1 May,{name},Smith,{name}@example.org,{'Cancelled' * (name == 'Gus')}\n" for name in NAMES[:7])
    write("Timestamp,First name,Surname,Email,Status\n" + rows, "entries.csv")
    listed = league(names=[f"{name} Smith" for name in NAMES[:6]])
    write(re.sub(r"\[.*\]", "entries.csv", listed) if is_a_sheet else listed)
    before = heats()
    ride(before[0])
    assert run("league", "rename", "night.yaml", before[0][0], "Zed Jones").exit_code == 0
    assert (len(table()), table()["Zed Jones"]["points"]) == (6, 3)
    assert str(heats()) == str(before).replace(before[0][0], "Zed Jones")
    assert run("league", "new-season", "night.yaml", "next.yaml").exit_code == 0
    assert [row["played"] for row in pigtickler.standings("next.yaml")] == [0] * 6


@pytest.mark.parametrize(("paper", "name"), [("a4", "{}"), ("letter", "{} Featherstonehaugh-Cholmondeley the Younger")])
def test_the_paper(write, ride, print_now, paper, name):
    keys = f"playoffs: 4\nscenarios: [free-for-all, squires-hat]\nprint: {{paper: {paper}}}\npitches: 2\n"
    write(
        league(
            keys=keys + "start: 2027-03-16\ndays_between: 0\ntimes: [18:00, 18:30, 19:00, 19:30, 20:00, 20:30, 21:00]",
            names=map(name.format, NAMES[:14]),
        )
    )
    assert {"season", "slips", "round-01", "round-03", "rulebook", "decks"} <= set(print_now())
    for path in Path("out").glob("*.pdf"):
        assert_keeps_the_promises(path)
    night, slips, programme = (Pdf(f"out/{each}.pdf") for each in ("round-01", "slips", "season"))
    wanted = (*heats(1)[3], "Heat 4", "Pitch 2, 18:30", "Place", "Damage")
    assert [words for words in wanted if not night.count(words, -1)] == []
    assert len(slips) <= 3 and slips.count("Round 3") == 14 and all(each in Pdf("out/decks.pdf") for each in NAMES[:14])
    assert "Write his points beside it" in programme and "14 lancers" in programme and "dugout" not in programme
    ride(heats(1)[0])
    assert print_now() == []
    assert heats(1)[0][0] in Path("out/index.html").read_text("utf-8") and Path("out/standings.png").exists()
    assert [Path("out", each).read_text("utf-8").count("BEGIN:VEVENT") for each in ["fixtures.ics"]] == [12]
    assert len(list(Path("out/calendars").iterdir())) == 14


def test_a_heat_is_not_told_to_agree_the_order_that_the_draw_gives(write, build, ride, print_now):
    write(league(8))
    print_now()
    ride(heats(1)[0])
    write(league(8, "scenarios: {name: Other, mode: solo}"))
    print_now()
    for each in map(Pdf, ("out/round-01.pdf", "out/round-02.pdf", "out/rulebook.pdf")):
        assert "the agreed order is the one on its scorecard" in each and "Agree the order" not in each
    assert "Agree the order" in Pdf(build("kind: match\nscenario: free-for-all\nlancers: 4") / "reference.pdf")


def test_a_lone_solo_match_has_a_box_for_each_place(build):
    assert "Place" in Pdf(build("kind: match\nscenario: free-for-all\nlancers: 4") / "scorecard.pdf")


@pytest.mark.parametrize("seed", range(8))
def test_a_random_meeting_has_the_table_that_is_worked_out_here(write, run, ride, seed):
    chance = random.Random(seed)
    size, most, rounds = chance.randint(5, 13), chance.randint(3, 6), chance.randint(1, 3)
    keys, names = f"heat_size: {most}\nrounds: {rounds}\n", NAMES[:size]
    write(league(keys=keys, names=names))
    tally = {}
    for number in range(1, rounds + 1):
        if number == 2:
            names, keys = [*names, "Tom"], f"{keys}withdrawn: {{{chance.choice(names)}: 1}}"
            write(league(keys=keys, names=names))
            assert run("league", "update", "night.yaml").exit_code == 0
        for heat in chance.sample(heats(number), len(heats(number))):
            rumps = [chance.choice(["absent", 0, 1, 2, 2, 3, 5]) for _ in heat]
            rode = {name: each for name, each in zip(heat, rumps, strict=True) if each != "absent"}
            order = chance.sample(list(rode), len(rode)) if chance.random() < 0.3 else []
            ride(heat, rumps, "--round", number, *(["--order", ",".join(order)] if order else []))
            merit = {name: -order.index(name) for name in order} or rode
            for name in rode:
                above, level = (
                    sum(test(each, merit[name]) for each in merit.values()) for test in (int.__gt__, int.__eq__)
                )
                points = Fraction(sum(most - 1 - place for place in range(above, above + level)), level)
                own = points, above == 0 and level == 1, rode[name], 1
                tally[name] = tuple(map(sum, zip(tally.get(name, (0, 0, 0, 0)), own, strict=True)))
    totals = {name: tally.get(name, (0, 0, 0, 0)) for name in names}
    assert table() == {
        name: {
            "rank": 1 + sum(other[:3] > own[:3] for other in totals.values()),
            **dict(zip(("points", "won", "rumps", "played"), (pytest.approx(float(own[0])), *own[1:]), strict=True)),
        }
        for name, own in totals.items()
    }
    with Path("results.csv").open(encoding="utf-8-sig") as rows:
        assert sum(row["rumps"] != "" for row in csv.DictReader(rows)) == sum(map(len, heats()))


def test_a_lost_record_loses_no_heat_that_a_latecomer_rode_in(write, run, ride):
    for number, keys in enumerate([league(8), league(9, "joined: {Ivy: 2}")], 1):
        write(keys)
        for lancers in heats(number):
            ride(lancers)
    before = table(), heats(2)
    Path("night.record.yaml").unlink()
    assert (table(), heats(2)) == before


def test_a_place_that_level_lancers_would_share_is_an_error(write, found):
    write(HEADER + "1,1,Ada,1,2\n1,1,Ben,3,\n1,1,Cy,3,\n1,1,Di,0,\n", "results.csv")
    assert found(league(4)) == [("bad-value", 2)]
