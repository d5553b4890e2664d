kind: scenario
name: Drawing-Room Pairs
summary: "Two a side on a small field: a quick game, with one club rule."
briefing: >-
  It is raining, her ladyship is in town, and the carpet has been rolled back.
  Two a side, two more on the sofa, and five rumps before the carriage is heard
  in the drive. The vase is Ming.
based_on: regulation
squad: {starters: 2, substitutes: 2}
victory: {rumps: 5}
field:
  shape: circle
  size: 45
  ground: boards
  terrain:
    - {kind: vase, name: Ming Vase, x: 0, y: 12, size: 3, effect: blocks}
    - {kind: aspidistra, name: Aspidistra, x: 0, y: -12, size: 3, effect: blocks}
special_rules:
  - title: Breakages
    changes: score
    text: A team whose lancer touches the Ming Vase or the Aspidistra loses a rump, if it has one.
