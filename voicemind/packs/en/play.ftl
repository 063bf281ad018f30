### A game from start to end.

## Starting

launch-welcome = Welcome to VoiceMind.
launch-there-is-a-menu = Enter opens a menu at any time.
launch-save-keeps-its-rules =
    A save keeps its own rules, so this game is not by the rules that you asked for.
welcome-i-hear-you = The microphone works.
welcome-that-was-typed = Hello. That was typed: say it aloud to check the microphone.
# No lone "yes" or "no" here: a screen reader would say it into the microphone.
welcome-uses-screen-reader = Are you using a screen reader?
welcome-silence-the-reader =
    I will do the talking, so put your screen reader to sleep for this window.
welcome-ask-hello = To check the microphone, say hello.
welcome-no-hello =
    I did not hear you. Check that the microphone is plugged in and not muted. Typing always works,
    and list microphones offers others.
welcome-offer-practice = Would you like a two minute practice game?
# No commas in these two: a screen reader would pause, and say a lone "voice" into the microphone.
welcome-ask-mode =
    { $scanning ->
        [yes] How do you want to play?
       *[no]
            Play by voice or keyboard? { $hears ->
                [yes] Say which or press 1 or 2.
               *[no] Press 1 or 2.
            }
    }
welcome-ask-mode-with-reader =
    { $scanning ->
        [yes] How do you want to play?
       *[no]
            Play by voice or keyboard or with your screen reader? { $hears ->
                [yes] Say which or press 1 or 2 or 3.
               *[no] Press 1 or 2 or 3.
            }
    }
practice-opens =
    Practice. This time I will tell you my code: it is 1, 2, 3. Listen to how guesses score against
    it. Skip ends the practice.
practice-puzzle =
    Now a real one. My code is two different digits from 1 to 5, and I have made two guesses for
    you.
practice-tools-are-free = Those three are free in every game. Now find my code.
practice-try-history =
    { $give ->
        [type] To hear them, type: history.
        [choose] To hear them, choose: history.
       *[say] To hear them, say: history.
    }
practice-try-what-i-know =
    You need not remember all that. { $give ->
        [type] Type: what do I know?
        [choose] Choose: what do I know?
       *[say] Say: what do I know?
    }
practice-try-could-it-be =
    You can test a code before you guess it. { $give ->
        [type] Type: could it be 3 5?
        [choose] Choose: could it be 3 5?
       *[say] Say: could it be 3 5?
    }
practice-try-this =
    { $give ->
        [type] Now type { $code }.
        [choose] Now choose { $code }.
       *[say] Now say { $code }.
    }
practice-well-placed = { $digit } is in the right position, so it is well placed.
practice-misplaced = { $digit } is in the code, but in another position, so it is misplaced.
practice-counts-once =
    You had { $digit } more than once, but my code has it just once, so it counts once.
practice-none-found = None of those is in the code.
part-game-stays = This game will stay in your saves.
games-another-game = Another game?
games-practice-ends = That ends the practice.
games-clock-waits = The clock starts with your first guess.
games-clock-sleeps = The clock waits until then, or until you type a guess.
games-game-started =
    { $same_rules ->
        [yes] New game.
       *[no] Find my code: { part-rules }.
    }
games-leave-for-new-game =
    { $wanted ->
        [same] { part-game-stays } Leave it, and start a new game?
        [custom] The new code would be { part-rules }. { part-game-stays } Leave it, and start that?
       *[preset] { part-game-stays } Leave it, and start the { $preset } game?
    }
games-draft-waits = Draft: { $pegs }.
games-time-left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] { $seconds } second
               *[other] { $seconds } seconds
            } left.
       *[other]
            { $minutes ->
                [one] { $minutes } minute
               *[other] { $minutes } minutes
            } { $seconds ->
                [0] left.
                [one] { $seconds } second left.
               *[other] { $seconds } seconds left.
            }
    }
    .cue =
        { $warning ->
            [yes] clock
           *[no] { "" }
        }
resuming-game-resumed = Your game goes on: { part-rules }.
resuming-last-row = Row { $number } was { $guess }: { $feedback }. { $left } left.
resuming-daily-named = This is the daily code for { $date }.
variants-goodbye = Goodbye.
variants-goodbye-kept = Your game will wait for you. Goodbye.
variants-quit = Do you want to quit?
variants-other-ways =
    { $give ->
        [type] Or type journey, daily code, puzzle, race the computer, survival, dodging code, or two
            players.
        [choose] Or choose journey, daily code, puzzle, race the computer, survival, dodging code, or two
            players.
       *[say] Or say journey, daily code, puzzle, race the computer, survival, dodging code, or two
            players.
    }
variants-rules = The code is { part-rules }.
variants-games =
    The games are { $presets }. { $give ->
        [type] Type play, then its name.
        [choose] Choose play, then its name.
       *[say] Say play, then its name.
    }
variants-attempts-left =
    { $attempts ->
        [0] No attempts left.
        [one] { $attempts } attempt left.
       *[other] { $attempts } attempts left.
    }
variants-this-guess = This is guess { $number }.
variants-rules-refused =
    { $limit ->
        [length] A code is one to eight long.
        [symbols] There can be one to ten symbols.
        [attempts] There can be one to ninety nine attempts.
        [too-few-symbols] With no repeats, that code needs more symbols.
        [colours] There are only seven colours.
       *[only-zero] A number needs at least two symbols.
    } The rules stay as they are.
    .cue = error
