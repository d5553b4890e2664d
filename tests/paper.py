"""Reads real PDFs for the tests: their text, where it lies, and their pixels."""

import math
import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageOps, ImageStat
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
        with self._open() as document:
            self.texts = [page.get_textpage().get_text_range() for page in document]
            self.sizes = [tuple(round(side / MM, 1) for side in page.get_size()) for page in document]
            self.bookmarks = [mark.get_title() for mark in document.get_toc()]
            self.title = document.get_metadata_value("Title")

    def __len__(self):
        return len(self.texts)

    def __contains__(self, text):
        return self.count(text) > 0

    def __repr__(self):
        return repr(self.texts)

    def count(self, text, page=None):
        return squeezed("".join(self.texts if page is None else [self.texts[page]])).count(squeezed(text))

    def image(self, page=0, pixels_per_mm=4):
        with self._open() as document:
            return document[page].render(scale=pixels_per_mm / MM).to_pil().convert("RGB")

    def ink(self, page=0):
        return 255 - ImageStat.Stat(self.image(page).convert("L")).mean[0]

    def inked_box(self, page=0):
        """Left, top, right and bottom of everything printed, in millimetres."""
        return tuple(edge / 8 for edge in ImageOps.invert(self.image(page, 8).convert("L")).getbbox())

    def letters(self, page=0):
        with self._open() as document:
            text, matrix, height = document[page].get_textpage(), raw.FS_MATRIX(), document[page].get_height()
            found = []
            for index in range(text.count_chars()):
                char = chr(raw.FPDFText_GetUnicode(text, index))
                if not char.isspace():
                    raw.FPDFText_GetMatrix(text, index, matrix)
                    size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                    left, low, right, high = text.get_charbox(index)
                    found.append(Letter(char, size, left / MM, (height - high) / MM, right / MM, (height - low) / MM))
            return found

    def places(self, word, page=0):
        """The middle of each printing of a word."""
        letters = self.letters(page)
        spans = (match.span() for match in re.finditer(re.escape(word), "".join(each.char for each in letters)))
        return [_middle(letters[start:end]) for start, end in spans]

    def picture_sizes(self):
        """The pixels of every embedded colour image."""
        headers = re.findall(rb"/ColorSpace /DeviceRGB[^>]*?/Height (\d+)[^>]*?/Width (\d+)", self.data)
        return [(int(width), int(height)) for height, width in headers]

    def _open(self):
        return closing(pypdfium2.PdfDocument(self.data))


def _middle(letters):
    across = min(each.left for each in letters) + max(each.right for each in letters)
    down = min(each.top for each in letters) + max(each.bottom for each in letters)
    return across / 2, down / 2


def _collisions(letters):
    active = []
    for index, letter in sorted(enumerate(letters), key=lambda pair: pair[1].top):
        active = [(n, other) for n, other in active if other.bottom > letter.top]
        for n, other in active:
            across = min(letter.right, other.right) - max(letter.left, other.left)
            down = min(letter.bottom, other.bottom) - letter.top
            if abs(n - index) > 2 and across > 0.4 and down > 0.4:
                yield letter, other
        active.append((index, letter))


def assert_keeps_the_promises(path, edge=5):
    pdf = Pdf(path)
    assert pdf.title
    assert pdf.data.startswith(b"%PDF-1.6")
    assert b"/Lang (en-GB)" in pdf.data
    assert b"/PrintScaling /None" in pdf.data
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
