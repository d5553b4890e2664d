kind: scenario
name: A Friendly
summary: Any number of lancers a side, and nothing extra to learn.
briefing: >-
  Whoever has turned up may ride, and nobody will count them. The machines are
  presumed sound, the pig is presumed hostile, and the first side to ten rumps
  chooses the public house.
allow: [squad-size, too-few-substitutes, too-many-substitutes]
