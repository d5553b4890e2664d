kind: league
title: Comings and goings
teams: [Ash, Birch, Cedar, Damson, Elm, Fir, Gorse, Hazel]
start: 2027-02-02
timezone: Europe/London
skip_dates: [2027-02-16]
scenarios: [regulation, thin-red-line]
results: comings.csv
replaces: {Gorse: Elm}
withdrawn: {Birch: 2}
walkovers: when-due
