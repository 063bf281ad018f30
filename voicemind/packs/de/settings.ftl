### German. Written by a model, and no native speaker has checked it.

## Names

setting-mode = Spielweise
setting-welcomed = erste Fragen erledigt
setting-best-hearing-offered = großer Download angeboten
setting-voice = Stimme
setting-rate = Sprechtempo
setting-speech-volume = Lautstärke der Stimme
setting-cue-volume = Lautstärke der Töne
setting-key-echo = Tastenecho
setting-verbosity = Ausführlichkeit
setting-braille = Braille
setting-reader-cues = Töne neben dem Screenreader
setting-reader-microphone = Mikrofon neben dem Screenreader
setting-speaker = Lautsprecher
setting-microphone = Mikrofon
setting-listening = Zuhören
setting-confirm-always = immer nachfragen
setting-barge-in = Unterbrechen erlauben
setting-patience = Zeit zum Sprechen
setting-recogniser = Erkennung
setting-model-folder = Ordner für bessere Erkennung
setting-clock = Uhr
setting-clock-stretch = Zeitfaktor
setting-randomness = Herkunft der Codes
setting-contact = E-Mail-Adresse
setting-scanning = Scannen
setting-scan-seconds = Sekunden pro Eintrag
setting-theme = Design
setting-text-size = Schriftgröße
setting-language = Sprache

## Values

value-on = an
value-off = aus
value-default = Vorgabe
mode-voice = Stimme
mode-keyboard = Tastatur
mode-reader = Screenreader
verbosity-beginner = ausführlich
verbosity-normal = normal
verbosity-terse = knapp
verbosity-tones = nur Töne
listening-auto = automatisch
listening-always = immer
listening-push-to-talk = Sprechtaste
recogniser-name-auto = automatisch
recogniser-name-sphinx = Sphinx
recogniser-name-whisper = Whisper
recogniser-name-parakeet = Parakeet
recogniser-name-online = online
randomness-local = lokal
randomness-random-org = random Punkt org
theme-auto = automatisch
theme-light = hell
theme-dark = dunkel
theme-yellow-on-black = Gelb auf Schwarz
voice-kind-system = System
voice-kind-recorded = aufgenommen
voice-kind-screen-reader = Screenreader
voice-kind-google = Google

## How each setting is told. When it has just been nudged, $change is up or down

told-mode =
    Du spielst mit { $value ->
        [keyboard] der Tastatur.
        [reader] deinem Screenreader.
       *[voice] deiner Stimme.
    }
told-best-hearing-offered =
    { $value ->
        [yes] Ich biete dir die stärkste Erkennung nicht noch einmal an.
       *[no] Wenn ich mich oft verhöre, biete ich dir vielleicht die stärkste Erkennung an.
    }
told-welcomed =
    { $value ->
        [yes] Ich lasse meine ersten Fragen weg.
       *[no] Ich stelle beim nächsten Mal meine ersten Fragen.
    }
told-voice =
    Ich spreche { $value ->
        [system] mit der Stimme dieses Computers.
        [recorded] mit meiner aufgenommenen Stimme.
        [screen-reader] über deinen Screenreader.
        [google] mit der Stimme von Google.
        [none] mit der üblichen Stimme.
       *[some] mit der Stimme { $value }.
    }
told-rate =
    { $change ->
        [up] Schneller.
        [down] Langsamer.
       *[none] Ich spreche { $value } Wörter pro Minute.
    }
told-speech-volume =
    { $change ->
        [up] Lauter.
        [down] Leiser.
       *[none] Meine Stimme steht auf { part-percent }.
    }
told-cue-volume =
    { $value ->
        [0] Die Töne sind stumm.
       *[other]
            { $change ->
                [up] Die Töne sind lauter.
                [down] Die Töne sind leiser.
               *[none] Die Töne stehen auf { part-percent }.
            }
    }
told-key-echo =
    { $value ->
        [yes] Ich sage jede Taste an, die du tippst.
       *[no] Ich sage die Tasten nicht an, die du tippst.
    }
told-verbosity =
    { $value ->
        [beginner] Ich erkläre jede Bewertung.
        [terse] Ich fasse mich kurz.
        [tones] Ich bewerte nur mit Tönen.
       *[normal] Ich sage so viel wie üblich.
    }
