"""A theme's own file, which is checked and printed with sample cards."""

from pigtickler.core.themes import Theme
from pigtickler.file_io.loader import Loader
from pigtickler.file_keys.print_keys import deck_key, print_key
from pigtickler.file_keys.theme_keys import ThemeShape


class ThemeFile(ThemeShape):
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Theme:
        return self.theme(loader)
