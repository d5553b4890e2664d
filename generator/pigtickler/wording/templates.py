"""The one Jinja2 environment, which renders the wording in `templates/`."""

from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.units import as_given
from pigtickler.core.words import counted, listed
from pigtickler.game.field import Field
from pigtickler.game.scenario import RUMPS_TO_WIN
from pigtickler.game.tables import PUBLISHED, WRECKED
from pigtickler.game.teams import FEWEST_SUBSTITUTES, RECOMMENDED_SQUAD, REGULATION_FOUR
from pigtickler.wording.cards import star_bonus

if TYPE_CHECKING:
    from jinja2 import Environment


RULING = Markup("<i>Our ruling:</i>")  # opens whatever we decided ourselves, so that nobody takes it for a rule
JINJA_OPTIONS: dict[str, Any] = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}


@cache
def environment() -> "Environment":
    """Autoescape is on, so a user's text is always a value and never markup."""
    import jinja2

    from pigtickler.wording.compiled import CompiledTemplates

    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=CompiledTemplates(JINJA_OPTIONS),
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        **JINJA_OPTIONS,
    )
    jinja.filters.update(counted=counted, listed=listed, as_given=as_given)
    # The rules' numbers have their home in `game`, and the templates quote them.
    jinja.globals.update(
        RULING=RULING,
        CLUB=Markup("<i>Club rule:</i>"),
        DEFAULT_FIELD=Field(),
        PUBLISHED=PUBLISHED,
        WRECKED=WRECKED,
        REGULATION_FOUR=REGULATION_FOUR,
        FEWEST_SUBSTITUTES=FEWEST_SUBSTITUTES,
        RECOMMENDED_SQUAD=RECOMMENDED_SQUAD,
        RUMPS_TO_WIN=RUMPS_TO_WIN,
        star_bonus=star_bonus,
    )
    return jinja
