kind: scenario
name: A Bird in the Hand
summary: "Solo: rumps count only once they are banked, and a full bag pays extra."
briefing: >-
  The scorer has gone to sit in the tea tent, and will write down nothing that is not reported to him in person.
  He likes large numbers. A man who has been sat on by the pig tends to forget his.
advice: Three in the bag make five in the book, or nothing at all. Seven of the pig’s attacks in twelve will empty it.
mode: solo
unicycle_damage: true
victory: {rumps: 8, turns: 15}
deployment: opposite-edges
field:
  shape: rectangle
  size: 75x50
  pig: {x: -12, y: 0}
  terrain:
    - {kind: tent, name: Scorer’s tent, x: 27, y: 0, size: 12, changes: play, effect: "Nobody may pass through. End your move touching it to report."}
    - {kind: beehives, x: 11, y: 10, size: 7, effect: damage}
    - {kind: beehives, x: 11, y: -10, size: 7, effect: damage}
    - {kind: sheep, x: -29, y: 15, effect: blocks}
    - {kind: sheep, x: -29, y: -15, effect: blocks}
special_rules:
  - title: The bag
    changes: score
    text: >-
      A rump off the pig is not scored yet. It goes in the lancer’s bag, which holds three; keep count with coins.
      (A rump off the pig is a hit, or a Molestation roll that scores.)
  - title: Reporting
    changes: score
    text: A lancer who reports empties his bag. One in it scores 1 rump, two score 3, and three score 5.
  - title: Forgetting
    changes: score
    text: >-
      A lancer who is wounded, takes damage or leaves the field loses all that is in his bag.
      Whatever is in a bag at the end is lost too, and a golden rump needs no reporting.
