### German. Written by a model, and no native speaker has checked it.

## Moving through it

menu-closed = Menü geschlossen.
menu-no-such-choice = Diesen Eintrag gibt es nicht.
    .cue = edge
menu-no-such-letter = Damit fängt kein Eintrag an.
    .cue = edge
menu-how-to-move =
    { $scanning ->
        [yes] Drück, wenn du den gewünschten Eintrag hörst.
       *[no]
            { $by_voice ->
                [yes] Sag: nächster, vorheriger, auswählen oder zurück.
               *[no] Pfeil hoch und runter blättern, Enter wählt aus, und Escape geht zurück.
            }
    }
menu-chosen = ausgewählt
menu-place = { $number } von { $count }
scanning-offer = Wenn du mit nur einem Taster spielst, drück ihn jetzt.
scanning-resting = Drück, wenn du so weit bist.

## Choices and titles

label-menu = Menü
label-back = zurück
label-skip = überspringen
label-other-choices = weitere Einträge
label-make-a-guess = Code raten
label-make-the-code = Code hörbar festlegen
label-give-the-number = Nummer angeben
label-spell-the-name = Namen buchstabieren
label-your-draft = dein Entwurf
label-your-secret = dein Geheimcode
label-test-draft = könnte es das sein?
label-change-draft = ändern
label-next-turn = nächste Runde
label-keep-that-change = Änderung beibehalten?
label-undo-it = rückgängig machen
label-by-voice = mit der Stimme
label-by-keyboard = mit der Tastatur
label-by-reader = mit deinem Screenreader
label-by-switch = mit einem Taster
label-colours = Farben
label-digits = Ziffern
label-first-digit = die erste Ziffer
label-first-letter = der erste Buchstabe
label-space = Leerzeichen
label-that-is-all = das ist alles
label-player = { $player }.
label-position = Position { $position }
label-number-so-far = { $number }. Und dann?
label-setting-and-value = { $setting }: { $value }
section-this-game = dieses Spiel
section-other-games = andere Spiele
section-saves = Spielstände
section-players = Spieler
section-settings = Einstellungen
section-help = Hilfe
group-speech = Sprachausgabe
group-listening = Zuhören
group-play = das Spiel
group-reader = Screenreader
group-board = das Brett
puzzle-level-easy = leicht
puzzle-level-medium = mittel
puzzle-level-hard = schwer

## What is asked for a command's slot

slot-any = was davon?
slot-row = welche Reihe?
slot-other-row = und welche Reihe?
slot-position = welche Position?
slot-first = welche Position?
slot-other-position = und welche Position?
slot-second = und welche Position?
slot-other-digit = oder welche?
slot-copies = wie oft?
slot-length = wie viele?
slot-symbols = wie viele?
slot-attempts = wie viele?
slot-well-placed = wie viele richtig platziert?
slot-misplaced = wie viele falsch platziert?
slot-preset = welches Spiel?
slot-level = wie schwer?
slot-kind = welche Art?
slot-topic = welches Thema?
slot-save = welcher Spielstand?
slot-player = welcher Spieler?
slot-rival = welcher Rivale?
slot-greeting = welcher Gruß?
