# A lancer's card
step_lancer: Reiter
step_pig: Schwein
step_stoker: Heizer
name_blank: Name
number_label: "Nr. {number}"
played_by: "gespielt von {player}"
star: "Nur {name}: {bonus}"
star_unnamed: "Nur dieser Reiter: {bonus}"
bonus_manoeuvre: +1 auf Manöverwürfe
bonus_hit: +1 auf Trefferwürfe
bonus_recovery: +1 auf Genesungswürfe
solo_team: Jeder gegen jeden
substitute: "Ersatz: nicht einmischen"
reinforcement: "Bis Runde {turn} beiseitelegen"
series: Helden des Einrads

# The Joker
joker: NARR
joker_index: "N"
turn_over: Die Runde ist vorbei
shuffle: Den Narren ablegen. **Nur die Ablage** mischen.
put_under: Diese Karten **unter** den Reststapel legen.
recovery: Für alle Verwundeten auf Genesung würfeln.
treatment: Für alle im Lazarett auf Genesung würfeln.
repairs: Für alle, die draußen bleiben, auf Reparatur würfeln.
upkeep: Übrige Hausregeln abhandeln.
upkeep_and_track: Übrige Hausregeln abhandeln und die Rundenleiste lesen.
upkeep_by_round: Genesung und alles Weitere laut Übersicht des Spieltags abhandeln.

# Event cards, the back, the box and the substitutes' sheets
event: ZWISCHENFALL
back: SCHWEINEKITZLER
box_title: Initiativkarten
box_count: "{count} Karten"
box_glue: kleben
box_how: An der durchgezogenen Linie schneiden, die gestrichelten rillen und nach hinten falten. Die schmale Lasche innen ankleben, dann beide Enden einstecken.
bench_sheet: "ERSATZKARTEN: NICHT EINMISCHEN"
