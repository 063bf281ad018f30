### German. Written by a model, and no native speaker has checked it.

## Devices and services

fault-no-speaker =
    Ich finde keinen Lautsprecher und schreibe deshalb nur. Schließ einen an oder starte voicemind
    doctor.
    .cue = error
fault-speaker-not-found = Dein gewählter Lautsprecher fehlt, deshalb nehme ich den voreingestellten.
    .cue = error
fault-speaker-lost = Der Lautsprecher ist weg. Ich schreibe, bis er wieder da ist.
    .cue = error
fault-voice-failed = Die Systemstimme funktioniert nicht, deshalb hörst du meine aufgenommene.
    .cue = error
fault-voice-not-found = Deine gewählte Stimme fehlt, deshalb nehme ich die voreingestellte.
    .cue = error
fault-cloud-failed = Die Google-Stimme antwortet nicht, deshalb nehme ich eine von diesem Computer.
    .cue = error
fault-reader-failed =
    Ich kann hier nicht über einen Screenreader sprechen, deshalb nehme ich meine eigene Stimme.
    .cue = error
fault-voiceover-unreachable =
    Ich kann nicht über VoiceOver sprechen, deshalb nehme ich meine eigene Stimme. Damit VoiceOver
    das Spiel vorliest, starte voicemind app und wähle: Screenreader Modus.
    .cue = error
fault-sounds-damaged = Meine aufgenommene Stimme ist beschädigt. Installiere VoiceMind neu.
    .cue = error
fault-no-microphone =
    Ich finde kein Mikrofon. Schließ eins an oder erlaube diesem Programm in den
    Datenschutzeinstellungen den Zugriff. Solange kannst du tippen.
    .cue = error
fault-microphone-not-found = Dein gewähltes Mikrofon fehlt, deshalb nehme ich das voreingestellte.
    .cue = error
fault-microphone-lost = Das Mikrofon ist weg. Schließ es wieder an. Solange kannst du tippen.
    .cue = error
fault-muted =
    Das Mikrofon scheint stummgeschaltet zu sein. Schalte es ein oder erlaube diesem Programm in den
    Datenschutzeinstellungen den Zugriff.
    .cue = error
fault-recogniser-failed =
    Meine Spracherkennung ist ausgefallen, und ich habe eine andere gestartet. Falls du etwas gesagt
    hast, sag es noch einmal.
    .cue = error
fault-no-recogniser =
    Ich kann keine Spracherkennung laden. Du kannst tippen. Die Ursache findest du mit voicemind
    doctor.
    .cue = error
fault-online-failed = Die Online-Erkennung antwortet nicht, deshalb höre ich ohne Internet zu.
    .cue = error
fault-random-org-failed =
    Random Punkt org hat nicht richtig geantwortet, deshalb ziehe ich die Codes auf diesem Computer.
    .cue = error
fault-log-failed = Ich kann nicht mehr in die Protokolldatei schreiben. Das Spiel geht weiter.
    .cue = error
fault-speaker-back = Der Lautsprecher ist wieder da.
fault-reader-back = Ich spreche jetzt über deinen Screenreader.
fault-microphone-back = Das Mikrofon funktioniert.
fault-speaker-changed = Ich benutze jetzt einen anderen Lautsprecher.
fault-microphone-changed = Ich benutze jetzt ein anderes Mikrofon.
fault-stood-still = VoiceMind ist nach einer Unterbrechung wieder da.
fault-taking-turns = Ich höre mein eigenes Echo. Lass mich also ausreden, bevor du sprichst.
fault-model-no-connection = Ich komme nicht ins Internet. Prüf die Verbindung.
fault-model-untrusted =
    Die Verbindung war nicht sicher. Melde dich im Netzwerk an oder prüf das Datum dieses Computers.
fault-model-hub-error = Die Website, auf der die Datei liegt, hat einen Fehler gemeldet.
fault-model-damaged = Die Datei ist beschädigt angekommen.
fault-model-disk-full = Die Festplatte ist voll oder fast voll. Schaff dort etwas Platz.
fault-model-no-memory = Es ist zu wenig Arbeitsspeicher frei. Schließ ein paar andere Programme.
fault-model-not-converted = Die Datei ist da, aber ich konnte sie nicht einrichten.
fault-model-not-stored = Ich kann nicht in meinen Datenordner schreiben.
fault-model-library =
    Eine nötige Bibliothek lässt sich nicht laden. Installiere VoiceMind neu. Unter Windows brauchst
    du außerdem Visual C plus plus Redistributable von Microsoft.
fault-download =
    Der Download für die Spracherkennung ist fehlgeschlagen. { $cause } Ich versuche es später
    wieder. Bis dahin höre ich zu wie bisher.
    .cue = error

## The check-up