variants-crashed = Something went wrong in VoiceMind, but your game is kept.
    .cue = error
    .printed =
        { $path ->
            [none] { "" }
           *[some] { variants-crashed } The details are in { $path }
        }

## Guessing

drafts-no-draft = There is no draft.
    .cue = error
drafts-secret-stands =
    The secret is set, and I have not played that. To change the secret, clear it first.
    .cue = error
drafts-send-draft = Send it?
drafts-draft-waits = Change it, or give another.
drafts-not-played = Not played. Say it again, or change it.
drafts-say-it-again = Say it again.
drafts-secret-taken = Got it.
drafts-secret-ready = Ready to start?
drafts-confirm-guess = Did you say { $code }?
# $count digits have been given, and $wanted are still to come.
drafts-draft-told =
    { $news ->
        [read-back]
            { $hidden ->
                [yes] Your secret is { $code }.
               *[no] Draft: { $code }.
            }
        [cleared]
            { $hidden ->
                [yes] I cleared your secret.
               *[no] I cleared { $code }.
            }
        [deleted]
            { $hidden ->
                [yes] I deleted the last one.
               *[no] I deleted { $code }.
            }
        [dropped]
            { $hidden ->
                [yes] I dropped the unfinished code. Start it again.
               *[no] I dropped the unfinished { $code }.
            }
        [empty-pegs]
            { $hidden ->
                [yes] Draft: { part-pegs }.
               *[no] Draft: { $code }.
            } It needs { $wanted } more.
        [piece]
            { $one_at_a_time ->
                [yes]
                    { $hidden ->
                        [yes] Next?
                       *[no] { $code }. Next?
                    }
               *[no]
                    { $hidden ->
                        [yes] I heard { part-pegs }.
                       *[no] I heard { part-pegs }, { $code }.
                    } Say { $wanted } more, or say clear.
            }
       *[whole] Draft: { $code }.
    }
edits-draft-full = Every position is filled. Send it, or change a peg.
    .cue = error
edits-not-in-draft = That row has no { $digit }.
    .cue = error
guessing-explained =
    { $well_placed ->
        [0] None well placed.
       *[other] { $well_placed } well placed, so in the right position.
    } { $misplaced ->
        [0] None misplaced.
       *[other] { $misplaced } misplaced, so in the code but somewhere else.
    }
guessing-left = { $left } left.
guessing-send-again = { $code } was row { $against }. Send it anyway?
guessing-send-anyway = { $code } goes against your note that { $against }. Send it anyway?
# A row on a braille display. The first of these that fits forty cells is used.
braille-with-attempts =
    { $pegs }: { FIGURES($well_placed) } well, { FIGURES($misplaced) } misplaced, { FIGURES($left) }
    left
braille-long =
    Row { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } well, { FIGURES($misplaced) }
    misplaced
braille-short =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } well { FIGURES($misplaced) }
    misplaced
braille-shortest =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } and { FIGURES($misplaced) }

## The clock

clock-no-clock = Take your time. This game is not timed.
clock-not-in-practice = A practice game is not timed.
clock-taken-over = You are playing in another window, so I have paused the clock here.
clock-paused = The clock is paused until you resume or guess.
clock-more-time = More time?
clock-more-time-on-request = You can ask for more time.

## The end

endings-give-up = Give up, and hear the code?
endings-won = You win, in { part-guesses }!
    .cue = win
endings-won-puzzle =
    { $guesses ->
        [1] You solved it, at the first try!
       *[other] You solved it, in { $guesses } guesses!
    }
    .cue = win
endings-won-turn = { $name } found it, in { part-guesses }!
    .cue = win
endings-points =
    { $hints ->
        [0]
            { $points ->
                [one] { $points } point
               *[other] { $points } points
            }.
       *[other]
            { $points ->
                [one] { $points } point
               *[other] { $points } points
            }, after { $hints ->
                [one] { $hints } hint
               *[other] { $hints } hints
            }.
    }
endings-lost =
    { $ending ->
        [out-of-attempts] No attempts left.
        [out-of-time] Time is up.
       *[gave-up] { "" }
    } The code was { $secret }.
    .cue = loss
endings-personal-best = That is your best yet at { $preset }.
endings-wins-in-a-row = You have won { $wins } in a row.
endings-all-copies-counted =
    { $by_others ->
        [yes] That counts all that anyone on this computer used on this code: { part-used }.
       *[no]
            { $too_many ->
                [yes] In all you used { part-used } on this code, so it counts as a loss.
               *[no] That counts all you used on this code: { part-used }.
            }
    }
endings-not-earned =
    { $why ->
        [finished-before] You had finished this game before, so it earns no points.
        [day-passed] Its day has passed, so it adds nothing to your streak.
       *[played-here]
            { $daily ->
                [yes] This code had already been played on this computer, so it earns no points and
                    no streak.
               *[no] This code had already been played on this computer, so it earns no points.
            }
    }
endings-turn-recounted =
    { $why ->
        [finished-before] This turn was played before, and its first score stands.
        [played-here] This code had been shown on this computer, so it counts as not found.
       *[other] The guesses in other copies of this turn count too.
    } { $name } gets { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for it.
part-used =
    { $hints ->
        [0] { part-guesses }
        [one] { part-guesses } and { $hints } hint
       *[other] { part-guesses } and { $hints } hints
    }
