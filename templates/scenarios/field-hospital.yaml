kind: scenario
name: The Field Hospital
summary: "Wound points: ride on hurt, go off to be safe, or compete for the surgeon’s one bed."
briefing: >-
  The surgeon has pitched his tent on the ground itself, and has one bed. For ten turns a wounded man may ride on
  for as long as his nerve holds, go off and wait for modern medicine, or queue for it where the pig can find him.
advice: The tent is quicker than going off, but not safer. A worse-hurt enemy will take the bed from you.
regulation: true
wound_points: true
victory: {turns: 10}
field:
  terrain:
    - kind: tent
      name: Surgeon’s tent
      x: 0
      y: 16
      size: 12
      changes: play
      effect: >-
        Nobody may pass through. As a turn ends, the lancer touching it who has most wound points (toss if level)
        may make a Recovery roll with +1, and stay on the field.
    - {kind: barrels, name: Medical brandy, x: -14, y: -14, effect: blocks}
    - {kind: cart, name: Ambulance, x: 14, y: -14, effect: blocks}
