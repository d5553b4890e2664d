"""The built-in scenarios and themes as plain data, for a form to show and to copy from."""

import secrets
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pigtickler.core.bundled import built_in_scenarios, built_in_themes, summary_of
from pigtickler.core.themes import CardKind
from pigtickler.file_io.nodes import keyword
from pigtickler.file_io.yaml_edits import Data, YamlText, as_text
from pigtickler.file_keys.deals import deal_ingredients, deals_from
from pigtickler.game.terrain import TERRAIN_KINDS

LAYOUT_KEYS = ("parts", *map(str, CardKind))  # of a theme
_ITS_OWN_WORDS = ("kind", "name", "briefing", "advice", "based_on")  # which a variant does not take over


@cache
def built_in_data(path: Path) -> dict[str, Data]:
    return dict(YamlText(path.read_text("utf-8")).data)


def _named(name: str, files: Mapping[str, Path]) -> dict[str, Data]:
    return next((built_in_data(path) for each, path in files.items() if keyword(each) == keyword(name)), {})


@lru_cache(maxsize=64)
def scenario_rules(name: str) -> dict[str, Data]:
    own = _named(name, built_in_scenarios())
    base = scenario_rules(own["based_on"]) if "based_on" in own else {}
    return {key: value for key, value in (base | own).items() if key not in _ITS_OWN_WORDS}


def theme_layout(name: str) -> dict[str, Data]:
    """Its own parts and cards, without those of its base."""
    own = _named(name, built_in_themes()) or _named("classic", built_in_themes())
    return {key: own[key] for key in LAYOUT_KEYS if key in own}


def theme_colours(name: str) -> dict[str, Data]:
    classic, own = (_named(each, built_in_themes()).get("colours", {}) for each in ("classic", name))
    return dict(classic | own)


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
        summary = summary or str(data.get("advice") or data.get("briefing") or "")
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


def new_deal() -> dict[str, Data]:
    return dict(as_text(next(deals_from(secrets.token_hex(4))).keys))


def twists() -> dict[str, str]:
    """The dealer's, each with what it does."""

    def gist(keys: Mapping[str, Any]) -> str:
        entries = (entry for name in ("special_rules", "feats", "timeline", "cards") for entry in keys.get(name, ()))
        return next((": ".join(filter(None, (entry.get("title"), entry["text"]))) for entry in entries), "")

    return {twist.name: gist(twist.keys) or twist.advice for twist in deal_ingredients().twists}
