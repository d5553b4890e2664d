import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from paper import Pdf, assert_keeps_the_promises
from pigtickler.core.bundled import built_in_themes
from pigtickler.core.printing import A4, CARD_SIZES, STOCKS
from pigtickler.core.units import Size
from pigtickler.game.liveries import EMBLEMS
from pigtickler.press.imposition import centred_grid

SHORTEST = "kind: match\nteams: [Red, Blue]\n"
NAME = "Lieutenant-Colonel Montmorency Plantagenet-Wibberley"
NAMED = f"""
    kind: match
    scenario: {{based_on: regulation, star_players: true}}
    deck: {{extra_cards: [{{title: Tea Interval, text: Everybody stops.}}]}}
    teams:
      - name: The Worshipful Company of Wheelwrights
        starters: [{{name: {NAME}, star: manoeuvre}}, {{number: 450, mount: penny-farthing}}]
        substitutes: [Ellery, Gault]
      - {{name: Blue, starters: [{{name: Al, star: hit}}, Bo], substitutes: 2}}
"""
RED, GREEN = (255, 0, 0), (0, 255, 0)


@pytest.fixture
def deck(build):
    return lambda text, *flags: Pdf(build(text, *flags, command="deck") / "deck.pdf")


def saved(image, form, **options):
    data = io.BytesIO()
    image.save(data, form, **options)
    return data.getvalue()


def where(image, colour):
    """The box round the pixels that are near a colour."""
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return distance.point(lambda level: 255 * (level < 12)).getbbox()


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


@pytest.mark.parametrize("theme", built_in_themes())
@pytest.mark.parametrize("size", [*CARD_SIZES, "55x55", "120x70"])
def test_every_theme_in_every_size_is_whole_and_clear_of_the_cuts(build, theme, size):
    path = build(NAMED, "--theme", theme, "--size", size, "--backs", "none", command="deck") / "deck.pdf"
    pdf = Pdf(path)
    for words in (NAME, "Wheelwrights", "450", "+1 on manoeuvre", "Stoker", "only the discards", "Everybody stops."):
        assert words in pdf
    slots = centred_grid(A4.size, CARD_SIZES.get(size) or Size(*map(int, size.split("x")))).slots
    for letter in (letter for page in range(len(pdf)) for letter in pdf.letters(page)):
        room = (
            min(letter.left - x, letter.top - y, x + width - letter.right, y + height - letter.bottom)
            for x, y, width, height, _ in slots
        )
        assert max(room) >= 3.2, letter
    assert_keeps_the_promises(path)


@pytest.mark.parametrize("theme", built_in_themes())
def test_the_ink_saver_uses_less_than_half_the_ink(deck, theme):
    colour, saver = (deck(SHORTEST, "--theme", theme, "--ink", ink) for ink in ("colour", "saver"))
    assert saver.ink() < colour.ink() / 2
    assert saver.ink(0) + saver.ink(1) < (colour.ink(0) + colour.ink(1)) / 2


def test_the_numeral_theme_reads_across_a_table(deck):
    assert sum(letter.bottom - letter.top > 30 for letter in deck(SHORTEST, "--theme", "numeral").letters()) == 8


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_lie_behind_fronts_on_a_part_filled_sheet_and_move_with_the_offset(deck, flip):
    text = "kind: team\nname: Red\nstarters: 4\nsubstitutes: 2"
    plain, moved = (deck(text, "--flip", flip, "--offset", offset) for offset in ("0,0", "1.5,-2"))
    words = plain.places("PIGTICKLER", page=1)
    backs = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(words[::2], words[1::2], strict=True)]
    seen_through = sorted((210 - x, y) if flip == "long" else (x, 297 - y) for x, y in backs)
    fronts = [(42, 60.5), (42, 148.5), (105, 60.5), (168, 60.5)]
    assert sorted((round(x, 1), round(y, 1)) for x, y in seen_through) == fronts
    assert moved.letters(0) == plain.letters(0)
    shift = [after - before for before, after in zip(plain.inked_box(1), moved.inked_box(1), strict=True)]
    assert shift == pytest.approx([1.5, 2, 1.5, 2], abs=0.2)


def test_backs_are_all_alike_and_the_same_upside_down(deck):
    backs = deck(SHORTEST).image(1, 12).crop((126, 198, 2394, 3366)).reduce(12)
    assert difference(backs, backs.rotate(180)) < 2.5
    assert difference(backs.crop((0, 0, 63, 88)), backs.crop((126, 176, 189, 264))) < 2.5


def test_fold_puts_each_back_beside_its_front(deck):
    pdf = deck(SHORTEST, "--backs", "fold")
    assert [pdf.count("PIG TICKLER", page) for page in range(len(pdf))] == [6, 6, 6]
    assert all(x < 105 for x, _ in pdf.places("Stoker"))
    assert all(x > 105 for x, _ in pdf.places("TICKLER"))


