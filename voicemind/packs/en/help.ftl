### Help, and answers to a learner's questions.

## Help

learning-nothing-more = There is no more.
    .cue = edge
learning-how-to-play =
    I pick a secret code, and you guess it. After each guess I tell you how many digits are well
    placed, which means right and in the right position, and how many are misplaced, which means in
    the code but somewhere else. I do not tell you which. Use those clues to find the code before
    your attempts run out.
learning-keys =
    Up and Down move through the rows, and Home and End go to the first and last. Left and Right
    move through a row. Page Up and Page Down step through what I said. F1 is help, F2 repeats, F3
    gives attempts and time, and F4 is a hint. Space listens once. Escape stops me and clears the
    line. Control U clears it too, and Control W deletes a word. On an empty line, Tab or Enter
    opens the menu.
learning-cues-are-off = The cues are off. Type sounds on first.
learning-code-replaces = Another code replaces this one.
# Three things, at most. The offer of more follows.
learning-what-matters-now =
    { $stage ->
        [playing]
            { $give ->
                [type] Type a guess, such as { $example }. Or type hint, or how to play.
                [choose] Choose a guess, such as { $example }. Or choose hint, or how to play.
               *[say] Say a guess, such as { $example }. Or say hint, or how to play.
            }
        [over]
            { $give ->
                [type] Type new game, journey, review, or daily code.
                [choose] Choose new game, journey, review, or daily code.
               *[say] Say new game, journey, review, or daily code.
            }
        [challenge]
            { $give ->
                [type] Type the number that your friend gave you. Or type clear, or cancel.
                [choose] Choose the number that your friend gave you. Or choose clear, or cancel.
               *[say] Say the number that your friend gave you. Or say clear, or cancel.
            }
        [teaching]
            Say what I ask for, in your own way. { $give ->
                [type] Or type delete to do the last one again, or pause.
                [choose] Or choose delete to do the last one again, or pause.
               *[say] Or say delete to do the last one again, or pause.
            }
        [watching]
            { $give ->
                [type] Type go on, history, or new game.
                [choose] Choose go on, history, or new game.
               *[say] Say go on, history, or new game.
            }
        [scoring]
            { $give ->
                [type] Type my score, such as { $example_score }, or none, or correct.
                [choose] Choose my score, such as { $example_score }, or none, or correct.
               *[say] Say my score, such as { $example_score }, or none, or correct.
            }
        [secret]
            { $give ->
                [type] Type a code, such as { $example }, or cancel.
                [choose] Choose a code, such as { $example }, or cancel.
               *[say] Say a code, such as { $example }, or cancel.
            }
        [spelling]
            { $hears ->
                [yes] Say letters, then send. Or type the name, or say cancel.
               *[no] Type the name, or cancel.
            }
       *[welcome]
            { $give ->
                [type] Type voice or keyboard to choose how to play, or skip to go straight to the
                    game.
                [choose] Choose voice or keyboard to choose how to play, or skip to go straight to
                    the game.
               *[say] Say voice or keyboard to choose how to play, or skip to go straight to the
                    game.
            }
    }
learning-finish-the-code =
    { $give ->
        [type] Type { $wanted } more, or delete, or clear.
        [choose] Choose { $wanted } more, or delete, or clear.
       *[say] Say { $wanted } more, or delete, or clear.
    }
learning-topics =
    The help topics are { $topics }. { $give ->
        [type] To open one, type: help with, then its name.
        [choose] To open one, choose: help with, then its name.
       *[say] To open one, say: help with, then its name.
    }
# The colon and the full stop are heard as pauses, either side of the words to say.
learning-help-entry =
    { $give ->
        [type] Type: { $sample }.
        [choose] Choose: { $sample }.
       *[say] Say: { $sample }.
    }
learning-next-topic =
    { $give ->
        [type] Type more for help with { $topic }.
        [choose] Choose more for help with { $topic }.
       *[say] Say more for help with { $topic }.
    }
