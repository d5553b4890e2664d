# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.
kind: record
version: 1
calendar_id: fe3e6f5162e31072
revision: 0
pitches: 2
swiss_rounds: 4
deal: balaclava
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
- {name: Gorse, colour: '#0f7580', emblem: cog, pattern: diamonds, headgear: bearskin}
- {name: Hazel, colour: '#26221d', emblem: crescent, pattern: waves, headgear: top-hat, first_round: 3}
rounds:
- round: 1
  date: '2027-01-05'
  scenario: 1
  fixtures:
  - {home: Ash, away: Birch, pitch: 1, sitting: 1, time: '19:00', result: 10-3}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1, time: '19:00', result: 10-5}
  - {home: Newts, away: Fir, pitch: 1, sitting: 2, time: '20:30', result: 0-10}
  - {home: Gorse}
- round: 2
  date: '2027-01-12'
  scenario: 2
  fixtures:
  - {home: Fir, away: Ash, pitch: 1, sitting: 1, time: '19:00', result: 10-6}
  - {home: Gorse, away: Cedar, pitch: 2, sitting: 1, time: '19:00', result: 6-10}
  - {home: Damson, away: Birch, pitch: 1, sitting: 2, time: '20:30', result: 10-1}
  - {home: Newts}
- round: 3
  date: '2027-01-19'
  scenario: 3
  fixtures:
  - {home: Fir, away: Cedar, pitch: 1, sitting: 1, time: '19:00', result: 3-10}
  - {home: Damson, away: Gorse, pitch: 2, sitting: 1, time: '19:00', result: 10-2}
  - {home: Ash, away: Newts, pitch: 1, sitting: 2, time: '20:30'}
  - {home: Birch, away: Hazel, pitch: 2, sitting: 2, time: '20:30'}
