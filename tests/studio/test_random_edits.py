"""Seeded runs of edits, as the controls on the real screens would send them. `EDITS=100` plays more runs."""

import json
import os
import random
import re
from difflib import SequenceMatcher
from html.parser import HTMLParser

import pytest

import pigtickler
from browsing import keys_of
from paper import Pdf
from pigtickler.app.studio.workspace import Workspace
from pigtickler.studio.server import _app

FILES = {
    "night.yaml": """\
# Our night
kind: match
title: Tuesday  # as ever
scenario: pond.yaml
teams:
  - name: Red  # the holders
    starters:
      - Ashby  # captain
      - {name: Blythe, player: Jo}
      - Corbet
    substitutes: [Dunmow, Ellery]
  - otters.yaml
print: {kit: short}
""",
    "otters.yaml": "kind: team\nname: Otters  # since 1990\nstarters: Al, Bo, Cy\nsubstitutes: 2\n",
    "pond.yaml": """\
kind: scenario
name: Duck Pond
based_on: relief  # for now
special_rules:
  # ours
  - title: Ducks
    text: Mind them.
""",
    "league.yaml": """\
kind: league
title: Winter  # the tenth
teams:
  - Ash  # the holders
  - {name: Birch, starters: [Abel, Cole], substitutes: 2}
  - otters.yaml
start: 2027-01-12
scenarios: [regulation, pond.yaml]
results: r.csv
print: {kit: short}
""",
    "cards.yaml": "kind: deck\nteams: [otters.yaml, Blue]  # for the prize\ndeck:\n  theme: numeral\n",
}
SCREENS = {
    "night.yaml": ["/night/night.yaml", "/team/night.yaml?at=teams.0", "/scenario/night.yaml?at=scenario"],
    "league.yaml": ["/setup/league.yaml", "/team/league.yaml?at=teams.1"],
    "pond.yaml": ["/scenario/pond.yaml"],
    "cards.yaml": ["/deck/cards.yaml"],
}
COMMENT = re.compile(r"# .*")
TYPED = ["", "", "3", "Zed", "Zed", "Zed", "St. Bride’s: #1", "no", "007"]
HIS_WORDS = re.compile(
    r"\b(?:Zed\d+|Tuesday|Winter|Ashby|Blythe|Jo|Corbet|Dunmow|Ellery|Abel|Cole|Birch|Ducks|Mind them)\b"
)


