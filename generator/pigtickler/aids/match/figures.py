"""Fold-up paper figures, since substitutes need no miniature."""

from collections.abc import Sequence

from markupsafe import Markup

from pigtickler.aids.components.art import art, emblem
from pigtickler.aids.components.blocks import label, section
from pigtickler.aids.components.house_style import FAINT, GREY, INK, HouseStyle
from pigtickler.aids.components.patterns import pattern
from pigtickler.aids.components.sheet import Sheet
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Align, Point, Sketch, beside, box, polyline, stack

_A_ROW = 8
_PANEL = 36
_FOOT = 9


def figure_rows(sheet: Sheet, benches: Sequence[tuple[Team, Sequence[Lancer]]]) -> list[Block]:
    width = sheet.width / _A_ROW
    strips = [_strip(sheet.house, team, lancer, width) for team, lancers in benches for lancer in lancers]
    rows = [Block(beside(strips[start : start + _A_ROW]), 2, give=1) for start in range(0, len(strips), _A_ROW)]
    aside = "cut the solid lines, fold the dashed ones"
    title = "Substitutes’ figures" if any(team.substitutes for team, _ in benches) else "Paper figures"
    return section(label(sheet.house, title, sheet.width, aside=aside), rows)


def folding_guide(sheet: Sheet) -> list[Block]:
    """The strip seen from its edge, at each step."""
    steps: dict[str, list[Point]] = {
        "Cut out a strip along the solid lines.": [(-19, 20), (19, 20)],
        "Fold it at the middle, print outwards, and glue the two pictures back to back.": [(-9, 20), (0, 2), (9, 20)],
        "Fold the feet out, and glue them to a coin.": [(-6, 18), (-0.5, 18), (0, 2), (0.5, 18), (6, 18)],
    }
    width = sheet.width / len(steps)
    panels = []
    for number, (advice, edge) in enumerate(steps.items(), 1):
        picture = Sketch(width, 22).draw(polyline((width / 2 + x, y) for x, y in edge), stroke=INK, weight=0.5)
        if number == len(steps):
            picture.draw(box(width / 2 - 8, 18.5, 16, 1.5), FAINT, GREY)
        caption = sheet.house.sans(9).block(Markup("<b>{}</b> {}").format(number, advice), width - 8, Align.CENTRE)
        panels.append(stack([picture, caption], 0.5, Align.CENTRE))
    return section(label(sheet.house, "To make a figure", sheet.width), [Block(beside(panels, down=0), 1)])


def _strip(house: HouseStyle, team: Team, lancer: Lancer, width: float) -> Sketch:
    """Front and back meet at the top fold, and the back is mirrored so that both ride the same way."""
    half = _PANEL + _FOOT
    strip = Sketch(width, 2 * half)
    strip.centre(_half(house, team, lancer, width, mirrored=True), width / 2, half / 2, turn=180)
    strip.put(_half(house, team, lancer, width, mirrored=False), 0, half)
    for fold in (_FOOT, half, half + _PANEL):
        strip.line((0, fold), (width, fold), GREY, 0.15, dashed=True)
    return strip.draw(box(0, 0, width, strip.height), stroke=FAINT, weight=0.2)


def _half(house: HouseStyle, team: Team, lancer: Lancer, width: float, mirrored: bool) -> Sketch:
    colours = house.colours(team.livery.colour)
    half = Sketch(width, _PANEL + _FOOT).put(
        house.numeral(18, colours.text).shrunk(str(lancer.number), width - 11), 2, 2.8
    )
    half.put(emblem(team.livery, 5.5, colours.text), width - 2, 2.2, Align.RIGHT)
    half.put(art(lancer.mount, width - 1.5, 25, colours.fill, mirrored), width / 2, _PANEL - 3.6, Align.CENTRE, 1)
    half.put(pattern(team.livery.pattern, width, 2.2, colours.text), 0, _PANEL - 3.2)
    half.line((0, _PANEL - 3.2), (width, _PANEL - 3.2), colours.text, 0.4)
    # The number identifies him; a name too long for the foot is left to the roster rather than cut short.
    name = house.bold(9).fit(lancer.name, width - 3, _FOOT - 2.5, Align.CENTRE)
    return half.centre(name, width / 2, _PANEL + _FOOT / 2) if name.height <= _FOOT - 2.5 else half
