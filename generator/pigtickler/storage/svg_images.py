"""A user's SVG, drawn as pixels by resvg. One way serves every file, so none is misread for being simple."""

import re
from functools import cache
from xml.etree import ElementTree

import resvg_py

from pigtickler.core import limits
from pigtickler.core.bundled import FONTS
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal

_FAMILY = "Source Sans 3"
_SVG = "{http://www.w3.org/2000/svg}"
_SIDES = ("width", "height")
# What a browser understands and resvg passes over: newer CSS, in values and in selectors.
_NEWER_VALUES = re.compile(r"\b(var|calc|color|color-mix|light-dark|hwb|(?:ok)?lab|(?:ok)?lch)\(", re.IGNORECASE)
_NEWER_SELECTORS = re.compile(
    r"(:(?:not|is|where|has|root|(?:nth|last|only)-[\w-]+|first-of-type)|~(?!=)|[$^*]=)[^{};]*\{"
)
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")


def checked_svg(data: bytes, place: Place) -> bytes:
    """Within the limits, and with no link out of itself."""
    most = limits.SVG_BYTES // limits.MEGABYTE
    limits.enforce(len(data) / limits.MEGABYTE, most, "MB for an SVG", place, "save it as PNG.")
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        _cut_links(element)
    if root.tag != "svg":
        raise ValueError("not SVG")
    _check_size(root, place)
    _refuse_what_would_be_lost(root, place)
    if not all(re.fullmatch(r" *[\d.]+ *[a-z]* *", root.get(side, "")) for side in _SIDES):
        for side in _SIDES:  # a browser takes the missing one from the picture's shape, and resvg does not
            root.attrib.pop(side, None)
    root.set("xmlns", _SVG.strip("{}"))
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def svg_as_png(svg: bytes, longest: int) -> bytes:
    return resvg_py.svg_to_bytes(
        svg.decode(),
        width=longest,
        height=longest,
        dpi=96,
        skip_system_fonts=True,
        font_files=sorted(map(str, FONTS.glob("*.ttf"))),
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )


def _refuse_what_would_be_lost(root: ElementTree.Element, place: Place) -> None:
    with_fallback = {child for element in root.iter("switch") for child in element if len(element) > 1}
    for element in root.iter():
        sheet = re.sub(r"/\*.*?\*/", "", element.text or "", flags=re.DOTALL) if element.tag == "style" else ""
        values = " ".join([sheet, *(value for name, value in element.items() if name != "href" and "}" not in name)])
        found = _NEWER_VALUES.search(values) or _NEWER_SELECTORS.search(sheet)
        if found or (element.tag == "foreignObject" and element not in with_fallback):
            message = f"This SVG uses {found[1] if found else 'HTML'}, which would not print as a browser shows it."
            raise refusal(Code.BAD_IMAGE, place, message, "save it as a plain SVG, or as PNG.")


def _cut_links(element: ElementTree.Element) -> None:
    """Only links within the picture are kept, and pictures that are embedded in it."""
    for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
        link = element.attrib.pop(name).strip()
        if (link.startswith("#") and element.tag not in ("image", "feImage")) or _EMBEDDED.match(link):
            element.set("href", link)


def _check_size(root: ElementTree.Element, place: Place) -> None:
    """Counts elements as they are drawn, since each `use` may repeat a group of others."""
    named = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def drawn(element: ElementTree.Element) -> int:
        used = named.get(element.get("href", "")) if element.tag == "use" else None
        return 1 + sum(map(drawn, element)) + (0 if used is None else drawn(used))

    limits.enforce(drawn(root), limits.SVG_ELEMENTS, "elements", place, "simplify the picture, or save it as PNG.")
