### English. These messages were written by a model.
###
### A message is one or more whole sentences. Its name is that of the event that it words:
### "review-no-rows" is NO_ROWS in the module "review". The event's fields are its arguments.
### A message whose name starts with "part-" is only for others to share. Add or drop those freely.
###
### An argument can be printed, or can choose among variants:
### - A number chooses by its value, as [0], or by its plural form, as [one].
###   FIGURES($n) prints even a small one in figures.
###   WORDS($n, "cardinal-feminine") gives it a gender or a case, by one of CLDR's rule sets.
### - A list chooses by its length. It is printed with "and", or with "or" by OR($list).
###   OR($list, "nor") puts words of your own before its last item, as a negation may need.
### - Something that is true or false chooses [yes] or [no].
### - Other words, such as a name, choose [none] when they are absent.
###
### Any message may also use these:
### - $give: how the player gives a command, which is say, type or choose.
### - $unit: whether the code is of digit or colour. Genders follow from it.
### - $stage: welcome, playing, over, secret, watching, scoring, challenge, spelling, teaching
###   or asleep.
### - The rules: $length, $attempts, $repeats, $symbols, $lowest, $highest, $example and $notation.
###   That is digits, colours, number, or range for every number from $smallest to $largest.
### - $example_score: a score that these rules allow, as a player would give it.
### - $drafted: how many digits of an unfinished code have been given.
### - Yes or no: $brief, $hears, $scanning, $push_to_talk, $by_voice, $one_at_a_time, $in_match,
###   and $hidden, which means that the code is a secret and must not be named.
###
### ".cue" is the sound that comes first. Copy it as it is.
### ".printed" is shown in place of the words that are spoken.

## Numbers, lists and dates

# From zero up, as far as numbers are printed in words.
small-numbers =
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
# Whose way of writing lists to follow.
list-locale = en_GB
# This only gives other words a full stop.
sentence = { $words }.
date = { $month } { FIGURES($day) }
# When a save or a backup was made. $year is there only if it was long ago.
day =
    { $days_ago ->
        [0] from today
        [1] from yesterday
       *[other]
            { $year ->
                [none] from { $month } { $day }
               *[some] from { $month } { $day }, { $year }
            }
    }
# A position, as in "5 is second".
nth =
    { $position ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
       *[8] eighth
    }

## Pegs and games

colour-1 = white
colour-2 = green
colour-3 = blue
colour-4 = red
colour-5 = yellow
colour-6 = purple
colour-7 = pink
# In the colours' order, for braille.
colour-initials = w g b r y pu pi
blank = blank
game-standard = standard
game-easy = easy
game-hard = hard
game-expert = expert
game-pegs = pegs
game-colours = colours
game-unique = unique
game-bulls = bulls
game-number = number
game-custom = custom
game-daily = daily code
game-puzzle = puzzle

## Shared phrases

part-length =
    { $unit ->
        [colour]
            { $length ->
                [one] { $length } colour
               *[other] { $length } colours
            }
       *[digit]
            { $length ->
                [one] { $length } digit
               *[other] { $length } digits
            }
    }
part-pegs =
    { $unit ->
        [colour]
            { $count ->
                [one] { $count } colour
               *[other] { $count } colours
            }
       *[digit]
            { $count ->
                [one] { $count } digit
               *[other] { $count } digits
            }
    }
part-range =
    { $unit ->
        [colour] { $symbols }
       *[digit] { $lowest } to { $highest }
    }
part-repeats =
    { $repeats ->
        [yes] repeats allowed
       *[no] no repeats
    }
part-code =
    { $notation ->
        [range] a number from { $smallest } to { $largest }
        [number] { part-length } from { part-range }, not starting with zero, { part-repeats }
       *[digits] { part-length } from { part-range }, { part-repeats }
    }
part-rules =
    { part-code }, in { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }
part-rows =
    { $rows ->
        [one] row { $rows }
       *[other] rows { $rows }
    }
part-guesses =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }
part-effort =
    { $hints ->
        [0] { part-guesses }
        [one] { part-guesses }, with { $hints } hint
       *[other] { part-guesses }, with { $hints } hints
    }
part-well-placed =
    { $well_placed ->
        [0] none
       *[other] { $well_placed }
    }
part-misplaced =
    { $misplaced ->
        [0] none
       *[other] { $misplaced }
    }

## Scores

score-in-full = { part-well-placed } well placed, { part-misplaced } misplaced
score-all-placed = { $well_placed } well placed
score-example = { $well_placed } and { $misplaced }
score-brief =
    { $well_placed ->
        [0]
            { $misplaced ->
                [0] none
               *[other] none and { $misplaced }
            }
       *[other] { $well_placed } and { part-misplaced }
    }

