### The journey, and the other ways to play alone.

## Commands

topic-journey = journey
command-journey = journey
    .help = I go on with a path of thirty locks, which teach you to work codes out.
command-lock = lock one
    .help = I give you a lock that you have reached, with a fresh code.
    .menu = pick a lock
command-test-out = skip this chapter
    .help = You try the chapter's last lock. Two stars take you past it.
command-idea = tell me the idea
    .help = I tell you the idea that opens this lock. It is free.
command-story-off = skip the story
    .help = I leave the journey's story out.
command-story-on = tell the story
    .help = I tell a line of the story at each new lock.
command-weak-spot = train my weak spot
    .help = I set a puzzle on the idea that you miss most.
command-race = race the computer
    .help = We take turns on one code. You can race the mouse, the fox or the owl.
    .menu = race the computer
command-race-scores = computer's scores
    .help = I read the scores that your opponent has had in this race.
command-dodging = dodging code
    .help = You chase a code that changes to stay ahead of you, but never lies.
command-survival = survival
    .help = You get one store of attempts, for codes that get harder.
command-yesterday = yesterday's code
    .help = I start yesterday's daily code, for no points.
command-dated-code = code for December twenty five
    .help = I start the daily code of an earlier day, for no points.
    .menu = an earlier day's code
slot-opponent = against whom?
slot-month = which month, from one to twelve?
slot-day = which day?
setting-story = story
told-story =
    { $value ->
        [yes] I tell the story at each new lock.
       *[no] I leave the story out.
    }
game-lock = journey
game-race = race
game-dodging = dodging code
game-survival = survival
game-past = earlier daily code

## Locks

locks-about = The journey has thirty locks. Each comes with rows: guesses that are already scored.
locks-chapter-begins =
    Chapter { $chapter }: { $chapter ->
        [1] the garden.
        [2] the cellar.
        [3] the workshop.
        [4] the library.
       *[5] the tower.
    }
locks-lock-named = Lock { $number }.
    .cue =
        { $chapter ->
            [1] chapter-1
            [2] chapter-2
            [3] chapter-3
            [4] chapter-4
           *[5] chapter-5
        }
locks-lock-set =
    The code is { part-code }. { $for_stars ->
        [no] { "" }
       *[yes]
            { $brief ->
                [yes] Par { $par }.
               *[no]
                    { $par ->
                        [1] For three stars, find it in one guess, with no hint.
                       *[other] For three stars, find it in { $par } guesses, with no hint.
                    }
            }
    }
endings-lock-opened =
    The lock opens! { $stars ->
        [1] One star.
        [2] Two stars.
       *[3] Three stars!
    }
    .cue =
        { $chapter ->
            [1] opened-1
            [2] opened-2
            [3] opened-3
            [4] opened-4
           *[5] opened-5
        }
locks-hint-helps =
    { $give ->
        [type] If you are stuck, type hint.
        [choose] If you are stuck, choose hint.
       *[say] If you are stuck, say hint.
    }
endings-shown-before = This code had already been shown, so it earns no star or trophy.
locks-test-begins = To skip this chapter, get two stars on its last lock.
locks-test-passed = You have passed this chapter.
locks-test-failed = It takes two stars to skip a chapter. The locks before this one will help.
locks-together = We will go through it together, a step at a time.
locks-the-end =
    The owl pours the tea. You have opened every lock, she says. Now, who will race me?
locks-all-done =
    You have every star. { $give ->
        [type] For more, type race the owl.
        [choose] For more, choose race the owl.
       *[say] For more, say race the owl.
    }
locks-not-at-a-lock =
    Each lock of the journey has an idea. { $give ->
        [type] To start one, type journey.
        [choose] To start one, choose journey.
       *[say] To start one, say journey.
    }
locks-not-reached = So far you have reached lock { $furthest }.
    .cue = edge
locks-leave-for-lock = { part-game-stays } Leave it, and start a lock?
locks-offer-lock = On to lock { $number }?
locks-offer-again = Try another like it?
locks-offer-together = That is a tricky one. Shall we go through one together?
resuming-offer-journey =
    Next comes the journey, which teaches you one idea at a time. Start it?
knowing-pay-in-stars = I can work that out, but that is a hint, and may cost a star. Shall I?

## The ideas. Each has a name, and a lesson of two sentences.

idea-none = a score of none
idea-places = where a digit cannot go
idea-change = changing one thing
idea-counting = counting across rows
idea-repeats = repeats
locks-idea-told =
    { $idea ->
        [none]
            When a guess scores none at all, none of its digits is in the code. Cross them off, and
            use what is left.
        [places]
            When a guess has none well placed, no digit of it belongs where it stands. Rule out
            places until a digit has only one left.
        [change]
            When two guesses differ in just one digit, that digit explains any change in the score.
            If the score goes up, the new digit is better, and if it goes down, the old one was.
        [counting]
            Add well placed and misplaced, to get how many digits a row found. Once you know which
            those are, the rest are out, and what rows did not find must be among the other digits.
       *[repeats]
            Now a digit can be in the code more than once. If you guess a digit twice, it scores
            twice only if the code has it twice.
    }
weak-spots-none-noticed = I have not seen you miss any one idea yet.
weak-spots-missed-most = The idea that slips past you most is this: { $idea }.
weak-spots-offer-drill = Would you like a small puzzle on it?

## The story, a line or two for each lock

