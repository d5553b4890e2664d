import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

from paper import ROOT, Pdf


def test_the_wheel_holds_every_file_and_works_away_from_the_checkout(tmp_path):
    folders = {"generator/pigtickler": "pigtickler", "templates": "pigtickler/templates", "fonts": "pigtickler/fonts"}
    for folder in folders:
        shutil.copytree(ROOT / folder, Path("source", folder), ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    script = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([sys.executable, "-c", script], cwd="source", check=True, capture_output=True)
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("site")
    for folder, installed in folders.items():
        files = (path.relative_to(Path("source", folder)) for path in Path("source", folder).rglob("*.*"))
        assert [file for file in files if not Path("site", installed, file).exists()] == []

    script = "from pigtickler.core.bundled import TEMPLATES; print(TEMPLATES); import pigtickler.__main__"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    demo = subprocess.run([sys.executable, "-c", script, "demo"], env=environment, check=True, capture_output=True)
    assert str(tmp_path / "site") in demo.stdout.decode()
    assert len(Pdf("output/demo/kit.pdf")) == 7

    Path("night.yaml").write_text("kind: match\nteams: [Red, Blue]")
    command = [sys.executable, "-m", "pigtickler", "studio", "--port", "0", "--no-open"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as studio:
        try:
            root, _, token = studio.stdout.readline().strip().partition("/?")
            for path in (
                "night/night.yaml",
                "static/studio.js",
                "fonts/SourceSans3-Bold.ttf",
                "preview/kit/night.yaml",
            ):
                with urlopen(f"{root}/{path}?{token}") as answer:
                    assert len(answer.read()) > 500
        finally:
            studio.terminate()
