"""What any control can do: set, add, move and remove a value."""

from typing import Any

from pigtickler.app.editing.folder import Folder
from pigtickler.app.editing.spots import Spot
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import suggestion
from pigtickler.core.printing import KitSize
from pigtickler.core.themes import HOLDERS
from pigtickler.core.words import shortened
from pigtickler.file_io.nodes import keyword
from pigtickler.file_io.yaml_edits import Data


def set_value(spot: Spot, value: Data, folder: Folder) -> None:
    spot.set(value)


def set_each(spot: Spot, values: dict[str, Data], folder: Folder) -> None:
    spot.set_each(values)


def set_pair(spot: Spot, form: dict[str, str], folder: Folder) -> None:
    spot.set([each or "0" for each in form.values()])


def set_file(spot: Spot, name: str, folder: Folder) -> None:
    spot.set(spot.path_to(folder.path(name)))


def put(spot: Spot, entry: dict[str, Data], folder: Folder) -> None:
    """A new entry, under a name that the user has typed or picked."""
    name, known = entry["name"].strip(), spot.schema_for("properties")
    if known and (name := name.lower().replace(" ", "_")) not in known:
        spot.refuse(f"There is no setting called {shortened(name)}.", suggestion(shortened(name), known))
    if name and spot[name].value is None:
        spot[name].put(entry.get("value", [] if name in HOLDERS else "black" if spot.key == "colours" else ""))


def add(spot: Spot, value: Data, folder: Folder) -> None:
    spot.append(value)


def add_file(spot: Spot, name: str, folder: Folder) -> None:
    spot.append(spot.path_to(folder.path(name)))


def remove(spot: Spot, value: Data, folder: Folder) -> None:
    spot.remove()


def toggle(spot: Spot, word: str, folder: Folder) -> None:
    present = [item for item in spot.items if item.says(word)]
    if present:
        present[0].remove()
    elif spot.text in set(KitSize):
        spot.set([word])
    else:
        spot.append(word)


def move(spot: Spot, to: dict[str, Any], folder: Folder) -> None:
    """To a place in its own list, or in the one beside it that is named."""
    assert spot.parent and spot.parent.parent
    holder, value, name = spot.parent.parent, spot.value, to.get("list", spot.key)
    spot.remove()
    holder.again()[name].insert(int(to["index"]), value)


def keep(spot: Spot, kind: str, folder: Folder) -> None:
    """Gives a team, scenario or theme a file of its own, beside this one so that its pictures are still found."""
    keys = {name: value for name, value in spot.as_mapping().items() if keyword(name) != "kind"}
    path = folder.free_path(FileKind(kind), spot["name"].text or f"our {kind}", beside=spot.file)
    spot.drafts.create(path, {"kind": kind, **keys})
    spot.set(path.name)