checkup-speaker-works = Lautsprecher: funktioniert, wenn du das hier und einen Ton hörst.
checkup-no-speaker =
    Lautsprecher: Keiner ließ sich öffnen. Schließ einen an und wähle ihn in den Toneinstellungen
    aus. Unter Linux brauchst du außerdem PortAudio. Der Screenreader-Modus braucht keinen
    Lautsprecher.
checkup-no-system-voice =
    Stimme: die aufgenommene, weil die gewählte nicht startet. Installiere unter Linux eSpeak.
checkup-speak-now = Um das Mikrofon zu testen, sag nach dem Ton: eins zwei drei vier.
checkup-microphone-quiet =
    Mikrofon: offen, aber ich habe niemanden sprechen hören. Komm näher oder dreh den Pegel hoch.
checkup-microphone-silent =
    Mikrofon: offen, aber stumm. Schalte es ein oder erlaube diesem Programm in den
    Datenschutzeinstellungen den Zugriff.
checkup-no-microphone =
    Mikrofon: Keins ließ sich öffnen. Schließ eins an oder erlaube diesem Programm in den
    Datenschutzeinstellungen den Zugriff. Der Tastaturmodus braucht kein Mikrofon.
checkup-stronger-recogniser = Für eine stärkere sag im Spiel: bessere Erkennung.
checkup-all-well = VoiceMind ist spielbereit.
checkup-not-all-well = Nicht alles funktioniert. VoiceMind spielt mit dem, was geht.
checkup-voice-works = Stimme: funktioniert.
    .printed = { checkup-voice-works } ({ $detail })
checkup-microphone-works = Mikrofon: funktioniert. { $level }
    .printed = { checkup-microphone-works } (Stimme { $voice } Dezibel, Raum { $room })
checkup-recogniser-works = Spracherkennung: funktioniert.
    .printed = { checkup-recogniser-works } ({ $detail })
checkup-recogniser-fails = Spracherkennung: funktioniert nicht. Installiere VoiceMind neu.
    .printed = { checkup-recogniser-fails } ({ $detail })
checkup-recogniser-misreads = { checkup-recogniser-fails }
    .printed = { checkup-recogniser-fails } ({ $detail } hat den Test falsch verstanden)

## When the game cannot start

start-no-window =
    Ich konnte mein Fenster nicht öffnen. Installiere Edge oder Chrome, oder starte VoiceMind in
    einem Terminal.
start-no-answer =
    VoiceMind läuft schon, antwortet aber nicht. Starte den Computer neu. Dein Spiel bleibt
    erhalten.
start-flags-unused =
    VoiceMind läuft schon, deshalb habe ich deine Optionen nicht übernommen. Beende dafür das Spiel
    und starte es neu.
start-failed = VoiceMind konnte nicht starten. { $complaint }

## The setup program for Windows

setup-installing = VoiceMind wird installiert. Das dauert ein, zwei Minuten, dann startet das Spiel.
setup-checking = Ich prüfe, ob das Spiel startet.
setup-old-windows = VoiceMind braucht Windows zehn oder neuer. Drück Enter zum Beenden.
setup-still-open = VoiceMind ist geöffnet. Schließ es, komm dann hierher zurück und drück Enter.
setup-not-written =
    VoiceMind wurde nicht installiert. Die Festplatte ist voll, oder der Ordner ist
    schreibgeschützt. Drück Enter zum Beenden.
setup-not-starting =
    Das neue VoiceMind startet auf diesem Computer nicht. Vielleicht blockiert es ein
    Sicherheitsprogramm. Drück Enter zum Beenden.
setup-not-hearing =
    VoiceMind ist installiert, aber die Spracherkennung hat einen Test nicht bestanden. Vielleicht
    musst du mit der Tastatur spielen. Drück Enter zum Starten.
setup-ask-to-remove =
    Drück Enter, um VoiceMind zu entfernen, oder Escape, um es zu behalten. Deine Spielstände und
    Punkte bleiben erhalten.
setup-removed = VoiceMind ist entfernt. Deine Spielstände und Punkte bleiben erhalten.

## Fetching the model for hearing, at a terminal

download-not-needed = Das Modell für die Spracherkennung ist schon da.
download-begins =
    Ich lade das Modell herunter, mit dem dich das Spiel gut versteht: { $megabytes } Megabyte.
download-can-be-skipped =
    Wenn du darauf verzichten willst, tippe { download-skip-word } und drück Enter.
download-skip-word = abbrechen
download-progress =
    { $percent ->
        [one] Ein
       *[other] { FIGURES($percent) }
    } Prozent geladen.
download-done = Das Modell ist bereit.
download-failed = Der Download ist fehlgeschlagen. { $cause } ({ $detail })
download-left-for-later =
    Das Spiel läuft auch ohne, versteht dich dann aber auf Deutsch womöglich nicht. Es versucht den
    Download von selbst wieder.
download-skipped =
    Das Modell für die Spracherkennung wird übersprungen. Um es später zu laden, tippe im Spiel:
    { $model ->
        [parakeet] stärkste
       *[whisper] bessere
    } Erkennung.
