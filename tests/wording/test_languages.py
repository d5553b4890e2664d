"""The paper in German and French."""

import io
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

import pigtickler
from paper import EXAMPLES, ROOT, Pdf, assert_keeps_the_promises, everything_in, squeezed
from pigtickler.core.bundled import LANGUAGES, built_in_scenarios
from pigtickler.core.translation import built_in_language
from pigtickler.formats.scenario.file import scenario_rules
from pigtickler.press import text as press_text
from pigtickler.storage.catalogues import read_catalogue
from wording.extraction import brought_up_to_date, compiled, extracted

TAGS = ["de", "fr"]
NIGHT = "kind: match\nteams: [Aa, Bb]\n"
LEAGUE = "kind: league\nteams: [Aa, Bb, Cc, Dd]\nstart: 2027-03-01\nresults: r.csv\nedition: x\n"
ENGLISH_WORDS = re.compile(
    r"\b(the|and|with|of|his|is|to|for|by|he|rumps?|lancers?|stokers?|turns?|rounds?|pig(?!\s+tickler))\b", re.I
)


def english_in(text, tag):
    """The French for to roll is lancer. The published game's terms are given in brackets."""
    found = {each[0] for each in ENGLISH_WORDS.finditer(re.sub(r"\((rump|lancer|stoker)\)|Two\s+Stokers", "", text))}
    return found - ({"lancer"} if tag == "fr" else set())


def assert_is_wholly_in(tag, folder, but=()):
    for path in (each for each in folder.glob("*.pdf") if each.stem not in but):
        pdf = Pdf(path)
        assert english_in(" ".join([pdf.title, *pdf.bookmarks, *pdf.texts]), tag) == set(), path.name
        assert f"/Lang ({tag})".encode() in pdf.data


@pytest.fixture
def no_word_is_split(monkeypatch):
    monkeypatch.setattr(press_text, "_last_syllable", lambda text, *_: pytest.fail(f"No room for a word of: {text}"))


@pytest.mark.parametrize("tag", TAGS)
def test_a_built_in_catalogue_has_every_phrase_and_no_other(tag):
    path = LANGUAGES / f"{tag}.po"
    assert path.read_text("utf-8") == brought_up_to_date(path, extracted()), "Run make phrases."
    assert read_catalogue(path.read_bytes(), path.name).lacking == []
    shipped, fresh = (
        [(each.context, each.id, each.string) for each in read_mo(io.BytesIO(data)) if each.id]
        for data in (path.with_suffix(".mo").read_bytes(), compiled(path))
    )
    assert shipped == fresh, "Run make phrases."


@pytest.mark.parametrize("tag", TAGS)
def test_a_built_in_catalogue_has_the_figures_placeholders_and_marks_of_the_english(tag):
    def facts(text):
        return sorted(re.findall(r"%\(\w+\)s|\{\w+\}|\d+|</?[bi]>|\*\*|:[a-z]+:|\n", text))

    with (LANGUAGES / f"{tag}.po").open("rb") as file:
        entries = [each for each in read_po(file) if each.id]
    pairs = [
        pair
        for each in entries
        for pair in (zip(each.id, each.string, strict=True) if each.pluralizable else [(each.id, each.string)])
    ]
    assert len(pairs) > 2000 and [pair for pair in pairs if facts(pair[0]) != facts(pair[1])] == []
    if tag == "fr":
        assert [
            text for _, text in pairs if re.search(r"[^\xa0][;!?»]|«[^\xa0]|\w: ", re.sub(":[a-z]+:", "", text))
        ] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("tag", TAGS)
def test_regulation_is_three_sheets_and_seven(build, tag, paper, no_word_is_split):
    for kit, sheets in (("short", 3), ("full", 7)):
        folder = build(NIGHT, "--language", tag, "--paper", paper, "--kit", kit, "--only", "kit")
        assert len(Pdf(folder / "kit.pdf")) == sheets
        assert_keeps_the_promises(folder / "kit.pdf", language=tag)


