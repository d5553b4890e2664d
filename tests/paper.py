"""Reads real PDFs for the tests: their text, where it lies, and their pixels."""

import math
import re
from collections import defaultdict
from ctypes import c_double, c_int
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops, ImageOps, ImageStat
from pypdfium2 import raw

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
MM = 72 / 25.4


class Letter(NamedTuple):
    """A printed character. Its box is in millimetres from the top left."""

    char: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


def squeezed(text):
    """Text with case, line breaks and hyphens set aside."""
    return re.sub(r"[\s\-\x02\ufffe]", "", text.casefold()).replace("’", "'")


class Pdf:
    def __init__(self, path):
        self.data = Path(path).read_bytes()
        self._document = document = pypdfium2.PdfDocument(self.data)
        self._pages = {}
        self.sizes = [tuple(round(side / MM, 1) for side in document.get_page_size(n)) for n in range(len(document))]
        self.bookmarks = [mark.get_title() for mark in document.get_toc()]
        self.title = document.get_metadata_value("Title")

    @cached_property
    def texts(self):
        return [self.page(number).get_textpage().get_text_range() for number in range(len(self))]

    def page(self, number):
        """Parsing one is most of the work of reading it, so it is kept."""
        number %= len(self)
        if number not in self._pages:
            self._pages[number] = self._document[number]
        return self._pages[number]

    def __len__(self):
        return len(self.sizes)

    def __contains__(self, text):
        return self.count(text) > 0

    def __repr__(self):
        return repr(self.texts)

    def count(self, text, page=None):
        return squeezed("".join(self.texts if page is None else [self.texts[page]])).count(squeezed(text))

    def image(self, page=0, pixels_per_mm=4):
        return self.page(page).render(scale=pixels_per_mm / MM).to_pil().convert("RGB")

    def ink(self, page=0):
        return 255 - ImageStat.Stat(self.image(page).convert("L")).mean[0]

    def inked_box(self, page=0):
        """Left, top, right and bottom of everything printed, in millimetres."""
        grey = self.page(page).render(scale=8 / MM, grayscale=True).to_pil()
        return tuple(edge / 8 for edge in ImageOps.invert(grey).getbbox())

    def letters(self, page=0):
        textpage, matrix, box = self.page(page).get_textpage(), raw.FS_MATRIX(), [c_double() for _ in range(4)]
        text, height, found = textpage.raw, self.page(page).get_height(), []
        for index in range(textpage.count_chars()):
            char = chr(raw.FPDFText_GetUnicode(text, index))
            if not char.isspace():
                raw.FPDFText_GetMatrix(text, index, matrix)
                raw.FPDFText_GetCharBox(text, index, *box)
                size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                left, right, low, high = [edge.value for edge in box]
                found.append(Letter(char, size, left / MM, (height - high) / MM, right / MM, (height - low) / MM))
        return found

    def links(self, page):
        """How far down each link is in millimetres, and the page that it leads to, from 0."""
        place, link, area, own = c_int(), raw.FPDF_LINK(), raw.FS_RECTF(), self.page(page)
        while raw.FPDFLink_Enumerate(own, place, link):
            raw.FPDFLink_GetAnnotRect(link, area)
            target = raw.FPDFDest_GetDestPageIndex(self._document, raw.FPDFLink_GetDest(self._document, link))
            yield (own.get_height() - (area.top + area.bottom) / 2) / MM, target

    def places(self, word, page=0):
        """The middle of each printing of a word."""
        letters = self.letters(page)
        spans = (match.span() for match in re.finditer(re.escape(word), "".join(each.char for each in letters)))
        return [_middle(letters[start:end]) for start, end in spans]

    def picture_sizes(self):
        """The pixels of every embedded colour image."""
        headers = re.findall(rb"/ColorSpace /DeviceRGB[^>]*?/Height (\d+)[^>]*?/Width (\d+)", self.data)
        return [(int(width), int(height)) for height, width in headers]


def _middle(letters):
    across = min(each.left for each in letters) + max(each.right for each in letters)
    down = min(each.top for each in letters) + max(each.bottom for each in letters)
    return across / 2, down / 2


def _collisions(letters):
    """Two can touch only if they reach into one square of a grid."""
    squares = defaultdict(list)
    for index, letter in enumerate(letters):
        _, _, left, top, right, bottom = letter
        for square in product(range(int(left) // 4, int(right) // 4 + 1), range(int(top) // 4, int(bottom) // 4 + 1)):
            for n, other in squares[square]:
                if (
                    index - n > 2
                    and min(right, other.right) - max(left, other.left) > 0.4
                    and min(bottom, other.bottom) - max(top, other.top) > 0.4
                ):
                    yield letter, other
            squares[square].append((index, letter))


def brightest_nearby(image, side):
    """As Pillow's MaxFilter, which takes a hundred times as long with a wide one."""
    for across, down in ((1, 0), (0, 1)):
        whole = image
        for step in range(1, side):
            image = ImageChops.lighter(image, ImageChops.offset(whole, step * across, step * down))
    return image


def assert_keeps_the_promises(path, edge=5, language="en-GB"):
    pdf = Pdf(path)
    assert pdf.title
    assert pdf.data.startswith(b"%PDF-1.7")
    assert re.findall(rb"/Lang \((.*?)\)", pdf.data) == ([language.encode()] if language else [])
    assert b"/PrintScaling /None" in pdf.data
    assert b"with ReportLab" in pdf.data
    assert b"Helvetica" not in pdf.data
    assert len(re.findall(rb"/FontFile[23]", pdf.data)) == pdf.data.count(b"/Type /FontDescriptor")
    for page, (width, height) in enumerate(pdf.sizes):
        letters, where = pdf.letters(page), f"{Path(path).name} page {page + 1}"
        assert all(letter.size >= 6.99 and letter.char != "\0" for letter in letters), where
        assert not list(_collisions(letters)), where
        left, top, right, bottom = pdf.inked_box(page)
        assert min(left, top, width - right, height - bottom) >= edge - 0.3, where


def everything_in(folder):
    return squeezed("".join(text for path in sorted(folder.glob("*.pdf")) for text in Pdf(path).texts))
