"""A form never speaks of keys, flags or YAML."""

import re
from pathlib import Path

import pytest

import pigtickler
from pigtickler.studio.notes import Note

MATCH, LEAGUE = "kind: match\nteams: [Red, Blue]\n", "kind: league\nteams: [A, B, C]\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MATCH + "swap_sides: true", "Turn it off."),
        (MATCH + "scenario: free-for-all", "Choose a scenario for teams."),
        (MATCH + "scenario: {starting_damage: 2}", "Turn on unicycle damage"),
        (MATCH + "scenario: {mode: solo, star_players: true}", "A solo game has no star players"),
        (MATCH + "scenario: {field: {shape: circle, size: 60x90}}", "Change size, or clear it."),
        (MATCH + "deck: {sise: poker}", "Did you mean size?"),
        (MATCH + "deck: {size: 150x200, box: true}", "Choose smaller cards"),
        (MATCH + "deck: {copies: many}", 'This should be a number, and is "many".'),
        (LEAGUE + "rounds: 2", "Change rounds, or clear it."),
        (LEAGUE + "carry_over: deaths", "A league needs its results."),
    ],
)
def test_a_problem_is_worded_for_a_form(write, text, said):
    notes = [Note.of(problem, Path.cwd()) for problem in pigtickler.check(write(text))]
    words = " ".join(f"{note.message} {note.fix}" for note in notes)
    assert said in words
    assert not re.search(r"\w_\w|\w: [\w-]+[.,]|--\w", words)
