### What the coach works out.

## Claims, which are the only clauses that are put into other sentences

# These five stand alone, and so name the code or the position.
claim-contains =
    { $present ->
        [yes]
            { $digits ->
                [one] { $digits } is in the code
               *[other] { $digits } are in the code
            }
       *[no]
            { $digits ->
                [one] { $digits } is not in the code
               *[other] { $digits } are not in the code
            }
    }
claim-placed =
    { $present ->
        [yes] position { $position } is { $digit }
       *[no] position { $position } is not { $digit }
    }
claim-placed-among = { $digit } is { OR($places) }
claim-one-of =
    { $position ->
        [none] { OR($digits) } is in the code
       *[other] position { $position } is { OR($digits) }
    }
claim-copies =
    { $bound ->
        [at-least] { $digit } is there at least { part-times }
        [exactly] { $digit } is there exactly { part-times }
        [at-most] { $digit } is there no more than { part-times }
       *[between] { $digit } is there { $least } to { $times } times
    }
# The rest are said together. $mood is "is" for a fact, "were" for a supposition, "would" for
# what follows from one, and "with" for what a step builds on, as in "With 5 out".
claims-in =
    { $mood ->
        [with] { $digits } in
        [were] { $digits } were in
        [would] { $digits } would be in
       *[is]
            { $digits ->
                [one] { $digits } is in
               *[other] { $digits } are in
            }
    }
claims-out =
    { $mood ->
        [with] { $digits } out
        [were] { $digits } were out
        [would] { $digits } would be out
       *[is]
            { $digits ->
                [one] { $digits } is out
               *[other] { $digits } are out
            }
    }
claims-at =
    { $mood ->
        [with] { $digit } { $places }
        [were] { $digit } were { $places }
        [would] { $digit } would be { $places }
       *[is] { $digit } is { $places }
    }
# It follows the last in a list: "1 is second, 4 third and 5 fourth".
claims-also-at = { $digit } { $places }
claims-not-at =
    { $mood ->
        [with] { $digits } not { OR($places) }
        [were] { $digits } were not { OR($places) }
        [would] { $digits } would not be { OR($places) }
       *[is]
            { $digits ->
                [one] { $digits } is not { OR($places) }
               *[other] { $digits } are not { OR($places) }
            }
    }
claims-in-but-not-at = { claims-in }, but not { OR($places) }
claims-at-least =
    { $mood ->
        [with] { $digit } there at least { part-times }
        [were] { $digit } were there at least { part-times }
        [would] { $digit } would be there at least { part-times }
       *[is] { $digit } is there at least { part-times }
    }
claims-just =
    { $mood ->
        [with] { $digit } there just { part-times }
        [were] { $digit } were there just { part-times }
        [would] { $digit } would be there just { part-times }
       *[is] { $digit } is there just { part-times }
    }
claims-fewer =
    { $mood ->
        [with] { $digit } not there { part-times }
        [were] { $digit } were not there { part-times }
        [would] { $digit } would not be there { part-times }
       *[is] { $digit } is not there { part-times }
    }
# One claim may end with a digit and the next begin with one, so many need a clear pause.
claims-joined =
    { $count ->
        [2] { $others }, and { $last }
       *[other] { $others }; and { $last }
    }
part-times =
    { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }

## Hints and answers

hints-pay-for-hint = Each hint costs a fifth of the points that you win. Do you want one?
hints-free-here = Hints are free here. In a game for points, each costs a fifth.
hints-no-hint-yet =
    { $stage ->
        [over] I have no hint from this game.
       *[other]
            I have no hint to repeat. { $give ->
                [type] Type hint for one.
                [choose] Choose hint for one.
               *[say] Say hint for one.
            }
    }
hints-hint-recalled =
    { $after ->
        [0] Here is your last hint.
       *[other] Your last hint came after row { $after }.
    }
hint-try = I would try { $guess }.
hint-settles =
    { $digits ->
        [one] It will show whether { $digits } is in.
       *[other] It will show whether { $digits } are in.
    }
