### Von einem Modell geschrieben. Kein Muttersprachler hat es geprüft.

topic-journey = Reise
command-journey = Reise
    .help = Ich mache mit den dreißig Schlössern weiter, an denen du lernst, Codes zu knacken.
command-lock = Schloss eins
    .help = Ich gebe dir ein Schloss, das du schon erreicht hast, mit einem neuen Code.
    .menu = ein Schloss wählen
command-test-out = Kapitel überspringen
    .help = Du versuchst das letzte Schloss des Kapitels. Mit zwei Sternen bist du durch.
command-idea = was ist der Trick
    .help = Ich verrate dir den Trick, der dieses Schloss öffnet. Das kostet nichts.
command-story-off = Geschichte überspringen
    .help = Ich lasse die Geschichte der Reise weg.
command-story-on = Geschichte erzählen
    .help = Ich erzähle bei jedem neuen Schloss ein Stück der Geschichte.
command-weak-spot = Schwachstelle üben
    .help = Ich stelle dir ein Rätsel zu dem Trick, den du am häufigsten übersiehst.
command-race = Rennen gegen den Computer
    .help = Wir raten abwechselnd denselben Code. Du kannst gegen die Maus, den Fuchs oder die Eule
        antreten.
    .menu = Rennen gegen den Computer
command-race-scores = Ergebnisse des Computers
    .help = Ich lese vor, was dein Gegner in diesem Rennen bisher hatte.
command-dodging = flüchtiger Code
    .help = Du jagst einen Code, der dir ausweicht, aber nie lügt.
command-survival = Überleben
    .help = Du hast einen einzigen Vorrat an Versuchen, für immer schwerere Codes.
command-yesterday = Code von gestern
    .help = Ich starte den Tagescode von gestern, ohne Punkte.
command-dated-code = Code vom fünfundzwanzigsten Dezember
    .help = Ich starte den Tagescode eines früheren Tages, ohne Punkte.
    .menu = Code eines früheren Tages
slot-opponent = gegen wen?
slot-month = welcher Monat, von eins bis zwölf?
slot-day = welcher Tag?
setting-story = Geschichte
told-story =
    { $value ->
        [yes] Ich erzähle bei jedem neuen Schloss die Geschichte weiter.
       *[no] Ich lasse die Geschichte weg.
    }
game-lock = Reise
game-race = Rennen
game-dodging = flüchtiger Code
game-survival = Überleben
game-past = früherer Tagescode
locks-about = Die Reise hat dreißig Schlösser. Zu jedem gibt es Reihen: Versuche, die schon bewertet
    sind.
locks-chapter-begins =
    Kapitel { $chapter }: { $chapter ->
        [1] der Garten.
        [2] der Keller.
        [3] die Werkstatt.
        [4] die Bibliothek.
       *[5] der Turm.
    }
locks-lock-named = Schloss { $number }.
    .cue =
        { $chapter ->
            [1] chapter-1
            [2] chapter-2
            [3] chapter-3
            [4] chapter-4
           *[5] chapter-5
        }
locks-lock-set =
    Der Code: { part-code }. { $for_stars ->
        [no] { "" }
       *[yes]
            { $brief ->
                [yes] Ziel: { $par }.
               *[no]
                    { $par ->
                        [1] Für drei Sterne musst du ihn im ersten Versuch finden, ohne Hinweis.
                       *[other] Für drei Sterne musst du ihn in { $par } Versuchen finden, ohne
                           Hinweis.
                    }
            }
    }
endings-lock-opened =
    Das Schloss springt auf! { $stars ->
        [1] Ein Stern.
        [2] Zwei Sterne.
       *[3] Drei Sterne!
    }
    .cue =
        { $chapter ->
            [1] opened-1
            [2] opened-2
            [3] opened-3
            [4] opened-4
           *[5] opened-5
        }
locks-hint-helps = Wenn du nicht weiterkommst, { part-give }: Hinweis.
endings-shown-before = Dieser Code war schon aufgedeckt und bringt darum keinen Stern und keinen Pokal.
locks-test-begins = Um dieses Kapitel zu überspringen, brauchst du zwei Sterne an seinem letzten
    Schloss.
locks-test-passed = Du hast dieses Kapitel bestanden.
locks-test-failed = Zum Überspringen braucht es zwei Sterne. Die Schlösser davor helfen dir dabei.
locks-together = Wir gehen es zusammen durch, Schritt für Schritt.
locks-the-end = Die Eule schenkt Tee ein. Du hast jedes Schloss geöffnet, sagt sie. Wer tritt jetzt
    gegen mich an?
locks-all-done = Du hast alle Sterne. Wenn du mehr willst, { part-give }: Rennen gegen die Eule.
locks-not-at-a-lock = Jedes Schloss der Reise hat einen Trick. Um eins anzufangen, { part-give }:
    Reise.
