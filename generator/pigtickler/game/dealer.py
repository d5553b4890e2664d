"""Deals scenarios from ingredients: one objective, one deployment, a setting, and at most two twists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import count
from typing import NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.language import N_, Phrase
from pigtickler.game.chance import Chance
from pigtickler.game.field import Deployment, Outline
from pigtickler.game.landscaping import Keys, landscaped
from pigtickler.game.vetting import Findings, vetted

_TWO_SIDED = (True, False, False, False, False)
_TWISTS = (1, 2, 2)
# Being surrounded is no fair start for equal teams, so only a pair of sides brings it.
_EVEN_DEPLOYMENTS = (Deployment.RING, Deployment.OPPOSITE_EDGES, Deployment.CORNERS)
_ALWAYS: Keys = {"regulation": True, "unicycle_damage": True}


@dataclass(frozen=True, eq=False)
class Ingredient:
    """An objective, a pair of sides or a twist. `needs` and `clashes` are words that another ingredient `gives`."""

    name: str
    keys: Keys
    briefings: Sequence[str]
    titles: Sequence[str] = ()
    advice: str = ""
    gives: Sequence[str] = ()
    needs: Sequence[str] = ()
    clashes: Sequence[str] = ()
    assumes: Sequence[str] = ()  # of what every deal has, and a scenario of a user's may not
    weight: int = 1  # how much there is to learn
    terrain: Sequence[Keys] = ()  # to be given a place

    @property
    def changes_only_play(self) -> bool:
        """Whether a simulation that leaves out its rules still tells who wins."""
        added = [each for key in ("special_rules", "timeline", "cards") for each in self.keys.get(key, ())]
        changes = {each.get("changes", Changes.PLAY) for each in (*added, *self.terrain)}
        return "feats" not in self.keys and changes <= {Changes.PLAY}

    def goes_with(self, others: Sequence["Ingredient"]) -> bool:
        given = {word for other in others for word in other.gives}
        refused = {word for other in others for word in other.clashes}
        is_welcome = self not in others and refused.isdisjoint(self.gives)
        return is_welcome and given.issuperset(self.needs) and given.isdisjoint(self.clashes)


class Backdrop(NamedTuple):
    """A setting's briefings may speak of its first piece of terrain, which is always there."""

    places: Sequence[str]
    briefings: Sequence[str]
    fields: Sequence[Keys]
    terrain: Sequence[Keys]
    gives: Sequence[str] = ()


class Ingredients(NamedTuple):
    objectives: Sequence[Ingredient]
    sides: Sequence[Ingredient]
    twists: Sequence[Ingredient]
    settings: Sequence[Backdrop]
    findings: Findings


class Deal(NamedTuple):
    keys: Keys
    ingredients: Sequence[Ingredient]

    @property
    def told_of(self) -> set[str]:
        """The keys of the rules that its briefing may speak of."""
        return {key for each in self.ingredients for key in (*each.keys, *(["field"] if each.terrain else []))}

    @property
    def weight(self) -> int:
        return sum(ingredient.weight for ingredient in self.ingredients)


def deals(ingredients: Ingredients, seed: int) -> Iterator[Deal]:
    """Ingredients come from shuffled piles, so all are seen before any is seen much. No two deals share a name."""
    chance = Chance(seed, "deal")
    names: set[str] = set()
    while True:
        chosen = _choose(ingredients, chance)
        setting = _setting_for(chosen, ingredients.settings, chance)
        place = chance.deal(f"place {setting.places}", setting.places)
        rules = vetted(rules_of(chosen), ingredients.findings)
        assert rules
        if "deployment" not in rules:
            rules["deployment"] = chance.deal("deployment", _EVEN_DEPLOYMENTS).value
        first, *others = setting.terrain
        pieces = [
            *(piece for ingredient in chosen for piece in ingredient.terrain),
            first,
            *chance.shuffled(others)[:2],
        ]
        outline = _outline(setting, rules["deployment"], chance)
        words = _words(chosen, setting, place, chance)
        words["name"] = _unused(words["name"], names)
        field_keys = landscaped(outline, pieces, Deployment(rules["deployment"]), chance)
        yield Deal({**words, **rules, "field": field_keys}, chosen)


def rules_of(ingredients: Sequence[Ingredient]) -> Keys:
    """Lists are joined; of anything else, the last stands."""
    keys = dict(_ALWAYS)
    for ingredient in ingredients:
        for name, value in ingredient.keys.items():
            keys[name] = [*keys.get(name, ()), *value] if isinstance(value, list) else value
    return keys


def _choose(ingredients: Ingredients, chance: Chance) -> list[Ingredient]:
    """Two sides are a twist in themselves, so they take only one more, which may not upset their head start."""
    is_two_sided = chance.deal("two-sided", _TWO_SIDED)
    chosen = [chance.deal("sides", ingredients.sides)] if is_two_sided else []
    twists = 1 if chosen else chance.deal("twists", _TWISTS)

    def fits(each: Ingredient) -> bool:
        is_weighed = not is_two_sided or each.changes_only_play
        return is_weighed and each.goes_with(chosen) and bool(vetted(rules_of([*chosen, each]), ingredients.findings))

    for pile, items in [("objective", ingredients.objectives), *[("twist", ingredients.twists)] * twists]:
        if ingredient := chance.deal_fitting(pile, items, fits):
            chosen.append(ingredient)
    return chosen


def _outline(setting: Backdrop, deployment: str, chance: Chance) -> Keys:
    def has_zones(field: Keys) -> bool:
        return (field["shape"], deployment) != (Outline.CIRCLE, Deployment.CORNERS)

    return chance.deal_fitting(f"field {setting.places}", setting.fields, has_zones) or setting.fields[0]


def _setting_for(chosen: Sequence[Ingredient], settings: Sequence[Backdrop], chance: Chance) -> Backdrop:
    refused = {word for ingredient in chosen for word in ingredient.clashes}
    return chance.deal_fitting("setting", settings, lambda each: refused.isdisjoint(each.gives)) or settings[0]


def _words(chosen: Sequence[Ingredient], setting: Backdrop, place: str, chance: Chance) -> Keys:
    """The objective has no title, and has the briefing's last word."""
    story = sorted(chosen, key=lambda ingredient: not ingredient.titles)
    sentences = [chance.deal(f"opening {setting.places}", setting.briefings)]
    sentences += [chance.deal(f"briefing {ingredient.name}", ingredient.briefings) for ingredient in story]
    return {
        "name": Phrase(chance.deal(f"title {story[0].name}", story[0].titles), place=place),
        "summary": Phrase(sentences[1], place=place),
        "briefing": reduce(_one_after_another, (Phrase(each, place=place) for each in sentences)),
        "advice": story[0].advice,
    }


def _one_after_another(first: Phrase, second: Phrase) -> Phrase:
    return N_("%(first)s %(second)s", first=first, second=second)


def _unused(name: str, names: set[str]) -> str:
    tries = (
        name if meeting == 1 else N_("%(name)s, Meeting %(number)s", name=name, number=meeting) for meeting in count(1)
    )
    names.add(free := next(each for each in tries if each not in names))
    return free
