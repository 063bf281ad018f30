### Saves, players and scores.

## Saves

library-not-in-practice = A practice game is not saved.
    .cue = error
library-nothing-to-save = This game is over, so there is nothing to save.
    .cue = error
library-game-damaged = A saved game is damaged, so I cannot go on with it.
    .cue = error
library-leave-to-open =
    { part-game-stays } { $daily ->
        [no] Leave it, and open the other game?
       *[yes] Leave it, and play the daily code?
    }
library-recovered =
    The file of games and scores was missing or damaged. If it was there, I have set it aside.
    { $backup_day ->
        [none] I have started another. I have no backup that works, so its scores and saves are
            lost.
       *[some] I have gone back to a backup { $backup_day }. Your scores and saves are as they were
            when it was made.
    }
    .cue = error
library-storage-failed =
    { $what ->
        [games] I cannot save games or scores: { $cause }. You can play on.
        [settings] I cannot use the settings file: { $cause }. Changes last until you quit.
        [voice] I cannot use the file of your voice: { $cause }. It is left as it was.
        [save] I cannot use that save: { $cause }.
        [file] I cannot use that file: { $cause }. I have left it as it is.
       *[player]
            { $cause ->
                [not-found] There is no such player. List players reads them.
               *[other] I cannot do that: { $cause }.
            }
    }
    .cue = error
library-game-saved =
    { $name ->
        [none] Saved as number { $number }.
       *[some] Saved as { $name }, number { $number }.
    }
library-no-saves = You have no saves.
library-other-line-kept =
    { $from_another_window ->
        [yes] This game had gone on in another window.
       *[no] You had played on in this game.
    } That is kept as save { $number }, with { $rows ->
        [one] { $rows } row.
       *[other] { $rows } rows.
    }
library-confirm-remove-save = Remove save { $number } for good?
library-save-removed = Save { $number } is removed.
# The name is enough to import it again, so the long path is only printed.
library-exported = Written to { $name }.
    .printed = Written to { $path }
library-replace-file = That file holds other moves, which would be lost. Replace it?
# $details are its name and its match, if it has them, and then its game.
save = Save { $number }: { $details }.
save-match =
    { $over ->
        [yes] a match, { $first } against { $second }, { $setter } to set a code
       *[no] a match, { $first } against { $second }, { $breaker } to guess
    }
save-game =
    { $day ->
        [none]
            { $preset }, { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            }
       *[some]
            { $preset }, { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            }, { $day }
    }
cause-disk-full = the disk is full
cause-read-only = I do not have permission
cause-locked = another program has it locked
cause-damaged = it is damaged
cause-too-large = it is over the size limit
cause-newer-version = it is from a newer VoiceMind
cause-not-found = it is not there
cause-exists = that name is taken
cause-other = the system refused
naming-not-letters = Say letters, or alpha, bravo, charlie.
    .cue = error
naming-bad-name = A name is up to sixty letters or signs, on one line.
    .cue = error
naming-spell-a-name =
    { $scanning ->
        [yes] The name?
       *[no]
            { $hears ->
                [yes] Spell the name, then say send. Or type it.
               *[no] Type the name, or cancel.
            }
    }
naming-use-as-name = Is { $name } the name?

## Players

players-that-is-you = That is you. To remove that player, switch to another first.
    .cue = error
players-leave-for-player = { part-game-stays } Leave it, and switch to that player?
players-confirm-remove-player = Remove { $player }, with all their saves and scores, for good?
players-player-removed = I have removed { $player }.
players-now-playing = You are { $player }.
players-leaders =
    { $count ->
        [0] No scores yet for { $preset }.
       *[other] Most points at { $preset }, adding up every game.
    }
players-leader =
    { $name }, { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
# The average is $whole point $tenths.
players-own-figures =
    { $games ->
        [0] You have not finished a game for points yet.
       *[other]
            { $wins ->
                [one] { $wins } win
               *[other] { $wins } wins
            } in { $games ->
                [one] { $games } game
               *[other] { $games } games
            }, for { $points ->
                [one] { $points } point in all.
               *[other] { $points } points in all.
            }
    } { $whole ->
        [none] { "" }
       *[other]
            { $tenths ->
                [0]
                    On average you win in { $whole ->
                        [one] { $whole } guess.
                       *[other] { $whole } guesses.
                    }
               *[other] On average you win in { $whole } point { $tenths } guesses.
            }
    } { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] You have won { $streak } in a row.
    } { $daily_streak ->
        [0] { "" }
        [one] Your daily streak is { $daily_streak } day.
       *[other] Your daily streak is { $daily_streak } days.
    }
player =
    { $name ->
        [none] player { $number }
       *[some] player { $number }, { $name }
    }
