# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 59946d0718d61b76
revision: 0
columns_accounted_for: true
teams:
- name: Ash
  colour: '#9b1c1c'
  emblem: crown
  pattern: zigzag
  headgear: pith-helmet
  group: A
  lancers:
  - {number: 1, name: Able}
  - {number: 2, name: Cole}
  - {number: 3, name: Dane}
  - {number: 4, name: Eli}
  - {number: 5, name: Ash Major}
  - {number: 6, name: Ash Minor}
- name: Birch
  colour: '#1d3f73'
  emblem: anchor
  pattern: dots
  headgear: busby
  group: B
  lancers:
  - {number: 1, name: Gil}
  - {number: 2, name: Hugh}
  - {number: 3, name: Ian}
  - {number: 4, name: Jan}
  - {number: 5, name: Birch Major}
  - {number: 6, name: Birch Minor}
- name: Cedar
  colour: '#25663a'
  emblem: tower
  pattern: battlements
  headgear: czapka
  group: B
  lancers:
  - {number: 1, name: Ken}
  - {number: 2, name: Lou}
  - {number: 3, name: Mo}
  - {number: 4, name: Nan}
  - {number: 5, name: Cedar Major}
  - {number: 6, name: Cedar Minor}
- name: Damson
  colour: '#c4931a'
  emblem: horseshoe
  pattern: scallops
  headgear: dragoon-helmet
  group: A
  lancers:
  - {number: 1, name: Sal}
  - {number: 2, name: Tom}
  - {number: 3, name: Una}
  - {number: 4, name: Val}
  - {number: 5, name: Damson Major}
  - {number: 6, name: Damson Minor}
- name: Elm
  colour: '#5f2d82'
  emblem: key
  pattern: chequers
  headgear: shako
  group: A
  lancers:
  - {number: 1, name: Walt}
  - {number: 2, name: Xan}
  - {number: 3, name: Yves}
  - {number: 4, name: Zed}
  - {number: 5, name: Elm Major}
  - {number: 6, name: Elm Minor}
- name: Larch
  colour: '#cf5b12'
  emblem: bell
  pattern: stripes
  headgear: pillbox
  group: B
  lancers:
  - {number: 1, name: Abe}
  - {number: 2, name: Bea}
  - {number: 3, name: Cal}
  - {number: 4, name: Dot}
  - {number: 5, name: Larch Major}
  - {number: 6, name: Larch Minor}
rounds:
- round: 1
  date: '2027-01-12'
  scenario: 1
  wordings: [1]
  fixtures:
  - {home: Damson, away: Elm, pitch: 1, sitting: 1, time: '19:30', result: 5-3}
  - {home: Cedar, away: Larch, pitch: 2, sitting: 1, time: '19:30', result: 2-4}
  - {home: Ash}
  - {home: Birch}
- round: 2
  date: '2027-01-26'
  scenario: 1
  wordings: [1]
  fixtures:
  - {home: Elm, away: Ash, pitch: 1, sitting: 1, time: '19:30'}
  - {home: Larch, away: Birch, pitch: 2, sitting: 1, time: '19:30'}
  - {home: Damson}
  - {home: Cedar}
- round: 3
  date: '2027-02-09'
  scenario: 1
  wordings: [1]
  fixtures:
  - {home: Ash, away: Damson, pitch: 1, sitting: 1, time: '19:30'}
  - {home: Birch, away: Cedar, pitch: 2, sitting: 1, time: '19:30'}
  - {home: Elm}
  - {home: Larch}
scenarios:
- name: Regulation Match
  summary: 'The standard team game: four a side, first to 10, with unicycle damage.'
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60.0}
wordings:
- language: de
  texts:
  - name Partie nach Reglement
  - briefing Das Schwein ist angeheizt, der Schiedsrichter gefunden, und das Komitee hat die Lanzen geprüft. Zehn Schinken entscheiden den Tag. Die Herren werden daran erinnert, dass auch ein Einrad nicht
    alles verträgt.
  - 'summary Das übliche Teamspiel: vier gegen vier, bis 10, mit Einradschaden.'
sent:
- ac6a6f95157600fcce819ba80ce38468@pigtickler 1 20270112T000001 80ad8b23 2027-01-12 b5b83c+bff0aa Damson gegen Elm (5–3)
- 561a6cf7efeb3a0d0f50819a8c25e3ed@pigtickler 1 20270112T000001 fb3ac65a 2027-01-12 452995+cf7def Cedar gegen Larch (2–4)
- df6d6e11681f22b0cabe9beadc2a787a@pigtickler 0 20270112T000000 c84b9a0f 2027-01-26 bff0aa+bda94d Elm gegen Ash
- 0c851fc3ebf6945544999036632b1434@pigtickler 0 20270112T000000 bc9e991e 2027-01-26 cf7def+f4fddf Larch gegen Birch
- 2c50a607cac55e3b025dbf49fa9f9208@pigtickler 0 20270112T000000 2841d43e 2027-02-09 bda94d+b5b83c Ash gegen Damson
- 8120525fe4856b48185b40b210defddd@pigtickler 0 20270112T000000 47796c29 2027-02-09 f4fddf+452995 Birch gegen Cedar
paper_is_known: true
printed:
- 05be7f03fa de 0 1 +45cbb8fe66+4868e33c7d+5cb0d62eec+7d2b1bcdf8+80c5b63f35+8199e94d54+8bce79e130+a938e04d61+aabfd8a425+b77e1a1eff+e58c567a4e +c42540d853+5bad27352e+0073ae562a+204a850735+a245b8ad79+346760a628+9de34a4e84+2b73dbb367+f61e73174b+c180d885e8+561d6c9a94+3ade28f5cb+52a7ea3ba3+d2d4ad1b78+01895af608+7ce88444e2+21e7c7ca52+78aaa0e3d4+f5491fc731+b710e2ca34+1465bd8c68+2ed3ab73bd+49afde5bf9+7b7d6d3067+a857faf1f1+a857faf1f1
- 2a4de5834f de 0 1 +cb5fea7ebf +b5c4920415+9b0c7b420c
- 38b0fe1d0b de 0 1 +cb5fea7ebf +b5c4920415+9b0c7b420c
- 3df9bf84e2 de 1 1 +fd29dd550b +dbd0438cda
- 5b4818f81c de 1 1 +e69d582d1f +c590eb8c7b
- 5ef48ac50b de 1 1 +7d4478a5bc +b12bffb10a
- 72b6689cf4 de 0 2 +5cb0d62eec+8199e94d54+aabfd8a425+b77e1a1eff +99b1a9cba0+5db69424df+0109cc3d9f+5ba5614773+0dc06d79db+f9fbeb4284+dc232afc7d+1ecd45ac3b
- 8f8e24f65c de 0 6 +45cbb8fe66+4868e33c7d+5cb0d62eec+7d2b1bcdf8+80c5b63f35+8199e94d54+8bb43b5571+8bce79e130+a00524af86+a938e04d61+b77e1a1eff +7386863a98+373e509e6f+283acb40b8+d8d0b8e1f7+123b3d1f45+896be2271e+4d386b1150+9154a54162
listed:
- 24c9aea07a de 2 1 +a737ec956d +be8d610878
- 5b4818f81c de 2 1 +819d963f5a +ef1f97bf91
- 8e0c4647e1 de 2 1 +dce3a75871 +f2dd76751b
listed_after: 2