class Screen(HTMLParser):
    """The controls on a page, by what they do."""

    def __init__(self, html):
        super().__init__()
        self.boxes, self.buttons, self.handles, self.versions = [], [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if "data-versions" in found:
            self.versions = json.loads(found["data-versions"])
        if found.get("data-handle"):
            self.handles.append(json.loads(found["data-handle"]))
        if "data-at" not in found:
            return
        edit = {"do": found.get("data-do", "set"), "at": json.loads(found["data-at"])}
        if tag == "button":
            self.buttons.append(edit | {"value": json.loads(found["data-value"]), "pressed": True})
        elif tag == "input" and "type" not in found:
            self.boxes.append((edit, found["value"]))


class Organiser:
    def __init__(self, folder, seed):
        self.folder, self.dice = folder, random.Random(seed)
        self.name = list(SCREENS)[seed % len(SCREENS)]
        self.workspace = Workspace(folder)
        app = _app(self.workspace, "token", 1)
        app.config.update(PROPAGATE_EXCEPTIONS=True, SERVER_NAME="localhost:1")
        self.client = app.test_client()
        self.client.get("/?token=token")

    def files(self):
        return {path.name: path.read_text("utf-8") for path in self.folder.glob("*.yaml")}

    def look(self, address):
        return Screen(self.client.get(address, follow_redirects=True).text)

    def send(self, edit, screen):
        """He says yes to every question. Whatever he had typed is then still there, or a question has named it."""
        sent = {"agreed": True, "scope": self.dice.choice(["here", "all"]), "versions": screen.versions} | edit
        sent |= {"what": edit["do"], "answers": []}
        before, named = self.his_words(), ""
        while "question" in (answer := self.client.post(f"/edit/{self.name}", json=sent)).json:
            named += " ".join(answer.json["lines"])
            sent["answers"].append(next(iter(answer.json["answers"])))
        if not (edit.get("typed") or edit["do"] in ("undo", "redo")):
            assert [word for word in before - self.his_words() if word not in named] == [], edit
        return answer.status_code

    def his_words(self):
        texts = (COMMENT.sub("", text) for text in self.files().values())
        return {word for text in texts for word in HIS_WORDS.findall(text)}

    def types(self, address, screen):
        filled = [each for each in screen.boxes if each[1]]
        edit, _ = self.dice.choice(self.dice.choice([screen.boxes, filled or screen.boxes]))
        text, before = self.dice.choice(TYPED).replace("Zed", f"Zed{self.dice.randrange(999)}"), self.files()
        edit = edit | {"value": text, "scope": "all", "typed": True}
        if self.send(edit, screen) == 200 and text and edit["at"][-1] in ("name", "title", "venue", "player"):
            assert [shown for each, shown in self.look(address).boxes if each["at"] == edit["at"]] == [text]
        for name, old in before.items():
            now = self.files()[name]
            assert COMMENT.findall(now) == COMMENT.findall(old)
            blocks = SequenceMatcher(None, old.splitlines(), now.splitlines(), autojunk=False).get_opcodes()
            assert sum(kind != "equal" for kind, *_ in blocks) <= 1 or edit["do"] == "rename-team"

    def presses(self, address, screen):
        action = self.dice.choice(sorted({each["do"] for each in screen.buttons}))
        self.send(self.dice.choice([each for each in screen.buttons if each["do"] == action]), screen)

    def reorders(self, address, screen):
        for at in self.dice.sample(screen.handles, min(len(screen.handles), 1)):
            names = sorted(shown for each, shown in screen.boxes if each["at"][-1] == "name" and shown)
            self.send({"do": "move", "at": at, "value": {"list": at[-2], "index": self.dice.randrange(3)}}, screen)
            assert (
                sorted(shown for each, shown in self.look(address).boxes if each["at"][-1] == "name" and shown) == names
            )

    def undoes(self, address, screen):
        before = self.files()
        if self.workspace.history.to_undo(self.folder / self.name):
            assert self.send({"do": "undo"}, screen) == 200
            if self.dice.random() < 0.5:
                assert (self.send({"do": "redo"}, self.look(address)), self.files()) == (200, before)

    def meets_a_change_on_the_disk(self, address, screen):
        file, before = self.folder / self.name, self.files()
        file.write_text(theirs := f"# theirs\n{before[self.name]}", "utf-8")
        assert self.send(screen.boxes[0][0] | {"value": "Mine"}, screen) == 409
        assert self.files() == before | {self.name: theirs}
        file.write_text(before[self.name], "utf-8")

    def deletes_and_puts_back(self, address, screen):
        before = self.files()
        self.client.post(f"/delete/{self.dice.choice(sorted(before.keys() - {self.name}))}")
        assert self.client.get(address, follow_redirects=True).status_code == 200
        self.client.post(f"/put-back/{self.workspace.file_list.deleted()[0].name}")
        assert self.files() == before

    def checks_the_paper(self, output):
        """The screen shows an error just when the commands would, and otherwise the title is on the paper."""
        file = self.folder / self.name
        has_errors = any(each.severity == "error" for each in pigtickler.check(file))
        page = self.client.get(SCREENS[self.name][0]).text
        assert ('<p class="stale">' in page) == has_errors
        if not has_errors and self.name in ("night.yaml", "pond.yaml"):
            pigtickler.build(file, output, only="kit")
            assert keys_of(file).get("title", keys_of(file).get("name", "")) in Pdf(output / "kit.pdf")


@pytest.mark.parametrize("seed", range(int(os.environ.get("EDITS", "4"))))
def test_the_screen_the_files_and_the_paper_agree_and_all_can_be_undone(tmp_path, seed):
    (folder := tmp_path / "club").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    he = Organiser(folder, seed)
    steps = {he.types: 5, he.presses: 4, he.reorders: 1, he.undoes: 3}
    steps |= {he.meets_a_change_on_the_disk: 0.5, he.deletes_and_puts_back: 0.5}
    for step in he.dice.choices(list(steps), list(steps.values()), k=20):
        address = he.dice.choice(SCREENS[he.name])
        step(address, he.look(address))
        he.checks_the_paper(tmp_path / "output")
    while he.workspace.history.to_undo(folder / he.name):
        assert he.send({"do": "undo"}, he.look(SCREENS[he.name][0])) == 200
    assert he.files() == FILES
