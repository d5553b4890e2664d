# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: e338d88fbc44fb45
revision: 0
pitches: 2
columns_accounted_for: true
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
  summary: 'The standard team game: four a side, first to 10, with unicycle damage.'
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60.0}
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
    - {kind: haystack, name: Haystack, x: 18.0, y: -12.0, size: 9.0}
    - {kind: pump, name: Pump, x: -18.0, y: 12.0, size: 5.0}
  special_rules:
  - {title: Lamplight, text: Nobody may pass the pump without ringing his bell., changes: play}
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
  summary: Forty-five minutes, teams alternating; a man sent ahead with the luggage scores, but is gone.
  briefing: There are three-quarters of an hour before the last train, and the station yard will have to do. The sides go one and one about, the guard has his eye on dawdlers, and somebody must see to the
    luggage.
  advice: A man sent early is a lancer short for the rest of the game. A man sent late may not get there.
  victory: {minutes: 45}
  activation: alternating
  regulation: true
  unicycle_damage: true
  field:
    shape: square
    size: 60.0
    ground: cinders
    terrain:
    - {kind: cart, name: Luggage cart, x: 0.0, y: 21.0, size: 7.0, effect: 'Nobody may pass through. Twice a game for each team, a lancer who begins his activation touching it may leave with the luggage.
        His team scores a rump; he is out for good, and his place is never filled.', changes: score}
    - {kind: coal-heap, name: Coal heap, x: -13.0, y: 11.0, size: 7.0, effect: blocks}
    - {kind: coal-heap, name: Coal heap, x: 13.0, y: 11.0, size: 7.0, effect: blocks}
  special_rules:
  - {title: No dawdling, text: 'While it is ahead, a team has one minute an activation, not counting the other’s part in it. For taking longer it loses a rump.', changes: score}
sent:
- a1c71afe3a1809ecb9d291a745933ef6@pigtickler 0 20270112T000000 238528c8 2027-01-12 1ab726+10e2cf Blue Hussars v Purple Fusiliers (10–7)
- 03e2f9a39296b2adc33024563643ae2d@pigtickler 0 20270112T000000 17eecbe6 2027-01-12 9daf91+7bdd1c Gold Yeomanry v Green Dragoons (6–10)
- 7bf1cddf9cd7eca9c5b9275e3191c162@pigtickler 0 20270112T000000 e73d328a 2027-01-12 3201ce+4c1021 Red Lancers v The Vicar's Own (10–9)
- 8cdc8ab30d44b7b5b2473ebf4e094b71@pigtickler 0 20270112T000000 fd473b04 2027-01-19 7bdd1c+3201ce Green Dragoons v Red Lancers (5–3)
- f556e21bf89901cfa1a379ab725d0ad7@pigtickler 0 20270112T000000 91ed042a 2027-01-19 10e2cf+9daf91 Purple Fusiliers v Gold Yeomanry (4–6)
- ba511d2d297cd05417a5045a10107f39@pigtickler 0 20270112T000000 0fcefe26 2027-01-19 4c1021+1ab726 The Vicar's Own v Blue Hussars (C–W)
- baabd6601ea91024603fde14eb822ae4@pigtickler 0 20270112T000000 00e9e2d7 2027-01-26 9daf91+1ab726 Gold Yeomanry v Blue Hussars (7–4)
- 89fadf38497bdf961337138c24bde395@pigtickler 0 20270112T000000 d76153a4 2027-01-26 3201ce+10e2cf Red Lancers v Purple Fusiliers (postponed)
- 8c7fa4bfc3c1f1a1f521974c689bcf2e@pigtickler 0 20270112T000000 90c67f35 2027-01-26 7bdd1c+4c1021 Green Dragoons v The Vicar's Own (5–6)
- d9d709ff4668603851869d7a6bbdcec2@pigtickler 0 20270112T000000 d1b0001f 2027-02-02 10e2cf+7bdd1c Purple Fusiliers v Green Dragoons
- dd5080c10d011ec43fa2fc0965ba0d93@pigtickler 0 20270112T000000 07fc2d93 2027-02-02 1ab726+3201ce Blue Hussars v Red Lancers
- a285fb9aff4d8b63c01a72dc4a8d765f@pigtickler 0 20270112T000000 72be996b 2027-02-02 4c1021+9daf91 The Vicar's Own v Gold Yeomanry
- f9a1e260ab26c3326b23de44bb645645@pigtickler 0 20270112T000000 a02734c7 2027-02-09 3201ce+9daf91 Red Lancers v Gold Yeomanry
- f6a853429f1b64403fe1a648c2f504bd@pigtickler 0 20270112T000000 3dc28b87 2027-02-09 7bdd1c+1ab726 Green Dragoons v Blue Hussars
- cc1053c048543669d357fc943ca54bce@pigtickler 0 20270112T000000 24115104 2027-02-09 10e2cf+4c1021 Purple Fusiliers v The Vicar's Own
paper_is_known: true
listed:
- 05be7f03fa en-GB 0 1 +0cfd1da337+540ffb36a1+6605625289+66a9857197+6a79f30e57+8e07b61b35+a92cf413dd+aabfd8a425+aae1f5ce1e+cf8bd5984c+e58c567a4e+f0c1a7471c +cdfeec9c29+f9f34dd86c+dae80758b4+d592d879be+670e489147+cc6d39d10b+363c4951a3+1f62985fc6+501c9b42f5+74c5bc548b+2943924071+048bc6cda4+2f3ea89a1d+941718ad48+780d0780ae+9a8f4f7c0d+39c08c7902+faff838554+c84e430b2d+baf9a04539+faf3332362+f56fb85abc+cd056a4463+4116ac5e08+064fd28109+064fd28109
- 49016cef39 en-GB 0 1 +7524359f17 +80b6a2398d
- 4d76abba8c en-GB 0 1 +f7a027faf9 +a7e16fe353
- 4df9e21230 en-GB 0 1 +bf26e4af9e +2d8fe161a2
- 4e489692a3 en-GB 0 1 +4207e0012f +42e90c1844
- 5b4818f81c en-GB 3 1 +bb426eba53 +
- 5b4818f81c en-GB 4 1 +977711bb62 +cc86813523
- 72b6689cf4 en-GB 0 2 +0cfd1da337+6605625289+8e07b61b35+aabfd8a425+f0c1a7471c +4b2b7b542b+99ba4ac76f+5d7b94f435+9194b6ab5c+ba5e1a2108+7bedc2e02f+9e0d7667c9+857d5cf55f+573b939d13
- 77ce39905d en-GB 3 1 +bb086ca3ed +4acd0b5d72
- 88dc637820 en-GB 0 1 +f7b35e7e9b +e2fdd311c3
- 8f8e24f65c en-GB 0 6 +0cfd1da337+0dab5bb7a7+540ffb36a1+6605625289+66a9857197+6a79f30e57+8e07b61b35+a11d67dbe2+bed8c32127+cf8bd5984c+d40f282d0c+f0c1a7471c +60588bb684+d98c9685b8+79baad101e+ef874ec689+2eb8d84ed1+59b2a08f7c+d78fb6269e+88828ff09e+3ec1a0d951
- 9094f4135d en-GB 4 1 +9b94f0ce6b +434ffdbf6e
- a2af6c6f0d en-GB 4 1 +b8601b3061 +3b4eef5f7a
- a8ced3d5a5 en-GB 4 1 +5c2d828ff6 +49bea3f524
- b2c6d93ed6 en-GB 0 1 +0cfd1da337+6605625289+8e07b61b35+9fe7d70b99+aabfd8a425+e58c567a4e+f0c1a7471c +f4ac0cc8a4+f4ac0cc8a4+cd5b1a1b84+cd5b1a1b84+47ff3cbdfb+47ff3cbdfb+d0d957df76+d0d957df76+bbd4ffc512+bbd4ffc512+49a7ea1e41+49a7ea1e41+7bed703882+7bed703882+2c8f394c6b+2c8f394c6b+5d84b5d59b+5d84b5d59b+79b5c3e877+79b5c3e877+5e63c8eff4+5e63c8eff4+ab49ec7fe1+ab49ec7fe1+daecffb86b+daecffb86b+dd6ba55cec+dd6ba55cec+a924ab0384+a924ab0384+ab83b162f5+ab83b162f5+ffe6c79aac+ffe6c79aac+7f30f2fa7b+7f30f2fa7b+034b52371a+034b52371a+5fa2ee2438+5fa2ee2438+907e78127c+907e78127c+0eed1531ad+0eed1531ad+63770629e1+63770629e1+c8ba92052e+c8ba92052e+15fd30fef5+15fd30fef5
- c116031cb3 en-GB 0 1 +9814ea5ce9 +8f540fe463+fdfc0bc75c
- c4f91f8c2a en-GB 0 1 +9814ea5ce9 +8f540fe463+fdfc0bc75c
- c51e455b41 en-GB 0 1 +0cfd1da337+0dab5bb7a7+540ffb36a1+6605625289+66a9857197+6a79f30e57+8e07b61b35+aabfd8a425+cf8bd5984c+d40f282d0c+e58c567a4e+f0c1a7471c +2e86e64a53+e80ea12355+a5c62032f4+b1ab6041c3+0614a8fc86
- d8bc1f3c26 en-GB 0 1 +aa68c5e9d8 +7899429f3b+981c8e1a98
- ec117c2bf4 en-GB 0 1 +aa68c5e9d8 +7899429f3b+981c8e1a98
- fd9ae72fa9 en-GB 0 1 +211a1f847f +7fc7fe29c2
listed_after: 8
