"""A briefing of ours tells of certain rules. A copy has checksums of both, so that the words go when the rules do."""

from collections.abc import Collection, Iterator

from pigtickler.core.digests import digest
from pigtickler.formats.scalars import TEXT
from pigtickler.formats.shapes import Key, Shape
from pigtickler.game.scenario import OPTIONS, Scenario

_TOLD_IN = ("briefing", "advice", "summary")
_DIGITS = 6


class AsIssued(Shape):
    noun = "a copy's checksums"
    briefing = Key(TEXT, "That of our briefing.")
    advice = Key(TEXT, "That of our advice.")
    summary = Key(TEXT, "That of our summary.")
    rules = Key(TEXT, "Those of the settings that they tell of.")
    text = Key(TEXT, "Those of its club rules, feats and event cards.")

    def outdated(self, scenario: Scenario) -> list[str]:
        """The keys that still have our words, if a rule that those tell of has changed or gone. Rules may be added."""
        issued = {checksum for each in (self.rules, self.text) if each for checksum in each.split("-")}
        if issued <= {*_settings(scenario).values(), *_additions(scenario)}:
            return []
        return [key for key in _TOLD_IN if self.values.get(key) == _checksum(getattr(scenario, key))]


def checksums(scenario: Scenario, told_of: Collection[str]) -> dict[str, str]:
    """The value of `as_issued`. `told_of` has the keys that the words may speak of, besides how the game is won."""
    settings = (checksum for key, checksum in _settings(scenario).items() if key in {"victory", *told_of})
    words = {key: _checksum(text) for key in _TOLD_IN if (text := getattr(scenario, key))}
    rules = {"rules": "-".join(settings), "text": "-".join(_additions(scenario))}
    return words | {key: each for key, each in rules.items() if each}


def _settings(scenario: Scenario) -> dict[str, str]:
    settings = {key: getattr(scenario, key) for key in ("squad", "activation", *OPTIONS)}
    settings["victory"] = scenario.mode, scenario.victory.ways
    settings["sides"] = [(side.squad, side.rumps, side.reinforcements) for side in scenario.sides]
    return {key: _checksum([key, value]) for key, value in settings.items()}


def _additions(scenario: Scenario) -> Iterator[str]:
    yield from (_checksum([rule.title, rule.text]) for rule in scenario.club_rules)
    yield from (_checksum([feat.title, feat.text, feat.rumps]) for feat in scenario.feats)
    if scenario.cards:  # a deck's dozen cards would make a long line, and the words tell only that there are some
        yield _checksum("cards")


def _checksum(facts: object) -> str:
    return digest(facts)[:_DIGITS]
