kind: scenario
name: Sealed Orders
summary: Each side draws a secret feat, and may guess the other’s.
briefing: >-
  Horse Guards has sent each captain an envelope, not to be opened until the manoeuvres begin.
  Few of the orders have much to do with the pig, and all are to be obeyed without seeming to be.
advice: Ride as if you held two or three of the orders. A straight line tells them which it is.
regulation: true
victory: {turns: 7}
deployment: corners
field:
  shape: rectangle
  size: 80x60
  terrain:
    - {kind: oak, x: -15, y: 20, effect: blocks}
    - {kind: well, x: 15, y: -20, size: 6, effect: blocks}
    - {kind: haystack, x: -26, y: 2, effect: blocks}
    - {kind: haystack, x: 26, y: -2, effect: blocks}
special_rules:
  - title: Intercepted
    changes: score
    text: >-
      Once a game, as a turn begins, a team may name the feat that the other has yet to show. If right, that feat is
      shown and lost. If wrong, the other team scores a rump.
feats:
  - {title: Hold the oak, text: End a turn with two lancers touching the oak., rumps: 3, secret: true}
  - {title: Water the men, text: End a turn with two lancers touching the well., rumps: 3, secret: true}
  - {title: Forage, text: End a turn with a lancer touching each haystack., rumps: 3, secret: true}
  - {title: Reconnoitre, text: "End a turn with one lancer touching the oak, and one the well.", rumps: 3, secret: true}
  - {title: Press the attack, text: Hit the pig with three different lancers., rumps: 3, secret: true}
