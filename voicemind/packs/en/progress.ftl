### Stars, trophies and improvement.

command-progress = my progress
    .help = I tell you your stars and trophies, and whether you have improved.
command-trophies = my trophies
    .help = I list the trophies that you have, and those still to win.

progress-stars =
    { $opened ->
        [0] You have no stars yet. They are won on the journey.
        [one] You have { $stars } of { $most } stars, from one lock.
       *[other] You have { $stars } of { $most } stars, from { $opened } locks.
    }
progress-trophy-count =
    { $count ->
        [0] There are { $most } trophies to win.
       *[other] You have { $count } of { $most } trophies.
    }
progress-best-run =
    { $count ->
        [one] Your best survival run is one code.
       *[other] Your best survival run is { $count } codes.
    }
progress-too-few-games = After ten games for points at one level, I can tell if you have improved.
# $then and $now are the guesses in an average game, rounded.
progress-trend-told =
    { $change ->
        [down] You have improved at { $preset }: about { $now } guesses a game lately, down from { $then }.
        [up] Lately { $preset } games take you about { $now } guesses, up from { $then }.
       *[none] You are steady at { $preset }, at about { $now } guesses a game.
    }
progress-trophies-listed =
    { $held ->
        [yes] You have won these: { $trophies }.
       *[no] Still to win: { $trophies }.
    }
trophies-trophy-won = A new trophy: { $trophy }!
    .cue = trophy

## Each trophy is named by its feat

trophy-first-chapter = finishing a chapter
trophy-three-days = a three day streak
trophy-mouse = beating the mouse
trophy-perfect-chapter = every star in a chapter
trophy-last-attempt = a win on the last attempt
trophy-five-codes = surviving five codes
trophy-fox = beating the fox
trophy-no-slips = a long win in which every guess fitted
trophy-week = a seven day streak
trophy-dodging = cornering a dodging code
trophy-hard = winning a hard game
trophy-hard-puzzle = a hard puzzle at the first try
trophy-ten-wins = ten wins in a row
trophy-journey = finishing the journey
trophy-eight-codes = surviving eight codes
trophy-owl = beating the owl
trophy-fast-dodging = cornering a dodging code in seven guesses
trophy-all-stars = every star of the journey
trophy-expert = winning an expert game
trophy-month = a thirty day streak