# Paper, the first card's corner, its size and the step to the next, in millimetres, from the gLabels 3.4 templates.
PRECUT = {
    "avery-5371": ((215.9, 279.4), (19.05, 12.7), (88.9, 50.8), (88.9, 50.8)),
    "avery-8371": ((215.9, 279.4), (19.05, 12.7), (88.9, 50.8), (88.9, 50.8)),
    "avery-l7414": ((210, 297), (15, 18.5), (90, 52), (90, 52)),
    "avery-c32011": ((210, 297), (15, 13.5), (85, 54), (95, 54)),
}


@pytest.mark.parametrize("name", STOCKS)
def test_precut_stock_has_its_own_paper_and_no_cut_marks(deck, name):
    paper, (left, top), (width, height), (across, down) = PRECUT[name]
    pdf = deck(SHORTEST, "--stock", name, "--backs", "none")
    assert pdf.sizes == [paper]
    frame = 2.75  # from the cut to the outside of a card's frame
    expected = left + frame, top + frame, left + across + width - frame, top + 4 * down + height - frame
    assert pdf.inked_box() == pytest.approx(expected, abs=0.3)
    (x, y), (right, _), (_, below) = pdf.places("Stoker")[:3]
    assert (right - x, below - y) == pytest.approx((across, down), abs=0.05)


def test_copies_event_cards_and_substitutes(deck):
    text = SHORTEST + "deck: {copies: 2, substitutes: true, backs: none, extra_cards: [{title: Rain, count: 3}]}"
    pdf = deck(text)
    assert [pdf.count(words) for words in ("Stoker", "The turn is over", "Rain")] == [32, 2, 6]
    assert [pdf.count("do not shuffle in", page) for page in range(len(pdf))] == [0, 0, 3, 9, 4]
    assert pdf.count("not for shuffling in") == 3
    assert len(deck(text, "--copies", 1, "--no-substitutes")) == 2


def test_text_that_cannot_fit_is_an_error_at_its_line(found):
    event = f"deck:\n  size: mini\n  extra_cards:\n  - title: Speech\n    text: {'On and on. ' * 200}"
    assert found(SHORTEST + event) == [("does-not-fit", 7)]
    name = "W" * 80
    team = (
        f"kind: team\ndeck: {{size: 40x38}}\nname: Red\nsubstitutes: 2\nstarters:\n- Al\n- {{name: {name}, star: hit}}"
    )
    assert found(team) == [("does-not-fit", 7)]


@pytest.mark.parametrize("size", ["41x44", "43x46", "50x42", "58x38", "62x35"])
@pytest.mark.parametrize("theme", ["classic", "numeral", "cameo"])
def test_small_wide_sizes_that_the_first_release_printed(deck, theme, size):
    pdf = deck(SHORTEST, "--theme", theme, "--size", size)
    assert (pdf.count("Stoker"), pdf.count("upkeep")) == (8, 1)


def test_numerals_panel_gives_way_on_a_narrow_card(deck):
    pdf = deck("kind: team\nname: Red\nstarters: 4\nsubstitutes: 2", "--theme", "numeral", "--size", "38x40")
    assert pdf.count("Stoker") == 4


def test_every_emblem_and_pattern_looks_different(build):
    teams = ", ".join(f"{{name: T{n}, colour: black}}" for n in range(len(EMBLEMS)))
    folder = build(f"kind: league\nteams: [{teams}]", "--format", "png", command="deck")
    cards = [Image.open(io.BytesIO(path.read_bytes())) for path in folder.glob("cards/*-1.png")]
    for corner in ((650, 85, 745, 185), (80, 194, 740, 216)):
        assert len({card.crop(corner).tobytes() for card in cards}) == len(EMBLEMS)


