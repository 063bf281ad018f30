### Von einem Modell geschrieben. Kein Muttersprachler hat es geprüft.

command-progress = mein Fortschritt
    .help = Ich nenne deine Sterne und Pokale und sage, ob du besser geworden bist.
command-trophies = meine Pokale
    .help = Ich nenne die Pokale, die du hast, und die, die noch fehlen.
progress-stars =
    { $opened ->
        [0] Du hast noch keine Sterne. Es gibt sie auf der Reise.
       *[other]
            Du hast { $stars ->
                [one] einen
               *[other] { $stars }
            } von { $most } Sternen, aus { $opened ->
                [one] einem Schloss.
               *[other] { $opened } Schlössern.
            }
    }
progress-trophy-count =
    { $count ->
        [0] Es gibt { $most } Pokale zu gewinnen.
        [one] Du hast einen von { $most } Pokalen.
       *[other] Du hast { $count } von { $most } Pokalen.
    }
progress-best-run =
    { $count ->
        [one] Dein Rekord beim Überleben liegt bei einem Code.
       *[other] Dein Rekord beim Überleben liegt bei { $count } Codes.
    }
progress-too-few-games = Nach zehn Spielen um Punkte auf einer Stufe kann ich sagen, ob du besser
    geworden bist.
progress-trend-told =
    { $change ->
        [down] Im Spiel { $preset } bist du besser geworden. Dein Schnitt an Versuchen sank von
            { $then } auf { $now }.
        [up] Im Spiel { $preset } stieg dein Schnitt an Versuchen von { $then } auf { $now }.
       *[none] Im Spiel { $preset } bleibt dein Schnitt an Versuchen bei etwa { $now }.
    }
progress-trophies-listed =
    { $held ->
        [yes] Diese hast du gewonnen: { $trophies }.
       *[no] Diese fehlen noch: { $trophies }.
    }
trophies-trophy-won = Ein neuer Pokal: { $trophy }!
    .cue = trophy
trophy-first-chapter = ein Kapitel schaffen
trophy-three-days = eine Serie von drei Tagen
trophy-mouse = die Maus schlagen
trophy-perfect-chapter = alle Sterne eines Kapitels
trophy-last-attempt = ein Sieg im letzten Versuch
trophy-five-codes = fünf Codes überleben
trophy-fox = den Fuchs schlagen
trophy-no-slips = ein langer Sieg mit lauter passenden Versuchen
trophy-week = eine Serie von sieben Tagen
trophy-dodging = einen flüchtigen Code fangen
trophy-hard = ein schweres Spiel gewinnen
trophy-hard-puzzle = ein schweres Rätsel auf Anhieb
trophy-ten-wins = zehn Siege in Folge
trophy-journey = die Reise schaffen
trophy-eight-codes = acht Codes überleben
trophy-owl = die Eule schlagen
trophy-fast-dodging = einen flüchtigen Code in sieben Versuchen fangen
trophy-all-stars = alle Sterne der Reise
trophy-expert = ein Expertenspiel gewinnen
trophy-month = eine Serie von dreißig Tagen
