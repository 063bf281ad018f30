### Playing with someone far away. These messages were written by a model.
###
### $rival is a name, or the message "rival". $kind is challenge, reply or invite.

part-give-friends =
    { $give ->
        [type] type
        [choose] choose
       *[say] say
    }
rival =
    { $name ->
        [none]
            { $number ->
                [1] your friend
               *[other] rival { $number }
            }
       *[some] { $name }
    }

## Numbers to pass on

dictation-dictated =
    { $kind ->
        [challenge] The challenge number is { $number }.
        [reply] Your reply number is { $number }.
       *[invite] The invitation is { $number }.
    }
dictation-no-number =
    I have given you no number since I started. For an earlier one, { part-give-friends } rivals, or
    my reply number.
dictation-use-number =
    { $number_for ->
        [challenge] That looks like a challenge number. Play it?
        [reply] That looks like a reply number. Count it as your friend's reply?
       *[invite] That looks like an invitation. Join with it?
    }
dictation-wanted =
    { $kind ->
        [challenge] { part-give-friends } the challenge number, or cancel.
        [reply] { part-give-friends } your friend's reply number, or cancel.
       *[invite] { part-give-friends } the invitation number, or cancel.
    }
dictation-so-far = I have { $number }. Say the rest, or say clear.
dictation-refused =
    { $number ->
        [none] That
       *[some] { $number }
    } { $kind ->
        [challenge] is not a challenge number.
        [reply] is not a reply number.
       *[invite] is not an invitation.
    } { $flaw ->
        [not-digits] I need digits, with no letters among them.
        [too-short] It is too short.
        [too-long] It is too long.
       *[wrong-digit] A digit is wrong, or two are swapped.
    } { $stage ->
        [challenge] { part-give-friends } it again from the start, or cancel.
       *[other] Check it with your friend.
    }
    .cue = error

## Challenges and replies

own-secret-give-a-secret =
    Give a secret for your friend to break: { part-length } from { part-range }. I will not show or
    say it.
drafts-use-secret = Use that secret?
own-secret-challenge-set =
    For your secret, { $rival } says play a challenge, then this number. When a reply number comes
    back, { part-give-friends } reply.
replies-pass-it-on = To hear how you did, your friend says reply, then this number.
replies-send-yours-too =
    So that your friend can keep the score too, { part-give-friends } my reply number, and send
    that.
replies-first-result-stands = You have played this challenge before, so your first result stands.
replies-none-finished = You get a reply number when you finish a challenge, a race or a duel.
replies-already-counted = I have already counted a reply to that challenge, and it counts only once.
    .cue = error
replies-no-such-challenge =
    That reply fits none of your challenges. Check it with your friend, and check that the right
    player is playing here.
    .cue = error
replies-same-as-own = That is your own reply number. Did your friend give you the very same one?

## Rivals

# Each is part of a sentence. "effort-hints" follows it, if there were any.
effort-theirs =
    { $ending ->
        [found] { $rival } took { part-guesses }
        [gave-up] { $rival } gave up
       *[not-found] { $rival } did not find the code
    }
effort-mine =
    { $ending ->
        [found] you took { $guesses }
        [gave-up] you gave up
       *[not-found] you did not find the code
    }
effort-hints =
    { $most ->
        [yes] with { $hints } hints or more
       *[no]
            { $hints ->
                [one] with { $hints } hint
               *[other] with { $hints } hints
            }
    }
standing =
    { $lead ->
        [mine] You lead { $high } to { $low }.
        [theirs] { $rival } leads { $high } to { $low }.
        [level]
            { $high ->
                [0] You are level.
               *[other] You are level at { $high } all.
            }
       *[unplayed] No round is finished yet.
    }
scores-settled =
    { $theirs }, { $mine }. { $winner ->
        [mine] You win the round.
        [theirs] { $rival } wins the round.
       *[neither] The round is a draw.
    }
    .cue = friend
scores-their-outcome = { $effort }.
    .cue = friend
scores-finish-yours = Finish that code yourself, and I will tell you who won.
scores-ask-for-one = To finish the round, play a challenge that they set for you.
scores-how-to-name = To give your friend a name, { part-give-friends } rename rival.
scores-how-to-move = If that was someone else, { part-give-friends } that was another rival.
scores-name-taken = Another rival already has that name or number. Pick another.
    .cue = error
scores-named =
    { $is_new ->
        [yes] { $rival } is rival { $number }, and your next challenge counts against them.
       *[no] Rival { $number } is now called { $rival }.
    }
rivals-none-yet =
    You have no rivals yet. To play someone, { part-give-friends } set a challenge, telephone match,
    or host a race.
rivals-no-such-rival =
    You have no such rival. { part-give-friends } rivals to hear them, or new rival to add one.
    .cue = error
rivals-nothing-to-move = There is no challenge or reply to move yet.
    .cue = error
rivals-still-playing = You are playing that rival now. { part-give-friends } hang up first.
    .cue = error
