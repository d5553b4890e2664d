"""The routes that give pictures and printed files."""

import io
import json

from flask import Blueprint, Response, abort, render_template, request, send_file, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from pigtickler.app.studio.pictures import drawings
from pigtickler.app.studio.playtests import OvertakenError
from pigtickler.app.studio.previews import PAGE_PIXELS, THUMBNAIL_PIXELS, built_in_scenario_picture, theme_picture
from pigtickler.app.studio.uploads import thumbnail
from pigtickler.app.yaml_files.folder import OUTPUT
from pigtickler.core.bundled import FONTS, built_in_scenarios, built_in_themes
from pigtickler.core.printing import A4, PAPERS, Flip
from pigtickler.storage.loader import Loader
from pigtickler.studio.requests import existing, workspace

routes = Blueprint("files", __name__)

_FOR_GOOD = {"Cache-Control": "private, max-age=3600"}


@routes.get("/drawings.svg")
def art() -> Response:
    return Response(drawings(), mimetype="image/svg+xml", headers=_FOR_GOOD)


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    answer = send_from_directory(FONTS, name)
    answer.headers.update(_FOR_GOOD)
    return answer


@routes.get("/picture/<path:name>")
def picture(name: str) -> Response:
    return _picture(thumbnail(workspace().folder, name))


@routes.get("/theme/<path:name>")
def theme(name: str) -> Response:
    if name in built_in_themes():
        return _picture(theme_picture(built_in_themes()[name], Loader()), _FOR_GOOD)
    return _picture(theme_picture(existing(name), workspace().folder.loader()))


@routes.get("/built-in/<name>/page")
def scenario_page(name: str) -> Response:
    return _picture(built_in_scenario_picture(name) if name in built_in_scenarios() else None, _FOR_GOOD)


@routes.get("/preview/<view>/<path:name>")
def preview(view: str, name: str) -> Response:
    reading, asked = workspace().previews.last_good(existing(name)), request.args
    size = THUMBNAIL_PIXELS if "small" in asked else PAGE_PIXELS
    return _picture(
        reading.picture(view, asked.get("section", ""), asked.get("number", 0, int), size) if reading else None
    )


@routes.get("/sheets/<view>/<path:name>")
def sheets(view: str, name: str) -> ResponseReturnValue:
    reading = workspace().previews.last_good(existing(name))
    return {"sheets": [sheet._asdict() for sheet in (reading.pages(view) if reading else ())]}


@routes.get("/playtest/<int:place>/<path:name>")
def playtest(place: int, name: str) -> ResponseReturnValue:
    reading = workspace().previews.current(existing(name))
    scenario = None if reading.failed else reading.scenario(place)
    try:
        report = scenario and workspace().playtests.report(scenario)
    except OvertakenError:
        return Response(status=204)
    return render_template(
        "playtest.jinja", scenario=scenario, report=report, at=json.loads(request.args.get("at", "[]"))
    )


@routes.post("/print")
def start_printing() -> ResponseReturnValue:
    sent, jobs = request.get_json(), workspace().jobs
    if sent["what"] == "book":
        job = jobs.of_book(
            dict(sent["scenarios"]), {key: sent.get(key) or None for key in ("paper", "ink", "language")}
        )
    elif sent["what"] == "calibration":
        job = jobs.of_calibration(
            PAPERS.get(sent["paper"], A4), Flip.SHORT if sent["flip"] == Flip.SHORT else Flip.LONG
        )
    else:
        job = jobs.of_file(existing(sent["name"]), sent["what"], sent.get("round"))
    return {"job": url_for(".printing", name=job)}


@routes.get("/job/<name>")
def printing(name: str) -> ResponseReturnValue:
    job = workspace().jobs.named(name) or abort(404)
    if not job.future.done():
        return {"done": job.done}
    return {"page": render_template("printed.jinja", delivered=job.future.result(), folder=workspace().folder)}


@routes.get(f"/{OUTPUT}/<path:name>")
def output(name: str) -> Response:
    """Only a PDF is shown in the browser."""
    title, data = workspace().jobs.printed(name) or abort(404)
    return send_file(io.BytesIO(data), as_attachment=not title.endswith(".pdf"), download_name=title)


def _picture(data: bytes | None, headers: dict[str, str] | None = None) -> Response:
    if data is None:
        return Response(status=204)
    return Response(data, mimetype="image/png" if data.startswith(b"\x89PNG") else "image/jpeg", headers=headers)
