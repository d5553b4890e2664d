kind: scenario
name: The Boiler’s Going
summary: Late rumps count double, and from turn 6 any Joker may be the last.
briefing: >-
  The pig has developed a knock. The engineer says that it will run all the better for a while, and then stop
  rather suddenly. Cold water would put off the moment, if anybody wanted it put off.
advice: Ahead, you want the bang; behind, you want the water. Either way it takes a man who could be chasing double rumps.
regulation: true
unicycle_damage: true
victory: {turns: 9}
field:
  shape: rectangle
  size: 75x55
  ground: cobbles
  pig: {x: -10, y: 0}
  terrain:
    - {kind: water-tower, x: 24, y: 0, size: 10, changes: play, effect: "Nobody may pass through. It has the valve on it."}
    - {kind: coal-heap, x: 5, y: 17, effect: damage}
    - {kind: coal-heap, x: 5, y: -17, effect: damage}
    - {kind: barrels, x: -28, y: 16, effect: blocks}
    - {kind: barrels, x: -28, y: -16, effect: blocks}
special_rules:
  - title: Full steam
    changes: score
    text: >-
      From turn 5, each rump off the pig counts as two.
      (A rump off the pig is a hit, or a Molestation roll that scores.)
  - title: The bang
    changes: ending
    text: From turn 6, roll a die after each turn’s upkeep. On 5 or more, that was the last turn.
  - title: The valve
    changes: ending
    text: Before that roll, the team with more lancers touching the water tower may give it +1 or −1.
timeline:
  - {turn: 5, changes: score, text: Rumps count double from now.}
  - {turn: 6, changes: ending, text: Roll for the bang from now.}
