import base64
import io
import os
import random
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageCms, ImageDraw
from pypdfium2 import raw

import pigtickler
from paper import Pdf
from pigtickler.core.problems import BUILT_IN, ProblemError
from pigtickler.storage import images
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.spreadsheets.xlsx import repacked
from typefaces import blocks_font
from workbooks import Tab, ods, xls, xlsx

GREEN = (20, 160, 60)
PORTRAIT = "kind: team\nname: Blue\nsubstitutes: 2\nstarters: [{portrait: picture.img}, Bo]"
MIDDLE_OF_PORTRAIT = (168, 200)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="10 10 80 80">{}</svg>'
)


def saved(image, form, **options):
    data = io.BytesIO()
    if form == "HEIC":
        pillow_heif.from_pillow(image).save(data, **options)
    else:
        image.save(data, form, **options)
    return data.getvalue()


@pytest.fixture
def printed(build, write):
    def printed(data):
        write(data, "picture.img")
        return Pdf(build(PORTRAIT, "--backs", "none", command="deck") / "deck.pdf")

    return printed


def profile_with_red_and_green_swapped():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, green = profile.index(b"rXYZ"), profile.index(b"gXYZ")
    profile[red : red + 4], profile[green : green + 4] = b"gXYZ", b"rXYZ"
    return bytes(profile)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIC"])
def test_a_colour_profile_is_applied(printed, form):
    data = saved(Image.new("RGB", (64, 64), (160, 20, 60)), form, icc_profile=profile_with_red_and_green_swapped())
    assert printed(data).image().getpixel(MIDDLE_OF_PORTRAIT) == pytest.approx(GREEN, abs=8)


@pytest.mark.parametrize(
    "options", [{"icc_profile": b"nonsense"}, {"exif": b"Exif\0\0II*\0\xff\xff\xff\x7f"}, {"exif": b"Exif\0\0junk"}]
)
def test_damaged_notes_in_a_jpeg_are_passed_over(printed, options):
    data = saved(Image.new("RGB", (64, 64), GREEN), "JPEG", **options)
    assert printed(data).image().getpixel(MIDDLE_OF_PORTRAIT) == pytest.approx(GREEN, abs=4)


@pytest.mark.parametrize(("mode", "level"), [("I;16B", 0x8080), ("I;16", 0x8000), ("I", 0x8000), ("F", 0.5)])
def test_deep_grey_stays_grey(printed, mode, level):
    data = saved(Image.new(mode, (60, 60), level), "TIFF")
    assert printed(data).image().getpixel(MIDDLE_OF_PORTRAIT) == (128, 128, 128)


@pytest.mark.parametrize("form", ["TIFF", "JPEG", "PNG", "AVIF", "HEIC"])
def test_a_rotated_picture_is_upright_and_not_stretched(printed, form):
    image, exif = Image.new("RGB", (80, 60), "blue"), Image.Exif()
    ImageDraw.Draw(image).rectangle((0, 0, 39, 59), GREEN)
    exif[0x0112] = 6
    pdf = printed(saved(image, form, exif=exif.tobytes()))
    assert pdf.picture_sizes() == [(60, 80)]
    assert pdf.image().getpixel((168, 160)) == pytest.approx(GREEN, abs=12)


@pytest.mark.parametrize(
    "body",
    [
        '<g transform="translate(10 10)"><path d="m0 0h80v80h-80z" fill="#14a03c"/></g>',
        '<style>.a{fill:#14a03c}</style><defs><circle id="c" class="a" r="160"/></defs><use xlink:href="#c"/>',
        '<linearGradient id="g"><stop stop-color="#14a03c"/></linearGradient><circle r="160" fill="url(#g)"/>',
        '<rect width="99" height="99" fill="#14a03c"/><text x="12" y="20" font-size="8">FC</text>',
    ],
)
def test_an_svg_prints_at_600_dpi(printed, body):
    pdf = printed(SVG.format(body))
    assert pdf.image().getpixel(MIDDLE_OF_PORTRAIT) == pytest.approx(GREEN, abs=2)
    [picture] = pdf.page(0).get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    [(width, _)], printed_width = pdf.picture_sizes(), picture.container.get_matrix().a / 72
    assert width / printed_width == pytest.approx(600, rel=0.01)


@pytest.mark.parametrize("link", ["secret.png", "{folder}/secret.png", "file://{folder}/secret.png", "embedded"])
def test_an_svg_reaches_for_no_other_file(printed, write, tmp_path, link):
    secret = saved(Image.new("RGB", (8, 8), GREEN), "PNG")
    write(secret, "secret.png")
    target = (
        f"data:image/png;base64,{base64.b64encode(secret).decode()}"
        if link == "embedded"
        else link.format(folder=tmp_path)
    )
    pdf = printed(SVG.format(f'<image xlink:href="{target}" width="99" height="99"/>'))
    assert (pdf.image().getpixel(MIDDLE_OF_PORTRAIT) == GREEN) == (link == "embedded")


