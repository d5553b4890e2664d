kind: scenario
name: The Second Post
summary: Event cards to keep in hand, and play at the right moment.
briefing: >-
  The postman crosses the square at Chipping Haggle whatever is happening in it, and hands his letters to the
  nearest man in uniform. Some of them are worth keeping.
advice: You may hold only one letter. Spend a poor one, so that your hand is free when the good one comes round.
regulation: true
unicycle_damage: true
activation: cards
victory: {rumps: 8, minutes: 75}
field:
  shape: rectangle
  size: 30x24in
  ground: cobbles
  terrain:
    - {kind: road, name: Post road, size: 33x3.5in, turn: 25}
    - {kind: cart, name: Mail cart, x: -10in, y: 4.5in, size: 3in, turn: 25, effect: blocks}
    - {kind: cart, name: Mail cart, x: 10in, y: -4.5in, size: 3in, turn: 25, effect: blocks}
    - {kind: building, name: Post office, x: 0, y: 7in, size: 6x4in, turn: 25, effect: blocks}
    - {kind: building, name: Coaching inn, x: 0, y: -7in, size: 6x4in, turn: 25, effect: blocks}
    - {kind: pump, x: 7in, y: 7in, size: 2in, effect: damage}
    - {kind: pump, x: -7in, y: -7in, size: 2in, effect: damage}
special_rules:
  - title: The post
    changes: play
    text: >-
      A letter goes, face up, to the team of the next lancer’s card turned, even after a Joker. If it holds one
      already, discard the new one. Discard a letter once it is played.
  - title: No dawdling
    changes: score
    text: >-
      While it is ahead, a team has one minute an activation, not counting the other’s part in it.
      For taking longer it loses a rump.
cards:
  - {title: A Letter from Mother, changes: play, text: "Keep this. Play it just after one of your lancers rolls, to roll again. The second roll stands."}
  - {title: A Tailor’s Bill, changes: play, text: "Keep this. Play it as an enemy lancer’s card is turned: he does not move or attack. The pig and stoker still do."}
  - {title: A Parcel of Spokes, changes: play, text: Keep this. Play it as one of your lancers’ activations begins to clear all his damage.}
