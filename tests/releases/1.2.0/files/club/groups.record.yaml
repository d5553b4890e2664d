# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 2dcb73f22719dda6
revision: 0
teams:
- name: Ash
  colour: '#9b1c1c'
  emblem: crown
  pattern: zigzag
  headgear: pith-helmet
  group: A
  lancers:
  - number: 1
    name: Able
    former_names: [Abel]
  - {number: 2, name: Cole}
  - {number: 3, name: Dane}
  - {number: 4, name: Eli}
- {name: Birch, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby, group: B}
- {name: Cedar, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka, group: A}
- {name: Damson, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet, group: B}
- {name: Elm, colour: '#5f2d82', emblem: key, pattern: chequers, headgear: shako, group: A}
- name: Larch
  colour: '#cf5b12'
  emblem: bell
  pattern: stripes
  headgear: pillbox
  former_names: [Fir]
  group: B
to_print_again: [2, 3]
rounds:
- round: 1
  date: '2027-01-12'
  scenario: 1
  fixtures:
  - {home: Cedar, away: Elm, pitch: 1, sitting: 1, time: '19:30', result: 10-6}
  - {home: Damson, away: Larch, pitch: 2, sitting: 1, time: '19:30', result: 10-6}
  - {home: Ash}
  - {home: Birch}
- round: 2
  date: '2027-01-26'
  scenario: 1
  fixtures:
  - {home: Elm, away: Ash, pitch: 1, sitting: 1, time: '19:30'}
  - {home: Larch, away: Birch, pitch: 2, sitting: 1, time: '19:30'}
  - {home: Cedar}
  - {home: Damson}
- round: 3
  date: '2027-02-09'
  scenario: 1
  fixtures:
  - {home: Ash, away: Cedar, pitch: 1, sitting: 1, time: '19:30'}
  - {home: Birch, away: Damson, pitch: 2, sitting: 1, time: '19:30'}
  - {home: Elm}
  - {home: Larch}
scenarios:
- name: Regulation Match
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
sent:
- 0956c1df49be135dba93cbf818c8386c@pigtickler 1 20270112T000001 569e1c7f 2027-01-12 452995+bff0aa Cedar v Elm (10–6)
- b8b42b074aa8ff5b1e6a54a741db8072@pigtickler 1 20270112T000001 050797c0 2027-01-12 b5b83c+a08bf0 Damson v Larch (10–6)
- 74ff4aea0b45c7ecb313fe559b062aec@pigtickler 1 20270112T000001 8c1fd6d7 2027-01-26 bff0aa+bda94d Elm v Ash
- 78ac12137cc07da72daec7e0082a3812@pigtickler 1 20270112T000001 3e049b00 2027-01-26 a08bf0+f4fddf Larch v Birch
- 142ed4aa3cfb945272a921b060ea2fe5@pigtickler 1 20270112T000001 dd12d245 2027-02-09 bda94d+452995 Ash v Cedar
- 0b6d2cc44dd02202ac4550cc7f347f0e@pigtickler 1 20270112T000001 57b89b2e 2027-02-09 f4fddf+b5b83c Birch v Damson
