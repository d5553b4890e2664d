# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 2213c208ec772876
revision: 0
pitches: 2
swiss_rounds: 4
deal: balaclava
columns_accounted_for: true
teams:
- {name: Ash, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Birch, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Cedar, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Damson, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
- name: Newts
  colour: '#5f2d82'
  emblem: key
  pattern: chequers
  headgear: shako
  former_names: [Moles]
- {name: Fir, colour: '#cf5b12', emblem: bell, pattern: stripes, headgear: pillbox}
- {name: Gorse, colour: '#0f7580', emblem: cog, pattern: diamonds, headgear: bearskin, first_round: 2}
- {name: Hazel, colour: '#26221d', emblem: crescent, pattern: waves, headgear: top-hat, first_round: 2}
rounds:
- round: 1
  date: '2027-01-05'
  scenario: 1
  fixtures:
  - {home: Ash, away: Birch, pitch: 1, sitting: 1, time: '19:00', result: 5-3}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1, time: '19:00', result: 2-4}
  - {home: Newts, away: Fir, pitch: 1, sitting: 2, time: '20:30', result: 4-1}
- round: 2
  date: '2027-01-12'
  scenario: 2
  fixtures:
  - {home: Damson, away: Newts, pitch: 1, sitting: 1, time: '19:00', result: 5-3}
  - {home: Fir, away: Cedar, pitch: 2, sitting: 1, time: '19:00', result: 2-4}
  - {home: Gorse, away: Ash, pitch: 1, sitting: 2, time: '20:30', result: 4-1}
  - {home: Birch, away: Hazel, pitch: 2, sitting: 2, time: '20:30', result: 2-5}
- round: 3
  date: '2027-01-19'
  scenario: 3
  fixtures:
  - {home: Newts, away: Gorse, pitch: 1, sitting: 1, time: '19:00', result: 3-2}
  - {home: Birch, away: Fir, pitch: 2, sitting: 1, time: '19:00'}
  - {home: Hazel, away: Damson, pitch: 1, sitting: 2, time: '20:30'}
  - {home: Cedar, away: Ash, pitch: 2, sitting: 2, time: '20:30'}
