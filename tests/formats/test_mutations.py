"""Whatever is done to a good file, the result is a kit or a problem with a place. A traceback fails in `run`."""

import os
import re
import shutil
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from paper import EXAMPLES

# What to damage, and the file to build.
TARGETS = [(str(path.relative_to(EXAMPLES)),) * 2 for path in sorted(EXAMPLES.rglob("*.yaml"))] + [
    ("teams/blue-hussars.csv", "cup-night.yaml"),
    ("cobbles.yaml", "winter-league/league.yaml"),
    ("winter-league/results.csv", "winter-league/league.yaml"),
]
JUNK = [
    "", "0", "1", "2", "-1", "7", "1.5", "999999", "true", "[]", "{}", "[a, b]", "{a: b}", "~", "*x", "&x", "|", "- ",
    ":", ",", "#", '"', "'", "\t", "\n", "\0", "\x1b[2J", "é", "赤", "W" * 80, "<b>", "{{ x }}", "%s", "=A1", ".", "..",
    "x.yaml", "x.png", "solo", "swiss", "manual", "alternating", "friendly", "free-for-all", "postponed",
]  # fmt: skip


@st.composite
def mutants(draw):
    damaged, built = draw(st.sampled_from(TARGETS))
    lines = (EXAMPLES / damaged).read_text(encoding="utf-8").splitlines(keepends=True)
    dice = draw(st.randoms(use_true_random=True))
    for _ in range(dice.choice([1, 1, 1, 2, 3])):
        index, junk = dice.randrange(len(lines)), dice.choice(JUNK)
        words = re.split(r"(\w+)", lines[index])
        words[dice.randrange(len(words))] = junk
        new_value = re.sub(r": .*", lambda _, junk=junk: f": {junk}", lines[index])
        lines[index] = dice.choice(["", lines[index] * 2, dice.choice(lines), "".join(words), *[new_value] * 3])
    return damaged, "".join(lines), built


@settings(max_examples=int(os.environ.get("MUTANTS", 150)))
@given(mutants())
def test_a_damaged_file_gives_a_kit_or_a_located_problem(run, mutant):
    damaged, text, built = mutant
    shutil.rmtree("out", ignore_errors=True)
    shutil.copytree(EXAMPLES, "club", dirs_exist_ok=True)
    Path("club", damaged).write_text(text, encoding="utf-8")
    result = run("build", Path("club", built), "-o", "out")
    if result.exit_code == 0:
        assert list(Path("out").glob("*.pdf"))
    else:
        assert result.exit_code == 1
        assert re.search(r"^club.+:[1-9]\d*:[1-9]\d*: error\[[a-z-]+\]: .+\n  fix: .", result.stderr, re.MULTILINE)
        assert not Path("out").exists()
