import pytest

from pigtickler.game.team_checks import WAIVABLE

EVEN = "starters: 4, substitutes: 4"
SMALL = "starters: 2, substitutes: 2"

# The code, its severity, the scenario, the first team and the second, and the line at fault.
RULES = [
    ("no-starters", "error", "", "starters: 0, substitutes: 2", EVEN, 4),
    ("too-few-substitutes", "error", "", "starters: 4, substitutes: 1", EVEN, 4),
    ("too-many-substitutes", "error", "", EVEN, "starters: 3, substitutes: 4", 5),
    ("regulation-starters", "error", "regulation: true", "starters: 5, substitutes: 4", EVEN, 4),
    ("regulation-substitutes", "error", "regulation: true", "starters: 5, substitutes: 5", EVEN, 4),
    ("forfeit-at-start", "error", "regulation: true, forfeit: true", EVEN, "starters: 3, substitutes: 3", 5),
    ("player-without-lancer", "error", "", "starters: 2, substitutes: [{player: Jo}, B]", SMALL, 4),
    ("star-repeated", "error", "star_players: true", "starters: [{star: hit}, {star: hit}], substitutes: 2", SMALL, 4),
    ("duplicate-number", "error", "", "starters: [{number: 7}, B], substitutes: [{number: 7}, D]", SMALL, 4),
    ("starting-damage", "error", "starting_damage: 1", EVEN, EVEN, 2),
    ("starting-damage", "error", "unicycle_damage: true, starting_damage: 5", EVEN, EVEN, 2),
    ("squad-size", "warning", "", "starters: 9, substitutes: 4", EVEN, 4),
    ("uneven-teams", "warning", "", EVEN, "starters: 4, substitutes: 3", 5),
    ("stars-unassigned", "warning", "star_players: true", "starters: [A, B], substitutes: 2", SMALL, 4),
    ("same-colour", "warning", "", "colour: navy", "colour: Dark Blue", 5),
    ("same-emblem", "warning", "", "emblem: key", "emblem: Key", 5),
    ("duplicate-name", "warning", "", "starters: [Al, AL], substitutes: 2", SMALL, 4),
    ("forfeit-outside-regulation", "warning", "forfeit: true", EVEN, EVEN, 2),
]


def match(scenario, first=EVEN, second=EVEN):
    return f"kind: match\nscenario: {{{scenario}}}\nteams:\n- {{name: Red, {first}}}\n- {{name: Blue, {second}}}"


@pytest.mark.parametrize(("code", "severity", "scenario", "first", "second", "line"), RULES)
def test_each_rule_is_checked_and_only_some_can_be_waived(problems, code, severity, scenario, first, second, line):
    reported = problems(match(scenario, first, second))
    assert (code, severity, line) in [(each["code"], each["severity"], each["line"]) for each in reported]
    assert all(each["message"] and each["fix"] for each in reported)
    waived = [each["code"] for each in problems(match(f"allow: [{code}], {scenario}", first, second))]
    assert (code in waived) == ("bad-value" in waived) == (code not in WAIVABLE)


def test_every_waivable_rule_is_tried_above():
    assert set(WAIVABLE) - {"odd-score"} <= {rule[0] for rule in RULES}, "that one is of a league's results"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("teams: [Red, Blue, Green]", [("team-count", 2)]),
        ("teams: [Red]", [("team-count", 2)]),
        ("teams: [Red Lancers, red  LANCERS]", [("duplicate-team", 2)]),
        ("title: Nobody", [("missing-key", 1)]),
        ("scenario: {mode: solo}\nlancers: [Ashby]", [("team-count", 3)]),
        ("scenario: {mode: solo}\nteams: [Red, Blue]", [("team-count", 3)]),
        ("scenario: {mode: solo, star_players: true}\nlancers: 3", [("option-needs-teams", 2)]),
        ("scenario: {mode: solo, activation: alternating}\nlancers: 3", [("option-needs-teams", 2)]),
        ("scenario: {mode: solo, activation: cards, wound_points: true, victory: {turns: 3}}\nlancers: 3", []),
        ("scenario: {mode: solo}\nlancers: [{number: 2}, {number: 2}]", [("duplicate-number", 3)]),
    ],
)
def test_who_may_enter(found, text, expected):
    assert found(f"kind: match\n{text}") == expected


@pytest.mark.parametrize("schedule", ["round-robin", "swiss"])
@pytest.mark.parametrize("teams", ["[]", "[Red]"])
def test_a_league_needs_two_teams(found, teams, schedule):
    assert found(f"kind: league\nteams: {teams}\nschedule: {schedule}") == [("team-count", 2)]


def test_a_lone_scenario_whose_squad_breaks_its_own_rules(found):
    assert found("kind: scenario\nbased_on: cup-final\nsquad: {starters: 3}") == [("forfeit-at-start", 3)]


def test_stars_are_ignored_when_star_players_are_off(found):
    assert found(match("", "starters: [{star: hit}, {star: hit}], substitutes: 2", SMALL)) == []


def test_a_squad_is_recut_before_the_checks(found):
    big = "starters: 7, substitutes: 0"
    assert found(match("regulation: true, squad: {starters: 4, substitutes: 2}", big, big)) == []
    assert found(match("squad: {starters: 6, substitutes: 2}", big, big))[0] == ("too-few-substitutes", 4)


@pytest.mark.parametrize(
    ("rolls", "code", "says"),
    [
        (["2-6", "9-12"], "table-gap", "7–8"),
        (["2-7", "7-12"], "table-overlap", "cover 7"),
        (["2-6", "7-13"], "table-range", "2 to 12"),
        (["2+", "13+"], "table-range", "2 to 12"),
    ],
)
def test_a_table_covers_each_roll_once(problems, rolls, code, says):
    rows = ", ".join(f"{{roll: {roll}, result: R}}" for roll in rolls)
    [problem] = problems(f"kind: scenario\ntables: {{weather: {{rows: [{rows}]}}}}")
    assert problem["code"] == code
    assert says in problem["message"]


@pytest.mark.parametrize(
    ("shape", "x", "y", "fits"),
    [
        ("square", 27, 27, True),
        ("square", 27.5, 0, False),
        ("circle", 27, 0, True),
        ("circle", 20, 20, False),
        ("hexagon", 0, 27, True),
        ("hexagon", 31, 0, True),
        ("hexagon", 20, 22, False),
    ],
)
def test_terrain_lies_wholly_on_the_field(found, shape, x, y, fits):
    text = f"kind: scenario\nfield: {{shape: {shape}, terrain: [{{name: Pond, x: {x}, y: {y}, size: 6}}]}}"
    assert found(text) == ([] if fits else [("bad-value", 2)])
