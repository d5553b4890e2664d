# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 62f4858f7b79157f
revision: 0
pitches: 3
teams:
- {name: Red Lancers, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Blue Hussars, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Green Dragoons, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Gold Yeomanry, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
- {name: Purple Fusiliers, colour: '#5f2d82', emblem: key, pattern: chequers, headgear: shako}
- {name: Teal Rifles, colour: '#0f7580', emblem: bell, pattern: stripes, headgear: pillbox}
- {name: Black Sappers, colour: '#26221d', emblem: cog, pattern: diamonds, headgear: bearskin}
- {name: Orange Volunteers, colour: '#cf5b12', emblem: crescent, pattern: waves, headgear: top-hat}
- {name: Grey Invalids, colour: '#73767c', emblem: shamrock, pattern: chevrons, headgear: glengarry}
- {name: Pink Irregulars, colour: '#d1588d', emblem: lightning, pattern: rings, headgear: bowler}
seeds: [Red Lancers, Blue Hussars, Green Dragoons, Gold Yeomanry, Purple Fusiliers, Teal Rifles, Black Sappers, Orange Volunteers, Grey Invalids, Pink Irregulars]
rounds:
- round: 1
  stage: Round of 16
  date: '2027-03-06'
  scenario: 1
  fixtures:
  - {home: Orange Volunteers, away: Grey Invalids, pitch: 1, sitting: 1, time: '10:00', result: 10-3}
  - {home: Black Sappers, away: Pink Irregulars, pitch: 2, sitting: 1, time: '10:00', result: 10-5}
  - {home: Red Lancers}
  - {home: Gold Yeomanry}
  - {home: Purple Fusiliers}
  - {home: Blue Hussars}
  - {home: Green Dragoons}
  - {home: Teal Rifles}
- round: 2
  stage: Quarter-finals
  date: '2027-03-06'
  scenario: 1
  fixtures:
  - {home: Gold Yeomanry, away: Purple Fusiliers, pitch: 1, sitting: 1, time: '11:00', result: 10-6}
  - {home: Green Dragoons, away: Teal Rifles, pitch: 2, sitting: 1, time: '11:00', result: 6-10}
  - {home: Red Lancers, away: Orange Volunteers, pitch: 3, sitting: 1, time: '11:00'}
  - {home: Blue Hussars, away: Black Sappers, pitch: 1, sitting: 2, time: '12:00'}
scenarios:
- name: Drawing-Room Pairs
  briefing: It is raining, her ladyship is in town, and the carpet has been rolled back. Two a side, two more on the sofa, and five rumps before the carriage is heard in the drive. The vase is Ming.
  victory: {rumps: 5}
  activation: cards
  regulation: true
  unicycle_damage: true
  squad: {starters: 2, substitutes: 2}
  field:
    shape: circle
    size: 45.0
    ground: boards
    terrain:
    - {kind: vase, name: Ming Vase, x: 0, y: 12.0, size: 3.0}
    - {kind: aspidistra, name: Aspidistra, x: 0, y: -12.0, size: 3.0}
  special_rules:
  - {title: Breakages, text: 'A team whose lancer touches the Ming Vase or the Aspidistra loses a rump, if it has one.'}
