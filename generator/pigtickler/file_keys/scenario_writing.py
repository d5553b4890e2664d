"""A scenario as the keys that would give it again, complete in itself."""

from pigtickler.game.scenario import OPTIONS, Scenario
from pigtickler.game.tables import DiceTable


def scenario_keys(scenario: Scenario) -> dict[str, object]:
    field = scenario.field
    terrain = [{"name": each.name, "x": each.x, "y": each.y, "size": each.size} for each in field.terrain]
    return given(
        name=scenario.name,
        briefing=scenario.briefing,
        mode=scenario.mode.value if scenario.solo else None,
        victory={scenario.victory.measure.value: scenario.victory.amount},
        activation=scenario.activation and scenario.activation.value,
        **{option: getattr(scenario, option) or None for option in OPTIONS},
        squad=scenario.squad and given(**scenario.squad._asdict()),
        field=given(shape=field.shape.value, size=field.size, terrain=terrain),
        special_rules=[given(title=title, text=text) for title, text in scenario.special_rules],
        tables={table.id: _table_keys(table) for table in scenario.tables},
        allow=[code.value for code in scenario.allow],
    )


def given(**keys: object) -> dict[str, object]:
    """Without those that are empty. A zero is a value."""
    return {name: value for name, value in keys.items() if value not in (None, "", [], {})}


def _table_keys(table: DiceTable) -> dict[str, object]:
    rows = [
        given(roll=row.roll, result=row.result, text=row.text, damage=row.damage, wounds=row.wounds or None)
        for row in table.rows
    ]
    return {"title": table.title, "dice": str(table.dice), "rows": rows}
