"""What a heading says of lancers: whose name is under it, and which part of the name."""

from pigtickler.storage.spreadsheets.columns import Claim, is_plainly_not_ours, word_set, words_of

LANCER, STARTER, SUBSTITUTE = PLACES = ("lancer", "starter", "substitute")
FIRST, MIDDLE, LAST = NAME_PARTS = ("first_name", "middle_name", "last_name")
CAPTAIN, UNNUMBERED = "0", "1000"  # slots
LOOSE = 100  # the rank of a claim to a part of a name that leaves some words unexplained

_WORDS = {
    SUBSTITUTE: word_set("substitute sub reserve"),
    STARTER: word_set("starter"),
    CAPTAIN: word_set("captain leader"),
    LANCER: word_set("lancer player rider member teammate participant entrant attendee competitor"),
    FIRST: word_set("first given fore forename firstname christian vorname prénom prenom nombre voornaam"),
    MIDDLE: word_set("middle"),
    LAST: word_set("last family second surname lastname nachname nom apellido apellidos achternaam"),
    "name": word_set("name"),
    "team": word_set("team"),
    "": word_set("no and"),
}
_SORTS = {word + ending: sort for sort, words in _WORDS.items() for word in words for ending in ("s", "")}
_NEEDING_NAME = word_set("first given fore christian middle last family second")  # unlike "first round"
_PEOPLE = (SUBSTITUTE, STARTER, CAPTAIN, LANCER)
_CARDINALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def name_claim(heading: str, index: int) -> Claim | None:
    """A slot is a lancer's number, then any part of his name; or, for a list of names, + and the column's position."""
    words = _with_figures(words_of(heading))
    numbers = [word[:3] for word in words if word.isdecimal()]
    sorts = {_SORTS.get(word) for word in words if not word.isdecimal()}
    parts = [part for part in NAME_PARTS if part in sorts]
    part = parts[0] if len(parts) == 1 else ""
    who = next((each for each in _PEOPLE if each in sorts), None)
    if is_plainly_not_ours(heading) or numbers[1:] or ("team" in sorts and not who):
        return None
    if None in sorts:
        is_a_name = "name" in sorts or _NEEDING_NAME.isdisjoint(words)
        return Claim(part, rank=LOOSE + len(heading), yields=True) if part and is_a_name and not numbers else None
    place = who if who in (STARTER, SUBSTITUTE) else LANCER
    if numbers:
        return Claim(place, f"{int(numbers[0])} {part}".strip()) if who or "name" in sorts else None
    if who == CAPTAIN:
        return Claim(LANCER, f"{CAPTAIN} {part}".strip())
    if who in (STARTER, SUBSTITUTE):
        return Claim(place, f"{UNNUMBERED} {part}" if part else f"+{index}")
    if "no" in words or not (who or parts or "name" in sorts):
        return None
    return Claim(part or "name", rank=len(heading) + 10)


def is_plural(heading: str) -> bool:
    return any(_SORTS.get(word) in (LANCER, "name") and word.endswith("s") for word in words_of(heading))


def unexplained_words(heading: str) -> set[str]:
    return {word for word in words_of(heading) if word not in _SORTS}


def _with_figures(words: tuple[str, ...]) -> list[str]:
    """ "Player two" and "second player" have a number in them, and "second name" has none."""

    def figure(word: str, following: str) -> str:
        is_ordinal = word in _ORDINALS and _SORTS.get(following) in (*_PEOPLE, "team")
        spelt = _ORDINALS if is_ordinal else _CARDINALS
        return str(spelt.index(word) + 1) if word in spelt else word

    return list(map(figure, words, (*words[1:], "")))
