### Mit jemandem spielen, der weit weg ist. Model-written, and no native speaker has checked it.
###
### $rival is never declined, so it stands only as a subject or an accusative.

rival =
    { $name ->
        [none]
            { $number ->
                [1] dein Gegenüber
               *[other] Rivale { $number }
            }
       *[some] { $name }
    }

## Numbers to pass on

dictation-dictated =
    { $kind ->
        [challenge] Die Nummer der Herausforderung ist { $number }.
        [reply] Deine Antwortnummer ist { $number }.
       *[invite] Die Einladung ist { $number }.
    }
dictation-no-number =
    Seit dem Start habe ich dir keine Nummer gegeben. Für eine frühere { part-give }: meine Rivalen,
    oder: meine Antwortnummer.
dictation-use-number =
    { $number_for ->
        [challenge] Das klingt nach der Nummer einer Herausforderung. Willst du sie spielen?
        [reply] Das klingt nach einer Antwortnummer. Soll ich sie als Antwort eintragen?
       *[invite] Das klingt nach einer Einladung. Willst du damit beitreten?
    }
dictation-wanted =
    { $kind ->
        [challenge] { part-give } die Nummer der Herausforderung, oder: abbrechen.
        [reply] { part-give } die Antwortnummer, die du bekommen hast, oder: abbrechen.
       *[invite] { part-give } die Nummer der Einladung, oder: abbrechen.
    }
dictation-so-far = Bisher habe ich { $number }. Sag den Rest, oder sag: verwerfen.
dictation-refused =
    { $number ->
        [none] Das
       *[some] { $number }
    } { $kind ->
        [challenge] ist keine Nummer einer Herausforderung.
        [reply] ist keine Antwortnummer.
       *[invite] ist keine Einladung.
    } { $flaw ->
        [not-digits] Ich brauche Ziffern, ohne Buchstaben dazwischen.
        [too-short] Sie ist zu kurz.
        [too-long] Sie ist zu lang.
       *[wrong-digit] Eine Ziffer ist falsch, oder zwei sind vertauscht.
    } { $stage ->
        [challenge] { part-give } sie noch einmal von vorn, oder: abbrechen.
       *[other] Frag noch einmal nach.
    }
    .cue = error

## Challenges and replies

own-secret-give-a-secret =
    Gib einen Geheimcode für dein Gegenüber an: { part-length } { part-range }. Ich zeige und sage
    ihn nicht.
drafts-use-secret = Soll ich diesen Geheimcode nehmen?
own-secret-challenge-set =
    Für deinen Code sagt { $rival }: Herausforderung annehmen, und dann diese Nummer. Kommt eine
    Antwortnummer zurück, { part-give }: Antwort eintragen.
replies-pass-it-on =
    Um dein Ergebnis zu hören, sagt dein Gegenüber: Antwort eintragen, und dann diese Nummer.
replies-send-yours-too =
    Damit dein Gegenüber auch mitzählen kann, { part-give }: meine Antwortnummer, und gib sie weiter.
replies-first-result-stands =
    Diese Herausforderung hast du schon gespielt, also gilt dein erstes Ergebnis.
replies-none-finished =
    Eine Antwortnummer bekommst du nach einer Herausforderung, einem Rennen oder einem Fernduell.
replies-already-counted =
    Zu dieser Herausforderung habe ich schon eine Antwort gezählt, und sie zählt nur einmal.
    .cue = error
replies-no-such-challenge =
    Diese Antwort passt zu keiner deiner Herausforderungen. Frag noch einmal nach, und prüfe, ob hier
    der richtige Spieler gewählt ist.
    .cue = error
replies-same-as-own = Das ist deine eigene Antwortnummer. Hast du genau dieselbe bekommen?

## Rivals

effort-theirs =
    { $ending ->
        [found] { $rival } fand den Code in { part-guesses }
        [gave-up] { $rival } gab auf
       *[not-found] { $rival } fand den Code nicht
    }
effort-mine =
    { $ending ->
        [found] du hast den Code in { part-guesses } gefunden
        [gave-up] du hast aufgegeben
       *[not-found] du hast den Code nicht gefunden
    }
