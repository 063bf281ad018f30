### German. Written by a model, and no native speaker has checked it.

## Help

learning-nothing-more = Mehr gibt es nicht.
    .cue = edge
learning-how-to-play =
    Ich denke mir einen Geheimcode aus, und du errätst ihn. Nach jedem Versuch sage ich dir, wie
    viele Ziffern richtig platziert sind, also genau an ihrer Stelle stehen, und wie viele falsch
    platziert sind, also im Code vorkommen, aber woanders. Welche es sind, verrate ich nicht. Knack
    damit den Code, bevor dir die Versuche ausgehen.
learning-keys =
    Pfeil hoch und runter gehen durch die Reihen, Pos 1 und Ende zur ersten und zur letzten. Pfeil
    links und rechts gehen durch eine Reihe. Bild auf und Bild ab blättern durch das, was ich gesagt
    habe. F1 ist die Hilfe, F2 wiederholt, F3 nennt Versuche und Zeit, und F4 gibt einen Hinweis.
    Nach der Leertaste höre ich einmal zu. Escape stoppt mich und leert die Zeile. Steuerung U leert
    sie auch, und Steuerung W löscht ein Wort. In einer leeren Zeile öffnet Tab oder Enter das Menü.
learning-cues-are-off = Die Töne sind aus. Tippe zuerst: Töne einschalten.
learning-code-replaces = Ein anderer Code ersetzt diesen.
learning-what-matters-now =
    { $stage ->
        [playing] { part-give } einen Code, zum Beispiel { $example }. Oder { part-give }: Hinweis,
            oder: Anleitung.
        [over] { part-give }: neues Spiel, Reise, Rückblick oder Tagescode.
        [challenge] { part-give } die Nummer, die du bekommen hast. Oder { part-give }: verwerfen,
            oder: abbrechen.
        [teaching] Sprich mir auf deine Art nach. Oder { part-give }: löschen, um das letzte Wort zu
            wiederholen, oder: Pause.
        [watching] { part-give }: weiter, Verlauf oder neues Spiel.
        [scoring] { part-give } die Bewertung, zum Beispiel: { $example_score }, oder: nichts, oder:
            geknackt.
        [secret] { part-give } einen Code, zum Beispiel { $example }, oder: abbrechen.
        [spelling]
            { $hears ->
                [yes] Sag Buchstaben und dann: abschicken. Oder tippe den Namen, oder sag:
                    abbrechen.
               *[no] Tippe den Namen, oder: abbrechen.
            }
       *[welcome] { part-give } Stimme oder Tastatur für deine Spielweise oder überspringen für den
            direkten Weg zum Spiel.
    }
learning-finish-the-code = { part-give } noch { part-wanted }, oder: löschen, oder: verwerfen.
learning-topics =
    Die Hilfe hat diese Themen: { $topics }. Um eins zu öffnen, { part-give }: Hilfe zu, und dann
    den Namen.
learning-help-entry = { part-give }: { $sample }.
learning-next-topic = Für Hilfe zum Thema { $topic } { part-give }: mehr.
learning-topic-named = Hilfe zum Thema { $topic }.
topic-basics = Grundlagen
topic-questions = Fragen
topic-rows = Reihen
topic-drafts = Entwürfe
topic-notes = Notizen
topic-coach = Trainer
topic-games = Spiele
topic-challenges = Herausforderungen
topic-code-maker = Rollentausch
topic-clock = Uhr
topic-saves = Spielstände
topic-players = Spieler
topic-learning = Lernen
topic-speech = Sprachausgabe
topic-listening = Zuhören
topic-display = Anzeige
topic-menus = Menüs

## The lesson in the sounds

cue-meaning-listening = Ich höre zu.
cue-meaning-heard = Ich habe dich gehört.
cue-meaning-missed = Das habe ich nicht verstanden.
cue-meaning-well-placed = Ein heller Ton für jede richtig platzierte. Hier sind zwei.
cue-meaning-misplaced = Ein weicher Ton für jede falsch platzierte. Hier sind zwei.
cue-meaning-both = Eine richtig platziert und zwei falsch platziert.
cue-meaning-neither = Nichts getroffen.
cue-meaning-error = Etwas stimmt nicht.
cue-meaning-edge = In diese Richtung geht es nicht weiter.
cue-meaning-clock = Die Zeit wird knapp.
cue-meaning-secret-key = Eine Taste eines Geheimcodes.
cue-meaning-win = Du hast gewonnen.
cue-meaning-loss = Du hast verloren.

## Questions

explaining-code-is-yours = Es ist dein Code, und ich rate.
explaining-never-which =
    Die Bewertung sagt, wie viele stimmen, aber nie, welche. Das herauszufinden ist ja das Spiel.
explaining-nothing-scored =
    Du hast noch keinen Versuch bewertet, also gibt es nichts zu korrigieren.
explaining-welcome = Gern geschehen.
explaining-code-is-secret =
    Der Code bleibt bis zum Ende geheim. Um jetzt aufzuhören und ihn zu erfahren, { part-give }:
    aufgeben.
explaining-well-placed =
    Richtig platziert heißt: die richtige { part-unit } an der richtigen Stelle. Fängt der Code mit
    { $highest } an und dein Versuch auch, dann ist eine richtig platziert.
explaining-misplaced =
    Falsch platziert heißt: die richtige { part-unit } an der falschen Stelle. { $possible ->
        [no] Das kann in diesem Spiel nicht passieren.
       *[yes] Steht { $highest } im Code nur am Anfang und in deinem Versuch nur am Ende, dann ist
            eine falsch platziert.
    }
explaining-repeats =
    { $length ->
        [1] { explaining-length }
       *[other]
            { $repeats ->
                [yes] Dieselbe { part-unit } kann im Code mehrmals vorkommen.
               *[no] Alle { part-units } im Code sind verschieden, und deine müssen es auch sein.
            }
    }
explaining-symbols =
    { $unit ->
        [colour] Du kannst { $symbols } nehmen.
       *[digit]
            { $symbols ->
                [1] Du kannst { $symbols } nehmen.
                [2] Du kannst { $symbols } nehmen.
               *[other] Du kannst die Ziffern von { $lowest } bis { $highest } nehmen.
            }
    } { $bars_zero ->
        [yes] Eine Zahl kann nicht mit Null anfangen.
       *[no] { "" }
    }
explaining-length = Der Code hat { part-length }.
explaining-code-told =
    Der Code { $stage ->
        [over] war
       *[other] ist
    } { $code }.
explaining-score-explained =
    Reihe { $number } war { $guess }. { $well_placed ->
        [0]
            { $misplaced ->
                [0] Keine davon ist im Code.
               *[other] { "" }
            }
       *[other] { part-well-placed } richtig platziert, also an der richtigen Stelle.
    } { $misplaced ->
        [0] { "" }
       *[other] { part-misplaced } falsch platziert, also im Code, aber woanders.
    }
explaining-how-to-mend =
    Zum Korrigieren { part-give }: Reihe { $row } war, und dann die Bewertung. Oder { part-give }:
    mein Code war, und dann den Code. Dann finde ich den Fehler.
