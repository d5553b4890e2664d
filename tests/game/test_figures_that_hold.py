"""A figure is shown only where nothing that the simulation leaves out could overturn it."""

import re
from itertools import islice

import pytest

import pigtickler
from paper import Pdf
from pigtickler.formats.scenario.deals import deal_text, deals_from

SCENARIO = "kind: scenario\nname: Ours\n"
SIDES = "sides: [{name: Haves, rumps: 2}, Have-nots]\n"


@pytest.fixture
def page(build):
    return lambda keys: " ".join(Pdf(build(SCENARIO + keys, "--only", "scenario") / "scenario.pdf").texts[0].split())


def rule(changes):
    return f"special_rules: [{{title: Odd, text: Something., changes: {changes}}}]\n"


@pytest.mark.parametrize(
    ("keys", "wins", "turns"),
    [
        ("", False, True),
        ("sides: [A, B]", False, True),
        (SIDES, True, True),
        (SIDES + rule("play"), True, True),
        (SIDES + rule("score"), False, False),
        (SIDES + rule("score") + "victory: {turns: 6}", False, True),
        (SIDES + rule("ending"), True, False),
        (SIDES + rule("both"), False, False),
        (SIDES + "special_rules: [Something.]\nvictory: {turns: 6}", False, False),
        (SIDES + "feats: [{title: Deed}]", False, False),
        (SIDES + "cards: [{title: Rain, changes: ending}]", True, False),
        (SIDES + "timeline: [{turn: 2, text: Tea., changes: score}]", False, False),
        (SIDES + "field: {terrain: [{kind: pond, x: 20, effect: Whoever swims it wins at once.}]}", False, False),
        (SIDES + "field: {terrain: [{kind: pond, x: 20, effect: costs-rump}]}", True, True),
        (SIDES + "tables: {hit: {rows: [{roll: 2+, result: Miss}]}}", True, True),
    ],
)
def test_what_holds_is_what_is_shown(run, write, page, keys, wins, turns):
    file = write(SCENARIO + keys)
    report, said = pigtickler.playtest(file, games=50), run("playtest", file, "--games", 50).stdout
    assert report["holds"] == {"wins": wins, "turns": turns} and len(report["wins"]) == 2 and report["turns"]["mean"]
    assert ("Who wins\n" in said, "Who wins is not shown" in said, "on average" in said) == (wins, not wins, turns)
    assert (wins or "A side should win" not in said) and ("by our estimate" in page(keys)) is turns


def test_teams_of_different_sizes_are_sides_that_differ(write):
    night = write("kind: match\nscenario: friendly\nteams: [{name: A, starters: 3, substitutes: 2}, B]")
    assert pigtickler.playtest(night, games=50)["holds"]["wins"]


def test_a_decks_event_cards_are_left_out_too(write):
    night = write("kind: match\nteams: [A, B]\ndeck: {extra_cards: [{title: Sudden death}]}")
    report = pigtickler.playtest(night, games=50)
    assert (report["not_modelled"], report["holds"]["turns"]) == (["Sudden death"], False)


def test_what_is_left_out_comes_first_with_the_line_to_add(run, write):
    file = write(SCENARIO + "special_rules:\n- title: Gift\n  text: Red has ten rumps.\n- Nobody sings.")
    _, first, *_ = run("playtest", file, "--games", 20).stdout.split("\n\n")
    assert first.startswith("Not modelled") and re.search(r"night.yaml:4:\d+: Gift .* changes: play ", first)
    assert re.search(r":6:\d+: “Nobody sings.*\{text: .*, changes: play\}", first)


def test_a_limit_stands_in_for_a_length_that_does_not_hold(run, page):
    assert "At most 9 turns" in page("based_on: boilers-going")
    assert "At most 9 turns" in run("playtest", "boilers-going", "--games", 20).stdout
    assert not re.search("At most|About", page("based_on: keep-off-the-grass"))


def test_a_game_with_a_limit_is_not_told_to_have_one(run, write):
    file = write(SCENARIO + "mode: solo\nvictory: {rumps: 5, turns: 12}")
    assert "limit of turns" not in run("playtest", file).stdout
    assert "unfinished" not in pigtickler.playtest(file)["endings"]


