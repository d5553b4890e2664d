# A first game with terrain: the short way to the pig costs a rump.
kind: scenario
name: Keep Off the Grass
briefing: >-
  The Corporation has lent the Municipal Gardens, where the begonias spell out the name of the late Mayor.
  The pig cannot read. You can, and the park-keeper has a notebook.
advice: A side with no rumps has nothing to be fined. Take your short cuts early, or when they pay for themselves.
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
feats:
  - {title: Worth the fine, text: Ride on to the begonias and then hit the pig in one activation.}
