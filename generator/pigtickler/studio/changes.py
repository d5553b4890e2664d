"""The routes that change the folder."""

import base64
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pigtickler.app.studio.consequences import SharedError, WouldMoveError
from pigtickler.app.studio.imports import ColumnsError
from pigtickler.app.studio.uploads import Upload
from pigtickler.app.studio.workspace import ChangedElsewhereError, Edit
from pigtickler.app.yaml_files.drafts import QuestionError
from pigtickler.core import limits
from pigtickler.core.file_kinds import CLUB_FILES, is_yaml
from pigtickler.core.problems import Place, ProblemError
from pigtickler.core.words import listed
from pigtickler.storage.staging import OutputError
from pigtickler.studio.helpers import link
from pigtickler.studio.notes import notes_of
from pigtickler.studio.requests import existing, texts_of, workspace

routes = Blueprint("changes", __name__)

_MOST_MOVES = 14


@routes.post("/edit/<path:name>")
def edit(name: str) -> ResponseReturnValue:
    sent, path = request.get_json(), existing(name)
    change = Edit(
        sent["do"],
        tuple(sent.get("at", ())),
        sent.get("value", ""),
        sent.get("what", ""),
        "agreed" in sent,
        sent.get("scope", ""),
        sent.get("answers", ()),
        is_typed=bool(sent.get("typed")),
        is_pressed=bool(sent.get("pressed")),
        columns=sent.get("columns"),
        mark=str(sent.get("mark", "")),
    )
    try:
        files, news = workspace().apply(path, change, sent["versions"], sent.get("edited", ()))
        return {"versions": workspace().versions_of(files), "texts": texts_of(files), "news": news}
    except ChangedElsewhereError as error:
        return {"conflict": error.names}, 409
    except ColumnsError as error:
        shown = render_template("columns.jinja", sheet=error.sheet)
        return {"columns": shown, "title": f"The columns of {error.sheet.name}"}, 409
    except WouldMoveError as error:
        more = [f"And {len(error.moves) - _MOST_MOVES} more."] if error.moves[_MOST_MOVES:] else []
        return {"moves": [*error.moves[:_MOST_MOVES], *more]}, 409
    except QuestionError as error:
        return {"question": error.title, "lines": error.lines, "answers": error.answers}, 409
    except SharedError as error:
        return {"shared": f"{error.what} is also used by {listed(error.others[:_MOST_MOVES])}."}, 409


@routes.post("/pulse")
def pulse() -> ResponseReturnValue:
    return {"changed": sorted(workspace().changed_since(request.get_json()))}


@routes.post("/differences")
def differences() -> ResponseReturnValue:
    path, mine = _screens_version()
    titles = (each.title for each in workspace().file_list.files() if workspace().folder.path(each.name) == path)
    title = next(titles, "Your club" if path.name in CLUB_FILES else path.name)
    return {"title": f"{title} ({path.name})", "lines": workspace().differences(path, mine)}


@routes.post("/restore/<path:name>")
def restore(name: str) -> ResponseReturnValue:
    path, mine = _screens_version()
    workspace().restore(workspace().folder.path(name), path, mine)
    return {}


def _screens_version() -> tuple[Path, bytes]:
    """The screen holds the text of its files, so that it outlasts a studio that is started again."""
    sent = request.get_json()
    path = workspace().folder.path(sent["file"])
    return (path, base64.b64decode(sent["text"])) if is_yaml(path) else abort(404)


@routes.post("/upload/<any(pictures, fonts, spreadsheets):sort>")
def upload(sort: str) -> ResponseReturnValue:
    kind, name = Upload(sort), request.args.get("name", "")
    size, most = (request.content_length or 0) / limits.MEGABYTE, kind.limit // limits.MEGABYTE
    limits.enforce(size, most, "MB", Place(name), "choose a smaller file.")
    request.max_content_length = kind.limit
    return {"name": workspace().take_in(kind, name, request.get_data())}


@routes.post("/start/<any(night, team, deck, scenario, league, heats, deal, show, club):what>")
def start(what: str) -> ResponseReturnValue:
    screen, name = (
        {"league": "setup", "heats": "setup", "deal": "scenario", "show": "night"}.get(what, what),
        workspace().start(what, request.form),
    )
    return redirect(link(screen, name, _anchor="print" if "print" in request.form else None), 303)


@routes.post("/copy/<path:name>")
def copy(name: str) -> ResponseReturnValue:
    return redirect(link("setup", workspace().copy(existing(name))), 303)


@routes.post("/delete/<path:name>")
def delete(name: str) -> ResponseReturnValue:
    workspace().delete(existing(name))
    return redirect(url_for("screens.home", section=request.args.get("section"), deleted=1), 303)


@routes.post("/put-back/<path:name>")
def put_back(name: str) -> ResponseReturnValue:
    workspace().put_back(name)
    back = request.args.get("screen")
    return redirect(link(back, request.args["file"]) if back else url_for("screens.home"), 303)


@routes.app_errorhandler(ProblemError)
@routes.app_errorhandler(OutputError)
def _refused(error: ProblemError | OutputError) -> ResponseReturnValue:
    notes = notes_of(error, workspace().folder.root)
    if request.accept_mimetypes.best == "text/html":
        return render_template("missing.jinja", folder=workspace().folder, refusals=notes), 422
    return {
        "refusals": [f"{'In your club’s settings: ' * bool(note.club)}{note.message} {note.fix}" for note in notes]
    }, 422
