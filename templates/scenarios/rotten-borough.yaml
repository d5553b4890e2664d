kind: scenario
name: The Rotten Borough
summary: Two stokers, both for sale, in a hexagonal market place.
briefing: >-
  It is polling day, and everything in the market place has its price, the two
  stokers included. Each side has bought one of them. It has occurred to neither
  that they may have bought the same man.
based_on: regulation
two_stokers: true
victory: {rumps: 8}
field:
  shape: hexagon
  size: 75
  ground: cobbles
  terrain:
    - kind: hustings
      name: Hustings
      x: -20
      y: 12
      changes: play
      effect: >-
        Nobody may pass through. A lancer who ends his move touching it may make a speech instead of attacking:
        the other team must show its slip.
    - kind: tent
      name: Ale Tent
      x: 20
      y: -12
      size: 9
      changes: play
      effect: >-
        Nobody may pass through. A lancer who ends his move touching it may stand a round instead of attacking:
        no stoker acts in the other team’s next two activations.
