"""Prints the deck alone: as a PDF, or as pictures for a print service or Tabletop Simulator."""

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.parts import deck_part
from pigtickler.app.building import reserved_printable
from pigtickler.app.delivery import Delivered, Delivery, Progress, no_progress
from pigtickler.app.print_run import BuildRequest
from pigtickler.core.codes import Code
from pigtickler.core.printing import DeckForm
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import counted
from pigtickler.storage.loader import Loader


def build_deck(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    form = request.form
    with reserved_printable(request, loader) as (document, house, deck, box):
        if deck is None:
            fix = "a deck takes teams, and a scenario with activation: cards."
            raise refusal(Code.NOTHING_TO_PRINT, Place(str(request.file)), "This file has no cards to print.", fix)
        parts = [deck_part("decks" if document.league else "deck", "Pig Tickler", deck), *box]
        with request.delivering(loader, len(parts), progress) as delivery:
            if form is not DeckForm.PDF:
                _add_images(delivery, deck, form)
            for part in parts if form is DeckForm.PDF else box:
                delivery.add_pdf(part, house)
        delivery.credit(house.club)
        if document.league:
            from pigtickler.app.league.record_keeping import news, record_printing

            delivery.note(*news(document.league))
            record_printing(delivery.delivered, document.league, (), loader)
    return delivery.delivered


def _add_images(delivery: Delivery, deck: Deck, form: DeckForm) -> None:
    from pigtickler.aids.cards import images

    cards = len(deck.cards) + len(deck.bench)
    for image in images.print_service_images(deck) if form is DeckForm.PNG else images.tabletop_images(deck):
        delivery.add(delivery.folder / image.name, image.data)
        delivery.advance("Cards", image.cards / cards)
        if image.note:
            delivery.list(image.name, image.note)
    if form is DeckForm.PNG:
        advice = f"and back.png, at {images.IMAGE_DPI} dpi with 1/8 in bleed, for a print service"
        delivery.list("cards", advice, counted(cards, "card"))
        delivery.hold_only_these("cards")
    else:
        delivery.note("In Tabletop Simulator make a Custom Deck of each sheet, with those three numbers.")
        delivery.hold_only_these("tts")
