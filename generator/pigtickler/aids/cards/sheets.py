"""Lays cards on sheets, with their cut marks and backs."""

from collections.abc import Sequence
from functools import cache

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.printing import Backs, DeckSetup, Paper
from pigtickler.core.problems import refusal
from pigtickler.core.themes import CardKind
from pigtickler.core.units import Size
from pigtickler.press.imposition import UNPRINTABLE_EDGE, Grid, behind, centred_grid, stock_grid, usable
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, box, polyline

_DRIFT = 4  # mm; a coloured back runs this far past its cut, so that a printer's drift leaves no white edge


def deck_grid(setup: DeckSetup, paper: Paper) -> Grid:
    if setup.stock:
        return stock_grid(setup.stock)
    folded = setup.backs is Backs.FOLD
    if grid := centred_grid(paper.size, Size(setup.size.width * (2 if folded else 1), setup.size.height)):
        return grid
    message = f"A card of {setup.size}{' beside its back' if folded else ''} is too large for {paper.name} paper."
    fix = f"keep within {usable(paper.size)}{', or use backs: duplex' if folded else ''}."
    raise refusal(Code.BAD_VALUE, setup.source.at("size"), message, fix, largest=usable(paper.size))


def card_sheets(grid: Grid, faces: Sequence[Sketch], bookmark: str, marks: bool = True) -> list[Page]:
    slots = grid.slots
    pages, cut_marks = [], cache(lambda cards: " ".join(map(polyline, grid.cut_marks(cards))))
    for start in range(0, len(faces), len(slots)):
        batch = faces[start : start + len(slots)]
        sheet = Sketch(*grid.paper)
        for face, slot in zip(batch, slots, strict=False):
            sheet.centre(face, *slot.middle, slot.turn)
        if marks:
            sheet.draw(cut_marks(len(batch)), stroke=INK, weight=0.2)
        pages.append(Page(sheet, "" if start else bookmark))
    return pages


def plain_fronts(deck: Deck) -> list[Page]:
    """For the kit, which is one single-sided job on ordinary paper whatever the deck itself is printed on."""
    return deck_pages(deck._replace(setup=deck.setup._replace(backs=Backs.NONE, stock=None)))


def deck_pages(deck: Deck) -> list[Page]:
    setup, house = deck.setup, deck.blank.house
    grid = deck_grid(setup, house.paper)
    back, background = deck.back, deck.blank.background(CardKind.BACK)
    pages = []
    for cards, bookmark in ((deck.cards, "Initiative deck"), (deck.bench, "Substitutes’ cards")):
        faces = [_with_fold(card.face, back) if setup.backs is Backs.FOLD else card.face for card in cards]
        for index, front in enumerate(card_sheets(grid, faces, bookmark, marks=not setup.stock)):
            if cards is deck.bench:
                _mark_as_bench(house, deck.words.say("bench_sheet"), front.sketch, grid)
            pages.append(front)
            if setup.backs is Backs.DUPLEX:
                pages.append(_backs(grid, setup, back, background, len(faces) - index * len(grid.slots)))
    return pages


def _backs(grid: Grid, setup: DeckSetup, back: Sketch, background: Colour | None, count: int) -> Page:
    sheet = Sketch(*grid.paper)
    slots = [behind(front, grid.paper, setup.flip, setup.offset) for front in grid.slots[:count]]
    for slot in slots if background else ():
        left, top = (max(edge - _DRIFT, UNPRINTABLE_EDGE) for edge in (slot.x, slot.y))
        right = min(slot.x + slot.width + _DRIFT, sheet.width - UNPRINTABLE_EDGE)
        bottom = min(slot.y + slot.height + _DRIFT, sheet.height - UNPRINTABLE_EDGE)
        sheet.draw(box(left, top, right - left, bottom - top), background)
    for slot in slots:
        sheet.centre(back, *slot.middle, slot.turn)
    return Page(sheet)


def _with_fold(face: Sketch, back: Sketch) -> Sketch:
    return beside([face, back]).line((face.width, 0), (face.width, face.height), GREY, 0.15, dashed=True)


def _mark_as_bench(house: HouseStyle, words: str, sheet: Sketch, grid: Grid) -> None:
    """In whichever margin has room beyond the cut marks. Each card says so too."""
    notice = house.caps(8, ACCENT).fit(words, sheet.width - 2 * grid.first.x - 4, 4)
    middle = UNPRINTABLE_EDGE + notice.height / 2
    if grid.first.y > UNPRINTABLE_EDGE + notice.height + 1:
        sheet.centre(notice, sheet.width / 2, middle)
    elif grid.first.x > UNPRINTABLE_EDGE + notice.height + 1:
        sheet.centre(notice, middle, sheet.height / 2, turn=270)
