### German. Written by a model, and no native speaker has checked it.

## The daily code

daily-already-shown =
    Der heutige Code wurde auf diesem Computer schon gezeigt. Er bringt deshalb keine Punkte und
    zählt nicht für die Serie.
daily-daily-not-finished =
    Ein Ergebnis zum Teilen gibt es erst, wenn du den Tagescode zu Ende gespielt hast.
daily-nothing-to-share =
    Ein Ergebnis zum Teilen gibt es erst nach dem Spiel. Um diesen Code weiterzugeben,
    { part-give }: Freund herausfordern.
daily-daily-ended =
    { $streak ->
        [1] Das ist der erste Tag einer Serie.
       *[other] { part-streak }
    } Jeden Tag gibt es einen neuen Tagescode. Um zu erzählen, wie es lief, { part-give }: Ergebnis
        teilen.
daily-played-today =
    { $won ->
        [yes] Du hast den heutigen Code in { part-effort } gefunden.
       *[no] Den heutigen Code hast du schon gespielt.
    } { part-streak } Morgen gibt es einen neuen.
daily-daily-shared =
    Ich habe den VoiceMind-Tagescode vom { $date } { $won ->
        [no] nicht geknackt.
       *[yes] in { part-effort } geknackt. { part-streak }
    }
daily-game-shared =
    Ich habe die VoiceMind-Herausforderung { $challenge } { $won ->
        [yes] geknackt, in { part-effort }.
       *[no] nicht geknackt.
    }
daily-puzzle-shared =
    Ich habe { part-puzzle } VoiceMind-Rätsel { $won ->
        [yes] in { part-effort } gelöst.
       *[no] nicht gelöst.
    }
part-streak =
    { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Das sind { $streak } Tage in Folge.
    }

## Challenges

resuming-challenge = Hier ist deine Herausforderung. Sie ist nur zum Spaß, ohne Punkte.
challenges-this-game = Das ist die Nummer des Spiels, das du gerade spielst.
challenges-no-code = Für eine Herausforderung brauche ich den Code, und diesen kennst nur du.
    .cue = error
challenges-not-drawn-yet =
    Ein Code aus dem Internet wird erst bei deinem ersten Versuch gezogen. Frag danach noch einmal.
    .cue = error
challenges-is-that-a-challenge =
    Das ist kein Versuch, sondern die Nummer einer Herausforderung. Willst du sie spielen?
challenges-not-a-puzzle =
    Ein Rätsel hat keine Nummer zum Herausfordern. Um es als Datei weiterzugeben, { part-give }:
    Spiel exportieren.
    .cue = error
challenges-leave-for-challenge =
    { part-game-stays } Willst du es verlassen und die Herausforderung spielen?
challenges-number-told =
    Wer denselben Code spielen will, sagt: Herausforderung annehmen, und dann diese Nummer.
    { $challenge }.

## Puzzles and levels

part-puzzle =
    { $level ->
        [easy] ein leichtes
        [hard] ein schweres
       *[medium] ein mittleres
    }
puzzles-another-puzzle = Noch ein Rätsel?
puzzles-leave-for-puzzle = { part-game-stays } Willst du es verlassen und ein Rätsel anfangen?
puzzles-puzzle-set =
    Das ist { part-puzzle } Rätsel: { $begun ->
        [yes] { part-code }. { part-attempts-left }
       *[no] { part-rules }.
    } Zu diesen Reihen passt nur ein Code.
puzzles-why-helps =
    { $stage ->
        [over] Um den Lösungsweg zu hören,
       *[other] Wenn du nicht weiterkommst,
    } { part-give }: warum.
progression-no-such-puzzle = In diese Richtung gibt es keine weiteren Rätsel.
    .cue = edge
progression-hardest = Ein schwereres Spiel habe ich nicht.
    .cue = edge
progression-easiest = Ein leichteres Spiel habe ich nicht.
    .cue = edge
progression-offer-level =
    { $harder ->
        [yes] Das fällt dir leicht. Willst du ein schwereres Spiel probieren?
       *[no] Die waren knifflig. Willst du ein leichteres Spiel probieren?
    }

## The computer guesses