coach-notes-hold = No clue contradicts any of your notes.
coach-notes-clash = Each of your notes could be right, but not all of them at once.
coach-row-by-row =
    { $give ->
        [type] Type more to go row by row.
        [choose] Choose more to go row by row.
       *[say] Say more to go row by row.
    }
coach-note-refuted =
    { $rows ->
        [0] Your note that { $note } is wrong: see the rules.
       *[other] Your note that { $note } is wrong: see { part-rows }.
    }
coach-could-be = Yes, { $code } fits every clue.
coach-could-not-be =
    No, not { $code }. Row { $row } would have scored { part-would }, but it scored { part-did }.
coach-codes-left =
    { $count ->
        [one] { $count } code still possible.
       *[other] { $count } codes still possible.
    }
coach-narrowed =
    Row { $number } was { $guess }, which left { $count ->
        [one] { $count } code.
       *[other] { $count } codes.
    }
knowing-counts-as-a-hint = That counts as a hint.
knowing-too-many-to-list = I can list them once there are ten or fewer.
knowing-nothing-known =
    { $only_together ->
        [yes]
            { $unit ->
                [colour] No row on its own shows which colour is in or out.
               *[digit] No row on its own shows which digit is in or out.
            }
       *[no]
            { $unit ->
                [colour] No colour is in or out for certain yet.
               *[digit] No digit is in or out for certain yet.
            }
    }
knowing-notes-recalled = Your notes say that { $claims }.
knowing-wrong-notes = You noted that { $claims }, but that cannot be right.
knowing-rows-hold-more =
    { $rows ->
        [0] There is more to work out from your hints.
       *[other] There is more to work out from { part-rows }.
    }
knowing-pay-for-more =
    { $costs ->
        [yes] Do you want it as a hint, for a fifth of your points?
       *[no] Do you want it as a hint?
    }
knowing-pay-for-answer =
    { $offer ->
        [which] I can tell you which, but that is a hint, and costs a fifth of your points.
        [more] I can work out more, but that is a hint, and costs a fifth of your points.
       *[all] I can work that out, but that is a hint, and costs a fifth of your points.
    } Shall I?
knowing-so-far = Here is what you know so far.
found-presence =
    { $present ->
        [yes] Yes, { $digit } is in the code.
        [no] No, { $digit } is not in the code.
       *[none] You cannot tell yet whether { $digit } is in the code.
    }
found-nowhere = Nowhere: { $digit } is not in the code.
found-anywhere = { $digit } could still go anywhere.
found-places =
    { $certain ->
        [0] { $digit } can only go { OR($unsure) }.
       *[other]
            { $digit } is { $certain }. { $unsure ->
                [0] { "" }
               *[other] It could also be { OR($unsure) }.
            }
    }
found-not-at = { $digit } is not { OR($places) }.
# $certain is yes when it must not say "could", since the rows prove more than is told.
found-one-of =
    { $certain ->
        [yes] Position { $position } is { OR($digits) }.
       *[no] Position { $position } could be { OR($digits) }.
    }
found-none-of =
    { $digits ->
        [0] Position { $position } could still be anything.
       *[other]
            { $certain ->
                [yes] Position { $position } is not { OR($digits) }.
               *[no] Position { $position } could be anything but { OR($digits) }.
            }
    }
found-codes =
    { $count ->
        [1]
            { $codes ->
                [none] Only one code fits.
               *[some] Only { $codes } fits.
            }
       *[other]
            { $codes ->
                [none] { $count } codes still fit.
               *[some] { $count } codes fit: { $codes }.
            }
    }
# $differs is the half of the score that is not the same: well-placed or misplaced.
part-would =
    { $differs ->
        [misplaced]
            { $would ->
                [0] none misplaced
               *[other] { $would } misplaced
            }
       *[well-placed]
            { $would ->
                [0] none well placed
               *[other] { $would } well placed
            }
    }
part-did =
    { $did ->
        [0] none
       *[other] { $did }
    }

## Looking back at a game

praise-first-try = You found the code at the first try.
praise-all-fitted = Well done: every guess fitted the rows before it, so each could have won.
praise-pounced = After row { $earlier } only one code fitted, and you went straight to it.
praise-best-row =
    { $claims ->
        [none] Row { $row } was your best guess: it narrowed things down most.
       *[some] Row { $row } was your best guess. It showed that { $claims }.
    }
