# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 4d176c839b35afbd
revision: 0
teams:
- {name: Wessex Yeomanry, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Green Howlers, colour: '#25663a', emblem: anchor, pattern: dots, headgear: busby}
rounds:
- round: 1
  scenario: 1
  fixtures:
  - {home: Wessex Yeomanry, away: Green Howlers, pitch: 1, sitting: 1, result: 10-7}
- round: 2
  scenario: 2
  fixtures:
  - {home: Green Howlers, away: Wessex Yeomanry, pitch: 1, sitting: 1}
- round: 3
  scenario: 3
  fixtures:
  - {home: Wessex Yeomanry, away: Green Howlers, pitch: 1, sitting: 1}
- round: 4
  scenario: 1
  fixtures:
  - {home: Green Howlers, away: Wessex Yeomanry, pitch: 1, sitting: 1}
scenarios:
- name: Regulation Match
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
- name: The Scrapyard Stakes
  briefing: The good machines went to Crewe by mistake. What remains was found behind the forge, two parts wrecked already, and the smith has been at lunch since ten. Keep a man ready to ride while another
    waits on the anvil.
  victory: {rumps: 7}
  activation: cards
  regulation: true
  unicycle_damage: true
  starting_damage: 2
  substitute_for_repairs: true
  field:
    shape: square
    size: 60
    ground: cinders
    terrain:
    - {kind: scrap-heap, name: Scrap Heap, x: -14.0, y: -13.0, size: 10.0}
    - {kind: scrap-heap, name: Scrap Heap, x: 14.0, y: 13.0, size: 10.0}
  tables:
    repair:
      title: The Smith at Lunch
      dice: 1D6
      rows:
      - {roll: '1', result: Wrong Hammer, damage: 1}
      - {roll: '2', result: Back in a Moment, damage: 0}
      - {roll: 3–4, result: That'll Hold, damage: -1}
      - {roll: '5', result: Sober Interval, damage: -2}
      - {roll: '6', result: Somebody Else's Machine, damage: clear}
- name: The Last Train
  briefing: 'The visitors have three-quarters of an hour before the last train, and the station yard will have to do. There is no time to draw lots: the sides go one and one about, and whoever leads at
    the whistle may gloat from the carriage window.'
  victory: {minutes: 45}
  activation: alternating
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