def test_an_svg_that_multiplies_itself_is_refused(write, found):
    levels = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    write(SVG.format(f'<rect id="g0"/>{levels}'), "picture.img")
    assert found(PORTRAIT) == [("too-large", 4)]


def test_a_format_is_imported_only_when_met(write):
    write(saved(Image.new("RGB", (8, 8)), "PNG"), "picture.img")
    script = f"import sys, pigtickler; pigtickler.build({write(PORTRAIT)!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pillow_heif", "PIL.AvifImagePlugin", "resvg_py", "svgelements", "xlrd", "python_calamine"} & set(
        loaded
    )


@pytest.mark.parametrize("ink", ["colour", "saver"])
@pytest.mark.parametrize(("emblem", "colour"), [("white", "navy"), ("white", "white"), ("navy", "navy")])
def test_any_emblem_shows_on_every_aid(build, write, emblem, colour, ink):
    """Moving the mark within its picture must change about as much of each page as it does for an orange one."""

    def pages(fill, shape):
        picture = Image.new("RGBA", (60, 60))
        ImageDraw.Draw(picture).rectangle(shape, fill)
        write(saved(picture, "PNG"), "badge.png")
        text = f"kind: match\nteams: [Red, {{name: B, colour: {colour}, emblem: badge.png}}]"
        kit = Pdf(build(text, "--ink", ink, "--only", "kit") / "kit.pdf")
        return [kit.image(page, 3).convert("L") for page in range(len(kit))]

    def places(fill):
        pairs = zip(pages(fill, (0, 0, 29, 59)), pages(fill, (30, 0, 59, 59)), strict=True)
        return [ImageChops.difference(*pair).point(lambda level: 255 * (level > 30)).histogram()[255] for pair in pairs]

    for shown, plain in zip(places(emblem), places("#e08000"), strict=True):
        assert shown >= plain * 0.55


def noise(mode="RGB"):
    return Image.frombytes("L", (40, 30), random.Random(1).randbytes(1200)).convert(mode)


ROSTER = Tab("Squad", [["name", "role"], ["Al", "starter"], ["Bo", "starter"], ["Cy", "sub"], ["Di", "sub"]])
EXIF = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
WHOLE = {
    **{
        form: ("emblem", lambda form=form: saved(noise(), form, exif=EXIF))
        for form in ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIC")
    },
    **{form: ("emblem", lambda form=form: saved(noise("P"), form)) for form in ("GIF", "BMP")},
    "16 bits": ("emblem", lambda: saved(noise("I").convert("I;16B"), "TIFF")),
    "SVG": ("emblem", lambda: SVG.format('<path d="m9 9h70a9 9 0 0 1-9 40z" stroke="red" stroke-width="2"/>').encode()),
    **{save.__name__: ("roster", lambda save=save: save(ROSTER)) for save in (xlsx, xls, ods)},
    "font": ("font", None),
    "OTF": ("font", lambda: blocks_font(truetype=False)),
}


@settings(max_examples=int(os.environ.get("MUTANTS", 20)))
@pytest.mark.parametrize("kind", WHOLE)
@given(seed=st.integers(0, 2**32))
def test_whatever_check_passes_build_prints(write, font_with, kind, seed):
    key, make = WHOLE[kind]
    dice = random.Random(seed)
    data = damaged(make() if make else font_with("赤"), dice)
    lines = {"font": f"name: Red {'ب' if make else '赤'}\nprint: {{font: file.data}}"}.get(
        key, f"name: Red\n{key}: file.data"
    )
    write(data, "file.data")
    file = write(f"kind: team\n{lines}")
    if errors := [problem for problem in pigtickler.check(file) if problem.severity == "error"]:
        assert all(problem.line >= 1 and problem.fix for problem in errors)
    else:
        assert len(Pdf(pigtickler.build(file, only="deck")[0])) >= 2


def damaged(data, dice):
    if data.startswith(b"PK"):  # without the time of day in it, so that a seed always does the same harm
        data = repacked(zipfile.ZipFile(io.BytesIO(data)), {"docProps/core.xml": None})
    if data.startswith(b"PK") and dice.random() < 0.8:  # inside the archive, where its checksums do not notice
        archive = zipfile.ZipFile(io.BytesIO(data))
        member = dice.choice([name for name in archive.namelist() if "theme" not in name and "docProps" not in name])
        return repacked(archive, {member: damaged(archive.read(member), dice)})
    data = bytearray(data)
    for _ in range(dice.choice([1, 1, 2, 8])):
        data[dice.randrange(dice.choice([min(len(data), 300), len(data)]))] = dice.choice(
            [0, 255, ord("9"), dice.randrange(256)]
        )
    return bytes(data[: dice.randrange(len(data))] if dice.random() < 0.1 else data)