praise-kept-on = You had a go, and that is how it starts.
advice-none = I can see nothing to mend.
advice-repeated =
    Row { $row } was the same as row { $earlier }. { $give ->
        [type] Type history to hear what you have tried.
        [choose] Choose history to hear what you have tried.
       *[say] Say history to hear what you have tried.
    }
advice-could-not-win =
    { $praised ->
        [yes] Even so, { $guess } could not win.
       *[no] Row { $row } was { $guess }, which could not win.
    }
advice-overlooked =
    Row { $earlier } had shown that { $claims }. Before you guess, ask: what do I know?
advice-check-first =
    If it were the code, row { $earlier } would have had { part-would }, not { part-did }.
    { $give ->
        [type] To check a guess first, type could it be.
        [choose] To check a guess first, choose could it be.
       *[say] To check a guess first, say could it be.
    }
advice-test-more =
    Row { $row } tested only { part-pegs }. A guess like { $guess } tests more at once, so it tells
    you more.
advice-sharper =
    Row { $row } left { $left } codes to choose from. { $at_worst ->
        [1] Trying { $guess } there would have left just one.
       *[other]
            { $estimated ->
                [yes] Trying { $guess } there would have left about { $at_worst } at most.
               *[no] Trying { $guess } there would have left { $at_worst } at most.
            }
    }

## Reasons, a step at a time

reasons-next-step = Go on?
reasons-only-those-fit =
    Any other code goes against a row. { $give ->
        [type] To test one, type could it be.
        [choose] To test one, choose could it be.
       *[say] To test one, say could it be.
    }
reasons-no-chain =
    I have no short way to explain that. { $rows ->
        [0] It follows from the rules.
       *[other] It follows from { part-rows }.
    }
# A step must be under 25 words. $guess, $shared, $come and $changed tell what the rows held, and are
# left out when there is no room for them.
part-row-and =
    { $guess ->
        [none] { part-rows }
       *[some] row { $rows } was { $guess }, and
    }
part-row-which =
    { $guess ->
        [none] { part-rows }
       *[some] row { $rows }, which was { $guess },
    }
part-row-swapped =
    { $come ->
        [0] row { $second }
       *[other] row { $second }, with { $come } instead of { $gone },
    }
part-row-changed =
    { $changed ->
        [0] row { $second }
        [one] row { $second }, changing only position { $changed },
       *[other] row { $second }, changing only positions { $changed },
    }
part-change-found =
    { $change ->
        [up] { $count } more than
        [down] { $count } fewer than
       *[none] as many as
    }
part-change-placed =
    { $change ->
        [up] { $count } more well placed than
        [down] { $count } fewer well placed than
       *[none] as many well placed as
    }
part-missed =
    { $unit ->
        [colour]
            { $missed ->
                [one] { $missed } colour
               *[other] { $missed } colours
            }
       *[digit]
            { $missed ->
                [one] { $missed } digit
               *[other] { $missed } digits
            }
    }
step-extra = an extra { $digit }
step-hinted = A hint showed that { $claims }.
step-suppose = Suppose { $claims }.
step-so = So { $claims }.
step-given-so =
    { $mood ->
        [would] With { $given }, { $claims }.
       *[is] { $given }, so { $claims }.
    }
step-with-that = With that, { $claims }.
# For claims that are too many to name. The next step names those that it uses.
step-the-rest =
    { $reason ->
        [found-all] So its others are out.
        [found-rest] So its others are in.
        [placed-all] So its others are not in place.
        [placed-rest] So its others are in place.
        [across] So all others are out.
        [code-full] So all others are out.
        [outside] So all others are in.
       *[code-rest] So all others are in.
    }

## What the rows show. "Found" is well placed and misplaced together

shown-glance = { part-row-and } scored { score-in-full }.
shown-found-all =
    { $count ->
        [0] { part-row-and } found nothing.
       *[other] { part-row-and } found only { part-pegs }.
    }
