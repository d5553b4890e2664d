"""Sets text so that it is never cut off: it wraps, and shrinks as far as the floor.

A `str` prints exactly as it is. Only `Markup`, which the templates make with users' text escaped, has <b> and <i>.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.core.pictograms import pictogram_files
from pigtickler.core.units import POINT, Size
from pigtickler.press import svg
from pigtickler.press.direction import left_to_right
from pigtickler.press.fonts import BOLD, PICTOGRAMS, Fonts, Measured
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Align, Sketch, TextRun, beside, stack
from pigtickler.press.typeface import Cluster, Typeface
from pigtickler.storage.text import NO_BREAK

FLOOR = TypeSize.FINE
SANS_LEADING, SERIF_LEADING, ITALIC_LEADING = 1.24, 1.18, 1.28
_WORD = re.compile("[A-Za-z\u00c0-\u024f]+")  # other scripts have their own customs
FIGURES_LEADING = 0.72  # with no room above or below


class TextStyle(NamedTuple):
    """Each line is `leading` times the size high, with its capitals centred in that."""

    fonts: Fonts
    face: Typeface
    size: float
    colour: Colour
    leading: float = SANS_LEADING
    tracking: float = 0  # ems between letters
    bold: Typeface = BOLD

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT

    def sized(self, size: float) -> "TextStyle":
        return self._replace(size=max(size, FLOOR))

    def remembered(self, way: Callable[..., Sketch], text: str, *room: float) -> Sketch:
        """Set in one of the ways below. A season's tables say the same things again and again."""
        sketch: Sketch = self.fonts.sketched(way, self, text, *room)
        return sketch

    def line(self, text: str) -> Sketch:
        """Sets our own short text on one line, as wide as it comes."""
        measured = self._measure(text)
        return self._set(measured, 0, len(measured.text), None, Align.LEFT)

    def lines(self, text: str, width: float, align: float = Align.LEFT) -> list[Sketch]:
        measured = self._measure(text)
        breaks = list(self._breaks(measured, width))
        if len(breaks) > 1 and any(_splits_a_word(measured.text, end) for _, end in breaks):
            hyphenated = list(self._breaks(measured, width, self._measure("-").offsets[-1]))
            if len(hyphenated) == len(breaks):  # or what has been found to fit might no longer
                return [self._hyphenated(measured, start, end, width, align) for start, end in hyphenated]
        return [self._set(measured, start, end, width, align) for start, end in breaks]

    def block(self, text: str, width: float, align: float = Align.LEFT) -> Sketch:
        lines = self.lines(text, width, align)
        sketch = lines[0] if len(lines) == 1 else stack(lines)
        sketch.width = width
        return sketch

    def fit(self, text: str, width: float, height: float, align: float = Align.LEFT) -> Sketch:
        """The text at the largest size that fits. At the floor it may be taller than asked, but is still whole."""
        measured = self._measure(text)
        if "\n" not in text and measured.offsets[-1] * self.size * POINT <= width and 0 < self.line_height <= height:
            return self._set(measured, 0, len(measured.text), width, align) if text else Sketch(width, 0)
        fitting = None
        for style in self.smaller():
            breaks = list(style._breaks(measured, width))
            if len(breaks) * style.line_height <= height + 1e-6:
                if all(_is_between_words(measured.text, end) for _, end in breaks):
                    return style.block(text, width, align)
                fitting = fitting or style
        return (fitting or self.sized(FLOOR)).block(text, width, align)

    def shrunk(self, text: str, width: float) -> Sketch:
        """Sets a numeral or a label on one line, made smaller if it is too wide."""
        measured = self._measure(text)
        natural = (measured.offsets[-1] - self.tracking) * self.size * POINT
        style = self if natural <= max(width, 0) else self.sized(self.size * width / natural)
        return style._set(measured, 0, len(measured.text), None, Align.LEFT)

    def snug(self, text: str, width: float) -> float:
        """How much of the width the text takes, once it is wrapped."""
        measured = self._measure(text)
        lengths = (measured.offsets[end] - measured.offsets[start] for start, end in self._breaks(measured, width))
        return min(max(lengths, default=0) * self.size * POINT + 0.01, width)

    def smaller(self) -> Iterator["TextStyle"]:
        style = self
        while style.size > FLOOR:
            yield style
            style = style.sized(round(style.size * 0.94, 1))
        yield style

    def _measure(self, text: str) -> Measured:
        return self.fonts.measure(text, self.face, self.bold, self.tracking)

    def _breaks(self, measured: Measured, width: float, hyphen_width: float = 0) -> Iterator[tuple[int, int]]:
        text, offsets = measured.text, measured.offsets
        room = width / (self.size * POINT) + self.tracking + 1e-6
        start = 0
        while start < len(text):
            end = max(bisect_right(offsets, offsets[start] + room) - 1, start + 1)
            if (newline := text.find("\n", start, end + 1)) >= 0:
                end = newline
            elif end < len(text):
                space, hyphen = text.rfind(" ", start + 1, end + 1), text.rfind("-", start + 1, end) + 1
                end = max(space, hyphen) or max(text.rfind(NO_BREAK, start + 1, end + 1), 0) or end
                if hyphen_width and _splits_a_word(text, end):
                    most = bisect_right(offsets, offsets[start] + room - hyphen_width) - 1
                    end = _last_syllable(text, start, max(most, start + 1), self.fonts.language)
            yield start, end
            start = end + 1 if text[end : end + 1].isspace() else end

    def _hyphenated(self, measured: Measured, start: int, end: int, width: float, align: float) -> Sketch:
        parts = [self._set(measured, start, end, None, Align.LEFT)]
        line = beside([*parts, self.line("-")] if _splits_a_word(measured.text, end) else parts)
        return Sketch(width, line.height).put(line, width * align, 0, align)

    def _set(self, measured: Measured, start: int, end: int, width: float | None, align: float) -> Sketch:
        _, face, size, colour, leading, tracking, _ = self
        _, runs, clusters, offsets = measured
        em = size * POINT
        natural = max(offsets[end] - offsets[start] - tracking, 0) * em
        sketch = Sketch(natural if width is None else width, size * leading * POINT)
        x, baseline = (sketch.width - natural) * align, (sketch.height + face.cap_height * em) / 2
        if len(runs) > 1:
            runs = list(left_to_right([(run.level, run) for run in runs if run.start < end and run.end > start]))
        for first, last, face, level, tracking in runs if start < end else ():
            first, last, backwards = max(first, start), min(last, end), level % 2 == 1
            own = tuple(filter(None, clusters[first:last]))
            seen = own[::-1] if backwards else own
            if face is PICTOGRAMS:
                sketch.put(self._pictograms(seen), x, sketch.height / 2, down=Align.MIDDLE)
            else:
                sketch.marks.append(TextRun(x, baseline, seen, face, size, colour, tracking * size, backwards))
            x += (offsets[last] - offsets[first]) * em
        return sketch

    def _pictograms(self, clusters: Sequence[Cluster]) -> Sketch:
        em = self.size * POINT
        step, row = PICTOGRAMS.WIDTH * em, Sketch(PICTOGRAMS.WIDTH * em * len(clusters), em)
        for index, cluster in enumerate(clusters):
            picture = svg.drawing(
                pictogram_files()[cluster.text], Size(step * 0.92, em), self.colour, always_solid=True
            )
            row.centre(picture, (index + 0.5) * step, em / 2)
        return row


def _is_between_words(text: str, end: int) -> bool:
    return text[end : end + 1] in " \n" or text[end - 1] == "-"


def _splits_a_word(text: str, end: int) -> bool:
    return end < len(text) and bool(_WORD.fullmatch(text, end - 1, end + 1))


def _last_syllable(text: str, start: int, most: int, language: str) -> int:
    import pyphen

    word = next((each for each in _WORD.finditer(text) if each.start() < most < each.end()), None)
    known = pyphen.language_fallback(language)
    ends = [word.start() + each for each in pyphen.Pyphen(lang=known).positions(word[0])] if word and known else []
    return max((int(each) for each in ends if start < each <= most), default=most)
