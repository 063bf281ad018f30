### German. Written by a model, and no native speaker has checked it.

## Listening

listening-missed = Das habe ich nicht verstanden.
    .cue = error
listening-offer-one-at-a-time = Sollen wir es Ziffer für Ziffer probieren?
listening-one-at-a-time = Eine nach der anderen, bis du sagst: ganze Codes. Die erste?
listening-whole-codes = Ganze Codes.
listening-asleep = Ich schlafe, bis du sagst: wach auf.
listening-awake = Ich bin wach.
listening-microphone-closed =
    Das Mikrofon ist aus. Tippe Sprachmodus, oder neben einem Screenreader: Mikrofon einschalten.
    .cue = error
listening-download-started = Der Download läuft. Du kannst solange spielen.
listening-download-under-way = Der Download läuft noch.
listening-download-done =
    Die { $model ->
        [parakeet] stärkste
       *[whisper] bessere
    } Erkennung ist geladen, und ich benutze sie ab jetzt.
listening-download-failed =
    Der Download ist fehlgeschlagen. Um ihn neu zu starten, { part-give }: { $model ->
        [parakeet] stärkste
       *[whisper] bessere
    } Erkennung.
    .cue = error
listening-missed-softly =
    .cue = missed
    .printed = Das habe ich nicht verstanden.
listening-offer-model =
    Mit einer besseren Spracherkennung würde ich dich viel besser verstehen, und ich empfehle sie
    dir. Der Download hat { $megabytes } Megabyte, und deine Stimme bleibt auf diesem Computer. Soll
    ich sie laden?
listening-offer-best-model =
    Mit meiner stärksten Spracherkennung verstehe ich dich vielleicht besser. Der Download ist groß,
    zweieinhalb Gigabyte, und deine Stimme bleibt auf diesem Computer. Wenn du sie später möchtest,
    sag einfach: stärkste Erkennung. Soll ich sie jetzt laden?
listening-confirm-removal =
    { $model ->
        [parakeet] Die stärkste Erkennung für alle Spieler von diesem Computer löschen? Um sie
            wiederzubekommen, müsstest du sie neu herunterladen.
       *[whisper] Die bessere Erkennung für alle Spieler von diesem Computer löschen? Bis du sie neu
            herunterlädst, verstehe ich dein Deutsch vielleicht gar nicht mehr.
    }
listening-removal-under-way = Ich entferne sie gerade.
listening-removed = Sie ist entfernt. Ich höre mit dem zu, was noch da ist.
listening-nothing-to-remove = Die ist nicht auf diesem Computer.
    .cue = error
listening-not-a-download = Die habe ich nicht heruntergeladen, also bleibt sie. Ich kann nur meine eigenen Downloads entfernen.
    .cue = error
listening-not-removed = Sie ist noch da. Vielleicht benutzt ein anderes Programm sie gerade.
    .cue = error
listening-download-progress =
    Der Download ist bei { $percent ->
        [one] einem
       *[other] { $percent }
    } Prozent.
mishearing-speak-up = Das war mir zu leise. Sprich lauter oder komm näher.
    .cue = missed
mishearing-no-spoken-guess =
    Ich kann dir nur den Versuch zurückgeben, den du gerade laut gesagt hast.
    .cue = error
mishearing-too-late =
    Tut mir leid. Das Spiel ist vorbei, deshalb kann ich ihn dir nicht zurückgeben.
    .cue = error
mishearing-most-attempts = Dieses Spiel hat schon so viele Versuche, wie ein Spiel haben kann.
    .cue = error
mishearing-no-longer-ranked = Das war das dritte Mal, deshalb bringt dieses Spiel keine Punkte.
mishearing-tip =
    Das habe ich nicht verstanden. { $asking ->
        [yes] { "" }
       *[no]
            { $stage ->
                [playing] Sag { part-length }, schön der Reihe nach, oder sag Hilfe.
                [secret] Sag { part-length }, schön der Reihe nach, oder sag Hilfe.
                [challenge] Sag die Nummer der Herausforderung, oder sag: abbrechen.
                [over] Sag: neues Spiel, oder sag Hilfe.
                [watching] Sag: weiter, oder sag Hilfe.
                [scoring] Sag zwei Zahlen, zum Beispiel { $example_score }.
                [spelling] Sag Buchstaben, oder Anton, Berta, Cäsar.
               *[other] { "" }
            }
    }
    .cue = missed
