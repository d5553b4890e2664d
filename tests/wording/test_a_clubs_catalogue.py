"""A .po file of a club's own."""

import json
import re

import pytest

from paper import Pdf
from pigtickler.core.bundled import LANGUAGES

NIGHT = "kind: match\nteams: [Aa, Bb]\ndate: 2027-03-02\nprint: {language: ours.po, kit: short}\n"
LEAGUE = "kind: league\nteams: [Aa, Bb]\nstart: 2027-03-02\nprint: {language: ours.po}\n"
RUMPS = 'msgid "%(num)s rump"\nmsgid_plural "%(num)s rumps"\n'


@pytest.fixture
def catalogue(tmp_path):
    def catalogue(entries, language="nl", header=""):
        top = f'msgid ""\nmsgstr ""\n"Language: {language}\\n{header}"\n\n'
        (tmp_path / "ours.po").write_text(top + entries, "utf-8")

    return catalogue


def entry(english, own):
    return f"msgid {json.dumps(english)}\nmsgstr {json.dumps(own, ensure_ascii=False)}\n\n"


def test_the_empty_one_is_filled_in_and_what_it_lacks_is_english_with_one_warning(run, build, problems, tmp_path):
    empty = run("words", "--po").stdout
    dutch = empty.replace("Language: ", "Language: nl").replace(entry("Set up", ""), entry("Set up", "Opstelling"))
    (tmp_path / "ours.po").write_text(dutch, "utf-8")
    [warning] = problems(NIGHT)
    assert (warning["code"], warning["severity"]) == ("untranslated", "warning")
    phrases = len(re.findall("(?m)^msgid ", empty)) - 1  # less the header
    assert f"lacks {phrases - 1} phrases" in warning["message"]
    kit = Pdf(build(NIGHT) / "kit.pdf")
    assert all(each in kit for each in ("Opstelling", "How to win", "2 maart 2027")) and b"/Lang (nl)" in kit.data


def test_a_blank_language_keeps_english_dates_and_plurals(catalogue, build):
    catalogue(RUMPS + 'msgstr[0] "%(num)s bum"\nmsgstr[1] "%(num)s bums"\n', language="")
    kit = Pdf(build(NIGHT) / "kit.pdf")
    assert "2 March 2027" in kit and "10 bums" in kit


def test_its_language_picks_the_plural_and_its_own_formula_is_never_run(catalogue, build):
    forms = 'msgstr[0] "%(num)s szynka"\nmsgstr[1] "%(num)s szynki"\nmsgstr[2] "%(num)s szynek"\n'
    catalogue(RUMPS + forms, "pl", "Plural-Forms: nplurals=999999999; plural=__import__('os')._exit(1);\\n")
    assert "10 szynek" in Pdf(build(NIGHT) / "kit.pdf")


@pytest.mark.parametrize(
    "resave", [lambda text: text.replace("\n", "\r\n").encode(), lambda text: text.encode("utf-8-sig")]
)
def test_a_whole_one_as_windows_saves_it_prints_as_the_built_in_does(build, problems, tmp_path, resave):
    (tmp_path / "ours.po").write_bytes(resave((LANGUAGES / "fr.po").read_text("utf-8")))
    assert problems(NIGHT) == []
    assert Pdf(build(NIGHT) / "kit.pdf").texts == Pdf(build(NIGHT, "--language", "fr") / "kit.pdf").texts


def test_a_phrase_that_needs_work_is_not_used(catalogue, build):
    catalogue("#, fuzzy\n" + entry("Set up", "Opstelling"))
    assert "Opstelling" not in Pdf(build(NIGHT) / "kit.pdf")


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        (entry("Round %(number)s", "Ronde %(nummer)s"), "%(nummer)s cannot be filled in"),
        (entry("Round %(number)s", "Ronde %(number)d"), "cannot be filled in"),
        (entry("Round %(number)s", "Ronde %(number)999999999s"), "cannot be filled in"),
        (entry("Round %(number)s", "Ronde"), "leaves out %(number)s"),
        (entry("Set up", "100% klaar"), "cannot be filled in"),
        (entry("Set up", "<script>"), "cannot be printed"),
        (entry("Set up", "<font size=90>"), "cannot be printed"),
        (entry("Set up", "<b>Open"), "not closed"),
        (entry("Set up", "Lang " * 30), "has room for"),
        (entry("Set up", "赤"), "No font here"),
        ('msgctxt "card"\n' + entry("No. {number}", "Nr. {number.__class__}"), "cannot be filled in"),
        ('msgid "Set up"\nmsgstring "Opstelling"\n', "cannot be read"),
    ],
)
def test_a_fault_is_an_error_at_its_line(catalogue, problems, entries, said):
    catalogue(entries)
    [error] = (each for each in problems(NIGHT) if each["severity"] == "error")
    assert said in error["message"] and error["file"].endswith("ours.po") and error["line"] in (5, 6)


@pytest.mark.parametrize("language", ["klingon", "../../etc", "de_", "xx_YY"])
def test_a_language_that_there_is_not_is_an_error(catalogue, problems, language):
    catalogue("", language)
    assert [each["code"] for each in problems(NIGHT)] == ["bad-catalogue"]


@pytest.mark.parametrize(
    "data", [b"\xff\xfem\0s\0", b"PK\3\4\0\0", b'msgid "a"\nmsgstr[x] "b"', b'msgid "\\', b"msgstr 1"]
)
def test_a_file_that_is_no_catalogue_has_no_traceback(problems, tmp_path, data):
    (tmp_path / "ours.po").write_bytes(data)
    assert {each["code"] for each in problems(NIGHT)} <= {"bad-catalogue", "untranslated"}


def test_its_words_stay_text_on_every_sheet_and_on_the_web_page(build, tmp_path):
    awkward = r'msgstr "{{ 7*191 }}\" on=\"&amp; '
    french = (LANGUAGES / "fr.po").read_text("utf-8")
    (tmp_path / "ours.po").write_text(
        re.sub('msgstr "(?=[A-Z])', lambda _: awkward, french.partition('msgctxt "card')[0]), "utf-8"
    )
    folder = build(LEAGUE)
    page = (folder / "index.html").read_text("utf-8")
    assert "{{ 7*191 }}" in Pdf(folder / "season.pdf") and "1337" not in re.sub("(?s)<(style|svg).*?</\\1>", "", page)
    assert not re.search(r'<[^<>]* on="', page)
