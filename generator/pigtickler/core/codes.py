"""The name of each kind of problem. Users' scripts and `allow` lists rely on them, so none is ever renamed."""

from enum import StrEnum


class Code(StrEnum):
    # Reading and printing a file
    SYNTAX = "syntax"
    UNKNOWN_KEY = "unknown-key"
    DUPLICATE_KEY = "duplicate-key"
    MISSING_KEY = "missing-key"
    BAD_VALUE = "bad-value"
    FILE_NOT_FOUND = "file-not-found"
    BAD_IMAGE = "bad-image"
    MISSING_GLYPH = "missing-glyph"
    DOES_NOT_FIT = "does-not-fit"
    TOO_LARGE = "too-large"
    NEWER_VERSION = "newer-version"
    NOTHING_TO_PRINT = "nothing-to-print"

    OLD_ENCODING = "old-encoding"
    CUT_BY_COMMENT = "cut-by-comment"
    OTHER_SHEET = "other-sheet"
    OTHER_TEAM = "other-team"
    SIMILAR_FILE = "similar-file"

    # The rules of the game
    TEAM_COUNT = "team-count"
    NO_STARTERS = "no-starters"
    TOO_FEW_SUBSTITUTES = "too-few-substitutes"
    TOO_MANY_SUBSTITUTES = "too-many-substitutes"
    REGULATION_STARTERS = "regulation-starters"
    REGULATION_SUBSTITUTES = "regulation-substitutes"
    FORFEIT_AT_START = "forfeit-at-start"
    PLAYER_WITHOUT_LANCER = "player-without-lancer"
    STAR_REPEATED = "star-repeated"
    DUPLICATE_NUMBER = "duplicate-number"
    DUPLICATE_TEAM = "duplicate-team"
    OPTION_NEEDS_TEAMS = "option-needs-teams"
    STARTING_DAMAGE = "starting-damage"
    TABLE_GAP = "table-gap"
    TABLE_OVERLAP = "table-overlap"
    TABLE_RANGE = "table-range"
    SQUAD_SIZE = "squad-size"
    UNEVEN_TEAMS = "uneven-teams"
    STARS_UNASSIGNED = "stars-unassigned"
    SAME_COLOUR = "same-colour"
    SAME_EMBLEM = "same-emblem"
    DUPLICATE_NAME = "duplicate-name"
    FORFEIT_OUTSIDE_REGULATION = "forfeit-outside-regulation"

    # A league’s results
    UNKNOWN_TEAM = "unknown-team"
    DUPLICATE_RESULT = "duplicate-result"
    UNSCHEDULED_RESULT = "unscheduled-result"
    DRAWN_RESULT = "drawn-result"
    ODD_SCORE = "odd-score"