class TestMinutes:
    def figures(self, text):
        return [int(each) for each in re.search(r"About (\d+) to (\d+) minutes, by our estimate", text).groups()]

    def test_they_run_from_the_brisk_pace_to_the_slow(self, page, run):
        low, high = self.figures(page("based_on: regulation"))
        slow, _, brisk = map(int, re.findall(r"about (\d+) minutes", run("playtest", "regulation").stdout))
        assert (low % 5, high % 5, low, high) == (0, 0, pytest.approx(brisk, abs=5), pytest.approx(slow, abs=10))

    def test_a_club_says_how_long_an_activation_takes(self, page, write):
        usual = self.figures(page(""))
        write("kind: club\npace: {minutes: 2}", "club.yaml")
        assert self.figures(page("")) == pytest.approx([2 * each for each in usual], abs=5)
        write("kind: club\npace: {rump: 1, attack: 0, coals: 0, minutes: 5}", "club.yaml")
        assert "About 95 minutes" in page("activation: alternating"), "the nineteenth go scores the tenth rump"
        timed = pigtickler.playtest(write(SCENARIO + "activation: alternating\nvictory: {minutes: 45}"), games=20)
        assert timed["turns"]["mean"] == 2, "nine goes"

    def test_a_game_that_may_never_end_has_none(self, page, write):
        write("kind: club\npace: {rump: 0, attack: 0, coals: 0}", "club.yaml")
        assert "About" not in page("")


class TestTypedTables:
    @pytest.fixture
    def report(self, write):
        def report(table, row, pace):
            write(f"kind: club\npace: {{rump: 0.02, {pace}}}", "club.yaml")
            tables = f"tables: {{{table}: {{title: Ours, rows: [{{roll: 2+, result: So, {row}}}]}}}}"
            return pigtickler.playtest(write(SCENARIO + tables), games=100)

        return report

    def test_molestation_is_played_from_its_rows(self, report):
        deadly = report("molestation", "effect: dies", "attack: 1, coals: 0")
        assert (deadly["endings"], deadly["not_modelled"]) == ({"nobody-left": 1}, []) and deadly["turns"]["high"] < 9

    def test_ours_stands_in_for_one_whose_rows_are_only_words(self, report, write):
        unread = report("molestation", "text: He is killed.", "attack: 1, coals: 0")
        assert unread["not_modelled"] == ["Ours"]
        assert unread["turns"] == pigtickler.playtest(write(SCENARIO), games=100)["turns"]

    def test_recovery_is_played_from_its_rows(self, report):
        hopeless, sure = (
            report("recovery", f"effect: {each}", "attack: 0, coals: 0.2") for each in ("dies", "recovers")
        )
        assert hopeless["endings"] == {"nobody-left": 1} and sure["turns"]["mean"] > 2 * hopeless["turns"]["mean"]


def test_every_two_sided_deal_has_a_figure_for_who_wins_unless_its_sides_differ_only_in_words(write):
    for deal in (each for each in islice(deals_from("sides"), 150) if "sides" in each.keys):
        holds = pigtickler.playtest(write(deal_text(deal)), games=1)["holds"]
        assert holds == {"wins": "special_rules" not in deal.keys["sides"][0], "turns": True}


class TestTheBook:
    @pytest.fixture
    def book(self, run, write):
        own = write(SCENARIO + "summary: A walk in the park.\nauthor: The Secretary")
        assert run("scenario", "book", "wager", "free-for-all", "cup-final", own, "-o", ".").exit_code == 0
        return Pdf("book.pdf")

    def test_the_set_up_and_the_assumptions_are_given_once(self, book):
        once = ("Toss a coin", "Agree the order", "Each team points out", "Minutes allowed for an activation: 1")
        assert [(book.count(each), book.count(each, 2)) for each in once] == [(1, 1)] * 4
        assert book.count("set-up is on page 3") == 4

    def test_the_contents_say_what_each_game_is(self, book, run):
        assert "bets rumps on how many" in run("scenario", "list").stdout
        assert all(book.count(each, 1) for each in ("bets rumps on how many", "A walk in the park"))
        assert book.count("By The Secretary", -1)

    def test_a_page_leads_with_its_twist_at_the_size_of_the_briefing(self, book):
        letters = book.letters(3)
        text = "".join(each.char for each in letters)
        briefing, twist, goal = (letters[text.index(each)] for each in ("Thingswere", "Beforeturns", "TOWIN"))
        assert twist.size == pytest.approx(briefing.size) and briefing.top < twist.top < goal.top
