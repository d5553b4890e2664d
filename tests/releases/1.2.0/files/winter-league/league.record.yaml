# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: ebd852dbec2c0d86
revision: 0
pitches: 2
teams:
- name: Red Lancers
  colour: '#9b1c1c'
  emblem: crown
  pattern: zigzag
  headgear: pith-helmet
  lancers:
  - {number: 1, name: Ashby}
  - {number: 2, name: Blythe}
  - {number: 3, name: Corbet}
  - {number: 4, name: Dunmow}
  - {number: 5, name: Ellery}
  - {number: 6, name: Frobisher}
  - {number: 7, name: Gault}
  - {number: 8, name: Hartopp}
- name: Blue Hussars
  colour: '#1d3f73'
  emblem: anchor
  pattern: dots
  headgear: busby
  lancers:
  - {number: 1, name: Ingram}
  - {number: 2, name: Jessop}
  - {number: 3, name: Kemble}
  - {number: 12, name: Lacey}
  - {number: 4, name: Marlow}
  - {number: 5, name: Napier}
  - {number: 6, name: Orde}
  - {number: 7, name: Pym}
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
  briefing: There are three-quarters of an hour before the last train, and the station yard will have to do. The sides go one and one about, the guard has his eye on dawdlers, and somebody must see to the
    luggage.
  advice: A man sent early is a lancer short for the rest of the game. A man sent late may not get there.
  victory: {minutes: 45}
  activation: alternating
  regulation: true
  unicycle_damage: true
  field:
    shape: square
    size: 60
    ground: cinders
    terrain:
    - {kind: cart, name: Luggage cart, x: 0, y: 21.0, size: 7, effect: 'Nobody may pass through. Twice a game for each team, a lancer who begins his activation touching it may leave with the luggage. His
        team scores a rump; he is out for good, and his place is never filled.'}
    - {kind: coal-heap, name: Coal heap, x: -13.0, y: 11.0, size: 7, effect: blocks}
    - {kind: coal-heap, name: Coal heap, x: 13.0, y: 11.0, size: 7, effect: blocks}
  special_rules:
  - {title: No dawdling, text: 'While it is ahead, a team has one minute an activation, not counting the other’s part in it. For taking longer it loses a rump.'}
sent:
- 6a67960f799ca67bca1d898b1e5090cd@pigtickler 0 20270112T000000 9324fa0c 2027-01-12 1ab726+10e2cf Blue Hussars v Purple Fusiliers (10–7)
- 796f7978635dbb364c15d2c36d086555@pigtickler 0 20270112T000000 12b04dc1 2027-01-12 9daf91+7bdd1c Gold Yeomanry v Green Dragoons (6–10)
- 4448af1ab510ee13f47ad4f9c571d061@pigtickler 0 20270112T000000 25cfbdf3 2027-01-12 3201ce+4c1021 Red Lancers v The Vicar's Own (10–9)
- 30c4d622fb4831d61e55385b175b27a2@pigtickler 0 20270112T000000 56928bad 2027-01-19 7bdd1c+3201ce Green Dragoons v Red Lancers (5–3)
- b25b256c4901e8612ad5e9643190b61b@pigtickler 0 20270112T000000 0812e676 2027-01-19 10e2cf+9daf91 Purple Fusiliers v Gold Yeomanry (4–6)
- d5658a324272b2ac8c96ce62d2e4aa3b@pigtickler 0 20270112T000000 5b1df54d 2027-01-19 4c1021+1ab726 The Vicar's Own v Blue Hussars (C–W)
- 9e3042f0b7b61954445a7a69ba22c140@pigtickler 0 20270112T000000 1cb89d6a 2027-01-26 9daf91+1ab726 Gold Yeomanry v Blue Hussars (7–4)
- 767758066b6be9ba29804b02535d07ff@pigtickler 0 20270112T000000 37cca220 2027-01-26 3201ce+10e2cf Red Lancers v Purple Fusiliers (postponed)
- f2939e81408ed8bd6771d73255c3ae21@pigtickler 0 20270112T000000 8659e20c 2027-01-26 7bdd1c+4c1021 Green Dragoons v The Vicar's Own (5–6)
- d0a26496460758bf4096ee5643c4d63b@pigtickler 0 20270112T000000 eee1fd4c 2027-02-02 10e2cf+7bdd1c Purple Fusiliers v Green Dragoons
- f25a7dd54bb32650e2fffa29bce19dc0@pigtickler 0 20270112T000000 25e6090d 2027-02-02 1ab726+3201ce Blue Hussars v Red Lancers
- cd884a061c85faca0882fe6285107ffd@pigtickler 0 20270112T000000 e1d9889b 2027-02-02 4c1021+9daf91 The Vicar's Own v Gold Yeomanry
- 7bfcf75522a7574f8745eaf0565bc4bb@pigtickler 0 20270112T000000 0e029a27 2027-02-09 3201ce+9daf91 Red Lancers v Gold Yeomanry
- 784167f7adb3fdf6851ac75546ba69b6@pigtickler 0 20270112T000000 95a3488c 2027-02-09 7bdd1c+1ab726 Green Dragoons v Blue Hussars
- 166d52d621f50ceae0dc509035746e91@pigtickler 0 20270112T000000 a812ce92 2027-02-09 10e2cf+4c1021 Purple Fusiliers v The Vicar's Own
