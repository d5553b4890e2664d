# Ways to win. Each is capped so that it fits a club evening, and no turn limit is under 7, which twists rely on.
# After any change, run `make trials`.
# `gives` has the words by which other parts need it or clash with it.
- name: race
  keys: {victory: {rumps: 7}}
  gives: [goal]
  weight: 0
  briefings:
    - Seven rumps will settle it.
    - The first side to seven may have the last word.
- name: seven-turns
  keys: {victory: {turns: 7}}
  gives: [last-turn, full-time]
  weight: 0
  briefings:
    - The ground is booked for seven turns and no longer.
    - After seven turns the scorer will add up, twice if need be.
- name: eight-turns
  keys: {victory: {turns: 8}}
  gives: [last-turn, full-time]
  weight: 0
  briefings:
    - Eight turns are on the programme.
    - Whoever is ahead after eight turns may say that it was never in doubt.
- name: an-hour
  keys:
    victory: {minutes: 60}
    special_rules: &no_dawdling
      - title: No dawdling
        changes: score
        text: >-
          While it is ahead, a team has one minute an activation, not counting the other’s part in it.
          For taking longer it loses a rump.
  gives: [clock]
  weight: 0
  briefings:
    - The pig has been hired by the hour, and for one.
    - You have an hour by the church clock.
- name: race-or-turns
  keys: {victory: {rumps: 8, turns: 9}}
  gives: [goal, last-turn]
  briefings:
    - Eight rumps will do it, or the better score when nine turns are gone.
    - It is first to eight, with nine turns to get there.
- name: race-or-clock
  keys: {victory: {rumps: 8, minutes: 75}, special_rules: *no_dawdling}
  gives: [goal, clock]
  briefings:
    - Eight rumps win it, unless an hour and a quarter runs out first.
    - It is first to eight, and dinner is in seventy-five minutes regardless.
- name: lead-or-turns
  keys: {victory: {lead: 4, turns: 9}}
  gives: [goal, last-turn, by-lead]
  briefings:
    - Go four rumps clear and it will be stopped out of kindness; otherwise it is nine turns.
    - A lead of four ends the argument, and so does the ninth turn.
- name: lead-or-clock
  keys: {victory: {lead: 4, minutes: 60}, special_rules: *no_dawdling}
  gives: [goal, clock, by-lead]
  briefings:
    - You have an hour, or until one side is four rumps ahead.
    - The Committee will watch for an hour, but not a lead of four.
- name: scorers
  keys: {victory: {scorers: 4, turns: 10}}
  gives: [goal, last-turn, by-scorers]
  weight: 2
  briefings:
    - The prize goes to the first side with four different scorers, or on rumps after ten turns.
    - Four different names in the scorebook win it outright; after ten turns, mere rumps will do.
