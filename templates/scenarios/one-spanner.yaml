kind: scenario
name: One Spanner
summary: Every machine starts on 4 damage, and each team has one repair roll a turn.
briefing: >-
  The machines came by goods train, underneath the goods. The tool chest went on to Carlisle.
  Each side has one spanner, and at least four men who need it more than the others do.
advice: Every man is one knock from retiring. One good roll buys him a second; a queue is a gift to the enemy.
regulation: true
unicycle_damage: true
starting_damage: 4
victory: {rumps: 6, turns: 10}
field:
  shape: hexagon
  size: 65
  ground: boards
  terrain:
    - {kind: coal-heap, x: -15, y: 13, effect: damage}
    - {kind: coal-heap, x: 15, y: -13, effect: damage}
    - {kind: barrels, x: 17, y: 15, effect: damage, name: Oil drums}
    - {kind: barrels, x: -17, y: -15, effect: damage, name: Oil drums}
    - {kind: water-tower, x: 26, y: 0, effect: blocks}
    - {kind: water-tower, x: -26, y: 0, effect: blocks}
special_rules:
  - title: One spanner
    changes: play
    text: >-
      A team may make only one repair roll a turn, for the lancer of its choice. Any other who is off the field
      may wait there, or come back on.