@pytest.mark.parametrize("name", built_in_scenarios())
def test_every_built_in_scenario_fits_its_kit(build, name, no_word_is_split):
    players = "lancers: 4" if scenario_rules(name).get("mode") == "solo" else "teams: [Aa, Bb]"
    for tag, paper in zip(TAGS, ["a4", "letter"][:: 1 if len(name) % 2 else -1], strict=True):
        night = f"kind: match\nscenario: {name}\n{players}\nprint: {{language: {tag}, paper: {paper}}}"
        folder = build(night, "--only", "kit")
        assert_keeps_the_promises(folder / "kit.pdf", language=tag)
        assert_is_wholly_in(tag, folder)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("command", [["demo", "--kit", "walk-up"], ["rules"], ["scenario", "book"], ["calibrate"]])
def test_every_command_that_prints_takes_a_language(run, tmp_path, tag, command, no_word_is_split):
    result = run(*command, "--language", tag, "-o", tmp_path)
    assert "Written to" in result.output
    assert_is_wholly_in(tag, tmp_path)
    assert_keeps_the_promises(max(tmp_path.glob("*.pdf"), key=lambda each: each.stat().st_size), language=tag)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("example", ["winter-league", "championship", "group-day"])
def test_a_leagues_pack_fits(run, tmp_path, tag, example):
    shutil.copytree(EXAMPLES, tmp_path / "club")
    assert run("build", tmp_path / "club" / example / "league.yaml", "--language", tag, "-o", "out").exit_code == 0
    for path in (tmp_path / "out" / "season.pdf", max(tmp_path.glob("out/round-*.pdf"))):
        assert_keeps_the_promises(path, language=tag)


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("de", ["1. März 2027", "Durchgang 1", "2,5", "Aa gegen Dd"]),
        ("fr", ["1er mars 2027", "Ronde 1", "2,5", "Aa contre Dd"]),
    ],
)
def test_a_leagues_paper_web_page_and_calendars(build, write, tag, words):
    write(f"kind: club\nprint: {{language: {tag}}}", "club.yaml")
    folder = build(LEAGUE + "points: {win: 2.5}\nscenarios: {generate: 3, terrain: true}")
    page, calendar = (folder / "index.html").read_text("utf-8"), (folder / "calendars" / "aa.ics").read_text("utf-8")
    assert_is_wholly_in(tag, folder)
    assert [each for each in words[:3] if squeezed(each) not in everything_in(folder)] == []
    assert f'lang="{tag}"' in page and words[0] in page and words[3] in calendar
    assert english_in(re.sub(r"(?s)<(style|svg).*?</\1>|<.*?>", " ", page), tag) == set()
    assert (folder / "fixtures.csv").read_text("utf-8-sig").startswith("round,")


def test_default_names_are_in_the_language(build):
    league = "kind: league\nteams: [A, B]\nresults: scores.csv\nprint: {language: fr}"
    Path("scores.csv").write_text("round,home,away,home_rumps,away_rumps,home_scorers\n1,A,B,10,4,#3 x10\n")
    assert "Lancier 3" in Pdf(build(league, "--only", "certificates") / "certificates.pdf")


def test_lists_and_figures_follow_the_language():
    german, french = map(built_in_language, TAGS)
    assert (german.listed("abc"), french.one_of("abc")) == ("a, b und c", "a, b ou c")
    assert (german.number("99.98%"), french.semicolons("ab")) == ("99,98\xa0%", "a\xa0; b")


def test_a_users_own_text_is_never_translated_and_his_card_words_have_the_last_word(build):
    own = "teams: [Red Lancers, Bench]\ntitle: Glossary\nscenario: {based_on: regulation, name: Relief, briefing: Tea}"
    kit = Pdf(build(f"kind: match\n{own}\ndeck: {{words: {{joker: NARR}}}}", "--language", "de") / "kit.pdf")
    assert all(each in kit for each in ("Red Lancers", "Bench", "Glossary", "Tea", "NARR", "Die Runde ist vorbei"))
    assert "Rote Ulanen" not in kit and "Glossar " not in " ".join(kit.texts)


