"""A scenario as the keys that would give it again, complete in itself."""

from pigtickler.core.printing import EventCard
from pigtickler.core.units import Length, as_given
from pigtickler.game.club_rules import ClubRule, TurnEvent
from pigtickler.game.field import Deployment, Field, Ground
from pigtickler.game.scenario import OPTIONS, Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.game.teams import Side, Squad
from pigtickler.game.terrain import Terrain
from pigtickler.storage.yaml_edits import given


def scenario_keys(scenario: Scenario) -> dict[str, object]:
    return given(
        name=scenario.name,
        summary=scenario.summary,
        author=scenario.author,
        briefing=scenario.briefing,
        advice=scenario.advice,
        mode=scenario.mode.value if scenario.solo else None,
        victory=scenario.victory.ways,
        activation=scenario.activation and scenario.activation.value,
        **{option: getattr(scenario, option) or None for option in OPTIONS},
        squad=_squad_keys(scenario.squad),
        sides=list(map(_side_keys, scenario.sides)),
        deployment=None if scenario.deployment is Deployment.RING else scenario.deployment.value,
        field=_field_keys(scenario.field),
        special_rules=[_rule_keys(rule) for rule in scenario.special_rules],
        overrules=[each.value for each in scenario.overrules],
        feats=[given(**feat._asdict()) for feat in scenario.feats],
        timeline=[given(turn=event.turn, text=event.text, **_changes(event)) for event in scenario.timeline],
        cards=[given(title=card.title, text=card.text, count=card.copies, **_changes(card)) for card in scenario.cards],
        tables={table.id: table_keys(table) for table in scenario.tables},
        allow=[code.value for code in scenario.allow],
    )


def table_keys(table: DiceTable) -> dict[str, object]:
    rows = [
        given(
            roll=row.roll,
            result=row.result,
            text=row.text,
            damage=row.damage,
            wounds=row.wounds or None,
            effect=row.effect and row.effect.value,
        )
        for row in table.rows
    ]
    return {"title": table.title, "dice": str(table.dice), "rows": rows}


def _rule_keys(rule: ClubRule) -> dict[str, object]:
    return given(title=rule.title, text=rule.text, **_changes(rule))


def _changes(addition: ClubRule | EventCard | TurnEvent | Terrain) -> dict[str, object]:
    return {"changes": addition.changes and addition.changes.value}


def _squad_keys(squad: Squad | None) -> dict[str, object]:
    return given(**squad._asdict()) if squad else {}


def _side_keys(side: Side) -> dict[str, object]:
    return given(
        name=side.name,
        squad=_squad_keys(side.squad),
        rumps=side.rumps or None,
        starting_damage=side.starting_damage,
        reinforcements=list(side.reinforcements),
        special_rules=[_rule_keys(rule) for rule in side.special_rules],
    )


def _field_keys(field: Field) -> dict[str, object]:
    terrain = [
        given(
            kind=each.kind,
            name=each.name,
            x=_length(each.x),
            y=_length(each.y),
            size=_size(each.size, each.depth),
            turn=each.turn or None,
            effect=str(each.effect),
            **_changes(each),
        )
        for each in field.terrain
    ]
    return given(
        shape=field.shape.value,
        size=_size(field.size, field.depth),
        ground=None if field.ground is Ground.GRASS else field.ground.value,
        pig=dict(zip("xy", map(_length, field.pig), strict=True)) if any(field.pig) else None,
        terrain=terrain,
    )


def _size(size: float, depth: float | None) -> float | str:
    return f"{as_given(size)} x {as_given(depth)}" if depth else _length(size)


def _length(length: float) -> float | str:
    """A default may be a whole number, which would have another digest once it had been read back."""
    return as_given(length) if isinstance(length, Length) else float(length)
