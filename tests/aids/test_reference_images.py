"""Every aid and theme against a stored picture of it. `make references` renews them: look before you commit."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from paper import ROOT, Pdf

STORED = Path(__file__).with_name("references")
CLUB = ROOT / "tests" / "releases" / "1.0.0" / "files"
PIXELS_PER_MM = 2
PATCH = 6  # pixels; renderers differ at the edges of letters, which evens out over a patch
TOLERANCE = 14  # of 255, in the worst patch

# The command, and the pages of each file that are compared.
BUILDS = {
    "match": (
        "demo",
        dict.fromkeys(
            ["scorecard", "match", "reference", "table-cards", "dugouts", "trackers", "rosters", "tokens"], (1,)
        ),
    ),
    "cup": (
        "build cup-night.yaml --paper letter",
        dict.fromkeys(["scorecard", "match", "reference", "dugouts", "tokens"], (1,)),
    ),
    "solo": ("build free-for-all.yaml", dict.fromkeys(["scorecard", "match", "trackers", "tokens"], (1,))),
    "rules": ("rules cup-night.yaml", {"rulebook": (3, 4, 5, 6)}),
    "scenario": ("build cobbles.yaml", {"scenario": (1,)}),
    "league": ("build winter-league/league.yaml --only season", {"season": (1, 2, 3, 4, 5, 6)}),
    "event": ("build event.yaml --round 1", {"round-01": (1,)}),
    "decided": ("build decided.yaml --only certificates", {"certificates": (1,)}),
    "round": ("build winter-league/league.yaml --round 4", {"round-04": (1,)}),
    "classic": ("deck cup-night.yaml --theme classic", {"deck": (1, 2, 3)}),
    "numeral": ("deck cup-night.yaml --theme numeral", {"deck": (1,)}),
    "cameo": ("deck cup-night.yaml --theme cameo", {"deck": (1,)}),
    "cigarette": ("deck cup-night.yaml --theme cigarette --box", {"deck": (1, 2), "box": (1,)}),
    "court": ("deck cup-night.yaml --theme court", {"deck": (1, 2)}),
    "cigarette-wide": ("deck cup-night.yaml --theme cigarette --size business", {"deck": (1,)}),
    "court-wide": ("deck cup-night.yaml --theme court --size business", {"deck": (1,)}),
    "classic-wide": ("deck cup-night.yaml --theme classic --size business", {"deck": (1,)}),
    "numeral-wide": ("deck cup-night.yaml --theme numeral --size business", {"deck": (1,)}),
    "cameo-wide": ("deck cup-night.yaml --theme cameo --size business", {"deck": (1,)}),
    "saver": ("deck cup-night.yaml --theme classic --ink saver", {"deck": (1,)}),
    "printer": ("calibrate", {"calibration": (1, 2)}),
}


def pictures(run, name):
    command, files = BUILDS[name]
    shutil.copytree(CLUB, ".", dirs_exist_ok=True)
    Path("event.yaml").write_text("kind: league\nteams: [Red, Blue, Green, Gold, Teal]\ntimes: [7pm]")
    Path("decided.yaml").write_text("kind: league\nteams: [Red, Blue]\nresults: decided.csv")
    Path("decided.csv").write_text("round,home,away,home_rumps,away_rumps\n1,Red,Blue,10,7")
    assert run(*command.split(), "-o", "out").exit_code == 0
    for file, pages in files.items():
        pdf = Pdf(f"out/{file}.pdf")
        for page in pages:
            yield f"{name}-{file}-{page}.png", pdf.image(page - 1, PIXELS_PER_MM * 5).reduce(5)


def differs(file, picture):
    with Image.open(STORED / file) as stored:
        if stored.size != picture.size:
            return True
        difference = ImageChops.difference(stored.convert("RGB"), picture).reduce(PATCH)
    return max(high for _, high in difference.getextrema()) > TOLERANCE


@pytest.mark.parametrize("name", BUILDS)
def test_the_pages_look_as_they_did(run, name):
    changed = []
    for file, picture in pictures(run, name):
        if os.environ.get("RENEW_REFERENCES") and (not (STORED / file).exists() or differs(file, picture)):
            picture.quantize(128, Image.Quantize.FASTOCTREE).save(STORED / file, optimize=True)
        if differs(file, picture):
            picture.save(file)
            changed.append(str(Path(file).resolve()))
    assert changed == [], "if these pages are right, run make references"


@pytest.mark.parametrize("art", ["pig", "rider/mount-unicycle", "rider/mount-penny-farthing", "rider/pose-salute"])
def test_a_blank_in_place_of_the_art_is_noticed(spawn, tmp_path, art):
    """The command runs from a copy of the package in which one picture is empty."""
    package = tmp_path / "site" / "pigtickler"
    shutil.copytree(ROOT / "generator" / "pigtickler", package)
    for folder in ("templates", "fonts"):
        shutil.copytree(ROOT / folder, package / folder)
    drawing = package / "templates" / "art" / f"{art}.svg"
    drawing.write_text(drawing.read_text().partition(">")[0] + "/>")

    def run_blanked(*arguments):
        result = spawn(*arguments, env={"PYTHONPATH": str(package.parent)})
        result.exit_code = result.returncode
        return result

    assert differs(*next(pictures(run_blanked, "classic")))
