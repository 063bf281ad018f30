### German. Written by a model, and no native speaker has checked it.

## Rows

review-no-rows = Du hast noch nicht geraten.
    .cue = edge
review-needs-two-rows = Zum Vergleichen brauche ich zwei verschiedene Reihen.
    .cue = error
review-refused =
    { $flaw ->
        [length]
            Das { $count ->
                [one] ist
               *[other] sind
            } { $given ->
                [none] { part-pegs }.
               *[some] { part-pegs }: { $given }.
            } Ich brauche { $length ->
                [one] eine
               *[other] { $length }
            }.
        [range]
            { $hidden ->
                [yes] Eine davon gibt es in diesem Spiel nicht.
               *[no] { $stray } gibt es in diesem Spiel nicht.
            } { $unit ->
                [colour] Es gibt { $symbols }.
               *[digit] Es gibt { $lowest } bis { $highest }.
            }
        [repeat]
            { $hidden ->
                [yes] Eine davon
               *[no] { $twice }
            } kommt mehrmals vor, und in diesem Spiel gibt es keine Wiederholungen.
       *[leading-zero] Eine Zahl kann nicht mit Null anfangen.
    }
    .cue = error
review-draft-kept =
    { $count ->
        [one] Deine erste { part-unit }
       *[other] Deine ersten { $count } { part-units }
    } habe ich noch.
review-row-read =
    { $at_edge ->
        [yes]
            { $number ->
                [1] Anfang.
               *[other] Ende.
            }
       *[no] { "" }
    } Reihe { $number } war { $guess }. { $feedback }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-row-was = Reihe { $number } war { $guess }.
review-cell-read =
    { $at_edge ->
        [yes] Rand.
       *[no] { "" }
    } Auf Position { $position } steht { $digit }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-no-such-row = Diese Reihe gibt es nicht. Das Brett hat { part-row-count }.
    .cue = error
review-no-such-position = Position { $position } gibt es nicht. Die letzte ist Position { $length }.
    .cue = error
review-tried-at = Auf Position { $position } hast du { $digits } probiert.
review-tried-where =
    { $count ->
        [0] { $digit } hast du noch nicht probiert.
        [one] Du hast { $digit } in einer Reihe probiert.
       *[other] Du hast { $digit } in { $count } Reihen probiert.
    }
review-tried-in-row =
    Reihe { $number }, { $positions ->
        [one] Position
       *[other] Positionen
    } { $positions }: { $feedback }.
review-untried =
    { $digits ->
        [0] Du hast schon alle probiert.
       *[other] Noch nicht probiert hast du { $digits }.
    }
review-changes =
    { $positions ->
        [0] Nichts hat sich geändert.
        [one] Nur Position { $positions } hat sich geändert, von { $gone } zu { $come }.
       *[other]
            { $all ->
                [yes] Alle Positionen
               *[no] Die Positionen { $positions }
            } haben sich { $gone ->
                [0] geändert, aber neu ist nur die Reihenfolge.
               *[other] geändert. Du hast { $gone } herausgenommen und { $come } eingesetzt.
            }
    }
review-well-placed-moved = Richtig platziert: { part-moved }
review-misplaced-moved = Falsch platziert: { part-moved }

## Notes

notes-nothing-to-undo =
    Es gibt keine Notiz zum Zurücknehmen. Einen Versuch kannst du nicht zurücknehmen.
    .cue = error
notes-too-many =
    Mehr als hundert Notizen kann ich mir nicht merken. Nimm eine zurück oder lösch alle.
    .cue = error
notes-undo-helps = Wenn das ein Versehen war, { part-give }: rückgängig.
notes-noted =
    Notiert: { $claims }. { $replaced ->
        [none] { "" }
       *[some] Das ersetzt deine Notiz: { $replaced }.
    }
notes-notes-dropped =
    { $count ->
        [one] Diese Notiz
       *[other] Diese Notizen
    } habe ich gestrichen: { $claims }.
notes-notes-read =
    { $undone ->
        [yes] Zurückgenommen.
       *[no] { "" }
    } { $claims ->
        [none] Du hast keine Notizen.
       *[some] Du hast notiert: { $claims }.
    }
notes-too-many-copies = Der Code hat nur { part-length }.
    .cue = error