dealt: [1, 2, 3, 4, 5]
scenarios:
- name: An Objection at Gritting Junction
  briefing: The railway company has lent the yard at Gritting Junction, coal and all. The stewards like a close finish, and will hear any complaint from the side that is losing. The referee has a luncheon
    engagement, and will come back from it in a severe mood. The ground is booked for seven turns and no longer.
  advice: Being one rump behind is not the worst place to be.
  victory: {turns: 7}
  activation: cards
  regulation: true
  unicycle_damage: true
  field:
    shape: rectangle
    size: 80 cm x 55 cm
    ground: cinders
    terrain:
    - {kind: coal-heap, name: Coal heap, x: -3.0, y: -18.0, size: 7.0, effect: damage}
    - {kind: coal-heap, name: Coal heap, x: 3.0, y: 18.0, size: 7.0, effect: damage}
    - {kind: barrels, name: Barrels, x: -22.0, y: -19.0, size: 5.0, effect: blocks}
    - {kind: barrels, name: Barrels, x: 22.0, y: 19.0, size: 5.0, effect: blocks}
    - {kind: scrap-heap, name: Spare parts, x: 19.0, y: -6.0, size: 10.0, effect: repairs}
  special_rules:
  - {title: Objection, text: 'Once a turn, a team that is behind may object to an enemy lancer’s card as it is turned. Discard it: nobody moves. It may not object to the same card in the next turn.'}
  - {title: Luncheon, text: 'The referee is off the field in turns 3 and 4; then he returns where he stood. From turn 5, each team may once have him caution an enemy lancer as his activation begins: that
      lancer does not move or attack in it.'}
  overrules: [early-end]
  timeline:
  - {turn: 3, text: The referee leaves.}
  - {turn: 5, text: He is back.}
- name: Only a Scratch at Gavotte House
  briefing: They have waxed the ballroom floor at Gavotte House, and have not thought to move the vases. Nobody here leaves the field for a mere wound, until he chooses to. The first side to seven may have
    the last word.
  advice: A man on four points is one bad roll from the end of his career.
  victory: {rumps: 7}
  activation: cards
  regulation: true
  unicycle_damage: true
  wound_points: true
  deployment: opposite-edges
  field:
    shape: rectangle
    size: 70 cm x 50 cm
    ground: boards
    terrain:
    - {kind: vase, name: Vase, x: -11.0, y: -18.0, size: 3.0, effect: costs-rump}
    - {kind: vase, name: Vase, x: 11.0, y: 18.0, size: 3.0, effect: costs-rump}
    - {kind: aspidistra, name: Aspidistra, x: -27.0, y: 10.0, size: 3.0, effect: blocks}
    - {kind: aspidistra, name: Aspidistra, x: 27.0, y: -10.0, size: 3.0, effect: blocks}
    - {kind: fountain, name: Champagne fountain, x: 15.0, y: 0, size: 8.0, effect: blocks}
  overrules: [early-end]
- name: While You Wait at Turnip Bottom
  briefing: The hay is in at Turnip Bottom, and stands about the field in stacks. No machine is quite sound, but a travelling smith has set up on the field itself. Both sides are insured against the pig,
    and the policy pays in rumps. The Committee will watch for an hour, but not a lead of four.
  advice: The smithy saves the ride to the edge, but the pig knows where to find you.
  victory: {lead: 4, minutes: 60}
  activation: cards
  regulation: true
  unicycle_damage: true
  starting_damage: 2
  field:
    shape: rectangle
    size: 90 cm x 60 cm
    terrain:
    - {kind: smithy, name: Smithy, x: 26.0, y: 20.0, size: 9.0, effect: repairs}
    - {kind: haystack, name: Haystack, x: -20.0, y: 10.0, size: 6.0, effect: blocks}
    - {kind: haystack, name: Haystack, x: 20.0, y: -10.0, size: 6.0, effect: blocks}
    - {kind: beehives, name: Beehives, x: -25.0, y: -5.0, size: 5.0, effect: damage}
    - {kind: beehives, name: Beehives, x: 25.0, y: 5.0, size: 5.0, effect: damage}
    - {kind: midden, name: Midden, x: 10.0, y: 18.0, size: 7.0, effect: 'A lancer who rides on to it stops there, and may not attack in that activation.'}
    - {kind: midden, name: Midden, x: -10.0, y: -18.0, size: 7.0, effect: 'A lancer who rides on to it stops there, and may not attack in that activation.'}
  special_rules:
  - {title: The policy, text: 'The first two times that the pig wounds one of its lancers, a team scores a rump.'}
  overrules: [early-end]
- name: The Retreat from Market Dawdle
  briefing: The square at Market Dawdle is yours, barrels and all. The Rearguard has three in the saddle, one in reserve, and a lead to defend. The club is run on co-operative lines, and nobody may score
    twice running. You have an hour by the church clock.
  advice: The Rearguard cannot afford to be wounded. The Pursuit can, and should ride accordingly.
  victory: {minutes: 60}
  activation: cards
  regulation: true
  unicycle_damage: true
  sides:
  - name: The Rearguard
    squad: {starters: 3, substitutes: 1}
    rumps: 2
  - name: The Pursuit
    squad: {starters: 4, substitutes: 4}
  deployment: opposite-edges
  field:
    shape: hexagon
    size: 65.0
    ground: cobbles
    terrain:
    - {kind: barrels, name: Barrels, x: -21.0, y: 7.0, size: 5.0, effect: damage}
    - {kind: barrels, name: Barrels, x: 21.0, y: -7.0, size: 5.0, effect: damage}
    - {kind: statue, name: Alderman, x: -1.0, y: 16.0, size: 4.0, effect: blocks}
    - {kind: statue, name: Alderman, x: 1.0, y: -16.0, size: 4.0, effect: blocks}
    - {kind: cart, name: Market cart, x: -10.0, y: -17.0, size: 7.0, effect: costs-rump}
    - {kind: cart, name: Market cart, x: 10.0, y: 17.0, size: 7.0, effect: costs-rump}
  special_rules:
  - {title: Fair shares, text: 'A team’s latest scorer cannot score again until a team-mate has, unless he is its only man on the field.'}
  overrules: [early-end]
- name: Three Brass Balls at Little Dithering
  briefing: The whole of Little Dithering has turned out, chiefly to see who goes in the pond. The machines are in a poor way, and a dealer at the gate will take rumps in part exchange. Any man who scores
    is carried off shoulder-high, whether he likes it or not. A lead of four ends the argument, and so does the ninth turn.
  advice: A new machine costs a rump. Three turns with a spanner may cost more.
  victory: {lead: 4, turns: 9}
  activation: cards
  regulation: true
  unicycle_damage: true
  starting_damage: 4
  deployment: corners
  field:
    shape: circle
    size: 75.0
    terrain:
    - {kind: pond, name: Duck pond, x: 12.0, y: -12.0, size: 12.0, effect: damage}
    - {kind: oak, name: Oak, x: -11.0, y: 11.0, size: 9.0, effect: blocks}
    - {kind: flower-bed, name: Flower bed, x: 14.0, y: 24.0, size: 7.0, effect: costs-rump}
    - {kind: flower-bed, name: Flower bed, x: -14.0, y: -24.0, size: 7.0, effect: costs-rump}
  special_rules:
  - {title: Part exchange, text: 'At the start of a lancer’s activation, his team may give up one of its rumps to clear all his damage.'}
  - {title: Take a bow, text: 'After an activation in which he hits the pig, a lancer goes to the bench and his place is empty. He may not fill that place himself if another substitute is fit.'}
  overrules: [early-end, no-swapping]
sent:
- 873460926550379ed332bbee2bcab556@pigtickler 0 20270105T000000 e28ea5a0 2027-01-05 bda94d+f4fddf Ash v Birch (10–3)
- 165d998f8c4fd6b2d3dbc7eca7a12a6f@pigtickler 0 20270105T000000 6b45a9a0 2027-01-05 452995+b5b83c Cedar v Damson (10–5)
- 1e14cb0e8642a69c670e29547a741617@pigtickler 0 20270105T000000 5a643446 2027-01-05 32a0bc+a08bf0 Newts v Fir (0–10)
- 2e949a0804f1536641cf3a2c2b8fc638@pigtickler 0 20270105T000000 5d9c846a 2027-01-12 a08bf0+bda94d Fir v Ash (10–6)
- 5e8ce715fe809b1b4866138945bd051a@pigtickler 0 20270105T000000 a24b6214 2027-01-12 b82a84+452995 Gorse v Cedar (6–10)
- 3999ea3f115aedba77bd237331d8eb0c@pigtickler 0 20270105T000000 cda05436 2027-01-12 b5b83c+f4fddf Damson v Birch (10–1)
- 7d6969d7d3c1bfe7ee145b31a2f15c68@pigtickler 0 20270105T000000 05f8c450 2027-01-19 a08bf0+452995 Fir v Cedar (3–10)
- bbfd27167dd314b74a3fcaebf6a7ad03@pigtickler 0 20270105T000000 d085545b 2027-01-19 b5b83c+b82a84 Damson v Gorse (10–2)
- f7f798b80bd8b3419b03c85642fc87b1@pigtickler 0 20270105T000000 7832ad10 2027-01-19 bda94d+32a0bc Ash v Newts
- c2dfd09c0b28d745008b4ee089a2180c@pigtickler 0 20270105T000000 0be90371 2027-01-19 f4fddf+d99641 Birch v Hazel
