kind: scenario
name: Der letzte Zug
summary: Fünfundvierzig Minuten, abwechselnd; wer mit dem Gepäck vorausgeht, punktet, ist aber weg.
briefing: Bis zum letzten Zug bleibt eine Dreiviertelstunde, und der Bahnhofsvorplatz muss genügen. Die Seiten ziehen
  abwechselnd, der Schaffner hat ein Auge auf Trödler, und jemand muss sich um das Gepäck kümmern.
advice: Wer früh geschickt wird, fehlt den Rest des Spiels. Wer spät geschickt wird, kommt vielleicht nicht an.
based_on: regulation
activation: alternating
victory: {minutes: 45}
field:
  ground: cinders
  terrain:
  - {kind: cart, name: Gepäckkarren, x: 0, y: 21, changes: score, effect: 'Unpassierbar. Zweimal pro Spiel und Team
      darf ein Ulan, der ihn zu Beginn seiner Aktivierung berührt, mit dem Gepäck gehen. Sein Team holt einen Schinken;
      er scheidet aus, und sein Platz wird nie besetzt.'}
  - {kind: coal-heap, x: -13, y: 11, effect: blocks}
  - {kind: coal-heap, x: 13, y: 11, effect: blocks}
special_rules:
- {title: Nicht trödeln, changes: score, text: 'Solange ein Team führt, hat es eine Minute pro Aktivierung, den
    Anteil des anderen nicht gerechnet. Braucht es länger, verliert es einen Schinken.'}
# If you change a rule, our briefing is no longer printed. To keep it, delete the next line.
as_issued: {briefing: b906c2, advice: 9f96db, summary: 61c09d, rules: cc271f-eabc39-e63bff-32440f-148421, text: d5622c-f47a95-02307f}
