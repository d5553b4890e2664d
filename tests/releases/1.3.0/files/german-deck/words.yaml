# The club's own phrases for its cards. `pigtickler words` lists them all.
series: Helden von Dessau
event: ZWISCHENFALL
back: SCHWEINEKITZLER