rivals-standing =
    { $name ->
        [none] Rival { $number }, with no name.
       *[some] Rival { $number }, { $name }.
    }
rivals-awaited = { $rival } has yet to reply to challenge { $challenge }.
rivals-chosen = Your next challenge counts against { $rival }.
rivals-moved = That now counts against { $rival }.
rivals-confirm-remove-rival = Remove { $rival }, with your score and any challenges that wait for a reply?
rivals-removed = I have removed { $rival }.

## By telephone

telephone-begins =
    A telephone match. Your friend starts one too. You take turns: one sets a code, and the other
    breaks it. To stop, { part-give-friends } hang up.
telephone-who-starts = One of you answers yes, and the other no. Do you set the first code?
telephone-give-a-secret =
    Your turn to set. { $hears ->
        [yes] Cover the telephone, and give
       *[no] Give
    } your secret: { part-length } from { part-range }.
telephone-friend-breaks =
    Read your friend the challenge number. To hear it again, { part-give-friends } number again.
    When they have a reply number for you, { $hears ->
        [yes] say reply, then that number.
       *[no] { part-give-friends } it.
    }
telephone-friend-sets =
    Your friend sets a code now. When they have its number, { $hears ->
        [yes] say play a challenge, then that number.
       *[no] { part-give-friends } it.
    }
telephone-awaited =
    { $kind ->
        [reply] I am waiting for your friend's reply number. Say reply, then the number.
       *[challenge] I am waiting for your friend's number. Say play a challenge, then the number.
    } Or say number again, or hang up.
telephone-send-each-guess = On the telephone I play a spoken guess only when you say send it.
telephone-drafted = { $code }. To play it, say send it.
telephone-ready-to-set = Read that to your friend. Then, are you ready to set a code?
telephone-paused =
    All right. { part-give-friends } telephone match when you are ready, or hang up to stop.
telephone-ended = The telephone match is over.
telephone-already-live = You are in a live match. { part-give-friends } hang up first.
    .cue = error

## Live

live-may-connect =
    To play live, I connect to { $public ->
        [yes] the public Magic Wormhole server, at { $host }.
       *[no] the server at { $host }.
    } It sees your internet address, and when you play. Only your friend's game can read the rest:
    your player name, codes, guesses, hint count and greetings. No sound is sent. May I connect?
live-connecting = Connecting.
live-inviting =
    For this { $duel ->
        [yes] duel,
       *[no] race,
    } your friend says join, then this number. You can play on while you wait.
    .cue = friend
live-relay-says = The server has a notice: { $text }
live-own-invitation = That is your own invitation. It is for your friend to join with.
    .cue = error
live-joined = You are connected to { $rival }.
    .cue = friend
live-already-playing =
    You are already playing { $rival }. { part-give-friends } rematch, or hang up first.
    .cue = error
live-nobody =
    You are not playing anyone live. To start, { part-give-friends } host a race, host a duel, or
    join.
live-called-off = I have stopped waiting for your friend.
live-hang-up = Stop playing with your friend?
games-ends-the-match = That would end your match with your friend.
live-hung-up = You have left the match with { $rival }.
live-finish-alone =
    Your game is kept. Finish it alone, and I will give you a reply number to settle the round.
live-offline = Live play is off. I will ask before I connect again.
live-secret-can-wait =
    Your friend needs your secret. { part-give-friends } set my code when you are ready, or hang up.
live-cut-off = The connection is lost. Play on, and I will keep trying.
    .cue = friend
live-reconnected = The connection is back.
    .cue = friend
live-no-answer =
    There is no answer from the game of { $rival }. I will keep listening, or you can
    { part-give-friends } hang up.
    .cue = friend
live-answers-again = { $rival } is back.
    .cue = friend
part-live-again =
    { $hosting ->
        [yes] Host again for a new invitation.
       *[no] Check the number, or ask your friend to host again.
    }
part-live-instead = A challenge needs no network: { part-give-friends } set a challenge.
live-failed =
    { $failure ->
        [no-relay]
            I could not reach the server. Check your internet connection and the relay setting.
            { part-live-instead }
        [refused] The server turned me away. Try later, or set another relay. { part-live-instead }
        [nobody-there]
            { $hosting ->
                [yes] Someone began to join, and then went silent.
               *[no] Nobody is waiting with that invitation. It may be wrong, or already used.
            } { part-live-again }
        [wrong-number]
            { $hosting ->
                [yes] Someone tried a wrong number, so your invitation no longer works.
               *[no] That invitation is wrong.
            } { part-live-again }
        [crowded] Two players are already using that invitation. { part-live-again }
        [newer] Your friend has a newer VoiceMind. Update yours to play live. { part-live-instead }
        [older] Your friend has an older VoiceMind, and needs to update it. { part-live-instead }
        [nonsense]
            The other game sent something against the rules, so I hung up. You can host or join
            again.
        [friend-left] { $rival } has left. To play again later, one of you hosts a new match.
       *[broken] The connection stopped working. You can host or join again.
    }
    .cue = friend
