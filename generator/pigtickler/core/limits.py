"""The most that a file may ask for. Past these it is refused before any work is done."""

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal

MEGABYTE = 2**20

YAML_BYTES = MEGABYTE
CATALOGUE_BYTES = 2 * MEGABYTE
FILE_BYTES = 20 * MEGABYTE
UNPACKED_BYTES = 50 * MEGABYTE
FONT_BYTES = 100 * MEGABYTE
FONTS = 12
PIXELS = 60_000_000
JPEG_BYTES = 60 * MEGABYTE
JPEG_PIXELS = 200_000_000
RECORD_VALUES = 2_000_000
SVG_BYTES = 5 * MEGABYTE
SVG_ELEMENTS = 20_000
CELLS = 5_000_000
NESTING = 20
VALUES = 100_000
LANCERS = 500
CARDS = 5_000
THEME_PARTS = 700
TEAMS = 128
TO_WIN = 200
CLUB_ITEMS = 100
MINUTES = 1_440
DICE = 10
SIDES = 100
NAME = 80
TEXT = 4_000
NUMBER = 9_999
ROUNDS = 300
SPREADSHEET_ROWS = 20_000
SEED = 2**63 - 1
GAMES = 100_000
SIMULATED_LANCERS = 2_000_000  # in all the games of a play-test
TRUE_SIZE = 300  # centimetres across a field that is printed; a PDF's page can be 500
SCENARIOS = 1_000


def enforce(amount: float, limit: int, unit: str, place: Place, fix: str = "") -> None:
    if amount > limit:
        message = f"This is past the limit of {limit:,} {unit}."
        raise refusal(Code.TOO_LARGE, place, message, fix or f"keep to {limit:,} {unit}.")