## Taking turns

prompt-not-an-answer = That does not apply now.
    .cue = error
prompt-never-mind = All right.
prompt-yes-or-no =
    { $give ->
        [type] Type yes or no.
        [choose] Choose yes or no.
       *[say] Say yes or no.
    }
prompt-more-on-request =
    { $give ->
        [type] Type more for the rest.
        [choose] Choose more for the rest.
       *[say] Say more for the rest.
    }
prompt-reminder =
    { $stage ->
        [welcome]
            { $hears ->
                [yes] You can answer aloud or type the answer and press Enter or type skip.
               *[no] You can type the answer and press Enter or type skip.
            }
       *[other]
            Take your time. { $give ->
                [type] Type help if you need me.
                [choose] Choose help if you need me.
               *[say] Say help if you need me.
            }
    }
prompt-your-turn =
    { $stage ->
        [welcome]
            { $give ->
                [type] Type skip to go straight to the game.
                [choose] Choose skip to go straight to the game.
               *[say] Say skip to go straight to the game.
            }
        [over]
            { $in_match ->
                [yes]
                    { $give ->
                        [type] Type two players for the next turn, or one player to end the match.
                        [choose] Choose two players for the next turn, or one player to end the
                            match.
                       *[say] Say two players for the next turn, or one player to end the match.
                    }
               *[no]
                    { $give ->
                        [type] Type new game, journey, review, daily code, or quit.
                        [choose] Choose new game, journey, review, daily code, or quit.
                       *[say] Say new game, journey, review, daily code, or quit.
                    }
            }
        [secret] Your code?
        [challenge] The challenge number?
        [watching]
            { $give ->
                [type] Type go on for my next guess.
                [choose] Choose go on for my next guess.
               *[say] Say go on for my next guess.
            }
        [scoring]
            { $give ->
                [type] Give my score, or type go on to hear my guess.
                [choose] Give my score, or choose go on to hear my guess.
               *[say] Give my score, or say go on to hear my guess.
            }
        [spelling] The name?
        [teaching]
            { $give ->
                [type] Type pause to stop for now.
                [choose] Choose pause to stop for now.
               *[say] Say pause to stop for now.
            }
        [asleep] Say wake up.
       *[playing] Your guess?
    }
prompt-withdrawn = Never mind my question.
conversation-lapsed = I heard no answer, so I did nothing.
conversation-stopped = Stopped.
conversation-stopped-thinking = I stopped thinking.
doubts-was-that-yes = Was that a yes?
doubts-confirm-command = Did you say { $heard }?
doubts-did-you-mean = Did you mean { $meant }?
doubts-confirm-pick = Are you sure?
doubts-answer-first = I have not played that.
    .cue = error
doubts-one-at-a-time = One thing at a time. Ask me the rest afterwards.
remarks-how-to-change =
    { $give ->
        [type] To change that, type: { $sample }.
        [choose] To change that, choose: { $sample }.
       *[say] To change that, say: { $sample }.
    }
remarks-left-alone = All right. I have changed nothing.
unusable-ambiguous = That could be more than one code. Give it digit by digit.
    .cue = error
unusable-broken-off = Never mind. Give the whole code when you are ready.
unusable-purple-or-pink = P could be purple or pink. Type P U, or P I.
    .cue = error
unusable-unshifted =
    That looks like a French keyboard. Hold Shift for digits, or use the number pad.
    .cue = error
unusable-too-long = That line is too long. The limit is a thousand characters.
    .cue = error
unusable-unknown = I did not understand that. Type help for what you can do.
    .cue = error
unusable-stray =
    { $unit ->
        [colour] Part of that is not a colour.
       *[digit] Part of that is not a digit.
    } Give { part-length }, or type help.
    .cue = error
unusable-not-now =
    { $stage ->
        [welcome] Answer the question first, or type skip.
        [over] This game is over. { part-give-friends } new game for another.
        [secret] Give the code first, or type cancel.
        [challenge] Give the challenge number first, or type cancel.
        [teaching] I am learning your voice. Type pause to stop for now.
        [watching] I am the one guessing. { part-give-friends } go on, or new game.
        [scoring] I am the one guessing. Give my score, such as { $example_score }.
       *[playing] That does not apply now. Give a guess, or type help.
    }
    .cue = error
recall-no-earlier = Nothing earlier.
    .cue = edge
recall-no-later = Nothing later.
    .cue = edge

## Keys as they are typed

key-cleared = Cleared.
key-deleted = { $text } deleted
