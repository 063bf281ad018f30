### Hearing the player.

## Listening

listening-missed = I did not catch that.
    .cue = error
listening-offer-one-at-a-time = Shall we try one digit at a time?
listening-one-at-a-time = One at a time, until you say whole codes. The first?
listening-whole-codes = Whole codes.
listening-asleep = Asleep until you say wake up.
listening-awake = Awake.
listening-microphone-closed =
    The microphone is closed. Type voice mode or, beside a screen reader, microphone on.
    .cue = error
listening-download-started = Downloading. You can play meanwhile.
listening-download-under-way = It is still downloading.
listening-download-done =
    { $model ->
        [parakeet] The download for best hearing is done, and I will use it from now on.
       *[whisper] The download for better hearing is done, and I will use it from now on.
    }
listening-download-failed =
    { $model ->
        [parakeet] The download failed. To try again, { part-give-friends } best hearing.
       *[whisper] The download failed. To try again, { part-give-friends } better hearing.
    }
    .cue = error
listening-missed-softly =
    .cue = missed
    .printed = I did not catch that.
listening-offer-model =
    I would hear you much better with a stronger recogniser, which I recommend. It is a download of
    { $megabytes } megabytes, and your voice stays on this computer. Shall I fetch it?
listening-offer-best-model =
    I may hear you better with my strongest recogniser. It is a large download, of two and a half
    gigabytes, and your voice stays on this computer. If you want it later, just say best hearing.
    Shall I fetch it now?
listening-confirm-removal =
    { $model ->
        [parakeet] Delete best hearing from this computer, for every player? To have it back, you would download it again.
       *[whisper] Delete better hearing from this computer, for every player? I may hear you less well, until you download it again.
    }
listening-removal-under-way = I am removing it.
listening-removed = It is removed. I listen with what is left.
listening-nothing-to-remove = That is not on this computer.
    .cue = error
listening-not-a-download = I can only remove what I downloaded, so better hearing stays.
    .cue = error
listening-not-removed =
    It is still here. Another program may be using it.
    .cue = error
listening-download-progress = The download is at { $percent } percent.
mishearing-speak-up = That was too quiet for me. Speak up, or come closer.
    .cue = missed
mishearing-no-spoken-guess = I can only give back the guess that you have just said aloud.
    .cue = error
mishearing-too-late = Sorry. The game is over, so I cannot give that back.
    .cue = error
mishearing-most-attempts = This game has all the attempts that a game can have.
    .cue = error
mishearing-no-longer-ranked = That is the third time, so this game earns no points.
# An open question follows this, and says for itself which answers it takes.
mishearing-tip =
    I did not catch that. { $asking ->
        [yes] { "" }
       *[no]
            { $stage ->
                [playing] Say { part-length }, one by one, or say help.
                [secret] Say { part-length }, one by one, or say help.
                [challenge] Say the challenge number, or say cancel.
                [over] Say new game, or say help.
                [watching] Say go on, or say help.
                [scoring] Say two numbers, such as { $example_score }.
                [spelling] Say letters, or alpha, bravo, charlie.
               *[other] { "" }
            }
    }
    .cue = missed
mishearing-attempt-given-back =
    Sorry. Row { $row } stays, but it costs nothing. { $attempts_left } left.
level-good = Your voice is loud and clear.
level-faint =
    Your voice is faint. Come closer, or raise the microphone's level in your sound settings.
level-loud-room = The room is loud. Turn down what else is playing, come closer, or use a headset.
level-clipping =
    Your voice is too loud for the microphone. Move back a little, or lower its level in your sound
    settings.

## Learning a voice

teaching-goes-on = We go on where we stopped.
teaching-one-word-begins = Say it your own way, three times. Wait for me each time.
teaching-no-room-for-word = I know { $most } of your words, which is all that I can keep.
    .cue = error
teaching-second-round = Good. Second round.
teaching-last-round = Last round.
teaching-heard-nothing = I heard nothing. To pause, just stay quiet.
teaching-too-long = That was too long. Just the one word, please.
teaching-too-soon = Wait until I have finished.
teaching-checking = One moment.
teaching-trial-begins = Now a short test.
teaching-offer-offer-lesson =
    I am finding it hard to understand you. I can learn your voice in about three minutes. To start,
    make any sound now. If not, stay quiet.
teaching-which-word =
    { $give ->
        [type] Type learn, then a colour or a command, such as: learn new game.
        [choose] Choose learn, then a colour or a command, such as: learn new game.
       *[say] Say learn, then a colour or a command, such as: learn new game.
    }
teaching-digits-first =
    I have to learn your digits first. { $give ->
        [type] Type learn my voice.
        [choose] Choose learn my voice.
       *[say] Say learn my voice.
    }
    .cue = error
teaching-paused =
    The lesson is paused. { $give ->
        [type] To go on, type learn my voice.
        [choose] To go on, choose learn my voice.
       *[say] To go on, say learn my voice.
    }
teaching-begins =
    I will ask for each digit, and yes and no, three times. Say each your own way: in any language,
    or as any sound that you can make again. { $push_to_talk ->
        [yes] Press the space bar before each.
       *[no] To pause, just stay quiet.
    }
teaching-say-this = Say { $phrase }.
teaching-odd-takes = I need { $words } again, as it was not the same each time.
teaching-too-alike =
    { $asked_again ->
        [yes] { $words } sound too alike. Make them more different.
       *[no] { $words } still sound alike, so I may have to ask you which.
    }
teaching-trial-heard =
    { $right ->
        [yes] Right.
       *[no]
            { $phrase ->
                [none] I did not catch that.
               *[some] I heard { $phrase }.
            }
    }
teaching-trial-ended =
    I got { $right } of { $tried }. { $poor ->
        [yes] It may help to teach me again, in a quiet room, from where you will play.
       *[no] { "" }
    }
kept-voice-kept = Kept.
kept-voice-not-kept = I will use it until you quit, and will not keep it.
kept-voice-forgotten = I have forgotten your voice.
kept-voice-keep-voice =
    May I keep these recordings of your voice? They stay on this computer, until you tell me to
    forget your voice. Yes or no?
kept-voice-keep-unfinished =
    May I keep the recordings so far on this computer, to go on another day?
kept-voice-may-refine =
    May I also keep the last { $most } guesses that you confirm, to hear you better? Yes or no?
kept-voice-confirm-forget = Delete all that I have learnt of your voice?
kept-voice-voice-set-aside =
    The file of your voice is damaged. I have set it aside as { $name }. { $give ->
        [type] To teach me again, type learn my voice.
        [choose] To teach me again, choose learn my voice.
       *[say] To teach me again, say learn my voice.
    }
    .cue = error
