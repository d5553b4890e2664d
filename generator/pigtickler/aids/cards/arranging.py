"""Lays out a theme's parts on a card, tighter and tighter until all of it fits."""

from dataclasses import replace

from pigtickler.aids.cards.part_drawing import Allowance, Facts, PartDrawer
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.printing import DeckSetup
from pigtickler.core.themes import FILL, FIT, CardKind, CardPart, Extent, Holding, Sizing, Theme
from pigtickler.press.sketch import Sketch, box, seen_through, turned

_TYPE_SHARES = (1, 0.85, 0.7, 0.55, 0)  # at 0 all type is the smallest
_LAST_RESORTS = ((0.7, True), (0.7, False))  # shares of every length, and whether optional parts stay
_FOR_SMALL_CARDS = ((0.5, False), (0.3, False))  # on a larger card these would only hide a mistake in the theme
_SLACK = 0.01


class DoesNotFitError(Exception):
    """The card cannot be set, even at the smallest type."""

    def __init__(self, part: CardPart) -> None:
        self.part = part


class BlankCard:
    """A theme on cards of one size."""

    def __init__(self, house: HouseStyle, theme: Theme, setup: DeckSetup, common: Facts) -> None:
        self.house, self.theme, self.size, self.bleed = house, theme, setup.size, setup.bleed
        width, height = setup.size
        self._room = width - 2 * setup.margin, height - 2 * setup.margin
        wide = height < 1.15 * width
        scale = min(width / 90, height / 58) ** 0.8 if wide else min(width / 63, height / 88)
        small = scale < 0.8
        self._common = {**common, "wide": wide, "tall": not wide, "small": small, "saver": house.saver}
        self._tries = [_Arranger(PartDrawer(house, theme, scale, share), keeps_all=True) for share in _TYPE_SHARES]
        self._tries += [
            _Arranger(PartDrawer(house, theme, scale * share, 0), keeps_all)
            for share, keeps_all in _LAST_RESORTS + (_FOR_SMALL_CARDS if small else ())
        ]
        self._inside = {
            kind: replace(card, background=None, width=FILL, height=FILL) for kind, card in theme.cards.items()
        }

    def background(self, kind: CardKind) -> Colour | None:
        """The colour of a card that has no team, if it is a plain colour that prints."""
        background = self.theme.cards[kind].background
        if background is None or isinstance(background, ImageFile) or self.house.saver:
            return None
        return self._tries[0].drawer.fill(background, {})

    def trimmed(self, face: Sketch, left: bool = True, right: bool = True, ends: bool = True) -> Sketch:
        """The card without its bleed on the given sides."""
        if not self.bleed:
            return face
        cut = Sketch(face.width - self.bleed * (left + right), face.height - 2 * self.bleed * ends)
        return seen_through(box(0, 0, cut.width, cut.height), cut.put(face, -self.bleed * left, -self.bleed * ends))

    def card(self, kind: CardKind, own: Facts) -> Sketch:
        facts, part = {**self._common, **own}, self._inside[kind]
        width, height = self._room
        for arranger in self._tries:
            inside, cramped = arranger.attempt(part, width, height, facts)
            if not cramped:
                break
        if cramped:
            raise DoesNotFitError(cramped)
        card = Sketch(self.size.width + 2 * self.bleed, self.size.height + 2 * self.bleed)
        arranger.drawer.card_background(card, self.theme.cards[kind].background, facts)
        return card.centre(inside, card.width / 2, card.height / 2)