rounds-begins =
    { $duel ->
        [yes] The duel is on. You break the code that { $rival } set.
       *[no] The race is on. You and { $rival } break the same code.
    } Fewest guesses wins, so take your time.
    .cue = friend
rounds-other-game-kept = Your other game is in your saves.
rounds-was-live = This game is from a live match. Finish it, and I will give you a reply number.
rounds-hints-count = Your friend will hear how many hints you took. In a tie, fewer hints wins.
rounds-secret-wanted =
    Give a secret for { $rival } to break: { part-length } from { part-range }, { part-repeats }.
rounds-waiting-for-friend =
    { $duel ->
        [yes] Your secret is set. We start when { $rival } has set one for you.
       *[no] We start when { $rival } is ready too.
    }
rounds-scored = { $rival }, guess { $number }: { $feedback }.
    .cue = friend
rounds-friend-ended = { $effort }.
    .cue = friend
rounds-still-playing = { $rival } is still playing. I will tell you how it ends.
rounds-rematch =
    { $friend_is_ready ->
        [yes] { $rival } wants a rematch. Do you?
       *[no] A rematch?
    }
rounds-settle-by-number =
    To settle the round, swap reply numbers with your friend. When you have theirs,
    { part-give-friends } reply.
rounds-greeted = { $rival } says: { $greeting }.
    .cue = friend
together-ways =
    There are three ways to play someone far away. By message, { part-give-friends } set a challenge.
    On the telephone, telephone match. Over the internet, host a race, host a duel, or join.
variants-far-away = To play a friend somewhere else, { part-give-friends } far away.
together-not-in-this-game = That starts with your next game, since this one is against a friend.
together-not-joined = Nobody has joined yet.
together-round-goes-on = A rematch comes once you have both finished this round.
together-progress =
    { $feedback ->
        [none] { $rival } has not guessed yet.
       *[some] { $rival } has used { part-guesses }. The last scored { $feedback }.
    }
together-greeting-sent = To { $rival }: { $greeting }.
together-greetings = { part-give-friends } tell my friend, then { OR($greetings) }.
greeting-hello = hello
greeting-good-luck = good luck
greeting-well-done = well done
greeting-thanks = thank you
greeting-one-moment = one moment
greeting-goodbye = goodbye
cue-meaning-friend = News of your friend.

## Settings, commands, menus and the page

setting-relay = relay
told-relay =
    { $value ->
        [none] Live play uses the usual relay.
       *[some] Live play uses the relay at { $value }.
    }
preferences-needs-relay = For the relay I need an address that starts with W S, or the word default.
topic-friends = friends

command-set-challenge = set a challenge
    .help = I take a secret of your own, and give a number for a friend to play it.
command-reply = reply
    .help = I ask for your friend's reply number, and tell you how your challenge went.
command-my-reply = my reply number
    .help = I give the number that tells your friend how you did.
command-telephone-match = telephone match
    .help = I guide you and a friend through taking turns on the telephone.
command-number-again = number again
    .help = I repeat the last number for your friend, slowly.
command-rivals = rivals
    .help = I read your score against each rival, and the challenges that wait for a reply.
command-rival = choose rival one
    .help = Your next challenge counts against that rival.
    .menu = choose a rival
command-new-rival = new rival
    .help = I add a rival, by name.
command-that-was-rival = that was another rival
    .help = I move the last challenge or reply to a new rival, or to the one whose number you give.
    .menu = that was another rival
command-rename-rival = rename rival
    .help = I ask what to call your rival. Give a number for another one.
    .menu = rename a rival
command-remove-rival = remove rival one
    .help = I forget that rival, and your score against them.
    .menu = remove a rival
command-far-away = far away
    .help = I tell you the ways to play someone who is somewhere else.
command-host-race = host a race
    .help = I give an invitation. You and a friend break the same code, over the internet.
command-host-duel = host a duel
    .help = I give an invitation. You and a friend each set the other's code, over the internet.
command-join = join
    .help = I ask for your friend's invitation, and join their race or duel.
command-hang-up = hang up
    .help = I end a live match or a telephone match. Your game is kept.
command-stay-offline = live play off
    .help = I hang up, and ask again before I next connect.
command-friend-status = how is my friend doing
    .help = I tell you how far your friend has got.
command-greet = tell my friend good luck
    .help = I send hello, good luck, well done, thank you, one moment or goodbye.
    .menu = send a greeting
command-rematch = rematch
    .help = I start another round of your live match, once your friend is ready too.

label-rival-entry =
    { $name ->
        [none] rival { $number }
       *[some] { $name }
    }
page-replies = Replies and the telephone
page-reply-number = Your friend's reply number
page-live = Live, over the internet
page-invitation = Your friend's invitation
page-rivals = Rivals
page-rival-name = Rival's name
button-greet = send { $which }
button-rival = choose { $name }
button-that-was-rival = the last one was { $name }
button-rename-rival = rename { $name }
button-remove-rival = remove { $name }
