### The menu. A command's own choice is in commands.ftl.

## Moving through it

menu-closed = Menu closed.
menu-no-such-choice = There is no such choice.
    .cue = edge
menu-no-such-letter = No choice starts with that.
    .cue = edge
menu-how-to-move =
    { $scanning ->
        [yes] Press when you hear the choice that you want.
       *[no]
            { $by_voice ->
                [yes] Say next, previous, choose, or back.
               *[no] Up and Down move, Enter chooses, and Escape goes back.
            }
    }
menu-chosen = chosen
menu-place = { $number } of { $count }
scanning-offer = If you play with just one switch, press it now.
scanning-resting = Press when you are ready.

## Choices and titles

label-menu = menu
label-back = back
label-skip = skip
label-other-choices = other choices
label-make-a-guess = make a guess
# Each digit is said as it is turned, and the other player may be listening.
label-make-the-code = make the code aloud
label-give-the-number = give the number
label-spell-the-name = spell the name
label-your-draft = your draft
label-your-secret = your secret
label-test-draft = could it be that?
label-change-draft = change it
label-next-turn = next turn
label-keep-that-change = keep that change?
label-undo-it = undo it
label-by-voice = by voice
label-by-keyboard = by keyboard
label-by-reader = with your screen reader
label-by-switch = by switch
label-colours = colours
label-digits = digits
label-first-digit = the first digit
label-first-letter = the first letter
label-space = space
label-that-is-all = that is all
label-player = { $player }.
label-position = position { $position }
label-number-so-far = { $number }. Next?
label-setting-and-value = { $setting }: { $value }
section-this-game = this game
section-other-games = other games
section-saves = saves
section-players = players
section-settings = settings
section-help = help
group-speech = speech
group-listening = listening
group-play = the game
group-reader = screen reader
group-board = the board
puzzle-level-easy = easy
puzzle-level-medium = medium
puzzle-level-hard = hard

## What is asked for a command's slot

# For a slot that has no question of its own.
slot-any = which one?
slot-row = which row?
slot-other-row = and which row?
slot-position = which position?
slot-first = which position?
slot-other-position = and which position?
slot-second = and which position?
slot-other-digit = or which one?
slot-copies = how many?
slot-length = how many?
slot-symbols = how many?
slot-attempts = how many?
slot-well-placed = how many well placed?
slot-misplaced = how many misplaced?
slot-preset = which game?
slot-level = how hard?
slot-kind = which kind?
slot-topic = which topic?
slot-save = which save?
slot-player = which player?
slot-rival = which rival?
slot-greeting = which greeting?
