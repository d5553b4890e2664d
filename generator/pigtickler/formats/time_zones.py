"""A time zone, by its name or its city's."""

import re
import warnings
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo

from pigtickler.core.matching import nearest
from pigtickler.core.words import listed, shortened
from pigtickler.formats.scalars import scalar
from pigtickler.formats.shapes import mistake
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.text import bare

_BEST_KNOWN = (
    "Europe/London Europe/Dublin Europe/Paris Europe/Berlin Europe/Athens Europe/Moscow Africa/Lagos "
    "Africa/Johannesburg Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Dhaka Asia/Bangkok Asia/Singapore Asia/Tokyo "
    "Australia/Perth Australia/Adelaide Australia/Sydney Pacific/Auckland Pacific/Honolulu America/Anchorage "
    "America/Los_Angeles America/Denver America/Chicago America/New_York America/Halifax America/Sao_Paulo"
)
_OFFSET = re.compile(r"(?:[a-z]{1,3})? ?([+−–-]) ?(\d\d?)(?:[:.]?(\d\d))?", re.IGNORECASE)
_WINTER_AND_SUMMER = (datetime(2027, 1, 15), datetime(2027, 7, 15))


@scalar("a time zone", {"type": "string"})
def TIMEZONE(node: Scalar, loader: Loader) -> tzinfo:  # noqa: N802
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

    text = bare(node.text)
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(text)
    names = sorted(available_timezones())
    cities = [name for name in names if "/" in name and not name.startswith("Etc/")]  # Etc/GMT+1 is an hour behind
    by_keyword = {keyword(word): name for name in cities for word in (name.rpartition("/")[2], name)}
    if name := {each.casefold(): each for each in names}.get(text.casefold()) or by_keyword.get(keyword(text)):
        return ZoneInfo(name)
    if _OFFSET.fullmatch(text) or re.fullmatch(r"[A-Za-z]{2,4}", text):
        likely = [name for name in _BEST_KNOWN.split() if _goes_by(ZoneInfo(name), text)][:4]
        fix = f"name your city's, which knows when the clocks change: {listed(likely or ['Europe/London'], 'or')}."
    else:
        close = nearest(shortened(text), cities)
        fix = f"did you mean {close}?" if close else "name a city's, as Europe/London."
    raise mistake(node, "a time zone", fix)


def _goes_by(zone: tzinfo, text: str) -> bool:
    """Whether it has this offset or abbreviation for a part of the year."""
    if offset := _OFFSET.fullmatch(text):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)) * (1 if offset[1] == "+" else -1)
        return ahead in map(zone.utcoffset, _WINTER_AND_SUMMER)
    return text.upper() in map(zone.tzname, _WINTER_AND_SUMMER)


def local_timezone() -> str | None:
    """The computer's own, for a league that is new or names none."""
    import tzlocal

    with suppress(LookupError, OSError, ValueError), warnings.catch_warnings(action="ignore"):
        return tzlocal.get_localzone_name()
    return None
