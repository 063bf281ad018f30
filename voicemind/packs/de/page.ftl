### German. Written by a model, and no native speaker has checked it.

## The parts of the page that never change

frame-language = de-DE
frame-name = VoiceMind
frame-views = Ansichten
frame-game = Spiel
frame-games = Spiel wählen
frame-saves = Spielstände
frame-scores = Punkte
frame-settings = Einstellungen
frame-help = Anleitung
frame-board = Das Brett
frame-box = Versuch oder Befehl
frame-enter = Eingeben
frame-stray = In diesem Spiel gibt es keinen Stecker mit dieser Nummer.
frame-lost =
    Ich erreiche das Spiel nicht und versuche es weiter. Falls es beendet wurde, starte es neu. Nimm
    dann sein neues Fenster oder öffne seine neue Adresse.
frame-unsent = Das ist beim Spiel nicht angekommen. Bitte versuch es noch einmal.
frame-unfit = Mit dieser Eingabe kann das Spiel nichts anfangen. Bitte prüf sie.
frame-copied = Kopiert.
frame-not-copied = Der Browser hat es nicht kopiert. Markiere den Text und kopiere ihn selbst.
frame-replaced = Das Spiel läuft jetzt in einem neuen Fenster. Dieses kannst du schließen.
frame-back = Wieder verbunden.
frame-closed =
    Das Spiel wurde beendet. Starte es neu und nimm dann sein neues Fenster oder seine neue Adresse.
frame-no-script = Das Brett braucht JavaScript. Du kannst auch im Terminal spielen.

## Headings, labels and help

page-refused = Öffne die ganze Adresse, die VoiceMind ausgegeben hat. Sie ist bei jedem Start neu.
page-heading =
    { $stage ->
        [welcome] Willkommen
        [over]
            { $broken ->
                [yes] Code geknackt
               *[no] Spiel vorbei
            }
        [secret]
            { $hidden ->
                [yes] Dein Geheimcode
               *[no] Dein Code
            }
        [challenge] Die Nummer der Herausforderung
        [watching] Mein Versuch
        [scoring] Mein Versuch
        [spelling] Der Name
        [teaching] Ich lerne deine Stimme
       *[playing] Dein Versuch
    }
page-rules = { part-rules }.
page-challenge-brings-rules = In der Nummer stecken die Regeln und der Code.
page-palette = Stecker zur Auswahl
page-empty = leer
page-hidden = verborgen
page-secret = Geheimcode
page-covered = verdeckt
page-history = Bisherige Versuche
page-no-rows = Noch keine Versuche.
page-row = Reihe
page-guess = Versuch
page-score = Bewertung
page-reuse = Übernehmen
page-row-number = Reihe { FIGURES($number) }
page-position-number = Position { FIGURES($number) }
page-player-number = Spieler { FIGURES($number) }
page-figure = { FIGURES($number) }
page-well-placed = Richtig platziert
page-misplaced = Falsch platziert
page-well-placed-count = { FIGURES($well_placed) } richtig platziert,
page-misplaced-count = { FIGURES($misplaced) } falsch platziert
page-attempts-left = Versuche übrig
page-time-left = Restzeit
page-paused = Angehalten
page-transcript = Bisher gesagt
page-copy = Kopieren
page-your-answer = Deine Antwort
page-could-it-be = könnte es sein
page-mend-a-score = Bewertung korrigieren
page-wrong-row = Falsch bewertete Reihe
page-really-well-placed = Tatsächlich richtig platziert
page-really-misplaced = Tatsächlich falsch platziert
page-hints = Bisherige Hinweise
page-ask-the-coach = Frag den Trainer
page-about-peg = Zu diesem Stecker
page-about-position = Zu dieser Position
page-notes = Notizen
page-make-a-note = Notiz machen
page-peg = Stecker
page-position = Position
page-or-peg = Oder dieser Stecker
page-or-position = Oder diese Position
page-copies = Wie oft
page-chart = Wie die möglichen Codes weniger wurden
page-chart-scale =
    Die Skala ist logarithmisch: Jede Halbierung kürzt einen Balken um dieselbe Länge.
page-after = Nach
page-at-the-start = Keine Reihen
page-codes-possible = Mögliche Codes
page-daily = Der Tagescode
page-puzzles = Rätsel
page-challenges = Herausforderungen
page-challenge-number = Nummer der Herausforderung
page-presets = Spielarten
page-custom = Eigene Regeln
page-length = Länge
page-symbols = Symbole
page-attempts = Versuche
page-repeats = Wiederholungen
page-repeats-allowed = Erlaubt
page-repeats-barred = Keine
page-company = Allein oder zu zweit
page-opponent = Name des Gegners
page-clock = Die Uhr
page-code-maker = Selbst den Code stellen
page-strategy = Strategie
page-this-game = Dieses Spiel
page-your-saves = Deine Spielstände
page-name = Name
page-file = Datei
page-files = Dateien
page-leaderboard = Bestenliste
page-no-scores = Es wurde noch kein Spiel um Punkte beendet.
page-leaders =
    { $preset ->
        [none] Alle Spiele
       *[some] Die meisten Punkte im Spiel { $preset }
    }
