"""What the studio's templates can call on."""

import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from flask import request, url_for
from jinja2 import Environment

from pigtickler.app.answers.league import top_scorers_of
from pigtickler.app.answers.printouts import printout_label
from pigtickler.app.answers.season_news import about_the_play_offs, certificates_wait, outline, progress
from pigtickler.app.league.record_keeping import nights_a_redraw_saves, rounds_to_pair_again
from pigtickler.app.studio.actions.twists import twists_for
from pigtickler.app.studio.actions.values import sheets_in_kit
from pigtickler.app.studio.built_ins import Tile, briefing_of, built_in_tiles
from pigtickler.app.studio.file_list import ListedFile, day_of
from pigtickler.app.studio.pictures import hexadecimal, team_colours
from pigtickler.app.studio.result_form import result_form, round_in_view
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.bundled import WORDS_FILE, built_in_themes, card_phrases
from pigtickler.core.file_kinds import FileKind, usual_results_path
from pigtickler.core.language import ENGLISH
from pigtickler.core.print_services import SERVICES
from pigtickler.core.printing import CARD_SIZES
from pigtickler.core.themes import HOLDERS
from pigtickler.core.translation import BUILT_IN_LANGUAGES
from pigtickler.core.words import capitalised, counted, dotted, listed, long_date
from pigtickler.game.pace import PACES, USUAL
from pigtickler.game.tables import OURS, PUBLISHED
from pigtickler.game.teams import Team, numbered
from pigtickler.game.terrain import TERRAIN_KINDS
from pigtickler.storage.loader import is_spreadsheet
from pigtickler.studio.requests import workspace
from pigtickler.wording.fixtures import fixture_lines, round_date
from pigtickler.wording.league import TIEBREAK_NAMES, figure, finishes, round_name
from pigtickler.wording.standings import StandingsTable, crowned

SCREENS = {
    FileKind.MATCH: "night",
    FileKind.TEAM: "team",
    FileKind.SCENARIO: "scenario",
    FileKind.LEAGUE: "league",
    FileKind.THEME: "deck",
    FileKind.DECK: "deck",
    FileKind.CLUB: "club",
}


def add_helpers(jinja: Environment) -> None:
    jinja.filters.update(
        at=lambda setting: json.dumps(setting.address),
        id=_element_id,
        json=json.dumps,
        words=_words,
        help=_help,
        day=day_of,
        long_date=long_date,
        counted=counted,
        colours=team_colours,
        hexadecimal=hexadecimal,
        figure=partial(figure, ENGLISH),
        round_name=partial(round_name, ENGLISH),
        listed=listed,
        progress=progress,
        outline=outline,
        capitalised=capitalised,
        printout=printout_label,
        name_and_title=_name_and_title,
    )
    jinja.tests["a_spreadsheet"] = lambda setting: is_spreadsheet(Path(setting.text))
    jinja.tests["said_by"] = lambda word, setting: setting.says(word)
    as_named = (
        link,
        dotted,
        briefing_of,
        built_in_tiles,
        built_in_themes,
        twists_for,
        result_form,
        about_the_play_offs,
        certificates_wait,
        usual_results_path,
        sheets_in_kit,
        rounds_to_pair_again,
    )
    jinja.globals.update(
        {each.__name__: each for each in (*as_named, word_groups, zip)},
        **{each.__name__: partial(each, ENGLISH) for each in (fixture_lines, round_date, crowned, finishes)},
    )
    jinja.globals.update(
        thumbnail=_thumbnail,
        tile_of=Tile.of,
        HOLDERS=HOLDERS,
        standings_table=partial(StandingsTable, ENGLISH),
        top_scorers=top_scorers_of,
        round_in_view=lambda season: round_in_view(season, request.args.get("round", 0, int)),
        shirt_numbers=_shirt_numbers,
        left_out=_left_out,
        nights_to_save=nights_a_redraw_saves,
        CARD_SIZES=CARD_SIZES,
        LANGUAGES=BUILT_IN_LANGUAGES,
        PHRASES=card_phrases(),
        SCREENS=SCREENS,
        SERVICES=SERVICES,
        PACE=PACES[USUAL],
        TERRAIN=TERRAIN_KINDS,
        TIEBREAKS=TIEBREAK_NAMES,
        TABLES={name: table.title for name, table in OURS.items()} | PUBLISHED,
    )


def link(screen: str, name: str, address: Sequence[object] = (), **more: Any) -> str:
    return url_for("screens.editor", screen=screen, name=name, at=".".join(map(str, address)) or None, **more)


def word_groups() -> dict[str, list[str]]:
    """The keys of the cards' phrases, under the comment that heads each paragraph of their file."""
    _, *paragraphs = WORDS_FILE.read_text("utf-8").split("\n\n")
    return {each.splitlines()[0].lstrip("# "): re.findall(r"(?m)^(\w+):", each) for each in paragraphs}


def _left_out(setting: Setting, fielded: Team) -> list[str]:
    """The named lancers whom the scenario's squad has no room for."""
    listed_lancers = setting["starters"].items + setting["substitutes"].items
    return [name for item in listed_lancers[len(fielded.lancers) :] if (name := item["name"].text)]


def _element_id(setting: Setting) -> str:
    return "f-" + re.sub(r"[^\w-]", lambda odd: f"_{ord(odd[0]):x}", "-".join(map(str, setting.address)))


def _words(key: object) -> str:
    return capitalised(re.sub("[_-]", " ", str(key)))


def _name_and_title(thing: ListedFile | Tile | str) -> tuple[str, str]:
    return (thing, _words(thing)) if isinstance(thing, str) else (thing.name, thing.title)


def _shirt_numbers(lancers: Sequence[Setting], team: Team | None = None) -> list[int]:
    """The `team`'s own numbers, if it has them all: in a league a lancer keeps the one that he was printed with."""
    if team and len(team.lancers) == len(lancers):
        return [lancer.number for lancer in team.lancers]
    typed = (lancer["number"].text.strip() for lancer in lancers)
    return numbered([int(each) if each.isdecimal() and len(each) < 9 else None for each in typed])


def _help(setting: Setting) -> str:
    """The key's own description, without what only a file would need."""
    text = re.sub(r"^true (\w+)", lambda verb: verb[1].capitalize(), setting.declared.description).replace("`", "")
    return text.replace("Default:", "If left blank:").replace("Default ", "If left blank: ")


def _thumbnail(setting: Setting) -> str:
    return url_for("files.picture", name=workspace().folder.name_of(setting.named_file))
