kind: scenario
name: The Squire’s Hat
summary: "Solo: whoever wears the hat scores by keeping it, so chase the pig or chase him."
briefing: >-
  The Squire’s hat has blown off and landed on the pig. Whoever gets it may wear it, and whoever wears it
  is the Squire, for as long as he can keep away from everybody else.
advice: Somebody must go after the hat, and everybody would rather that it were somebody else.
mode: solo
activation: cards
victory: {lead: 4, turns: 10}
deployment: corners
field:
  shape: hexagon
  size: 60
  terrain:
    - {kind: haystack, x: 0, y: 18, size: 8, effect: blocks}
    - {kind: haystack, x: 0, y: -18, size: 8, effect: blocks}
    - {kind: midden, x: -21, y: 0, size: 9, effect: costs-rump}
    - {kind: midden, x: 21, y: 0, size: 9, effect: costs-rump}
special_rules:
  - title: The hat
    changes: play
    text: >-
      Use a coin. It starts on the pig, and a lancer who hits the pig takes it from there.
      It goes back to the pig if its wearer is wounded or leaves the field.
  - title: Snatching
    changes: play
    text: A lancer who ends his move touching the wearer, and makes no attack, takes the hat.
  - title: Lord of the manor
    changes: score
    text: At each Joker, the wearer scores a rump.
