# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 4ec0c530c452eca6
revision: 0
columns_accounted_for: true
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
  - {home: Birch, away: Elm, pitch: 1, sitting: 1, result: 5-3}
  - {home: Damson, away: Cedar, pitch: 2, sitting: 1, result: 2-4}
  - {home: Ash, away: Fir, pitch: 3, sitting: 1, result: 4-1}
- round: 2
  date: '2027-02-09'
  scenario: 2
  fixtures:
  - {home: Cedar, away: Ash, pitch: 1, sitting: 1, first_side: Ash, result: 2-5}
  - {home: Elm, away: Damson, pitch: 2, sitting: 1, first_side: Elm, result: 3-2}
  - {home: Fir, away: Birch, pitch: 3, sitting: 1, first_side: Fir, result: 5-3}
- round: 3
  date: '2027-02-23'
  scenario: 1
  fixtures:
  - {home: Damson, away: Hazel, pitch: 1, sitting: 1}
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
  summary: 'The standard team game: four a side, first to 10, with unicycle damage.'
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60.0}
- name: The Thin Red Line
  summary: Four with no bench, a rump up, hold off a full squad for six turns.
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
    - {title: Stand fast, text: 'A lancer may stand fast instead of moving and attacking; the pig and stoker still go. Lay a die by him: until his next activation, each Molestation roll for him is made
        twice, and the Line chooses.', changes: play}
  - name: The Column
    squad: {starters: 4, substitutes: 4}
    special_rules:
    - {title: Outflank, text: 'Once a turn, a lancer on the field may go to the bench as his card comes up. Another substitute takes the card, and enters on the left or right edge instead of his own; he
        may not attack in that activation.', changes: play}
  deployment: opposite-edges
  field:
    shape: square
    size: 60.0
    pig: {x: 0.0, y: -6.0}
    terrain:
    - {kind: hedge, name: Gorse, x: -22.0, y: 10.0, size: 12.0, effect: blocks}
    - {kind: hedge, name: Gorse, x: 0.0, y: 11.0, size: 12.0, effect: blocks}
    - {kind: hedge, name: Gorse, x: 22.0, y: 10.0, size: 12.0, effect: blocks}
    - {kind: mud, name: Bog, x: -11.0, y: 22.0, size: 10.0, effect: 'A lancer who rides on to it stops there, and may not attack in that activation.', changes: play}
    - {kind: sheep, name: Sheep, x: 19.0, y: -17.0, size: 8.0, effect: costs-rump}
  overrules: [no-swapping]
sent:
- b21fa9b506778468ba18d0a18804ac28@pigtickler 1 20270202T000001 19311168 2027-02-02 f4fddf+bff0aa Birch v Elm (5–3)
- 493d04fe85b244724a2cbc8b9145bc67@pigtickler 1 20270202T000001 4d0b3feb 2027-02-02 b5b83c+452995 Damson v Cedar (2–4)
- 1429d77a9eefab1cb62a5e2bb593a5e2@pigtickler 1 20270202T000001 efc8cee6 2027-02-02 bda94d+a08bf0 Ash v Fir (4–1)
- 58aa1899ddfd883a26d521cceda09fcf@pigtickler 1 20270202T000001 ce980488 2027-02-09 452995+bda94d Cedar v Ash (2–5)
- 1c163eda72a5d43f8e476faf019afc75@pigtickler 1 20270202T000001 4ec9fa35 2027-02-09 bff0aa+b5b83c Elm v Damson (3–2)
- 1be7ed08670b2a6b0ea2967f0f4ece1f@pigtickler 1 20270202T000001 2c067ff6 2027-02-09 a08bf0+f4fddf Fir v Birch (5–3)
- 60e554bd70f46103b34fd92d45397c40@pigtickler 0 20270202T000000 bb3224e7 2027-02-23 b5b83c+d99641 Damson v Hazel
- 7d170a764eef4c645c84c1cf69bb1e34@pigtickler 1 20270202T000001 c2fb11dd 2027-02-23 bda94d+bff0aa+b82a84 Ash v Gorse
- 4dd91383ccc5ffb786291b67d5b40d61@pigtickler 0 20270202T000000 a56df8a5 2027-02-23 452995+a08bf0 Cedar v Fir
- cbc1ae75b60587552edf9fcc582616b5@pigtickler 1 20270202T000001 c01c657e 2027-02-23 b5b83c+f4fddf Damson v Birch (W–C)
- c56ddf470aa6786e907522d861ed98d3@pigtickler 1 20270202T000001 27d85b95 2027-03-02 bff0aa+452995+b82a84 Gorse v Cedar
- 95de80d4597d0749116eabf14b5f8173@pigtickler 0 20270202T000000 308f7c44 2027-03-02 d99641+bda94d Hazel v Ash
- ce4a0d511da19407b2ce1ad26c381f01@pigtickler 0 20270202T000000 74ba6984 2027-03-02 a08bf0+b5b83c Fir v Damson
- 78eed8747bb3767faf317d11b76f7d46@pigtickler 1 20270202T000001 43a48f02 2027-03-02 f4fddf+bda94d Birch v Ash (C–W)
- b9ae78d39e5f80f33b38fe2b104d5133@pigtickler 0 20270202T000000 d6bcf300 2027-03-09 bda94d+b5b83c Ash v Damson
- 76dc1e22178875df79b118f62f3cd22a@pigtickler 0 20270202T000000 a24458ec 2027-03-09 452995+d99641 Cedar v Hazel
- 90d98e6056c94d20d0684782c5e07700@pigtickler 1 20270202T000001 1a020852 2027-03-09 bff0aa+a08bf0+b82a84 Gorse v Fir
- 9cb9674dc97dc968640e036b90c844ea@pigtickler 1 20270202T000001 729a3d3b 2027-03-09 452995+f4fddf Cedar v Birch (W–C)
- 9fef8a6ca287ab2d9fbbe679ecd22d41@pigtickler 0 20270202T000000 64de9f09 2027-03-16 d99641+b82a84 Hazel v Gorse
- f83d8fdcc6c89720bad2f95b189615f9@pigtickler 0 20270202T000000 5342479c 2027-03-23 a08bf0+d99641 Fir v Hazel
paper_is_known: true
printed:
- 05be7f03fa en-GB 0 1 +0cfd1da337+3b66412abb+3dc4f9edb3+6d6ff6dfa9+7fdeaed9e6+aabfd8a425+ecb1ea1310+ed5b82540d+f0c1a7471c+f794bbeea9+ff5374fe7b +31651ac52c+4476e2ea1f+8d4e850c6f+49f7204f96+ae6c6c3463+72c8cded4b+5a00024d7d+6234423bfa+24637588fc+79b0405e28+73fed98fb6+4ce5a0ed70+a7932a4798+664fbf4121+dd6a3b5dae+7b77eba960+e22ccc32f8+faece4b06c+52ad29cf34+0e451a5ab8+3c16229570+a8e17c21fa+dd49f8325e+717a1f52d3+cfa49df6f8+cfa49df6f8+cfa49df6f8
- 05da577bf1 en-GB 0 1 +8b64f96dee +74671badfc
- 12572b7392 en-GB 0 1 +501e09347e +8d75f90e89
- 21d7a82090 en-GB 1 1 +fbdeffcabc +6a3510afd0
- 25dccb1ea3 en-GB 0 1 +9915da7007 +1578f33559
- 342ab4143b en-GB 0 1 +9915da7007 +29f0a23136
- 527c5d5534 en-GB 0 1 +4547b33724 +86d0d23703
- 5b4818f81c en-GB 1 1 +ee465b2fd9 +9fa27bd486
- 5b4b81ff74 en-GB 0 1 +4547b33724 +59fddc9bd7
- 5d888edc73 en-GB 0 1 +48f284c4ea +8eff125a27
- 61da86345e en-GB 0 1 +4547b33724 +72749b95eb
- 68ad130cf2 en-GB 0 1 +3b4a6d43c7 +90f7870d5a
- 6d77008c5c en-GB 0 1 +501e09347e +0214c954c8
- 72b6689cf4 en-GB 0 3 +0cfd1da337+3b66412abb+aabfd8a425+f0c1a7471c +952949d142+2798ab4ea8+d0ec37da38+05603f31a9+e1576c268e+0d6c3fd4ac+0332f5ebb8+935fe95dd6
- 758487f3b7 en-GB 0 1 +8b64f96dee +a4874dea6c
- 8459c37082 en-GB 0 1 +3b4a6d43c7 +80978321ac
- 8932a9d396 en-GB 0 1 +3b4a6d43c7 +56916eface
- 8a6d3cf712 en-GB 1 1 +2d594f5e83 +03bb3ad7a7
- 8f8e24f65c en-GB 0 6 +0cfd1da337+3b66412abb+3dc4f9edb3+4492079d21+6d6ff6dfa9+7fdeaed9e6+a857fb3f50+ecb1ea1310+f0c1a7471c+f794bbeea9+ff5374fe7b +8aecbec88c+a2fd589951+926150867a+4d4b73c2f5+1025724280+5e3bd5f34b+8df5265d65
- 96767f00a6 en-GB 1 1 +52b01cd307 +7169506711
- 97549618f7 en-GB 0 1 +48f284c4ea +321347e701
- 98f1a1de46 en-GB 0 1 +48f284c4ea +7234e7275f
- a50dd536bc en-GB 0 1 +501e09347e +0c46f11af4
- b2c6d93ed6 en-GB 0 1 +0cfd1da337+3b66412abb+9fe7d70b99+aabfd8a425+ed5b82540d+f0c1a7471c +7c0ee1f21f+7c0ee1f21f+7c0ee1f21f+6e4cd4e964+6e4cd4e964+6e4cd4e964+47ff3cbdfb+47ff3cbdfb+47ff3cbdfb+d0d957df76+d0d957df76+d0d957df76+c615d8f93d+c615d8f93d+c615d8f93d+7a39c22772+7a39c22772+7a39c22772+e0cddafb0c+e0cddafb0c+e0cddafb0c+5d84b5d59b+5d84b5d59b+5d84b5d59b+908a8eba9b+908a8eba9b+908a8eba9b+ab49ec7fe1+ab49ec7fe1+ab49ec7fe1+32bd45d673+32bd45d673+32bd45d673+034b52371a+034b52371a+034b52371a+a57e096694+a57e096694+a57e096694+b4987504c4+b4987504c4+b4987504c4+fab0823b8c+fab0823b8c+fab0823b8c+4d3301bb58+4d3301bb58+4d3301bb58
- c51e455b41 en-GB 0 1 +0cfd1da337+3b66412abb+3dc4f9edb3+6d6ff6dfa9+7fdeaed9e6+aabfd8a425+ecb1ea1310+ed5b82540d+f0c1a7471c+f794bbeea9+ff5374fe7b +cd0b922ae9+715bbd61a7+c85f939050+27ee8090e5+1a8244dcb9+7629b98dae+4a1952b332+9bfc223250+119872cf31+eeb3c8a284+dc24002688+4ea5ed6fa9
- d8bc1f3c26 en-GB 0 1 +aa68c5e9d8 +77ab66d0a7+616a5e5a99
- e6b39a9662 en-GB 0 1 +8b64f96dee +86c16679cf
- e99b746722 en-GB 0 1 +aa68c5e9d8 +77ab66d0a7+616a5e5a99
- ec117c2bf4 en-GB 0 1 +aa68c5e9d8 +77ab66d0a7+616a5e5a99
- f7c0c2bbc9 en-GB 0 1 +9915da7007 +c25a15a2c0
listed:
- 05be7f03fa en-GB 0 1 +0cfd1da337+176b92c2ff+3b66412abb+3dc4f9edb3+6d6ff6dfa9+7fdeaed9e6+9a141a1ede+aabfd8a425+ecb1ea1310+ed5b82540d+f0c1a7471c+f794bbeea9+ff5374fe7b +31651ac52c+4476e2ea1f+8d4e850c6f+49f7204f96+ae6c6c3463+72c8cded4b+5a00024d7d+6234423bfa+24637588fc+79b0405e28+73fed98fb6+4ce5a0ed70+a7932a4798+664fbf4121+dd6a3b5dae+7b77eba960+e22ccc32f8+faece4b06c+52ad29cf34+0e451a5ab8+3c16229570+a8e17c21fa+dd49f8325e+717a1f52d3+f0ba579f3e+1edccc0ad2+235bfbb209+8706802b6f+a2134ef8f8+284cc569ca+ecd713e0b1+cab96fe41b+cfa49df6f8+cfa49df6f8+cfa49df6f8
- 16c000d785 en-GB 0 1 +73c3d94ae9 +a87d96d52e
- 5b4818f81c en-GB 3 1 +dad9ced221 +f8589f3fc3
- 6c82d35dd5 en-GB 3 1 +ce6059c92b +9902ec16b2
- 780aa7ce5a en-GB 0 1 +bf942f32c2 +a6e3174a9f
- 8391656dea en-GB 0 1 +bf942f32c2 +fb6aa759c0
- 8f8e24f65c en-GB 0 8 +0cfd1da337+176b92c2ff+3424152827+3b66412abb+3dc4f9edb3+6d6ff6dfa9+7fdeaed9e6+9a141a1ede+ba21cfdfbe+ecb1ea1310+f0c1a7471c+f794bbeea9+ff5374fe7b +aa569e9569+de70ff604a+131d6d9f2b+7344f138d8+21cb1ea8ff+33f773758f+937486bcb0+2f6854ee7c
- 9dcba66781 en-GB 0 1 +73c3d94ae9 +be764ac6e7
- a6d16f8ddf en-GB 0 1 +73c3d94ae9 +977ed41042
- a968f03590 en-GB 0 1 +bf942f32c2 +04e120be8e
- b66d2ff202 en-GB 3 1 +cd60d83777 +880ea20c70
- bf4fd54603 en-GB 3 1 +7f770c0491 +b1bde132fa
- c51e455b41 en-GB 0 1 +0cfd1da337+176b92c2ff+3b66412abb+3dc4f9edb3+6d6ff6dfa9+7fdeaed9e6+9a141a1ede+aabfd8a425+ecb1ea1310+ed5b82540d+f0c1a7471c+f794bbeea9+ff5374fe7b +155d60ba74+715bbd61a7+ea089a6032+23861aecfe+1a8244dcb9+7629b98dae+4a1952b332+9bfc223250+119872cf31+eeb3c8a284+dc24002688+4ea5ed6fa9+cd0b922ae9+c85f939050+27ee8090e5
listed_after: 6
