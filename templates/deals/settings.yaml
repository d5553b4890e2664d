# Settings. A deal takes the first piece of terrain and two of the others, so a briefing may speak only of the first.
- places: [Little Dithering, Much Loitering, Nether Wallow, Long Sulking]
  briefings:
    - "%(place)s has lent its green, on condition that nobody upsets the ducks."
    - "The whole of %(place)s has turned out, chiefly to see who goes in the pond."
  fields: [{shape: square, size: 60}, {shape: circle, size: 75}]
  terrain:
    - {kind: pond, name: Duck pond, effect: damage}
    - {kind: pump, effect: blocks}
    - {kind: oak, effect: blocks}
    - {kind: stream, name: Brook, size: 18, alone: false, effect: damage}
    - {kind: flower-bed, effect: costs-rump}
- places: [Gritting Junction, Sootham Sidings, Crawley Halt, Clinker Cross]
  briefings:
    - "The railway company has lent the yard at %(place)s, coal and all."
    - "There is nothing due at %(place)s until six, and the coal has been stacked with some care."
  fields: [{shape: rectangle, size: 90x60, ground: cinders}, {shape: rectangle, size: 80x55, ground: cinders}]
  terrain:
    - {kind: coal-heap, effect: damage}
    - {kind: water-tower, effect: blocks}
    - {kind: barrels, effect: blocks}
    - {kind: building, name: Goods shed, effect: blocks}
    - {kind: scrap-heap, name: Spare parts, effect: repairs}
- places: [Haughty Towers, Gloaming Hall, Fallow Court, Mortmain Abbey]
  briefings:
    - "The gardens of %(place)s are open for the day. The flower beds are not."
    - "His Lordship has offered the lawn at %(place)s, and has not told the head gardener about the flower beds."
  fields: [{shape: hexagon, size: 70}, {shape: square, size: 70}]
  terrain:
    - {kind: flower-bed, effect: costs-rump}
    - {kind: fountain, effect: blocks}
    - {kind: glasshouse, effect: damage}
    - {kind: statue, effect: blocks}
