"""How a season that began before 1.3.0 reads its lancers, so that its squads do not change in mid-play."""

import re
from collections.abc import Iterator, Sequence

from pigtickler.formats.sheets.lancer_headings import (
    CAPTAIN,
    LANCER,
    LOOSE,
    NAME_PARTS,
    PLACES,
    STARTER,
    SUBSTITUTE,
    name_claim,
)
from pigtickler.formats.sheets.lancers import NAMING, LancerColumns, Layout, slot_of
from pigtickler.storage.spreadsheets.columns import STATUS, Claim, Column, Doubt, stem, words_of

_NAME_HEADINGS = tuple(map(stem, ("name", *LancerColumns.phrases["name"], "what is your name?")))
_NEVER_NUMBERED = re.compile("captain|leader|participant|entrant|attendee|competitor|(?:first|second|third) (?!name)")


class FirstReading(LancerColumns):
    """Reads a sheet as release 1.2 did: without a status or a list of names, unless `columns` states one."""

    def claim_of(self, heading: str, index: int) -> Claim | None:
        words = words_of(heading)
        if stem(heading) in _NAME_HEADINGS:
            return Claim("name", rank=_NAME_HEADINGS.index(stem(heading)))
        claim = super().claim_of(heading, index)
        if claim is None and "team" not in words and not any(map(str.isdecimal, words)):
            # One word made it a part of the name, whatever the others said.
            parts = (name_claim(f"{word} name" if "name" in words else f"{word} x", index) for word in words)
            claim = next((each for each in parts if each and each.meaning in NAME_PARTS), None)
        if claim and claim.meaning in NAME_PARTS:
            return Claim(claim.meaning, rank=LOOSE + len(heading))
        if claim and claim.meaning in PLACES:
            is_captain = set(words) - {"team", "name"} == {"captain"}
            is_numbered = len(slot := claim.slot.partition(" ")[0]) < 4 and slot.isdecimal()
            return claim if is_captain or (is_numbered and not _NEVER_NUMBERED.search(" ".join(words))) else None
        return None if claim and claim.meaning in ("name", STATUS) else claim

    def review(self, columns: Sequence[Column]) -> None:
        layout = Layout(columns)
        for meaning in ("team", *NAMING):
            rivals = sorted(
                layout.having(meaning), key=lambda each: (not each.is_stated, each.claim and each.claim.rank)
            )
            for column in rivals[1:]:
                column.claim = None
        numbers = [int(slot) for column in layout.guessed(*PLACES) if (slot := slot_of(column)) != CAPTAIN]
        captains = [column for column in layout.guessed(LANCER) if slot_of(column) == CAPTAIN]
        has_no_first = min(numbers, default=0) == 2
        for column in captains if not has_no_first else ():
            column.claim = None
        for column in layout.guessed(STARTER) if not layout.having(SUBSTITUTE) else ():
            column.claim = column.claim and column.claim._replace(meaning=LANCER)
        for column in layout.having(*set(self.phrases) - {"team", STATUS}) if layout.filled(*PLACES) else ():
            is_first = column.meaning in NAMING and has_no_first and not captains
            column.claim = Claim(LANCER, f"{CAPTAIN} {column.meaning}".removesuffix(" name")) if is_first else None

    def doubts(self, columns: Sequence[Column]) -> Iterator[Doubt]:
        return iter(())