learning-topic-named = Help with { $topic }.
topic-basics = basics
topic-questions = questions
topic-rows = rows
topic-drafts = drafts
topic-notes = notes
topic-coach = coach
topic-games = games
topic-challenges = challenges
topic-code-maker = code maker
topic-clock = clock
topic-saves = saves
topic-players = players
topic-learning = learning
topic-speech = speech
topic-listening = listening
topic-display = display
topic-menus = menus

## The lesson in the sounds

cue-meaning-listening = I am listening.
cue-meaning-heard = I heard you.
cue-meaning-missed = I did not catch that.
cue-meaning-well-placed = One bright note for each well placed. Here are two.
cue-meaning-misplaced = One soft note for each misplaced. Here are two.
cue-meaning-both = One well placed and two misplaced.
cue-meaning-neither = Nothing right.
cue-meaning-error = Something is wrong.
cue-meaning-edge = There is nothing further that way.
cue-meaning-clock = Time is running out.
cue-meaning-secret-key = A key of a secret.
cue-meaning-win = You win.
cue-meaning-loss = You lose.

## Questions

explaining-code-is-yours = It is your code, and I am the one guessing.
explaining-never-which =
    A score tells how many are right, never which ones. Working that out is the puzzle.
explaining-nothing-scored = You have not scored a guess yet, so there is nothing to mend.
explaining-welcome = You are welcome.
explaining-code-is-secret =
    The code is a secret until the game ends. { $give ->
        [type] To end it now and hear the code, type give up.
        [choose] To end it now and hear the code, choose give up.
       *[say] To end it now and hear the code, say give up.
    }
explaining-well-placed =
    { $unit ->
        [colour] Well placed means the right colour in the right position.
       *[digit] Well placed means the right digit in the right position.
    } If the code starts with { $highest }, and so does a guess, that is one well placed.
explaining-misplaced =
    { $unit ->
        [colour] Misplaced means the right colour in the wrong position.
       *[digit] Misplaced means the right digit in the wrong position.
    } { $possible ->
        [no] That cannot happen in this game.
       *[yes] If the code has { $highest } only at the start, and a guess has it only at the end,
            that is one misplaced.
    }
# No opening "yes" or "no": a screen reader would say it into the microphone.
explaining-repeats =
    { $length ->
        [1] { explaining-length }
       *[other]
            { $repeats ->
                [yes]
                    { $unit ->
                        [colour] The same colour can be in the code more than once.
                       *[digit] The same digit can be in the code more than once.
                    }
               *[no]
                    { $unit ->
                        [colour] Every colour in the code is different, and so must yours be.
                       *[digit] Every digit in the code is different, and so must yours be.
                    }
            }
    }
explaining-symbols =
    { $unit ->
        [colour] You can use { $symbols }.
       *[digit]
            { $symbols ->
                [1] You can use { $symbols }.
                [2] You can use { $symbols }.
               *[other] You can use the digits { $lowest } to { $highest }.
            }
    } { $bars_zero ->
        [yes] A number cannot start with zero.
       *[no] { "" }
    }
explaining-length = The code is { part-length } long.
explaining-code-told =
    { $stage ->
        [over] The code was { $code }.
       *[other] The code is { $code }.
    }
explaining-score-explained =
    Row { $number } was { $guess }. { $well_placed ->
        [0]
            { $misplaced ->
                [0] None of those is in the code.
               *[other] { "" }
            }
       *[other] { $well_placed } well placed, so in the right position.
    } { $misplaced ->
        [0] { "" }
       *[other] { $misplaced } misplaced, so in the code but somewhere else.
    }
explaining-how-to-mend =
    { $give ->
        [type] To mend that, type row { $row } was, then its score. Or type my code was, then the
            code, and I will find the wrong score.
        [choose] To mend that, choose row { $row } was, then its score. Or choose my code was, then
            the code, and I will find the wrong score.
       *[say] To mend that, say row { $row } was, then its score. Or say my code was, then the code,
            and I will find the wrong score.
    }