dealt: [1, 2, 3, 4, 5]
scenarios:
- name: The Stewards of Chipping Haggle
  summary: The stewards like a close finish, and will hear any complaint from the side that is losing.
  briefing: It is market day in Chipping Haggle, and the brewer has left his barrels where they fell. The stewards like a close finish, and will hear any complaint from the side that is losing. The referee
    has a luncheon engagement, and will come back from it in a severe mood. The ground is booked for seven turns and no longer.
  advice: Being one rump behind is not the worst place to be.
  victory: {turns: 7}
  activation: cards
  regulation: true
  unicycle_damage: true
  deployment: corners
  field:
    shape: hexagon
    size: 65.0
    ground: cobbles
    terrain:
    - {kind: barrels, name: Barrels, x: -10.0, y: -23.0, size: 5.0, effect: damage}
    - {kind: barrels, name: Barrels, x: 10.0, y: 23.0, size: 5.0, effect: damage}
    - {kind: cart, name: Market cart, x: 2.0, y: -25.0, size: 7.0, effect: costs-rump}
    - {kind: cart, name: Market cart, x: -2.0, y: 25.0, size: 7.0, effect: costs-rump}
    - {kind: fountain, name: Fountain, x: -14.0, y: 8.0, size: 8.0, effect: blocks}
  special_rules:
  - {title: Objection, text: 'Once a turn, a team that is behind may object to an enemy lancer’s card as it is turned. Discard it: nobody moves. It may not object to the same card in the next turn.', changes: play}
  - {title: Luncheon, text: 'The referee is off the field in turns 3 and 4; then he returns where he stood. From turn 5, each team may once have him caution an enemy lancer as his activation begins: that
      lancer does not move or attack in it.', changes: play}
  timeline:
  - {turn: 3, text: The referee leaves., changes: play}
  - {turn: 5, text: He is back., changes: play}
- name: Only a Scratch at Haughty Towers
  summary: Nobody here leaves the field for a mere wound, until he chooses to.
  briefing: The gardens of Haughty Towers are open for the day. The flower beds are not. Nobody here leaves the field for a mere wound, until he chooses to. Seven rumps will settle it.
  advice: A man on four points is one bad roll from the end of his career.
  victory: {rumps: 7}
  activation: cards
  regulation: true
  unicycle_damage: true
  wound_points: true
  field:
    shape: square
    size: 70.0
    terrain:
    - {kind: flower-bed, name: Flower bed, x: 18.0, y: -4.0, size: 7.0, effect: costs-rump}
    - {kind: flower-bed, name: Flower bed, x: -18.0, y: 4.0, size: 7.0, effect: costs-rump}
    - {kind: statue, name: Statue, x: 4.0, y: -11.0, size: 4.0, effect: blocks}
    - {kind: statue, name: Statue, x: -4.0, y: 11.0, size: 4.0, effect: blocks}
    - {kind: fountain, name: Fountain, x: 14.0, y: 21.0, size: 8.0, effect: blocks}
- name: The Aldersnort Co-operative
  summary: The club is run on co-operative lines, and nobody may score twice running.
  briefing: The parade ground at Aldersnort is free, though the Artillery will not move its guns. The club is run on co-operative lines, and nobody may score twice running. The removal men are in, and will
    take instructions from whoever seems the more unhappy. The pig has been hired by the hour, and for one.
  advice: The man who has just scored is free to get in the enemy’s way.
  victory: {minutes: 60}
  activation: cards
  regulation: true
  unicycle_damage: true
  deployment: opposite-edges
  field:
    shape: rectangle
    size: 60 cm x 80 cm
    ground: sand
    terrain:
    - {kind: cannon, name: Cannon, x: -23.0, y: 19.0, size: 5.0, effect: blocks}
    - {kind: cannon, name: Cannon, x: 23.0, y: -19.0, size: 5.0, effect: blocks}
    - {kind: well, name: Well, x: 18.0, y: 27.0, size: 4.0, effect: blocks}
    - {kind: well, name: Well, x: -18.0, y: -27.0, size: 4.0, effect: blocks}
    - {kind: barrels, name: Powder kegs, x: -14.0, y: 13.0, size: 5.0, effect: damage}
    - {kind: barrels, name: Powder kegs, x: 14.0, y: -13.0, size: 5.0, effect: damage}
  special_rules:
  - {title: No dawdling, text: 'While it is ahead, a team has one minute an activation, not counting the other’s part in it. For taking longer it loses a rump.', changes: score}
  - {title: Fair shares, text: 'A team’s latest scorer cannot score again until a team-mate has, unless he is its only man on the field.', changes: score}
  - {title: Removal men, text: 'As a turn ends, a team that is behind may move one piece of terrain that nobody is touching. It must end wholly on the field, touching nothing, and no nearer to the pig than
      it was.', changes: play}
- name: The Poachers of Bunting Parva
  summary: Three Poachers have been found standing round the pig, and say that they were only looking.
  briefing: The match is the chief attraction of the fête at Bunting Parva, after the tea tent. Three Poachers have been found standing round the pig, and say that they were only looking. Fog is coming
    and going, mostly coming. Whoever is ahead after eight turns may say that it was never in doubt.
  advice: The Poachers get the first blows. After that the Keepers have four cards to their three.
  victory: {turns: 8}
  activation: cards
  regulation: true
  unicycle_damage: true
  sides:
  - name: The Poachers
    squad: {starters: 3, substitutes: 2}
    rumps: 1
  - name: The Keepers
    squad: {starters: 4, substitutes: 2}
  deployment: surrounded
  field:
    shape: square
    size: 65.0
    terrain:
    - {kind: tent, name: Tea tent, x: 14.0, y: -19.0, size: 10.0, effect: costs-rump}
    - {kind: aspidistra, name: Prize aspidistra, x: -26.0, y: -16.0, size: 3.0, effect: blocks}
    - {kind: aspidistra, name: Prize aspidistra, x: 26.0, y: 16.0, size: 3.0, effect: blocks}
    - {kind: beehives, name: Beehives, x: -21.0, y: -24.0, size: 5.0, effect: damage}
    - {kind: beehives, name: Beehives, x: 21.0, y: 24.0, size: 5.0, effect: damage}
  special_rules:
  - {title: Fog, text: 'In turns 2, 4 and 6 a lancer may change direction only once in his move.', changes: play}
  timeline:
  - {turn: 2, text: Fog., changes: play}
  - {turn: 4, text: Fog., changes: play}
  - {turn: 6, text: Fog., changes: play}
- name: General Post at Great Drizzle
  summary: At half time each captain is allowed to rearrange the other side.
  briefing: The tide is out at Great Drizzle, and several families have spread their picnics in the way. At half time each captain is allowed to rearrange the other side. Each side has brought its colours,
    and they are to be seen in the thick of it. Go four rumps clear and it will be stopped out of kindness; otherwise it is nine turns.
  advice: Keep your men much alike before turn 4, so that no swap hurts.
  victory: {lead: 4, turns: 9}
  activation: cards
  regulation: true
  unicycle_damage: true
  field:
    shape: rectangle
    size: 90 cm x 55 cm
    ground: sand
    terrain:
    - {kind: picnic, name: Picnic, x: 27.0, y: 14.0, size: 6.0, effect: costs-rump}
    - {kind: picnic, name: Picnic, x: -27.0, y: -14.0, size: 6.0, effect: costs-rump}
    - {kind: pond, name: Rock pool, x: 19.0, y: -6.0, size: 12.0, effect: damage}
    - {kind: tent, name: Bathing tent, x: -14.0, y: 9.0, size: 10.0, effect: blocks}
  special_rules:
  - {title: General post, text: 'At the start of turn 4, each team makes two enemy lancers on the field change positions. Each keeps his card. The team that is behind goes second, or toss if level.', changes: play}
  - {title: The colours, text: 'Each team gives a coin to one starter, who may not attack. As a turn ends, the team whose bearer is the nearest lancer of all to the pig scores a rump. If he leaves the field,
      his team gives the coin to another who is on it.', changes: score}
  timeline:
  - {turn: 4, text: General post., changes: play}
sent:
- 98844b702fcf23d28afb3452f54f2c9f@pigtickler 1 20270105T000001 9a0b97ca 2027-01-05 bda94d+f4fddf Ash v Birch (5–3)
- 1bf0b5e0fd3fa0d09f377fb895e49168@pigtickler 1 20270105T000001 1fe2f3b2 2027-01-05 452995+b5b83c Cedar v Damson (2–4)
- 319d1ab32f819c4f8db5dff5f2899b3c@pigtickler 1 20270105T000001 8f866894 2027-01-05 32a0bc+a08bf0 Newts v Fir (4–1)
- c1784b157a25b6a38a733caeb4d0630e@pigtickler 1 20270105T000001 ff61b4ef 2027-01-12 b5b83c+32a0bc Damson v Newts (5–3)
- e64edae54b40c3221084845ecbe6f3c7@pigtickler 1 20270105T000001 c89a02fa 2027-01-12 a08bf0+452995 Fir v Cedar (2–4)
- 90cbb3ce9845a4866ce0e4b2f5b8a9c8@pigtickler 1 20270105T000001 d005d7e4 2027-01-12 b82a84+bda94d Gorse v Ash (4–1)
- d69687f5ad8b306f1fae31a27b9e99f7@pigtickler 1 20270105T000001 6d1999f7 2027-01-12 f4fddf+d99641 Birch v Hazel (2–5)
- 492f4d71295662798da7b8cf0fa3d019@pigtickler 0 20270105T000000 1afef956 2027-01-19 32a0bc+b82a84 Newts v Gorse (3–2)
- e76b6360ccece778ba85610d97c59ba1@pigtickler 0 20270105T000000 d6b46cb9 2027-01-19 f4fddf+a08bf0 Birch v Fir
- 5071baee0a0713e5569caa7f2c6e52bd@pigtickler 0 20270105T000000 f89fcc76 2027-01-19 d99641+b5b83c Hazel v Damson
- e0b46cfd7b8181ed8cf71a6fbeee48d6@pigtickler 0 20270105T000000 9bbb79e3 2027-01-19 452995+bda94d Cedar v Ash
paper_is_known: true
printed:
- 01053f71e5 en-GB 0 1 +8b64f96dee +dd5e87b7d0
- 0321b4b1bc en-GB 0 1 +4547b33724 +7dc9ea4471
- 0346cc440c en-GB 0 1 +0bf9418d0a +0db0e140c9
- 05be7f03fa en-GB 0 1 +0560b66c18+0c7e9fb305+2887bd9e40+294daef646+3dc4f9edb3+7fdeaed9e6+a0e04cabfb+aabfd8a425+c8fe145df3+e58c567a4e+ecb1ea1310+f0c1a7471c+f2450bb7e3+f794bbeea9+fe0f3da93e+ff5374fe7b+fffc770e23
  +31651ac52c+4476e2ea1f+8d4e850c6f+49f7204f96+ae6c6c3463+72c8cded4b+5a00024d7d+6234423bfa+24637588fc+79b0405e28+73fed98fb6+4ce5a0ed70+a7932a4798+664fbf4121+dd6a3b5dae+7b77eba960+eb0ead5a6c+c0346a4839+3dbfd339f5+f514251801+3c16229570+a8e17c21fa+dd49f8325e+717a1f52d3+efc941ee38+7cc33d5aef+1c578144d6+21a0f30107+92eba8ee5a+591b5f9754+3302a89580+44baccfd1d+cfa49df6f8+cfa49df6f8+0906952cac+8ebd79aa7c+e829a91c10+676dd2a051
- 05da577bf1 en-GB 0 1 +8b64f96dee +db0eb15fa9
- 05ee9adb89 en-GB 0 1 +bf942f32c2 +d1444b1274
- 0cf38035e8 en-GB 0 1 +0bf9418d0a +12b582209e
- 0e128f9bbb en-GB 1 1 +fe4eb0c56b +26e852124e
- 12572b7392 en-GB 0 1 +501e09347e +9caa033e83
- 13491ded0b en-GB 0 1 +bf942f32c2 +26675fc734
- 193a3eb828 en-GB 0 1 +bf942f32c2 +536d81b0bd
- 202bda25f4 en-GB 0 1 +2c4b2882b9 +2fca079ff9
- 2bedd0a15a en-GB 0 1 +2c4b2882b9 +7ff721eae3
- 32ff1897bb en-GB 0 1 +3b4a6d43c7 +d665789461
- 34692c41fa en-GB 0 1 +54cb1f47ed +9fa201768c+295903a53c
- 3922bdca72 en-GB 0 1 +8b64f96dee +7c8863ae32
- 42f2cbed62 en-GB 1 1 +7a3334814e +8d88e857ed
- 47d09a954d en-GB 0 1 +0bf9418d0a +bf31d93259
- 5072c2cf46 en-GB 0 1 +0bf9418d0a +76e28b7168
- 54a592d452 en-GB 0 1 +2c4b2882b9 +05d5d1ec35
- 5ad0e0acdc en-GB 0 1 +501e09347e +84f4d8ab55
- 5b4818f81c en-GB 1 1 +993c00927d +c744aa0f22
- 5b4818f81c en-GB 2 1 +f42c023b0b +95d80b74d2
- 5d888edc73 en-GB 0 1 +48f284c4ea +c4820b8f1c
- 61da86345e en-GB 0 1 +4547b33724 +c1724d304f
- 65b51aca6c en-GB 0 1 +73c3d94ae9 +bdd5a1c513
- 66a7aae5a6 en-GB 0 1 +501e09347e +361e0edeba
- 6a37fa941c en-GB 0 1 +4547b33724 +8f7fdffd3b
- 6c82d35dd5 en-GB 2 1 +97491f1011 +765aeb55ed
- 72b6689cf4 en-GB 0 2 +0c7e9fb305+2887bd9e40+a0e04cabfb+aabfd8a425+c8fe145df3+f0c1a7471c+fe0f3da93e +23fcc50813+701d77a151+8293d6179e+89e7323e60+2830639183+9050b63598+f85d04b960+8915043cf3+d43317ad81+74536fedab
- 73c8c0fe43 en-GB 0 1 +2c4b2882b9 +14544cac2c
- 751a59a4cd en-GB 0 1 +501e09347e +d63b1c6ef2
- 7e2bdc3a61 en-GB 0 1 +2d98b0846d +363cef4550+5108a05779
- 80e9eb9553 en-GB 0 1 +73c3d94ae9 +3ecb36a49a
- 8932a9d396 en-GB 0 1 +3b4a6d43c7 +aca3809a2f
- 8f8e24f65c en-GB 0 8 +0560b66c18+0c7e9fb305+2887bd9e40+294daef646+3dc4f9edb3+7fdeaed9e6+8dac0a0fe0+a0e04cabfb+c8fe145df3+e39119ef28+ecb1ea1310+f0c1a7471c+f2450bb7e3+f794bbeea9+fe0f3da93e+ff5374fe7b +97c3104e7d+a1a7894363+91fac34b14+b54b4799b8+9af653b330+19e8a5540d+881ff50820+221d118e51+32713173fa+76b01aae9f+a629f3edb2
- 948c3b1bb0 en-GB 0 1 +4547b33724 +c77641d660
- 96767f00a6 en-GB 1 1 +aaac686745 +52bfd9f1c9
- 9addf358bb en-GB 0 1 +48f284c4ea +6915f8ba53
- b042215a9c en-GB 0 1 +8b64f96dee +029e6671ab
- b067b821cf en-GB 0 1 +3b4a6d43c7 +e45b44314b
- b2b1c87fda en-GB 2 1 +d645e66366 +d39245bfeb
- b2c6d93ed6 en-GB 0 1 +0c7e9fb305+2887bd9e40+9fe7d70b99+a0e04cabfb+aabfd8a425+c8fe145df3+e58c567a4e+f0c1a7471c+fe0f3da93e +826b8001da+826b8001da+47ff3cbdfb+47ff3cbdfb+d0d957df76+d0d957df76+4adfd0b178+4adfd0b178+625d5ac634+625d5ac634+e0cddafb0c+e0cddafb0c+3c3d7c38dd+3c3d7c38dd+403006ddc3+403006ddc3+f4234b8ad1+f4234b8ad1+02cb8f2757+02cb8f2757+d9189e7e14+d9189e7e14+5d33a7f0ee+5d33a7f0ee+ff9ff610b5+ff9ff610b5+3f7077431a+3f7077431a+1171fadccd+1171fadccd+7d1cc7c005+7d1cc7c005+b5b1fd5aed+b5b1fd5aed+146fa34636+146fa34636+ccd992e9b9+ccd992e9b9+e3df13d78a+e3df13d78a+27cb07c314+27cb07c314+845656dca8+845656dca8+03c219a645+03c219a645+12028089d6+12028089d6+4b52906cab+4b52906cab
- b5e096eba7 en-GB 0 1 +48f284c4ea +b3ae5c4bbf
- b66d2ff202 en-GB 2 1 +ba8802ae9a +e13713c678
- b861a3dcfd en-GB 2 1 +7faf3fa435 +38c36005b2
- bd5250bf20 en-GB 0 1 +54cb1f47ed +9fa201768c+295903a53c
- c51e455b41 en-GB 0 1 +0560b66c18+0c7e9fb305+2887bd9e40+294daef646+3dc4f9edb3+7fdeaed9e6+a0e04cabfb+aabfd8a425+c8fe145df3+e58c567a4e+ecb1ea1310+f0c1a7471c+f2450bb7e3+f794bbeea9+fe0f3da93e+ff5374fe7b+fffc770e23
  +0926d740db+75de7ee9d2+13b581ec70+162e9a0965+895999b841+4e4823b7b0+d512d03455+19bef43b64+0f6fbbff92+606a8ad529+b820b02a25+a078712330+ecf04f9ffa+a75a387c1c+5a28d381f2+190ced97d7+77032d4709+d177685929+65ca9e1829
- c91d2e2f69 en-GB 0 1 +48f284c4ea +8b3fadf5fa
- d4fd79f374 en-GB 0 1 +73c3d94ae9 +545cacdbac
- e563740ddd en-GB 0 1 +bf942f32c2 +860e6895ac
- eb6d57c59c en-GB 0 1 +2d98b0846d +363cef4550+5108a05779
- f81edba132 en-GB 0 1 +73c3d94ae9 +91a0d35f1b
- f9b21d3b22 en-GB 0 1 +3b4a6d43c7 +d1094fa648
listed:
- 2a4f4445b4 en-GB 0 1 +011afa87c8 +769c64f8ba+3ccf71f5a9
- 315b115e8a en-GB 3 1 +5b0b17afb6 +5891059a8e
- 5b4818f81c en-GB 3 1 +6320f016b4 +aacd04eca5
- 96597e3090 en-GB 3 1 +45af160980 +5c3e62112c
- bf4fd54603 en-GB 3 1 +14558afb7b +f5ff4d0aaf
- da6a34754b en-GB 0 1 +011afa87c8 +769c64f8ba+3ccf71f5a9
listed_after: 8
