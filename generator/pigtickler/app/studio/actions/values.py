"""What any control can do: put, toggle, move and keep a value."""

from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pigtickler.aids.match.kit import KITS
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import suggestion
from pigtickler.core.printing import Aid, KitSize
from pigtickler.core.themes import HOLDERS
from pigtickler.core.words import shortened
from pigtickler.storage.loader import is_spreadsheet
from pigtickler.storage.nodes import keyword
from pigtickler.storage.yaml_edits import Data, YamlText, block_yaml, given, yaml_text

_OF_A_WHOLE_FILE = ("kind", "version", "print", "deck", "columns")


def put(setting: Setting, entry: dict[str, Data]) -> None:
    """A new entry, under a name that the user has typed or picked."""
    name, known = entry["name"].strip(), setting.known_keys
    if known and (name := name.lower().replace(" ", "_")) not in known:
        setting.refuse(f"There is no setting called {shortened(name)}.", suggestion(shortened(name), known))
    if name and setting[name].value is None:
        setting[name].put(entry.get("value", [] if name in HOLDERS else "black" if setting.key == "colours" else ""))


def toggle(setting: Setting, word: str) -> None:
    present = [item for item in setting.items if item.says(word)]
    if present:
        present[0].remove()
    else:
        setting.append(word)


def sheets_in_kit(kit: Setting) -> list[str]:
    """The sheets of the kit that is chosen, by name or as a list."""
    named = next((size for size in KitSize if kit.says(size) and kit.text), None if kit.value else KitSize.FULL)
    spelt = {keyword(aid): str(aid) for aid in Aid}
    typed = (spelt.get(keyword(aid), aid) for aid in kit.as_list() if isinstance(aid, str))
    return list(map(str, KITS[named]) if named else typed)


def toggle_sheet(kit: Setting, aid: str) -> None:
    """A list that comes to the same as a kit is written as that kit again."""
    sheets = sheets_in_kit(kit)
    sheets = [each for each in sheets if each != aid] if aid in sheets else [*sheets, aid]
    if not sheets:
        kit.refuse("A kit needs one sheet or more.", "tick another first.")
    kit.put(next((str(size) for size in KitSize if set(KITS[size]) == set(sheets)), sheets))


def move(setting: Setting, to: dict[str, Any]) -> None:
    """Moves an item to a place in its own list, or in a named list beside it."""
    assert setting.parent and setting.parent.parent
    holder, value, name = setting.parent.parent, setting.value, to.get("list", setting.key)
    comments = setting.take_comments()
    setting.again().remove()
    holder.again()[name].insert(int(to["index"]), value)
    items = holder.again()[name].items
    items[min(max(int(to["index"]), 0), len(items) - 1)].add_comments(comments)


def keep(setting: Setting, kind: str) -> None:
    """Gives a team, scenario or theme a file of its own, beside this one so that its pictures are still found."""
    if setting.opened is not setting:
        return
    keys = {name: value for name, value in setting.as_mapping().items() if keyword(name) != "kind"}
    path = setting.drafts.folder.free_path(FileKind(kind), setting["name"].text or f"our {kind}", beside=setting.file)
    columns = top_of(setting)["columns"].value if any(map(_names_a_spreadsheet, keys.values())) else None
    comments, whole = setting.take_comments(), {"kind": kind, **keys, **given(columns=columns)}
    text = YamlText((block_yaml if comments else yaml_text)(whole)).with_comments((), comments)
    setting.drafts.create(path, text.text)
    setting.again().set(path.name)


def take_own_copy(setting: Setting) -> None:
    """The other way about: what a kept file says is written here, so that it can be changed for this file alone."""
    keys = setting.opened.moved_to(setting)
    setting.set({name: value for name, value in keys.items() if keyword(name) not in _OF_A_WHOLE_FILE})
    for name in (each for each in keys if keyword(each) == "columns" and isinstance(keys[each], dict)):
        top_of(setting).again()["columns"].set_each(keys[name])


def top_of(setting: Setting) -> Setting:
    return top_of(setting.parent) if setting.parent else setting


def _names_a_spreadsheet(value: Data) -> bool:
    return isinstance(value, str) and is_spreadsheet(Path(value))


def mend(top: Setting, slip: dict[str, Any]) -> None:
    """Mends a slip that the form has no control for.

    It is found by its file and its route, and given a `key` or a `value`.
    """
    drafts, route = top.drafts, tuple(slip["route"])
    text = drafts.text_of(file := drafts.folder.path(slip["file"]))
    try:
        beside_it = reduce(getitem, route[:-1], text.data)
        beside_it[route[-1]]
    except (LookupError, TypeError):
        top.refuse("That is no longer there.", "look again.")
    if "key" not in slip:
        drafts.texts[file] = text.with_value(route, slip["value"]) if slip.get("value") else text.without(route)
    elif slip["key"] in beside_it:
        top.refuse(f"The {slip['key']} has been filled in since.", "empty its box first, or take this one out.")
    else:
        drafts.texts[file] = text.with_key(route, slip["key"])
