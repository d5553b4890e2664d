"""Checks Team Pig Tickler teams and scenarios, and prints the paper for a game night or a season."""

from typing import TYPE_CHECKING

from pigtickler.core.problems import Problem, ProblemError

__version__ = "1.3.0"
__all__ = ["Problem", "ProblemError", "build", "check", "fixtures", "odds", "playtest", "standings"]

if TYPE_CHECKING:
    from pigtickler.api import build, check, fixtures, odds, playtest, standings
else:

    def __getattr__(name: str) -> object:
        """The functions are loaded when first used, so that the command line does not wait for all of them."""
        if name not in __all__:
            raise AttributeError(f"module 'pigtickler' has no attribute {name!r}")
        from pigtickler import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
