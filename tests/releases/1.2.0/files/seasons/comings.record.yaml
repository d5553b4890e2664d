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
  scenario: 3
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
  scenario: 3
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
    - {kind: mud, name: Bog, x: -11.0, y: 22.0, size: 10.0, effect: 'A lancer who rides on to it stops there, and may not attack in that activation.'}
    - {kind: sheep, name: Sheep, x: 19.0, y: -17.0, size: 8.0, effect: costs-rump}
  overrules: [early-end, no-swapping]
- name: The Thin Red Line
  briefing: 'There are four of you, there is nobody behind you, and you are a rump up. The other side has brought everybody. There is no retreat from here, men: you must wobble where you stand.'
  advice: The Line need not score, only stand between the Column and the pig. The Column can spend a go to get round the gorse.
  victory: {turns: 6}
  activation: cards
  regulation: true
  sides:
  - name: The Line
    squad: {starters: 4, substitutes: 0}
    rumps: 1
    special_rules:
    - {title: Stand fast, text: 'A lancer may stand fast instead of moving and attacking. Until his next activation, each Molestation roll for him is made twice, and the Line chooses.'}
  - name: The Column
    squad: {starters: 4, substitutes: 4}
    special_rules:
    - {title: Outflank, text: 'Once a turn, as one of its cards comes up, the holder may go to the bench. A substitute takes the card, and enters anywhere on the left or right edge; he may not attack in
        that activation.'}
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
  overrules: [no-swapping]
sent:
- 85d7a1618b98e15389b6d50fa53d990f@pigtickler 1 20270202T000000 31974b4a 2027-02-02 f4fddf+bff0aa Birch v Elm (10–3)
- 5a73ef0c87b30db4be74a810b143fc68@pigtickler 1 20270202T000000 8068fae4 2027-02-02 b5b83c+452995 Damson v Cedar (10–5)
- a4349facc4e37049d66033d5f463e6ef@pigtickler 1 20270202T000000 4979971e 2027-02-02 bda94d+a08bf0 Ash v Fir (0–10)
- b7200c0508c35b5ca67893af3ded07c3@pigtickler 1 20270202T000000 beb68092 2027-02-09 452995+bda94d Cedar v Ash (10–6)
- aa135a46497ce73398c746f8c5f4d51d@pigtickler 1 20270202T000000 f4bd8bd8 2027-02-09 bff0aa+b5b83c Elm v Damson (6–10)
- c680e7a8e0c40dd26b81c90a9b35bbed@pigtickler 1 20270202T000000 9c497b8e 2027-02-09 a08bf0+f4fddf Fir v Birch (10–1)
- 2582f32238ca79fe9173922e7ec371b4@pigtickler 1 20270202T000000 49fc4397 2027-02-23 b5b83c+d99641 Damson v Hazel (3–10)
- ddb11b5df1942503ba9bfea83a74f7dc@pigtickler 1 20270202T000000 5795302f 2027-02-23 bda94d+b82a84 Ash v Gorse
- 159b77fc2a7c213a9df4d337d250dc79@pigtickler 1 20270202T000000 e3e2b40d 2027-02-23 452995+a08bf0 Cedar v Fir
- 5a5d66f9a44eab72f366c7f154d0f899@pigtickler 1 20270202T000000 bf2e2b0b 2027-02-23 b5b83c+f4fddf Damson v Birch (W–C)
- e405ae6d9630168bf3ad1b1fe98f3cd5@pigtickler 1 20270202T000000 f912fd86 2027-03-02 b82a84+452995 Gorse v Cedar
- 90a0abca14c31f8aed14bc16791b4752@pigtickler 1 20270202T000000 fb1522ce 2027-03-02 d99641+bda94d Hazel v Ash
- 5e8a869ba69204f0fb321cb018fd17ec@pigtickler 1 20270202T000000 bab0e068 2027-03-02 a08bf0+b5b83c Fir v Damson
- 7ef1165b74f80a7f8a267ddb1301b443@pigtickler 1 20270202T000000 960fe33f 2027-03-02 f4fddf+bda94d Birch v Ash (C–W)
- 1a96e05eef9321cd52b1d9aea2236be1@pigtickler 1 20270202T000000 edf67412 2027-03-09 bda94d+b5b83c Ash v Damson
- ca4130288664b08e78c7ef42ed0e126d@pigtickler 1 20270202T000000 ff7df6e5 2027-03-09 452995+d99641 Cedar v Hazel
- 0b46117807a11111a253b671ee4268cd@pigtickler 1 20270202T000000 458fab3f 2027-03-09 b82a84+a08bf0 Gorse v Fir
- d5463303fcdafa08a25721938cc95fa9@pigtickler 1 20270202T000000 7b69cb89 2027-03-09 452995+f4fddf Cedar v Birch (W–C)
- 2b73a69e9b8aceb0dd0822edd9d0882a@pigtickler 1 20270202T000000 0bc8970b 2027-03-16 d99641+b82a84 Hazel v Gorse
- 19e8a9add34f78d9e047ca1913370279@pigtickler 1 20270202T000000 2a0734aa 2027-03-23 a08bf0+d99641 Fir v Hazel