locks-not-reached = Bisher bist du bis Schloss { $furthest } gekommen.
    .cue = edge
locks-leave-for-lock = { part-game-stays } Willst du es verlassen und ein Schloss anfangen?
locks-offer-lock = Weiter zu Schloss { $number }?
locks-offer-again = Noch so eins versuchen?
locks-offer-together = Das ist knifflig. Sollen wir eins zusammen durchgehen?
resuming-offer-journey = Jetzt kommt die Reise, auf der du einen Trick nach dem anderen lernst.
    Willst du sie anfangen?
knowing-pay-in-stars = Ich kann das herausfinden, aber das ist ein Hinweis und kann einen Stern
    kosten. Soll ich?
idea-none = eine Reihe ohne Treffer
idea-places = wo eine Ziffer nicht stehen kann
idea-change = nur eine Sache ändern
idea-counting = über mehrere Reihen zählen
idea-repeats = Wiederholungen
locks-idea-told =
    { $idea ->
        [none] Wenn ein Versuch gar nichts trifft, ist keine seiner Ziffern im Code. Streich sie,
            und nimm, was übrig bleibt.
        [places] Wenn in einem Versuch nichts richtig platziert ist, gehört keine Ziffer dorthin, wo
            sie steht. Schließ Stellen aus, bis einer Ziffer nur noch eine bleibt.
        [change] Wenn sich zwei Versuche nur in einer Ziffer unterscheiden, erklärt diese Ziffer
            jede Änderung im Ergebnis. Wird es besser, passt die neue besser, und wird es
            schlechter, die alte.
        [counting] Zähl richtig und falsch platzierte zusammen, dann weißt du, wie viele Ziffern
            eine Reihe getroffen hat. Sobald du weißt, welche das sind, ist der Rest raus, und was
            die Reihen nicht getroffen haben, muss unter den anderen Ziffern sein.
       *[repeats] Jetzt kann eine Ziffer mehrmals im Code sein. Wenn du sie zweimal rätst, zählt sie
           nur dann zweimal, wenn der Code sie zweimal hat.
    }
weak-spots-none-noticed = Mir ist noch kein Trick aufgefallen, den du übersiehst.
weak-spots-missed-most = Diesen Trick übersiehst du am häufigsten: { $idea }.
weak-spots-offer-drill = Möchtest du ein kleines Rätsel dazu?
story-1 = Ein Brief von der Eule: Besuch mich, ganz oben im Turm. Das Gartentor ist verschlossen.
story-2 = Eine Maus lugt hervor. Ich kenne den Weg, sagt sie. Wir brauchen die Laterne aus dem
    Schuppen.
story-3 = Die Laterne braucht Öl, und das Öl ist in einer verschlossenen Dose.
story-4 = Ein Türchen versperrt die Brücke über den Teich. Die Frösche verstummen.
story-5 = Der einzige Weg führt durchs Gewächshaus. Hier war jemand mit buschigem Schwanz.
story-6 = Hinter dem Efeu ist eine Falltür. Hinab mit uns, sagt die Maus.
story-7 = Der Keller ist kühl und dunkel. An jeder Tür sind die Zahlen durcheinander.
story-8 = Die Maus bleibt am Käseschrank stehen. Das muss jetzt sein, sagt sie.
story-9 = Wasser tropft. Ein Gitter versperrt den Gang.
story-10 = In einem Fass klopft jemand.
story-11 = Heraus purzelt ein Fuchs, ziemlich verlegen. Sein Hut liegt in der verschlossenen
    Truhe dort.
story-12 = Der Fuchs verbeugt sich und zeigt dir die Treppe. Natürlich ist sie abgeschlossen.
story-13 = In der Werkstatt ticken hundert Uhren. Eine ist stehen geblieben.
story-14 = In der Uhr liegt ein winziger Schlüssel, in einem noch winzigeren Kästchen.
story-15 = Der Schlüssel zieht einen Zinnsoldaten auf. Der marschiert zu einer Schublade und
    salutiert.
