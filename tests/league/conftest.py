import csv
import json
from pathlib import Path

import pytest


class Organiser:
    """Runs a league through the real commands. Teams are single letters unless a test says otherwise."""

    def __init__(self, run):
        self._run = run
        self.keys = {}

    def edit(self, **keys):
        self.keys = {name: value for name, value in (self.keys | keys).items() if value is not None}
        lines = (f"{name}: {value}" for name, value in self.keys.items())
        Path("club.yaml").write_text("\n".join(["kind: league", "results: results.csv", *lines]), encoding="utf-8")
        return self

    def do(self, command, *arguments, status=0):
        words = [command] if command in ("build", "check", "deck") else ["league", command]
        result = self._run(*words, "club.yaml", *arguments)
        assert result.exit_code == status, result.output
        return result.output

    def build(self, only="season"):
        return self.do("build", "--only", only, "-o", "out")

    def ask(self, what):
        return json.loads(self._run("league", what, "club.yaml", "--json").stdout)

    def codes(self):
        return [each["code"] for each in json.loads(self._run("check", "club.yaml", "--json").stdout)["problems"]]

    def pairs(self, *rounds):
        fixtures = (each for each in self.ask("fixtures") if each["round"] in rounds or not rounds)
        return [f"{each['round']}{each['home']}{each['away'] or '-'}" for each in fixtures]

    def points(self):
        return {row["team"]: row["points"] for row in self.ask("standings")}

    def play(self, *rounds):
        """The team that is first in the alphabet wins."""
        for number in rounds:
            for each in (each for each in self.ask("fixtures") if each["round"] == number and each["pitch"]):
                self.do("result", *sorted([each["home"], each["away"]]), "10-4", "--round", number)

    def rows(self):
        with Path("results.csv").open(encoding="utf-8-sig", newline="") as sheet:
            return list(csv.DictReader(sheet))

    def write_rows(self, rows):
        with Path("results.csv").open("w", encoding="utf-8", newline="") as sheet:
            writer = csv.DictWriter(sheet, list({name: None for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)

    def amend(self, index, **cells):
        rows = self.rows()
        rows[index] |= cells
        self.write_rows(rows)


@pytest.fixture
def club(run):
    return Organiser(run).edit(teams="[A, B, C, D]")
