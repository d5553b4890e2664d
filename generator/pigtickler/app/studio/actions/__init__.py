"""What a form can do to a file.

An action is given the setting that it acts on and the value that the form sent. It may give news for the user.
"""

from collections.abc import Callable, Mapping
from typing import Any

from pigtickler.app.studio.actions import decks, scenarios, teams, twists, values
from pigtickler.app.yaml_files.settings import Setting

Action = Callable[[Setting, Any], str | None]

# These change what is inside their setting, and so may reach into a kept file that it names.
WITHIN: Mapping[str, Action] = {
    "put": values.put,
    "paste": teams.paste,
    "take-roster": teams.take_roster,
    "rename-team": teams.rename_team,
    "choose-mode": scenarios.choose_mode,
    "add-twist": twists.add_twist,
    "remove-twist": twists.remove_twist,
    "add-terrain": scenarios.add_terrain,
    "copy-layout": decks.copy_layout,
}
# The others change the setting itself.
ACTIONS: Mapping[str, Action] = {
    **WITHIN,
    "set": Setting.set,
    "set-pair": lambda setting, pair: setting.set([each or "0" for each in pair.values()]),
    "set-file": lambda setting, name: setting.set(setting.path_of(name)),
    "add": Setting.append,
    "add-file": lambda setting, name: setting.append(setting.path_of(name)),
    "remove": lambda setting, _: setting.remove(),
    "toggle": values.toggle,
    "toggle-sheet": values.toggle_sheet,
    "set-teams": teams.set_teams,
    "choose-schedule": teams.choose_schedule,
    "move": values.move,
    "keep": values.keep,
    "mend": values.mend,
    "take-sign-up": teams.take_sign_up,
    "replace-team": teams.replace_team,
    "choose-scenario": scenarios.choose_scenario,
    "place": scenarios.place,
    "add-table": scenarios.add_table,
    "choose-theme": decks.choose_theme,
    "copy-design": decks.copy_design,
}

# Any other action that would drop typed or uploaded work has to ask. In these, he replaces it by his own hand.
REPLACE_ONE_VALUE = ("place", "rename-team")
BRING_OUR_WORDS = ("add", "set", "choose-scenario", "add-twist", "add-terrain", "add-table", "copy-layout")
