# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: d2721aed245fa57a
revision: 0
columns_accounted_for: true
teams:
- name: Ada
  colour: '#9b1c1c'
  emblem: crown
  pattern: zigzag
  headgear: pith-helmet
  lancers:
  - {number: 1, name: Ada}
- name: Ben
  colour: '#1d3f73'
  emblem: anchor
  pattern: dots
  headgear: busby
  lancers:
  - {number: 2, name: Ben}
- name: Cy
  colour: '#25663a'
  emblem: tower
  pattern: battlements
  headgear: czapka
  lancers:
  - {number: 3, name: Cy}
- name: Di
  colour: '#c4931a'
  emblem: horseshoe
  pattern: scallops
  headgear: dragoon-helmet
  lancers:
  - {number: 4, name: Di}
- name: Ed
  colour: '#5f2d82'
  emblem: key
  pattern: chequers
  headgear: shako
  lancers:
  - {number: 5, name: Ed}
- name: Flo
  colour: '#cf5b12'
  emblem: bell
  pattern: stripes
  headgear: pillbox
  lancers:
  - {number: 6, name: Flo}
- name: Gus
  colour: '#0f7580'
  emblem: cog
  pattern: diamonds
  headgear: bearskin
  lancers:
  - {number: 7, name: Gus}
- name: Hal
  colour: '#26221d'
  emblem: crescent
  pattern: waves
  headgear: top-hat
  lancers:
  - {number: 8, name: Hal}
- name: Ivy
  colour: '#d1588d'
  emblem: shamrock
  pattern: chevrons
  headgear: glengarry
  lancers:
  - {number: 9, name: Ivy}
- name: Jo
  colour: '#6f4420'
  emblem: lightning
  pattern: rings
  headgear: bowler
  lancers:
  - {number: 10, name: Jo}
- name: Kit
  colour: '#73767c'
  emblem: top-hat
  pattern: crosses
  headgear: pith-helmet
  first_round: 2
  lancers:
  - {number: 11, name: Kit}
rounds:
- round: 1
  date: '2027-04-06'
  scenario: 1
  fixtures:
  - home: Ada
    away: Di
    heat: 1
    others: [Gus, Jo]
    finishes: ['5', '3', '1', '0']
    pitch: 1
    sitting: 1
  - home: Ben
    away: Cy
    heat: 2
    others: [Flo]
    finishes: ['3', '1', '5']
    pitch: 2
    sitting: 1
  - home: Ed
    away: Hal
    heat: 3
    others: [Ivy]
    finishes: ['1', '5', '3']
    pitch: 3
    sitting: 1
- round: 2
  date: '2027-04-13'
  scenario: 1
  fixtures:
  - home: Gus
    away: Ivy
    heat: 1
    others: [Cy, Kit]
    finishes: ['5', '3', '1', '0']
    pitch: 1
    sitting: 1
  - home: Di
    away: Ada
    heat: 2
    others: [Ben, Ed]
    pitch: 2
    sitting: 1
  - home: Jo
    away: Flo
    heat: 3
    others: [Hal]
    pitch: 3
    sitting: 1
- round: 3
  date: '2027-04-20'
  scenario: 1
  fixtures:
  - home: Hal
    away: Ben
    heat: 1
    others: [Gus, Ada]
    pitch: 1
    sitting: 1
  - home: Flo
    away: Ivy
    heat: 2
    others: [Kit, Di]
    pitch: 2
    sitting: 1
  - home: Cy
    away: Ed
    heat: 3
    others: [Jo]
    pitch: 3
    sitting: 1
scenarios:
- name: Free-for-All
  summary: 'Solo: no teams, every lancer for himself, first to 5 or the best in 16 turns.'
  briefing: No colours, no captains and no friends. Agree who goes first, since it is the last thing you will agree on. Five rumps win it, if anybody has five by dark, and a dead man's count for nothing.
  mode: solo
  victory: {rumps: 5, turns: 16}
  unicycle_damage: true
  field: {shape: square, size: 60.0}
