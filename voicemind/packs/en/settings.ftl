### Settings, voices and devices.

## Names

setting-mode = way to play
setting-welcomed = first questions done
setting-best-hearing-offered = large download offered
setting-voice = voice
setting-rate = speed of speech
setting-speech-volume = speech volume
setting-cue-volume = sound volume
setting-key-echo = say each key
setting-verbosity = how much I say
setting-braille = braille
setting-reader-cues = sounds beside a screen reader
setting-reader-microphone = microphone beside a screen reader
setting-speaker = speaker
setting-microphone = microphone
setting-listening = listening
setting-confirm-always = always confirm
setting-barge-in = let me interrupt
setting-patience = time to speak
setting-recogniser = hearing
setting-model-folder = folder for better hearing
setting-clock = clock
setting-clock-stretch = extra time
setting-randomness = where secrets come from
setting-contact = email address
setting-scanning = scanning
setting-scan-seconds = seconds for each choice
setting-theme = theme
setting-text-size = text size
setting-language = language

## Values

value-on = on
value-off = off
value-default = default
mode-voice = voice
mode-keyboard = keyboard
mode-reader = reader
verbosity-beginner = beginner
verbosity-normal = normal
verbosity-terse = terse
verbosity-tones = tones only
listening-auto = auto
listening-always = always
listening-push-to-talk = push to talk
recogniser-name-auto = auto
recogniser-name-sphinx = Sphinx
recogniser-name-whisper = Whisper
recogniser-name-parakeet = Parakeet
recogniser-name-online = online
randomness-local = local
randomness-random-org = random dot org
theme-auto = auto
theme-light = light
theme-dark = dark
theme-yellow-on-black = yellow on black
voice-kind-system = system
voice-kind-recorded = recorded
voice-kind-screen-reader = screen reader
voice-kind-google = Google

## How each setting is told. When it has just been nudged, $change is up or down

told-mode =
    { $value ->
        [keyboard] You play by keyboard.
        [reader] You play with your screen reader.
       *[voice] You play by voice.
    }
told-best-hearing-offered =
    { $value ->
        [yes] I will not offer best hearing again.
       *[no] I may offer best hearing, if I often mishear you.
    }
told-welcomed =
    { $value ->
        [yes] I will skip my first questions.
       *[no] I will ask my first questions next time.
    }
told-voice =
    { $value ->
        [system] I speak in this computer's voice.
        [recorded] I speak in my recorded voice.
        [screen-reader] I speak through your screen reader.
        [google] I speak in Google's voice.
        [none] I speak in the usual voice.
       *[some] I speak in the voice called { $value }.
    }
told-rate =
    { $change ->
        [up] Faster.
        [down] Slower.
       *[none] I say { $value } words a minute.
    }
told-speech-volume =
    { $change ->
        [up] Louder.
        [down] Quieter.
       *[none] My voice is at { $value } percent.
    }
told-cue-volume =
    { $value ->
        [0] The sounds are silent.
       *[other]
            { $change ->
                [up] The sounds are louder.
                [down] The sounds are quieter.
               *[none] The sounds are at { $value } percent.
            }
    }
told-key-echo =
    { $value ->
        [yes] I say each key that you type.
       *[no] I do not say the keys that you type.
    }
told-verbosity =
    { $value ->
        [beginner] I explain each score.
        [terse] I keep it short.
        [tones] I give scores as tones only.
       *[normal] I say the usual amount.
    }
told-braille =
    { $value ->
        [yes] I print rows to fit a braille line.
       *[no] I print rows in full.
    }
told-reader-cues =
    { $value ->
        [yes] I play sounds beside your screen reader.
       *[no] I play no sounds beside your screen reader.
    }
told-reader-microphone =
    { $value ->
        [yes] You can speak to me beside your screen reader.
       *[no] I do not listen beside your screen reader.
    }
told-speaker =
    { $value ->
        [none] I use the usual speaker.
       *[some] I use the speaker called { $value }.
    }
told-microphone =
    { $value ->
        [none] I use the usual microphone.
       *[some] I use the microphone called { $value }.
    }
told-listening =
    { $value ->
        [always] I listen all the time.
        [push-to-talk] I listen when you press Space.
       *[auto] I listen all the time, but beside a screen reader only when you press Space.
    }
told-confirm-always =
    { $value ->
        [yes] I check every spoken guess with you.
       *[no] I check a spoken guess only when I am unsure.
    }
told-barge-in =
    { $value ->
        [yes] You can interrupt me.
       *[no] We take turns, so let me finish before you speak.
    }
told-patience =
    { $value ->
        [1] I will wait the usual time while you speak.
       *[other] I will wait { $value } times as long while you speak.
    }
told-recogniser =
    { $value ->
        [sphinx] I use basic hearing.
        [whisper] I use better hearing.
        [parakeet] I use best hearing.
        [online] I use online hearing.
       *[auto] I use the best hearing on this computer.
    }
