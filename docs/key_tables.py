"""Writes the manual's tables of keys from the shapes that read them. Run it with `make docs`."""

import re
from pathlib import Path

from pigtickler.file_keys import club_keys, field_keys, league_file, print_keys, table_keys
from pigtickler.file_keys.lancer_keys import LancerShape
from pigtickler.file_keys.match_file import MatchFile
from pigtickler.file_keys.part_keys import PartShape
from pigtickler.file_keys.scenario_file import ScenarioShape
from pigtickler.file_keys.shapes import Shape
from pigtickler.file_keys.team_file import TeamShape
from pigtickler.file_keys.theme_keys import ThemeShape

DOCS = Path(__file__).parent
# By page, and by the heading under which each table stands.
SHAPES: dict[str, dict[str, type[Shape]]] = {
    "keys.md": {
        "Match": MatchFile,
        "Team": TeamShape,
        "Lancer": LancerShape,
        "Scenario": ScenarioShape,
        "Victory": club_keys.VictoryShape,
        "Squad": club_keys.SquadShape,
        "Side": club_keys.SideShape,
        "Field": field_keys.FieldShape,
        "Pig": field_keys.PointShape,
        "Terrain": field_keys.TerrainShape,
        "Club rule": club_keys.ClubRuleShape,
        "Feat": club_keys.FeatShape,
        "Timeline": club_keys.TurnEventShape,
        "Table": table_keys.TableShape,
        "Table row": table_keys.RowShape,
        "League": league_file.LeagueFile,
        "Points": league_file.PointsShape,
        "Dealt scenarios": league_file.DealShape,
        "Generated scenarios": league_file.GenerateShape,
        "Print": print_keys.PrintShape,
        "Deck": print_keys.DeckShape,
        "Event card": print_keys.EventShape,
        "Joker": print_keys.JokerShape,
    },
    "themes.md": {"Theme": ThemeShape, "Part": PartShape},
}


def table(shape: type[Shape]) -> str:
    in_every_file = {"kind", "version", "print", "deck"} if "version" in shape.keys else set()
    rows = (
        f"| `{name}` | {key.description}{' Required.' if key.required else ''} |\n"
        for name, key in shape.keys.items()
        if name not in in_every_file
    )
    return "| key | meaning |\n| --- | --- |\n" + "".join(rows)


def renewed(page: str) -> str:
    text = (DOCS / page).read_text(encoding="utf-8")
    for heading, shape in SHAPES[page].items():
        found = re.search(rf"^#+ {heading}\n[^|]*((?:\|.*\n)+)", text, re.MULTILINE)
        assert found, f"{page} needs a table under {heading}"
        text = text[: found.start(1)] + table(shape) + text[found.end(1) :]
    return text


if __name__ == "__main__":
    for name in SHAPES:
        (DOCS / name).write_text(renewed(name), encoding="utf-8")
