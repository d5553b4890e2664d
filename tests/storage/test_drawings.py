"""A user's SVG looks as it does in a browser, or is refused."""

import base64
import io
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image, ImageChops, ImageStat

from paper import Pdf
from pigtickler.core.problems import BUILT_IN, ProblemError
from pigtickler.storage.images import encoded, open_image
from pigtickler.storage.loader import FileReference, Loader
from typefaces import blocks_font

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
SQUARE = '<rect class="a" id="b" x="20" y="20" width="50" height="50" {}/>'


def styled(style):
    return SQUARE.format(f'fill="green" style="{style}"')


def in_a_sheet(sheet):
    return f"<style>{sheet}</style><g>{SQUARE.format('')}</g>"


def embedded(label, form):
    Image.new("RGB", (40, 40), "teal").save(data := io.BytesIO(), form)
    return f'<image width="80" height="80" href="data:{label};base64,{base64.b64encode(data.getvalue()).decode()}"/>'


def nested(body):
    return f'<image width="90" height="90" href="data:image/svg+xml,{quote(SVG.format(body))}"/>'


PAINTS = ("red", "RED", "#f00", "#ff000080", "rgb(255, 0, 0)", "rgba(255,0,0,.5)", "rgb(90%,0%,0%)", "hsl(120,90%,30%)")
DRAWN = [
    *(SQUARE.format(f'fill="{paint}"') for paint in PAINTS),
    styled("fill:currentColor;color:navy;-inkscape-stroke:none;vector-effect:none;solid-opacity:1"),
    styled("transform:scale(1.3)"),
    styled("transform:matrix(1,0,0,1,20,5)"),
    styled("stroke:red;stroke-width:2mm;opacity:.5"),
    styled("fill:red !important"),
    SQUARE.format('transform="rotate(20 50 50) translate(5,5)"'),
    in_a_sheet(".a{fill:red} g > #b{stroke:blue;stroke-width:9} rect:hover{fill:pink}"),
    in_a_sheet("rect:first-child, [id=c]{fill:red} /* a note */"),
    in_a_sheet("@font-face{font-family:x} .a{fill:red} @media (prefers-color-scheme: dark){.a{fill:white}}"),
    nested("").replace("viewBox", quote('style="width:100%;background-color:red" viewBox')),
    embedded("img/png", "PNG"),
    embedded("image/bmp", "BMP"),
    embedded("application/octet-stream", "JPEG"),
    nested(styled("fill:red")),
    nested(embedded("image/png", "PNG")),
]
NEWER_PAINTS = ("rgb(255 0 0 / 50%)", "hsl(120deg 90% 30%)", "hsl(120deg,90%,30%)", "rebeccapurple", "oklch(.6 .2 30)")
DOUBTFUL = [
    *(SQUARE.format(f'fill="{paint}"') for paint in NEWER_PAINTS),
    *map(styled, ["transform:rotate(20deg)", "transform:translate(20px,0)", "transform:translate(20,0)"]),
    *map(styled, ["rotate:20deg", "translate:20px", "width:20px", "rx:25px", "clip-path:circle(30%)", "FILL:red"]),
    *map(styled, ["transform-box:fill-box;transform:scale(.5)", "stroke:red;stroke-width:1rem", "fill:initial"]),
    *map(styled, ["filter:hue-rotate(90deg)", "fill:currentcolor;color:red", "transform:scale(50%)"]),
    *map(in_a_sheet, ["@media screen{.a{fill:red}}", "g{ .a{fill:red} }", "rect:last-child{fill:red}"]),
    *map(in_a_sheet, ["@supports (fill:red){.a{fill:red}}", "svg{background:red}", "g ~ g, .a{fill:red}"]),
    '<style media="print">rect{fill:red}</style>' + SQUARE.format(""),
    '<rect width="calc(20px + 30px)" height="50"/>',
    nested(SQUARE.format('fill="rebeccapurple"')),
    nested('<text y="50">Lost</text>'),
]


def ours(body):
    picture = open_image(
        FileReference(Path("a.svg"), BUILT_IN.place), Loader({Path("a.svg"): SVG.format(body).encode()})
    )
    image = Image.open(io.BytesIO(encoded(picture, 10))).convert("RGBA").resize((100, 100), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@pytest.fixture(scope="module")
def difference(browser):
    tab = browser.new_page(viewport={"width": 100, "height": 100})

    def difference(body):
        image = ours(body)
        tab.set_content(f'<body style="margin:0"><img width=100 src="data:image/svg+xml,{quote(SVG.format(body))}">')
        theirs = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
        return max(ImageStat.Stat(ImageChops.difference(image, theirs)).mean)

    return difference


@pytest.mark.parametrize("body", DRAWN, ids=range(len(DRAWN)))
def test_it_is_drawn_as_a_browser_draws_it(difference, body):
    assert difference(body) < 3


@pytest.mark.parametrize("body", DOUBTFUL, ids=range(len(DOUBTFUL)))
def test_what_resvg_would_draw_otherwise_is_refused(body):
    with pytest.raises(ProblemError, match="would not print as a browser shows it"):
        ours(body)


def test_its_text_is_set_in_the_users_font_or_is_a_missing_glyph(write, found, build):
    team = "kind: team\nname: Blue\nsubstitutes: 2\nstarters: [{portrait: a.svg}, Bo]\n"
    write(SVG.format('<text y="99" font-size="200" fill="#00ff00">ג</text>'), "a.svg")
    assert ("missing-glyph", 4) in found(team)
    write(blocks_font(), "blocks.ttf")
    page = Pdf(build(team + "print: {font: blocks.ttf}", "--backs", "none", command="deck") / "deck.pdf").image()
    green = ImageChops.difference(page, Image.new("RGB", page.size, "lime")).convert("L").point(lambda level: level < 9)
    assert ImageStat.Stat(green.crop(green.getbbox())).mean[0] > 0.9, (
        "its glyph is a block, and a missing one is hollow"
    )
