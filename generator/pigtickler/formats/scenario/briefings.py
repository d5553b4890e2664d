"""A briefing of ours tells of certain rules. A copy has checksums of both, so that the words go when the rules do."""

from collections.abc import Collection, Iterator

from pigtickler.core.digests import digest
from pigtickler.formats.scalars import TEXT
from pigtickler.formats.shapes import Key, Shape
from pigtickler.game.scenario import OPTIONS, Scenario

_TOLD_IN = ("briefing", "advice", "summary")
_DIGITS = 6
_Rule = tuple[str, object]  # the key that gives it, and what it says


class AsIssued(Shape):
    noun = "a copy's checksums"
    briefing = Key(TEXT, "The checksum of our briefing.")
    advice = Key(TEXT, "The checksum of our advice.")
    summary = Key(TEXT, "The checksum of our summary.")
    rules = Key(TEXT, "The checksums of the settings that they tell of.")
    text = Key(TEXT, "The checksums of its club rules, feats, events and terrain's effects.")

    def outdated(self, scenario: Scenario) -> list[str]:
        """The keys that still have our words, if a rule that those tell of has changed or gone. Rules may be added."""
        issued = {checksum for each in (self.rules, self.text) if each for checksum in each.split("-")}
        if issued <= set(map(_checksum, (*_settings(scenario), *_additions(scenario)))):
            return []
        return [key for key in _TOLD_IN if self.values.get(key) == _checksum(getattr(scenario, key))]


def checksums(scenario: Scenario, told_of: Collection[str]) -> dict[str, str]:
    """The value of `as_issued`. `told_of` has the keys that the words may speak of, besides how the game is won."""
    words = {key: _checksum(text) for key in _TOLD_IN if (text := getattr(scenario, key))}
    for name, rules in ("rules", _settings(scenario)), ("text", _additions(scenario)):
        if own := dict.fromkeys(_checksum(rule) for rule in rules if rule[0] in {"victory", *told_of}):
            words[name] = "-".join(own)
    return words


def _settings(scenario: Scenario) -> Iterator[_Rule]:
    yield "victory", (scenario.mode, scenario.victory.ways)
    yield from ((key, getattr(scenario, key)) for key in ("squad", "activation", "deployment", *OPTIONS))
    yield "sides", [(side.squad, side.rumps, side.reinforcements) for side in scenario.sides]
    yield "cards", bool(scenario.cards)  # the words tell only that there are some


def _additions(scenario: Scenario) -> Iterator[_Rule]:
    yield from (("special_rules", (rule.title, rule.text)) for rule in scenario.special_rules)
    yield from (("sides", (rule.title, rule.text)) for side in scenario.sides for rule in side.special_rules)
    yield from (("feats", feat) for feat in scenario.feats)
    yield from (("timeline", event.text) for event in scenario.timeline)
    yield from (("field", piece.effect) for piece in scenario.field.terrain if piece.effect)


def _checksum(facts: object) -> str:
    return digest(facts)[:_DIGITS]
