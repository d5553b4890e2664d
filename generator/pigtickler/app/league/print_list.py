"""What a league's organiser has to print now: today's sheets, less those that he holds.

Whether a section has changed is judged by what it says, so that a score or a new layout is no reason to print it.
Which of its pages have changed is then judged by how they look.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from pigtickler.aids.printouts import Printout, composed_once
from pigtickler.aids.season.pack import CERTIFICATES, Pack
from pigtickler.aids.season.round_files import ROUNDS
from pigtickler.app.delivery import PrintLine
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.printable import Printable
from pigtickler.core.digests import digest
from pigtickler.core.words import listed
from pigtickler.league.record.paper import THROWN_AWAY, Held, Holdings, PrintHistory, SectionKey, count_of_results
from pigtickler.league.season import Season
from pigtickler.press.fingerprints import Fingerprints, Leaf, Looks

_MOST_NAMED = 4


class PrintList:
    """`parts` are the league's files. Give `add` each one that is built, and then keep `paper` in the record."""

    def __init__(self, printable: Printable, league: OpenLeague, only_round: int | None = None) -> None:
        document, self._house, deck, _ = printable
        assert isinstance(document.subject, Season)
        pack, paper = Pack(self._house, document.subject, deck, document.print), league.record.paper
        self._printed = dict(self._taken_as_printed(pack, league) if paper.printed is None else paper.printed)
        self._listed = dict(paper.listed)
        self._results = count_of_results(league.season.schedule.results.rows)
        self._already_listed: set[tuple[str, str]] = set()
        self.parts = list(
            map(self._listed_if_printed_early, pack.parts(lambda section: not self._news(section), only_round))
        )
        self._has_record = league.results is not None
        self._fingerprints = Fingerprints(self._house.saver)
        self.lines: list[PrintLine] = []

    @property
    def paper(self) -> PrintHistory:
        return PrintHistory(self._printed, self._listed, self._results)

    def looks(self, part: Printout) -> Looks:
        """What `add` will want to know of its pages, so that it need not compose them."""
        sections = _sections(part) if self._has_record and part.copies else ()
        return {each.identity: self._fingerprints.leaves(each.pages()) for each in sections if self._news(each)}

    def add(self, part: Printout, looks: Looks) -> None:
        self.lines += self._lines(part, looks, is_recorded=self._has_record)

    def not_built(self, built: Iterable[str] = ()) -> list[PrintLine]:
        """The lines that the other files would have."""
        names = set(built)
        others = (composed_once(part) for part in self.parts if part.used and part.name not in names)
        return [line for part in others for line in self._lines(part, {}, is_recorded=False)]

    def _listed_if_printed_early(self, part: Printout) -> Printout:
        """A round that was printed ahead of its time is listed again if it changes."""
        own = (each for each in _sections(part) if not each.is_kept) if part.group == ROUNDS else ()
        return part._replace(copies=1) if any(self._key(each) in self._printed for each in own) else part

    def _news(self, section: Printout) -> list[str]:
        """The names of the things that it says and that were not printed. Saying less is no reason to print it."""
        held = self._printed.get(self._key(section))
        return [name for name, each in _digests(section).items() if not held or each not in held.says]

    def _lines(self, part: Printout, looks: Looks, is_recorded: bool) -> Iterator[PrintLine]:
        sections = _sections(part) if part.copies else []
        held = [self._printed[key] for key in map(self._key, sections) if key in self._printed]
        wanted = [self._pages_to_print(each, looks) for each in sections]
        news = (name for each, pages in zip(sections, wanted, strict=True) if any(pages) for name in self._news(each))
        copies = min([part.copies, *(each.copies for each in held)])
        names = list(dict.fromkeys(news))
        if names:
            is_whole = all(map(all, wanted))
            copies = part.copies if is_whole else copies
            named = listed([*names[:_MOST_NAMED], "more"] if names[_MOST_NAMED:] else names)
            yield PrintLine.whole(part._replace(copies=copies), self._house)._replace(
                pages="" if is_whole else _page_ranges(sections, wanted),
                why="not printed yet" if is_whole and not held else f"new or changed: {named}",
            )
        if copies < part.copies:
            more = PrintLine.whole(part._replace(copies=part.copies - copies, one_each=""), self._house)
            yield more._replace(why=f"there should be {part.one_each}")
        for section in sections if is_recorded else ():
            self._note(section, looks, part.copies)
        if is_recorded and sections and part.group == ROUNDS:
            self._note_replaced(part, is_changed=bool(names))

    def _pages_to_print(self, section: Printout, looks: Looks) -> list[bool]:
        """Says for each page whether to print it. One answer alone is for them all, which saves composing them."""
        if section.identity in self._already_listed or not self._news(section):
            return [False]
        if section.is_kept:  # a scenario's sheets may be in two rounds' files
            self._already_listed.add(section.identity)
        if (held := self._printed.get(self._key(section))) is None:
            return [True]
        pages, spare = list[bool](), Counter(held.pieces)
        for leaf in self._leaves(section, looks):
            needed = Counter(leaf.pieces)
            pages += [not needed <= spare] * leaf.pages
            spare -= needed
        return pages

    def _note(self, section: Printout, looks: Looks, copies: int) -> None:
        key, is_new = self._key(section), bool(self._news(section))
        held = self._printed.get(key) or Held(frozenset(), (), copies)
        if is_new or not held.pieces:
            pieces = tuple(piece for leaf in self._leaves(section, looks) for piece in leaf.pieces)
            now = Held(frozenset(_digests(section).values()), pieces, max(copies, held.copies))
            if not is_new:  # it was only taken as printed, so its look was not known
                self._printed[key] = held = held._replace(pieces=pieces)
            self._listed[key] = now.beside(self._listed.get(key, held)) if section.is_kept else now
        elif copies > held.copies:
            self._listed[key] = held._replace(copies=copies)
        elif not section.is_kept:
            self._listed.pop(key, None)

    def _note_replaced(self, round_file: Printout, is_changed: bool) -> None:
        """The sheet of a match that has been drawn away is thrown out, and so is needed again if it comes back."""
        current, language = set(map(self._key, _sections(round_file))), self._house.language.key
        for key in {*self._printed, *self._listed} - current:
            if key.language == language and key.round in round_file.rounds:
                self._listed.pop(key, None)
                if is_changed and key in self._printed:
                    self._listed[key] = THROWN_AWAY

    def _taken_as_printed(self, pack: Pack, league: OpenLeague) -> Holdings:
        """A record from before 1.3.0 does not say. All is taken as printed, but for rounds that have not begun."""
        begun = {each.number for each in league.season.rounds if each.begun}.difference(league.record.to_print_again)
        parts = [
            part
            for part in pack.parts(lambda _: True)
            if part.name != CERTIFICATES and (begun.issuperset(part.rounds) if part.group == ROUNDS else part.copies)
        ]
        holdings: dict[SectionKey, Held] = {}
        for part in parts:
            for section in _sections(part):
                key, held = self._key(section), Held(frozenset(_digests(section).values()), (), max(part.copies, 1))
                holdings[key] = held.beside(holdings.get(key, held))
        return holdings

    def _leaves(self, section: Printout, looks: Looks) -> Sequence[Leaf]:
        return looks.get(section.identity) or self._fingerprints.leaves(section.pages())

    def _key(self, section: Printout) -> SectionKey:
        round_ = section.rounds[0] if section.group == ROUNDS else 0
        return SectionKey(digest(section.name), self._house.language.key, round_)


def _sections(part: Printout) -> Sequence[Printout]:
    return [part] if part.says else [each for each in part.sections if each.says]


def _digests(section: Printout) -> dict[str, str]:
    assert section.says
    return {name: digest([name, facts]) for name, facts in section.says().items()}


def _page_ranges(sections: Sequence[Printout], wanted: Sequence[list[bool]]) -> str:
    flags = (
        flag
        for section, pages in zip(sections, wanted, strict=True)
        for flag in (pages if pages[1:] else pages * len(section.pages()))
    )
    runs = ([number for number, _ in run] for flag, run in groupby(enumerate(flags, 1), lambda each: each[1]) if flag)
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
