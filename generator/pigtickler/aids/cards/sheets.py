"""Lays cards on sheets, with their cut marks and backs."""

from collections.abc import Sequence
from functools import cache

from pigtickler.aids.cards.deck import Deck, Pile
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.core.codes import Code
from pigtickler.core.colour import WHITE
from pigtickler.core.printing import Backs, DeckSetup, Paper
from pigtickler.core.problems import refusal
from pigtickler.core.units import Size
from pigtickler.press.flow import batches
from pigtickler.press.imposition import UNPRINTABLE_EDGE, Grid, behind, centred_grid, stock_grid, usable
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, box, polyline

_DRIFT = 4  # mm; a coloured back runs this far past its cut, so that a printer's drift leaves no white edge


def deck_grid(setup: DeckSetup, paper: Paper) -> Grid:
    if setup.stock:
        return stock_grid(setup.stock)
    folded = setup.backs is Backs.FOLD
    if grid := centred_grid(paper.size, Size(setup.size.width * (2 if folded else 1), setup.size.height), setup.gap):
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
        pages.append(Page(sheet, "" if start else bookmark, cut_outs=batch))
    return pages


def plain_fronts(deck: Deck) -> list[Page]:
    """The kit is one single-sided job on ordinary paper, whatever the deck itself is printed on."""
    return deck_pages(deck._replace(setup=deck.setup._replace(backs=Backs.NONE, stock=None)))


def deck_pages(deck: Deck) -> list[Page]:
    """Each pile follows on from the last."""
    setup, house = deck.setup, deck.blank.house
    grid, piles, faces = deck_grid(setup, house.paper), list[Pile](), list[Sketch]()
    for pile in deck.piles:
        piles += [pile] * len(pile.cards)
        faces += (
            _with_fold(deck, card.face, pile.back) if setup.backs is Backs.FOLD else card.face for card in pile.cards
        )
    pages, fronts = [], card_sheets(grid, faces, deck.shuffled.title, marks=not setup.stock)
    for front, on_it in zip(fronts, batches(piles, len(grid.slots)), strict=True):
        if any(pile is deck.bench for pile in on_it):
            _mark_as_bench(house, deck.words.say("bench_sheet"), front.sketch, grid)
        pages.append(front)
        if setup.backs is Backs.DUPLEX:
            pages.append(_backs(deck, grid, on_it)._replace(cut_outs=front.cut_outs))
    return pages


def press_pages(deck: Deck) -> list[Page]:
    """A print shop wants each front, and then its back."""
    return [
        Page(
            Sketch(side.width, side.height).put(side),
            pile.title if (index, side) == (0, card.face) else "",
            deck.setup.bleed,
        )
        for pile in deck.piles
        for index, card in enumerate(pile.cards)
        for side in (card.face, pile.back)
    ]


def _backs(deck: Deck, grid: Grid, piles: Sequence[Pile]) -> Page:
    """`piles` has that of each card on the sheet."""
    sheet, setup = Sketch(*grid.paper), deck.setup
    slots = [behind(front, grid.paper, setup.flip, setup.offset) for front in grid.slots[: len(piles)]]
    grounds = [deck.blank.background(pile.back_kind) for pile in piles]
    # The second layer keeps one back's colour from running on to its neighbour.
    for reach in (_DRIFT, setup.bleed)[: len(set(grounds))] if any(grounds) else ():
        for slot, ground in zip(slots, grounds, strict=True):
            left, top = (max(edge - reach, UNPRINTABLE_EDGE) for edge in (slot.x, slot.y))
            right = min(slot.x + slot.width + reach, sheet.width - UNPRINTABLE_EDGE)
            bottom = min(slot.y + slot.height + reach, sheet.height - UNPRINTABLE_EDGE)
            sheet.draw(box(left, top, right - left, bottom - top), ground or WHITE)
    for slot, pile in zip(slots, piles, strict=True):
        sheet.centre(pile.back, *slot.middle, slot.turn)
    return Page(sheet)


def _with_fold(deck: Deck, face: Sketch, back: Sketch) -> Sketch:
    face, back = deck.blank.trimmed(face, left=False, ends=False), deck.blank.trimmed(back, right=False, ends=False)
    return beside([face, back]).line((face.width, 0), (face.width, face.height), GREY, 0.15, dashed=True)


def _mark_as_bench(house: HouseStyle, words: str, sheet: Sketch, grid: Grid) -> None:
    """The notice goes in whichever margin has room beyond the cut marks. Each card says so too."""
    notice = house.caps(8, ACCENT).fit(words, sheet.width - 2 * grid.first.x - 4, 4)
    middle = UNPRINTABLE_EDGE + notice.height / 2
    needed = UNPRINTABLE_EDGE + notice.height + 1 + (grid.pitch[1] - grid.first.height) / 2
    if grid.first.y > needed:
        sheet.centre(notice, sheet.width / 2, middle)
    elif grid.first.x > needed:
        sheet.centre(notice, middle, sheet.height / 2, turn=270)
