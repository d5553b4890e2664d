"""Accounts for every column of a sheet: each one is read, is passed over and named, or is asked about."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest, team_key
from pigtickler.core.problems import Place, Problem, Report, Severity
from pigtickler.core.words import listed, shortened
from pigtickler.storage.spreadsheets.columns import IGNORE, STATUS, Column, Doubt, Vocabulary, heading_key
from pigtickler.storage.text import tidy
from pigtickler.storage.yaml_edits import inline_yaml

_NOT_COMING = r"cancell?ed|withdr[ae]wn?|wait(ing)?[ -]?list(ed)?|declined|rejected|not (coming|attending)|dropped out"
_SAYS_NOT_COMING = re.compile(rf"(on (the )?)?({_NOT_COMING})\b", re.IGNORECASE)
_SAMPLES = 50  # cells that are enough to judge a column by


class Matcher:
    """Settles the claims of one sheet's columns. `place` is that of its header."""

    def __init__(self, columns: Sequence[Column], vocabulary: Vocabulary, place: Place, report: Report) -> None:
        self._columns, self._vocabulary, self._place, self._report = columns, vocabulary, place, report
        self._asked: set[Column] = set()
        self.left_out: dict[int, str] = {}  # each row that is not coming, by its number: whose it is, and why

    def settle(self) -> None:
        if self._vocabulary.leaves_out:
            self._leave_out_rows()
        self._vocabulary.review(self._columns)
        by_key = defaultdict(list)
        for column in self._columns:
            if column.claim:
                by_key[column.claim.key].append(column)
        for rivals in by_key.values():
            self._choose_among(rivals)
        self._check_spelling()
        for doubt in chain(self._vocabulary.doubts(self._columns), self._other_statuses()):
            self._ask(doubt)

    @property
    def passed_over(self) -> list[Column]:
        return [column for column in self._columns if column.cells and not (column.claim or column in self._asked)]

    def _leave_out_rows(self) -> None:
        printed = self._vocabulary.text
        for column in (each for each in self._columns if each.meaning == STATUS):
            for row, text in column.cells.items():
                if _SAYS_NOT_COMING.match(text):
                    names = [each.cells[row] for each in self._columns if each.meaning in printed and row in each.cells]
                    self.left_out[row] = f"{shortened(tidy(', '.join(names[:2])))}: {shortened(tidy(text))}"
                elif _SAYS_NOT_COMING.search(text):
                    message = f'The status "{shortened(tidy(text))}" does not say plainly whether this entry is coming.'
                    fix = "begin it with cancelled, withdrawn or waiting list; or, if it is coming, leave those out."
                    place = self._place._replace(line=row, column=column.index + 1)
                    self._report.add([Problem(Code.BAD_VALUE, place, message, fix, self._severity)])
        for column in self._columns if self.left_out else ():
            column.cells = {row: text for row, text in column.cells.items() if row not in self.left_out}

    def _choose_among(self, rivals: Sequence[Column]) -> None:
        """One of several columns with the same meaning is read.

        Any other is asked about, unless it is empty, gives way, or says just the same.
        """
        known = self._vocabulary.season.names if self._vocabulary.season else ()

        def merit(column: Column) -> tuple[object, ...]:
            assert column.claim
            recorded = sum(team_key(text) in known for text in column.cells.values()) if rivals[1:] else 0
            return column.is_stated, not column.claim.yields, bool(column.cells), recorded, -column.claim.rank

        best = max(rivals, key=merit)
        for other in (each for each in rivals if each is not best):
            assert other.claim
            adds = any(team_key(text) != team_key(best.cells.get(row, "")) for row, text in other.cells.items())
            is_settled = other.claim.yields or (best.is_stated and not other.is_stated)
            if adds and not is_settled and best.meaning != STATUS:
                self._ask_which(best, other)
            other.claim = None

    def _ask_which(self, best: Column, other: Column) -> None:
        self._asked.add(other)
        place, meaning = self._place._replace(column=other.index + 1), best.meaning
        if heading_key(best.heading) == heading_key(other.heading):
            message = f"Two columns are headed {shortened(best.heading)}."
            self._report.add([Problem(Code.DUPLICATE_KEY, place, message, "rename or delete one.", self._severity)])
            return
        message = f"{described(best)} and {described(other)} could each be the column of {meaning}."
        choices = [{read.heading: meaning, left.heading: IGNORE} for read, left in ((best, other), (other, best))]
        fix = lines_to_paste(choices, self._vocabulary)
        self._report.add([Problem(Code.WHICH_COLUMN, place, message, fix, self._severity)])

    def _check_spelling(self) -> None:
        """A column that is headed nearly as one of ours, and is filled as that would be, would change the result."""
        vocabulary, read = self._vocabulary, {column.meaning for column in self._columns}
        absent = [name for name in vocabulary.phrases if name not in vocabulary.provides(read) and name != STATUS]
        for column in self._columns:
            is_free = column.heading and not (column.claim or column.is_stated or column in self._asked)
            if not (is_free and (meant := nearest(column.heading[:60], absent, likeness=0.75))):
                continue
            if heading_key(meant) in heading_key(column.heading):  # it is spelt rightly, and has more to say
                continue
            matters = any(vocabulary.fits(meant, text) for text in islice(column.cells.values(), _SAMPLES))
            if matters or meant not in vocabulary.details:
                self._asked.add(column)
                message = f"The column {column.label} is not one that is read."
                place = self._place._replace(column=column.index + 1)
                severity = Severity.ERROR if matters else Severity.WARNING
                fix = f"did you mean {meant}?"
                self._report.add([Problem(Code.UNKNOWN_KEY, place, message, fix, severity, {"meant": meant})])

    def _other_statuses(self) -> Iterator[Doubt]:
        for column in self._columns if self._vocabulary.leaves_out else ():
            rows = [row for row, text in column.cells.items() if _SAYS_NOT_COMING.fullmatch(text)]
            if rows and column.is_unexplained:
                yield Doubt(column, "may say who is not coming", [STATUS], rows)

    def _ask(self, doubt: Doubt) -> None:
        if doubt.column not in self._asked:
            self._asked.add(doubt.column)
            self._report.add([which_column(doubt, self._place, self._vocabulary)])

    @property
    def _severity(self) -> Severity:
        return severity_in(self._vocabulary)


