"""What cannot be played is refused, at its line."""

import pytest

POND = "field: {terrain: [{kind: pond, x: 15, y: 15, %s}]}"


@pytest.mark.parametrize(
    ("keys", "severity", "code"),
    [
        (POND % "effect: damage", "error", "needs-option"),
        (POND % "effect: Repairs", "error", "needs-option"),
        (POND % "effect: block", "error", "bad-value"),
        ("{activation: alternating, cards: [Thunder]}", "error", "needs-option"),
        ("{victory: {turns: 4}, timeline: [{turn: 5, text: Rain.}]}", "error", "after-the-end"),
        ("{victory: {turns: 4}, sides: [{name: A, reinforcements: 5}, B]}", "error", "after-the-end"),
        ("victory: {scorers: 9}", "error", "too-many-scorers"),
        (
            "{victory: {scorers: 4}, sides: [{name: A, squad: {starters: 2, substitutes: 1}}, B]}",
            "error",
            "too-many-scorers",
        ),
        ("sides: [{name: A, starting_damage: 1}, B]", "error", "starting-damage"),
        ("sides: [{name: A, rumps: 10}, B]", "error", "bad-value"),
        ("{victory: {lead: 2}, sides: [{name: A, rumps: 3}, {name: B, rumps: 1}]}", "error", "bad-value"),
        ("sides: [A]", "error", "bad-value"),
        ("sides: [A, a]", "error", "bad-value"),
        ("field: {shape: circle, size: 60x90}", "error", "bad-value"),
        ("field: {shape: rectangle, size: 60}", "error", "bad-value"),
        ("field: {size: 2in}", "error", "bad-value"),
        ("field: {size: 90x40, terrain: [{kind: oak, y: 18}]}", "error", "bad-value"),
        ("field: {pig: {x: 31}}", "error", "bad-value"),
        ("{deployment: surrounded, field: {pig: {x: 25}}}", "error", "bad-value"),
        ("field: {terrain: [{x: 9}]}", "error", "missing-key"),
        ("field: {terrain: [{kind: oak, x: 4}]}", "warning", "terrain-overlap"),
        ("field: {terrain: [{kind: oak, x: 14}, {kind: well, x: 20}]}", "warning", "terrain-overlap"),
    ],
)
def test_a_mistake(problems, keys, severity, code):
    found = problems(f"kind: match\nteams: [Red, Blue]\nscenario:\n  {keys}")
    assert [(each["severity"], each["code"], each["line"]) for each in found] == [(severity, code, 4)]


@pytest.mark.parametrize(
    "keys",
    [
        POND % "effect: Lancers sink without trace.",
        "{regulation: true, sides: [{name: A, squad: {starters: 1, substitutes: 0}}, B]}",
        "field: {size: 90x40, terrain: [{kind: oak, x: 40}, {kind: oak, x: 31}]}",
        "field: {pig: {y: 1ft}, size: 3 feet, terrain: [{kind: oak}]}",
    ],
)
def test_no_mistake(found, keys):
    assert found(f"kind: match\nteams: [Red, Blue]\nscenario:\n  {keys}") == []


def test_solo_play_has_no_sides_or_scorers(found):
    assert found("kind: scenario\nmode: solo\nsides: [A, B]\nvictory: {scorers: 2}") == [
        ("option-needs-teams", 3),
        ("option-needs-teams", 4),
    ]


def test_a_lone_regulation_scenario_cannot_ask_for_nine_scorers(found):
    assert found("kind: scenario\nregulation: true\nvictory: {scorers: 9}") == [("too-many-scorers", 3)]


def test_a_team_too_small_for_its_side_is_warned(found):
    teams = "teams: [{name: Red, starters: 2, substitutes: 1}, Blue]"
    assert found(f"kind: match\n{teams}\nscenario: relief") == [("too-few-lancers", 2)]