class TestPictures:
    def with_portrait(self, name, starters=2):
        return f"kind: team\nname: Blue\nsubstitutes: 2\nstarters: [{f'{{portrait: {name}}}, ' * starters}]"

    def test_a_phone_photo_is_upright_cropped_and_stored_once_at_300_dpi(self, deck, write):
        photo = Image.new("RGB", (3000, 2000), "blue")
        ImageDraw.Draw(photo).rectangle((600, 750, 1100, 1250), RED)
        ImageDraw.Draw(photo).rectangle((1300, 750, 1800, 1250), GREEN)
        exif = Image.Exif()
        exif[0x0112] = 6
        pdf = deck(self.with_portrait(write(saved(photo, "JPEG", exif=exif), "phone.jpg"), 12), "--backs", "none")
        card = pdf.image().crop((0, 0, 290, 410))
        red, green = where(card, RED), where(card, GREEN)
        assert red[3] < green[1]
        assert red[2] - red[0] == pytest.approx(red[3] - red[1], abs=2)
        [(width, _)] = pdf.picture_sizes()
        assert 280 < width / (53.4 / 25.4) <= 300

    @pytest.mark.parametrize(("mode", "form"), [("CMYK", "JPEG"), ("P", "GIF"), ("RGB", "WEBP"), ("RGBA", "TIFF")])
    def test_colours_survive_any_mode(self, deck, write, mode, form):
        name = write(saved(Image.new("RGB", (60, 60), GREEN).convert(mode), form), "picture.img")
        assert where(deck(self.with_portrait(name)).image(), GREEN)

    def test_sixteen_bit_grey_stays_grey(self, deck, write):
        name = write(saved(Image.new("I;16", (60, 60), 0x8000), "PNG"), "scan.png")
        assert deck(self.with_portrait(name)).image().getpixel((168, 200)) == (128, 128, 128)

    @pytest.mark.parametrize("mode", ["RGBA", "P"])
    def test_a_badge_keeps_its_clear_ground(self, deck, write, mode):
        badge = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(badge).ellipse((0, 0, 199, 199), outline=GREEN, width=40)
        name = write(saved(badge.convert(mode), "PNG"), "our badge.png")
        pdf = deck(f"kind: team\nname: A\ncolour: navy\nemblem: {name}\ndeck: {{back_image: {name}}}")
        assert len(pdf.picture_sizes()) == 1
        for page, corner, ground in ((0, (0, 0), (0, 0, 128)), (1, (1092, 0), (255, 255, 255))):
            card = pdf.image(page, 8).crop((*corner, corner[0] + 580, 820))
            left, top, right, bottom = where(card, GREEN)
            assert card.getpixel(((left + right) // 2, (top + bottom) // 2)) == ground

    @pytest.mark.parametrize("data", [b"not a picture", saved(Image.effect_noise((99, 99), 60), "PNG")[:900], b""])
    def test_a_broken_picture_is_an_error_at_its_line(self, found, write, data):
        assert found(f"kind: team\nname: Red\nemblem: {write(data, 'badge.png')}") == [("bad-image", 3)]


class TestImages:
    def test_print_service_cards_have_bleed_and_a_safe_area(self, build):
        folder = build(SHORTEST, "--format", "png", command="deck") / "cards"
        assert len(list(folder.iterdir())) == 10
        for path in folder.iterdir():
            with Image.open(path) as card:
                assert (card.size, round(card.info["dpi"][0])) == ((825, 1125), 300)
                left, top, right, bottom = ImageChops.invert(card).getbbox()
                assert min(left, top, 825 - right, 1125 - bottom) >= 68

    def test_a_name_cannot_steer_a_file(self, build):
        folder = build("kind: team\nname: ../../CON:<x>", "--format", "png", command="deck")
        assert sorted(path.name for path in folder.rglob("*.png"))[0] == "001-con-x-1.png"

    def test_tabletop_sheets(self, run, write):
        result = run("deck", write(SHORTEST), "--format", "tts", "--copies", 8, "-o", "out")
        assert "Width (columns) 10, Height (rows) 7, Number (count) 69" in result.stdout
        assert "Width (columns) 3, Height (rows) 2, Number (count) 3" in result.stdout
        with Image.open("out/tts/sheet-1.png") as sheet, Image.open("out/tts/back.png") as back:
            assert max(sheet.size) <= 4096
            width, height = sheet.width // 10, sheet.height // 7
            assert sheet.size == (10 * width, 7 * height)
            hidden = sheet.crop((9 * width, 6 * height, *sheet.size))
            assert difference(hidden, back.resize(hidden.size)) < 4


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_calibration_sheet_reads_the_offset_that_cures_a_drift(run, flip, paper):
    assert run("calibrate", "--flip", flip, "--paper", paper, "-o", ".").exit_code == 0
    assert_keeps_the_promises(Path("calibration.pdf"))
    pdf, fine = Pdf("calibration.pdf"), 10
    turn = Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM
    front = pdf.image(0, fine).transpose(turn).convert("L")
    right, up = 2, -1.5  # where this printer puts the back
    back = ImageChops.offset(pdf.image(1, fine).convert("L"), round(right * fine), round(-up * fine))
    both = ImageChops.lighter(front, back).point(lambda level: 255 * (level < 110))

    def bar_meets_the_line(label, box):
        centres = [(x + right, y - up) for x, y in pdf.places(label, page=1)]
        crops = (
            both.crop([round((at + by) * fine) for at, by in zip((x, y) * 2, box, strict=True)]) for x, y in centres
        )
        return any(crop.histogram()[255] > 60 for crop in crops)

    beside_it, above_it = (-20, -2, -4, 2), (-2, -19, 2, -3)
    assert bar_meets_the_line("−2", beside_it)
    assert bar_meets_the_line("1.5", above_it)
    assert not bar_meets_the_line("−3.5", beside_it)
    assert not bar_meets_the_line("−1.5", above_it)
    [(zero, _)], [(end, _)] = pdf.places("10")[1:2], pdf.places("150")[-1:]
    assert end - zero == pytest.approx(140, abs=0.3)


@pytest.mark.parametrize(
    ("flags", "setting"),
    [((), b"DuplexFlipLongEdge"), (("--flip", "short"), b"DuplexFlipShortEdge"), (("--backs", "fold"), None)],
)
def test_a_two_sided_deck_asks_the_printer_for_its_edge(build, flags, setting):
    data = (build("kind: match\nteams: [Red, Blue]", *flags, command="deck") / "deck.pdf").read_bytes()
    assert re.findall(rb"/Duplex /(\w+)", data) == ([setting] if setting else [])