sent:
- '0c6d2a455ec81317d00be718b3001967@pigtickler 0 20270406T000000 e1dbe7e3 2027-04-06 99a563+16ab72+62128b+78ae3c Heat 1: Ada, Di, Gus and Jo'
- '167d067ca64985861cede13db16a99b0@pigtickler 0 20270406T000000 cea79618 2027-04-06 030d75+0b6596+155065 Heat 2: Ben, Cy and Flo'
- '9dbdf24a71424817ebe67aecf5e3c525@pigtickler 0 20270406T000000 ac15b370 2027-04-06 61b968+260728+fed1a0 Heat 3: Ed, Hal and Ivy'
- 'c0385c37a88b03e69908caa899e5bfdc@pigtickler 0 20270406T000000 c0e77d0c 2027-04-13 62128b+fed1a0+0b6596+875d60 Heat 1: Gus, Ivy, Cy and Kit'
- 'a84575d42dbc18f4b7388f49ba8b7547@pigtickler 1 20270406T000001 13eae517 2027-04-13 16ab72+99a563+030d75+61b968 Heat 2: Di, Ada, Ben and Ed'
- '53db2e772fa20f685a60f9e83bf6a4cc@pigtickler 0 20270406T000000 3c253a8b 2027-04-13 78ae3c+155065+260728 Heat 3: Jo, Flo and Hal'
- '5a22c83bf6cb4f20133d0ad24b821331@pigtickler 0 20270406T000000 be428c62 2027-04-20 260728+030d75+62128b+99a563 Heat 1: Hal, Ben, Gus and Ada'
- '2e785befde271e67eb7cdb69c839ac53@pigtickler 0 20270406T000000 081b4614 2027-04-20 155065+fed1a0+875d60+16ab72 Heat 2: Flo, Ivy, Kit and Di'
- 'b1c8db10c6186cad6a640f49582879b1@pigtickler 0 20270406T000000 cc5283af 2027-04-20 0b6596+61b968+78ae3c Heat 3: Cy, Ed and Jo'
- '0d1205832c20b620453547459807e7e9@pigtickler 1 20270406T000001 40f67a0a 2027-04-13 fed1a0+0b6596+16ab72+99a563 Heat 1: Ivy, Cy, Di and Ada'
- '8a70e77581db6763d36ef88fdc9a789d@pigtickler 1 20270406T000001 ffc635df 2027-04-13 78ae3c+155065+61b968 Heat 2: Jo, Flo and Ed'
- '9040b0c30f65faf26f3f2924fe8197d4@pigtickler 1 20270406T000001 cc750b65 2027-04-13 62128b+260728+030d75 Heat 3: Gus, Hal and Ben'
- '960f48c47002532f31315857c64c1765@pigtickler 1 20270406T000001 3314509e 2027-04-20 0b6596+78ae3c+260728 Heat 3: Cy, Jo and Hal'
- 'c070880e273626a7bc4e894cc1da810a@pigtickler 1 20270406T000001 6ea9d95b 2027-04-20 155065+62128b+fed1a0 Heat 2: Flo, Gus and Ivy'
paper_is_known: true
printed:
- 032ae4884b en-GB 1 1 +7182fa2397 +3f9074c244
- 2cece0473c en-GB 2 1 +eb53a30fb9 +a5ee536e90
- 3b76bb0c42 en-GB 0 1 +16da6cf604 +ad5b83ba2b+eeb351cccc
- 5501aeb88a en-GB 1 1 +ea128164e4 +49dfd5d01f
- 5b4818f81c en-GB 1 1 +37f7fff843 +b86fcff8bb
- 5b4818f81c en-GB 2 1 +29d337c6a2 +61ae60b948
- 698faeacba en-GB 2 1 +644d268836 +0ef7748a15
- 72b6689cf4 en-GB 0 3 +aabfd8a425+e1dd9a55af+f0c1a7471c +c4ff311563+4ddb0f0e96+e4623bc995+ffdf5d929e+9bede1b5d8+5234014e1d+b33546e403+aaae1f850f
- 8f8e24f65c en-GB 0 1 +112fd6da98+17b90ad4b0+1b2d98fcd5+21810af24a+26730e6b20+2e4b989fa5+2eec8f7a07+5d2906b5ac+615d3af1d6+77bf29f4a5+99c33231bb+a3f0c83327+a5530cebad+e1dd9a55af+f0c1a7471c +e3ea0b5265+756c19cb3a+6ce9b36cbf+f13612b143+a8e0cc2630
- 93f39dd305 en-GB 0 1 +16da6cf604 +ad5b83ba2b+eeb351cccc
- a82fc8fffb en-GB 2 1 +c3884f474b +7e3fc3cd23
- b2c6d93ed6 en-GB 0 1 +9fe7d70b99+aabfd8a425+e1dd9a55af+ed5b82540d+f0c1a7471c +6e56018686+6e56018686+6e56018686+a7f2229088+a7f2229088+a7f2229088+760fd2f51f+760fd2f51f+760fd2f51f+e2dc99bc05+e2dc99bc05+e2dc99bc05+d6cac6d2a4+d6cac6d2a4+d6cac6d2a4+34e59a2d37+34e59a2d37+34e59a2d37+d4ac197d51+d4ac197d51+d4ac197d51+b6e44dc858+b6e44dc858+b6e44dc858
- b6c61263ba en-GB 0 1 +016f39bb2b+0f290d7bdc+421ab9b8d7+458a4a6e87+617fcb25be+6d1feb86b6+72ea21a086+abfba0db49+af4a520964+b09dfbfb97+ba3b7c0570+f0c1a7471c +00a4c70887+844824bd0d
- c51e455b41 en-GB 0 1 +112fd6da98+17b90ad4b0+1b2d98fcd5+21810af24a+26730e6b20+2e4b989fa5+2eec8f7a07+5d2906b5ac+615d3af1d6+99c33231bb+a5530cebad+aabfd8a425+e1dd9a55af+ed5b82540d+f0c1a7471c +0aef836a18+5304ae2f57
- cf2d9f6dc7 en-GB 0 1 +16da6cf604 +ad5b83ba2b+eeb351cccc
- eb488629b7 en-GB 1 1 +e482d88482 +e032175e37
