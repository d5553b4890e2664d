"""Prints the deck alone: for a home printer, a print shop, a print service or Tabletop Simulator."""

from pathlib import Path

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.printouts import deck_part, press_part
from pigtickler.app.building import reserved_printable
from pigtickler.app.delivery import Delivered, Delivery, Progress, no_progress
from pigtickler.app.print_run import BuildRequest
from pigtickler.core.codes import Code
from pigtickler.core.print_services import IMAGE_DPI, SERVICES, Service
from pigtickler.core.printing import DeckForm
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import capitalised, counted, listed
from pigtickler.formats.scalars import choice
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.wording.terms import SOLO_GAME

ORDER, _SAVED_OBJECT = "ORDER.txt", "tts/deck.json"


def service_named(name: str | None, form: DeckForm, loader: Loader) -> Service | None:
    if name is None:
        return None
    place = Place.option("service")
    if form not in (DeckForm.PDF, DeckForm.PNG):
        raise refusal(
            Code.BAD_VALUE, place, f"A print service takes pictures, and not {form}.", "ask for one or the other."
        )
    return choice(SERVICES, {"tgc": SERVICES["the-game-crafter"], "mpc": SERVICES["makeplayingcards"]}).read(
        Scalar(name, place), loader
    )


def build_deck(request: BuildRequest, loader: Loader, progress: Progress = no_progress) -> Delivered:
    with reserved_printable(request, loader) as (document, house, deck, box):
        if deck is None:
            fix = "a deck takes teams, and a scenario with activation: cards."
            raise refusal(Code.NOTHING_TO_PRINT, Place(str(request.file)), "This file has no cards to print.", fix)
        if request.service:
            request.service.require_room(deck.size, deck.setup)
        with request.delivering(loader, 1 + len(box), progress) as delivery:
            if request.service or request.form is DeckForm.PNG:
                _add_pictures(delivery, deck, request.service)
            elif request.form is DeckForm.TTS:
                _add_tabletop(delivery, deck)
            elif request.form is DeckForm.PRESS:
                delivery.add_pdf(press_part(deck), house)
            else:
                delivery.add_pdf(deck_part("decks" if document.league else "deck", SOLO_GAME, deck), house)
            for part in box:
                delivery.add_pdf(part, house)
        delivery.credit(house.club)
        delivery.mention_leftovers("box.pdf")
        if document.league:
            from pigtickler.app.league.record_keeping import news, record_printing

            delivery.note(*news(document.league))
            record_printing(delivery.delivered, document.league, (), loader)
    return delivery.delivered


def _add_pictures(delivery: Delivery, deck: Deck, service: Service | None) -> None:
    from pigtickler.aids.cards.images import back_name, order_text, print_service_images

    for image in print_service_images(deck):
        delivery.add(delivery.folder / image.name, image.data)
        delivery.advance("Cards", image.cards / deck.size)
    backs = listed(dict.fromkeys(map(back_name, deck.piles)))
    advice = f"and {backs}, at {IMAGE_DPI} dpi with bleed, for {service.name if service else 'a print service'}"
    delivery.list("cards", advice, counted(deck.size, "card"))
    if service:
        delivery.add(delivery.folder / ORDER, order_text(deck, service))
        delivery.list(ORDER, "what to order, and which back goes with which")
    delivery.hold_only_these("cards", ORDER)


def _add_tabletop(delivery: Delivery, deck: Deck) -> None:
    from pigtickler.aids.cards.tabletop import saved_object, tabletop_images

    for image in tabletop_images(deck):
        delivery.add(delivery.folder / image.name, image.data)
        delivery.advance("Cards", image.cards / deck.size)
        delivery.list(image.name, image.note, title=capitalised(Path(image.name).stem.replace("-", " ")))
    delivery.add(delivery.folder / _SAVED_OBJECT, saved_object(deck, (delivery.folder / "tts").resolve()))
    delivery.list(_SAVED_OBJECT, "a saved object, with every card named")
    delivery.delivered.next_steps.append(
        "Copy deck.json into Tabletop Simulator's Saves/Saved Objects folder, and leave the pictures where they are."
    )
    delivery.hold_only_these("tts")