effort-hints =
    { $most ->
        [yes] mit { $hints } oder mehr Hinweisen
       *[no]
            { $hints ->
                [one] mit einem Hinweis
               *[other] mit { $hints } Hinweisen
            }
    }
standing =
    { $lead ->
        [mine] Du führst { $high } zu { $low }.
        [theirs] { $rival } führt { $high } zu { $low }.
        [level] Es steht { $high } zu { $high }.
       *[unplayed] Noch ist keine Runde zu Ende.
    }
scores-settled =
    { $theirs }, { $mine }. { $winner ->
        [mine] Die Runde geht an dich.
        [theirs] { $rival } gewinnt die Runde.
       *[neither] Die Runde endet unentschieden.
    }
    .cue = friend
scores-their-outcome = { $effort }.
    .cue = friend
scores-finish-yours = Spiel diesen Code selbst zu Ende, dann sage ich dir, wer gewonnen hat.
scores-ask-for-one = Lass dir nun auch eine Herausforderung stellen, um die Runde zu beenden.
scores-how-to-name = Um deinem Gegenüber einen Namen zu geben, { part-give }: Rivalen umbenennen.
scores-how-to-move = War das jemand anderes, { part-give }: das war ein anderer Rivale.
scores-name-taken = Diesen Namen oder diese Nummer hat schon ein anderer Rivale. Nimm einen anderen.
    .cue = error
scores-named =
    { $is_new ->
        [yes] { $rival } ist Rivale { $number }, und dafür zählt deine nächste Herausforderung.
       *[no] Rivale { $number } heißt jetzt { $rival }.
    }
rivals-none-yet =
    Du hast noch keine Rivalen. Um gegen jemanden zu spielen, { part-give }: Herausforderung stellen,
    Telefonspiel, oder: zum Rennen einladen.
rivals-no-such-rival =
    Diesen Rivalen gibt es nicht. { part-give }: meine Rivalen, oder: neuer Rivale.
    .cue = error
rivals-nothing-to-move = Es gibt noch keine Herausforderung und keine Antwort zum Umtragen.
    .cue = error
rivals-still-playing = Gegen diesen Rivalen spielst du gerade. { part-give } zuerst: auflegen.
    .cue = error
rivals-standing =
    { $name ->
        [none] Rivale { $number }, ohne Namen.
       *[some] Rivale { $number }, { $name }.
    }
rivals-awaited = { $rival } hat auf die Herausforderung { $challenge } noch nicht geantwortet.
rivals-chosen = Deine nächste Herausforderung zählt gegen { $rival }.
rivals-moved = Das zählt jetzt gegen { $rival }.
rivals-confirm-remove-rival =
    Soll ich { $rival } entfernen, samt Punktestand und offenen Herausforderungen?
rivals-removed = { $rival } ist entfernt.

## By telephone

telephone-begins =
    Ein Telefonspiel. Dein Gegenüber startet auch eins. Ihr wechselt euch ab: Einer stellt einen Code,
    der andere sucht ihn. Zum Aufhören { part-give }: auflegen.
telephone-who-starts = Einer von euch antwortet ja, der andere nein. Stellst du den ersten Code?
telephone-give-a-secret =
    Du stellst den Code. { $hears ->
        [yes] Halt das Telefon zu, und gib
       *[no] Gib
    } deinen Geheimcode an: { part-length } { part-range }.
telephone-friend-breaks =
    Lies die Nummer der Herausforderung am Telefon vor. Um sie wieder zu hören, { part-give }: Nummer
    wiederholen. Bekommst du die Antwortnummer, { $hears ->
        [yes] sag: Antwort eintragen, und dann diese Nummer.
       *[no] { part-give } sie.
    }
telephone-friend-sets =
    Jetzt stellt dein Gegenüber einen Code. Bekommst du die Nummer, { $hears ->
        [yes] sag: Herausforderung annehmen, und dann diese Nummer.
       *[no] { part-give } sie.
    }
