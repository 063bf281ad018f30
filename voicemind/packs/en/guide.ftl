### The coach beside the player: guided play, the rungs of a hint, and where a game stands.

## Commands

command-guide-on = guide me
    .help = After each row, I say what it proved or ask you. Guided games earn no points.
command-guide-off = stop guiding
    .help = I leave the thinking to you.
command-judge = was that a good guess
    .help = I judge your last guess by what you knew then. It is free.
command-gentle-on = gentle mode
    .help = I speak slowly, wait longer, explain scores and guide you.
command-gentle-off = gentle mode off
    .help = I undo what gentle mode changed.
command-not-sure = I don't know
    .help = When I ask you about the code, this has me tell you.
setting-guided = guided play
told-guided =
    { $value ->
        [yes] I will guide you after each row. Guided games earn no points.
       *[no] I will not guide you.
    }

## After each row. Each of these must take under six seconds to say.

guide-proved = So { $claims }.
guide-found =
    { $count ->
        [one] So just one of those is in.
       *[other] So just { $count } of those are in.
    }
guide-ruled-out = Row { $row } had already ruled that guess out.
# $after codes are left, and $about is yes if that has been rounded.
guide-remarked =
    { $after ->
        [1] Now only one code fits.
       *[other]
            { $about ->
                [yes] That leaves about { $after } codes.
               *[no] That leaves { $after } codes.
            }
    }
ladder-quiz-in = So can { $digit } be in?
ladder-quiz-at = So is { $digit } { $places }?
ladder-quiz-copies = So is { $digit } there at least { part-times }?
ladder-right = That's right.
ladder-not-quite = Not quite.

## Judging a guess

guide-no-guess-yet = Make a guess first, and then I can tell you.
    .cue = edge
guide-judged =
    { $verdict ->
        [won] The best kind: it was the code.
        [good] Yes. It could have won, and it tested plenty.
        [good-probe] Yes, that was a good probe. It could not win, but it tested plenty.
        [fair] Not bad, though there were better ones.
        [wasted] Not this time. It could not win, and its score was already certain.
       *[weak]
            { $could_win ->
                [yes] It could have won, but there were much better ones.
               *[no] Not this time. It could not win, and there were much better ones.
            }
    }
guide-narrowed = It took the possible codes from { $before } down to { $after }.
guide-gentle-on =
    Gentle mode. I will speak slowly, wait longer for you, and guide you. Guided games earn no points.
guide-gentle-off = Gentle mode is off.

## The rungs of a hint

ladder-look-at = Look at { part-rows }.
ladder-next-rung =
    { $first_hint ->
        [yes] The rest of this hint costs no more. Go on?
       *[no] Go on?
    }
ladder-ask-why =
    { $give ->
        [type] Type why to hear the reason.
        [choose] Choose why to hear the reason.
       *[say] Say why to hear the reason.
    }

## A suggested guess, in a few words and then in full

hint-try-only = I would try { $guess }, the only code that fits.
hint-try-to-test = I would try { $guess }, to test { $digits }.
hint-try-to-sort = I would try { $guess }, to narrow things down.
hints-guess-explained =
    { $codes ->
        [1] Any other code goes against a row.
       *[other]
            { $codes } codes still fit. { $could_win ->
                [yes] This is one of them.
               *[no] This is not one of them, so it cannot win.
            } { $at_worst ->
                [1] Whatever it scores, you can then work out the code.
               *[other]
                    { $estimated ->
                        [yes] At worst, its score leaves about { $at_worst }.
                       *[no] At worst, its score leaves { $at_worst }.
                    }
            }
    }

## A next step

recap-look-again = Next, look again at { part-rows }.
recap-one-fits = Only one code fits now.
recap-try-untried = Next, you could test { $digits }.
recap-try-what-fits = Next, find a code that fits every row.
