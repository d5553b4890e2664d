"""Decks for several games at once, and the club's settings where they do not suit one."""

import shutil
from pathlib import Path

import pytest

from paper import Pdf

FOUR = "teams: [Oaks, Elms, Firs, Yews]\n"


@pytest.fixture
def deck(build):
    def deck(text, *flags):
        return Pdf(next(build(text, *flags, command="deck").glob("deck*.pdf")))

    return deck


@pytest.mark.parametrize("key", ["extra_cards", "joker"])
def test_stars_are_bold_on_event_cards_and_the_joker(deck, key):
    def width(text):
        pdf = deck(f"kind: deck\nteams: [A]\ndeck: {{{key}: {{title: Fog, text: '{text}'}}}}")
        assert "Wwww <stop> Wwww" in pdf
        assert "*" not in pdf
        (left, _), (right, _) = pdf.places("Wwww")
        return right - left

    assert width("Wwww **<stop>** Wwww") > width("Wwww <stop> Wwww") + 0.3


@pytest.mark.parametrize("kind", ["deck", "league"])
def test_each_joker_has_a_set_of_event_cards(deck, kind):
    scenario = "{based_on: regulation, cards: [Downpour]}"
    rules = f"scenario: {scenario}" if kind == "deck" else f"scenarios: [{scenario}]"
    pdf = deck(f"kind: {kind}\n{FOUR}{rules}\ndeck: {{extra_cards: [{{title: Pea-souper, count: 3}}]}}")
    assert (pdf.count("Pea-souper"), pdf.count("Downpour")) == (6, 2)


def test_every_team_is_equipped_before_any_blank(build):
    cards = build(f"kind: deck\n{FOUR}deck: {{fill: 54}}", "--format", "png", command="deck") / "cards"
    aids = [path.stem for path in sorted(cards.glob("aid-0*"))]
    first_blank = next(index for index, name in enumerate(aids) if name.endswith("notes"))
    for team in ("oaks", "elms", "firs", "yews"):
        assert len([name for name in aids[:first_blank] if name.endswith(team)]) == 2


@pytest.mark.parametrize(
    ("clubs", "own", "flags", "same_as"),
    [
        ("deck: {fill: 16}", "", [], ""),
        ("deck: {fill: 54}", "deck: {fill: none}", [], ""),
        ("deck: {fill: 54}", "", ["--fill", "none"], ""),
        ("deck: {fill: 54, theme: cameo}\nprint: {paper: letter}", "deck: none\nprint: {paper: none}", [], ""),
        ("deck: {backs: fold}", "deck: {backs: none}", [], "deck: {backs: none}"),
        ("deck: {stock: avery-5371}", "", ["--backs", "fold"], "deck: {backs: fold}"),
        ("deck: {stock: avery-5371}", "", ["--gap", "2"], "deck: {gap: 2}"),
        ("deck: {stock: avery-5371}", "", ["--paper", "a4"], ""),
        ("deck: {backs: fold, gap: 2}", "", ["--stock", "avery-5371"], "deck: {stock: avery-5371}"),
    ],
)
def test_the_clubs_settings_give_way(deck, write, clubs, own, flags, same_as):
    expected = deck(f"kind: league\n{FOUR}{same_as}")
    write(f"kind: club\n{clubs}", "club.yaml")
    assert deck(f"kind: league\n{FOUR}{own}", *flags).data == expected.data


def test_a_files_own_settings_do_not(run, write):
    assert run("deck", write(f"kind: deck\n{FOUR}deck: {{fill: 16}}")).exit_code == 1
    assert run("deck", write(f"kind: deck\n{FOUR}deck: {{stock: avery-5371}}"), "--backs", "fold").exit_code == 2


def test_a_service_beats_the_clubs_stock(build, write):
    write("kind: club\ndeck: {stock: avery-5371}", "club.yaml")
    order = build("kind: deck\nteams: [A]", "--service", "mpc", command="deck") / "ORDER.txt"
    assert "poker cards" in order.read_text(encoding="utf-8")


@pytest.mark.parametrize(("size", "most"), [("poker", 612), ("bridge", 612), ("mini", 252), ("tarot", 160)])
def test_an_order_past_the_largest_deck_is_refused(run, write, size, most):
    result = run("deck", write("kind: deck\nteams: [A]"), "--service", "mpc", "--size", size, "--fill", most + 1)
    assert (result.exit_code, f"has {most}." in result.output, Path("output").exists()) == (1, True, False)


def test_a_club_file_may_end_in_yml_but_there_is_only_one(deck, write, found):
    write("kind: club\nprint: {paper: letter}", "club.yml")
    assert deck("kind: deck\nteams: [A]").sizes[0] in ((215.9, 279.4), (279.4, 215.9))
    write("kind: club", "club.yaml")
    assert [code for code, _ in found("kind: deck\nteams: [A]")] == ["duplicate-key"]


@pytest.mark.parametrize(
    ("first", "then", "name"),
    [
        ("--service=mpc", "--service=mpc", "ORDER.txt"),
        ("--service=mpc", "--service=tgc", "ORDER.txt"),
        ("--format=tts", "--format=tts", "tts/deck.json"),
    ],
)
def test_a_folder_copied_without_its_hidden_files_is_still_ours_until_it_is_changed(run, write, first, then, name):
    run("deck", write("kind: deck\nteams: [{name: A, starters: 2, substitutes: 2}]"), first, "-o", "out")
    for copy in ("copy", "changed"):
        shutil.copytree("out", copy, ignore=shutil.ignore_patterns(".*"))
    with Path("changed", name).open("a") as file:
        file.write("Ordered on Tuesday.")
    assert [run("deck", "night.yaml", then, "-o", copy).exit_code != 0 for copy in ("copy", "changed")] == [False, True]
