"""A time zone, by its name or its city's."""

import warnings
from contextlib import suppress
from datetime import tzinfo

from pigtickler.core.matching import nearest
from pigtickler.core.words import shortened
from pigtickler.formats.scalars import scalar
from pigtickler.formats.shapes import mistake
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.text import bare


@scalar("a time zone", {"type": "string"})
def TIMEZONE(node: Scalar, loader: Loader) -> tzinfo:  # noqa: N802
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(bare(node.text))
    names = sorted(available_timezones())
    by_keyword = {keyword(word): name for name in names for word in (name.rpartition("/")[2], name)}
    if name := by_keyword.get(keyword(node.text)):
        return ZoneInfo(name)
    close = nearest(shortened(node.text), names)
    raise mistake(node, "a time zone", f"did you mean {close}?" if close else "name a city's, as Europe/London.")


def local_timezone() -> str | None:
    """The computer's own, for a new league."""
    import tzlocal

    with suppress(LookupError, OSError, ValueError), warnings.catch_warnings(action="ignore"):
        return tzlocal.get_localzone_name()
    return None