telephone-awaited =
    { $kind ->
        [reply] Ich warte auf die Antwortnummer. Sag: Antwort eintragen, und dann die Nummer.
       *[challenge] Ich warte auf die Nummer. Sag: Herausforderung annehmen, und dann die Nummer.
    } Oder sag: Nummer wiederholen, oder: auflegen.
telephone-send-each-guess =
    Am Telefon spiele ich einen gesprochenen Versuch erst, wenn du sagst: abschicken.
telephone-drafted = { $code }. Zum Spielen sag: abschicken.
telephone-ready-to-set = Lies das am Telefon vor. Willst du danach einen Code stellen?
telephone-paused = In Ordnung. Zum Weiterspielen { part-give }: Telefonspiel. Zum Aufhören: auflegen.
telephone-ended = Das Telefonspiel ist zu Ende.
telephone-already-live = Du spielst gerade online. { part-give } zuerst: auflegen.
    .cue = error

## Live

live-may-connect =
    Zum Onlinespiel verbinde ich mich mit { $public ->
        [yes] dem öffentlichen Server von Magic Wormhole, { $host }.
       *[no] dem Server { $host }.
    } Er sieht deine Internetadresse, und wann du spielst. Den Rest kann nur das Spiel deines
    Gegenübers lesen: deinen Spielernamen, Codes, Versuche, die Zahl der Hinweise und Grüße. Ton wird
    nicht gesendet. Darf ich mich verbinden?
live-connecting = Ich verbinde.
live-inviting =
    Für dieses { $duel ->
        [yes] Fernduell
       *[no] Rennen
    } sagt dein Gegenüber: beitreten, und dann diese Nummer. Solange kannst du weiterspielen.
    .cue = friend
live-relay-says = Der Server teilt mit: { $text }
live-own-invitation = Das ist deine eigene Einladung. Damit tritt dein Gegenüber bei.
    .cue = error
live-joined = { $rival } ist jetzt mit dir verbunden.
    .cue = friend
live-already-playing =
    Du spielst schon gegen { $rival }. { part-give }: Revanche, oder zuerst: auflegen.
    .cue = error
live-nobody =
    Du spielst gerade mit niemandem online. Zum Anfangen { part-give }: zum Rennen einladen, zum Duell
    einladen, oder: beitreten.
live-called-off = Ich warte nicht mehr auf dein Gegenüber.
live-hang-up = Willst du das gemeinsame Spiel beenden?
games-ends-the-match = Das würde euer gemeinsames Spiel beenden.
live-hung-up = Du spielst nicht mehr gegen { $rival }.
live-finish-alone =
    Dein Spiel bleibt erhalten. Spiel es allein zu Ende, dann bekommst du eine Antwortnummer, die die
    Runde entscheidet.
live-offline = Das Onlinespiel ist aus. Vor der nächsten Verbindung frage ich wieder.
live-secret-can-wait =
    Dein Gegenüber braucht deinen Geheimcode. Wenn du so weit bist, { part-give }: meinen Code
    stellen. Oder: auflegen.
live-cut-off = Die Verbindung ist weg. Spiel weiter, ich versuche es immer wieder.
    .cue = friend
live-reconnected = Die Verbindung ist wieder da.
    .cue = friend
live-no-answer = { $rival } ist nicht zu erreichen. Ich warte weiter. Sonst { part-give }: auflegen.
    .cue = friend
live-answers-again = { $rival } ist wieder da.
    .cue = friend
part-live-again =
    { $hosting ->
        [yes] Lade noch einmal ein, dann bekommst du eine neue Nummer.
       *[no] Prüfe die Nummer, oder lass dich noch einmal einladen.
    }