told-braille =
    { $value ->
        [yes] Ich schreibe die Reihen passend für eine Braillezeile.
       *[no] Ich schreibe die Reihen ganz aus.
    }
told-reader-cues =
    { $value ->
        [yes] Ich spiele neben deinem Screenreader Töne.
       *[no] Ich spiele neben deinem Screenreader keine Töne.
    }
told-reader-microphone =
    { $value ->
        [yes] Du kannst auch neben deinem Screenreader mit mir sprechen.
       *[no] Neben deinem Screenreader höre ich nicht zu.
    }
told-speaker =
    { $value ->
        [none] Ich benutze den üblichen Lautsprecher.
       *[some] Ich benutze den Lautsprecher { $value }.
    }
told-microphone =
    { $value ->
        [none] Ich benutze das übliche Mikrofon.
       *[some] Ich benutze das Mikrofon { $value }.
    }
told-listening =
    { $value ->
        [always] Ich höre die ganze Zeit zu.
        [push-to-talk] Ich höre zu, wenn du die Leertaste drückst.
       *[auto] Ich höre die ganze Zeit zu, neben einem Screenreader aber nur, wenn du die Leertaste
            drückst.
    }
told-confirm-always =
    { $value ->
        [yes] Ich frage bei jedem gesprochenen Versuch nach.
       *[no] Bei einem gesprochenen Versuch frage ich nur nach, wenn ich unsicher bin.
    }
told-barge-in =
    { $value ->
        [yes] Du kannst mich unterbrechen.
       *[no] Wir sprechen abwechselnd. Lass mich also ausreden.
    }
told-patience =
    { $value ->
        [1] Ich warte so lange wie üblich, während du sprichst.
       *[other] Ich warte { $value } Mal so lange, während du sprichst.
    }
told-recogniser =
    Ich benutze { $value ->
        [sphinx] die einfache Erkennung.
        [whisper] die bessere Erkennung.
        [parakeet] die stärkste Erkennung.
        [online] die Online-Erkennung.
       *[auto] die beste Erkennung, die auf diesem Computer ist.
    }
told-model-folder =
    Ich suche die bessere Erkennung { $value ->
        [none] im üblichen Ordner.
       *[some] in { $value }.
    }
told-clock =
    { $value ->
        [yes] Du spielst gegen die Uhr.
       *[no] Du spielst ohne Uhr.
    }
told-clock-stretch =
    { $value ->
        [1] Du bekommst die übliche Zeit.
       *[other] Du bekommst { $value } Mal so viel Zeit.
    }
told-randomness =
    { $value ->
        [random-org] Ich hole die Codes von random Punkt org.
       *[local] Ich ziehe die Codes auf diesem Computer.
    }
told-contact =
    { $value ->
        [none] Ich habe keine E-Mail-Adresse von dir.
       *[some] Deine E-Mail-Adresse ist { $value }.
    }
told-scanning =
    { $value ->
        [yes] Ich lese die Einträge nacheinander vor, für einen einzelnen Taster.
       *[no] Ich lese die Einträge nicht von selbst nacheinander vor.
    }
told-scan-seconds =
    Ich warte nach jedem Eintrag { $value ->
        [one] eine Sekunde.
       *[other] { $value } Sekunden.
    }
told-language = Ich spreche Deutsch.
told-theme =
    { $value ->
        [light] Das Brett ist hell.
        [dark] Das Brett ist dunkel.
        [yellow-on-black] Das Brett ist gelb auf schwarz.
       *[auto] Die Farben des Bretts richten sich nach diesem Computer.
    }
told-text-size =
    { $change ->
        [up] Größere Schrift, { $value } Prozent.
        [down] Kleinere Schrift, { $value } Prozent.
       *[none] Die Schrift steht auf { $value } Prozent.
    }

## Changing them

preferences-kept = Das bleibt so.
preferences-trial-undone = Ich habe die Änderung zurückgenommen.
preferences-nothing-on-trial = Es gibt keine Änderung, die du bestätigen müsstest.
preferences-at-limit = Weiter geht es nicht.
preferences-no-such-setting =
    { $in_file ->
        [yes] In der Datei mit den Einstellungen steht { $name }, aber diese Einstellung kenne ich
            nicht.
       *[no] Es gibt keine Einstellung namens { $name }.
    }
    .cue = error
