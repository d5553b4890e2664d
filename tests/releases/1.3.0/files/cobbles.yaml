kind: scenario
name: Cobbles at Dusk
briefing: >-
  The lamplighter is late, the yard is wet, and the only smith in the village
  has opinions. Eight turns, and mind the pump.
based_on: regulation
victory: {turns: 8}
starting_damage: 1
field:
  shape: hexagon
  size: 75
  terrain:
    - {kind: haystack, x: 18, y: -12, size: 9}
    - {kind: pump, x: -18, y: 12, size: 5}
special_rules:
  - {title: Lamplight, changes: play, text: Nobody may pass the pump without ringing his bell.}
tables:
  repair:
    title: Village Smithy
    dice: 1d6
    rows:
      - {roll: 1, result: Botched, text: Worse than before., damage: +1}
      - {roll: 2-3, result: Waiting, damage: 0}
      - {roll: 4-5, result: Patched, damage: -1}
      - {roll: 6, result: Mended, damage: clear}
