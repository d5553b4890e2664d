"""What a form can do to a file.

An action is given the setting that it acts on and the value that the form sent. It may give news for the user.
"""

from collections.abc import Callable, Mapping
from typing import Any

from pigtickler.app.editing.actions import decks, scenarios, teams, twists, values
from pigtickler.app.editing.settings import Setting

Action = Callable[[Setting, Any], str | None]

ACTIONS: Mapping[str, Action] = {
    "set": Setting.set,
    "set-pair": lambda setting, pair: setting.set([each or "0" for each in pair.values()]),
    "set-file": lambda setting, name: setting.set(setting.path_of(name)),
    "put": values.put,
    "add": Setting.append,
    "add-file": lambda setting, name: setting.append(setting.path_of(name)),
    "remove": lambda setting, _: setting.remove(),
    "toggle": values.toggle,
    "move": values.move,
    "keep": values.keep,
    "mend": values.mend,
    "paste": teams.paste,
    "take-roster": teams.take_roster,
    "take-sign-up": teams.take_sign_up,
    "rename-team": teams.rename_team,
    "replace-team": teams.replace_team,
    "choose-scenario": scenarios.choose_scenario,
    "choose-mode": scenarios.choose_mode,
    "add-twist": twists.add_twist,
    "remove-twist": twists.remove_twist,
    "place": scenarios.place,
    "add-terrain": scenarios.add_terrain,
    "add-table": scenarios.add_table,
    "choose-theme": decks.choose_theme,
    "copy-layout": decks.copy_layout,
    "copy-design": decks.copy_design,
}