codemaker-give-me-a-code = Gib mir einen Code zum Knacken. Vorher kannst du eine Strategie wählen.
codemaker-go-on = Weiter?
codemaker-sampling = Es sind zu viele Codes, um alle abzuwägen. Ich nehme nur einen Teil.
codemaker-every-score-right = Für diesen Code stimmen alle Bewertungen.
codemaker-mend-scores = Soll ich das korrigieren und weitermachen?
codemaker-score-it = Wie viele sind richtig platziert, und wie viele falsch platziert?
codemaker-leave-to-make-code =
    { part-game-stays } Willst du es verlassen und mich deinen Code raten lassen?
codemaker-think-of-a-code =
    Denk dir einen Code aus. Ich suche { part-rules }. Bewerte jeden Versuch mit zwei Zahlen, erst
    richtig platziert, dann falsch platziert. Zum Beispiel: { $example_score }.
codemaker-strategies =
    Meine Strategien sind { $strategies }. { part-give } Strategie und dann den Namen.
codemaker-strategy-chosen = Ich nehme die Strategie { $strategy }.
codemaker-computer-guessed =
    Ich rate { $code }. { $feedback ->
        [none] { "" }
       *[some] { $feedback }.
    }
codemaker-computer-finished =
    { $won ->
        [yes] Ich habe deinen Code in { part-guesses } geknackt.
       *[no] Ich habe keinen Versuch mehr. Du hast gewonnen!
    }
    .cue = win
codemaker-score-taken = { $feedback }.
codemaker-score-refused =
    Bei keinem Code ergibt { $guess } diese Bewertung: { score-in-full }. Bewerte noch einmal.
    .cue = error
codemaker-scores-conflict =
    Kein Code passt zu { part-rows-dative }, also ist eine Bewertung falsch. Zum Korrigieren
    { part-give }: Reihe { $first } war, und dann die Bewertung. Oder { part-give }: mein Code war,
    und dann den Code. Dann finde ich den Fehler.
    .cue = error
codemaker-wrong-score =
    Reihe { $number } war { $guess }. Es müsste also heißen: { $right }. Deine Bewertung war:
    { score-in-full }.
strategy-name-best = Optimal
strategy-name-knuth = Knuth
strategy-name-entropy = Entropie
strategy-name-genetic = Genetisch
strategy-name-random = Zufall
strategy-name-brute-force = Durchprobieren

## Two players

match-overheard =
    Zwei Spieler. Wer den Code stellt, bekommt einen Punkt für jeden Versuch, den der andere
    braucht. Vorsicht: Was du sagst, kann man mithören, und das Tastenecho eines Screenreaders auch.
    Ich zeige und nenne einen Geheimcode nur, wenn du ihn dir vorlesen lässt.
match-swap-roles = Wollt ihr tauschen und weiterspielen?
match-no-match = Es läuft kein Duell. Um eins zu starten, { part-give }: zwei Spieler.
match-match-over = Das Duell ist vorbei.
match-bad-name = Ein Name hat höchstens sechzig Zeichen und passt in eine Zeile.
    .cue = error
match-not-yourself = Das bist du selbst. Such dir einen anderen Gegner aus.
    .cue = error
match-leave-for-match = { part-game-stays } Willst du es verlassen und ein Duell zu zweit anfangen?
match-turn-resumed = Das ist ein Duell, { $first } gegen { $second }. { $breaker } rät.
match-opponents =
    Es spielt { $first } gegen { $second }. { $named ->
        [yes] { "" }
       *[no]
            { $aloud ->
                [yes] Wenn dein Gegner eine Spielernummer hat, sag: spiele gegen Spieler, und dann
                    die Nummer.
               *[no] Um deinen Gegner zu benennen, tippe: mein Gegner ist, und dann den Namen.
            }
    }
match-ask-secret = { $setter }, gib deinen Geheimcode an: { part-length } { part-range }.
match-turn-started =
    { $breaker }, knack den Code in { $attempts ->
        [one] einem Versuch.
       *[other] { $attempts } Versuchen.
    }
match-match-score =
    { $first } hat { $first_points ->
        [one] einen Punkt
       *[other] { $first_points } Punkte
    }, und { $second } hat { $second_points ->
        [one] einen Punkt.
       *[other] { $second_points } Punkte.
    }
match-nobody-wins = Niemand gewinnt, weil ihr nicht beide dran wart.
match-uneven = Die letzte Runde zählt nicht, weil ihr nicht beide dran wart.
match-drawn =
    Unentschieden, mit je { $high ->
        [one] einem Punkt.
       *[other] { $high } Punkten.
    }
match-won = { $name } gewinnt mit { $high } zu { $low }!
    .cue = win
