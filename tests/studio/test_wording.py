"""A form never speaks of keys, flags or YAML."""

import ast
import re
from pathlib import Path

import pytest

import pigtickler
from pigtickler.core.codes import Code
from pigtickler.core.problems import BUILT_IN, Problem
from pigtickler.studio.notes import Note

MATCH, LEAGUE = "kind: match\nteams: [Red, Blue]\n", "kind: league\nteams: [A, B, C]\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MATCH + "swap_sides: true", "Turn it off."),
        (MATCH + "scenario: free-for-all", "Choose a scenario for teams."),
        (MATCH + "scenario: {starting_damage: 2}", "Turn on unicycle damage"),
        (MATCH + "scenario: {mode: solo, star_players: true}", "A solo game has no star players"),
        (MATCH + "scenario: {field: {shape: circle, size: 60x90}}", "Change size, or leave it unset."),
        (MATCH + "deck: {sise: poker}", "Did you mean size?"),
        (MATCH + "deck: {size: 150x200, box: true}", "Choose smaller cards"),
        (MATCH + "deck: {copies: many}", 'This should be a number, and is "many".'),
        (LEAGUE + "rounds: 2", "Change rounds, or leave it unset."),
        (LEAGUE + "carry_over: deaths", "A league needs its results."),
    ],
)
def test_a_problem_is_worded_for_a_form(write, text, said):
    notes = [Note.of(problem, Path.cwd()) for problem in pigtickler.check(write(text))]
    words = " ".join(f"{note.message} {note.fix}" for note in notes)
    assert said in words
    assert not re.search(r"\w_\w|\w: [\w-]+[.,]|--\w", words)


SPEAKS_OF_KEYS = re.compile(r"(?<!home)(?<!away)_[a-z]|\b(add|use|write|says|set|as|with|lancer) \w+: |--\w|run: ")
# Only commands reach these.
NOT_IN_THE_STUDIO = ("cli/", "app/print_run.py", "app/playtest.py", "formats/kinds.py")
NOT_IN_THE_STUDIO += ("app/league/changing.py", "app/league/heats.py", "app/league/renaming.py")


def words_in(node, function):
    """The literal text of an expression, or of whatever its name was last given."""
    if isinstance(node, ast.Name):
        given = [each for each in ast.walk(function) if isinstance(each, ast.Assign) and each.lineno <= node.lineno]
        node = next((each.value for each in reversed(given) if ast.unparse(each.targets[0]) == node.id), node)
    texts = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return " ".join(text for text in texts if isinstance(text, str))


def facts_in(call):
    for each in call.keywords:
        yield from re.findall(r"'(\w+)':", ast.unparse(each.value)) if each.arg == "facts" else [each.arg]


def problems_in_the_source():
    package = Path(pigtickler.__file__).parent
    for file in package.rglob("*.py"):
        name = file.relative_to(package).as_posix()
        functions = [each for each in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(each, ast.FunctionDef)]
        for function in functions if not name.startswith(NOT_IN_THE_STUDIO) else ():
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and len(call.args) >= 4 and ast.unparse(call.args[0]).startswith("Code."):
                    facts = dict.fromkeys(facts_in(call), "this")
                    message, fix = (words_in(each, function) for each in call.args[2:4])
                    yield (
                        f"{name}:{call.lineno}",
                        Problem(Code[call.args[0].attr], BUILT_IN.place, message, fix, facts=facts),
                    )


def test_every_problem_that_speaks_of_keys_or_flags_has_the_facts_for_other_words():
    notes = {where: Note.of(problem, Path.cwd()) for where, problem in problems_in_the_source()}
    assert len(notes) > 120
    said = {where: f"{note.message} {note.fix}" for where, note in notes.items()}
    assert {where: words for where, words in said.items() if SPEAKS_OF_KEYS.search(words.lower())} == {}
