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
  wordings: [1]
  fixtures:
  - {home: Birch, away: Cedar, pitch: 1, sitting: 1, result: 5-3}
  - {home: Ash, away: Damson, pitch: 2, sitting: 1, result: 2-4}
- round: 2
  date: '2027-03-09'
  scenario: 2
  wordings: [2]
  fixtures:
  - {home: Cedar, away: Ash, pitch: 1, sitting: 1, first_side: Cedar, result: 4-1}
  - {home: Damson, away: Birch, pitch: 2, sitting: 1, first_side: Damson, result: 2-5}
- round: 3
  date: '2027-03-16'
  scenario: 3
  wordings: [3]
  fixtures:
  - {home: Ash, away: Birch, pitch: 1, sitting: 1, result: 3-2}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1, result: 5-3}
- round: 4
  stage: semi-final
  date: '2027-03-23'
  scenario: 1
  wordings: [1]
  fixtures:
  - {home: Birch, away: Ash, pitch: 1, sitting: 1, result: 2-4}
  - {home: Cedar, away: Damson, pitch: 2, sitting: 1}
scenarios:
- name: The Second Post
  summary: Event cards to keep in hand, and play at the right moment.
  briefing: The postman crosses the square at Chipping Haggle whatever is happening in it, and hands his letters to the nearest man in uniform. Some of them are worth keeping.
  advice: You may hold only one letter. Spend a poor one, so that your hand is free when the good one comes round.
  victory: {rumps: 8, minutes: 75}
  activation: cards
  regulation: true
  unicycle_damage: true
  field:
    shape: rectangle
    size: 30 in x 24 in
    ground: cobbles
    terrain:
    - {kind: road, name: Post road, x: 0.0, y: 0.0, size: 33 in x 3.5 in, turn: 25.0}
    - {kind: cart, name: Mail cart, x: -10 in, y: 4.5 in, size: 3 in, turn: 25.0, effect: blocks}
    - {kind: cart, name: Mail cart, x: 10 in, y: -4.5 in, size: 3 in, turn: 25.0, effect: blocks}
    - {kind: building, name: Post office, x: 0.0, y: 7 in, size: 6 in x 4 in, turn: 25.0, effect: blocks}
    - {kind: building, name: Coaching inn, x: 0.0, y: -7 in, size: 6 in x 4 in, turn: 25.0, effect: blocks}
    - {kind: pump, name: Pump, x: 7 in, y: 7 in, size: 2 in, effect: damage}
    - {kind: pump, name: Pump, x: -7 in, y: -7 in, size: 2 in, effect: damage}
  special_rules:
  - {title: The post, text: 'A letter goes, face up, to the team of the next lancer’s card turned, even after a Joker. If it holds one already, discard the new one. Discard a letter once it is played.',
    changes: play}
  - {title: No dawdling, text: 'While it is ahead, a team has one minute an activation, not counting the other’s part in it. For taking longer it loses a rump.', changes: score}
  cards:
  - {title: A Letter from Mother, text: 'Keep this. Play it just after one of your lancers rolls, to roll again. The second roll stands.', count: 1, changes: play}
  - {title: A Tailor’s Bill, text: 'Keep this. Play it as an enemy lancer’s card is turned: he does not move or attack. The pig and stoker still do.', count: 1, changes: play}
  - {title: A Parcel of Spokes, text: Keep this. Play it as one of your lancers’ activations begins to clear all his damage., count: 1, changes: play}
- name: The Relief of Little Dithering
  summary: Two hold out in the middle until the rest arrive.
  briefing: Two lancers have been shut up on the green with the pig since Tuesday, living on seed cake. The besiegers have had a long ride and would like to be home by dark. A distant bell suggests that
    help is coming, in its own time.
  advice: The Garrison should draw the pig towards the arrow. The Besiegers have twice the cards at first, and no time for repairs.
  victory: {rumps: 8, turns: 8}
  activation: cards
  regulation: true
  unicycle_damage: true
  sides:
  - name: The Garrison
    squad: {starters: 2, substitutes: 2}
    rumps: 1
    reinforcements: [3, 5]
  - name: The Besiegers
    squad: {starters: 4, substitutes: 2}
    starting_damage: 2
  deployment: surrounded
  field:
    shape: square
    size: 70.0
    terrain:
    - {kind: haystack, name: Haystack, x: -19.0, y: 17.0, size: 8.0, effect: blocks}
    - {kind: cart, name: Hay cart, x: 3.0, y: -23.0, size: 7.0, effect: blocks}
    - {kind: pond, name: Duck pond, x: 20.0, y: 19.0, size: 14.0, effect: damage}
    - {kind: bandstand, name: Bandstand, x: -20.0, y: -19.0, size: 12.0, effect: costs-rump}
    - {kind: smithy, name: Smithy, x: 24.0, y: -15.0, size: 11.0, effect: repairs}
  feats:
  - {title: Stout party, text: Score on Molestation when the pig attacks., rumps: 1, secret: false}
