"""Whatever was written against a release keeps working: its commands, its files, and the answers that it gave."""

import csv
import json
import re

import pytest

from releases.replay import RELEASES, answer

FROZEN = [
    pytest.param(path.parent / "files", question, then, id=f"{path.parent.name} {question}")
    for path in sorted(RELEASES.glob("*/answers.json"))
    for question, then in json.loads(path.read_text(encoding="utf-8")).items()
]


def cut_to(now, then):
    """Today's answer without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [cut_to(*pair) for pair in zip(now, then, strict=True)]
    return now


def located(report):
    """The problems without their wording, which is for people and may improve."""
    return [
        {key: value for key, value in each.items() if key not in ("message", "fix", "sheet")}
        for each in report["problems"]
    ]


def comparable(files):
    """Spreadsheets by their columns' names, and no previews past the first page, since pages may come and go."""
    kept = {name: value for name, value in files.items() if not re.search(r"previews/.*-(?!01)\d+\.png", name)}
    return {name: list(csv.DictReader(value)) if name.endswith(".csv") else value for name, value in kept.items()}


def corrected(question, then):
    """What a release got wrong. 1.0.0 gave pitches to walkovers and a bye to Birch, which left after round 2."""
    if question.startswith("scenario deal"):  # the manual says that a seed may deal better in a later release
        return then | {"files": {}}
    if "double.yaml" not in question:
        return then
    if "fixtures" in question:
        then["json"] = [row for row in then["json"] if row["away"] or row["home"] != "Birch" or row["round"] <= 2]
    for row in then["json"] if "fixtures" in question else ():
        if row["round"] > 2 and "Birch" in (row["home"], row["away"]):
            row["pitch"] = None
    for name in (name for name in then["files"] if name.endswith(".csv")):
        then["files"][name] = [re.sub(r"(forfeit,[\d-]+,)\d", r"\1", row) for row in then["files"][name]]
    return then


@pytest.mark.parametrize(("files", "question", "then"), FROZEN)
def test_the_answer_still_holds(run, files, question, then):
    then = corrected(question, then)
    now = answer(question, files, lambda arguments: ((result := run(*arguments)).exit_code, result.stdout))
    if any(name.endswith(".record.yaml") and not (files / name).exists() for name in then["files"]):
        for each in (now, then):  # a new record gives its calendar events an identity of their own
            each["files"] = {
                name: len(kept) if name.endswith(".ics") and kept else kept for name, kept in each["files"].items()
            }
    assert now["status"] == then["status"]
    assert cut_to(comparable(now["files"]), comparable(then["files"])) == comparable(then["files"])
    if question.startswith("check"):
        assert now["json"]["ok"] == then["json"]["ok"]
        kept = [each for each in located(now["json"]) if each["severity"] == "error" or each in located(then["json"])]
        assert kept == located(then["json"]), "only a warning may be new"
    else:
        assert cut_to(now.get("json"), then.get("json")) == then.get("json")
