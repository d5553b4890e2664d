kind: scenario
name: Keep Off the Grass
summary: "A first game with terrain: the short way to the pig costs a rump."
briefing: >-
  The Corporation has lent the Municipal Gardens, where the begonias spell out the name of the late Mayor.
  The pig cannot read. You can, and the park-keeper has a notebook and gives no credit.
advice: The short cut pays well if you hit, and you pay for it if you miss. Keep it for a good chance.
regulation: true
victory: {rumps: 6}
field:
  size: 60
  terrain:
    - {kind: flower-bed, name: Begonias, x: -15, y: 0, size: 14, effect: costs-rump}
    - {kind: flower-bed, name: Begonias, x: 15, y: 0, size: 14, effect: costs-rump}
    - {kind: flower-bed, name: Begonias, x: 0, y: 15, size: 14, effect: costs-rump}
    - {kind: flower-bed, name: Begonias, x: 0, y: -15, size: 14, effect: costs-rump}
    - {kind: fountain, x: -20, y: 20, effect: blocks}
    - {kind: bandstand, x: 20, y: -20, effect: blocks}
special_rules:
  - {title: No credit, changes: play, text: A team that has no rump to pay with may not ride on to the begonias.}
feats:
  - {title: Worth the fine, text: "Pay the fine for the begonias, and then hit the pig in the same activation.", rumps: 2}
