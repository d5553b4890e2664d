"""A known squad, written as any form might have it, is read back exactly or is refused. It is never another squad."""

import csv
import io
import random
from pathlib import Path

from pigtickler.app.reading import load
from pigtickler.storage.loader import Loader

FIRST = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Len", "Max", "Ned", "Oz", "Pam")
LAST = ("Ash", "Birch", "Cedar", "de Vere", "Elm", "Fir", "O'Gorse", "Hazel-Nutt", "Ivory", "Juniper", "Kauri", "Larch")
TEAM = ("Team", "Team name", "What is your team called?", "Name of team", "TEAM")
WHOLE = ("Name", "Full name", "Your Name", "Lancer", "What is your name?", "Player name", "Participant", "Chap")
HALVES = (("First name", "Last name"), ("Forename", "Surname"), ("What is your first name?", "Family name"))
NUMBERED = ("Player {}", "Member {} Name", "Lancer #{}", "Name of player {}", "Rider {} (full name)", "Bod {}")
LEADER = ("Captain", "Team Leader Name", "Player 1 (captain)", "Team captain", "Skipper")
LISTS = ("Team Members", "Players", "Lancers", "Names of players", "Who is riding?")
EXTRAS = {
    "Timestamp": lambda r: f"2027/01/{r.randint(10, 28)} 19:{r.randint(10, 59)}",
    "Email Address": lambda r: f"{r.random()}@example.org",
    "Player 1 e-mail": lambda r: f"{r.random()}@example.org",
    "Captain's phone number": lambda r: f"07700 9{r.randint(10000, 99999)}",
    "Emergency contact name": lambda r: f"Aunt {r.choice(LAST)}",
    "Emergency contact first name": lambda r: "Agatha",
    "Parent's surname": lambda r: "Yew",
    "I agree to the club's terms": lambda r: "Yes",
    "Paid?": lambda r: r.choice(["yes", "no"]),
    "Any comments?": lambda r: r.choice(["", "See you there", "Tea, cake, and biscuits"]),
    "T-shirt size": lambda r: r.choice("SML"),
    "Town": lambda r: r.choice(["Leeds", "Milton Keynes", "York"]),
    "Age": lambda r: str(r.randint(12, 80)),
}


def rows_for(chance, squads):
    """Each row as a mapping from its headings."""
    team, layout = chance.choice(TEAM), chance.choice(["whole", "halves", "numbered", "leader", "list"])
    whole, halves, numbered = chance.choice(WHOLE), chance.choice(HALVES), chance.choice(NUMBERED)
    leader, listed, between = chance.choice(LEADER), chance.choice(LISTS), chance.choice([", ", "; ", "\n"])
    second = 2 if "1" in leader else chance.choice([1, 2])
    for name, squad in squads.items():
        if layout == "whole":
            yield from ({team: name, whole: each} for each in squad)
        elif layout == "halves":
            yield from ({team: name, **dict(zip(halves, each.split(" ", 1), strict=True))} for each in squad)
        elif layout == "list":
            yield {team: name, listed: between.join(squad)}
        elif layout == "numbered":
            yield {team: name} | {numbered.format(n): each for n, each in enumerate(squad, 1)}
        else:
            yield {team: name, leader: squad[0]} | {
                numbered.format(n): each for n, each in enumerate(squad[1:], second)
            }


def form(chance, squads):
    rows = list(rows_for(chance, squads))
    headings = list({heading: None for row in rows for heading in row})
    for extra in chance.sample(sorted(EXTRAS), chance.randint(0, 5)):
        headings.insert(chance.randint(0, len(headings)), extra)
        rows = [row | {extra: EXTRAS[extra](chance)} for row in rows]
    text = io.StringIO(newline="")
    text.write(chance.choice(["", "Winter League entries\n\n"]))
    writer = csv.DictWriter(text, headings, delimiter=chance.choice(",;\t"))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def test_a_random_form_is_read_exactly_or_refused(write):
    exact = 0
    for seed in range(600):
        chance = random.Random(seed)
        names = iter(chance.sample([f"{first} {last}" for first in FIRST for last in LAST], 24))
        teams = ["Oaks", "Red Elms", "Firs"][: chance.randint(2, 3)]
        squads = {team: [next(names) for _ in range(chance.randint(4, 8))] for team in teams}
        write((text := form(chance, squads)).encode(), "form.csv")
        document = load(Path(write("kind: deck\nteams: form.csv")), loader := Loader(), {})
        if not loader.report.failed:
            assert {team.name: [each.name for each in team.lancers] for team in document.teams} == squads, text
            exact += 1
    assert exact > 330, "most forms need nothing stated"
