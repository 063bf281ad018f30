### The commands. Each has the words to say, word for word, and `.help`, which tells what then
### happens. One that the menu asks more about has `.menu`, its name there.

## Basics

command-yes = yes
    .help = This agrees when I ask you something.

command-no = no
    .help = This turns down what I asked.

command-repeat = repeat
    .help = I say my last answer again.

command-stop = stop
    .help = I stop talking or thinking.

command-wait = wait
    .help = I do not play the guess that I am reading back to you.

command-misheard = that's not what I said
    .help = If I heard your guess wrong, you get it back.

command-help = help
    .help = I tell you what matters now, and offer more.

command-more = more
    .help = I go on with the help, a list or a review.

command-rules = rules
    .help = I tell you the rules of this game.

command-attempts-left = attempts left
    .help = I tell you how many guesses you have left, and how much time.

command-give-up = give up
    .help = I end the game and tell you the code.

command-new-game = new game
    .help = I pick a new code for you to find.

command-cancel = cancel
    .help = I drop the question or the lesson that we are in.

command-quit = quit
    .help = I close, and keep your game for next time.

## Questions

command-what-now = what do I do now
    .help = I tell you what I am waiting for.

command-well-placed = what does well placed mean
    .help = I explain it, with an example.

command-misplaced = what does misplaced mean
    .help = I explain it, with an example.

command-why-that-score = why that score
    .help = I explain the last score.

command-how-long = how long is the code
    .help = I tell you how long a guess must be.

command-which-symbols = which digits are there
    .help = I name the digits or colours that you can use.

command-can-repeat = can digits repeat
    .help = I tell you if the code can have the same one twice.

command-what-i-know = what do I know
    .help = I sum up what is in, out and fixed. It is always free.

command-the-code = what was the code
    .help = I tell you, once the game is over.

command-thanks = thank you very much
    .help = I say that you are welcome.

## Rows

command-history = history
    .help = I read every guess so far, with its score. Each one is called a row.

command-row = row three
    .help = I read your third guess and its score.
    .menu = read a row

command-first-row = first row
    .help = I read your first guess.

command-last-row = last row
    .help = I read your latest guess.

command-last-two-rows = last two rows
    .help = I read your two latest guesses.

command-compare = compare rows two and four
    .help = I tell you what changed between them, and how the score moved.
    .menu = compare two rows

command-best-row = best row
    .help = I read the guess that scored most.

command-worst-row = worst row
    .help = I read the guess that scored least.

command-previous-row = previous row
    .help = I go back one row and read it.

command-next-row = next row
    .help = I go on one row and read it.

command-previous-position = previous position
    .help = I read the digit before, in the same row.

command-next-position = next position
    .help = I read the digit after, in the same row.

command-position = position two
    .help = I tell you what you have tried in the second position.
    .menu = what I tried in a position

command-digit = where did I try five
    .help = I tell you which rows have a five, where, and their scores.
    .menu = where I tried a digit

command-untried = untried digits
    .help = I name the digits that you have not used yet.

## Drafts

command-reuse = reuse row two
    .help = I copy that row as a draft. A draft is a guess that you can change before you send it.
    .menu = reuse a row

command-same-again = same again
    .help = I copy your last guess as a draft.

command-swap = swap one and three
    .help = The first and third digits change places.
    .menu = swap two positions

command-change = change position two to five
    .help = I make the second digit a five.
    .menu = change a position

command-read-draft = read it back
    .help = I read your draft.

command-send = send it
    .help = I play your draft as a guess.

command-delete = delete
    .help = I take away the last digit of your draft.

command-clear = clear
    .help = I throw the whole draft away.

## Notes

command-rule-out = rule out seven
    .help = I make a note that the code has no seven.
    .menu = rule one out

command-rule-in = three is in
    .help = I make a note that the code has a three.
    .menu = one is in

command-place = position one is four
    .help = I make a note that the code starts with four.
    .menu = what a position is

command-unplace = position one is not four
    .help = I make a note that the code does not start with four.
    .menu = what a position is not

