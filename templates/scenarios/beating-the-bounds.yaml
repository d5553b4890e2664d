kind: scenario
name: Beating the Bounds
summary: "Solo: a race round four landmarks, with the pig for a short cut."
briefing: >-
  Once a year the parish rides round its boundary marks, to make sure that nobody has moved them.
  Each is worth a rump, and so is the pig, which keeps no fixed address.
advice: The four marks are certain and far apart. The pig is near and is not. You will need some of each.
mode: solo
victory: {rumps: 5, turns: 12}
deployment: surrounded
field:
  size: 70
  terrain:
    - {kind: oak, name: Gospel oak, x: -24, y: 24, size: 11, effect: blocks}
    - {kind: well, name: Holy well, x: 25, y: 25, size: 6, effect: blocks}
    - {kind: statue, name: Old Squire, x: 25, y: -25, size: 6, effect: blocks}
    - {kind: beehives, name: Glebe hives, x: -25, y: -25, size: 7, effect: blocks}
    - {kind: stream, name: Parish brook, x: 0, y: 25, size: 20x5, turn: 90, changes: play, effect: &wet "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: stream, name: Parish brook, x: 0, y: -25, size: 20x5, turn: 90, changes: play, effect: *wet}
    - {kind: wall, name: Churchyard wall, x: -26, y: 0, size: 16x2, effect: blocks}
    - {kind: fence, name: Squire’s fence, x: 26, y: 0, size: 16x1.5, effect: blocks}
feats:
  - {title: The oak, text: End your move touching it.}
  - {title: The well, text: End your move touching it.}
  - {title: The Squire, text: End your move touching him.}
  - {title: The hives, text: End your move touching them.}
