"""Types into a running studio as its page does, for the benchmark."""

import html
import json
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen


class Typist:
    def __init__(self, server: subprocess.Popen[str]) -> None:
        self.server, self.edits, self.pool = server, 0, ThreadPoolExecutor(1)
        self.root, _, self.token = server.stdout.readline().strip().partition("/?")
        page = self.ask("/night/night.yaml").decode()
        self.versions = json.loads(html.unescape(re.search(r'data-versions="([^"]*)"', page)[1]))

    def ask(self, path: str, body: object = None) -> bytes:
        data = body and json.dumps(body).encode()
        with urlopen(Request(f"{self.root}{path}?{self.token}", data, {"Content-Type": "application/json"})) as answer:
            return answer.read()

    def edit(self) -> float:
        """Seconds from sending a new name to having the first page's picture. The form is fetched at the same time."""
        self.edits += 1
        change = {"do": "set", "at": ["teams", 0, "starters", 0, "name"], "value": f"Ashby {self.edits}", "typed": True}
        start = time.perf_counter()
        self.versions |= json.loads(self.ask("/edit/night.yaml", change | {"versions": self.versions}))["versions"]
        form = self.pool.submit(self.ask, "/night/night.yaml")
        assert self.ask("/preview/kit/night.yaml")
        seconds = time.perf_counter() - start
        form.result()
        self.ask("/sheets/kit/night.yaml")
        return seconds

    def memory(self) -> float:
        """MiB resident."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.server.pid)])) / 1024


@contextmanager
def editing(folder: Path, text: str) -> Iterator[Typist]:
    (folder / "night.yaml").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pigtickler", "studio", str(folder), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield Typist(server)
        finally:
            server.send_signal(signal.SIGTERM)
