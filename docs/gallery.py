"""Makes the pictures in the docs, and the sample kit, from real builds. Run it with `make gallery`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pigtickler.core.bundled import built_in_themes
from pigtickler.press.raster import page_images

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
DEMO = ROOT / "templates" / "starters" / "demo.yaml"
DESK = "#d9d3c5"
GAP = 14
TOP_ROW = (42, 66, 798, 418)  # of poker cards on A4, at 4 pixels a millimetre


def run(scratch: Path, *arguments: object) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    command = [sys.executable, "-m", "pigtickler", *map(str, arguments), "-o", str(folder)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder


def pages(pdf: Path, *numbers: int, scale: float = 2.4) -> list[Image.Image]:
    # Rendered large and reduced, which keeps hairlines as fine as they print.
    images = [image.reduce(3) for image in page_images(pdf.read_bytes(), scale * 3)]
    return [images[number - 1] for number in numbers]


def save(name: str, images: list[Image.Image], columns: int) -> None:
    width, height = (max(image.size[axis] for image in images) + GAP for axis in (0, 1))
    desk = Image.new("RGB", (width * columns + GAP, height * -(-len(images) // columns) + GAP), DESK)
    for index, image in enumerate(images):
        desk.paste(image, (GAP + index % columns * width, GAP + index // columns * height))
    desk.quantize(255, Image.Quantize.MAXCOVERAGE).save(IMAGES / f"{name}.png", optimize=True)


def studio_pictures(club: Path) -> None:
    night = DEMO.read_text("utf-8").replace(" at the Drill Hall", "\nvenue: The Drill Hall\ndate: 2027-02-02")
    (club / "tuesday.yaml").write_text(night, "utf-8")
    command = [sys.executable, "-m", "pigtickler", "studio", club, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            address = server.stdout.readline().strip()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), env={"LANGUAGE": "en_GB"})
            page = browser.new_page(viewport={"width": 1440, "height": 940}, locale="en-GB")
            page.goto(address.replace("/?", "/night/tuesday.yaml?"))
            page.get_by_text("Short kit", exact=True).click()
            page.get_by_text("Print 3 sheets").wait_for()
            page.wait_for_load_state("networkidle")
            page.wait_for_timeout(1000)
            page.screenshot(path=IMAGES / "studio.png")
            page.goto(address.replace("/?", "/league/winter-league/league.yaml?round=3&"), wait_until="networkidle")
            page.screenshot(path=IMAGES / "studio-league.png", clip={"x": 0, "y": 0, "width": 1440, "height": 800})
        finally:
            server.terminate()


def main(scratch: Path) -> None:
    IMAGES.mkdir(exist_ok=True)
    demo = run(scratch, "demo")
    shutil.copy(demo / "kit.pdf", ROOT / "output" / "sample-kit.pdf")
    save("kit", pages(demo / "scorecard.pdf", 1) + pages(demo / "kit.pdf", 2, 4, 6), 4)
    save("rulebook", pages(run(scratch, "rules", DEMO) / "rulebook.pdf", 1, 3, 5, 8), 4)
    save("kit-more", pages(demo / "kit.pdf", 1, 3, 7), 3)
    save("kit-short", pages(run(scratch, "demo", "--kit", "short") / "kit.pdf", 1, 2, 3), 3)
    abroad = [run(scratch, "rules", "--language", tag) / "rulebook.pdf" for tag in ("de", "fr")]
    sheets = [run(scratch, "demo", "--language", tag) / "reference.pdf" for tag in ("de", "fr")]
    save(
        "languages",
        [page for book, sheet in zip(abroad, sheets, strict=True) for page in pages(book, 4) + pages(sheet, 1)],
        4,
    )
    save("duplex", pages(run(scratch, "deck", ROOT / "examples/teams/red-lancers.yaml") / "deck.pdf", 1, 2), 2)

    looks = [("--theme", theme) for theme in built_in_themes()] + [("--ink", "saver")]
    sheets = [pages(run(scratch, "deck", DEMO, *house) / "deck.pdf", 1, scale=4)[0] for house in looks]
    save("themes", [sheet.crop(TOP_ROW) for sheet in sheets], 2)
    layouts = [("--backs", "fold"), ("--stock", "avery-c32011"), ("--size", "mini")]
    save("layouts", [pages(run(scratch, "deck", DEMO, *each) / "deck.pdf", 1)[0] for each in layouts], 3)
    save("calibration", pages(run(scratch, "calibrate") / "calibration.pdf", 1, 2, scale=3), 2)

    book = run(scratch, "scenario", "book") / "book.pdf"
    save("scenarios", pages(book, 1, 5, 12, 13, 15, 20, 23, 26), 4)
    club = shutil.copytree(ROOT / "examples", scratch / "Pig Tickler")  # a league's build writes its record beside it
    season = run(scratch, "build", club / "winter-league/league.yaml", "--only", "season")
    save("season", pages(season / "season.pdf", 1, 2, 3, 4), 4)
    studio_pictures(club)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
