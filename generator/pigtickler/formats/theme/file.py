"""A theme's own file, which is checked and printed with sample cards."""

from pigtickler.core.themes import Theme
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.theme.keys import ThemeShape
from pigtickler.storage.loader import Loader


class ThemeFile(ThemeShape):
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Theme:
        return self.theme(loader)
