"""Makes each sort of card in a theme, which is also how we learn that one does not fit."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.aids.cards.arranging import BlankCard, DoesNotFitError
from pigtickler.aids.cards.part_drawing import Facts
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.riders import Rider
from pigtickler.core.codes import Code
from pigtickler.core.printing import DeckSetup, EventCard
from pigtickler.core.problems import BUILT_IN, Place, ProblemError, Report, refusal
from pigtickler.core.themes import CardKind, CardPart, Subject
from pigtickler.core.words import without_blank_lines
from pigtickler.formats.theme.keys import classic
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.sketch import Sketch
from pigtickler.wording.cards import CardWords, with_marks

# A theme may leave out much, but without one of these a card cannot be played from.
_ESSENTIAL = {
    "name": "a lancer's name",
    "number": "a lancer's number",
    "star": "a lancer's star",
    "notice": "a warning to keep a card out of the deck",
    "title": "a card's title",
    "text": "a card's text",
    "steps": "the Joker's steps",
}


class Card(NamedTuple):
    face: Sketch
    label: str
    name: str = ""  # of its lancer


def _left_off(card: CardPart) -> list[str]:
    shown = {"number" if name == "number_label" else name for part in card.walk() for name in part.placeholders}
    return [name for name in _ESSENTIAL if name not in shown]


class CardMaker:
    def __init__(self, house: HouseStyle, setup: DeckSetup, report: Report) -> None:
        self.setup, self.report, self.club, self.language = setup, report, house.club, house.language
        self.theme, self.words = setup.theme or classic(), CardWords(house.language, setup.words)
        self.blank = BlankCard(house, self.theme, setup, self.words.fixed())
        self._not_shown = {kind: _left_off(card) for kind, card in self.theme.cards.items()}

    def card(self, kind: CardKind, facts: Facts, culprit: tuple[str, Place] | None = None) -> Sketch:
        """`culprit` is what to blame, and where, if it does not fit."""
        for name in filter(facts.get, self._not_shown[kind]):
            message = f"This theme has no place for {_ESSENTIAL[name]}."
            fix = f'add a part with text: "{{{name}}}" to its {kind}.'
            self.report.warn(Code.NOT_SHOWN, self.theme.cards[kind].place, message, fix)
        try:
            return self.blank.card(kind, facts)
        except DoesNotFitError as error:
            raise self._misfit(error.part, culprit) from None

    def lancer(
        self, team: Team, lancer: Lancer, looks: Mapping[int, Rider], solo: bool, on_the_bench: bool = False
    ) -> Card:
        say, notice = self.words.say, ""
        if on_the_bench or lancer.arrives:
            notice = say("substitute") if on_the_bench else say("reinforcement", turn=lancer.arrives)
        facts = {
            "team": say("solo_team") if solo else team.name,
            "livery": team.livery,
            "rider": looks[lancer.number],
            "name": lancer.name,
            "number": str(lancer.number),
            "number_label": say("number_label", number=lancer.number),
            "player": lancer.player,
            "played_by": lancer.player and say("played_by", player=lancer.player),
            "star": self.words.star(lancer),
            "portrait": lancer.portrait,
            "notice": notice,
        }
        longest = lancer if len(lancer.name) >= len(team.name) else team
        culprit = f"The name {longest.name}", longest.source.at("name")
        return Card(self.card(CardKind.LANCER, facts, culprit), f"{team.name} {lancer.number}", lancer.name)

    def joker(self, steps: Sequence[str]) -> Card:
        own = self.setup.joker or EventCard("")
        facts = {
            "title": with_marks(own.title) or self.words.say("joker"),
            "text": with_marks(own.text),
            "steps": "" if own.text else Markup("\n").join(map(self.words.say, steps)),
            "image": own.image,
        }
        culprit = ("The Joker's text", own.source.at("text", "title")) if own.text or own.title else None
        return Card(self.card(CardKind.JOKER, facts, culprit).shared(), "Joker")

    def event(self, event: EventCard) -> Card:
        facts = {
            "title": with_marks(event.title),
            "text": with_marks(event.text),
            "scenario": event.scenario,
            "image": event.image,
        }
        culprit = f"The card {event.title}", event.source.at("text", "title")
        return Card(self.with_prose(CardKind.EVENT, facts, culprit).shared(), event.title)

    def with_prose(self, kind: CardKind, facts: Facts, culprit: tuple[str, Place] | None = None) -> Sketch:
        """The blank lines in its text are given up before the card is."""
        try:
            return self.card(kind, facts, culprit)
        except ProblemError:
            text = without_blank_lines(facts.get("text", ""))
            return self.card(
                kind, {**facts, "text": Markup(text) if isinstance(facts.get("text"), Markup) else text}, culprit
            )

    def back(self) -> Sketch:
        """An opaque picture covers the back. A badge on a clear ground is for the theme to place."""
        picture, (width, height), bleed = self.setup.back_image, self.setup.size, self.setup.bleed
        if picture and not picture.transparent:
            return Sketch(width + 2 * bleed, height + 2 * bleed).cover(picture).shared()
        name, logo, *_ = self.club
        has_a_place = any(part.picture is Subject.LOGO for part in self.theme.cards[CardKind.BACK].walk())
        pictures = {"image": picture, "logo": logo} if has_a_place else {"image": picture or logo}
        with suppress(ProblemError):  # a long name on a small card gives way to the game's
            if name and "back" not in self.setup.words:
                return self.card(CardKind.BACK, {**pictures, "back": name}).shared()
        return self.card(CardKind.BACK, pictures).shared()

    def _misfit(self, part: CardPart, culprit: tuple[str, Place] | None) -> ProblemError:
        setup, is_ours = self.setup, self.theme.source.place == BUILT_IN.place
        if culprit and culprit[1] != BUILT_IN.place:
            message = f"{culprit[0]} does not fit a card of {setup.size}, even at 7 pt."
            return refusal(Code.DOES_NOT_FIT, culprit[1], message, "shorten it, or choose larger cards.")
        if part.place != BUILT_IN.place or not (is_ours or "size" in setup.source.keys):
            place = self.theme.source.place if part.place == BUILT_IN.place else part.place
            message = f"This part has too little room on a card of {setup.size}, even at 7 pt."
            message += f" {culprit[0]} does not fit." if culprit else ""
            return refusal(
                Code.DOES_NOT_FIT, place, message, "make it or its neighbours smaller, or make one of them optional."
            )
        message = f"A card of {setup.size} is too small for its text, even at 7 pt."
        fix = "shorten the words, or choose a larger size." if setup.words else "use mini (44x67) or larger."
        return refusal(Code.DOES_NOT_FIT, setup.source.at("size", "words"), message, fix)
