kind: scenario
name: The Wager
summary: Three times, each team bets rumps on how many it will score.
briefing: >-
  Things were said after dinner, and the Adjutant wrote them down. Three times this afternoon each captain
  must say what his side is about to do, and then be seen to do it. The club has advanced each of them credit.
advice: A bet of 3 swings six rumps. Once the bets are shown, play for whichever is larger, theirs or yours.
regulation: true
unicycle_damage: true
victory: {turns: 9}
field:
  shape: hexagon
  size: 60
  ground: cobbles
  terrain:
    - {kind: aspidistra, x: -17, y: 10, size: 6, effect: blocks}
    - {kind: aspidistra, x: 17, y: -10, size: 6, effect: blocks}
    - {kind: barrels, name: The port, x: -2, y: 20, effect: damage}
    - {kind: barrels, name: The port, x: 2, y: -20, effect: damage}
special_rules:
  - title: Laying
    changes: score
    text: Before turns 1, 4 and 7, each team writes down a number from 1 to 4. Both then show.
  - title: Settling
    changes: score
    text: >-
      After turns 3, 6 and 9, count the rumps that a team scored off the pig in those three turns. If it reached
      its number, it gains that number as well. If not, it loses that number.
      (A rump off the pig is a hit, or a Molestation roll that scores.)
  - title: Credit
    changes: score
    text: A score may fall below nothing. Write the debt beside the track, and pay it off first.
timeline:
  - {turn: 1, changes: score, text: Lay a bet.}
  - {turn: 4, changes: score, text: "Settle, and lay again."}
  - {turn: 7, changes: score, text: "Settle, and lay again."}
  - {turn: 9, changes: score, text: Settle as it ends.}