def test_a_picture_that_is_changed_between_the_check_and_the_printing_is_refused(write):
    write(saved(Image.new("RGB", (9, 9), (1, 2, 3)), "PNG"), "picture.img")
    file = FileReference(Path("picture.img"), BUILT_IN.place)
    picture = images.open_image(file, Loader())
    images._decoded.cache_clear()
    write(saved(Image.new("RGB", (9, 9), GREEN), "PNG"), "picture.img")
    with pytest.raises(ProblemError, match="was changed"):
        images.encoded(picture, 10)


def test_a_decoder_that_does_not_load_is_named_and_the_picture_is_not_blamed(write, problems, monkeypatch):
    monkeypatch.setitem(sys.modules, "pigtickler.storage.svg_images", None)
    write(SVG.format(""), "picture.img")
    [problem] = problems(PORTRAIT)
    assert "does not load on this computer" in problem["message"]


SHAPES = '<rect x="10" y="10" width="80" height="40" {}/><circle cx="50" cy="70" r="20" {}/>'
PLAIN = SHAPES.format('fill="#1b5e20"', 'fill="#ffd600"')


@pytest.mark.parametrize(
    ("size", "body"),
    [
        (
            'viewBox="0 0 100 100"',
            SHAPES.format('class="a"', "") + "<style>.a{fill:#1b5e20}circle{fill:#ffd600}</style>",
        ),
        (
            'viewBox="0 0 100 100"',
            f"<style>g rect{{fill:#1b5e20}}g>*{{fill:#ffd600}}</style><g>{SHAPES.format('', '')}</g>",
        ),
        (
            'viewBox="0 0 100 100" fill="#1b5e20"',
            SHAPES.format('fill="inherit"', 'color="#ffd600" fill="currentColor"'),
        ),
        ('width="100" height="100"', PLAIN),
        ('viewBox="0 0 100 100" width="400"', PLAIN),
        ('viewBox="0 0 100 100" width="100%" height="100%"', PLAIN),
        (
            'viewBox="0 0 100 100"',
            PLAIN + '<path d="M0 5H99" stroke="transparent"/><path d="M0 30H99" stroke="red" stroke-width="0"/>',
        ),
        (
            'viewBox="0 0 100 100"',
            SHAPES.format('fill="none"', 'fill="#ffd600"')
            + '<path transform="scale(1 4)" d="M10 7.5H90" stroke="#1b5e20" stroke-width="10"/>',
        ),
    ],
)
def test_one_drawing_prints_alike_however_its_svg_is_written(printed, size, body):
    def page(size, body):
        return printed(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>').image()

    difference = ImageChops.difference(page(size, body), page('viewBox="0 0 100 100"', PLAIN))
    assert max(high for _, high in difference.getextrema()) < 8


@pytest.mark.parametrize(
    "body",
    ['<rect width="9" height="9" fill="var(--club)"/>', "<style>rect:not(.a){fill:red}</style>", "<foreignObject/>"],
)
def test_an_svg_that_would_not_print_as_a_browser_shows_it_is_refused(write, found, body):
    write(SVG.format(body), "picture.img")
    assert ("bad-image", 4) in found(PORTRAIT)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak from /proc")
def test_a_phones_largest_photograph_prints_within_200_mib(write):
    Image.new("L", (16320, 12240), 90).save("large.jpg")
    with Path("large.jpg").open("ab") as file:
        file.write(bytes(55 * 2**20))
    write("kind: league\nteams: [A, B]\nlogo: large.jpg\ndeck: {back_image: large.jpg}")
    script = "import pigtickler; pigtickler.build('night.yaml', 'out'); print(open('/proc/self/status').read())"
    status = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert int(status.split("VmHWM:")[1].split()[0]) < 200 * 1024
    assert max(Pdf("out/decks.pdf").picture_sizes())[0] > 1000


@pytest.mark.parametrize(
    ("pixels", "flags", "is_warned"),
    [
        ((60, 80), [], True),
        ((400, 560), [], False),
        ((400, 560), ["--service", "mpc"], True),
        ((400, 560), ["--format", "press"], True),
        ((600, 840), ["--service", "mpc"], False),
    ],
)
def test_a_picture_with_too_few_pixels_is_warned_of_once(run, write, pixels, flags, is_warned):
    write(saved(Image.new("RGB", pixels, GREEN), "PNG"), "back.png")
    result = run("deck", write("kind: deck\nteams: [A]\ndeck: {back_image: back.png}"), *flags)
    assert (result.exit_code, result.output.count("warning[low-resolution]")) == (0, is_warned)


def test_a_coarse_logo_is_warned_of_as_it_is_printed(run, write):
    write(saved(Image.new("RGB", (30, 30), GREEN), "PNG"), "logo.png")
    result = run("build", write("kind: league\nteams: [A, B]\nlogo: logo.png"), "--only", "season")
    assert "night.yaml:3:7: warning[low-resolution]" in result.output
