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
sent:
- af84e2a019f6f07df8d01b9ea5b2d987@pigtickler 0 20270302T000000 9d1ffded 2027-03-02 f4fddf+452995 Birch v Cedar (10–3)
- 58e9a0a156c6d0141eb2dd4693a4cad6@pigtickler 0 20270302T000000 61bcc798 2027-03-02 bda94d+b5b83c Ash v Damson (10–5)
- dd5ae12a740aa173aa3dbd1bea939724@pigtickler 0 20270302T000000 9c0d8506 2027-03-09 452995+bda94d Cedar v Ash (10–6)
- e5e8edf666c4fa341bfc59468d1cae18@pigtickler 0 20270302T000000 f81b0bb2 2027-03-09 b5b83c+f4fddf Damson v Birch (6–10)
- 0037c536f1c7d175602ac0d30e645167@pigtickler 0 20270302T000000 18c4df84 2027-03-16 bda94d+f4fddf Ash v Birch (3–10)
- 5246b01c4cfd1eb1b912765fcdcc3504@pigtickler 0 20270302T000000 bac17c8d 2027-03-16 452995+b5b83c Cedar v Damson (10–2)
- 0f13cb5c471a8870cc35a1550e33ffef@pigtickler 0 20270302T000000 2c206527 2027-03-23 f4fddf+b5b83c Birch v Damson (10–3)
- 561bb660646ef31a1769ad7cc7b3f8a2@pigtickler 0 20270302T000000 cb782ce6 2027-03-23 452995+bda94d Cedar v Ash