mishearing-attempt-given-back =
    Tut mir leid. Reihe { $row } bleibt stehen, kostet dich aber nichts. { part-attempts-left }
level-good = Deine Stimme ist laut und deutlich.
level-faint =
    Deine Stimme ist leise. Komm näher oder dreh in den Toneinstellungen den Pegel des Mikrofons
    hoch.
level-loud-room =
    Der Raum ist laut. Mach leiser, was sonst noch läuft, komm näher oder nimm ein Headset.
level-clipping =
    Deine Stimme ist zu laut für das Mikrofon. Geh etwas zurück oder dreh in den Toneinstellungen
    den Pegel herunter.

## Learning a voice

teaching-goes-on = Wir machen da weiter, wo wir aufgehört haben.
teaching-one-word-begins = Sag es dreimal auf deine Art. Warte jedes Mal auf mich.
teaching-no-room-for-word =
    Ich kenne schon { $most } Wörter von dir. Mehr kann ich mir nicht merken.
    .cue = error
teaching-second-round = Gut. Zweite Runde.
teaching-last-round = Letzte Runde.
teaching-heard-nothing = Ich habe nichts gehört. Für eine Pause bleib einfach still.
teaching-too-long = Das war zu lang. Bitte nur das eine Wort.
teaching-too-soon = Warte, bis ich fertig bin.
teaching-checking = Einen Moment.
teaching-trial-begins = Jetzt ein kurzer Test.
teaching-offer-offer-lesson =
    Ich verstehe dich nur schwer. In etwa drei Minuten kann ich deine Stimme lernen. Wenn du
    anfangen willst, mach jetzt irgendein Geräusch. Wenn nicht, bleib still.
teaching-which-word =
    { part-give }: lerne, und dann eine Farbe oder einen Befehl. Zum Beispiel: lerne neues Spiel.
teaching-digits-first = Zuerst muss ich deine Ziffern lernen. { part-give }: lerne meine Stimme.
    .cue = error
teaching-paused = Das Training ist unterbrochen. Zum Weitermachen { part-give }: lerne meine Stimme.
teaching-begins =
    Ich frage jede Ziffer dreimal ab, und auch ja und nein. Sag alles auf deine Art: in jeder
    Sprache oder mit jedem Laut, den du wiederholen kannst. { $push_to_talk ->
        [yes] Drück jedes Mal vorher die Leertaste.
       *[no] Für eine Pause bleib einfach still.
    }
teaching-say-this = Sag: { $phrase }.
teaching-odd-takes = Ich brauche { $words } noch einmal, weil es nicht jedes Mal gleich klang.
teaching-too-alike =
    { $asked_again ->
        [yes] { $words } klingen zu ähnlich. Sprich sie unterschiedlicher aus.
       *[no] { $words } klingen immer noch ähnlich. Vielleicht muss ich da nachfragen.
    }
teaching-trial-heard =
    { $right ->
        [yes] Richtig.
       *[no]
            { $phrase ->
                [none] Das habe ich nicht verstanden.
               *[some] Ich habe gehört: { $phrase }.
            }
    }
teaching-trial-ended =
    Ich habe { $right } von { $tried } erkannt. { $poor ->
        [yes] Vielleicht hilft es, wenn du es mir noch einmal beibringst, in einem ruhigen Raum und
            dort, wo du spielen willst.
       *[no] { "" }
    }
kept-voice-kept = Gespeichert.
kept-voice-not-kept = Ich benutze es bis zum Beenden und speichere es nicht.
kept-voice-forgotten = Ich habe deine Stimme vergessen.
kept-voice-keep-voice =
    Darf ich diese Aufnahmen deiner Stimme behalten? Sie bleiben auf diesem Computer, bis du mir
    sagst, dass ich deine Stimme vergessen soll. Ja oder nein?
kept-voice-keep-unfinished =
    Darf ich die bisherigen Aufnahmen auf diesem Computer behalten, um ein andermal weiterzumachen?
kept-voice-may-refine =
    Darf ich auch die letzten { $most } Versuche behalten, die du bestätigst, um dich besser zu
    verstehen? Ja oder nein?
kept-voice-confirm-forget = Soll ich alles löschen, was ich von deiner Stimme gelernt habe?
kept-voice-voice-set-aside =
    Die Datei mit deiner Stimme ist beschädigt. Ich habe sie als { $name } beiseitegelegt. Um sie
    mir neu beizubringen, { part-give }: lerne meine Stimme.
    .cue = error