- name: Sealed Orders
  summary: Each side draws a secret feat, and may guess the other’s.
  briefing: Horse Guards has sent each captain an envelope, not to be opened until the manoeuvres begin. Few of the orders have much to do with the pig, and all are to be obeyed without seeming to be.
  advice: Ride as if you held two or three of the orders. A straight line tells them which it is.
  victory: {turns: 7}
  activation: cards
  regulation: true
  deployment: corners
  field:
    shape: rectangle
    size: 80 cm x 60 cm
    terrain:
    - {kind: oak, name: Oak, x: -15.0, y: 20.0, size: 9.0, effect: blocks}
    - {kind: well, name: Well, x: 15.0, y: -20.0, size: 6.0, effect: blocks}
    - {kind: haystack, name: Haystack, x: -26.0, y: 2.0, size: 6.0, effect: blocks}
    - {kind: haystack, name: Haystack, x: 26.0, y: -2.0, size: 6.0, effect: blocks}
  special_rules:
  - {title: Intercepted, text: 'Once a game, as a turn begins, a team may name the feat that the other has yet to show. If right, that feat is shown and lost. If wrong, the other team scores a rump.', changes: score}
  feats:
  - {title: Hold the oak, text: End a turn with two lancers touching the oak., rumps: 3, secret: true}
  - {title: Water the men, text: End a turn with two lancers touching the well., rumps: 3, secret: true}
  - {title: Forage, text: End a turn with a lancer touching each haystack., rumps: 3, secret: true}
  - {title: Reconnoitre, text: 'End a turn with one lancer touching the oak, and one the well.', rumps: 3, secret: true}
  - {title: Press the attack, text: Hit the pig with three different lancers., rumps: 3, secret: true}
wordings:
- language: fr
  texts:
  - name Le second courrier
  - briefing Le facteur traverse la place de Marchandon quoi qu’il s’y passe, et remet ses lettres au premier uniforme venu. Certaines valent d’être gardées.
  - field.terrain.1.name Route de poste
  - field.terrain.2.name Malle-poste
  - field.terrain.3.name Malle-poste
  - field.terrain.4.name Bureau de poste
  - field.terrain.5.name Relais
  - field.terrain.6.name Pompe
  - field.terrain.7.name Pompe
  - special_rules.1.title Le courrier
  - special_rules.1.text Une lettre va, face visible, à l’équipe de la prochaine carte de lancier tirée, même après un Joker. Si elle en a déjà une, défaussez la nouvelle. Défaussez une lettre une fois
    jouée.
  - special_rules.2.title On ne traîne pas
  - special_rules.2.text Tant qu’elle mène, une équipe a une minute par activation, sans compter la part de l’autre. Si elle dépasse, elle perd un jambon.
  - cards.1.title Une lettre de maman
  - cards.1.text À garder. Jouez-la juste après un jet de l’un de vos lanciers, pour le refaire. Le second jet compte.
  - cards.1.scenario Le second courrier
  - cards.2.title Une note du tailleur
  - 'cards.2.text À garder. Jouez-la quand sort la carte d’un lancier adverse : il ne roule ni n’attaque. Le cochon et le chauffeur, si.'
  - cards.2.scenario Le second courrier
  - cards.3.title Un colis de rayons
  - cards.3.text À garder. Jouez cette carte au début de l’activation de l’un de vos lanciers pour effacer tous ses dégâts.
  - cards.3.scenario Le second courrier
  - advice Vous ne pouvez garder qu’une lettre. Jouez-en une médiocre, pour avoir la main libre quand viendra la bonne.
  - summary Des cartes d’événement à garder en main, et à jouer au bon moment.
