kind: scenario
name: Free-for-All
summary: "Solo: no teams, every lancer for himself, first to 5 or the best in 16 turns."
briefing: >-
  No colours, no captains and no friends. Agree who goes first, since it is the
  last thing you will agree on. Five rumps win it, if anybody has five by dark,
  and a dead man's count for nothing.
mode: solo
unicycle_damage: true
victory: {rumps: 5, turns: 16}
