"""The routes that give pages."""

from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from pigtickler.app.league.record_keeping import moves_in_words
from pigtickler.app.studio.built_ins import built_in_tiles
from pigtickler.app.studio.file_list import title_of
from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core import limits
from pigtickler.core.bundled import built_in_data, built_in_scenarios
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import Problem, ProblemError
from pigtickler.storage.loader import is_inside, is_spreadsheet
from pigtickler.storage.safe_saving import contents
from pigtickler.studio.helpers import SCREENS, link
from pigtickler.studio.notes import Notes
from pigtickler.studio.requests import existing, texts_of, workspace

routes = Blueprint("screens", __name__)

_KINDS_OF = {
    "night": {FileKind.MATCH},
    "team": {FileKind.TEAM, FileKind.MATCH, FileKind.LEAGUE, FileKind.DECK},
    "scenario": {FileKind.SCENARIO, FileKind.MATCH, FileKind.LEAGUE, FileKind.DECK},
    "rulebook": {FileKind.SCENARIO, FileKind.MATCH, FileKind.LEAGUE, FileKind.DECK},
    "club": {FileKind.CLUB},
    "deck": set(SCREENS) - {FileKind.SCENARIO},
    "setup": {FileKind.LEAGUE},
    "league": {FileKind.LEAGUE},
    "hall": {FileKind.LEAGUE},
}


@routes.context_processor
def _for_every_page() -> dict[str, object]:
    return {"folder": workspace().folder, "file_list": workspace().file_list}


@routes.get("/")
@routes.get("/<any(nights, teams, decks, scenarios, leagues):section>")
def home(section: str = "home") -> str:
    club = workspace().folder.club()
    return render_template("home.jinja", section=section, files=workspace().file_list.files(), club=club)


@routes.get("/built-in/<name>")
def built_in(name: str) -> str:
    tile = next((each for each in built_in_tiles() if each.name == name), None) or abort(404)
    return render_template(
        "built_in.jinja", section="scenarios", tile=tile, keys=built_in_data(built_in_scenarios()[name])
    )


@routes.get(f"/<any({', '.join(_KINDS_OF)}):screen>/<path:name>")
def editor(screen: str, name: str) -> ResponseReturnValue:
    path, drafts = existing(name), Drafts(workspace().folder)
    try:
        top = Setting.top(drafts, path)
    except ProblemError as error:
        return _unreadable(name, path, error.problems)
    kind, address = top.drafts.kind_of(path), request.args.get("at", "")
    try:
        setting = top.at([int(step) if step.isdecimal() else step for step in address.split(".") if step])
    except LookupError:
        setting = top
    is_a_part = screen in ("team", "scenario") and screen != kind
    if kind not in _KINDS_OF[screen] or (is_a_part and not setting.key.startswith(screen)):
        return redirect(link(SCREENS[kind], name))
    reading = workspace().previews.current(path)
    league = reading.league
    if screen == "league" and not reading.has_sound_keys:
        return redirect(link("setup", name))
    if screen == "hall" and league and reading.has_sound_keys:
        workspace().show_to_players(path, league)
    followed = reading.loader.files if screen in ("league", "hall") else ()
    spreadsheets = [each for each in followed if is_spreadsheet(each) and is_inside(each, workspace().folder.root)]
    return render_template(
        f"{screen}.jinja",
        screen=screen,
        name=name,
        kind=kind,
        title=title_of(top),
        top=top,
        setting=setting if is_a_part else top,
        reading=reading,
        league=league,
        moved=moves_in_words(league) if league else [],
        notes=Notes(reading.problems, drafts.folder.root),
        versions=lambda: workspace().versions_of({**drafts.as_read, **contents(spreadsheets)}),
        texts=lambda: {} if followed else texts_of(drafts.as_read),
        steps={"undo": workspace().history.to_undo(path), "redo": workspace().history.to_redo(path)},
    )


@routes.app_errorhandler(404)
def _missing(error: HTTPException) -> ResponseReturnValue:
    return render_template("missing.jinja", folder=workspace().folder), 404


def _unreadable(name: str, path: Path, problems: Sequence[Problem]) -> str:
    with path.open("rb") as file:
        lines = file.read(limits.YAML_BYTES // 16).decode(errors="replace").splitlines()
    return render_template("unreadable.jinja", title=name, problems=problems, lines=lines)
