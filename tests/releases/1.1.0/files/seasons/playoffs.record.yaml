# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 23877f1f67e1c931
revision: 0
teams:
- {name: Ash, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Birch, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Cedar, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Damson, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
seeds: [Birch, Cedar, Ash, Damson]
rounds:
- round: 1
  date: '2027-03-02'
  scenario: 1
  fixtures:
  - {home: Birch, away: Cedar, pitch: 1, sitting: 1, result: 10-3}
  - {home: Ash, away: Damson, pitch: 2, sitting: 1, result: 10-5}
- round: 2
  date: '2027-03-09'
  scenario: 1
  fixtures:
  - {home: Cedar, away: Ash, pitch: 1, sitting: 1, result: 10-6}
  - {home: Damson, away: Birch, pitch: 2, sitting: 1, result: 6-10}
- round: 3
  date: '2027-03-16'
  scenario: 1
  fixtures:
  - {home: Ash, away: Birch, pitch: 1, sitting: 1, result: 3-10}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1, result: 10-2}
- round: 4
  stage: Semi-finals
  date: '2027-03-23'
  scenario: 1
  fixtures:
  - {home: Birch, away: Damson, pitch: 1, sitting: 1, result: 10-3}
  - {home: Cedar, away: Ash, pitch: 2, sitting: 1}
scenarios:
- name: Regulation Match
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
