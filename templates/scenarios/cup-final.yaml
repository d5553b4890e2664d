kind: scenario
name: The Cup Final
summary: Eight turns with star players and forfeit, on a round field.
briefing: >-
  Eight turns before the Lord Lieutenant, with each side's three finest on show.
  A side that can no longer put four in the field will be asked to leave it,
  whatever the score. If it is level at the end, nobody goes home.
based_on: regulation
victory: {turns: 8}
star_players: true
forfeit: true
field: {shape: circle, size: 75}