story-16 = In der Schublade ist eine Spieldose. Die Maus würde so gern tanzen.
story-17 = Die Musik weckt den alten Aufzug. Seine Tür ist fest zu.
story-18 = Der Aufzug bringt dich hinauf, sobald du die Bremse löst.
story-19 = Die Bibliothek riecht nach Staub und Karamell. Die Karte liegt in einer Vitrine.
story-20 = Die Karte zeigt ein geheimes Regal. Die Leiter ist angekettet.
story-21 = Im Regal steht das Tagebuch der Eule. Nur die letzte Seite, sagt der Fuchs.
story-22 = Da steht: Schau in den Globus.
story-23 = Im Globus ist ein Hebel, unter einem verschlossenen Deckel.
story-24 = Ein Bücherschrank schwingt zur Seite. Noch eine Tür, dann kommt der Turm.
story-25 = Im Turm hallt alles doppelt. Doppelt. Auch die Ziffern.
story-26 = Neunzig Stufen höher haben die Fledermäuse den Weg versperrt.
story-27 = Die große Glocke hängt im Weg. Der Fuchs hält sich die Ohren zu.
story-28 = Auf dem Balkon heult der Wind. Die Maus kriecht in deine Tasche.
story-29 = Eine Luke noch, und durch ihre Ritzen fällt warmes Licht.
story-30 = Willkommen, sagt die Eule. Dieses letzte Schloss habe ich nur für dich gebaut.
opponent-mouse = die Maus
opponent-fox = den Fuchs
opponent-owl = die Eule
part-opponent =
    { $opponent ->
        [mouse] die Maus
        [fox] der Fuchs
       *[owl] die Eule
    }
race-there-are-three = Du kannst gegen die Maus, den Fuchs oder die Eule antreten.
race-no-race = Du bist in keinem Rennen gegen den Computer. Um eins anzufangen, { part-give }:
    Rennen gegen den Computer.
race-race-named =
    { $begun ->
        [yes] Du trittst gegen { part-against } an.
       *[no]
            { $opponent ->
                [mouse] Du trittst gegen die Maus an, die viel vergisst.
                [fox] Du trittst gegen den Fuchs an, der ein bisschen vergisst.
               *[owl] Du trittst gegen die Eule an, die nichts vergisst.
            } { $brief ->
                [yes] { "" }
               *[no] Ihr ratet abwechselnd, und wer den Code zuerst findet, gewinnt.
            }
    }
race-opponent-scored =
    { $won ->
        [yes] { part-opponent } hat ihn gefunden!
       *[no] { part-opponent } hat { $feedback }.
    }
race-scores-so-far =
    { $guesses ->
        [0] { part-opponent } hat noch nicht geraten.
       *[other] So steht { part-opponent } nach { part-guesses }.
    }
race-score-read = Versuch { $number }: { $feedback }.
race-beaten = Du hast { part-against } geschlagen.
race-leave-for-race = { part-game-stays } Willst du es verlassen und gegen { part-against }
    antreten?
race-another-race = Noch ein Rennen gegen { part-against }?
dodging-named =
    { $brief ->
        [yes] Flüchtiger Code.
       *[no] Dieser Code ist auf der Flucht. Er ändert sich, um dir zu entkommen, aber jedes
           Ergebnis bleibt wahr.
    }
dodging-no-number = Ein flüchtiger Code steht nicht fest und hat darum keine Nummer für eine
    Herausforderung.
    .cue = error
dodging-leave-for-dodging = { part-game-stays } Willst du es verlassen und einen flüchtigen Code
    jagen?
dodging-another-dodging = Noch ein flüchtiger Code?
survival-begins =
    { $brief ->
        [yes] { "" }
       *[no] Deine Versuche müssen von Code zu Code reichen, und jeder Code ist schwerer. Wie weit
           kommst du?
    }
survival-code-named = Überleben, Code { $number }.
survival-run-ended =
    Der Lauf ist zu Ende. Gefundene Codes: { $found }. { $helped ->
        [yes] Ohne Hilfe: { $unaided }.
       *[no] { "" }
    } { $best ->
        [0] { "" }
       *[other] Dein Rekord liegt bei { $best }.
    }
survival-leave-for-survival = { part-game-stays } Willst du es verlassen und Überleben spielen?
survival-another-run = Noch ein Lauf?
daily-streak-at-stake =
    { $days ->
        [one] Mit dem heutigen Code wären es zwei Tage in Folge.
       *[other] Mit dem heutigen Code geht deine Serie von { $days } Tagen weiter.
    }
daily-way-shared =
    { $kind ->
        [dodging]
            Ich habe den flüchtigen Code von VoiceMind { $won ->
                [yes] gefangen, in { part-effort }.
               *[no] nicht gefangen.
            }
       *[lock]
            Ich habe ein Schloss der VoiceMind-Reise { $won ->
                [yes] geöffnet, in { part-effort }.
               *[no] nicht aufbekommen.
            }
    }
past-dailies-no-such-day = Für diesen Tag habe ich keinen Code. Nenn mir den Tag und dann den Monat.
    .cue = error
past-dailies-not-yet = Dieser Tag kommt erst noch.
    .cue = error
past-dailies-day-named = Das war der Tagescode vom { $date }. Er bringt keine Punkte mehr.
past-dailies-leave-for-day = { part-game-stays } Willst du es verlassen und den Tagescode vom
    { $date } spielen?
part-against =
    { $opponent ->
        [mouse] die Maus
        [fox] den Fuchs
       *[owl] die Eule
    }
