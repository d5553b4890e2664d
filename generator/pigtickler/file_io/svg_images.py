"""A user's SVG. Plain shapes stay vector; one with gradients, text, clipping or the like is printed as pixels."""

import io
import re
from contextlib import suppress
from functools import cache
from importlib import resources
from typing import Any
from xml.etree import ElementTree

import resvg_py
import svgelements

from pigtickler.core import limits
from pigtickler.core.colour import Colour
from pigtickler.core.image_file import VectorShape
from pigtickler.core.problems import Place

_LONGEST = 2400  # pixels; 20 cm at 300 dpi
_SVG = "{http://www.w3.org/2000/svg}"
_PLAIN = {
    "svg",
    "g",
    "defs",
    "use",
    "style",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "title",
    "desc",
    "metadata",
}
_EFFECTS = re.compile(
    r"url\(|dasharray:(?!none)|paint-order:(?!normal)|blend-mode:(?!normal)|vector-effect:(?!none)|visibility:(?!visible)"
    r"|opacity:(?!1(?![.\d]*[1-9%]))|transform-origin|var\(|@|>"
)
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}


def read_svg(data: bytes, place: Place) -> tuple[bytes, list[VectorShape]]:
    """The picture as a PNG, and as shapes in that PNG's pixels where they say it all."""
    limits.enforce(
        len(data) / limits.MEGABYTE, limits.SVG_BYTES // limits.MEGABYTE, "MB for an SVG", place, "save it as PNG."
    )
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        _cut_links(element)
    if root.tag != "svg":
        raise ValueError("not SVG")
    _check_size(root, place)
    root.set("xmlns", _SVG.strip("{}"))
    text = ElementTree.tostring(root, encoding="unicode")
    folder = resources.files("pigtickler.fonts")
    fonts = [str(font) for font in folder.iterdir() if font.name.endswith(".ttf")]
    png = resvg_py.svg_to_bytes(
        text,
        width=_LONGEST,
        height=_LONGEST,
        dpi=96,
        skip_system_fonts=True,
        font_files=sorted(fonts),
        font_family="Source Sans 3",
        serif_family="Source Sans 3",
        sans_serif_family="Source Sans 3",
    )
    shapes = []
    if _is_plain(root):
        with suppress(Exception):  # the pixels will do
            shapes = _shapes(text, width=int.from_bytes(png[16:20]))
    return png, shapes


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


def _is_plain(root: ElementTree.Element) -> bool:
    for element in root.iter():
        if element.tag.startswith("{"):
            continue  # a drawing program's own notes
        styles = [f"{name}:{value}" for name, value in element.items() if name != "d" and not name.startswith("{")]
        if element.tag == "style":
            styles.append(element.text or "")
        nested = element.tag == "svg" and element is not root
        if nested or element.tag not in _PLAIN or _EFFECTS.search(re.sub(r"\s", "", ";".join(styles))):
            return False
    return True


def _shapes(text: str, width: int) -> list[VectorShape]:
    picture = svgelements.SVG.parse(io.StringIO(text), on_error="raise")
    scale = width / picture.width
    shapes = []
    for element in picture.elements():
        if isinstance(element, svgelements.Shape):
            path = abs(svgelements.Path(element))
            path.approximate_arcs_with_cubics()
            fill, stroke, values = _colour(element.fill), _colour(element.stroke), element.values
            if len(path) and (fill or stroke):
                shapes.append(
                    VectorShape(
                        path=[_operation(segment, scale) for segment in path],
                        fill=fill,
                        stroke=stroke if element.implicit_stroke_width else None,
                        weight=(element.implicit_stroke_width or 0) * scale,
                        even_odd=values.get("fill-rule") == "evenodd",
                        cap=_CAPS.get(values.get("stroke-linecap"), 0),
                        join=_JOINS.get(values.get("stroke-linejoin"), 0),
                    )
                )
    return [shape for shape in shapes if shape.fill or shape.stroke]


def _operation(segment: Any, scale: float) -> tuple[str, list[float]]:
    match segment:
        case svgelements.Close():
            operator, points = "h", []
        case svgelements.Move():
            operator, points = "m", [segment.end]
        case svgelements.Line():
            operator, points = "l", [segment.end]
        case svgelements.QuadraticBezier():
            handles = [end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)]
            operator, points = "c", [*handles, segment.end]
        case _:
            operator, points = "c", [segment.control1, segment.control2, segment.end]
    numbers = [float(number * scale) for point in points for number in (point.x, point.y)]
    if not all(abs(number) < 1e6 for number in numbers):
        raise ValueError("too far out for a PDF")
    return operator, numbers


def _colour(paint: Any) -> Colour | None:
    if paint is None or paint.value is None or paint.alpha == 0:
        return None
    if paint.alpha < 255:
        raise ValueError("partly clear")
    return Colour(paint.red, paint.green, paint.blue)
