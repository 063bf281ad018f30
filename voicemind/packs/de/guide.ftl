### Von einem Modell geschrieben. Kein Muttersprachler hat es geprüft.

command-guide-on = begleite mich
    .help = Nach jeder Reihe sage oder frage ich, was sie beweist. Begleitete Spiele bringen keine
        Punkte.
command-guide-off = Begleitung aus
    .help = Ich überlasse dir das Denken.
command-judge = war das ein guter Versuch
    .help = Ich beurteile deinen letzten Versuch nach dem, was du da wusstest. Das kostet nichts.
command-gentle-on = sanfter Modus
    .help = Ich spreche langsam, warte länger, erkläre die Ergebnisse und begleite dich.
command-gentle-off = sanfter Modus aus
    .help = Ich nehme zurück, was der sanfte Modus geändert hat.
command-not-sure = ich weiß nicht
    .help = Wenn ich dich etwas zum Code frage, verrate ich dir damit die Antwort.
setting-guided = Begleitung
told-guided =
    { $value ->
        [yes] Ich begleite dich nach jeder Reihe. Begleitete Spiele bringen keine Punkte.
       *[no] Ich begleite dich nicht.
    }
guide-proved = Also: { $claims }.
guide-found =
    { $count ->
        [one] Also ist nur eine davon drin.
       *[other] Also sind nur { $count } davon drin.
    }
guide-ruled-out = Reihe { $row } hatte diesen Versuch schon ausgeschlossen.
guide-remarked =
    { $after ->
        [1] Jetzt passt nur noch ein Code.
       *[other]
            { $about ->
                [yes] Mögliche Codes: etwa { $after }.
               *[no] Es bleiben { $after } Codes.
            }
    }
ladder-quiz-in = Kann { $digit } also drin sein?
ladder-quiz-at = Steht { $digit } also an { $places } Stelle?
ladder-quiz-copies = Ist { $digit } also mindestens { part-times } drin?
ladder-right = Genau.
ladder-not-quite = Nicht ganz.
guide-no-guess-yet = Mach erst einen Versuch, dann kann ich es dir sagen.
    .cue = edge
guide-judged =
    { $verdict ->
        [won] Besser geht es nicht: Es war der Code.
        [good] Ja. Der Versuch hätte stimmen können und hat viel geklärt.
        [good-probe] Ja, ein guter Test. Stimmen konnte er nicht, aber er hat viel geklärt.
        [fair] Nicht schlecht, auch wenn es bessere gab.
        [wasted] Diesmal nicht. Der Versuch konnte nicht stimmen, und sein Ergebnis stand schon fest.
       *[weak]
            { $could_win ->
                [yes] Der Versuch hätte stimmen können, aber es gab viel bessere.
               *[no] Diesmal nicht. Der Versuch konnte nicht stimmen, und es gab viel bessere.
            }
    }
guide-narrowed = Die Zahl der möglichen Codes sank von { $before } auf { $after }.
guide-gentle-on = Sanfter Modus. Ich spreche langsam, warte länger auf dich und begleite dich.
    Begleitete Spiele bringen keine Punkte.
guide-gentle-off = Der sanfte Modus ist aus.
ladder-look-at = Schau dir { part-rows } an.
ladder-next-rung =
    { $first_hint ->
        [yes] Der Rest dieses Hinweises kostet nichts extra. Weiter?
       *[no] Weiter?
    }
ladder-ask-why = Für die Begründung { part-give }: warum.
hint-try-only = Ich würde { $guess } probieren, den einzigen Code, der passt.
hint-try-to-test = Ich würde { $guess } probieren, um { $digits } zu testen.
hint-try-to-sort = Ich würde { $guess } probieren, um es einzugrenzen.
hints-guess-explained =
    { $codes ->
        [1] Jeder andere Code widerspricht einer Reihe.
       *[other]
            Noch passen { $codes } Codes. { $could_win ->
                [yes] Dieser ist einer davon.
               *[no] Dieser gehört nicht dazu, kann also nicht gewinnen.
            } { $at_worst ->
                [1] Egal, was herauskommt, danach kannst du den Code herausfinden.
               *[other]
                    { $estimated ->
                        [yes] Schlimmstenfalls bleiben etwa { $at_worst } übrig.
                       *[no] Schlimmstenfalls bleiben { $at_worst } übrig.
                    }
            }
    }
recap-look-again = Schau dir als Nächstes { part-rows } noch einmal an.
recap-one-fits = Es passt nur noch ein Code.
recap-try-untried = Als Nächstes könntest du { $digits } testen.
recap-try-what-fits = Such als Nächstes einen Code, der zu jeder Reihe passt.
