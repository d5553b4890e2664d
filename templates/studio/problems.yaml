# How a form words a problem, by its code. The first wording is used for which the problem has every fact in braces.
# With none, the terminal's words stand, so each fix that speaks of keys or commands needs one here.
messages:
  missing-key: ["{noun} needs its {key}."]
  file-not-found: ["The file {missing} is not there."]
  duplicate-key: ["{key} is given twice."]
  bad-value: ["This should be {expected}, and is {found}."]
  option-needs-teams: ["A solo game has no {key}: that needs teams."]
fixes:
  missing-key: ["Head the columns {headings}, or say what they mean under “What a spreadsheet’s columns mean”.", "Add the {list}.", Fill it in.]
  which-column:
    - "{cure}."
    - "Under “What a spreadsheet’s columns mean”, say whether it is {meant}, or is to be ignored."
    - "Under “What a spreadsheet’s columns mean”, say which of them to read, and have the other ignored."
  no-names: ["Under “What a spreadsheet’s columns mean”, say which has the names, or have them ignored."]
  unknown-key: ["Did you mean {meant}?", It means nothing here.]
  duplicate-key: [One of them has to be removed in a text editor.]
  bad-value:
    - "Turn on {needs}, or take this out."
    - "Change {clashing}, or leave it unset."
    - "Did you mean {meant}?"
    - "Keep within {largest}."
    - "Choose a {kind}."
    - "Take {late} out, or add a round."
    - "Choose {fonts}, or add a font of your own."
  bad-catalogue: ["Put it right in the .po file, or choose another language."]
  odd-score: ["Correct the score. If it is right, allow an odd score on its scenario’s screen."]
  duplicate-name: ["Tell them apart, as with an initial."]
  duplicate-result: ["Correct it in round {round}."]
  ambiguous-match: ["Enter it in its own round, such as round {round}."]
  missing-glyph: ["Add a font that has them under “More about printing”, or spell it another way."]
  nothing-to-print: [Choose something else to print.]
  not-shown: ["Reword the {left_off}, or take that out.", "Choose another theme, or add a part for it to this one."]
  team-count: ["Choose a scenario for {listed}."]
  uneven-teams: [The rules recommend equal teams. Even them up.]
  squad-size: [Add or remove lancers.]
  stars-unassigned: ["Choose them with the star beside a lancer, or write the names on the sheets before play."]
  option-needs-teams: ["Turn it off, or play in teams."]
  forfeit-outside-regulation: [A team then forfeits below its own number of starters.]
  needs-option: ["Turn on {needs}, or take this out.", "Have the lancers go by {order}, or take these out.", Turn it off.]
  starting-damage: ["Turn on {needs}, or start with none."]
  unscheduled-result: ["If you arrange the fixtures yourself, say so as the {key} under “Teams and rules”."]
  drawn-result: ["Give {winner} the place 1, under “Places”.", "Play on for a golden rump. Outside a knock-out, “Teams and rules” can give points for a draw."]
  missing-result: ["Enter the result; or, if {team} came late, give it a first round under “Teams and rules”."]
  double-booking: ["A round that has begun keeps its date: change the {key} or the nights off to fit round it."]
  team-removed: ["Undo that, and give it a last round instead."]
  renamed-or-new:
    - "Under “Teams and rules”, say what {team} was called, or in which round it joins."
    - "Open his team’s “Lancers and look”. Beside {lancer}, say what he was called, or in which round he joins."
    - "Give this team another name: earlier results have {holder} under this one."
    - Give this team another name.
  not-kept-apart: ["Take them out of the list to keep apart, or let it stand."]
  stage-played: ["Undo that, or clear the results of round {round}.", Undo that.]
  shared-results: ["Under “Teams and rules”, keep this league’s results in a file with another name."]
  results-vanished: ["Put the results file back, or copy this league for a new season."]
  file-not-found: ["Put {missing} back, or choose another."]
  similar-file: ["Did you mean {meant}?"]
  stale-rows: [""]
  record-rebuilt: [""]
