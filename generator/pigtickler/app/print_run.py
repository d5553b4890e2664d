"""What a build is asked for, and which parts those are."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from pigtickler.aids.printouts import Printout
from pigtickler.app.delivery import Delivery, Progress, delivering
from pigtickler.core.codes import Code
from pigtickler.core.matching import suggestion
from pigtickler.core.print_services import Service
from pigtickler.core.printing import DeckForm
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import listed
from pigtickler.formats.printing import Options
from pigtickler.storage.loader import Loader
from pigtickler.storage.ownership import usual_folder


@dataclass(frozen=True)
class BuildRequest:
    file: Path
    output: Path | None = None
    options: Options = field(default_factory=dict)
    only: Collection[str] = ()  # the names of parts; none means all
    previews: bool = False
    round: int | None = None
    for_keeps: bool = True  # a draft fixes nothing in a league's record
    form: DeckForm = DeckForm.PDF  # of a deck that is printed alone
    service: Service | None = None  # that is to print it

    def delivering(self, loader: Loader, steps: int, progress: Progress) -> AbstractContextManager[Delivery]:
        folder, owner = (self.output, None) if self.output else (usual_folder(self.file), self.file)
        return delivering(folder, loader, steps, progress, owner)


class PrintRun:
    """`others` name what a build writes besides its PDFs."""

    def __init__(self, request: BuildRequest, everything: Sequence[Printout], others: Sequence[str] = ()) -> None:
        names = [*(name for part in everything for name in (part.name, part.group) if name), *others]
        self.request, self.wanted = request, _wanted(request.only, names)
        self.is_whole = self.wanted == set(names) and request.round is None
        self.asked = [part for part in everything if self.wanted & {part.name, part.group}]
        self.parts = [part for part in self.asked if part.used]
        if not self.parts and self.wanted.isdisjoint(others):
            message = f"As it stands, this file has no {listed(sorted(self.wanted), 'or')} to print."
            raise refusal(Code.NOTHING_TO_PRINT, Place(str(request.file)), message, "ask for another part.")

    def mention_leftovers(self, delivery: Delivery, *series: str, spent: Collection[str] = ()) -> None:
        """`series` are patterns for other files that an earlier build may have left. `spent` parts need no mention."""
        stems = ["*"] if self.is_whole else [*(part.name for part in self.asked), *series]
        delivery.mention_leftovers(
            *(f"{stem}.pdf" for stem in stems), *(f"previews/{stem}-[0-9]*.png" for stem in stems), besides=spent
        )


def _wanted(only: Collection[str], known: list[str]) -> set[str]:
    names = {name.strip().lower().removesuffix(".pdf").replace("_", "-") for name in only} - {""}
    for name in sorted(names.difference(known)):
        message = f"This file has no part called {name}."
        raise refusal(Code.BAD_VALUE, Place.option("only"), message, suggestion(name, dict.fromkeys(known)))
    return names or set(known)
