# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: ebd852dbec2c0d86
revision: 0
pitches: 2
teams:
- {name: Red Lancers, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Blue Hussars, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Green Dragoons, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Gold Yeomanry, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
- {name: Purple Fusiliers, colour: '#5f2d82', emblem: key, pattern: chequers, headgear: shako}
- {name: The Vicar's Own, colour: '#008080', emblem: teapot, pattern: stripes, headgear: pillbox}
rounds:
- round: 1
  date: '2027-01-12'
  scenario: 1
  fixtures:
  - {home: Blue Hussars, away: Purple Fusiliers, pitch: 1, sitting: 1, result: 10-7}
  - {home: Gold Yeomanry, away: Green Dragoons, pitch: 2, sitting: 1, result: 6-10}
  - {home: Red Lancers, away: The Vicar's Own, pitch: 1, sitting: 2, result: 10-9}
- round: 2
  date: '2027-01-19'
  scenario: 2
  fixtures:
  - {home: Green Dragoons, away: Red Lancers, pitch: 1, sitting: 1, result: 5-3}
  - {home: Purple Fusiliers, away: Gold Yeomanry, pitch: 2, sitting: 1, result: 4-6}
  - {home: The Vicar's Own, away: Blue Hussars, pitch: 1, sitting: 2, result: home-forfeit}
- round: 3
  date: '2027-01-26'
  scenario: 3
  fixtures:
  - {home: Gold Yeomanry, away: Blue Hussars, pitch: 1, sitting: 1, result: 7-4}
  - {home: Red Lancers, away: Purple Fusiliers, pitch: 2, sitting: 1}
  - {home: Green Dragoons, away: The Vicar's Own, pitch: 1, sitting: 2, result: 5-6}
- round: 4
  date: '2027-02-02'
  scenario: 1
  fixtures:
  - {home: Purple Fusiliers, away: Green Dragoons, pitch: 1, sitting: 1}
  - {home: Blue Hussars, away: Red Lancers, pitch: 2, sitting: 1}
  - {home: The Vicar's Own, away: Gold Yeomanry, pitch: 1, sitting: 2}
- round: 5
  date: '2027-02-09'
  scenario: 2
  fixtures:
  - {home: Red Lancers, away: Gold Yeomanry, pitch: 1, sitting: 1}
  - {home: Green Dragoons, away: Blue Hussars, pitch: 2, sitting: 1}
  - {home: Purple Fusiliers, away: The Vicar's Own, pitch: 1, sitting: 2}
scenarios:
- name: Regulation Match
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
- name: Cobbles at Dusk
  briefing: The lamplighter is late, the yard is wet, and the only smith in the village has opinions. Eight turns, and mind the pump.
  victory: {turns: 8}
  activation: cards
  regulation: true
  unicycle_damage: true
  starting_damage: 1
  field:
    shape: hexagon
    size: 75.0
    terrain:
    - {name: Haystack, x: 18.0, y: -12.0, size: 9.0}
    - {name: Pump, x: -18.0, y: 12.0, size: 5.0}
  special_rules:
  - {title: Lamplight, text: Nobody may pass the pump without ringing his bell.}
  tables:
    repair:
      title: Village Smithy
      dice: 1D6
      rows:
      - {roll: '1', result: Botched, text: Worse than before., damage: 1}
      - {roll: 2–3, result: Waiting, damage: 0}
      - {roll: 4–5, result: Patched, damage: -1}
      - {roll: '6', result: Mended, damage: clear}
- name: The Last Train
  briefing: 'The visitors have three-quarters of an hour before the last train, and the station yard will have to do. There is no time to draw lots: the sides go one and one about, and whoever leads at
    the whistle may gloat from the carriage window.'
  victory: {minutes: 45}
  activation: alternating
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
