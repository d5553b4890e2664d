import gc
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from waitress import wasyncore

from browsing import needs
from paper import EXAMPLES
from pigtickler.studio.server import Studio

expect.set_options(timeout=20_000)


# Tests of other things agree to drop their work, and take a sheet's columns as they are shown.
AGREEING = """new MutationObserver(() => {
    const isClear = document.querySelector("dialog[open] .import") && !document.querySelector("dialog .note");
    document.querySelector(`dialog[open] [value=${isClear ? "yes" : "drop"}]`)?.click();
}).observe(document, {attributeFilter: ["open"], subtree: true})"""


class Running:
    """A studio that is serving a folder of its own."""

    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        parts = urlsplit(address)
        self.port, self.root, self.token = parts.port, f"http://{parts.netloc}", parts.query.removeprefix("token=")

    def ask(self, path, body=None, token=True, **headers):
        """The status, the headers and the body of the answer."""
        if token:
            headers["Cookie"] = f"pigtickler-{self.port}={self.token}"
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET" if body is None else "POST", path, body, headers)
        answer = connection.getresponse()
        data = answer.read()
        connection.close()
        return answer.status, answer.headers, data


class Spawned(Running):
    """The real command."""

    def __init__(self, folder, port=0):
        command = [sys.executable, "-m", "pigtickler", "studio", folder, "--port", str(port), "--no-open"]
        # A background job ignores Ctrl-C, and so would whatever it starts.
        heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if os.name == "posix" else None
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, text=True, preexec_fn=heeding, **pipes)
        super().__init__(folder, self.process.stdout.readline().strip())

    def stop(self):
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
            assert "Traceback" not in self.process.communicate(timeout=60)[1]
        return self.process.returncode


@pytest.fixture
def start(tmp_path):
    started = []

    def start(port=0):
        started.append(Spawned(tmp_path / "club", port))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def studio(request, tmp_path, caplog):
    """In this process, where fonts and art are already loaded, unless the test starts and stops studios itself."""
    if "start" in request.fixturenames:
        yield request.getfixturevalue("start")()
        return
    gc.collect()  # or a PDF that an earlier test left might be closed while the studio is drawing
    studio = Studio(tmp_path / "club", 0)
    server = studio._server
    (serving := threading.Thread(target=server.run)).start()
    yield Running(tmp_path / "club", studio.address)
    server.task_dispatcher.shutdown()
    with suppress(OSError):  # the server may close its trigger before this has finished pulling it
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
    serving.join()
    assert [record.exc_info for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def examples(tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "club", dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.record.yaml"))


@pytest.fixture
def axe():
    script = Path(sys.prefix, "node", "node_modules", "axe-core", "axe.min.js")
    return needs(script.exists() and script, "axe-core; make test installs it with npm").read_text("utf-8")


@pytest.fixture
def page(request, browser, studio):
    """A tab that has been let in. An error in a script, a breach of the policy, or a call elsewhere fails the test."""
    context, faults = browser.new_context(base_url=studio.root, viewport={"width": 1440, "height": 900}), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("request", lambda sent: sent.url.startswith(studio.root) or faults.append(sent.url))
    if not request.node.get_closest_marker("is_asked"):
        context.add_init_script(AGREEING)
    tab = context.new_page()
    tab.goto(studio.address)
    yield tab
    context.close()
    assert faults == []


@pytest.fixture
def opened(page, studio):
    """Writes the files, and opens the first of them on a screen."""

    def opened(screen, **files):
        for name, text in files.items():
            (studio.folder / f"{name}.yaml").write_text(text, "utf-8")
        first = f"{next(iter(files))}.yaml"
        page.goto(f"/{screen}/{first}" if screen else "/")
        return studio.folder / first

    return opened