- language: fr
  texts:
  - name La délivrance de Tergiverse
  - briefing Deux lanciers sont enfermés depuis mardi sur le pré avec le cochon, et vivent de quatre-quarts. Les assiégeants ont fait une longue route et aimeraient rentrer avant la nuit. Une sonnette lointaine
    laisse penser que les secours arrivent, à leur rythme.
  - field.terrain.1.name Meule
  - field.terrain.2.name Charrette de foin
  - field.terrain.3.name Mare aux canards
  - field.terrain.4.name Kiosque
  - field.terrain.5.name Forge
  - sides.1.name La Garnison
  - sides.2.name Les Assiégeants
  - feats.1.title Solide au poste
  - feats.1.text Marquez sur un Outrage quand le cochon attaque.
  - advice La Garnison doit attirer le cochon vers la flèche. Les Assiégeants ont d’abord deux fois plus de cartes, et pas le temps de réparer.
  - summary Deux hommes tiennent au centre jusqu’à l’arrivée des autres.
- language: fr
  texts:
  - name Ordres cachetés
  - briefing L’état-major a envoyé à chaque capitaine une enveloppe, à n’ouvrir qu’au début des manœuvres. Peu de ces ordres ont grand-chose à voir avec le cochon, et tous doivent être exécutés sans en
    avoir l’air.
  - field.terrain.1.name Chêne
  - field.terrain.2.name Puits
  - field.terrain.3.name Meule
  - field.terrain.4.name Meule
  - special_rules.1.title Interception
  - special_rules.1.text Une fois par partie, en début de tour, une équipe peut nommer l’exploit que l’autre n’a pas encore montré. Si c’est juste, il est montré et perdu. Si c’est faux, l’autre équipe
    marque un jambon.
  - feats.1.title Tenir le chêne
  - feats.1.text Finissez un tour avec deux lanciers au contact du chêne.
  - feats.2.title Abreuver les hommes
  - feats.2.text Finissez un tour avec deux lanciers au contact du puits.
  - feats.3.title Fourrager
  - feats.3.text Finissez un tour avec un lancier au contact de chaque meule.
  - feats.4.title Reconnaître
  - feats.4.text Finissez un tour avec un lancier au contact du chêne et un autre au contact du puits.
  - feats.5.title Pousser l’attaque
  - feats.5.text Touchez le cochon avec trois lanciers différents.
  - advice Roulez comme si vous aviez deux ou trois de ces ordres. Une ligne droite leur dira lequel c’est.
  - summary Chaque camp pioche un exploit secret, et peut deviner celui de l’autre.
