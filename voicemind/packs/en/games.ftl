### The other ways to play.

## The daily code

daily-already-shown =
    Today's code has been shown on this computer, so it earns no points and no streak.
daily-daily-not-finished = There is no result to share until you finish the daily code.
daily-nothing-to-share =
    There is no result to share until you finish a game. { $give ->
        [type] To give a friend this code, type challenge.
        [choose] To give a friend this code, choose challenge.
       *[say] To give a friend this code, say challenge.
    }
daily-daily-ended =
    { $streak ->
        [1] That is day one of a streak.
       *[other] { part-streak }
    } There is a new daily code every day. { $give ->
        [type] To tell a friend how you did, type share.
        [choose] To tell a friend how you did, choose share.
       *[say] To tell a friend how you did, say share.
    }
daily-played-today =
    { $won ->
        [yes] You found today's code in { part-effort }.
       *[no] You have had your go at today's code.
    } { part-streak } Come back tomorrow for a new one.
daily-daily-shared =
    { $won ->
        [no] I did not find the VoiceMind daily code for { $date }.
       *[yes]
            { $streak ->
                [0] I found the VoiceMind daily code for { $date } in { part-effort }.
                [1] I found the VoiceMind daily code for { $date } in { part-effort }.
               *[other] I found the VoiceMind daily code for { $date } in { part-effort }, which
                    makes { $streak } days in a row.
            }
    }
daily-game-shared =
    { $won ->
        [yes] It took me { part-effort }{ $hints ->
            [0] { "" }
           *[other] ,
        } to crack VoiceMind challenge { $challenge }.
       *[no] I could not crack VoiceMind challenge { $challenge }.
    }
daily-puzzle-shared =
    { $won ->
        [yes] I solved { part-puzzle } VoiceMind puzzle in { part-effort }.
       *[no] I could not solve { part-puzzle } VoiceMind puzzle.
    }
part-streak =
    { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] That is { $streak } days in a row.
    }

## Challenges

resuming-challenge = Here is your challenge. It is just for fun, with no points.
challenges-this-game = That is the number of the game that you are playing.
challenges-no-code = A challenge needs a code, and only you know this one.
    .cue = error
challenges-not-drawn-yet = An online secret is picked at your first guess. Ask again after that.
    .cue = error
challenges-is-that-a-challenge = That is a challenge number, not a guess. Play the challenge?
challenges-not-a-puzzle =
    A puzzle has no challenge number. Export game puts it in a file for a friend.
    .cue = error
challenges-leave-for-challenge = { part-game-stays } Leave it, and play the challenge?
challenges-number-told =
    For this same code, your friend says play a challenge, then this number. { $challenge }.

## Puzzles and levels

part-puzzle =
    { $level ->
        [easy] an easy
        [hard] a hard
       *[medium] a medium
    }
puzzles-another-puzzle = Another puzzle?
puzzles-leave-for-puzzle = { part-game-stays } Leave it, and start a puzzle?
puzzles-puzzle-set =
    { $begun ->
        [yes]
            This is { part-puzzle } puzzle: { part-code }, with { $attempts_left ->
                [one] { $attempts_left } attempt left.
               *[other] { $attempts_left } attempts left.
            }
       *[no] This is { part-puzzle } puzzle: { part-rules }.
    } Only one code fits these rows.
puzzles-why-helps =
    { $stage ->
        [over]
            { $give ->
                [type] To hear how to find it, type why.
                [choose] To hear how to find it, choose why.
               *[say] To hear how to find it, say why.
            }
       *[other]
            { $give ->
                [type] If you get stuck, type why.
                [choose] If you get stuck, choose why.
               *[say] If you get stuck, say why.
            }
    }
progression-no-such-puzzle = Puzzles go no further that way.
    .cue = edge
progression-hardest = I have no harder game than this.
    .cue = edge
progression-easiest = I have no easier game than this.
    .cue = edge
progression-offer-level =
    { $harder ->
        [yes] You are finding these easy. Try a harder game?
       *[no] These have been tough. Try an easier game?
    }