part-live-instead = Ohne Internet geht es auch. { part-give }: Herausforderung stellen.
live-failed =
    { $failure ->
        [no-relay]
            Ich erreiche den Server nicht. Prüfe dein Internet und die Einstellung Vermittlung.
            { part-live-instead }
        [refused]
            Der Server hat mich abgewiesen. Versuch es später, oder mit einer anderen Vermittlung.
            { part-live-instead }
        [nobody-there]
            { $hosting ->
                [yes] Jemand wollte beitreten, und ist dann verstummt.
               *[no] Mit dieser Einladung wartet niemand. Sie ist falsch oder schon benutzt.
            } { part-live-again }
        [wrong-number]
            { $hosting ->
                [yes] Jemand hat eine falsche Nummer versucht, darum gilt deine Einladung nicht mehr.
               *[no] Diese Einladung ist falsch.
            } { part-live-again }
        [crowded] Diese Einladung benutzen schon zwei andere. { part-live-again }
        [newer]
            Dein Gegenüber hat ein neueres VoiceMind. Aktualisiere deins, um online zu spielen.
            { part-live-instead }
        [older]
            Dein Gegenüber hat ein älteres VoiceMind und muss es aktualisieren. { part-live-instead }
        [nonsense]
            Das andere Spiel hat etwas Regelwidriges geschickt, darum habe ich aufgelegt. Du kannst
            neu einladen oder beitreten.
        [friend-left] { $rival } ist gegangen. Für ein weiteres Spiel braucht ihr eine neue Einladung.
       *[broken] Die Verbindung funktioniert nicht mehr. Du kannst neu einladen oder beitreten.
    }
    .cue = friend
rounds-begins =
    { $duel ->
        [yes] Das Fernduell beginnt. Du suchst den Code, den { $rival } gestellt hat.
       *[no] Das Rennen beginnt. Du und { $rival } sucht denselben Code.
    } Wer weniger Versuche braucht, gewinnt, also lass dir Zeit.
    .cue = friend
rounds-other-game-kept = Dein anderes Spiel bleibt in deinen Spielständen.
rounds-was-live = Dieses Spiel hat online begonnen. Spiel es zu Ende, dann gibt es eine Antwortnummer.
rounds-hints-count =
    Dein Gegenüber erfährt, wie viele Hinweise du nimmst. Bei Gleichstand gewinnt, wer weniger hatte.
rounds-secret-wanted =
    Gib einen Geheimcode für { $rival } an: { part-length } { part-range }, { part-repeats }.
rounds-waiting-for-friend =
    { $duel ->
        [yes] Dein Geheimcode steht. Es geht los, wenn { $rival } auch einen gestellt hat.
       *[no] Es geht los, wenn { $rival } auch bereit ist.
    }
rounds-scored = { $rival }, Versuch { $number }: { $feedback }.
    .cue = friend
rounds-friend-ended = { $effort }.
    .cue = friend
rounds-still-playing = { $rival } spielt noch. Ich sage dir, wie es ausgeht.
rounds-rematch =
    { $friend_is_ready ->
        [yes] { $rival } will eine Revanche. Du auch?
       *[no] Eine Revanche?
    }
rounds-settle-by-number =
    Um die Runde zu entscheiden, tauscht eure Antwortnummern aus. Hast du die andere, { part-give }:
    Antwort eintragen.
rounds-greeted = { $rival } sagt: { $greeting }.
    .cue = friend
together-ways =
    Aus der Ferne könnt ihr auf drei Arten spielen. Per Nachricht, { part-give }: Herausforderung
    stellen. Am Telefon: Telefonspiel. Übers Internet: zum Rennen einladen, zum Duell einladen, oder:
    beitreten.
variants-far-away = Ist dein Gegenüber woanders, { part-give }: aus der Ferne spielen.
together-not-in-this-game = Das gilt ab deinem nächsten Spiel, denn hier spielst du gegen jemanden.
together-not-joined = Noch ist niemand beigetreten.
together-round-goes-on = Eine Revanche gibt es, wenn ihr beide mit dieser Runde fertig seid.
together-progress =
    { $feedback ->
        [none] { $rival } hat noch nicht geraten.
       *[some] { $rival } ist bei { part-guesses }. Der letzte ergab: { $feedback }.
    }
together-greeting-sent = An { $rival }: { $greeting }.
together-greetings = { part-give }: Gruß senden, und dann { OR($greetings) }.
greeting-hello = hallo
greeting-good-luck = viel Glück
greeting-well-done = gut gemacht
greeting-thanks = danke
greeting-one-moment = einen Moment
greeting-goodbye = tschüss
cue-meaning-friend = Neues von deinem Gegenüber.