def test_a_file_or_a_flag_can_go_back_to_english_without_babel(spawn, write):
    write("kind: club\nprint: {language: de}", "club.yaml")
    night = write(NIGHT + "print: {language: English, kit: short}")
    done = spawn("build", night, "-o", "out", env={"PYTHONPROFILEIMPORTTIME": "1"}, text=True)
    assert "babel" not in done.stderr and "Set up" in Pdf("out/kit.pdf")


def test_a_word_that_has_no_room_is_split_as_its_language_does():
    word = "Donaudampfschifffahrt"
    assert [press_text._last_syllable(word, 0, 13, tag) for tag in ("de", "x-none")] == [10, 13]


def test_changing_a_leagues_language_changes_no_draw_or_uid_and_lists_its_sheets_again(run, write, tmp_path):
    league = write(keys := LEAGUE + "scenarios: {deal: crimea}\n", "l.yaml")

    def built():
        said = run("build", league, "-o", "out").output.partition("Print now:")[2]
        uids = re.findall("UID:.*", (tmp_path / "out" / "calendars" / "aa.ics").read_text("utf-8"))
        return said, (uids, pigtickler.fixtures(league), pigtickler.standings(league))

    built()
    first = pigtickler.fixtures(league)[0]
    assert run("league", "result", league, first["home"], first["away"], "away-forfeit").exit_code == 0
    said, before = built()
    assert "season.pdf" not in said
    write(keys + "print: {language: fr}", "l.yaml")
    said, after = built()
    assert after == before and all(f"{each}.pdf" in said for each in ("season", "round-01", "rulebook", "decks"))
    assert_is_wholly_in("fr", tmp_path / "out", but=["season", "scenarios", "round-01"])


class TestARoundThatHasBegun:
    ENGLISH, GERMAN, FRENCH = "The Last Train", "Der letzte Zug", "Le dernier train"

    @pytest.fixture(autouse=True)
    def club(self, run, write, tmp_path):
        def build(keys, *flags, scenarios="last-train"):
            result = run("build", write(f"{LEAGUE}scenarios: {scenarios}\n{keys}", "l.yaml"), "-o", "out", *flags)
            assert result.exit_code == 0, result.output
            return result.output

        def play():
            first = pigtickler.fixtures("l.yaml")[0]
            assert run("league", "result", "l.yaml", first["home"], first["away"], "away-forfeit").exit_code == 0

        def names(*files):
            texts = (Pdf(tmp_path / "out" / f"{each}.pdf") for each in files)
            return [[name for name in (self.ENGLISH, self.GERMAN, self.FRENCH) if name in text] for text in texts]

        self.build, self.play, self.names = build, play, names

    def test_keeps_its_words_when_the_league_changes_its_language(self, tmp_path):
        self.build("")
        self.play()
        assert "wordings" not in (tmp_path / "l.record.yaml").read_text("utf-8")
        self.build("print: {language: de}")
        assert self.names("round-01", "round-02", "rulebook") == [[self.ENGLISH], [self.GERMAN], [self.GERMAN]]
        assert "No dawdling" in Pdf("out/round-01.pdf") and "Nicht trödeln" in Pdf("out/round-02.pdf")
        assert self.names("season") == [[self.ENGLISH, self.GERMAN]]

    def test_keeps_words_that_were_never_english(self):
        self.build("print: {language: de}")
        self.play()
        assert "round-01.pdf: " not in self.build("print: {language: de}").partition("Print now:")[2]
        for keys in ("print: {language: fr}", ""):
            self.build(keys)
            assert self.names("round-01") == [[self.GERMAN]]
        assert self.names("round-02", "rulebook") == [[self.ENGLISH]] * 2
        assert {each["scenario"] for each in pigtickler.fixtures("l.yaml")} == {self.ENGLISH}

    def test_keeps_them_when_its_scenario_is_taken_off_the_list(self):
        self.build("print: {language: fr}")
        before = Pdf("out/round-01.pdf").texts[1]
        self.play()
        self.build("print: {language: fr}", scenarios="regulation")
        assert (self.names("round-01", "round-02"), before in Pdf("out/round-01.pdf").texts) == (
            [[self.FRENCH], []],
            True,
        )
        assert_is_wholly_in("fr", Path("out"))

    def test_lends_them_to_the_seasons_paper_if_nothing_else_has_its_scenario(self):
        self.build("print: {language: de}")
        self.play()
        self.build("print: {language: fr}", scenarios="friendly")
        assert self.names("round-01", "rulebook") == [[self.GERMAN]] * 2

    def test_has_no_words_until_it_is_built(self, write):
        write(f"{LEAGUE}scenarios: last-train", "l.yaml")
        self.play()
        for _ in range(2):
            self.build("", "--language", "de")
            assert_is_wholly_in("de", Path("out"))

    def test_tells_a_clubs_catalogue_from_the_language_that_has_its_tag(self, write):
        write(f'msgid "{self.ENGLISH}"\nmsgstr "{self.FRENCH}"', "ours.po")
        self.build("", "--language", "ours.po")
        self.play()
        for flags in ["--language", "ours.po"], []:
            self.build("", *flags)
            assert (self.FRENCH in Pdf("out/round-01.pdf")) == bool(flags)

    def test_has_its_words_in_each_language_that_it_was_printed_in(self):
        self.build("")
        self.build("", "--language", "fr")
        self.play()
        for flags, name in (
            ([], self.ENGLISH),
            (["--language", "fr"], self.FRENCH),
            (["--language", "de"], self.ENGLISH),
        ):
            self.build("", *flags)
            assert self.names("round-01") == [[name]]

    def test_stays_without_the_briefing_of_a_generated_scenario(self):
        self.build("print: {language: de}", scenarios="{generate: 7}")
        self.play()
        self.build("print: {language: de}", scenarios="{generate: 7}")
        assert_is_wholly_in("de", Path("out"))

    def test_never_has_the_clubs_own_words_translated(self):
        own = "[{based_on: last-train, summary: The Last Train}]"
        self.build("print: {language: de}", scenarios=own)
        self.play()
        self.build("print: {language: de}", scenarios=own)
        assert self.names("round-01") == [[self.ENGLISH, self.GERMAN]]