def severity_in(vocabulary: Vocabulary) -> Severity:
    return Severity.WARNING if vocabulary.only_warns else Severity.ERROR


def which_column(doubt: Doubt, header: Place, vocabulary: Vocabulary) -> Problem:
    column = doubt.column
    if column.heading:
        fix = lines_to_paste([{column.heading: meaning} for meaning in (*doubt.meanings, IGNORE)], vocabulary)
    else:
        fix = f"head it {listed([*doubt.meanings, 'notes'], 'or')}."
    facts = {"cure": doubt.otherwise} if doubt.otherwise else {"meant": listed(doubt.meanings, "or")}
    return Problem(
        Code.WHICH_COLUMN,
        header._replace(column=column.index + 1),
        f"{'The column ' if column.heading else 'The '}{described(column, doubt.rows)} {doubt.why}.",
        f"{doubt.otherwise}; or {fix}" if doubt.otherwise else fix,
        severity_in(vocabulary),
        facts,
    )


def described(column: Column, first_rows: Sequence[int] = ()) -> str:
    """Describes a column by its heading and two of its cells."""
    texts = dict.fromkeys(column.cells[row] for row in islice(chain(first_rows, column.cells), _SAMPLES))
    quoted = ", ".join(f'"{shortened(tidy(text))}"' for text in islice(texts, 2))
    return f"{column.label} ({quoted})" if quoted else column.label


def lines_to_paste(choices: Sequence[Mapping[str, str]], vocabulary: Vocabulary) -> str:
    """A file can have the key only once, so each line also has what it already says."""
    own, _, file = vocabulary.stated

    def line(choice: Mapping[str, str]) -> str:
        changed = set(map(heading_key, choice))
        kept = {heading: meaning for heading, meaning in own.items() if heading_key(heading) not in changed}
        return f"columns: {inline_yaml(kept | dict(choice))}"

    how = f"in {file.file}, change columns to" if own else f"add to {file.file}"
    return f"{how} {'one of these lines' if choices[1:] else 'this line'}:  {'  or  '.join(map(line, choices))}"
