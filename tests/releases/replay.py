"""Asks a pigtickler the same questions that were put to a release, in a copy of that release's files.

To freeze a new release, put its examples in VERSION/files and, with that release installed, run: replay.py VERSION
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASES = Path(__file__).parent
WITH_NO_FILE = [
    "demo", "demo --png --paper letter --ink saver", "calibrate --flip short", "odds --json", "scenario list",
    "scenario show cup-final", "scenario show nothing", "init", "init league", "init team red", "init scenario",
    "scenario generate --seed 0 --count 3", "scenario generate --seed 1854 --count 20 --terrain",
    "scenario generate --seed 9223372036854775807 -o big",
    "schema match", "schema team", "schema scenario", "schema league",
    "deck shortest.yaml --format png", "deck cup-night.yaml --format tts", "deck shortest.yaml --stock avery-5371",
    "deck winter-league/league.yaml", "deck cobbles.yaml", "build shortest.yaml --only deck,table_cards -o .",
    "build shortest.yaml --paper a3", "build shortest.yaml --round 1", "build shortest.yaml --only dekc",
    "build winter-league/league.yaml --round 1", "build winter-league/league.yaml --round 7",
    "build winter-league/league.yaml --round 9", "build winter-league/league.yaml --only fixtures,season",
    "league fixtures shortest.yaml", "check absent.yaml --json",
]  # fmt: skip


def questions(files):
    yield from WITH_NO_FILE
    for path in sorted(files.rglob("*.yaml")):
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
    elif "--json" in question and output:
        found["json"] = json.loads(output)
    return found


def _contents():
    return {path.as_posix(): path.read_bytes() for path in sorted(Path().rglob("*")) if path.is_file()}


def _promised(question, name, data):
    """What must stay the same of a file, besides its name. How a page looks may change."""
    if name.endswith(".csv"):
        return data.decode("utf-8-sig").splitlines()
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
