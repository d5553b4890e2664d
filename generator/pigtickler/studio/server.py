"""Puts the studio together, and serves it on this computer alone."""

import gc
import logging
import secrets
import socket
from pathlib import Path

from flask import Flask
from waitress.server import create_server

from pigtickler.app.studio.workspace import Workspace
from pigtickler.core import limits
from pigtickler.core.bundled import TEMPLATES
from pigtickler.storage.compiled_templates import CompiledTemplates
from pigtickler.storage.staging import OutputError
from pigtickler.studio import changes, files, screens
from pigtickler.studio.guard import guard
from pigtickler.studio.helpers import add_helpers

_JINJA_OPTIONS = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
_USUAL_PORT = 8754  # the same each time, so that bookmarks work


class Studio:
    """Listens from the moment that it is made."""

    def __init__(self, folder: Path, port: int | None) -> None:
        workspace, token, listener = Workspace(folder), secrets.token_urlsafe(24), _listener(port)
        port = int(listener.getsockname()[1])
        self.address = f"http://127.0.0.1:{port}/?token={token}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            _app(workspace, token, port), sockets=[listener], max_request_body_size=limits.FONT_BYTES + limits.MEGABYTE
        )

    def serve(self) -> None:
        """Serves until Ctrl-C."""
        gc.freeze()  # what has been imported is for good, and need not be looked over again
        gc.set_threshold(10_000, 2, 2)  # a command seldom collects, but a server has to or it creeps upwards
        self._server.run()


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        raise OutputError(f"Cannot use port {port}: another program has it. Leave --port out.") from error


def _app(workspace: Workspace, token: str, port: int) -> Flask:
    pages = TEMPLATES / "studio"
    app = Flask(__name__, template_folder=pages, static_folder=pages / "static")
    app.jinja_options = {**_JINJA_OPTIONS, "bytecode_cache": CompiledTemplates(_JINJA_OPTIONS)}
    app.config["MAX_CONTENT_LENGTH"] = 2 * limits.YAML_BYTES
    app.extensions["workspace"] = workspace
    guard(app, token, port)
    add_helpers(app.jinja_env)
    for routes in (screens.routes, changes.routes, files.routes):
        app.register_blueprint(routes)
    return app