class _Arranger:
    """Lays out cards at one degree of tightness.

    A part that comes out the same on two cards is drawn once, and stored once.
    """

    def __init__(self, drawer: PartDrawer, keeps_all: bool) -> None:
        self.drawer, self.scale, self.keeps_all = drawer, drawer.scale, keeps_all
        self.cramped: CardPart | None = None  # the first that has outgrown its room
        self._drawn: dict[tuple[object, ...], Sketch | None] = {}
        self._shown: dict[tuple[object, ...], list[CardPart]] = {}  # a part's children, by which conditions hold

    def attempt(self, card: CardPart, width: float, height: float, facts: Facts) -> tuple[Sketch, CardPart | None]:
        """The card, and the part that spoils it if there is one."""
        self.cramped = None
        return self.arranged(card, width, height, facts) or Sketch(width, height), self.cramped

    def arranged(self, part: CardPart, width: float, height: float, facts: Facts) -> Sketch | None:
        """`width` and `height` are the room that it has. None if there is nothing to show."""
        key = (part, width, height, *map(facts.get, part.needs))
        if known := self._drawn.get(key):
            return known.shared()
        before = self.cramped
        sketch = self._boxed(part, width, height, facts)
        if sketch and (sketch.width > width + _SLACK or sketch.height > height + _SLACK):
            self.cramped = self.cramped or part
        else:  # whatever grew within it has found room
            self.cramped, self._drawn[key] = before, sketch
        return sketch

    def _boxed(self, part: CardPart, room_across: float, room_down: float, facts: Facts) -> Sketch | None:
        width, height = self._length(part.width, room_across), self._length(part.height, room_down)
        top, right, bottom, left = [side * self.scale for side in part.padding] if any(part.padding) else part.padding
        across = (room_across if width is None else min(width, room_across)) - left - right
        down = max(room_down if height is None else height, part.min_height * self.scale) - top - bottom
        if part.turn in (90, 270):
            inside = self._content(part, Allowance(down, across, height is not None, width is not None), facts)
        else:
            inside = self._content(part, Allowance(across, down, width is not None, height is not None), facts)
        if inside is None:
            return None
        if part.turn:
            inside = turned(inside, part.turn)
        width = left + right + (inside.width if width is None else max(across, inside.width))
        height = top + bottom + (inside.height if height is None else max(down, inside.height))
        if not (part.background or part.line) and (width, height) == (inside.width, inside.height):
            return inside
        sketch = Sketch(width, height)
        self.drawer.background(sketch, part, facts)
        sketch.centre(inside, (width + left - right) / 2, (height + top - bottom) / 2)
        return self.drawer.outlined(sketch, part, facts)

    def _length(self, extent: Extent, room: float) -> float | None:
        if extent is FILL:
            return room
        if extent is FIT:
            return None
        return extent.amount * (room if extent.sizing is Sizing.SHARE else self.scale)

    def _content(self, part: CardPart, room: Allowance, facts: Facts) -> Sketch | None:
        if not part.children:
            return self.drawer.content(part, room, facts)
        key = (part, *map(bool, map(facts.get, part.conditions)))
        if key not in self._shown:
            self._shown[key] = [child for child in part.children if self._is_shown(child, facts)]
        children = self._shown[key]
        if part.holds is Holding.COLUMN:
            return self._column(part, children, room, facts)
        if part.holds is Holding.ROW:
            return self._row(part, children, room, facts)
        return self._layers(children, room, facts)

    def _is_shown(self, part: CardPart, facts: Facts) -> bool:
        if part.placeholders and not any(map(facts.get, part.placeholders)):
            return False
        is_wanted = all(map(facts.get, part.when)) and not any(map(facts.get, part.unless))
        return is_wanted and (self.keeps_all or not part.optional)

    def _column(self, part: CardPart, children: list[CardPart], room: Allowance, facts: Facts) -> Sketch | None:
        gap, width, height = (part.gap or 0) * self.scale, room.width, room.height
        drawn: dict[CardPart, Sketch | None] = {}
        filling, taken = [], 0.0
        for child in children:
            drawn[child] = sketch = None if child.height is FILL else self.arranged(child, width, height, facts)
            if sketch:
                taken += sketch.height + gap
            elif child.height is FILL:
                filling.append(child)
        for child in filling:
            spare = height - taken - gap * (len(filling) - 1)
            share = max(spare / len(filling), 0) if room.is_tall else child.min_height * self.scale
            drawn[child] = self.arranged(child, width, share, facts)
        shown = [(child, sketch) for child, sketch in drawn.items() if sketch]
        if not shown:
            return None
        if part.gap is None and room.is_tall:
            gap = max(height - sum(sketch.height for _, sketch in shown), 0) / (len(shown) + 1)
        column = Sketch(_widest(shown, room), -gap)
        for child, sketch in shown:
            column.put(sketch, child.at[0] * column.width, column.height + gap, child.at[0])
            column.height += gap + sketch.height
        return column

    def _row(self, part: CardPart, children: list[CardPart], room: Allowance, facts: Facts) -> Sketch | None:
        gap = (part.gap or 0) * self.scale
        offers, drawn = self._shared_out(children, gap, room, facts)
        height = self._side_by_side(offers, drawn, room, facts)
        shown = [(child, sketch) for child in children if (sketch := drawn.get(child))]
        if not shown:
            return None
        if part.gap is None and room.is_wide:
            gap = max(room.width - sum(sketch.width for _, sketch in shown), 0) / (len(shown) + 1)
        row = Sketch(-gap, height)
        for child, sketch in shown:
            row.put(sketch, row.width + gap, child.at[1] * height, 0, child.at[1])
            row.width += gap + sketch.width
        return row

    def _shared_out(
        self, children: list[CardPart], gap: float, room: Allowance, facts: Facts
    ) -> tuple[dict[CardPart, float], dict[CardPart, Sketch | None]]:
        """The room that each part of a row is offered, and those that had to be drawn to learn how wide they are."""
        taken: dict[CardPart, float] = {}
        drawn: dict[CardPart, Sketch | None] = {}
        fitting, filling = [], []
        for each in children:
            if each.width is FIT:
                fitting.append(each)
            elif each.width is FILL:
                filling.append(each)
            else:
                taken[each] = self._length(each.width, room.width) or 0

        most = room.width - sum(taken.values()) - gap * (len(children) - 1)
        for each in (*fitting, *taken):
            if each.width is FIT or each.height is not FILL:  # its text may widen it
                drawn[each] = sketch = self.arranged(
                    each, most if each.width is FIT else room.width, room.height, facts
                )
                if sketch:
                    taken[each] = sketch.width

        offers = dict.fromkeys(taken, room.width)
        if filling:
            spare = max(room.width - sum(taken.values()) - gap * (len(taken) + len(filling) - 1), 0)
            offers |= dict.fromkeys(filling, spare / len(filling))
        return offers, drawn

    def _layers(self, children: list[CardPart], room: Allowance, facts: Facts) -> Sketch | None:
        drawn: dict[CardPart, Sketch | None] = {}
        height = self._side_by_side(dict.fromkeys(children, room.width), drawn, room, facts)
        shown = [(child, sketch) for child in children if (sketch := drawn[child])]
        if not shown:
            return None
        layers = Sketch(_widest(shown, room), height)
        for child, sketch in shown:
            layers.put(sketch, child.at[0] * layers.width, child.at[1] * height, *child.at)
        return layers

    def _side_by_side(
        self, widths: dict[CardPart, float], drawn: dict[CardPart, Sketch | None], room: Allowance, facts: Facts
    ) -> float:
        """Draws those that are not yet drawn, and gives the height that they share."""
        for part, width in widths.items():
            if part not in drawn and part.height is not FILL:
                drawn[part] = self.arranged(part, width, room.height, facts)
        heights = [sketch.height for sketch in drawn.values() if sketch]
        height = room.height if room.is_tall or not heights else max(heights)
        for part, width in widths.items():
            if part not in drawn:
                drawn[part] = sketch = self.arranged(part, width, height, facts)
                if sketch:
                    heights.append(sketch.height)
        return max([height, *heights])


def _widest(shown: list[tuple[CardPart, Sketch]], room: Allowance) -> float:
    return max([room.width if room.is_wide else 0, *[sketch.width for _, sketch in shown]])
