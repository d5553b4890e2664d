kind: scenario
name: Cobbles at Dusk
summary: Eight turns in a wet yard, with a bell to ring.
briefing: >-
  The lamplighter is late and the yard is wet. Eight turns, and mind the pump.
based_on: regulation

victory: {turns: 8}     # or {rumps: 10}, or {minutes: 45}
activation: cards       # or alternating
star_players: false
two_stokers: false
forfeit: false

field:
  shape: circle         # square, circle or hexagon
  size: 60              # cm across
  terrain:              # cm right and up from the centre
    - {kind: pump, x: 15, y: -10, size: 4}

special_rules:
  - title: Lamplight
    changes: play  # or score, ending or both
    text: Nobody may pass the pump without ringing his bell.