page-player = Spieler
page-points = Punkte insgesamt
page-wins = Siege
page-wins-of-games = { FIGURES($wins) } von { FIGURES($games) }
page-players = Spieler
page-settings =
    { $group ->
        [board] Das Brett
        [speech] Sprachausgabe
        [listening] Zuhören
        [reader] Screenreader und Terminal
       *[play] Spiel
    }
page-the-game = Das Spiel
page-pins = Die Stifte
page-black-pin = Ein schwarzer Stift heißt: eine richtig platziert.
page-white-pin = Ein weißer Stift heißt: eine falsch platziert.
page-this-page = Auf dieser Seite
page-keys-pegs =
    Wähle Stecker aus der Leiste über deinem Versuch, oder klick einen Stecker im Versuch an, um ihn
    zu ändern.
page-keys-on-a-peg =
    Auf einem Stecker tippst du Ziffern. Pfeil hoch und runter ändern ihn, Pfeil links und rechts
    gehen weiter.
page-keys-send = Auf einem Stecker leert ihn die Rücktaste, und Enter schickt den Versuch ab.
page-keys-box = Das Eingabefeld nimmt jeden Versuch und jeden Befehl an. Escape stoppt die Ansage.
page-keys-empty-box =
    Im leeren Feld öffnet Enter das Menü, die Pfeiltasten lesen die Reihen vor, und nach der
    Leertaste hört das Spiel einmal zu.
page-keys-earlier = Im Feld blättern Bild auf und Bild ab durch das Gesagte.
page-keys-function =
    F1 ist die Hilfe, F2 wiederholt, F3 nennt Versuche und Zeit, und F4 gibt einen Hinweis.
page-keys-gamepad =
    Auf einem Controller ersetzt das Steuerkreuz die Pfeiltasten. Die untere Taste ist Enter, die
    rechte Escape.
page-commands = Alle Befehle

## Buttons. One that is not here has the words of its command

button-stop = Ansage stoppen
button-send = Abschicken
button-could-it-be = Könnte es das sein?
button-skip = Überspringen
button-score = Bewertung abschicken
button-mend = Korrigieren
button-next-turn = Nächste Runde
button-end-match = Duell beenden
button-what-i-know = Was weiß ich?
button-why = Warum?
button-how-many = Wie viele Möglichkeiten?
button-share = Teilen
button-share-daily = Teilen
button-ask-digit = Ist er im Code?
button-ask-places = Wo kann er stehen?
button-digit = Wo habe ich ihn probiert?
button-ask-position = Was passt dorthin?
button-compare = Die letzten beiden Reihen vergleichen
button-which-ones = Welche Codes passen?
button-rule-in = Im Code
button-rule-out = Nicht im Code
button-place = Auf dieser Position
button-unplace = Nicht auf dieser Position
button-one-of = Einer der beiden Stecker
button-either-place = Auf einer der beiden Positionen
button-copies = Genau so oft
button-reuse = Reihe { FIGURES($row) } übernehmen
button-daily = Tagescode spielen
button-puzzle =
    { $level ->
        [easy] Leichtes Rätsel
        [hard] Schweres Rätsel
       *[medium] Mittleres Rätsel
    }
button-preset = Spiele { $preset }
button-play-challenge = Herausforderung annehmen
button-custom = Nach diesen Regeln spielen
button-opponent = Duell starten
button-keep-score = Du rätst, ich bewerte
button-strategy = Diese Strategie nehmen
button-save = Speichern
button-save-as = Unter diesem Namen speichern
button-import = Importieren
button-export = Exportieren
button-open-save =
    { $name ->
        [none] Spielstand { FIGURES($which) }
       *[some] { $name }
    } öffnen
button-remove-save =
    { $name ->
        [none] Spielstand { FIGURES($which) }
       *[some] { $name }
    } entfernen
button-remove-player = { $name } entfernen
button-new-player = Spieler hinzufügen
button-set = Übernehmen: { $setting }
button-practice = Übungsspiel starten
page-journey = Die Reise
page-lock = Schloss { FIGURES($number) }
page-lock-with-stars = Schloss { FIGURES($number) }: { FIGURES($stars) } von 3 Sternen
page-par = Par
page-ways = Weitere Spielarten
page-opponent-scores = Ergebnisse deines Gegners
page-month = Monat
page-day = Tag
page-progress = Fortschritt
page-trend = Versuche im Schnitt, im Spiel { $preset }. Ein kürzerer Balken ist besser.
page-games-back = Spiele zurück
page-block = { FIGURES($first) } bis { FIGURES($last) }
page-guesses = Versuche
button-race = Gegen { part-against }
button-dated-code = Den Code dieses Tages spielen
