"""A user's SVG, drawn as pixels by resvg. One way serves every file, so none is misread for being simple."""

import base64
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import resvg_py

from pigtickler.core import limits
from pigtickler.core.bundled import FONTS
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.core.words import shortened
from pigtickler.storage.svg_styles import unsupported_styling, without_idle_rules
from pigtickler.storage.text import tidy

_FAMILY = "Source Sans 3"
_SVG = "{http://www.w3.org/2000/svg}"
_SIDES = ("width", "height")
_EMBEDDED = re.compile(r"data:[^,]*?(;base64)?,(.*)", re.DOTALL | re.IGNORECASE)
_HOLDING_PICTURES = ("image", "feImage")


class Embedded(NamedTuple):
    """A picture in a form that resvg reads."""

    data: bytes
    media_type: str
    text: str = ""  # all that it sets in type


def checked_svg(data: bytes, place: Place, checked: Callable[[bytes], Embedded]) -> Embedded:
    """Within the limits, and with no link out of itself. `checked` does as much for a picture within it."""
    most = limits.SVG_BYTES // limits.MEGABYTE
    limits.enforce(len(data) / limits.MEGABYTE, most, "MB for an SVG", place, "save it as PNG.")
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        _cut_links(element, checked, place)
    if root.tag != "svg":
        raise ValueError("not SVG")
    _check_size(root, place)
    _refuse_what_would_be_lost(root, place)
    if not all(re.fullmatch(r" *[\d.]+ *[a-z]* *", root.get(side, "")) for side in _SIDES):
        for side in _SIDES:  # a browser takes the missing one from the picture's shape, and resvg does not
            root.attrib.pop(side, None)
    for sheet in root.iter("style"):
        sheet.text = without_idle_rules(sheet.text or "")
    root.set("xmlns", _SVG.strip("{}"))
    spans = (
        span for text in root.iter("text") for span in text.iter() if span.tag in ("text", "tspan", "textPath", "a")
    )
    texts = (each for span in spans for each in (span.text, *(child.tail for child in span)))
    return Embedded(ElementTree.tostring(root, encoding="utf-8"), "image/svg+xml", tidy(" ".join(filter(None, texts))))


def svg_as_png(svg: bytes, longest: int, fonts: Sequence[bytes] = ()) -> bytes:
    """`fonts` are the user's own, for the characters that ours lack."""
    with TemporaryDirectory() as folder:  # resvg takes fonts only as files
        own = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for path, data in zip(own, fonts, strict=True):
            path.write_bytes(data)
        return resvg_py.svg_to_bytes(
            svg.decode(),
            width=longest,
            height=longest,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(map(str, [*sorted(FONTS.glob("*.ttf")), *own])),
            font_family=_FAMILY,
            serif_family=_FAMILY,
            sans_serif_family=_FAMILY,
            monospace_family=_FAMILY,
            cursive_family=_FAMILY,
            fantasy_family=_FAMILY,
        )


def _refuse_what_would_be_lost(root: ElementTree.Element, place: Place) -> None:
    with_fallback = {child for element in root.iter("switch") for child in element if len(element) > 1}
    for element in root.iter():
        is_html = element.tag == "foreignObject" and element not in with_fallback
        if found := "HTML" if is_html else next(unsupported_styling(element), None):
            raise _unlike_a_browser(shortened(tidy(found)), place)


def _unlike_a_browser(what: str, place: Place) -> ProblemError:
    message = f"This SVG uses {what}, which would not print as a browser shows it."
    return refusal(Code.BAD_IMAGE, place, message, "save it as a plain SVG, or as PNG.")


def _cut_links(element: ElementTree.Element, checked: Callable[[bytes], Embedded], place: Place) -> None:
    """Keeps only links within the picture, and embedded pictures of whatever type."""
    for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
        link = element.attrib.pop(name).strip()
        if element.tag not in _HOLDING_PICTURES and link.startswith("#"):
            element.set("href", link)
        elif element.tag in _HOLDING_PICTURES and (embedded := _EMBEDDED.fullmatch(link)):
            data = unquote_to_bytes(embedded[2])
            picture = checked(base64.b64decode(data + b"==") if embedded[1] else data)
            element.set("href", f"data:{picture.media_type};base64,{base64.b64encode(picture.data).decode()}")
            if picture.text:
                raise _unlike_a_browser("text in an SVG within it", place)


def _check_size(root: ElementTree.Element, place: Place) -> None:
    """Counts elements as they are drawn, since each `use` may repeat a group of others."""
    named = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def drawn(element: ElementTree.Element) -> int:
        used = named.get(element.get("href", "")) if element.tag == "use" else None
        return 1 + sum(map(drawn, element)) + (0 if used is None else drawn(used))

    limits.enforce(drawn(root), limits.SVG_ELEMENTS, "elements", place, "simplify the picture, or save it as PNG.")
