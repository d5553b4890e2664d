kind: scenario
name: The Colonel’s Nephew
summary: One lancer a side scores double, and gives a rump away if he is hurt.
briefing: >-
  Each side has been sent a nephew. He is to distinguish himself, his aunt is watching from the glasshouse,
  and if he comes home with so much as a scratch, somebody will be posted to Aden.
advice: A nephew kept safe is a lancer wasted. Keep a friend between him and the pig.
regulation: true
victory: {rumps: 9, turns: 10}
deployment: corners
field:
  size: 70
  terrain:
    - {kind: glasshouse, x: -21, y: 21, size: 13, effect: costs-rump}
    - {kind: fountain, x: 21, y: -21, size: 10, effect: blocks}
    - {kind: hedge, name: Topiary, x: -16, y: -4, effect: blocks}
    - {kind: hedge, name: Topiary, x: 16, y: 4, effect: blocks}
    - {kind: statue, name: Ancestor, x: 3, y: 19, effect: blocks}
    - {kind: statue, name: Ancestor, x: -3, y: -19, effect: blocks}
special_rules:
  - title: The nephew
    changes: score
    text: >-
      Before set-up each team names one starter, and marks his figure. His rumps off the pig count double.
      (A rump off the pig is a hit, or a Molestation roll that scores.)
  - title: What will his aunt say?
    changes: score
    text: >-
      The other team scores a rump each time that he is wounded, and another if he goes out for good.
      No substitute becomes a nephew.