## Settings, commands, menus and the page

setting-relay = Vermittlung
told-relay =
    { $value ->
        [none] Das Onlinespiel nutzt die übliche Vermittlung.
       *[some] Das Onlinespiel nutzt die Vermittlung { $value }.
    }
preferences-needs-relay =
    Für die Vermittlung brauche ich eine Adresse, die mit W S beginnt, oder das Wort default.
topic-friends = Freunde

command-set-challenge = Herausforderung stellen
    .help = Du gibst mir einen eigenen Geheimcode, und ich gebe dir die Nummer dazu.
command-reply = Antwort eintragen
    .help = Ich frage nach der Antwortnummer, und sage dir, wie deine Herausforderung ausging.
command-my-reply = meine Antwortnummer
    .help = Ich gebe dir die Nummer, die deinem Gegenüber dein Ergebnis verrät.
command-telephone-match = Telefonspiel
    .help = Ich führe euch durch ein Spiel am Telefon, bei dem ihr euch abwechselt.
command-number-again = Nummer wiederholen
    .help = Ich wiederhole langsam die letzte Nummer zum Weitergeben.
command-rivals = meine Rivalen
    .help = Ich lese deinen Stand gegen jeden Rivalen vor, und welche Antworten noch fehlen.
command-rival = wähle Rivale eins
    .help = Deine nächste Herausforderung zählt gegen diesen Rivalen.
    .menu = einen Rivalen wählen
command-new-rival = neuer Rivale
    .help = Ich lege einen Rivalen mit Namen an.
command-that-was-rival = das war ein anderer Rivale
    .help = Ich trage die letzte Herausforderung oder Antwort bei einem neuen Rivalen ein, oder bei dem,
        dessen Nummer du nennst.
    .menu = das war ein anderer Rivale
command-rename-rival = Rivalen umbenennen
    .help = Ich frage, wie dein Rivale heißen soll. Für einen anderen nenne seine Nummer.
    .menu = einen Rivalen umbenennen
command-remove-rival = entferne Rivale eins
    .help = Ich lösche diesen Rivalen samt eurem Punktestand.
    .menu = einen Rivalen entfernen
command-far-away = aus der Ferne spielen
    .help = Ich sage dir, wie du mit jemandem spielst, der woanders ist.
command-host-race = zum Rennen einladen
    .help = Ich gebe dir eine Einladung. Ihr sucht übers Internet denselben Code.
command-host-duel = zum Duell einladen
    .help = Ich gebe dir eine Einladung. Ihr stellt euch übers Internet gegenseitig einen Code.
command-join = beitreten
    .help = Ich frage nach der Einladung, und trete dem Rennen oder Fernduell bei.
command-hang-up = auflegen
    .help = Ich beende das Onlinespiel oder Telefonspiel. Dein Spiel bleibt erhalten.
command-stay-offline = Onlinespiel aus
    .help = Ich lege auf, und frage vor der nächsten Verbindung wieder.
command-friend-status = wie weit ist mein Gegenüber
    .help = Ich sage dir, wie weit dein Gegenüber gekommen ist.
command-greet = Gruß senden viel Glück
    .help = Ich sende hallo, viel Glück, gut gemacht, danke, einen Moment oder tschüss.
    .menu = einen Gruß senden
command-rematch = Revanche
    .help = Ich starte online eine neue Runde, sobald dein Gegenüber auch bereit ist.

label-rival-entry =
    { $name ->
        [none] Rivale { $number }
       *[some] { $name }
    }
page-replies = Antworten und Telefon
page-reply-number = Antwortnummer, die du bekommen hast
page-live = Online spielen
page-invitation = Einladung, die du bekommen hast
page-rivals = Rivalen
page-rival-name = Name des Rivalen
button-greet = Senden: { $which }
button-rival = { $name } wählen
button-that-was-rival = Zuletzt war es { $name }
button-rename-rival = { $name } umbenennen
button-remove-rival = { $name } entfernen