command-either-place = three is first or second
    .help = I make a note that a three is in one of those positions.
    .menu = in one of two positions

command-neither-place = three is not third or fourth
    .help = I make a note that neither of those positions has a three.
    .menu = in neither of two positions

command-one-of = one of two or three
    .help = I make a note that the code has at least one of those.
    .menu = one of two is in

command-copies = there are two fives
    .help = I make a note that the code has just that many.
    .menu = how many there are of one

command-notes = my notes
    .help = I read your notes.

command-undo = undo
    .help = I take back the last change to your notes.

command-clear-notes = forget my notes
    .help = I throw all your notes away.

## Coach

command-could-it-be = could it be one two three four
    .help = I tell you if that code fits your clues. It does not use up a guess.
    .menu = test a code

command-how-many = how many are left
    .help = I count the codes that still fit your clues.

command-hint = hint
    .help = I say where to look, then ask a question, then tell you. All that is one hint, and
        costs a fifth of your points.

command-why = why
    .help = I give the reason for a hint, one step at a time. It is free.

command-last-hint = last hint
    .help = I say it again, for free.

command-suggest = suggest a guess
    .help = I give you a good one to try. It counts as a hint.

command-ask-digit = is there a five
    .help = I tell you, if the clues show it. Anything that I must work out counts as a hint.
    .menu = is one in the code?

command-ask-places = where can three go
    .help = I name the positions that are still open to it.
    .menu = where can one go?

command-ask-position = what could position one be
    .help = I name what could still go there.
    .menu = what could a position be?

command-which-ones = which ones
    .help = I read the codes that still fit, if there are ten or fewer.

command-check-notes = check my notes
    .help = I tell you if the clues show that a note is wrong.

command-review = review
    .help = After a game, I tell you what went well, and what would have helped.

## Games

command-games = list games
    .help = I name the games that you can play.

command-preset = play easy
    .help = I start the easy game. Any game's name will do.
    .menu = choose a game

command-harder = make it harder
    .help = I start a game one level up.

command-easier = make it easier
    .help = I start a game one level down.

command-length = five digits
    .help = I start a game with a code that long.
    .menu = length of the code

command-symbols = six symbols
    .help = I start a game with six digits or colours to choose from.
    .menu = number of symbols

command-attempts = twelve attempts
    .help = I start a game with that many guesses.
    .menu = number of attempts

command-no-repeats = no repeats
    .help = I start a game where every digit is different.

command-repeats = allow repeats
    .help = I start a game where a digit can come more than once.

command-custom = custom rules
    .help = I read these ways to change the rules. You can also type all four rules on one line.

command-two-players = two players
    .help = You and a friend take turns to make a code and to find it.

command-opponent = play against player two
    .help = I start a match with that player, by name.
    .menu = play against a player

command-match-score = match score
    .help = I tell you each player's points.

command-one-player = one player
    .help = You go back to playing alone.

command-online-secrets = online secrets
    .help = I get my codes over the internet, from random dot org.

command-local-secrets = local secrets
    .help = I pick my codes on this computer.

## Challenges

command-daily = daily code
    .help = I start today's code, which is the same for everyone. You get one go a day.

command-share = share my result
    .help = I give you a sentence for your friends, which does not give the code away.

command-puzzle = easy puzzle
    .help = I give you a few rows that only one code fits. Medium and hard will do too.
    .menu = puzzle

command-challenge = challenge a friend
    .help = I give you a number, with which a friend can play this same code.

command-play-challenge = play a challenge
    .help = I ask for your friend's number, and start that game.

## Code maker

command-watch = break my code
    .help = You give me a code, and listen while I work it out.

command-keep-score = you guess
    .help = You keep a code in your head, and score my guesses.

command-strategies = list strategies
    .help = I name my ways of finding a code.

command-strategy = strategy entropy
    .help = I play that way. Any strategy's name will do.
    .menu = choose a strategy

command-next-move = go on
    .help = I make my next guess.

command-score = one and two
    .help = This scores my guess as one well placed and two misplaced.
    .menu = give the score

