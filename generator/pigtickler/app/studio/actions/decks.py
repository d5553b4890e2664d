"""Choosing a theme, and taking over a layout or another deck's design."""

from pigtickler.app.studio.built_ins import LAYOUT_KEYS, theme_layout
from pigtickler.app.studio.file_list import title_of
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.bundled import built_in_themes
from pigtickler.storage.yaml_edits import Data


def choose_theme(setting: Setting, name: str) -> None:
    """Colours and fonts that have been changed stay changed. A layout is made for its own theme, and so goes."""
    chosen = name if name in built_in_themes() else setting.path_of(name)
    if not isinstance(setting.written, dict):
        setting.set(chosen)
    elif not setting["based_on"].says(chosen):
        setting["based_on"].put(chosen)
        for key in LAYOUT_KEYS:
            setting.again()[key].remove()


def copy_layout(theme: Setting, _: Data) -> None:
    """The layout comes from the nearest base that has one."""
    theme = theme.opened
    in_files = ({key: base[key].moved_to(theme) for key in LAYOUT_KEYS if base[key].value} for base in theme.bases())
    layout = next(filter(None, in_files), None) or theme_layout(theme.built_in_base())
    theme.set_each({key: each for key, each in layout.items() if theme[key].value is None})


def copy_design(deck: Setting, name: str) -> str:
    other = Setting.top(deck.drafts, deck.drafts.folder.path(name))
    deck.set(other["deck"].moved_to(deck))
    return f"This deck now has the design of {title_of(other)}."
