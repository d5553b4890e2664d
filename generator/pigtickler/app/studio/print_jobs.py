"""Builds that run while the studio goes on answering, and can be asked how far they have come."""

import io
import secrets
import zipfile
from collections import OrderedDict
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from pigtickler.app.building import build
from pigtickler.app.calibration import build_calibration
from pigtickler.app.decks import ORDER, build_deck
from pigtickler.app.delivery import Delivered, Progress
from pigtickler.app.print_run import BuildRequest
from pigtickler.app.rulebook import Binding, build_rulebook
from pigtickler.app.scenario.book import build_book
from pigtickler.app.yaml_files.folder import OUTPUT, Folder
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.codes import Code
from pigtickler.core.print_services import SERVICES
from pigtickler.core.printing import DeckForm, Flip, Paper
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.formats.printing import Options
from pigtickler.storage.ownership import is_ours

_JOBS_KEPT = 20

Work = Callable[[Progress], Delivered]


class PrintJob:
    def __init__(self, pool: ThreadPoolExecutor, work: Work) -> None:
        self.done = 0.0
        self.future: Future[Delivered] = pool.submit(work, self._advance)

    def _advance(self, work: str, done: float) -> None:
        self.done = done


class PrintJobs:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._pool = ThreadPoolExecutor(1)  # which also lets a build end cleanly when the studio is stopped
        self._jobs: OrderedDict[str, PrintJob] = OrderedDict()

    def named(self, name: str) -> PrintJob | None:
        return self._jobs.get(name)

    def of_file(self, path: Path, what: str, number: int | None = None) -> str:
        """`what` is a print service, a form of the deck or of the rulebook, `all`, or parts with commas between."""
        folder, output = self._folder, self._folder.output_for(self._folder.name_of(path.with_suffix("")))
        if what in SERVICES:
            return self._start(partial(build_deck, BuildRequest(path, output, service=SERVICES[what]), folder.loader()))
        if what in set(Binding):
            return self._start(partial(build_rulebook, path, output, {}, [Binding(what)], folder.loader()))
        if what in set(DeckForm):
            return self._start(partial(build_deck, BuildRequest(path, output, form=DeckForm(what)), folder.loader()))
        request = BuildRequest(path, output, only=() if what == "all" else what.split(","), round=number)
        return self._start(partial(build, request, folder.loader()))

    def of_book(self, titles: Mapping[str, str], options: Options) -> str:
        """`titles` are those of its scenarios, by their names, in order."""
        if not titles:
            raise refusal(Code.NOTHING_TO_PRINT, Place("book"), "No scenario is ticked.", "tick one or more.")
        folder, output = self._folder, self._folder.output_for("book")
        files = {name if name in built_in_scenarios() else str(folder.path(name)): titles[name] for name in titles}

        def work(progress: Progress) -> Delivered:
            try:
                return build_book(list(files), output, options, folder.loader(), progress)
            except ProblemError as error:
                named = (replace(each, facts={**each.facts, "within": files.get(each.file)}) for each in error.problems)
                raise ProblemError(*named) from None

        return self._start(work)

    def of_calibration(self, paper: Paper, flip: Flip) -> str:
        output = self._folder.output_for("calibrate")
        return self._start(lambda _: build_calibration(output, paper, flip, {}, self._folder.loader()))

    def printed(self, name: str) -> tuple[str, bytes] | None:
        """A file that we wrote, with a name that says whose it is.

        A folder comes as a zip file of what the last build put there, with any note of what to order.
        """
        path = self._folder.path(Path(OUTPUT, name))
        title = f"{path.parent.name}-{path.name}"
        if not path.is_dir():
            return (title, path.read_bytes()) if is_ours(path) else None
        done = (job.future for job in reversed(self._jobs.values()) if job.future.done())
        builds = (future.result().paths for future in done if not future.exception())
        latest = next((paths for paths in builds if any(each.parent == path for each in paths)), sorted(path.iterdir()))
        packed, wanted = io.BytesIO(), (each for each in latest if each.parent == path or each == path.parent / ORDER)
        with zipfile.ZipFile(packed, "w") as archive:
            for each in filter(is_ours, map(self._folder.path, wanted)):
                archive.write(each, each.name)
        return f"{title}.zip", packed.getvalue()

    def _start(self, work: Work) -> str:
        name = secrets.token_hex(6)
        self._jobs[name] = PrintJob(self._pool, work)
        if len(self._jobs) > _JOBS_KEPT:
            self._jobs.popitem(last=False)
        return name
