"""Gives each match its pitch, its sitting and its time."""

import math
from collections import Counter
from collections.abc import Mapping
from datetime import time
from itertools import count, pairwise

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Booking, Fixture, Move, Pairing
from pigtickler.league.league import League
from pigtickler.league.rounds import Round


class Hall:
    """Books one round after another, so that the late sittings can be shared out."""

    def __init__(self, league: League, pitches: int) -> None:
        self._league, self._pitches = league, pitches
        self._lateness: Counter[Team] = Counter()
        self._sittings_gone = 0  # in a one-day event
        self.times_needed = 0

    def book(self, round_: Round, kept: Mapping[Pairing, Booking], expected: int) -> Round:
        """`kept` bookings stand. `expected` counts matches that are not yet paired too."""
        matches = [each for each in round_.fixtures if each.needs_pitch]
        bookings = {match.pairing: kept[match.pairing] for match in matches if match.pairing in kept}
        taken = {(booking.pitch, booking.sitting) for booking in bookings.values()}
        places = ((pitch, sitting) for sitting in count(1) for pitch in range(1, self._pitches + 1))
        free = (place for place in places if place not in taken)
        waiting = [each for each in matches if each.pairing not in bookings]
        for match in self._in_turn(waiting, round_) if expected > self._pitches else waiting:
            bookings[match.pairing] = Booking(*next(free))
        booked, has_begun = [], round_.begun
        for match in matches:
            booking = bookings[match.pairing]
            start = (has_begun and booking.time) or self._time(booking.sitting)
            booking = booking._replace(time=start, days_later=self._days_later(booking.sitting))
            booked.append(match._replace(booking=booking, move=self._as_meant(match.move)))
            self._lateness.update(dict.fromkeys(match.teams, booking.sitting - 1))
        booked.sort(key=lambda match: (bookings[match.pairing].sitting, bookings[match.pairing].pitch))
        unbooked = sorted((each for each in round_.fixtures if not each.needs_pitch), key=lambda each: not each.away)
        round_ = round_._replace(fixtures=(*booked, *unbooked), time=self._time(1), days_later=self._days_later(1))
        sittings = max(round_.sittings, math.ceil(expected / self._pitches))
        self.times_needed = max(self.times_needed, self._sittings_gone + sittings)
        if self._league.calendar.one_day:
            self._sittings_gone += sittings
        return round_

    def _in_turn(self, matches: list[Fixture], round_: Round) -> list[Fixture]:
        """Teams that have been late most often go first; but the final comes last."""
        if self._league.heats:  # their numbers are the order of the evening
            return matches
        if round_.for_third_place:
            return matches[::-1]
        return sorted(matches, key=lambda match: sorted(-self._lateness[team] for team in match.teams))

    def _as_meant(self, move: Move) -> Move:
        """A bare 8:15 is whichever of the morning and the evening is nearer to one of the league's times."""
        if not (move.time and move.is_bare and self._league.times):
            return move

        def hours_away(hour: int) -> int:
            return min(min((hour - each.hour) % 24, (each.hour - hour) % 24) for each in self._league.times)

        return move._replace(time=move.time.replace(hour=min(move.time.hour, move.time.hour + 12, key=hours_away)))

    def _time(self, sitting: int) -> time | None:
        index, times = self._sittings_gone + sitting - 1, self._league.times
        return times[index] if index < len(times) else None

    def _days_later(self, sitting: int) -> int:
        return sum(later < earlier for earlier, later in pairwise(self._league.times[: self._sittings_gone + sitting]))
