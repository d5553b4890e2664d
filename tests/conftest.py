import gc
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
import reportlab
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from typer.testing import CliRunner

from browsing import needs
from pigtickler.cli.commands import app

gc.set_threshold(100_000)  # as the command does; with the usual one a fifth of the time goes on collecting
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder, and gives its name."""

    def write(content, name="night.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return name

    return write


@pytest.fixture
def run():
    """The real command, in this process. A traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def spawn():
    """The real command, in a process of its own."""

    def spawn(*arguments, env=None, **options):
        command = [sys.executable, "-m", "pigtickler", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, env=os.environ | (env or {}), timeout=120, **options)

    return spawn


@pytest.fixture
def problems(run, write):
    """What `check --json` reports for a file's text."""
    return lambda content: json.loads(run("check", write(content), "--json").stdout)["problems"]


@pytest.fixture
def found(problems):
    """The same, as (code, line) pairs."""
    return lambda content: [(problem["code"], problem["line"]) for problem in problems(content)]


@pytest.fixture
def build(run, write, tmp_path):
    """Builds a file's text into a new folder, and gives the folder."""

    def build(content, *flags, command="build"):
        folder = tmp_path / f"out-{len(list(tmp_path.glob('out-*')))}"
        result = run(command, write(content), "-o", folder, *flags)
        assert result.exit_code == 0, result.output
        return folder

    return build


@pytest.fixture
def font_with():
    """A font file's bytes, altered to have a character that ours lack."""

    def font_with(character, base=None):
        data = io.BytesIO()
        with TTFont(base or Path(reportlab.__file__).parent / "fonts" / "Vera.ttf", recalcTimestamp=False) as font:
            if ord(character) > 0xFFFF:
                wide = CmapSubtable.newSubtable(12)
                wide.platformID, wide.platEncID, wide.language, wide.cmap = 3, 10, 0, dict(font.getBestCmap())
                del wide.cmap[ord("A")]  # so that the glyph has one meaning, as an emoji's has
                font["cmap"].tables = [wide]
            for table in font["cmap"].tables:
                if table.isUnicode():
                    table.cmap[ord(character)] = "A"
            font.save(data)
        return data.getvalue()

    return font_with


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = needs(next(filter(None, map(shutil.which, names)), None), "browser; install Chromium, or set CHROMIUM")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path,
            args=["--disable-background-networking", "--disable-gpu", "--disable-software-rasterizer"],
        )
        yield chromium
        chromium.close()