## The computer guesses

codemaker-give-me-a-code = Give me a code to break. You can pick a strategy first.
codemaker-go-on = Go on?
codemaker-sampling = There are too many codes to weigh them all, so I will weigh just some.
codemaker-every-score-right = Every score is right for that code.
codemaker-mend-scores = Shall I mend that and go on?
codemaker-score-it = How many are well placed, and how many misplaced?
codemaker-leave-to-make-code = { part-game-stays } Leave it, and have me guess your code?
codemaker-think-of-a-code =
    Think of a code. I have to find { part-rules }. Score each guess with two numbers, well placed
    then misplaced: { $example_score }, for example.
codemaker-strategies =
    My strategies are { $strategies }. { $give ->
        [type] Type strategy, then its name.
        [choose] Choose strategy, then its name.
       *[say] Say strategy, then its name.
    }
codemaker-strategy-chosen = I will use the { $strategy } strategy.
codemaker-computer-guessed =
    I guess { $code }. { $feedback ->
        [none] { "" }
       *[some] { $feedback }.
    }
codemaker-computer-finished =
    { $won ->
        [yes] I broke your code in { part-guesses }.
       *[no] I am out of attempts. You win!
    }
    .cue = win
codemaker-score-taken = { $feedback }.
codemaker-score-refused = No code scores { $guess } as { score-in-full }. Score it again.
    .cue = error
codemaker-scores-conflict =
    No code fits { part-rows }, so a score is wrong. { $give ->
        [type] To mend one, type row { $first } was, then its score. Or type my code was, then the
            code, and I will find the wrong score.
        [choose] To mend one, choose row { $first } was, then its score. Or choose my code was, then
            the code, and I will find the wrong score.
       *[say] To mend one, say row { $first } was, then its score. Or say my code was, then the
            code, and I will find the wrong score.
    }
    .cue = error
codemaker-wrong-score =
    Row { $number } was { $guess }, so it should be { $right }. You gave { score-in-full }.
strategy-name-best = best
strategy-name-knuth = Knuth
strategy-name-entropy = entropy
strategy-name-genetic = genetic
strategy-name-random = random
strategy-name-brute-force = brute force

## Two players

match-overheard =
    Two players. The setter scores a point for each guess that the other needs. Take care: speech
    can be overheard, and so can a screen reader's key echo. I will not show or say a secret unless
    you ask me to read it back.
match-swap-roles = Swap, and play on?
match-no-match = There is no match. Two players starts one.
match-match-over = The match is over.
match-bad-name = A name is up to sixty letters or signs, on one line.
    .cue = error
match-not-yourself = That is you. Choose another player to play against.
    .cue = error
match-leave-for-match = { part-game-stays } Leave it, and start a match for two players?
# $first and $second are the two players. One is the $setter of the code, and the other its $breaker.
match-turn-resumed = This is a match, { $first } against { $second }, { $breaker } to guess.
match-opponents =
    It is { $first } against { $second }. { $named ->
        [yes] { "" }
       *[no]
            { $aloud ->
                [yes] If they have a player number, say play against player, then the number.
               *[no] To name them, type opponent is, then the name.
            }
    }
match-ask-secret = { $setter }, give your secret: { part-length } from { part-range }.
match-turn-started =
    { $breaker }, find the code in { $attempts ->
        [one] { $attempts } attempt.
       *[other] { $attempts } attempts.
    }
match-match-score =
    { $first } has { $first_points ->
        [one] { $first_points } point
       *[other] { $first_points } points
    }, and { $second } has { $second_points ->
        [one] { $second_points } point.
       *[other] { $second_points } points.
    }
match-nobody-wins = Nobody wins, since you have not both had a turn.
match-uneven = The last turn does not count, as you did not both have one.
match-drawn =
    It is a draw, with { $high ->
        [one] { $high } point each.
       *[other] { $high } points each.
    }
match-won =
    { $name } wins, by { $high ->
        [one] { $high } point
       *[other] { $high } points
    } to { $low }!
    .cue = win
