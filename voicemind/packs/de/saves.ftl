### German. Written by a model, and no native speaker has checked it.

## Saves

library-not-in-practice = Ein Übungsspiel wird nicht gespeichert.
    .cue = error
library-nothing-to-save = Dieses Spiel ist vorbei, also gibt es nichts zu speichern.
    .cue = error
library-game-damaged = Ein Spielstand ist beschädigt, deshalb kann ich ihn nicht fortsetzen.
    .cue = error
library-leave-to-open =
    { part-game-stays } Willst du es verlassen und { $daily ->
        [no] das andere Spiel öffnen?
       *[yes] den Tagescode spielen?
    }
library-recovered =
    Die Datei mit den Spielen und Punkten fehlte oder war beschädigt. Falls sie da war, habe ich sie
    beiseitegelegt. { $backup_day ->
        [none] Ich habe eine neue angelegt. Ich habe keine brauchbare Sicherung, deshalb sind die
            Punkte und Spielstände verloren.
       *[some] Ich habe eine Sicherung { $backup_day } zurückgeholt. Deine Punkte und Spielstände
            sind auf dem Stand von damals.
    }
    .cue = error
library-storage-failed =
    { $what ->
        [games] Ich kann keine Spiele und Punkte speichern: { $cause }. Du kannst weiterspielen.
        [settings] Ich kann die Datei mit den Einstellungen nicht benutzen: { $cause }. Änderungen
            gelten nur bis zum Beenden.
        [voice] Ich kann die Datei mit deiner Stimme nicht benutzen: { $cause }. Sie bleibt, wie sie
            war.
        [save] Ich kann diesen Spielstand nicht benutzen: { $cause }.
        [file] Ich kann diese Datei nicht benutzen: { $cause }. Ich habe sie nicht verändert.
       *[player]
            { $cause ->
                [not-found] Diesen Spieler gibt es nicht. Um alle zu hören, { part-give }: Spieler
                    auflisten.
               *[other] Das geht nicht: { $cause }.
            }
    }
    .cue = error
library-game-saved =
    { $name ->
        [none] Gespeichert als Nummer { $number }.
       *[some] Gespeichert als { $name }, Nummer { $number }.
    }
library-no-saves = Du hast keine Spielstände.
library-other-line-kept =
    { $from_another_window ->
        [yes] Dieses Spiel ist in einem anderen Fenster weitergegangen.
       *[no] Du hattest dieses Spiel schon weitergespielt.
    } Das bleibt als Spielstand { $number } erhalten, mit { $rows ->
        [one] einer Reihe.
       *[other] { $rows } Reihen.
    }
library-confirm-remove-save = Spielstand { $number } endgültig entfernen?
library-save-removed = Spielstand { $number } ist entfernt.
library-exported = Gespeichert in { $name }.
    .printed = Gespeichert in { $path }
library-replace-file =
    In dieser Datei stehen andere Züge, die verloren gingen. Soll ich sie ersetzen?
save = Spielstand { $number }: { $details }.
save-match =
    ein Duell, { $first } gegen { $second }, { $over ->
        [yes] { $setter } stellt den Code
       *[no] { $breaker } rät
    }
save-game =
    { $day ->
        [none] { $preset }, { part-row-count }
       *[some] { $preset }, { part-row-count }, { $day }
    }
cause-disk-full = Die Festplatte ist voll
cause-read-only = Mir fehlt die Berechtigung
cause-locked = Ein anderes Programm sperrt den Zugriff
cause-damaged = Der Inhalt ist beschädigt
cause-too-large = Der Inhalt ist zu groß
cause-newer-version = Der Inhalt stammt von einem neueren VoiceMind
cause-not-found = Dort ist nichts zu finden
cause-exists = Der Name ist schon vergeben
cause-other = Das System hat es abgelehnt
naming-not-letters = Sag Buchstaben, oder Anton, Berta, Cäsar.
    .cue = error
naming-bad-name = Ein Name hat höchstens sechzig Zeichen und passt in eine Zeile.
    .cue = error
naming-spell-a-name =
    { $scanning ->
        [yes] Der Name?
       *[no]
            { $hears ->
                [yes] Buchstabiere den Namen und sag dann: abschicken. Oder tippe ihn.
               *[no] Tippe den Namen, oder: abbrechen.
            }
    }
naming-use-as-name = Ist { $name } der Name?

## Players

players-that-is-you =
    Das bist du selbst. Um diesen Spieler zu entfernen, wechsle erst zu einem anderen.
    .cue = error
players-leave-for-player =
    { part-game-stays } Willst du es verlassen und zu diesem Spieler wechseln?
players-confirm-remove-player = { $player } endgültig entfernen, mit allen Spielständen und Punkten?
players-player-removed = Entfernt: { $player }.
players-now-playing = Du bist { $player }.
players-leaders =
    { $count ->
        [0] Im Spiel { $preset } gibt es noch keine Punkte.
       *[other] Die meisten Punkte im Spiel { $preset }, alle Partien zusammengezählt.
    }
players-leader = { $name }, { part-points }.
players-own-figures =
    { $games ->
        [0] Du hast noch kein Spiel um Punkte beendet.
       *[other]
            { $wins ->
                [one] Ein Sieg
               *[other] { $wins } Siege
            } in { $games ->
                [one] einem Spiel
               *[other] { $games } Spielen
            }, insgesamt { part-points }.
    } { $whole ->
        [none] { "" }
       *[other]
            Im Schnitt gewinnst du in { $tenths ->
                [0]
                    { $whole ->
                        [one] einem Versuch.
                       *[other] { $whole } Versuchen.
                    }
               *[other] { $whole } Komma { $tenths } Versuchen.
            }
    } { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Du hast { $streak } Spiele in Folge gewonnen.
    } { $daily_streak ->
        [0] { "" }
        [one] Deine Serie beim Tagescode: ein Tag.
       *[other] Deine Serie beim Tagescode: { $daily_streak } Tage.
    }
player =
    { $name ->
        [none] Spieler { $number }
       *[some] Spieler { $number }, { $name }
    }
