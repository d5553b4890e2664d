"""Everything is built in a made-up language, which brackets each message and spells it in Cyrillic letters.

The user's own words here are Greek, so a Latin word on any page is a phrase of ours that nobody could translate.
"""

import html
import re
import string
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from babel.messages.pofile import read_po

import pigtickler
from paper import Pdf
from pigtickler.core.bundled import EMPTY_CATALOGUE, built_in_scenarios
from pigtickler.core.language import ENGLISH
from pigtickler.core.translation import Reworded
from pigtickler.formats.printing import PrintShape
from pigtickler.formats.scenario.file import scenario_rules
from pigtickler.game.scenario import Scenario
from pigtickler.wording.rules import passage
from wording.extraction import as_text, extracted

CYRILLIC = "абсдефгніјкімпорягѕтичшхуз"
SPELLING = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
NOT_WORDS = re.compile(r"(%\(\w+\)s|\{\w+\}|</?\w+>|&\w+;|:\w+:)")
# The command and the key that the calibration sheet names.
NOT_PHRASES = {"pigtickler", "calibrate", "offset"}
SAMPLE_NAMES = set(
    re.findall(
        "[A-Za-z]+",
        "Ashby Blythe Corbet Dunmow Ellery Frobisher Gault Hartopp Ingram Jessop Kemble Lacey Marlow Napier Orde Pym "
        "Sam Alexandra Lieutenant-Colonel Montmorency Plantagenet-Wibberley",
    )
)

TEAMS = "[{name: Άλφα, starters: [Ά, Έ, {name: Ή, player: Ίων}, Ό], substitutes: [Ύ, Ώ]}, Βήτα]"
OWN_SCENARIO = """
  name: Γ
  victory: {lead: 3, minutes: 50, turns: 9}
  wound_points: true
  star_players: true
  two_stokers: true
  activation: alternating
  field: {size: 3ft, terrain: [{name: Δ, x: 5in, y: 9in}, {kind: pond, x: -20, size: 22}]}
  tables: {hit: {dice: 1d6, rows: [{roll: 1-6, result: Ε}]}}
"""


@cache
def known_messages():
    with EMPTY_CATALOGUE.open("rb") as file:
        return {(each.context or "", each.id) for each in read_po(file)}


class MadeUp(Reworded):
    tag = fingerprint = "x-made-up"

    def __init__(self):
        pass

    def lookup(self, message, context=""):
        assert not message or (context, message) in known_messages(), "This is printed, but was not extracted."
        return message and bracketed(message)

    def lookup_plural(self, singular, plural, num):
        assert ("", (singular, plural)) in known_messages()
        return bracketed(singular if num == 1 else plural)

    def listed(self, items):
        return " & ".join(str(self.text(each)) for each in items)

    one_of = listed

    def date(self, day):
        return day.isoformat()

    day_and_month = date


def bracketed(message):
    parts = NOT_WORDS.split(message)
    parts[::2] = [each.translate(SPELLING) for each in parts[::2]]
    return f"[{''.join(parts)}]"


@pytest.fixture(autouse=True)
def _made_up_language(monkeypatch):
    usual, language = PrintShape.setup, MadeUp()
    monkeypatch.setattr(PrintShape, "setup", lambda *arguments: usual(*arguments)._replace(language=language))


def latin_words(folder):
    texts = {}
    for path in folder.rglob("*.pdf"):
        pdf = Pdf(path)
        texts[path.name] = " ".join([pdf.title, *pdf.bookmarks, *pdf.texts])
    for path in folder.rglob("*.html"):
        texts[path.name] = html.unescape(re.sub(r"(?s)<(style|svg).*?</\1>|<.*?>", " ", path.read_text()))
    for path in folder.rglob("*.ics"):
        lines = path.read_text().replace("\n ", "").splitlines()
        texts[path.name] = " ".join(
            each.partition(":")[2] for each in lines if re.match("SUMM|DESC|LOCA|X-WR-CALN", each)
        )
    assert texts and all("[" in text for text in texts.values())
    found = {(word, name) for name, text in texts.items() for word in re.findall("[A-Za-z]{2,}", text)}
    return sorted(each for each in found if each[0] not in NOT_PHRASES | SAMPLE_NAMES)


def test_the_empty_catalogue_has_every_phrase_that_is_marked():
    assert EMPTY_CATALOGUE.read_text("utf-8") == as_text(extracted()), "Run make phrases."


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_built_in_scenarios_kit_and_rulebook(build, name):
    players = "lancers: 3" if scenario_rules(name).get("mode") == "solo" else "teams: [Άλφα, Βήτα]"
    night = f"kind: match\nscenario: {name}\n{players}"
    assert latin_words(build(night)) == []
    assert latin_words(build(night, command="rules")) == []


@pytest.mark.parametrize("scenario", ["regulation", OWN_SCENARIO])
def test_every_sheet_and_card_of_a_match(build, write, scenario):
    write("kind: club\nname: Λέσχη\npages: {hit: 4, recovery: 5}", "club.yaml")
    printing = "print: {kit: walk-up, field: true, blank_tables: true}"
    deck = "deck: {fill: 36, box: true, substitutes: true, size: tarot, extra_cards: [{title: Ζ, text: Η}]}"
    night = f"kind: match\ndate: 2027-03-02\nteams: {TEAMS}\n{printing}\n{deck}\nscenario: {scenario}"
    assert latin_words(build(night)) == []


@pytest.mark.parametrize(
    "keys",
    [
        "scenarios: {deal: crimea}\nplayoffs: 4\nthird_place: true\npitches: 1",
        "schedule: swiss\nrounds: 3\ntimes: ['10:00', '12:00', '14:00']\nscenarios: [relief, sealed-orders]",
        "groups: 2\nplayoffs: 2\ncarry_over: [deaths, damage]\nprint: {kit: short}",
        "schedule: knockout",
        "scenarios: {generate: 7, terrain: true}",
    ],
)
def test_a_league_from_its_first_build_to_its_certificates(run, write, tmp_path, keys):
    league = write(f"kind: league\nteams: [Αα, Ββ, Γγ, Δδ, Εε]\nstart: 2027-01-05\nresults: r.csv\n{keys}", "l.yaml")
    assert (first := run("build", league, "-o", "first")).exit_code == 0, first.output
    played = []
    while waiting := [each for each in pigtickler.fixtures(league) if each["away"] and each not in played]:
        played.append(match := waiting[0])
        result = run(
            "league", "result", league, match["home"], match["away"], "away-forfeit", "--round", match["round"]
        )
        assert result.exit_code == 0, result.output
    assert run("build", league, "-o", "last").exit_code == 0
    assert (tmp_path / "last" / "certificates.pdf").exists()
    assert latin_words(tmp_path) == []


@pytest.mark.parametrize("command", [["rules"], ["rules", "--booklet"], ["scenario", "book"]])
def test_the_books(run, tmp_path, command):
    assert run(*command, "-o", tmp_path).exit_code == 0
    assert latin_words(tmp_path) == []


@pytest.mark.parametrize("kind", ["theme", "scenario", "team"])
def test_a_file_on_its_own(build, kind):
    assert latin_words(build(f"kind: {kind}\nname: Ωω")) == []


def test_threads_print_two_languages_at_once():
    def title(language):
        return passage(language, "winning", Scenario("")).title

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(title, [ENGLISH, MadeUp()] * 20)) == ["How to win", bracketed("How to win")] * 20
