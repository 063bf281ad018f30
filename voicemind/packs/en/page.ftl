### What the browser board prints. None of it is spoken.

## The parts of the page that never change

frame-language = en-GB
frame-name = VoiceMind
frame-views = Views
frame-game = Game
frame-games = Choose a game
frame-saves = Saves
frame-scores = Scores
frame-settings = Settings
frame-help = How to play
frame-board = The board
frame-box = Guess or command
frame-enter = Enter
frame-stray = This game has no peg with that number.
frame-lost =
    I cannot reach the game, and am trying again. If it has closed, start it again. Then use its new
    window, or open its new address.
frame-unsent = That did not reach the game. Please try it again.
frame-unfit = The game cannot use what you typed there. Please check it.
frame-copied = Copied.
frame-not-copied = The browser would not copy it. Select the words, and copy them yourself.
frame-replaced = The game has moved to a new window. You can close this one.
frame-back = Connected again.
frame-closed = The game has closed. Start it again, then use its new window or its new address.
frame-no-script = The board needs JavaScript. You can also play in the terminal.

## Headings, labels and help

page-refused = Open the whole address that VoiceMind printed. It is new each time the game starts.
page-heading =
    { $stage ->
        [welcome] Welcome
        [over]
            { $broken ->
                [yes] Code broken
               *[no] Game over
            }
        [secret]
            { $hidden ->
                [yes] Your secret
               *[no] Your code
            }
        [challenge] The challenge number
        [watching] My guess
        [scoring] My guess
        [spelling] The name
        [teaching] Learning your voice
       *[playing] Your guess
    }
page-rules = { part-rules }.
page-challenge-brings-rules = The number brings your friend's rules and code.
page-palette = Pegs to choose from
page-empty = empty
page-hidden = hidden
page-secret = Secret
page-covered = covered
page-history = Guesses so far
page-no-rows = No guesses yet.
page-row = Row
page-guess = Guess
page-score = Score
page-reuse = Reuse
page-row-number = Row { FIGURES($number) }
page-position-number = Position { FIGURES($number) }
page-player-number = Player { FIGURES($number) }
page-figure = { FIGURES($number) }
page-well-placed = Well placed
page-misplaced = Misplaced
page-well-placed-count = { FIGURES($well_placed) } well placed,
page-misplaced-count = { FIGURES($misplaced) } misplaced
page-attempts-left = Attempts left
page-time-left = Time left
page-paused = Paused
page-transcript = What was said
page-copy = Copy
page-your-answer = Your answer
# What is typed before a code, to test it.
page-could-it-be = could it be
page-mend-a-score = Mend a score
page-wrong-row = Wrong row
page-really-well-placed = Really well placed
page-really-misplaced = Really misplaced
page-hints = Hints so far
page-ask-the-coach = Ask the coach
page-about-peg = About this peg
page-about-position = About this position
page-notes = Notes
page-make-a-note = Make a note
page-peg = Peg
page-position = Position
page-or-peg = Or this peg
page-or-position = Or this position
page-copies = How many
page-chart = How the possible codes fell
page-chart-scale = The scale is logarithmic: each halving takes the same length off a bar.
page-after = After
page-at-the-start = No rows
page-codes-possible = Codes possible
page-daily = The daily code
page-puzzles = Puzzles
page-challenges = Challenges
page-challenge-number = A friend's number
page-presets = Presets
page-custom = Your own rules
page-length = Length
page-symbols = Symbols
page-attempts = Attempts
page-repeats = Repeats
page-repeats-allowed = Allowed
page-repeats-barred = None
page-company = One player or two
page-opponent = Opponent's name
page-clock = The clock
page-code-maker = Make the code
page-strategy = Strategy
page-this-game = This game
page-your-saves = Your saves
page-name = Name
page-file = File
page-files = Files
page-leaderboard = Leaderboard
page-no-scores = No game for points has been finished yet.
page-leaders =
    { $preset ->
        [none] All games
       *[some] Most points at { $preset }
    }
page-player = Player
page-points = Total points
page-wins = Wins
page-wins-of-games = { FIGURES($wins) } of { FIGURES($games) }
page-players = Players
page-settings =
    { $group ->
        [board] The board
        [speech] Speech
        [listening] Listening
        [reader] Screen reader and terminal
       *[play] Play
    }
page-the-game = The game
page-pins = The pins
page-black-pin = A black pin is one well placed.
page-white-pin = A white pin is one misplaced.
page-this-page = On this page
page-keys-pegs =
    Choose pegs from the row above your guess, or click a peg of the guess to change it.
page-keys-on-a-peg =
    On a peg, type digits, or use Up and Down to change it and Left and Right to move.
page-keys-send = On a peg, Backspace empties it and Enter sends the guess.
page-keys-box = The box takes any guess or command. Escape stops the game talking.
page-keys-empty-box =
    In the empty box, Enter opens the menu, the arrows read the rows, and Space listens once.
page-keys-earlier = In the box, Page Up and Page Down step through what was said.
page-keys-function = F1 is help, F2 repeats, F3 gives attempts and time, and F4 is a hint.
page-keys-gamepad =
    On a gamepad, the pad is the arrows, the bottom button is Enter, and the right one is Escape.
page-commands = Every command

## Buttons. One that is not here has the words of its command

button-stop = Stop talking
button-send = Send
button-could-it-be = Could it be?
button-skip = Skip
button-score = Send the score
button-mend = Mend it
button-next-turn = Next turn
button-end-match = End the match
button-what-i-know = What do I know?
button-why = Why?
button-how-many = Codes left
button-share = Share
button-share-daily = Share
button-ask-digit = Is it in the code?
button-ask-places = Where can it go?
button-digit = Where did I try it?
button-ask-position = What could go there?
button-compare = Compare last two rows
button-which-ones = Which codes are left?
button-rule-in = In the code
button-rule-out = Not in the code
button-place = At that position
button-unplace = Not at that position
button-one-of = One of the two pegs
button-either-place = At either position
button-copies = Exactly that many
button-reuse = Reuse row { FIGURES($row) }
button-daily = Play today's code
button-puzzle =
    { $level ->
        [easy] Easy puzzle
        [hard] Hard puzzle
       *[medium] Medium puzzle
    }
button-preset = Play { $preset }
button-play-challenge = Play this challenge
button-custom = Play by these rules
button-opponent = Start a match
button-keep-score = You guess, I keep score
button-strategy = Use this strategy
button-save = Save
button-save-as = Save under this name
button-import = Import
button-export = Export
button-open-save =
    { $name ->
        [none] Open save { FIGURES($which) }
       *[some] Open { $name }
    }
button-remove-save =
    { $name ->
        [none] Remove save { FIGURES($which) }
       *[some] Remove { $name }
    }
button-remove-player = Remove { $name }
button-new-player = Add a player
button-set = Set { $setting }
button-practice = Play a practice game

## The journey, the other ways to play, and progress

page-journey = The journey
page-lock = Lock { FIGURES($number) }
page-lock-with-stars = Lock { FIGURES($number) }: { FIGURES($stars) } of 3 stars
page-par = Par
page-ways = More ways to play
page-opponent-scores = Your opponent's scores
page-month = Month
page-day = Day
page-progress = Progress
page-trend = Guesses in an average { $preset } game. A shorter bar is better.
page-games-back = Games ago
page-block = { FIGURES($first) } to { FIGURES($last) }
page-guesses = Guesses
button-race = Race { part-opponent }
button-dated-code = Play that day's code
