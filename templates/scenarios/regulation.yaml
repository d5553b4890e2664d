kind: scenario
name: Regulation Match
summary: "The standard team game: four a side, first to 10, with unicycle damage."
briefing: >-
  The pig has been stoked, the referee has been found, and the Committee has
  inspected the lances. Ten rumps take the day. Gentlemen are reminded that a
  unicycle will bear only so much.
regulation: true
unicycle_damage: true
