kind: scenario
name: The Scrapyard Stakes
summary: Every unicycle starts damaged, and the repair table is the smith’s own.
briefing: >-
  The good machines went to Crewe by mistake. What remains was found behind the
  forge, two parts wrecked already, and the smith has been at lunch since ten.
  Keep a man ready to ride while another waits on the anvil.
based_on: regulation
starting_damage: 2
substitute_for_repairs: true
victory: {rumps: 7}
field:
  ground: cinders
  terrain:
    - {kind: scrap-heap, name: Scrap Heap, x: -14, y: -13, effect: blocks}
    - {kind: scrap-heap, name: Scrap Heap, x: 14, y: 13, effect: blocks}
tables:
  repair:
    title: The Smith at Lunch
    dice: 1d6
    rows:
      - {roll: 1, result: Wrong Hammer, damage: +1}
      - {roll: 2, result: Back in a Moment, damage: 0}
      - {roll: 3-4, result: That'll Hold, damage: -1}
      - {roll: 5, result: Sober Interval, damage: -2}
      - {roll: 6, result: Somebody Else's Machine, damage: clear}
