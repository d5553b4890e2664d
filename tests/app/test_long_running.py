"""What a process needs that builds again and again: files from memory, progress, and caches that stay true."""

import gc
import io
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from paper import ROOT, Pdf
from pigtickler.app.building import build
from pigtickler.app.checking import check
from pigtickler.app.print_run import BuildRequest
from pigtickler.core.problems import Place
from pigtickler.core.themes import FontFile
from pigtickler.press.fonts import fonts_with
from pigtickler.press.users_fonts import users_typeface
from pigtickler.storage.loader import Loader


def built(unsaved=None, **options):
    return build(BuildRequest(Path("night.yaml"), Path("out"), **options), Loader(unsaved))


def test_unsaved_files_stand_in_for_those_on_disk(write):
    write("kind: match\nteams: [Saved, Blue]")
    badge = io.BytesIO()
    Image.new("RGB", (28, 36)).save(badge, "PNG")
    unsaved = {
        Path("night.yaml"): b"kind: match\nteams: [teams/red.yaml, Blue]",
        Path("teams/red.yaml"): b"name: Unsaved\nemblem: ../badge.png\nroster: red.csv",
        Path("teams/red.csv"): b"name\nAl\nBo\nCy\nDi",
        Path("badge.png").absolute(): badge.getvalue(),
    }
    assert [problem.code for problem in check([Path("night.yaml")], unsaved)] == ["uneven-teams"]
    deck = Pdf(built(unsaved, only=["deck"]).paths[0])
    assert (deck.count("Unsaved"), "Bo" in deck, deck.picture_sizes()) == (2, True, [(28, 36)])
    assert sorted(path.name for path in Path().iterdir()) == ["night.yaml", "out"]


def test_progress_names_each_file_and_rises_to_the_whole(write):
    calls = []
    request = BuildRequest(Path(write("kind: match\nteams: [Red, Blue]")), only=["deck", "rosters"])
    build(request, Loader(), lambda *call: calls.append(call))
    assert calls == [("rosters.pdf", 0.25), ("rosters.pdf", 0.5), ("deck.pdf", 0.75), ("deck.pdf", 1)]


@pytest.mark.parametrize("base", [None, ROOT / "fonts" / "SourceSans3-Regular.ttf"])
def test_a_font_that_changes_but_keeps_its_internal_name(write, font_with, base):
    for letter in "赤青":
        write(font_with(letter, base), "extra.ttf")
        write(f"kind: team\nname: Red {letter}\nprint: {{font: extra.ttf}}")
        assert f"Red {letter}" in Pdf(built(only=["rosters"]).paths[0])


def test_a_second_build_measures_no_text_again(write):
    write("kind: match\nteams: [Red, Blue]")
    built()
    misses = fonts_with(language="en-GB").measure.cache_info().misses
    built()
    assert fonts_with(language="en-GB").measure.cache_info().misses == misses


def test_an_old_font_is_let_go_of(write, font_with):
    write("kind: match\nteams: [Red, Blue]\nprint: {font: extra.ttf}")
    used = []
    for letter in "一二三四五":
        built({Path("extra.ttf"): (data := font_with(letter))}, only=["deck", "tokens"])
        used.append(weakref.ref(fonts_with(users_typeface(FontFile(data, Place("extra.ttf"))), language="en-GB")))
    gc.collect()
    assert [each() is None for each in used] == [True, True, False, False, False]


def test_previews_in_several_threads(write):
    file = Path(write("kind: match\nteams: [Red, Blue]"))

    def previews(folder):
        request = BuildRequest(file, Path(folder), only=["deck"], previews=True)
        return [path.read_bytes() for path in build(request, Loader()).paths]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(previews, "abcdef")) == [previews("alone")] * 6
