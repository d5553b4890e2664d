kind: scenario
name: Neck and Neck
summary: Win by a lead of three; the side that is behind may stop one enemy a turn.
briefing: >-
  The bookmakers of Shrimpton Sands have paid for a close finish, and the stewards mean to give them one.
  Any complaint from the losing side will be upheld at once. Only a lead of three is beyond their help.
advice: The objection is best kept for the card that would score, but the Joker may end the turn before that card comes.
regulation: true
victory: {lead: 3, turns: 10}
deployment: opposite-edges
field:
  shape: rectangle
  size: 90x50
  ground: sand
  terrain:
    - {kind: picnic, x: -20, y: 8, effect: blocks}
    - {kind: picnic, x: 20, y: -8, effect: blocks}
    - {kind: tent, name: Stewards’ tent, x: -36, y: 0, effect: blocks}
    - {kind: tent, name: Stewards’ tent, x: 36, y: 0, effect: blocks}
special_rules:
  - title: Objection
    changes: play
    text: >-
      Once a turn, a team that is behind may object to an enemy lancer’s card as it is turned. Discard it: nobody
      moves. It may not object to the same card in the next turn.
