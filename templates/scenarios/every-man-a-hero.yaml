kind: scenario
name: Every Man a Hero
summary: A scorer goes to the bench; first to five different scorers.
briefing: >-
  The regimental history is going to press, and the subscribers have been promised a mention each.
  Any man who hits the pig is carried off to the tea tent to be sketched, and the next one gets his chance.
advice: Each rump takes your best-placed man off the field. Choose the substitute, and his point of entry, with the next in mind.
regulation: true
victory: {scorers: 5, turns: 12}
overrules: [no-swapping]
field:
  shape: circle
  size: 65
  terrain:
    - {kind: tent, x: 0, y: 22, size: 12, effect: blocks}
    - {kind: maypole, x: -19, y: -11, size: 8, effect: blocks}
    - {kind: picnic, x: 19, y: -11, size: 8, effect: blocks}
special_rules:
  - title: Carried off
    changes: play
    text: >-
      After an activation in which he scores, a lancer goes to the bench and his place is empty.
      He may fill a place again only if every fit substitute has scored too.
