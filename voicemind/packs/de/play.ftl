### German. Written by a model, and no native speaker has checked it.

## Starting

launch-welcome = Willkommen bei VoiceMind.
launch-there-is-a-menu = Mit Enter öffnest du jederzeit ein Menü.
launch-save-keeps-its-rules =
    Ein Spielstand behält seine Regeln. Dieses Spiel läuft also nicht nach den Regeln, die du
    wolltest.
welcome-i-hear-you = Das Mikrofon funktioniert.
welcome-that-was-typed = Hallo. Das war getippt. Sag es laut, um das Mikrofon zu testen.
welcome-uses-screen-reader = Benutzt du einen Screenreader?
welcome-silence-the-reader =
    Ich spreche selbst. Schalte deinen Screenreader für dieses Fenster also in den Schlafmodus.
welcome-ask-hello = Sag hallo, um das Mikrofon zu testen.
welcome-no-hello =
    Ich habe dich nicht gehört. Prüf, ob das Mikrofon angeschlossen und nicht stummgeschaltet ist.
    Tippen geht immer. Für ein anderes Mikrofon tippe: Mikrofone auflisten.
welcome-offer-practice = Möchtest du ein Übungsspiel von zwei Minuten?
welcome-ask-mode =
    { $scanning ->
        [yes] Wie willst du spielen?
       *[no]
            Spielst du mit Stimme oder Tastatur? { $hears ->
                [yes] Sag es oder drück 1 oder 2.
               *[no] Drück 1 oder 2.
            }
    }
welcome-ask-mode-with-reader =
    { $scanning ->
        [yes] Wie willst du spielen?
       *[no]
            Spielst du mit Stimme oder Tastatur oder mit deinem Screenreader? { $hears ->
                [yes] Sag es oder drück 1 oder 2 oder 3.
               *[no] Drück 1 oder 2 oder 3.
            }
    }
practice-opens =
    Wir üben. Diesmal verrate ich dir meinen Code: Er ist 1, 2, 3. Hör zu, wie ich deine Versuche
    bewerte. Mit überspringen beendest du die Übung.
practice-puzzle =
    Jetzt wird es ernst. Mein Code hat zwei verschiedene Ziffern von 1 bis 5, und zweimal habe ich
    schon für dich geraten.
practice-tools-are-free = Diese drei Befehle sind in jedem Spiel kostenlos. Jetzt knack meinen Code.
practice-try-history = Um die Versuche zu hören, { part-give }: Verlauf.
practice-try-what-i-know = Das musst du dir nicht alles merken. { part-give }: Was weiß ich?
practice-try-could-it-be =
    Du kannst einen Code prüfen, bevor du ihn spielst. { part-give }: Könnte es 3 5 sein?
practice-try-this = { part-give } jetzt { $code }.
practice-well-placed = { $digit } steht an der richtigen Stelle, ist also richtig platziert.
practice-misplaced = { $digit } ist im Code, aber an anderer Stelle, also falsch platziert.
practice-counts-once =
    Du hattest { $digit } mehrmals. In meinem Code kommt sie nur einmal vor, also zählt sie einmal.
practice-none-found = Keine davon ist im Code.
part-game-stays = Dieses Spiel bleibt in deinen Spielständen.
games-another-game = Noch ein Spiel?
games-practice-ends = Damit ist die Übung zu Ende.
games-clock-waits = Die Uhr läuft ab deinem ersten Versuch.
games-clock-sleeps = Die Uhr wartet so lange, oder bis du einen Versuch tippst.
games-game-started =
    { $same_rules ->
        [yes] Neues Spiel.
       *[no] Knack meinen Code: { part-rules }.
    }
games-leave-for-new-game =
    { $wanted ->
        [same] { part-game-stays } Willst du es verlassen und ein neues anfangen?
        [custom] Die neuen Regeln wären: { part-rules }. { part-game-stays } Willst du es verlassen
            und so neu anfangen?
       *[preset] { part-game-stays } Willst du es verlassen und das Spiel { $preset } anfangen?
    }
