"""A first turn, staged so that it shows as much as the options in force allow: a rump, a wound and a substitute."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from pigtickler.game.match import Match
from pigtickler.game.play import JOKER, Card, Fate, LancerInPlay, Play
from pigtickler.game.tables import MOLESTATION, DiceRow, RowEffect
from pigtickler.game.teams import Team

_MOST_GOES = 4
_SUPPOSED_WOUND = DiceRow(0, 0, "", effect=RowEffect.WOUNDED)  # on a published table, which we do not have
_SUPPOSED_RESIGNATION = DiceRow(0, 0, "", effect=RowEffect.RESIGNS)


class Attack(NamedTuple):
    victim: LancerInPlay
    row: DiceRow
    roll: int  # 0 if the result is only supposed
    fate: Fate
    damage: int
    wounds: int


class Go(NamedTuple):
    """A go with no `card` is the end of the turn."""

    card: Card
    actor: LancerInPlay | None
    fates: Mapping[LancerInPlay, Fate]  # as it leaves them
    scores: Mapping[Team, int]
    points: Mapping[LancerInPlay, int]  # of those whose damage or wound points have changed
    rump: bool = False
    attack: Attack | None = None
    recovered: Sequence[LancerInPlay] = ()


class WorkedTurn(NamedTuple):
    goes: list[Go]
    unturned: list[Card]  # as the Joker leaves them
    discards: list[Card]
    next_deck: list[Card]


def worked_turn(match: Match) -> WorkedTurn:
    game, play, goes = match.scenario, Play(match), list[Go]()
    starters = ([man for man in squad if man.fate is Fate.FIELD] for squad in play.squads)
    cards = [card for card in chain(*zip_longest(*starters)) if card]
    # A card is left unturned, to show what the Joker does with it, if that leaves enough goes for a substitute.
    shown = cards[:-1] if game.uses_deck and len(cards) == _MOST_GOES else cards[:_MOST_GOES]
    play.deck.extend([*shown, JOKER, *cards[len(shown) :]])

    def go(card: Card, actor: LancerInPlay | None) -> Go:
        scores, riding = (
            dict(zip(match.teams, play.scores, strict=True)),
            (man for man in play.men if man.fate is Fate.FIELD),
        )
        points = {man: man.wounds or man.damage for man in riding if man.wounds or man.damage != man.lancer.damage}
        return Go(card, actor, {man: man.fate for man in play.men}, scores, points)

    # The second lancer sends the pig at one whose card is still to come, and the last at the first.
    misfortunes = {1: (shown[2:3] or shown)[0], _MOST_GOES - 1: shown[0]}
    while card := play.turn_card():
        actor, victim, is_first = play.actor(card), misfortunes.get(len(goes)), not goes
        play.scores[card.seat] += is_first
        is_attacked = actor and victim and victim.fate is Fate.FIELD
        attack = _attack(play, victim, is_first=len(goes) == 1) if victim and is_attacked else None
        goes.append(go(card, actor)._replace(rump=is_first, attack=attack))
    unturned, discards = list(play.deck), play.discards
    play.end_turn(lambda cards: [*cards[1::2], *cards[::2][::-1]])
    recovered = [] if game.solo else [man for man in play.men if man.fate is Fate.WOUNDED]
    for man in recovered:
        man.fate = Fate.BENCH
    if game.activation:
        goes.append(go(JOKER, None)._replace(recovered=recovered))
    return WorkedTurn(goes, unturned, discards, list(play.deck))


def _attack(play: Play, victim: LancerInPlay, is_first: bool) -> Attack | None:
    """The first empties a place. The second gives a point, in a game that has them."""
    game, table = play.scenario, play.scenario.table(MOLESTATION.id)
    rows = table.rows if table in game.tables_in_force() else ()
    if is_first and game.wound_points:
        row = next((each for each in rows if each.puts_out), _SUPPOSED_RESIGNATION)
    elif is_first or game.wound_points:
        row = next((each for each in rows if each.is_a_wound and not each.puts_out), _SUPPOSED_WOUND)
    elif game.unicycle_damage and (harmful := [each for each in rows if each.damage not in (None, 0, "clear")]):
        row = harmful[0]
    else:
        return None
    roll = next((each for each in range(row.low, row.high + 1) if each % 2), row.low)  # an odd one is no double
    play.suffer(victim, row)
    return Attack(victim, row, roll, victim.fate, victim.damage, victim.wounds)