told-model-folder =
    { $value ->
        [none] I look for better hearing in the usual folder.
       *[some] I look for better hearing in { $value }.
    }
told-clock =
    { $value ->
        [yes] You play against the clock.
       *[no] You play with no clock.
    }
told-clock-stretch =
    { $value ->
        [1] You get the usual time.
       *[other] You get { $value } times as long.
    }
told-randomness =
    { $value ->
        [random-org] I get secrets from random dot org.
       *[local] I pick secrets on this computer.
    }
told-contact =
    { $value ->
        [none] I have no email address for you.
       *[some] Your email address is { $value }.
    }
told-scanning =
    { $value ->
        [yes] I read the choices in turn, for one switch.
       *[no] I do not read the choices in turn.
    }
told-scan-seconds =
    I wait { $value ->
        [one] { $value } second
       *[other] { $value } seconds
    } after each choice.
# This names the pack's own language.
told-language = I speak English.
told-theme =
    { $value ->
        [light] The board is light.
        [dark] The board is dark.
        [yellow-on-black] The board is yellow on black.
       *[auto] The board's colours follow this computer's.
    }
told-text-size =
    { $change ->
        [up] Larger text, at { $value } percent.
        [down] Smaller text, at { $value } percent.
       *[none] The text is at { $value } percent.
    }

## Changing them

preferences-kept = Kept.
preferences-trial-undone = I have undone that change.
preferences-nothing-on-trial = There is no change waiting to be kept.
preferences-at-limit = That is the limit.
preferences-no-such-setting =
    { $in_file ->
        [yes] The settings file names { $name }, but I have no such setting.
       *[no] There is no setting called { $name }.
    }
    .cue = error
preferences-setting-refused =
    { $in_file ->
        [yes] The settings file has a mistake. { $needed } I am using the usual one.
       *[no] { $needed }
    }
    .cue = error
preferences-consent =
    { $setting ->
        [recogniser] What the microphone hears will leave this computer and go to Google.
        [voice] The words that I say will be sent to Google.
       *[randomness] I will fetch random numbers from random dot org, which asks for your email
            address in the contact setting.
    } Shall I turn that on?
preferences-service-is-on =
    { $setting ->
        [recogniser] Online hearing is on, so your voice will leave this computer.
        [voice] The Google voice is on, so the words that I say are sent to Google.
       *[randomness] Online secrets are on, so I fetch numbers from random dot org.
    }
preferences-on-trial =
    { $how ->
        [switch] Press when you hear keep it, or I will undo that.
        [enter] Press Enter within { $seconds } seconds, or I will undo that.
        [menu] Press Enter, then the Down arrow for keep it, then Enter again, within { $seconds }
            seconds, or I will undo that.
        [space] Press Space and say keep it within { $seconds } seconds, or I will undo that.
       *[say] Say keep it within { $seconds } seconds, or I will undo that.
    }
preferences-needs-number = For { $setting }, I need a number from { $least } to { $most }.
preferences-needs-choice = For { $setting }, I need { OR($choices) }.
preferences-needs-switch = For { $setting }, I need on or off.
preferences-needs-text = For { $setting }, I need one short line of text.
preferences-is-this-better = Is this better?
preferences-how-to-adjust = Say slower, faster, louder or quieter, until it suits you.
devices-no-model-there = That folder has no Whisper model, so I have not set it.
    .cue = error
devices-device =
    { $setting ->
        [voice] Voice { $number }: { $device }.
        [microphone] Microphone { $number }: { $device }.
       *[speaker] Speaker { $number }: { $device }.
    }
devices-no-such-device =
    { $setting ->
        [voice] No such voice. List voices reads them.
        [microphone] No such microphone. List microphones reads them.
       *[speaker] No such speaker. List speakers reads them.
    }
    .cue = error

## Languages. Each of $names is a language's name in itself.

language-listed =
    { $lacking ->
        [yes] I do not speak that language. I speak { $names }.
       *[no] I speak { $names }.
    }
language-offered =
    For another language, { $give ->
        [say] say
        [choose] choose
       *[type] type
    } { OR($names) }.
label-language = { $language }
language-pack-broken =
    The pack for { $name } has a fault in { $path }, line { $line }. English fills its gaps.
language-needs-better-hearing =
    My basic hearing knows only English. To hear this language, I need better hearing.
preferences-not-in-this-language = That works only in English, so nothing has changed.
# A pack's recordings of these two are played when the computer has no voice for its language.
fault-no-voice =
    This computer has no voice for your language. On Windows, add one in Settings, under Time and
    language, then Speech, and start me again. Or type screen reader voice, to hear me through your
    screen reader.
no-voice-reminder = I have no voice for your language. Type screen reader voice, or read the screen.
