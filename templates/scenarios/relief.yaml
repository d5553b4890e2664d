kind: scenario
name: The Relief of Little Dithering
summary: Two hold out in the middle until the rest arrive.
briefing: >-
  Two lancers have been shut up on the green with the pig since Tuesday, living on seed cake.
  The besiegers have had a long ride and would like to be home by dark. A distant bell suggests that help is coming, in its own time.
advice: The Garrison should draw the pig towards the arrow. The Besiegers have twice the cards at first, and no time for repairs.
regulation: true
unicycle_damage: true
victory: {rumps: 8, turns: 8}
deployment: surrounded
sides:
  - {name: The Garrison, squad: {starters: 2, substitutes: 2}, rumps: 1, reinforcements: [3, 5]}
  - {name: The Besiegers, squad: {starters: 4, substitutes: 2}, starting_damage: 2}
field:
  size: 70
  terrain:
    - {kind: haystack, x: -19, y: 17, size: 8, effect: blocks}
    - {kind: cart, x: 3, y: -23, effect: blocks}
    - {kind: pond, name: Duck pond, x: 20, y: 19, size: 14, effect: damage}
    - {kind: bandstand, x: -20, y: -19, size: 12, effect: costs-rump}
    - {kind: smithy, x: 24, y: -15, size: 11, effect: repairs}
feats:
  - {title: Stout party, text: Score on Molestation when the pig attacks.}
