kind: scenario
squad: {starters: 3}
name: Balaclava
summary: Six turns down a valley of guns; at the end, mended machines score too.
briefing: >-
  Someone has blundered. The pig is half-way down the valley, there are cannon to right of it and cannon to left of it,
  and the machines were in no state to begin with. The General will inspect whatever comes back.
advice: Mending from 2 takes about three rolls, and you have six turns. A polished machine scores only if somebody else has charged.
regulation: true
unicycle_damage: true
starting_damage: 2
victory: {turns: 6}
deployment: opposite-edges
field:
  shape: rectangle
  size: 50x75
  ground: sand
  terrain:
    - {kind: cannon, x: -9, y: 20, size: 7, effect: damage}
    - {kind: cannon, x: -16, y: 0, size: 7, effect: damage}
    - {kind: cannon, x: -9, y: -20, size: 7, effect: damage}
    - {kind: cannon, x: 9, y: 20, size: 7, effect: damage}
    - {kind: cannon, x: 16, y: 0, size: 7, effect: damage}
    - {kind: cannon, x: 9, y: -20, size: 7, effect: damage}
special_rules:
  - title: The inspection
    changes: score
    text: >-
      When turn 6 ends, a team scores a rump for each undamaged lancer on the field, but no more than it scored
      off the pig. Only then compare the scores.
      (A rump off the pig is a hit, or a Molestation roll that scores.)
timeline:
  - {turn: 6, changes: score, text: Inspection as it ends.}
# If you change a rule, our briefing is no longer printed. To keep it, delete the next line.
as_issued: {briefing: b57ecc, advice: 5ab9d8, summary: f236b4, rules: f51dc9-eabc39-3452a8-32440f-148421-e12cf0, text: 76bcfc-6a25f4-3ab711}
