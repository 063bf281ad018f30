### What has gone wrong, and the set-up.

## Devices and services

fault-no-speaker = I found no speaker, so I will only print. Plug one in, or run voicemind doctor.
    .cue = error
fault-speaker-not-found = Your chosen speaker is missing, so I am using the default.
    .cue = error
fault-speaker-lost = I lost the speaker. I will print until it is back.
    .cue = error
fault-voice-failed = The system voice is not working, so this is my recorded one.
    .cue = error
fault-voice-not-found = Your chosen voice is missing, so I am using the default.
    .cue = error
fault-cloud-failed = The Google voice did not answer, so I am using a local one.
    .cue = error
fault-reader-failed = I cannot speak through a screen reader here, so I am using my own voice.
    .cue = error
fault-voiceover-unreachable =
    I cannot speak through VoiceOver, so I am using my own voice. To have it read the game, run
    voicemind app, and choose reader mode.
    .cue = error
fault-sounds-damaged = My recorded voice is damaged. Install VoiceMind again.
    .cue = error
fault-no-microphone =
    I found no microphone. Plug one in, or let this program use it in your privacy settings. You can
    type meanwhile.
    .cue = error
fault-microphone-not-found = Your chosen microphone is missing, so I am using the default.
    .cue = error
fault-microphone-lost = I lost the microphone. Plug it back in. You can type meanwhile.
    .cue = error
fault-muted =
    The microphone seems muted. Unmute it, or let this program use it in your privacy settings.
    .cue = error
fault-recogniser-failed =
    My speech recogniser failed, and I have started another. Say that again if you spoke.
    .cue = error
fault-no-recogniser =
    I cannot load a speech recogniser. You can type. Run voicemind doctor for the cause.
    .cue = error
fault-online-failed = Online hearing did not answer, so I am listening offline.
    .cue = error
fault-random-org-failed =
    Random dot org did not answer properly, so I am drawing secrets on this computer.
    .cue = error
fault-log-failed = I cannot write to the log file any more. The game goes on.
    .cue = error
fault-speaker-back = The speaker is back.
fault-reader-back = I am speaking through your screen reader now.
fault-microphone-back = The microphone is working.
fault-speaker-changed = I am now using a different speaker.
fault-microphone-changed = I am now using a different microphone.
fault-stood-still = VoiceMind is back after a break.
fault-taking-turns = I hear my own echo, so let me finish before you speak.
fault-model-no-connection = I could not reach the internet. Check the connection.
fault-model-untrusted =
    The connection was not secure. Sign in to the network, or check this computer's date.
fault-model-hub-error = The website that keeps it answered with an error.
fault-model-damaged = The file arrived damaged.
fault-model-disk-full = The disk is full, or too nearly full. Make some room on it.
fault-model-no-memory = Too little memory is free. Close some other programs.
fault-model-not-converted = It arrived, but I could not make it ready for use.
fault-model-not-stored = I cannot write to my data folder.
fault-model-library =
    A library that it needs will not load. Install VoiceMind again. On Windows, install Microsoft's
    Visual C plus plus Redistributable too.
# $cause is one of the messages whose names start with "fault-model".
fault-download =
    The download for hearing failed. { $cause } I will try again later. Until then I go on
    listening as before.
    .cue = error

## The check-up

checkup-speaker-works = Speaker: working, if you hear this and a chime.
checkup-no-speaker =
    Speaker: none would open. Plug one in and pick it in your sound settings. On Linux, install
    PortAudio too. Reader mode needs no speaker.
checkup-no-system-voice =
    Voice: the recorded one, since the chosen voice would not start. On Linux, install eSpeak.
checkup-speak-now = To test the microphone, say one two three four after the beep.
checkup-microphone-quiet = Microphone: open, but I heard no speech. Come closer, or raise its level.
checkup-microphone-silent =
    Microphone: open, but silent. Unmute it, or let this program use it in your privacy settings.
checkup-no-microphone =
    Microphone: none would open. Plug one in, or let this program use it in your privacy settings.
    Keyboard mode needs no microphone.
checkup-stronger-recogniser = For a stronger one, say better hearing in the game.
checkup-all-well = VoiceMind is ready to play.
checkup-not-all-well = Not everything works. VoiceMind will play with what is left.
# A detail is printed and not spoken, since the recorded voice would have to spell it.
checkup-voice-works = Voice: working.
    .printed = { checkup-voice-works } ({ $detail })
checkup-microphone-works = Microphone: working. { $level }
    .printed = { checkup-microphone-works } (voice { $voice } decibels, room { $room })
checkup-recogniser-works = Recogniser: working.
    .printed = { checkup-recogniser-works } ({ $detail })
checkup-recogniser-fails = Recogniser: not working. Install VoiceMind again.
    .printed = { checkup-recogniser-fails } ({ $detail })
checkup-recogniser-misreads = { checkup-recogniser-fails }
    .printed = { checkup-recogniser-fails } ({ $detail } misread its test)

## When the game cannot start

start-no-window =
    I could not open my window. Install Edge or Chrome, or start VoiceMind in a terminal.
start-no-answer =
    VoiceMind is already running, but it does not answer. Restart the computer. Your game is kept.
start-flags-unused =
    VoiceMind is already running, so I did not use your options. To use them, quit the game and
    start it again.
start-failed = VoiceMind could not start. { $complaint }

## The setup program for Windows

setup-installing = Installing VoiceMind. This takes a minute or two, and then the game starts.
setup-checking = Checking that the game starts.
setup-old-windows = VoiceMind needs Windows ten or later. Press Enter to leave.
setup-still-open = VoiceMind is open. Close it, then come back here and press Enter.
setup-not-written =
    VoiceMind was not installed. The disk is full, or the folder cannot be written. Press Enter to
    leave.
setup-not-starting =
    The new VoiceMind does not start on this computer. A security program may be blocking it. Press
    Enter to leave.
setup-not-hearing =
    VoiceMind is installed, but its hearing failed a test. You may need to play with the keyboard.
    Press Enter to start.
setup-ask-to-remove =
    Press Enter to remove VoiceMind, or Escape to keep it. Your saves and scores will stay.
setup-removed = VoiceMind is removed. Your saves and scores are kept.

## Fetching the model for hearing, at a terminal

download-not-needed = The model for hearing is already here.
download-begins =
    Downloading the model with which the game hears you well: { $megabytes } megabytes.
download-can-be-skipped = To do without it, type { download-skip-word } and press Enter.
download-skip-word = skip
download-progress = Fetched { FIGURES($percent) } percent.
download-done = The model is ready.
download-failed = The download failed. { $cause } ({ $detail })
download-left-for-later =
    The game works without it, though it hears less well, and will try again by itself.
download-skipped =
    { $model ->
        [parakeet] The model for hearing is skipped. To fetch it later, say best hearing in the game.
       *[whisper] The model for hearing is skipped. To fetch it later, say better hearing in the game.
    }