story-1 =
    A letter from the owl: come and find me, at the top of the tower. The garden gate is locked.
story-2 = A mouse peeps out. I know the way, she says. We need a lantern from the shed.
story-3 = The lantern needs oil, and the oil is in a locked tin.
story-4 = A little gate bars the bridge over the pond. The frogs fall quiet.
story-5 = The greenhouse is the only way through. Something with a bushy tail has been here.
story-6 = Behind the ivy is a trapdoor. Down we go, says the mouse.
story-7 = The cellar is cool and dark. Every door here has its numbers jumbled.
story-8 = The mouse stops at the cheese cupboard. We really must, she says.
story-9 = Water drips. A grating blocks the passage.
story-10 = Someone is knocking from inside a barrel.
story-11 = Out tumbles a fox, rather embarrassed. His cap is locked in that chest.
story-12 = The fox bows, and shows you the stairs. Naturally, they are locked.
story-13 = In the workshop a hundred clocks are ticking. One has stopped.
story-14 = Inside the clock is a tiny key, in a tinier box.
story-15 = The key winds a tin soldier, who marches to a drawer and salutes.
story-16 = In the drawer is a music box. The mouse would love to dance.
story-17 = The music wakes the old lift. Its door is shut tight.
story-18 = The lift will take you up, once you free its brake.
story-19 = The library smells of dust and toffee. The map is in a glass case.
story-20 = The map shows a secret shelf. The ladder is chained up.
story-21 = On the shelf is the owl's diary. Just the last page, says the fox.
story-22 = It says, look inside the globe.
story-23 = Inside the globe is a lever, under a locked cover.
story-24 = A bookcase swings aside. One more door, and then the tower.
story-25 = In the tower, every sound comes back twice. Twice. So do the digits.
story-26 = Ninety steps up, the bats have locked the landing.
story-27 = The great bell is in the way. The fox holds his ears.
story-28 = The wind is howling on the balcony. The mouse climbs into your pocket.
story-29 = One hatch is left, and warm light shines round its edge.
story-30 = Welcome, says the owl. I made this last lock just for you.

## Racing the computer

opponent-mouse = the mouse
opponent-fox = the fox
opponent-owl = the owl
part-opponent =
    { $opponent ->
        [mouse] the mouse
        [fox] the fox
       *[owl] the owl
    }
race-there-are-three = You can race the mouse, the fox or the owl.
race-no-race =
    You are not racing the computer. { $give ->
        [type] To start, type race the computer.
        [choose] To start, choose race the computer.
       *[say] To start, say race the computer.
    }
race-race-named =
    { $begun ->
        [yes] You are racing { part-opponent }.
       *[no]
            { $opponent ->
                [mouse] You are racing the mouse, who forgets a lot.
                [fox] You are racing the fox, who forgets a little.
               *[owl] You are racing the owl, who forgets nothing.
            } { $brief ->
                [yes] { "" }
               *[no] You take turns, and the first to find the code wins.
            }
    }
race-opponent-scored =
    { $won ->
        [yes] { part-opponent } has found it!
       *[no] { part-opponent } gets { $feedback }.
    }
race-scores-so-far =
    { $guesses ->
        [0] { part-opponent } has not guessed yet.
       *[other] { part-opponent } has had { part-guesses }.
    }
race-score-read = Guess { $number }: { $feedback }.
race-beaten = You beat { part-opponent }.
race-leave-for-race = { part-game-stays } Leave it, and race { part-opponent }?
race-another-race = Race { part-opponent } again?

## The dodging code

dodging-named =
    { $brief ->
        [yes] Dodging code.
       *[no] This code dodges. It changes to stay ahead of you, but every score stays true.
    }
dodging-no-number = A dodging code is not fixed, so it has no challenge number.
    .cue = error
dodging-leave-for-dodging = { part-game-stays } Leave it, and chase a dodging code?
dodging-another-dodging = Another dodging code?

## Survival

survival-begins =
    { $brief ->
        [yes] { "" }
       *[no] Your attempts must last from code to code, and each code is harder. How far can you get?
    }
survival-code-named = Survival, code { $number }.
survival-run-ended =
    The run is over. Codes found: { $found }. { $helped ->
        [yes] Without help: { $unaided }.
       *[no] { "" }
    } { $best ->
        [0] { "" }
       *[other] Your best is { $best }.
    }
survival-leave-for-survival = { part-game-stays } Leave it, and start a survival run?
survival-another-run = Another run?

## Daily codes

daily-streak-at-stake =
    { $days ->
        [one] Today's code would make two days in a row.
       *[other] Today's code would keep your { $days } day streak.
    }
daily-way-shared =
    { $kind ->
        [dodging]
            { $won ->
                [yes] It took me { part-effort } to corner VoiceMind's dodging code.
               *[no] I could not corner VoiceMind's dodging code.
            }
       *[lock]
            { $won ->
                [yes] I opened a lock of the VoiceMind journey in { part-effort }.
               *[no] I could not open a lock of the VoiceMind journey.
            }
    }
past-dailies-no-such-day = I have no daily code for that day. Give the month, and then the day.
    .cue = error
past-dailies-not-yet = That day has not come yet.
    .cue = error
past-dailies-day-named = This was the daily code for { $date }. It earns no points now.
past-dailies-leave-for-day = { part-game-stays } Leave it, and play the code for { $date }?