command-correct = correct
    .help = This tells me that I found your code.

command-mistake = I made a mistake
    .help = I tell you how to mend a score.

command-mend = row two was one and one
    .help = I change the score that you gave my second guess.
    .menu = mend a score

command-reveal = my code was one two three four
    .help = I check your scores against your code, and find any that are wrong.
    .menu = check against my code

## Clock

command-clock-on = clock on
    .help = You have to find the code before time runs out.

command-clock-off = clock off
    .help = You can take as long as you like, in every game.

command-time-left = time left
    .help = I tell you how much time you have.

command-pause = pause
    .help = I hold the clock still.

command-resume = resume
    .help = I start the clock again.

command-more-time = more time
    .help = I add time to the clock.

command-clock-stretch = clock times three
    .help = You get three times as long. You can go up to ten.

## Saves

command-save = save game
    .help = I keep a copy of this game, and give it a number.

command-save-as = save as
    .help = I keep a copy with a name that you choose.

command-saves = list saves
    .help = I read your saved games and their numbers.

command-open-save = open save two
    .help = We go on with that saved game.
    .menu = open a save

command-remove-save = remove save two
    .help = I throw that saved game away.
    .menu = remove a save

command-export = export game
    .help = I put this game in a file that you can share.

command-import = import game
    .help = I open a game from a file.

## Players

command-players = list players
    .help = I read each player's name and number.

command-player = player two
    .help = That player takes over, with their own games and scores.
    .menu = switch player

command-new-player = new player
    .help = I add a player.

command-rename = change my name
    .help = I ask what to call you.

command-remove-player = remove player two
    .help = I forget that player, with their saves and scores.
    .menu = remove a player

command-leaderboard = leader board
    .help = I name the players with most points in all at this game.

command-my-scores = my scores
    .help = I tell you your wins and your points.

## Learning

command-how-to-play = how to play
    .help = I explain the game.

command-practice = practice
    .help = I teach you with a short, easy game.

command-learn-sounds = learn sounds
    .help = I play each of my sounds and tell you what it means.

command-keys = list keys
    .help = I tell you what each key does.

command-help-on = help with notes
    .help = I read that part of the help. Any topic will do.
    .menu = help with a topic

command-set-up = set up again
    .help = I ask how you want to play, as I did the first time.

command-hello = can you hear me
    .help = I tell you if the microphone works.

## Speech

command-slower = slower
    .help = I talk more slowly.

command-faster = faster
    .help = I talk faster.

command-rate = rate three hundred
    .help = I talk at that many words a minute.

command-louder = louder
    .help = I talk louder.

command-quieter = quieter
    .help = I talk more quietly.

command-cues-louder = sounds louder
    .help = I turn up my beeps and chimes.

command-cues-quieter = sounds quieter
    .help = I turn down my beeps and chimes.

command-earlier = earlier
    .help = I go back one step through the things I have said.

command-later = later
    .help = I go forward one step through the things I have said.

command-spell = spell it
    .help = I give the last code or name slowly, a piece at a time.

command-beginner = beginner speech
    .help = I explain every score.

command-normal = normal speech
    .help = I give scores in the usual way.

command-terse = be brief
    .help = I give each score as just two numbers.

command-tones-only = tones only
    .help = I play each score as music, with no words.

command-voice = list voices
    .help = I name the voices. Pick one with the word voice and its number.

command-system-voice = system voice
    .help = I talk in this computer's voice.

command-recorded-voice = recorded voice
    .help = I talk in my own voice.

command-reader-voice = screen reader voice
    .help = I talk through your screen reader.

command-google-voice = Google voice
    .help = I talk in a voice from Google, over the internet.

command-speaker = list speakers
    .help = I name the speakers. Pick one with the word speaker and its number.

command-echo-on = key echo on
    .help = I say each key as you type it.

command-echo-off = key echo off
    .help = I keep quiet while you type.

command-settings = my settings
    .help = I read your main settings.

## Listening

command-sleep = go to sleep
    .help = I take no notice of talk until you wake me.

command-wake = wake up
    .help = I start listening again.

