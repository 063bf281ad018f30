### Reading the board, and the player's notes.

## Rows

review-no-rows = No guesses yet.
    .cue = edge
review-needs-two-rows = I need two different rows to compare.
    .cue = error
review-refused =
    { $flaw ->
        [length]
            { $given ->
                [none] That is { part-pegs }.
               *[some] That is { part-pegs }, { $given }.
            } I need { $length }.
        [range]
            { $hidden ->
                [yes] One of those is out of range.
               *[no] { $stray } is out of range.
            } Use { part-range }.
        [repeat]
            { $hidden ->
                [yes] One of those is repeated, and this game has no repeats.
               *[no] { $twice } is repeated, and this game has no repeats.
            }
       *[leading-zero] A number cannot start with zero.
    }
    .cue = error
review-draft-kept = I still have your first { part-pegs }.
review-row-read =
    { $at_edge ->
        [yes]
            { $number ->
                [1] Top.
               *[other] End.
            }
       *[no] { "" }
    } Row { $number } was { $guess }. { $feedback }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-row-was = Row { $number } was { $guess }.
review-cell-read =
    { $at_edge ->
        [yes] Edge.
       *[no] { "" }
    } Position { $position } has { $digit }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-no-such-row =
    No such row. The board has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
    .cue = error
review-no-such-position = There is no position { $position }. The last is { $length }.
    .cue = error
review-tried-at = In position { $position } you tried { $digits }.
review-tried-where =
    { $count ->
        [0] You have not tried { $digit }.
        [one] You tried { $digit } in { $count } row.
       *[other] You tried { $digit } in { $count } rows.
    }
review-tried-in-row =
    { $positions ->
        [one] Row { $number }, position { $positions }: { $feedback }.
       *[other] Row { $number }, positions { $positions }: { $feedback }.
    }
review-untried =
    { $digits ->
        [0] You have tried every one.
       *[other] You have not tried { OR($digits) }.
    }
review-changes =
    { $positions ->
        [0] Nothing changed.
        [one] Only position { $positions } changed, from { $gone } to { $come }.
       *[other]
            { $gone ->
                [0]
                    { $all ->
                        [yes] Every position changed, but only the order is new.
                       *[no] Positions { $positions } changed, but only the order is new.
                    }
               *[other]
                    { $all ->
                        [yes] Every position changed.
                       *[no] Positions { $positions } changed.
                    } You took out { $gone }, and put in { $come }.
            }
    }
review-well-placed-moved =
    { $change ->
        [up] Well placed went up from { part-before } to { $after }.
        [down] Well placed went down from { $before } to { part-after }.
       *[none] Well placed stayed at { part-after }.
    }
review-misplaced-moved =
    { $change ->
        [up] Misplaced went up from { part-before } to { $after }.
        [down] Misplaced went down from { $before } to { part-after }.
       *[none] Misplaced stayed at { part-after }.
    }
part-before =
    { $before ->
        [0] none
       *[other] { $before }
    }
part-after =
    { $after ->
        [0] none
       *[other] { $after }
    }

## Notes

notes-nothing-to-undo = There is no note to undo. A guess cannot be undone.
    .cue = error
notes-too-many = I can hold a hundred notes, and no more. Undo one, or forget them all.
    .cue = error
notes-undo-helps =
    { $give ->
        [type] If that was a mistake, type undo.
        [choose] If that was a mistake, choose undo.
       *[say] If that was a mistake, say undo.
    }
notes-noted =
    Noted: { $claims }. { $replaced ->
        [none] { "" }
       *[some] That replaces your note that { $replaced }.
    }
notes-notes-dropped =
    { $count ->
        [one] I threw away your note that { $claims }.
       *[other] I threw away your notes that { $claims }.
    }
notes-notes-read =
    { $undone ->
        [yes] Undone.
       *[no] { "" }
    } { $claims ->
        [none] You have no notes.
       *[some] Your notes say that { $claims }.
    }
notes-too-many-copies = The code is only { part-length } long.
    .cue = error