def test_a_released_record_still_gives_its_rounds_their_words(run, tmp_path):
    shutil.copytree(ROOT / "tests" / "releases" / "1.3.0" / "files" / "seasons", tmp_path / "club")
    league = tmp_path / "club" / "playoffs.yaml"
    league.write_text(league.read_text("utf-8").replace("In the play-offs", "Ligue"), "utf-8")
    assert run("build", league, "-o", "out").exit_code == 0
    assert_is_wholly_in("fr", tmp_path / "out")


def without_words(data):
    if isinstance(data, dict):
        words = ("name", "summary", "briefing", "advice", "title", "text", "effect", "result")
        return {key: without_words(value) for key, value in data.items() if key not in words}
    return list(map(without_words, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("tag", TAGS)
def test_a_seed_deals_the_same_games_in_every_language(run, tmp_path, tag):
    for each in ("en", tag):
        assert run("scenario", "deal", "--seed", "pig", "--count", 12, "--language", each, "-o", each).exit_code == 0
    for english in (tmp_path / "en").iterdir():
        other = tmp_path / tag / english.name
        deal = yaml.safe_load(other.read_bytes())
        assert without_words(deal) == without_words(yaml.safe_load(english.read_bytes()))
        assert english_in(json.dumps([deal[key] for key in ("name", "briefing", "advice")]), tag) == set()
        assert pigtickler.check(other) == []


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_built_in_is_shown_in_a_language_as_the_same_game(run, write, name):
    english, french = (run("scenario", "show", name, *flags).stdout for flags in ([], ["--language", "fr"]))
    assert without_words(yaml.safe_load(french)) == without_words(yaml.safe_load(english))
    assert yaml.safe_load(french)["briefing"] == built_in_language("fr").lookup(yaml.safe_load(english)["briefing"])
    assert pigtickler.check(write(french + "author: Us")) == []


def test_an_unknown_language_says_which_there_are(problems):
    [problem] = problems(NIGHT + "print: {language: nl}")
    assert (problem["code"], problem["line"]) == ("bad-value", 3) and ".po" in problem["fix"]
