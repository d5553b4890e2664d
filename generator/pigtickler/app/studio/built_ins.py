"""The built-in scenarios and themes as plain data, for a form to show and to copy from."""

import secrets
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pigtickler.app.studio.own_language import language_of, worded
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.bundled import built_in_data, built_in_scenarios, built_in_themes, summary_of
from pigtickler.core.language import Language
from pigtickler.core.themes import CardKind
from pigtickler.formats.file_shape import built_in_named
from pigtickler.formats.scenario.copies import with_checksums
from pigtickler.formats.scenario.deals import deals_from
from pigtickler.formats.scenario.file import scenario_rules
from pigtickler.formats.theme.keys import USUAL_THEME
from pigtickler.game.terrain import TERRAIN_KINDS
from pigtickler.storage.yaml_edits import Data

LAYOUT_KEYS = ("parts", *map(str, CardKind))  # of a theme


def theme_layout(name: str) -> dict[str, Data]:
    """A theme's own parts and cards, without those of its base."""
    own = built_in_named(name, built_in_themes()) or built_in_data(built_in_themes()[USUAL_THEME])
    return {key: own[key] for key in LAYOUT_KEYS if key in own}


class Tile(NamedTuple):
    """A scenario at a glance."""

    name: str
    title: str
    summary: str
    pictures: Sequence[str]
    solo: bool

    @classmethod
    def of(cls, name: str, data: Mapping[str, Data], summary: str = "") -> "Tile":
        rules = scenario_rules(str(data.get("based_on", ""))) | dict(data)
        field = rules.get("field")
        terrain = field.get("terrain") if isinstance(field, dict) else None
        kinds = [piece.get("kind") for piece in terrain if isinstance(piece, dict)] if isinstance(terrain, list) else []
        pictures = [f"terrain/{kind}" for kind in dict.fromkeys(map(str, kinds)) if kind in TERRAIN_KINDS]
        pictures = pictures[:2] or ["pig", *(art for option, art in _SIGNS.items() if rules.get(option) == "true")][:2]
        summary = summary or str(data.get("summary") or data.get("advice") or data.get("briefing") or "")
        return cls(name, str(data.get("name") or "House Match"), summary, pictures, rules.get("mode") == "solo")


_SIGNS = {
    "star_players": "cup",
    "two_stokers": "stoker-coal",
    "wound_points": "cross",
    "substitute_for_repairs": "spanner",
}


@cache
def built_in_tiles() -> list[Tile]:
    return [Tile.of(name, built_in_data(path), summary_of(path)) for name, path in built_in_scenarios().items()]


def new_deal(language: Language) -> dict[str, Data]:
    deal = next(deals_from(secrets.token_hex(4)))
    return with_checksums(worded(language, deal.keys), deal.told_of)


def briefing_of(scenario: Setting) -> str:
    """That of the built-in that it is based on."""
    briefing = built_in_named(scenario.built_in_base(), built_in_scenarios()).get("briefing", "")
    return language_of(scenario).lookup(str(briefing))
