"""Writes the manual's tables of keys from the shapes that read them. Run it with `make docs`."""

import re
from pathlib import Path

from pigtickler.formats import club, printing
from pigtickler.formats.deck import DeckFile
from pigtickler.formats.league import file as league_file
from pigtickler.formats.match.file import MatchFile
from pigtickler.formats.match.lancers import LancerShape
from pigtickler.formats.match.teams import TeamShape
from pigtickler.formats.scenario import additions, briefings, field, tables
from pigtickler.formats.scenario.file import ScenarioShape
from pigtickler.formats.shapes import Shape
from pigtickler.formats.theme.keys import ThemeShape
from pigtickler.formats.theme.parts import PartShape

PAGE = Path(__file__).parent / "reference" / "keys.md"
# By the heading under which each table stands.
SHAPES: dict[str, type[Shape]] = {
    "Match": MatchFile,
    "Team": TeamShape,
    "Lancer": LancerShape,
    "Scenario": ScenarioShape,
    "Victory": additions.VictoryShape,
    "Squad": additions.SquadShape,
    "Side": additions.SideShape,
    "Field": field.FieldShape,
    "Pig": field.PointShape,
    "Terrain": field.TerrainShape,
    "Club rule": additions.ClubRuleShape,
    "Feat": additions.FeatShape,
    "Timeline": additions.TurnEventShape,
    "Table": tables.TableShape,
    "Table row": tables.RowShape,
    "As issued": briefings.AsIssued,
    "League": league_file.LeagueFile,
    "Points": league_file.PointsShape,
    "Dealt scenarios": league_file.DealShape,
    "Generated scenarios": league_file.GenerateShape,
    "A deck on its own": DeckFile,
    "Club": club.ClubFile,
    "Pages": club.PagesShape,
    "Published": club.PublishedShape,
    "Pace": club.PaceShape,
    "Print": printing.PrintShape,
    "Deck": printing.DeckShape,
    "Event card": printing.EventShape,
    "Joker": printing.JokerShape,
    "Theme": ThemeShape,
    "Part": PartShape,
}


def table(shape: type[Shape]) -> str:
    in_every_file = {"kind", "version", "columns", "print", "deck"} if "version" in shape.keys else set()
    rows = (
        f"| `{name}` | {key.description}{' Required.' if key.required else ''} |\n"
        for name, key in shape.keys.items()
        if name not in in_every_file
    )
    return "| key | meaning |\n| --- | --- |\n" + "".join(rows)


def renewed() -> str:
    text = PAGE.read_text(encoding="utf-8")
    for heading, shape in SHAPES.items():
        found = re.search(rf"^#+ {heading}\n[^|]*((?:\|.*\n)+)", text, re.MULTILINE)
        assert found, f"{PAGE.name} needs a table under {heading}"
        text = text[: found.start(1)] + table(shape) + text[found.end(1) :]
    return text


if __name__ == "__main__":
    PAGE.write_text(renewed(), encoding="utf-8")
