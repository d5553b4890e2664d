"""The tuck box on paper, dressed in the deck's theme. A deck too thick for one sheet is shared among several boxes."""

import math
from contextlib import suppress

from markupsafe import Markup

from pigtickler.aids.cards.arranging import BlankCard, DoesNotFitError
from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.part_drawing import PartDrawer
from pigtickler.aids.cards.tuck_box import TuckBox
from pigtickler.aids.components.house_style import FAINT, GREY, INK
from pigtickler.core.codes import Code
from pigtickler.core.printing import Backs
from pigtickler.core.problems import refusal
from pigtickler.core.themes import CardKind
from pigtickler.core.units import Size
from pigtickler.press.flow import batches
from pigtickler.press.imposition import UNPRINTABLE_EDGE
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, box, polygon, seen_through
from pigtickler.press.text import TextStyle

_HOW_ROOM = 9
_MOST_NAMED = 6  # teams


def box_pages(deck: Deck) -> list[Page]:
    setup, paper = deck.setup, deck.blank.house.paper
    count = deck.size // setup.copies
    for boxes in range(1, count + 1):
        each = math.ceil(count / boxes)
        shape = TuckBox.holding(each, setup.size, sleeved=setup.sleeves, folded=setup.backs is Backs.FOLD)
        if (turn := _turn_that_fits(shape.flat, paper.size)) is not None:
            counts = [len(batch) for batch in batches(range(count), each)]
            sheets = {number: _sheet(deck, shape, number, turn).shared() for number in set(counts)}
            pages = [Page(Sketch(*paper.size).put(sheets[number])) for number in counts * setup.copies]
            return [pages[0]._replace(bookmark=deck.blank.house._("Tuck box")), *pages[1:]]
    message = f"A box for cards of {setup.size} is too large for {paper.name} paper."
    raise refusal(Code.DOES_NOT_FIT, setup.source.at("box"), message, "choose smaller cards, or do without the box.")


def _turn_that_fits(flat: Size, paper: Size) -> int | None:
    across, down = paper.width - 2 * UNPRINTABLE_EDGE - 1, paper.height - 2 * UNPRINTABLE_EDGE - 2 * _HOW_ROOM
    fitting = (turn for turn, (width, height) in ((0, flat), (90, flat[::-1])) if width <= across and height <= down)
    return next(fitting, None)


def _sheet(deck: Deck, shape: TuckBox, count: int, turn: int) -> Sketch:
    house = deck.blank.house
    sheet = Sketch(*house.paper.size)
    how = house.sans(TypeSize.CAPTION, GREY).fit(deck.words.say("box_how"), 120, _HOW_ROOM - 1, Align.CENTRE)
    sheet.put(how, sheet.width / 2, UNPRINTABLE_EDGE + 1, Align.CENTRE)
    return sheet.centre(_dressed(deck, shape, count), sheet.width / 2, sheet.height / 2, turn)


def _dressed(deck: Deck, shape: TuckBox, count: int) -> Sketch:
    blank, words, panels = deck.blank, deck.words, shape.panels
    teams = [team.name for team in deck.contents.teams]
    facts = {"title": words.say("box_title"), "count": words.say("box_count", count=count)}
    is_a_few = len(teams) <= _MOST_NAMED and not deck.contents.solo
    title = deck.contents.title and Markup("<b>{}</b>").format(deck.contents.title)
    names = filter(None, [title, *(teams if is_a_few else ())])
    label = _label(blank, facts | {"text": Markup("\n").join(names)})
    flat, colours = Sketch(*shape.flat), blank.house.colours(blank.theme.colours["accent"])
    serif = PartDrawer(blank.house, blank.theme, 1, 1).face("serif")
    for name, kind, face in (("front", CardKind.BACK, deck.shuffled.back), ("back", CardKind.BOX, label)):
        flat.draw(box(*panels[name]), blank.background(kind))
        flat.centre(blank.trimmed(face), *panels[name].middle, 90 if face.width > face.height else 0)
    for name, turn in (("left", 270), ("right", 90), ("lid", 0), ("base", 180)):
        panel = panels[name]
        length = (panel.height if turn % 180 else panel.width) - 6
        style = TextStyle(blank.house.fonts, serif, min(shape.depth * 1.3, 16), colours.reverse, tracking=0.06)
        spine = style.fit(words.say("back"), length, shape.depth - 1, Align.CENTRE)
        if not blank.house.saver:
            flat.draw(box(*panel), colours.fill)
        flat.centre(spine, *panel.middle, turn)
    glue = blank.house.sans(TypeSize.FINE, GREY).line(words.say("box_glue"))
    flat = seen_through(polygon(shape.cut), flat.centre(glue, *panels["glue"].middle, 90))
    lines = Sketch(*shape.flat).put(flat)
    for start, end in shape.folds:
        lines.line(start, end, FAINT, 0.2, dashed=True)
    return lines.draw(polygon(shape.cut), stroke=INK, weight=0.25)


def _label(blank: BlankCard, facts: dict[str, str]) -> Sketch:
    """The teams' names are given up before the box is."""
    for shown in (facts, facts | {"text": ""}):
        with suppress(DoesNotFitError):
            return blank.card(CardKind.BOX, shown)
    place = blank.theme.cards[CardKind.BOX].place
    raise refusal(Code.DOES_NOT_FIT, place, "The words on the box do not fit, even at 7 pt.", "shorten its title.")
