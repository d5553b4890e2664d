"""The styling that resvg draws as a browser does. An SVG with any other is refused.

resvg's own warnings cannot decide this: they go only to the process's output, and it passes over `rotate`, `r` and
`transform-box` with no warning at all. So this lists what is known to work, and not what is known to fail.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from PIL import ImageColor


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PAINTS = _words("fill stroke color stop-color flood-color lighting-color")
_DRAWN = _PAINTS | _words(
    "alignment-baseline baseline-shift clip-path clip-rule color-interpolation-filters display dominant-baseline "
    "fill-opacity fill-rule filter flood-opacity font font-family font-kerning font-size font-stretch font-style "
    "font-variant font-weight isolation letter-spacing marker marker-end marker-mid marker-start mask mask-type "
    "mix-blend-mode opacity overflow paint-order stop-opacity stroke-dasharray stroke-dashoffset stroke-linecap "
    "stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration transform "
    "transform-origin visibility word-spacing writing-mode"
)
# These change nothing in a still picture, or only its finest detail.
_HARMLESS = re.compile(
    r"-inkscape-.*|--.*|.*-rendering|(solid|text-decoration|transition|shape|font-variant)(-.*)?|line-height|cursor|"
    r"enable-background|color-interpolation|text-(align|indent|orientation)|block-progression|white-space|"
    r"inline-size|font-(feature|variation)-settings|pointer-events|user-select"
)
_OF_THE_WHOLE = re.compile(r"(?<![\w-])((max-|min-)?(width|height)|margin|vertical-align|background-color)\s*:[^;]*")
_DOES_NOTHING = _words("none normal ltr auto inherit")  # whatever the property
_GEOMETRY = _words("x y x1 y1 x2 y2 cx cy r rx ry dx dy width height")
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_UNITS = _words("px pt pc mm cm in em ex")
_COLOUR = re.compile(
    rf"#([\da-f]{{3,4}}|[\da-f]{{6}}|[\da-f]{{8}})|rgba?\(({_NUMBER},){{2,3}}{_NUMBER}\)|"
    rf"rgba?\(({_NUMBER}%,){{2}}{_NUMBER}%(,{_NUMBER})?\)|hsla?\({_NUMBER}(,{_NUMBER}%){{2}}(,{_NUMBER})?\)"
)
_COLOUR_NAMES = {*ImageColor.colormap, "transparent"} - {"rebeccapurple"}
_PAINT_WORDS = _words("none inherit currentColor context-fill context-stroke")
_LINK = re.compile(r"url\([^()]*\)")
_COMMENT = re.compile(r"/\*.*?(\*/|$)", re.DOTALL)
# A browser that shows a picture on a light page fetches no fonts or sheets for it, and has no use for these.
_IDLE_RULES = re.compile(
    r"@font-face\s*\{[^{}]*\}|@(import|charset)\s*(url\([^()]*\)|[^;{}])*;|"
    r"@media\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)\s*\{([^{}]*\{[^{}]*\})*\s*\}"
)
_SELECTOR_PART = re.compile(r"""[\w\s.#*>+,-]+|:(first-child|hover|focus|active)\b|\[[\w-]+([~|]?=[^\]]*)?\]""")
_FUNCTIONS = {
    "transform": _words("matrix scale"),  # the others take units in a style, and resvg takes none
    "filter": _words("blur drop-shadow grayscale sepia invert saturate brightness contrast opacity rgb rgba"),
}


def unsupported_styling(element: Element) -> Iterator[str]:
    """What this element has that would not be drawn as it is in a browser, as it is written."""
    if element.tag == "style":
        if element.get("media", "all") not in ("all", "screen"):
            yield "a style sheet for other media"
        yield from _in_sheet(without_idle_rules(element.text or ""))
    style = _COMMENT.sub("", element.get("style", ""))
    yield from _in_declarations(_OF_THE_WHOLE.sub("", style) if element.tag == "svg" else style)
    for name, value in element.items():
        if name == "transform":
            yield from [f"transform: {value}"] if re.search(r"\d(px|deg|%|turn|rad|em)", value) else []
        elif (
            name == "vector-effect"
            or name in _DRAWN - {"fill"}
            or (name == "fill" and "attributeName" not in element.attrib)
        ):
            yield from _in_declaration(name, value.strip())
        elif name in _GEOMETRY and element.tag != "svg" and not _is_plain(value, frozenset()):
            yield f"{name}: {value}"


def without_idle_rules(sheet: str) -> str:
    return _IDLE_RULES.sub("", _COMMENT.sub("", sheet))


def _in_sheet(sheet: str) -> Iterator[str]:
    for rule in sheet.split("}"):
        selectors, _, declarations = rule.partition("{")
        if _SELECTOR_PART.sub("", selectors) or "{" in declarations:
            yield selectors.strip()
        yield from _in_declarations(declarations)


def _in_declarations(text: str) -> Iterator[str]:
    for name, colon, value in (each.partition(":") for each in _LINK.sub("url()", text).split(";")):
        if colon:
            yield from _in_declaration(name.strip(), value.replace("!important", "").strip())


def _in_declaration(name: str, value: str) -> Iterator[str]:
    if name in _PAINTS:
        paint = _LINK.sub("", value).strip()
        colour = paint.lower().replace(" ", "") if "," in paint else paint.lower()
        is_drawn = not paint or paint in _PAINT_WORDS or colour in _COLOUR_NAMES or bool(_COLOUR.fullmatch(colour))
    elif name in _DRAWN:
        is_drawn = name == "font-family" or _is_plain(_LINK.sub("", value), _FUNCTIONS.get(name, frozenset()))
        is_drawn = is_drawn and not (name == "transform" and "%" in value)
    else:
        is_drawn = value in _DOES_NOTHING or bool(_HARMLESS.fullmatch(name))
    if not is_drawn:
        yield f"{name}: {value}"


def _is_plain(value: str, functions: frozenset[str]) -> bool:
    """Whether it has only the units that SVG 1.1 has, and only these functions."""
    units = re.findall(rf"(?<![\w#.]){_NUMBER}([a-zA-Z]*)", value)
    is_global = value in ("initial", "unset", "revert")
    return not is_global and set(filter(None, units)) <= _UNITS and functions >= set(re.findall(r"([\w-]+)\(", value))