sent:
- 5efb6daf3d65dacc278366f71f82cbec@pigtickler 1 20270302T000001 6fb10b28 2027-03-02 f4fddf+452995 Birch contre Cedar (5–3)
- ba22952dd804f82db51fad1725497c50@pigtickler 1 20270302T000001 958987cc 2027-03-02 bda94d+b5b83c Ash contre Damson (2–4)
- 9f1cdb085068f76500bf6f39269d8138@pigtickler 1 20270302T000001 b109a127 2027-03-09 452995+bda94d Cedar contre Ash (4–1)
- 5303189d65ad564178f5b13081d8e33f@pigtickler 1 20270302T000001 2e5959f4 2027-03-09 b5b83c+f4fddf Damson contre Birch (2–5)
- e9ef91a7ea9f1aeb121ca939f0d3ea33@pigtickler 1 20270302T000001 0898f70f 2027-03-16 bda94d+f4fddf Ash contre Birch (3–2)
- 595910d95cf7ae14fbfa141c8c059a97@pigtickler 1 20270302T000001 58de4fbe 2027-03-16 452995+b5b83c Cedar contre Damson (5–3)
- 8e2f26063eb3d6a57f0a678cba12e8a1@pigtickler 0 20270302T000000 f5daa669 2027-03-23 f4fddf+bda94d Birch contre Ash (2–4)
- 74a82aaed23889407dbfee7293674dee@pigtickler 0 20270302T000000 05726948 2027-03-23 452995+b5b83c Cedar contre Damson
paper_is_known: true
printed:
- 01053f71e5 fr 0 1 +61676c1546 +57bf166d7b
- 05be7f03fa fr 0 1 +133b44ab29+3a2eb76755+3dc4f9edb3+71c83b2722+aabfd8a425+e2cb6b3580+e58c567a4e+ecb1ea1310+f794bbeea9+ff5374fe7b +2904195108+ab76e9b136+a84271d13f+10958204bf+cc179b9493+d87d98e7e9+531c2dd73a+f530e29b9e+38da9c17d9+7e4b4cb18a+193aa287ac+df790e2739+82bfa5a488+87bc3cca96+e264d71aea+0cf0bb222c+5235245387+5235245387+e782c7c108+e782c7c108+e687d24902+e687d24902+4ca9776c09+4ca9776c09
- 05da577bf1 fr 0 1 +61676c1546 +e827c64882
- 12572b7392 fr 0 1 +8de44aa05e +7ae28dd245
- 2bd6290605 fr 0 1 +ccebed6dd8 +1368c609fa+b62956b4e3
- 32ff1897bb fr 0 1 +79c7dacb59 +567a3d7b01
- 527c5d5534 fr 0 1 +fc76febd19 +5845d20834
- 5b4818f81c fr 1 1 +1cd9576601 +9b84b8592c
- 61da86345e fr 0 1 +fc76febd19 +e79dab1769
- 62359ab927 fr 0 1 +61676c1546 +e3a583548a
- 66a7aae5a6 fr 0 1 +8de44aa05e +73db99627a
- 72b6689cf4 fr 0 2 +133b44ab29+3a2eb76755+71c83b2722+aabfd8a425+e2cb6b3580 +1231d52c6b+fecbe93aab+a370ed7313+5bb6f3f60c+cb75776965+ddd0bb3b9b+447aec5149+925dee3ea6+87b65a7fe7
- 8459c37082 fr 0 1 +79c7dacb59 +7589ce8f27
- 8932a9d396 fr 0 1 +79c7dacb59 +a66d6e8046
- 8f8e24f65c fr 0 4 +133b44ab29+3a2eb76755+3dc4f9edb3+70acc5ec8b+71c83b2722+8ad796ab18+e2cb6b3580+ecb1ea1310+f794bbeea9+ff5374fe7b +de033b4076+6fb6291c5a+58cfcc9e23+6ba1ec124f+a3433dcf17+b22c2a1709+be22e73320+02fc2cbd54
- 948c3b1bb0 fr 0 1 +fc76febd19 +d23d924424
- a50dd536bc fr 0 1 +8de44aa05e +69a233fcdb
- a7af94194a fr 0 1 +133b44ab29+3a2eb76755+71c83b2722+aabfd8a425+e2cb6b3580+e58c567a4e +5647d812a2+5647d812a2+7ead1d6abf+7ead1d6abf+ccb3605dfd+ccb3605dfd+426a10ccaa+426a10ccaa+15afe65399+15afe65399
- b2c6d93ed6 fr 0 1 +133b44ab29+3a2eb76755+71c83b2722+9fe7d70b99+aabfd8a425+e2cb6b3580+e58c567a4e +18791d1e76+18791d1e76+32573dbc99+32573dbc99+4ffd0cb03b+4ffd0cb03b+340cf74b86+340cf74b86+c9f113f0a5+c9f113f0a5+0a01aaa4c1+0a01aaa4c1+76ebb25f15+76ebb25f15+9f84ae70c5+9f84ae70c5+997592b21c+997592b21c+4dbff87416+4dbff87416+2b317f7895+2b317f7895+d2dcae23bf+d2dcae23bf+f41bb47c78+f41bb47c78+2e4a236773+2e4a236773+ce9e9ae07a+ce9e9ae07a+8e8c60fe36+8e8c60fe36+54ac068ced+54ac068ced+002c0f7cb5+002c0f7cb5+92fe07388a+92fe07388a+64c34b8b88+64c34b8b88+ed00d8f379+ed00d8f379+f0f76823bc+f0f76823bc
- bc8218bf32 fr 0 1 +79c7dacb59 +fdbb265935
- c51e455b41 fr 0 1 +133b44ab29+3a2eb76755+3dc4f9edb3+71c83b2722+aabfd8a425+e2cb6b3580+e58c567a4e+ecb1ea1310+f794bbeea9+ff5374fe7b +178a4c2692+89173f2e52+b69242445e+41bb39b0fa+4f8b927451+840fb003e3+60db4f1923+98518ccb64+5ebe5502b1+59e9e35658+872099af70+66aa7f49c7+5c0e989713+b0b47a9bb1+1d94957208+20979cd915
- c8c34e93b0 fr 0 1 +fc76febd19 +83563ed6df
- cf3c05a91a fr 1 1 +1abd89a4ce +da28c3b224
- e24b492af5 fr 0 1 +ccebed6dd8 +1368c609fa+b62956b4e3
- e6b39a9662 fr 0 1 +61676c1546 +fc5e43c000
- ea5812a33e fr 1 1 +6e53bdb1ad +39f9a071b7
- ea7a443c5c fr 0 1 +8de44aa05e +a063e6d1da
listed:
- 5b4818f81c fr 4 1 +210e00e446 +
- 96767f00a6 fr 4 1 +823823d1af +e653246d70
listed_after: 7
