kind: scenario
name: The Thin Red Line
summary: Four with no bench, a rump up, hold off a full squad for six turns.
briefing: >-
  There are four of you, there is nobody behind you, and you are a rump up.
  The other side has brought everybody. There is no retreat from here, men: you must wobble where you stand.
advice: The Line need not score, only stand between the Column and the pig. The Column can spend a go to get round the gorse.
regulation: true
victory: {turns: 6}
deployment: opposite-edges
sides:
  - name: The Line
    squad: {starters: 4, substitutes: 0}
    rumps: 1
    special_rules:
      - title: Stand fast
        changes: play
        text: >-
          A lancer may stand fast instead of moving and attacking; the pig and stoker still go. Lay a die by him: until
          his next activation, each Molestation roll for him is made twice, and the Line chooses.
  - name: The Column
    squad: {starters: 4, substitutes: 4}
    special_rules:
      - title: Outflank
        changes: play
        text: >-
          Once a turn, a lancer on the field may go to the bench as his card comes up. Another substitute takes the card,
          and enters on the left or right edge instead of his own; he may not attack in that activation.
overrules: [no-swapping]
field:
  size: 60
  pig: {x: 0, y: -6}
  terrain:
    - {kind: hedge, name: Gorse, x: -22, y: 10, size: 12, effect: blocks}
    - {kind: hedge, name: Gorse, x: 0, y: 11, size: 12, effect: blocks}
    - {kind: hedge, name: Gorse, x: 22, y: 10, size: 12, effect: blocks}
    - {kind: mud, name: Bog, x: -11, y: 22, changes: play, effect: "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: sheep, x: 19, y: -17, effect: costs-rump}