games-draft-waits = Entwurf: { $pegs }.
games-time-left =
    Noch { $minutes ->
        [0]
            { $seconds ->
                [one] eine Sekunde.
               *[other] { $seconds } Sekunden.
            }
       *[other]
            { $minutes ->
                [one] eine Minute
               *[other] { $minutes } Minuten
            }{ $seconds ->
                [0] .
                [one] { " " }und eine Sekunde.
               *[other] { " " }und { $seconds } Sekunden.
            }
    }
    .cue =
        { $warning ->
            [yes] clock
           *[no] { "" }
        }
resuming-game-resumed = Dein Spiel geht weiter: { part-rules }.
resuming-last-row = Reihe { $number } war { $guess }: { $feedback }. { part-left }
resuming-daily-named = Das ist der Tagescode vom { $date }.
variants-goodbye = Tschüss.
variants-goodbye-kept = Dein Spiel wartet auf dich. Tschüss.
variants-quit = Willst du das Programm beenden?
variants-other-ways = Oder { part-give }: Reise, Tagescode, Rätsel, Rennen gegen den Computer,
    Überleben, flüchtiger Code oder zwei Spieler.
variants-rules = Du suchst { part-rules }.
variants-games = Es gibt diese Spiele: { $presets }. { part-give }: spiele, und dann den Namen.
variants-attempts-left =
    { $attempts ->
        [0] Kein Versuch mehr.
        [one] Noch ein Versuch.
       *[other] Noch { $attempts } Versuche.
    }
variants-this-guess = Das ist Versuch { $number }.
variants-rules-refused =
    { $limit ->
        [length] Ein Code hat eine bis acht Stellen.
        [symbols] Möglich sind ein bis zehn Symbole.
        [attempts] Möglich sind ein bis neunundneunzig Versuche.
        [too-few-symbols] Ohne Wiederholungen braucht dieser Code mehr Symbole.
        [colours] Es gibt nur sieben Farben.
       *[only-zero] Eine Zahl braucht mindestens zwei Symbole.
    } Die Regeln bleiben, wie sie sind.
    .cue = error
variants-crashed = In VoiceMind ist etwas schiefgegangen, aber dein Spiel bleibt erhalten.
    .cue = error
    .printed =
        { $path ->
            [none] { "" }
           *[some] { variants-crashed } Die Einzelheiten stehen in { $path }
        }

## Guessing

drafts-no-draft = Es gibt keinen Entwurf.
    .cue = error
drafts-secret-stands =
    Der Geheimcode steht fest, und das habe ich nicht gespielt. Um ihn zu ändern, { part-give }
    zuerst: verwerfen.
    .cue = error
drafts-send-draft = Abschicken?
drafts-draft-waits = Ändere ihn oder gib einen anderen an.
drafts-not-played = Nicht gespielt. Sag es noch einmal oder ändere es.
drafts-say-it-again = Sag es noch einmal.
drafts-secret-taken = Alles klar.
drafts-secret-ready = Kann es losgehen?
drafts-confirm-guess = Hast du { $code } gesagt?
drafts-draft-told =
    { $news ->
        [read-back]
            { $hidden ->
                [yes] Dein Geheimcode ist { $code }.
               *[no] Entwurf: { $code }.
            }
        [cleared]
            { $hidden ->
                [yes] Ich habe deinen Geheimcode verworfen.
               *[no] Ich habe { $code } verworfen.
            }
        [deleted]
            { $hidden ->
                [yes] Ich habe die letzte gelöscht.
               *[no] Ich habe { $code } gelöscht.
            }
        [dropped]
            { $hidden ->
                [yes] Ich habe den angefangenen Code verworfen. Fang noch einmal an.
               *[no] Ich habe den angefangenen Code { $code } verworfen.
            }
        [empty-pegs]
            { $hidden ->
                [yes] Entwurf: { part-pegs }.
               *[no] Entwurf: { $code }.
            } Es { $wanted ->
                [one] fehlt noch eine.
               *[other] fehlen noch { $wanted }.
            }
        [piece]
            { $one_at_a_time ->
                [yes]
                    { $hidden ->
                        [yes] Und dann?
                       *[no] { $code }. Und dann?
                    }
               *[no]
                    { $hidden ->
                        [yes] Ich habe { part-pegs } gehört.
                       *[no] Ich habe { part-pegs } gehört: { $code }.
                    } Sag noch { part-wanted } weitere, oder sag: verwerfen.
            }
       *[whole] Entwurf: { $code }.
    }
