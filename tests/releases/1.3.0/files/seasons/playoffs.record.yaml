# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: 9abd2cacf9e53424
revision: 0
columns_accounted_for: true
teams:
- {name: Ash, colour: '#9b1c1c', emblem: crown, pattern: zigzag, headgear: pith-helmet}
- {name: Birch, colour: '#1d3f73', emblem: anchor, pattern: dots, headgear: busby}
- {name: Cedar, colour: '#25663a', emblem: tower, pattern: battlements, headgear: czapka}
- {name: Damson, colour: '#c4931a', emblem: horseshoe, pattern: scallops, headgear: dragoon-helmet}
seeds: [Birch, Cedar, Damson, Ash]
rounds:
- round: 1
  date: '2027-03-02'
  scenario: 1
  fixtures:
  - {home: Birch, away: Cedar, pitch: 1, sitting: 1, result: 5-3}
  - {home: Ash, away: Damson, pitch: 2, sitting: 1, result: 2-4}
- round: 2
  date: '2027-03-09'
  scenario: 1
  fixtures:
  - {home: Cedar, away: Ash, pitch: 1, sitting: 1, result: 4-1}
  - {home: Damson, away: Birch, pitch: 2, sitting: 1, result: 2-5}
- round: 3
  date: '2027-03-16'
  scenario: 1
  fixtures:
  - {home: Ash, away: Birch, pitch: 1, sitting: 1, result: 3-2}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1, result: 5-3}
- round: 4
  stage: semi-final
  date: '2027-03-23'
  scenario: 1
  fixtures:
  - {home: Birch, away: Ash, pitch: 1, sitting: 1, result: 2-4}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1}
scenarios:
- name: Regulation Match
  summary: 'The standard team game: four a side, first to 10, with unicycle damage.'
  briefing: The pig has been stoked, the referee has been found, and the Committee has inspected the lances. Ten rumps take the day. Gentlemen are reminded that a unicycle will bear only so much.
  victory: {rumps: 10}
  activation: cards
  regulation: true
  unicycle_damage: true
  field: {shape: square, size: 60}
sent:
- 5efb6daf3d65dacc278366f71f82cbec@pigtickler 1 20270302T000001 f664a657 2027-03-02 f4fddf+452995 Birch contre Cedar (5–3)
- ba22952dd804f82db51fad1725497c50@pigtickler 1 20270302T000001 336fbcdb 2027-03-02 bda94d+b5b83c Ash contre Damson (2–4)
- 9f1cdb085068f76500bf6f39269d8138@pigtickler 1 20270302T000001 80548974 2027-03-09 452995+bda94d Cedar contre Ash (4–1)
- 5303189d65ad564178f5b13081d8e33f@pigtickler 1 20270302T000001 823153fa 2027-03-09 b5b83c+f4fddf Damson contre Birch (2–5)
- e9ef91a7ea9f1aeb121ca939f0d3ea33@pigtickler 1 20270302T000001 5b4ba42b 2027-03-16 bda94d+f4fddf Ash contre Birch (3–2)
- 595910d95cf7ae14fbfa141c8c059a97@pigtickler 1 20270302T000001 3ba2dc45 2027-03-16 452995+b5b83c Cedar contre Damson (5–3)
- 8e2f26063eb3d6a57f0a678cba12e8a1@pigtickler 0 20270302T000000 80332d33 2027-03-23 f4fddf+bda94d Birch contre Ash (2–4)
- 74a82aaed23889407dbfee7293674dee@pigtickler 0 20270302T000000 56e25272 2027-03-23 452995+b5b83c Cedar contre Damson
paper_is_known: true
printed:
- 05be7f03fa fr 0 1 +30403f957b+3dc4f9edb3+71c83b2722+aabfd8a425+e58c567a4e+ecb1ea1310+f794bbeea9+ff5374fe7b +2904195108+ab76e9b136+a84271d13f+10958204bf+cc179b9493+d87d98e7e9+531c2dd73a+f530e29b9e+38da9c17d9+7e4b4cb18a+193aa287ac+df790e2739+82bfa5a488+87bc3cca96+e264d71aea+0cf0bb222c+6bcf24cf99+6bcf24cf99
- 05da577bf1 fr 0 1 +61676c1546 +2ea6b7a943
- 12572b7392 fr 0 1 +8de44aa05e +eb545054ba
- 5b4818f81c fr 1 1 +797a5294fd +a93c1cb75b
- 61da86345e fr 0 1 +fc76febd19 +7720bbed3a
- 72b6689cf4 fr 0 2 +30403f957b+71c83b2722+aabfd8a425 +1231d52c6b+4dae5ea2e7+9f660daec2+2e158ba429+9713af4ef1+611a2c1be7+6b7577bfba+de296e68e0
- 8932a9d396 fr 0 1 +79c7dacb59 +6cf6c5ee9b
- 8f8e24f65c fr 0 4 +30403f957b+3dc4f9edb3+71c83b2722+8ad796ab18+d92e73463a+ecb1ea1310+f794bbeea9+ff5374fe7b +de033b4076+da2faf33dc+6d592b34c7+6ba1ec124f+a3433dcf17+415360e58e
- b2c6d93ed6 fr 0 1 +30403f957b+71c83b2722+9fe7d70b99+aabfd8a425+e58c567a4e +76a3fab606+76a3fab606+340cf74b86+340cf74b86+c9f113f0a5+c9f113f0a5+62958a563f+62958a563f+9f84ae70c5+9f84ae70c5+e1fb344773+e1fb344773+d2dcae23bf+d2dcae23bf+1a9faaf511+1a9faaf511+146f5c5ae2+146f5c5ae2
- c51e455b41 fr 0 1 +30403f957b+3dc4f9edb3+71c83b2722+aabfd8a425+e58c567a4e+ecb1ea1310+f794bbeea9+ff5374fe7b +4b66d4a9eb+a269254799
- cf3c05a91a fr 1 1 +f9c26f8b09 +516d1a1010
- ea5812a33e fr 1 1 +83ee00ee30 +ef0dd679b7
- fad9dca05c fr 0 1 +a86b1b7d44 +7c2422f3c1+8a265f2243
- fd74819ff6 fr 0 1 +a86b1b7d44 +7c2422f3c1+8a265f2243
listed:
- 5b4818f81c fr 4 1 +21fc58ce5d +
- 96767f00a6 fr 4 1 +c2e6461869 +9b83b1458b
listed_after: 7
