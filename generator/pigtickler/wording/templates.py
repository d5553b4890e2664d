"""The Jinja environment that renders the wording in `templates/`, one for each language."""

import re
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from pigtickler.core.language import Language, Phrase
from pigtickler.game.scenario import RUMPS_TO_WIN
from pigtickler.game.tables import WRECKED
from pigtickler.game.teams import FEWEST_SUBSTITUTES, RECOMMENDED_SQUAD, REGULATION_FOUR
from pigtickler.wording import terms

if TYPE_CHECKING:
    from jinja2 import Environment

_LAYOUT = re.compile(r"[ \n]+")
_TERMS = (
    terms.field_size, terms.goal, terms.goal_in_full, terms.rumps, terms.squad_size, terms.table_title,
    terms.time_allowed, terms.untyped_tables,
)  # fmt: skip


def on_one_line(rendered: str) -> Markup:
    """Takes out the line breaks and indents that make a template readable."""
    return Markup(_LAYOUT.sub(" ", rendered).strip(" "))


@lru_cache(maxsize=4)
def environment(language: Language) -> "Environment":
    from pigtickler.storage.compiled_templates import template_environment

    def in_language(value: object) -> object:
        return language.text(value) if isinstance(value, Phrase) else value

    def filled(message: str, values: Mapping[str, object]) -> str:
        tidied = {name: on_one_line(each) if isinstance(each, Markup) else each for name, each in values.items()}
        return language.filled(message, tidied, is_markup=True)

    jinja = template_environment(extensions=["jinja2.ext.i18n"], finalize=in_language)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    jinja.filters.update(
        listed=language.listed,
        one_of=language.one_of,
        semicolons=language.semicolons,
        with_full_stop=lambda text: terms.with_full_stop(language.text(text)),
    )
    jinja.globals.update(
        {term.__name__: partial(term, language) for term in _TERMS},
        gettext=lambda message, **values: filled(language.lookup(message), values),
        pgettext=lambda context, message, **values: filled(language.lookup(message, context), values),
        ngettext=lambda one, many, n, **values: filled(language.lookup_plural(one, many, n), {"num": n, **values}),
        # The rules' numbers have their home in `game`, and the templates quote them.
        WRECKED=WRECKED,
        REGULATION_SIZE=REGULATION_FOUR,
        FEWEST_SUBSTITUTES=FEWEST_SUBSTITUTES,
        RECOMMENDED_SQUAD=RECOMMENDED_SQUAD,
        RUMPS_TO_WIN=RUMPS_TO_WIN,
    )
    return jinja
