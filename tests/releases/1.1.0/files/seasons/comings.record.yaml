# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: d916055f7af9ca0f
revision: 1
teams:
- {name: Ash, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Birch, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Cedar, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Damson, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
- {name: Elm, colour: '#5f2d82', emblem: key, pattern: chequers, headgear: shako}
- {name: Fir, colour: '#cf5b12', emblem: bell, pattern: stripes, headgear: pillbox}
- {name: Gorse, colour: '#26221d', emblem: crescent, pattern: waves, headgear: top-hat, first_round: 3, replaces: Elm}
- {name: Hazel, colour: '#0f7580', emblem: cog, pattern: diamonds, headgear: bearskin, first_round: 3}
rounds:
- round: 1
  date: '2027-02-02'
  scenario: 1
  fixtures:
  - {home: Birch, away: Elm, pitch: 1, sitting: 1, result: 10-3}
  - {home: Damson, away: Cedar, pitch: 2, sitting: 1, result: 10-5}
  - {home: Ash, away: Fir, pitch: 3, sitting: 1, result: 0-10}
- round: 2
  date: '2027-02-09'
  scenario: 2
  fixtures:
  - {home: Cedar, away: Ash, pitch: 1, sitting: 1, first_side: Ash, result: 10-6}
  - {home: Elm, away: Damson, pitch: 2, sitting: 1, first_side: Elm, result: 6-10}
  - {home: Fir, away: Birch, pitch: 3, sitting: 1, first_side: Fir, result: 10-1}
- round: 3
  date: '2027-02-23'
  scenario: 1
  fixtures:
  - {home: Damson, away: Hazel, pitch: 1, sitting: 1, result: 3-10}
  - {home: Ash, away: Gorse, pitch: 2, sitting: 1}
  - {home: Cedar, away: Fir, pitch: 3, sitting: 1}
  - {home: Damson, away: Birch}
- round: 4
  date: '2027-03-02'
  scenario: 2
  fixtures:
  - {home: Gorse, away: Cedar, pitch: 1, sitting: 1, first_side: Cedar}
  - {home: Hazel, away: Ash, pitch: 2, sitting: 1, first_side: Hazel}
  - {home: Fir, away: Damson, pitch: 3, sitting: 1, first_side: Damson}
  - {home: Birch, away: Ash, first_side: Birch}
- round: 5
  date: '2027-03-09'
  scenario: 1
  fixtures:
  - {home: Ash, away: Damson, pitch: 1, sitting: 1}
  - {home: Cedar, away: Hazel, pitch: 2, sitting: 1}
  - {home: Gorse, away: Fir, pitch: 3, sitting: 1}
  - {home: Cedar, away: Birch}
- round: 6
  date: '2027-03-16'
  scenario: 2
  fixtures:
  - {home: Hazel, away: Gorse, pitch: 1, sitting: 1, first_side: Gorse}
- round: 7
  date: '2027-03-23'
  scenario: 1
  fixtures:
  - {home: Fir, away: Hazel, pitch: 1, sitting: 1}
scenarios:
- name: Regulation Match
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
- name: The Thin Red Line
  briefing: 'There are four of you, there is nobody behind you, and you are three rumps up. The other side has brought everybody. There is no retreat from here, men: you must wobble where you stand.'
  advice: The Line need not score, only stand between the Column and the pig. The Column can afford wounds, and should.
  victory: {turns: 6}
  activation: cards
  regulation: true
  sides:
  - name: The Line
    squad: {starters: 4, substitutes: 0}
    rumps: 3
    special_rules:
    - {title: Hold, text: 'It loses, whatever the score, if all four are wounded or out. One who recovers may fill an empty place as usual.'}
  - name: The Column
    squad: {starters: 4, substitutes: 4}
    special_rules:
    - {title: Fresh men, text: 'Once a turn, as one of its cards comes up, a fit substitute may take it and enter at the Column’s edge. The holder goes to the bench.'}
  deployment: opposite-edges
  field:
    shape: square
    size: 60.0
    pig: {x: 0, y: -6.0}
    terrain:
    - {kind: hedge, name: Gorse, x: -22.0, y: 10.0, size: 12.0, effect: blocks}
    - {kind: hedge, name: Gorse, x: 0, y: 11.0, size: 12.0, effect: blocks}
    - {kind: hedge, name: Gorse, x: 22.0, y: 10.0, size: 12.0, effect: blocks}
    - {kind: mud, name: Bog, x: -11.0, y: 22.0, size: 10, effect: 'A lancer who rides on to it stops there, and may not attack in that activation.'}
    - {kind: sheep, name: Sheep, x: 19.0, y: -17.0, size: 8, effect: costs-rump}
  overrules: [early-end, no-swapping]
