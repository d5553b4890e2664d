kind: scenario
name: The Last Train
summary: Forty-five minutes, teams alternating; a man sent ahead with the luggage scores, but is gone.
briefing: >-
  There are three-quarters of an hour before the last train, and the station yard will have to do.
  The sides go one and one about, the guard has his eye on dawdlers, and somebody must see to the luggage.
advice: A man sent early is a lancer short for the rest of the game. A man sent late may not get there.
based_on: regulation
activation: alternating
victory: {minutes: 45}
field:
  ground: cinders
  terrain:
    - kind: cart
      name: Luggage cart
      x: 0
      y: 21
      changes: score
      effect: >-
        Nobody may pass through. Twice a game for each team, a lancer who begins his activation touching it may leave
        with the luggage. His team scores a rump; he is out for good, and his place is never filled.
    - {kind: coal-heap, x: -13, y: 11, effect: blocks}
    - {kind: coal-heap, x: 13, y: 11, effect: blocks}
special_rules:
  - title: No dawdling
    changes: score
    text: >-
      While it is ahead, a team has one minute an activation, not counting the other’s part in it.
      For taking longer it loses a rump.