edits-draft-full = Alle Positionen sind besetzt. Schick den Versuch ab oder ändere einen Stecker.
    .cue = error
edits-not-in-draft = In dieser Reihe kommt { $digit } nicht vor.
    .cue = error
guessing-explained =
    { $well_placed ->
        [0] Keine richtig platziert.
       *[other] { part-well-placed } richtig platziert, also an der richtigen Stelle.
    } { $misplaced ->
        [0] Keine falsch platziert.
       *[other] { part-misplaced } falsch platziert, also im Code, aber woanders.
    }
guessing-left = { part-left }
guessing-send-again = { $code } war schon Reihe { $against }. Trotzdem abschicken?
guessing-send-anyway = { $code } widerspricht deiner Notiz: { $against }. Trotzdem abschicken?
braille-with-attempts =
    { $pegs }: { FIGURES($well_placed) } richtig, { FIGURES($misplaced) } woanders, noch
    { FIGURES($left) }
braille-long =
    Reihe { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } richtig,
    { FIGURES($misplaced) } woanders
braille-short =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } richtig { FIGURES($misplaced) }
    woanders
braille-shortest =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } und { FIGURES($misplaced) }

## The clock

clock-no-clock = Lass dir Zeit. Dieses Spiel läuft ohne Uhr.
clock-not-in-practice = Ein Übungsspiel läuft ohne Uhr.
clock-taken-over = Du spielst in einem anderen Fenster, deshalb habe ich die Uhr hier angehalten.
clock-paused = Die Uhr steht, bis du fortsetzt oder rätst.
clock-more-time = Mehr Zeit?
clock-more-time-on-request = Du kannst um mehr Zeit bitten.

## The end

endings-give-up = Willst du aufgeben und den Code hören?
endings-won = Gewonnen, in { part-guesses }!
    .cue = win
endings-won-puzzle =
    { $guesses ->
        [1] Gelöst, gleich beim ersten Versuch!
       *[other] Gelöst, in { $guesses } Versuchen!
    }
    .cue = win
endings-won-turn = { $name } hat ihn geknackt, in { part-guesses }!
    .cue = win
endings-points =
    { $hints ->
        [0] { part-points }.
        [one] { part-points }, nach einem Hinweis.
       *[other] { part-points }, nach { $hints } Hinweisen.
    }
endings-lost =
    { $ending ->
        [out-of-attempts] Kein Versuch mehr.
        [out-of-time] Die Zeit ist um.
       *[gave-up] { "" }
    } Der Code war { $secret }.
    .cue = loss
endings-personal-best = Das ist dein Rekord im Spiel { $preset }.
endings-wins-in-a-row = Das sind { $wins } Siege in Folge.
endings-all-copies-counted =
    { $by_others ->
        [yes] Dabei zählt alles, was auf diesem Computer für diesen Code gebraucht wurde:
            { part-used }.
       *[no]
            { $too_many ->
                [yes] Insgesamt hast du für diesen Code { part-used } gebraucht, deshalb zählt er
                    als verloren.
               *[no] Dabei zählt alles, was du für diesen Code gebraucht hast: { part-used }.
            }
    }
endings-not-earned =
    { $why ->
        [finished-before] Dieses Spiel hattest du schon einmal beendet, deshalb bringt es keine
            Punkte.
        [day-passed] Sein Tag ist vorbei, deshalb zählt dieser Code nicht für deine Serie.
       *[played-here]
            Dieser Code wurde auf diesem Computer schon gespielt. Er bringt deshalb keine
            { $daily ->
                [yes] Punkte und zählt nicht für die Serie.
               *[no] Punkte.
            }
    }
endings-turn-recounted =
    { $why ->
        [finished-before] Diese Runde wurde schon gespielt, und ihr erstes Ergebnis gilt.
        [played-here] Dieser Code wurde auf diesem Computer schon gezeigt, deshalb gilt er als nicht
            gefunden.
       *[other] Die Versuche in anderen Kopien dieser Runde zählen mit.
    } { $name } bekommt dafür { $points ->
        [one] einen Punkt.
       *[other] { $points } Punkte.
    }
part-used =
    { $guesses ->
        [one] einen Versuch
       *[other] { $guesses } Versuche
    }{ $hints ->
        [0] { "" }
        [one] { " " }und einen Hinweis
       *[other] { " " }und { $hints } Hinweise
    }