preferences-setting-refused =
    { $in_file ->
        [yes] Die Datei mit den Einstellungen hat einen Fehler. { $needed } Ich nehme den üblichen
            Wert.
       *[no] { $needed }
    }
    .cue = error
preferences-consent =
    { $setting ->
        [recogniser] Was das Mikrofon hört, verlässt dann diesen Computer und geht an Google.
        [voice] Was ich sage, wird dann an Google geschickt.
       *[randomness] Ich hole dann Zufallszahlen von random Punkt org. Der Dienst bittet um deine
            Adresse in der Einstellung E-Mail-Adresse.
    } Soll ich das einschalten?
preferences-service-is-on =
    { $setting ->
        [recogniser] Die Online-Erkennung ist an, deine Stimme verlässt also diesen Computer.
        [voice] Die Google-Stimme ist an. Was ich sage, wird also an Google geschickt.
       *[randomness] Codes aus dem Internet sind an, ich hole also Zahlen von random Punkt org.
    }
preferences-on-trial =
    { $how ->
        [switch] Drück, wenn du beibehalten hörst,
        [enter] Drück innerhalb von { $seconds } Sekunden Enter,
        [menu] Drück innerhalb von { $seconds } Sekunden Enter, dann Pfeil runter für beibehalten,
            dann wieder Enter,
        [space] Drück innerhalb von { $seconds } Sekunden die Leertaste und sag beibehalten,
       *[say] Sag innerhalb von { $seconds } Sekunden beibehalten,
    } sonst nehme ich das zurück.
preferences-needs-number =
    Für die Einstellung { $setting } brauche ich eine Zahl von { $least } bis { $most }.
preferences-needs-choice = Für die Einstellung { $setting } brauche ich: { OR($choices) }.
preferences-needs-switch = Für die Einstellung { $setting } brauche ich: an oder aus.
preferences-needs-text = Für die Einstellung { $setting } brauche ich eine kurze Zeile Text.
preferences-is-this-better = Ist es so besser?
preferences-how-to-adjust = Sag langsamer, schneller, lauter oder leiser, bis es dir passt.
devices-no-model-there =
    In diesem Ordner liegt kein Whisper-Modell, deshalb habe ich ihn nicht eingestellt.
    .cue = error
devices-device =
    { $setting ->
        [voice] Stimme
        [microphone] Mikrofon
       *[speaker] Lautsprecher
    } { $number }: { $device }.
devices-no-such-device =
    { $setting ->
        [voice] Diese Stimme
        [microphone] Dieses Mikrofon
       *[speaker] Diesen Lautsprecher
    } gibt es nicht. Um alle zu hören, { part-give }: { $setting ->
        [voice] Stimmen
        [microphone] Mikrofone
       *[speaker] Lautsprecher
    } auflisten.
    .cue = error

## Languages. Each of $names is a language's name in itself.

language-listed =
    { $lacking ->
        [yes] Diese Sprache kann ich nicht.
       *[no] { "" }
    } Ich spreche { $names }.
language-offered = Für eine andere Sprache { part-give } { OR($names) }.
label-language = { $language }
language-pack-broken =
    Das Sprachpaket { $name } hat einen Fehler in { $path }, Zeile { $line }. Was fehlt, kommt auf
    Englisch.
language-needs-better-hearing =
    Meine einfache Erkennung kann nur Englisch. Für Deutsch brauche ich die bessere Erkennung.
preferences-not-in-this-language = Das geht nur auf Englisch, deshalb hat sich nichts geändert.
fault-no-voice =
    Dieser Computer hat keine deutsche Stimme. Unter Windows fügst du eine in den Einstellungen
    hinzu, unter Zeit und Sprache, dann Spracherkennung. Starte mich danach neu. Oder tippe
    Screenreader Stimme, dann hörst du mich über deinen Screenreader.
no-voice-reminder =
    Ich habe keine deutsche Stimme. Tippe Screenreader Stimme, oder lies am Bildschirm mit.
