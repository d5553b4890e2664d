"""An organiser at the terminal, and the shelf on which he keeps what a build has told him to print."""

import csv
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from paper import Pdf, squeezed

LINE = re.compile(r"^  ([\w-]+)\.pdf: ((?:pages? ([\d,-]+), )?(\d+) cop.*)$", re.MULTILINE)


class Organiser:
    """Runs a league through the real commands. Teams are single letters unless a test says otherwise."""

    def __init__(self, run, file="club.yaml"):
        self._run, self.file = run, file
        self.keys = {}

    def edit(self, **keys):
        self.keys = {name: value for name, value in (self.keys | keys).items() if value is not None}
        lines = (f"{name}: {value}" for name, value in self.keys.items())
        Path(self.file).write_text("\n".join(["kind: league", "results: results.csv", *lines]), encoding="utf-8")
        return self

    def do(self, command, *arguments, status=0):
        words = [command] if command in ("build", "check", "deck") else ["league", command]
        result = self._run(*words, self.file, *arguments)
        assert result.exit_code == status, result.output
        return result.output

    def build(self, only="season"):
        return self.do("build", "--only", only, "-o", "out")

    def ask(self, what):
        return json.loads(self._run("league", what, self.file, "--json").stdout)

    def codes(self):
        return [each["code"] for each in json.loads(self._run("check", self.file, "--json").stdout)["problems"]]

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

    def amend_for(self, team, number, **cells):
        """Fills in a team's own columns, in its row of a round."""
        index, row = next(
            (n, row) for n, row in enumerate(self.rows()) if row["round"] == str(number) and team in row.values()
        )
        self.amend(
            index, **{f"{'home' if row['home'] == team else 'away'}_{name}": text for name, text in cells.items()}
        )

    def amend(self, index, **cells):
        rows = self.rows()
        rows[index] |= cells
        self.write_rows(rows)


def lines_of(said):
    return LINE.findall(said.partition("Print now:")[2])


class Shelf:
    """`build` gives what the command says, having written into the folder `out`."""

    def __init__(self, club=None, build=None):
        self._build = build or (lambda: club.do("build", "-o", "out"))
        self.pages, self.last = defaultdict(list), {}

    def listed(self):
        return {name: words for name, words, *_ in reversed(lines_of(self._build()))}

    def print_now(self):
        lines, self.last = lines_of(self._build()), defaultdict(list)
        self.reasons = {name: [each[1] for each in lines if each[0] == name] for name, *_ in lines}
        for name, _, ranges, _ in lines:
            texts = Pdf(Path("out", f"{name}.pdf")).texts
            ends = [[int(each) for each in run.split("-")] for run in ranges.split(",") if run] or [[1, len(texts)]]
            self.last[name] += [texts[page - 1] for run in ends for page in range(run[0], run[-1] + 1)]
        for name, texts in self.last.items():
            self.pages[name] += texts
        return {name: words for name, words, *_ in reversed(lines)}

    @property
    def everything(self):
        return Counter(squeezed(text) for texts in self.pages.values() for text in texts)

    def holds(self, words, name=None):
        return any(squeezed(words) in text for text in (map(squeezed, self.pages[name]) if name else self.everything))

    def copies_of(self, *heading):
        """Of the rounds' pages whose masthead has these words."""
        pages = (text for name, texts in self.pages.items() if name.startswith("round") for text in texts)
        return sum(all(squeezed(word) in squeezed(text[:70]) for word in heading) for text in pages)