- places: [Grubb’s Farm, Mangold End, Turnip Bottom, Cold Harrow]
  briefings:
    - "The hay is in at %(place)s, and stands about the field in stacks."
    - "The farmer at %(place)s has seen pigs before, and asks only that you go round the haystacks."
  fields: [{shape: square, size: 75}, {shape: rectangle, size: 90x60}]
  terrain:
    - {kind: haystack, effect: blocks}
    - {kind: midden, changes: play, effect: "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: cart, effect: blocks}
    - {kind: fence, size: 15, alone: false, effect: blocks}
    - {kind: beehives, effect: damage}
- places: [Shrimpton Sands, Bracing-on-Sea, Winkle Bay, Great Drizzle]
  briefings:
    - "The tide is out at %(place)s, and several families have spread their picnics in the way."
    - "It is the height of the season at %(place)s, and the picnickers were there first."
  fields: [{shape: rectangle, size: 90x55, ground: sand}, {shape: circle, size: 75, ground: sand}]
  terrain:
    - {kind: picnic, effect: costs-rump}
    - {kind: bandstand, effect: blocks}
    - {kind: pond, name: Rock pool, effect: damage}
    - {kind: tent, name: Bathing tent, effect: blocks}
- places: [Chipping Haggle, Market Dawdle, Tuppenny Cross, Corn Hithe]
  briefings:
    - "It is market day in %(place)s, and the brewer has left his barrels where they fell."
    - "The square at %(place)s is yours, barrels and all."
  fields: [{shape: square, size: 60, ground: cobbles}, {shape: hexagon, size: 65, ground: cobbles}]
  terrain:
    - {kind: barrels, effect: damage}
    - {kind: statue, name: Alderman, effect: blocks}
    - {kind: cart, name: Market cart, effect: costs-rump}
    - {kind: fountain, effect: blocks}
- places: [Fort Blunder, Aldersnort, Camp Muddle, Pipeclay Barracks]
  briefings:
    - "The parade ground at %(place)s is free, though the Artillery will not move its guns."
    - "The Colonel at %(place)s regards this as training, and has left the guns out to make it so."
  fields: [{shape: rectangle, size: 60x80, ground: sand}, {shape: square, size: 70, ground: sand}]
  terrain:
    - {kind: cannon, effect: blocks}
    - {kind: tent, name: Officers’ mess, effect: costs-rump}
    - {kind: barrels, name: Powder kegs, effect: damage}
    - {kind: well, effect: blocks}
- places: [Chilblain Mere, Frostwick, Perishing Fen, Winterbourne Bleak]
  gives: [winter]
  briefings:
    - "It has snowed at %(place)s, and the ice on the pond is thought to be nearly thick enough."
    - "The Boxing Day meet at %(place)s goes ahead, thin ice or no."
  fields: [{shape: circle, size: 70, ground: snow}, {shape: hexagon, size: 70, ground: snow}]
  terrain:
    - {kind: pond, name: Thin ice, effect: damage}
    - {kind: hedge, name: Holly, effect: blocks}
    - {kind: barrels, name: Hot punch, changes: play, effect: "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: well, effect: blocks}
- places: [Blea Moor, Wuthering Bottom, High Dudgeon, Grouse Nab]
  briefings:
    - "The only level ground at %(place)s is already occupied by sheep."
    - "It is a long ride up to %(place)s, and the sheep are not pleased to see you."
  fields: [{shape: hexagon, size: 75}, {shape: circle, size: 80}]
  terrain:
    - {kind: sheep, effect: costs-rump}
    - {kind: wall, name: Dry-stone wall, size: 16, alone: false, effect: blocks}
    - {kind: mud, name: Bog, changes: play, effect: "A lancer who rides on to it stops there, and may not attack in that activation."}
    - {kind: hedge, name: Gorse, effect: damage}
    - {kind: well, effect: blocks}
- places: [St Swithin’s, Tombola Magna, Curate’s Piece, Bunting Parva]
  briefings:
    - "The match is the chief attraction of the fête at %(place)s, after the tea tent."
    - "At %(place)s the proceeds are for the church roof, so kindly mind the tea tent."
  fields: [{shape: circle, size: 70}, {shape: square, size: 65}]
  terrain:
    - {kind: tent, effect: costs-rump}
    - {kind: bandstand, effect: blocks}
    - {kind: aspidistra, name: Prize aspidistra, effect: blocks}
    - {kind: beehives, effect: damage}
- places: [Belgravia Mansions, Gavotte House, Pomfret Square, Chaperon Place]
  gives: [indoors]
  briefings:
    - "Rain has driven the match indoors at %(place)s, where the vases are irreplaceable."
    - "They have waxed the ballroom floor at %(place)s, and have not thought to move the vases."
  fields: [{shape: rectangle, size: 70x50, ground: boards}, {shape: square, size: 55, ground: boards}]
  terrain:
    - {kind: vase, effect: costs-rump}
    - {kind: aspidistra, effect: blocks}
    - {kind: statue, effect: damage}
    - {kind: fountain, name: Champagne fountain, effect: blocks}
- places: [Slagthorpe, Brassington, Foundry Lane, Smelting Hill]
  briefings:
    - "The works at %(place)s has stopped for the afternoon, leaving its scrap heap in the yard."
    - "The ironmaster of %(place)s is a keen sportsman, and his scrap heap is at your disposal."
  fields: [{shape: square, size: 65, ground: cinders}, {shape: hexagon, size: 70, ground: cobbles}]
  terrain:
    - {kind: scrap-heap, effect: repairs}
    - {kind: coal-heap, effect: blocks}
    - {kind: mud, name: Slurry, effect: damage}
    - {kind: water-tower, effect: blocks}