command-push-to-talk = push to talk
    .help = I listen only after you press the space bar.

command-listen = listen now
    .help = I listen once, as if you had pressed the space bar.

command-always-listen = always listen
    .help = I listen all the time.

command-confirm-always = always confirm
    .help = I check every spoken guess with you before I play it.

command-confirm-unsure = confirm when unsure
    .help = I check a guess only if I may have heard it wrong.

command-one-at-a-time = one digit at a time
    .help = I wait for each digit of your guess in turn.

command-whole-codes = whole codes
    .help = I take your guess all in one go again.

command-more-patience = give me more time to speak
    .help = I wait longer when you pause between words.

command-less-patience = less time to speak
    .help = I answer sooner when you pause.

command-learn-voice = learn my voice
    .help = You teach me how you say each digit, in any language.

command-learn-word = learn a word
    .help = You teach me your own way to say a colour or a command.
    .menu = learn a word

command-forget-voice = forget my voice
    .help = I delete all that you have taught me.

command-take-turns = take turns
    .help = I do not listen while I am talking.

command-barge-in = let me interrupt
    .help = You can talk while I am talking.

command-better-hearing = better hearing
    .help = I download what I need to understand you better.

command-best-hearing = best hearing
    .help = I use my strongest recogniser, which is a large download.

command-remove-better-hearing = remove better hearing
    .help = I delete the download for better hearing, after asking you.

command-remove-best-hearing = remove best hearing
    .help = I delete the download for best hearing, after asking you.

command-basic-hearing = basic hearing
    .help = I listen the simple way, which needs no download.

command-online-hearing = online hearing
    .help = I send your voice to Google, to find out what you said.

command-microphone = list microphones
    .help = I name the microphones. Pick one with the word microphone and its number.

command-keep-it = keep it
    .help = I keep the change that you just made, and do not undo it.

## Display

command-voice-mode = voice mode
    .help = I talk and listen.

command-keyboard-mode = keyboard mode
    .help = I talk and you type. The microphone is off.

command-reader-mode = reader mode
    .help = I write my answers, and your screen reader reads them.

command-reader-microphone-on = microphone on
    .help = You can talk to me in reader mode too.

command-reader-microphone-off = microphone off
    .help = I do not listen in reader mode.

command-reader-cues-on = sounds on
    .help = I play my beeps and chimes in reader mode too.

command-reader-cues-off = sounds off
    .help = I make no sound in reader mode.

command-braille-on = braille on
    .help = I make each row fit a braille display of forty cells.

command-braille-off = braille off
    .help = I write each row out in full.

command-larger-text = larger text
    .help = I make the board in your browser bigger.

command-smaller-text = smaller text
    .help = I make the board in your browser smaller.

command-language = list languages
    .help = I name the languages that I speak. Give one's name to change to it.
    .menu = language

command-light-theme = light theme
    .help = The board has dark writing on a light page.

command-dark-theme = dark theme
    .help = The board has light writing on a dark page.

command-yellow-theme = yellow on black
    .help = The board has yellow writing on a black page, which stands out most.

command-set = change a setting
    .help = I read the help on speech. To change any setting, type set, then its name and what you
        want it to be.
    .menu = all settings

## Menus

command-menu = menu
    .help = I offer you all that you can do now, one choice at a time.

command-menu-down = down
    .help = In the menu, I read the next choice.

command-menu-up = up
    .help = In the menu, I read the choice before.

command-menu-choose = choose
    .help = In the menu, this picks the choice that I just read.

command-menu-pick = choice three
    .help = In the menu, this picks the third choice.

command-menu-named = other games
    .help = In the menu, this opens the heading of that name.

command-menu-back = back
    .help = In the menu, I go back to the choices before these.

command-menu-close = close the menu
    .help = We go back to the game.

command-scanning-on = scanning on
    .help = I read the choices in turn, and any key picks one.

command-scanning-off = scanning off
    .help = I wait for you to move through the choices.

command-scan-seconds = scan seconds three
    .help = When scanning, I wait that long after each choice.