shown-found =
    { $rows ->
        [one] { part-row-and } found { part-pegs }.
       *[other]
            { $shared ->
                [0] Rows { $rows } found { part-pegs } between them.
               *[other]
                    Rows { $rows } found { part-pegs } between them, sharing only { $shared }.
            }
    }
# Added up, what these two rows found would be more than the code has.
shown-found-each =
    Row { $first } found { $found_first } and row { $second } found { $found_second }, { $shared ->
        [0] so they must overlap.
       *[other] and they share only { $shared }.
    }
part-all =
    { $count ->
        [2]
            { $unit ->
                [colour] both colours
               *[digit] both digits
            }
       *[other] all { part-pegs }
    }
shown-found-whole =
    { $rows ->
        [one] { part-row-and } found { part-all }.
       *[other] Rows { $rows } found { part-all } between them.
    }
shown-missed =
    { $rows ->
        [one] { part-row-and } missed { part-missed }.
       *[other]
            { $shared ->
                [0] Rows { $rows } missed { part-missed } between them.
               *[other] Rows { $rows } missed { part-missed } between them, sharing only
                    { $shared }.
            }
    }
shown-missed-only =
    { $rows ->
        [one] { part-row-and } missed only { part-missed }.
       *[other] Rows { $rows } missed only { part-missed } between them.
    }
shown-placed-all =
    { $count ->
        [0] { part-row-and } had none well placed.
       *[other] { part-row-and } had only { $count } well placed.
    }
shown-placed-rest =
    { $count ->
        [0] { part-row-and } had none well placed.
       *[other] { part-row-and } had { $count } well placed.
    }
shown-none-misplaced = { part-row-and } had nothing misplaced.
shown-found-change = { part-row-swapped } found { part-change-found } row { $first }.
shown-placed-change = { part-row-changed } had { part-change-placed } row { $first }.
shown-code-full = The code has only { part-length }.
shown-code-rest = The code needs { part-length }.
shown-last-place =
    { $placed ->
        [yes] { $digit } has nowhere else to go.
       *[no] { $digit } runs out of places.
    }
shown-last-digit = Nothing else can go in position { $position }.
shown-all-placed = That is every { $digit } counted.

## What goes wrong if a supposition is true

part-if =
    { $supposed ->
        [none]
            { $given ->
                [none] Then
               *[some] With { $given },
            }
       *[some]
            { $given ->
                [none] If { $supposed },
               *[some] If { $supposed }, with { $given },
            }
    }
broken-found-all = { part-if } { part-row-which } would find at least { $more }, { part-in-fact }.
broken-found-rest =
    { $fewer ->
        [0] { part-if } { part-row-which } would find none, { part-in-fact }.
       *[other] { part-if } { part-row-which } would find at most { $fewer }, { part-in-fact }.
    }
broken-placed-all =
    { part-if } { part-row-which } would have at least { $more } well placed, { part-in-fact }.
broken-placed-rest =
    { $fewer ->
        [0] { part-if } { part-row-which } would have none well placed, { part-in-fact }.
       *[other] { part-if } { part-row-which } would have at most { $fewer } well placed,
            { part-in-fact }.
    }
broken-none-misplaced =
    { part-if } { part-row-which } would have a misplaced { $digit }, and it had none.
broken-found-change =
    { part-if } { part-row-swapped } could not find { part-change-found } row { $first }.
broken-placed-change =
    { part-if } { part-row-changed } could not have { part-change-placed } row { $first }.
broken-across = { part-if } there would be no room for all that { part-rows } found.
broken-outside =
    { part-if } too few would be left for the { part-missed } that { part-rows } missed.
broken-code-full = { part-if } the code would be too long.
broken-code-rest = { part-if } too few would be left to fill the code.
broken-last-place = { part-if } { $digit } would run out of places.
broken-all-placed = { part-if } { $digit } would be there too often.
broken-last-digit = { part-if } nothing could go in position { $position }.
broken-in-short =
    { $rows ->
        [0] { part-if } the code would not fit.
       *[other] { part-if } { part-rows } would not fit.
    }
part-in-fact =
    { $count ->
        [0] but had none
       *[other] not { $count }
    }
