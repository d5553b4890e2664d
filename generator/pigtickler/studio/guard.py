"""Keeps everybody but the user's own browser out."""

import secrets
from pathlib import Path

from flask import Flask, Response, abort, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Flask would ask the system, and the registry of Windows can call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".zip": "application/zip",
    ".csv": "text/csv",
    ".html": "text/html",
    ".ics": "text/calendar",
    ".txt": "text/plain",
    ".json": "application/json",
}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def guard(app: Flask, token: str, port: int) -> None:
    hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
    cookie = f"pigtickler-{port}"  # a browser shares its cookies among all the ports of a host

    def is_the_token(offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), token.encode())

    @app.before_request
    def admit() -> None:
        host = request.headers.get("Host")
        is_foreign = host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}"
        if is_foreign or not any(map(is_the_token, (request.args.get("token", ""), request.cookies.get(cookie, "")))):
            advice = "Open the studio by the whole address that it showed when it started, or start it again."
            abort(Response(advice, 403, mimetype="text/plain"))

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if sent_as := _TYPES.get(Path(response.headers.get("Content-Disposition", "").rstrip('"')).suffix):
            response.mimetype = sent_as
        if response.mimetype != "application/pdf":  # under this policy a browser's own viewer cannot start
            response.headers["Content-Security-Policy"] = _POLICY
        response.headers.setdefault("Cache-Control", "no-store")
        if response.status_code != 403 and "token" in request.args and is_the_token(request.args["token"]):
            response.set_cookie(cookie, token, httponly=True, samesite="Strict")
        return response
