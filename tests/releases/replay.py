"""Asks a pigtickler the same questions that were put to a release, in a copy of that release's files.

To freeze a new release, put its examples and some seasons in mid-play in VERSION/files, list its new commands in
WITH_NO_FILE and, with that release installed, run: replay.py VERSION
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASES = Path(__file__).parent
WITH_NO_FILE = [
    "demo --kit short", "calibrate", "odds --json", "scenario list", "scenario show balaclava", "theme list", "words",
    "theme show court", "init theme", "scenario deal --seed balaclava", "scenario book friendly cobbles.yaml",
    "scenario generate --seed 7 --count 3 --terrain", "schema match", "schema team", "schema scenario",
    "schema league", "schema theme", "deck shortest.yaml --theme cameo --size bridge --box --sleeves",
    "build winter-league/league.yaml --only share", "league lancers campaign/league.yaml --json",
    "league update seasons/swiss.yaml", "league redraw seasons/comings.yaml",
    "league result seasons/comings.yaml Ash Damson 10-2", "league result seasons/swiss.yaml Ash Nobody 10-2",
    "league new-season seasons/playoffs.yaml next.yaml",
    "rules", "rules cup-night.yaml --booklet", "schema deck", "schema club", "init deck", "init club",
    "playtest relief --games 20 --json", "deck club/prize.yaml --service makeplayingcards",
    "deck club/prize.yaml --format press", "league rename club/groups.yaml Elm Oak",
    "words --po", "demo --language de", "rules --language fr", "calibrate --language de",
    "scenario book pairs --language fr", "scenario show pairs --language de",
    "scenario deal --seed balaclava --language fr",
    "league heat seasons/heats.yaml Ada=5 Nobody=3", "league update seasons/heats.yaml",
]  # fmt: skip


def questions(files):
    yield from WITH_NO_FILE
    for path in sorted(set(files.rglob("*.yaml")) - set(files.rglob("*.record.yaml"))):
        name = path.relative_to(files).as_posix()
        yield from (f"check {name} --json", f"odds {name} --json", f"build {name}")
        if "kind: league" in path.read_text(encoding="utf-8"):
            yield from (f"league fixtures {name} --json", f"league standings {name} --json")


def answer(question, files, run):
    """`run` takes the arguments, and gives the exit status and standard output. The files go in the current folder."""
    shutil.copytree(files, ".", dirs_exist_ok=True)
    before = _contents()
    status, output = run(question.split())
    written = {name: data for name, data in _contents().items() if before.get(name) != data}
    found = {"status": status, "files": {name: _promised(question, name, data) for name, data in written.items()}}
    if question.startswith("schema"):
        found["json"] = dict.fromkeys(_key_paths(json.loads(output)), True)
    elif question.startswith("playtest"):  # its keys are promised; a better model may give other figures
        found["json"] = dict.fromkeys(json.loads(output), True)
    elif "--json" in question and output:
        found["json"] = json.loads(output)
    return found


def _contents():
    return {path.as_posix(): path.read_bytes() for path in sorted(Path().rglob("*")) if path.is_file()}


def _promised(question, name, data):
    """What must stay the same of a file, besides its name. How a page looks may change."""
    if name.endswith(".csv"):
        return data.decode("utf-8-sig").splitlines()
    if name.endswith("fixtures.ics"):
        return sorted(re.findall(r"^UID:(\S+)", data.decode(), re.MULTILINE))
    return hashlib.sha256(data).hexdigest() if question.startswith("scenario generate") else None


def _key_paths(schema, above=""):
    for key, value in schema.get("properties", {}).items():
        yield above + key
        yield from _key_paths(value, f"{above}{key}.")
    for form in [*schema.get("anyOf", []), *filter(None, [schema.get("items"), schema.get("additionalProperties")])]:
        yield from _key_paths(form, above)


def _installed(arguments):
    result = subprocess.run([sys.executable, "-m", "pigtickler", *arguments], capture_output=True, text=True)
    return result.returncode, result.stdout


def freeze(release):
    answers = {}
    for question in questions(release / "files"):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            answers[question] = answer(question, release / "files", _installed)
            os.chdir(release)
    lines = (f"{json.dumps(question)}: {json.dumps(found, ensure_ascii=False)}" for question, found in answers.items())
    (release / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(RELEASES.resolve() / sys.argv[1])
