kind: scenario
name: Turncoat Stokers
summary: Bribes are written again every second turn, and matching bribes cancel.
briefing: >-
  The stokers have joined a union, and now take bribes at fixed intervals. A man who is paid by both sides
  regards himself as on holiday. It is very cold, and neither is far from the punch.
advice: One stoker always stands better than the other. They can see that too, and they know that you can.
regulation: true
two_stokers: true
victory: {rumps: 8, turns: 8}
deployment: opposite-edges
overrules: [lasting-bribes]
field:
  shape: circle
  size: 70
  ground: snow
  terrain:
    - {kind: pond, name: Thin ice, x: -21, y: 0, size: 14, changes: play, effect: "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: barrels, name: Hot punch, x: 21, y: 0, size: 7, effect: blocks}
    - {kind: hedge, name: Holly, x: 11, y: 19, effect: blocks}
    - {kind: hedge, name: Holly, x: 11, y: -19, effect: blocks}
special_rules:
  - title: Fresh bribes
    changes: play
    text: At the start of turns 3, 5 and 7, each team secretly writes a new bribe. The old ones lapse.
  - title: Paid twice
    changes: play
    text: >-
      When a team first shows its slip, the other shows too. If they match, neither team has a bribed stoker until
      the next bribes, and the stoker does nothing in that activation.
timeline:
  - {turn: 3, changes: play, text: New bribes.}
  - {turn: 5, changes: play, text: New bribes.}
  - {turn: 7, changes: play, text: New bribes.}
