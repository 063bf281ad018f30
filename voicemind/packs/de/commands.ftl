### German. Written by a model, and no native speaker has checked it.

## Basics

command-yes = ja
    .help = Damit stimmst du zu, wenn ich dich etwas frage.

command-no = nein
    .help = Damit lehnst du ab, was ich gefragt habe.

command-repeat = wiederholen
    .help = Ich sage meine letzte Antwort noch einmal.

command-stop = stopp
    .help = Ich höre auf zu reden oder nachzudenken.

command-wait = warte
    .help = Ich spiele den Versuch nicht, den ich dir gerade vorlese.

command-misheard = das habe ich nicht gesagt
    .help = Wenn ich mich bei deinem Versuch verhört habe, bekommst du ihn zurück.

command-help = Hilfe
    .help = Ich sage dir, was jetzt wichtig ist, und biete dir mehr an.

command-more = mehr
    .help = Ich mache mit der Hilfe, einer Liste oder dem Rückblick weiter.

command-rules = Regeln
    .help = Ich nenne dir die Regeln dieses Spiels.

command-attempts-left = wie viele Versuche noch
    .help = Ich sage dir, wie viele Versuche und wie viel Zeit du noch hast.

command-give-up = aufgeben
    .help = Ich beende das Spiel und verrate dir den Code.

command-new-game = neues Spiel
    .help = Ich denke mir einen neuen Code für dich aus.

command-cancel = abbrechen
    .help = Ich breche die laufende Frage oder Übung ab.

command-quit = beenden
    .help = Ich schließe das Programm und hebe dein Spiel fürs nächste Mal auf.

## Questions

command-what-now = was mache ich jetzt
    .help = Ich sage dir, worauf ich warte.

command-well-placed = was heißt richtig platziert
    .help = Ich erkläre es mit einem Beispiel.

command-misplaced = was heißt falsch platziert
    .help = Ich erkläre es mit einem Beispiel.

command-why-that-score = warum diese Bewertung
    .help = Ich erkläre die letzte Bewertung.

command-how-long = wie lang ist der Code
    .help = Ich sage dir, wie lang ein Versuch sein muss.

command-which-symbols = welche Ziffern gibt es
    .help = Ich nenne die Ziffern oder Farben, die du nehmen kannst.

command-can-repeat = gibt es Wiederholungen
    .help = Ich sage dir, ob im Code etwas doppelt vorkommen kann.

command-what-i-know = was weiß ich
    .help = Ich fasse zusammen, was drin ist, was nicht und was feststeht. Das kostet nie etwas.

command-the-code = was war der Code
    .help = Ich verrate ihn dir, sobald das Spiel vorbei ist.

command-thanks = vielen Dank
    .help = Ich sage: gern geschehen.

## Rows

command-history = Verlauf
    .help = Ich lese alle bisherigen Versuche mit ihrer Bewertung vor. Jeder ist eine Reihe.

command-row = Reihe drei
    .help = Ich lese deinen dritten Versuch und seine Bewertung vor.
    .menu = eine Reihe vorlesen

command-first-row = erste Reihe
    .help = Ich lese deinen ersten Versuch vor.

command-last-row = letzte Reihe
    .help = Ich lese deinen letzten Versuch vor.

command-last-two-rows = die letzten beiden Reihen
    .help = Ich lese deine letzten beiden Versuche vor.

command-compare = vergleiche Reihe zwei und vier
    .help = Ich sage dir, was sich am Versuch und an der Bewertung geändert hat.
    .menu = zwei Reihen vergleichen

command-best-row = bester Versuch
    .help = Ich lese den Versuch mit der besten Bewertung vor.

command-worst-row = schlechtester Versuch
    .help = Ich lese den Versuch mit der schlechtesten Bewertung vor.

command-previous-row = vorherige Reihe
    .help = Ich gehe eine Reihe zurück und lese sie vor.

command-next-row = nächste Reihe
    .help = Ich gehe eine Reihe weiter und lese sie vor.

command-previous-position = vorherige Position
    .help = Ich lese die Ziffer davor vor, in derselben Reihe.

command-next-position = nächste Position
    .help = Ich lese die Ziffer danach vor, in derselben Reihe.

command-position = Position zwei
    .help = Ich sage dir, was du an zweiter Stelle probiert hast.
    .menu = was ich auf einer Position probiert habe

command-digit = wo habe ich fünf probiert
    .help = Ich nenne die Reihen mit einer Fünf, ihre Position und die Bewertung.
    .menu = wo ich eine Ziffer probiert habe

command-untried = unbenutzte Ziffern
    .help = Ich nenne die Ziffern, die du noch nicht probiert hast.

## Drafts

command-reuse = übernimm Reihe zwei
    .help = Ich kopiere die Reihe als Entwurf. Das ist ein Versuch, den du vor dem Abschicken noch
        ändern kannst.
    .menu = eine Reihe übernehmen

command-same-again = noch mal dasselbe
    .help = Ich kopiere deinen letzten Versuch als Entwurf.

command-swap = tausche eins und drei
    .help = Die erste und die dritte Ziffer tauschen die Plätze.
    .menu = zwei Positionen tauschen

command-change = ändere Position zwei auf fünf
    .help = Ich mache aus der zweiten Ziffer eine Fünf.
    .menu = eine Position ändern

command-read-draft = Entwurf vorlesen
    .help = Ich lese deinen Entwurf vor.

command-send = abschicken
    .help = Ich spiele deinen Entwurf als Versuch.

command-delete = löschen
    .help = Ich nehme die letzte Ziffer aus deinem Entwurf.

command-clear = verwerfen
    .help = Ich werfe den ganzen Entwurf weg.

## Notes

command-rule-out = sieben ausschließen
    .help = Ich notiere, dass keine Sieben im Code ist.
    .menu = eine ausschließen

command-rule-in = drei ist drin
    .help = Ich notiere, dass eine Drei im Code ist.
    .menu = eine ist drin

command-place = Position eins ist vier
    .help = Ich notiere, dass der Code mit Vier anfängt.
    .menu = was auf einer Position steht

command-unplace = Position eins ist nicht vier
    .help = Ich notiere, dass der Code nicht mit Vier anfängt.
    .menu = was nicht auf einer Position steht

command-either-place = drei steht an erster oder zweiter Stelle
    .help = Ich notiere, dass an einer dieser Stellen eine Drei steht.
    .menu = auf einer von zwei Positionen

command-neither-place = drei steht nicht an dritter oder vierter Stelle
    .help = Ich notiere, dass an keiner dieser Stellen eine Drei steht.
    .menu = auf keiner von zwei Positionen

command-one-of = zwei oder drei ist drin
    .help = Ich notiere, dass mindestens eine davon im Code ist.
    .menu = eine von zweien ist drin

command-copies = es gibt zwei Fünfen
    .help = Ich notiere, dass genau so viele im Code sind.
    .menu = wie oft eine vorkommt

command-notes = meine Notizen
    .help = Ich lese deine Notizen vor.

command-undo = rückgängig
    .help = Ich nehme die letzte Änderung an deinen Notizen zurück.

command-clear-notes = Notizen löschen
    .help = Ich werfe alle deine Notizen weg.

## Coach

command-could-it-be = könnte es eins zwei drei vier sein
    .help = Ich sage dir, ob der Code zu deinen Reihen passt. Das kostet keinen Versuch.
    .menu = einen Code prüfen

command-how-many = wie viele Möglichkeiten
    .help = Ich zähle die Codes, die noch zu deinen Reihen passen.

command-hint = Hinweis
    .help = Ich sage, wo du suchen sollst, dann frage ich, dann verrate ich es. Alles zusammen ist
        ein Hinweis und kostet ein Fünftel deiner Punkte.

command-why = warum
    .help = Ich begründe einen Hinweis, Schritt für Schritt. Das kostet nichts.

command-last-hint = letzter Hinweis
    .help = Ich sage ihn noch einmal, kostenlos.

command-suggest = mach einen Vorschlag
    .help = Ich nenne dir einen guten Versuch. Das zählt als Hinweis.

command-ask-digit = gibt es eine Fünf
    .help = Ich sage es dir, wenn die Reihen es zeigen. Was ich erst herausfinden muss, zählt als
        Hinweis.
    .menu = ist eine im Code?

command-ask-places = wo kann drei stehen
    .help = Ich nenne die Positionen, die dafür noch infrage kommen.
    .menu = wo kann eine stehen?

command-ask-position = was passt auf Position eins
    .help = Ich nenne, was dort noch stehen könnte.
    .menu = was passt auf eine Position?

command-which-ones = welche Codes passen
    .help = Ich lese die Codes vor, die noch passen, wenn es höchstens zehn sind.

command-check-notes = prüfe meine Notizen
    .help = Ich sage dir, ob die Reihen einer Notiz widersprechen.

command-review = Rückblick
    .help = Nach einem Spiel sage ich dir, was gut lief und was geholfen hätte.

## Games

command-games = welche Spiele gibt es
    .help = Ich nenne die Spiele, die du spielen kannst.

command-preset = spiele leicht
    .help = Ich starte das leichte Spiel. Das geht mit dem Namen jedes Spiels.
    .menu = ein Spiel wählen

command-harder = mach es schwieriger
    .help = Ich starte ein Spiel eine Stufe höher.

command-easier = mach es einfacher
    .help = Ich starte ein Spiel eine Stufe niedriger.

command-length = fünf Stellen
    .help = Ich starte ein Spiel mit einem Code dieser Länge.
    .menu = Länge des Codes

command-symbols = sechs Symbole
    .help = Ich starte ein Spiel mit sechs Ziffern oder Farben zur Auswahl.
    .menu = Zahl der Symbole

command-attempts = zwölf Versuche
    .help = Ich starte ein Spiel mit so vielen Versuchen.
    .menu = Zahl der Versuche

command-no-repeats = ohne Wiederholungen
    .help = Ich starte ein Spiel, in dem alle Ziffern verschieden sind.

command-repeats = Wiederholungen erlauben
    .help = Ich starte ein Spiel, in dem eine Ziffer mehrmals vorkommen kann.

command-custom = eigene Regeln
    .help = Ich lese vor, wie du die Regeln änderst. Du kannst auch alle vier Regeln in eine Zeile
        tippen.

command-two-players = zwei Spieler
    .help = Ihr spielt zu zweit und wechselt euch ab: Einer denkt sich den Code aus, der andere
        knackt ihn.

command-opponent = spiele gegen Spieler zwei
    .help = Ich starte ein Duell mit diesem Spieler, unter seinem Namen.
    .menu = gegen einen Spieler spielen

command-match-score = Punktestand
    .help = Ich sage dir, wer im Duell wie viele Punkte hat.

command-one-player = Duell beenden
    .help = Du spielst wieder allein.

command-online-secrets = Codes aus dem Internet
    .help = Ich hole meine Codes aus dem Internet, von random Punkt org.

command-local-secrets = lokale Codes
    .help = Ich ziehe meine Codes auf diesem Computer.

## Challenges

command-daily = Tagescode
    .help = Ich starte den Code von heute, der für alle gleich ist. Du darfst einmal am Tag.

command-share = Ergebnis teilen
    .help = Ich gebe dir einen Satz für deine Freunde, der den Code nicht verrät.

command-puzzle = leichtes Rätsel
    .help = Ich gebe dir ein paar Reihen, zu denen nur ein Code passt. Es gibt auch mittlere und
        schwere.
    .menu = Rätsel

command-challenge = Freund herausfordern
    .help = Ich gebe dir eine Nummer, mit der jemand anderes denselben Code spielen kann.

command-play-challenge = Herausforderung annehmen
    .help = Ich frage nach der Nummer, die du bekommen hast, und starte dieses Spiel.

## Code maker

command-watch = knack meinen Code
    .help = Du gibst mir einen Code und hörst zu, wie ich ihn herausfinde.

command-keep-score = du rätst
    .help = Du behältst einen Code im Kopf und bewertest meine Versuche.

command-strategies = Strategien auflisten
    .help = Ich nenne meine Methoden, einen Code zu finden.

command-strategy = Strategie Entropie
    .help = Ich spiele nach dieser Methode. Das geht mit dem Namen jeder Strategie.
    .menu = eine Strategie wählen

command-next-move = weiter
    .help = Ich mache meinen nächsten Versuch.

command-score = eins und zwei
    .help = So bewertest du meinen Versuch: eine richtig platziert, zwei falsch platziert.
    .menu = bewerten

command-correct = geknackt
    .help = So sagst du mir, dass ich deinen Code gefunden habe.

command-mistake = ich habe mich vertan
    .help = Ich sage dir, wie du eine Bewertung korrigierst.

command-mend = Reihe zwei war eins und eins
    .help = Ich ändere deine Bewertung für meinen zweiten Versuch.
    .menu = eine Bewertung korrigieren

command-reveal = mein Code war eins zwei drei vier
    .help = Ich prüfe deine Bewertungen an deinem Code und finde die falschen.
    .menu = an meinem Code prüfen

## Clock

command-clock-on = Uhr einschalten
    .help = Du musst den Code finden, bevor die Zeit abläuft.

command-clock-off = ohne Uhr
    .help = Du hast in jedem Spiel so viel Zeit, wie du willst.

command-time-left = Restzeit
    .help = Ich sage dir, wie viel Zeit du noch hast.

command-pause = Pause
    .help = Ich halte die Uhr an.

command-resume = fortsetzen
    .help = Ich lasse die Uhr weiterlaufen.

command-more-time = mehr Zeit
    .help = Ich gebe dir Zeit dazu.

command-clock-stretch = Zeit mal drei
    .help = Du bekommst dreimal so viel Zeit. Das geht bis zehn.

## Saves

command-save = Spiel speichern
    .help = Ich hebe eine Kopie dieses Spiels auf und gebe ihr eine Nummer.

command-save-as = speichern unter
    .help = Ich hebe eine Kopie unter einem Namen deiner Wahl auf.

command-saves = meine Spielstände
    .help = Ich lese deine Spielstände mit ihren Nummern vor.

command-open-save = öffne Spielstand zwei
    .help = Wir spielen mit diesem Spielstand weiter.
    .menu = einen Spielstand öffnen

command-remove-save = entferne Spielstand zwei
    .help = Ich lösche diesen Spielstand.
    .menu = einen Spielstand entfernen

command-export = Spiel exportieren
    .help = Ich schreibe dieses Spiel in eine Datei, die du weitergeben kannst.

command-import = Spiel importieren
    .help = Ich öffne ein Spiel aus einer Datei.

## Players

command-players = Spieler auflisten
    .help = Ich lese alle Spieler mit Namen und Nummer vor.

command-player = Spieler zwei
    .help = Dieser Spieler übernimmt, mit seinen eigenen Spielen und Punkten.
    .menu = Spieler wechseln

command-new-player = Spieler hinzufügen
    .help = Ich lege einen neuen Spieler an.

command-rename = Namen ändern
    .help = Ich frage, wie ich dich nennen soll.

command-remove-player = entferne Spieler zwei
    .help = Ich lösche diesen Spieler samt Spielständen und Punkten.
    .menu = einen Spieler entfernen

command-leaderboard = Bestenliste
    .help = Ich nenne die Spieler, die in diesem Spiel insgesamt die meisten Punkte haben.

command-my-scores = meine Statistik
    .help = Ich nenne dir deine Siege und deine Punkte.

## Learning

command-how-to-play = Anleitung
    .help = Ich erkläre das Spiel.

command-practice = Übungsspiel
    .help = Ich bringe es dir mit einem kurzen, leichten Spiel bei.

command-learn-sounds = Töne erklären
    .help = Ich spiele dir jeden meiner Töne vor und sage, was er bedeutet.

command-keys = Tasten auflisten
    .help = Ich sage dir, was jede Taste macht.

command-help-on = Hilfe zu Notizen
    .help = Ich lese diesen Teil der Hilfe vor. Das geht mit jedem Thema.
    .menu = Hilfe zu einem Thema

command-set-up = neu einrichten
    .help = Ich frage wie beim ersten Mal, wie du spielen willst.

command-hello = hörst du mich
    .help = Ich sage dir, ob das Mikrofon funktioniert.

## Speech

command-slower = langsamer
    .help = Ich spreche langsamer.

command-faster = schneller
    .help = Ich spreche schneller.

command-rate = Tempo dreihundert
    .help = Ich spreche so viele Wörter pro Minute.

command-louder = lauter
    .help = Ich spreche lauter.

command-quieter = leiser
    .help = Ich spreche leiser.

command-cues-louder = Töne lauter
    .help = Ich mache meine Signaltöne lauter.

command-cues-quieter = Töne leiser
    .help = Ich mache meine Signaltöne leiser.

command-earlier = früher
    .help = Ich gehe in dem, was ich gesagt habe, einen Schritt zurück.

command-later = später
    .help = Ich gehe in dem, was ich gesagt habe, einen Schritt vor.

command-spell = buchstabieren
    .help = Ich sage den letzten Code oder Namen langsam, Stück für Stück.

command-beginner = ausführlich
    .help = Ich erkläre jede Bewertung.

command-normal = normale Ansagen
    .help = Ich sage Bewertungen wie üblich an.

command-terse = fass dich kurz
    .help = Ich nenne als Bewertung nur zwei Zahlen.

command-tones-only = nur Töne
    .help = Ich spiele jede Bewertung als Melodie, ohne Worte.

command-voice = Stimmen auflisten
    .help = Ich nenne die Stimmen. Wähle eine mit dem Wort Stimme und ihrer Nummer.

command-system-voice = Systemstimme
    .help = Ich spreche mit der Stimme dieses Computers.

command-recorded-voice = aufgenommene Stimme
    .help = Ich spreche mit meiner eigenen Stimme. Die gibt es nur auf Englisch.

command-reader-voice = Screenreader Stimme
    .help = Ich spreche über deinen Screenreader.

command-google-voice = Google Stimme
    .help = Ich spreche mit einer Stimme von Google, übers Internet.

command-speaker = Lautsprecher auflisten
    .help = Ich nenne die Lautsprecher. Wähle einen mit dem Wort Lautsprecher und seiner Nummer.

command-echo-on = Tastenecho einschalten
    .help = Ich sage jede Taste an, die du tippst.

command-echo-off = Tastenecho aus
    .help = Ich bin still, während du tippst.

command-settings = meine Einstellungen
    .help = Ich lese deine wichtigsten Einstellungen vor.

## Listening

command-sleep = geh schlafen
    .help = Ich achte nicht auf Gespräche, bis du mich weckst.

command-wake = wach auf
    .help = Ich höre wieder zu.

command-push-to-talk = Sprechtaste
    .help = Ich höre erst zu, wenn du die Leertaste drückst.

command-listen = jetzt zuhören
    .help = Ich höre einmal zu, als hättest du die Leertaste gedrückt.

command-always-listen = immer zuhören
    .help = Ich höre die ganze Zeit zu.

command-confirm-always = immer nachfragen
    .help = Ich frage bei jedem gesprochenen Versuch nach, bevor ich ihn spiele.

command-confirm-unsure = nur im Zweifel nachfragen
    .help = Ich frage nur nach, wenn ich mich verhört haben könnte.

command-one-at-a-time = Ziffern einzeln
    .help = Ich warte auf jede Ziffer deines Versuchs einzeln.

command-whole-codes = ganze Codes
    .help = Ich nehme deinen Versuch wieder am Stück an.

command-more-patience = mehr Zeit zum Sprechen
    .help = Ich warte länger, wenn du zwischen Wörtern eine Pause machst.

command-less-patience = weniger Zeit zum Sprechen
    .help = Ich antworte früher, wenn du eine Pause machst.

command-learn-voice = lerne meine Stimme
    .help = Du bringst mir bei, wie du jede Ziffer sagst, egal in welcher Sprache.

command-learn-word = lerne ein Wort
    .help = Du bringst mir dein eigenes Wort für eine Farbe oder einen Befehl bei.
    .menu = ein Wort lernen

command-forget-voice = vergiss meine Stimme
    .help = Ich lösche alles, was du mir beigebracht hast.

command-take-turns = abwechselnd sprechen
    .help = Ich höre nicht zu, während ich rede.

command-barge-in = Unterbrechen erlauben
    .help = Du kannst sprechen, während ich rede.

command-better-hearing = bessere Erkennung
    .help = Ich lade herunter, was ich brauche, um dich besser zu verstehen.

command-best-hearing = stärkste Erkennung
    .help = Ich nehme meine stärkste Spracherkennung. Das ist ein großer Download.

command-remove-better-hearing = bessere Erkennung entfernen
    .help = Ich frage nach und lösche dann den Download für die bessere Erkennung.

command-remove-best-hearing = stärkste Erkennung entfernen
    .help = Ich frage nach und lösche dann den Download für die stärkste Erkennung.

command-basic-hearing = einfache Erkennung
    .help = Ich höre auf die einfache Art zu, ohne Download. Das geht nur auf Englisch.

command-online-hearing = Online Erkennung
    .help = Ich schicke deine Stimme an Google, um zu erfahren, was du gesagt hast.

command-microphone = Mikrofone auflisten
    .help = Ich nenne die Mikrofone. Wähle eins mit dem Wort Mikrofon und seiner Nummer.

command-keep-it = beibehalten
    .help = Ich behalte deine letzte Änderung bei und nehme sie nicht zurück.

## Display

command-voice-mode = Sprachmodus
    .help = Ich spreche und höre zu.

command-keyboard-mode = Tastaturmodus
    .help = Ich spreche, und du tippst. Das Mikrofon ist aus.

command-reader-mode = Screenreader Modus
    .help = Ich schreibe meine Antworten, und dein Screenreader liest sie vor.

command-reader-microphone-on = Mikrofon einschalten
    .help = Du kannst auch im Screenreader-Modus mit mir sprechen.

command-reader-microphone-off = Mikrofon aus
    .help = Im Screenreader-Modus höre ich nicht zu.

command-reader-cues-on = Töne einschalten
    .help = Ich spiele meine Signaltöne auch im Screenreader-Modus.

command-reader-cues-off = Töne aus
    .help = Im Screenreader-Modus mache ich keinen Ton.

command-braille-on = Braille einschalten
    .help = Ich kürze jede Reihe für eine Braillezeile mit vierzig Zeichen.

command-braille-off = Braille aus
    .help = Ich schreibe jede Reihe ganz aus.

command-larger-text = größere Schrift
    .help = Ich vergrößere das Brett in deinem Browser.

command-smaller-text = kleinere Schrift
    .help = Ich verkleinere das Brett in deinem Browser.

command-language = Sprachen auflisten
    .help = Ich nenne die Sprachen, die ich spreche. Nenn mir eine, dann wechsle ich.
    .menu = Sprache

command-light-theme = helles Design
    .help = Das Brett zeigt dunkle Schrift auf hellem Grund.

command-dark-theme = dunkles Design
    .help = Das Brett zeigt helle Schrift auf dunklem Grund.

command-yellow-theme = Gelb auf Schwarz
    .help = Das Brett zeigt gelbe Schrift auf schwarzem Grund. Das hebt sich am stärksten ab.

command-set = Einstellung ändern
    .help = Ich lese die Hilfe zur Sprachausgabe vor. Um eine Einstellung zu ändern, tippe setze,
        dann ihren Namen und den neuen Wert.
    .menu = alle Einstellungen

## Menus

command-menu = Menü
    .help = Ich biete dir nacheinander alles an, was du jetzt tun kannst.

command-menu-down = runter
    .help = Im Menü lese ich den nächsten Eintrag vor.

command-menu-up = hoch
    .help = Im Menü lese ich den vorherigen Eintrag vor.

command-menu-choose = auswählen
    .help = Im Menü wählst du so den Eintrag, den ich gerade vorgelesen habe.

command-menu-pick = Eintrag drei
    .help = Im Menü wählst du so den dritten Eintrag.

command-menu-named = andere Spiele
    .help = Im Menü öffnest du so den Bereich mit diesem Namen.

command-menu-back = zurück
    .help = Im Menü gehe ich eine Ebene zurück.

command-menu-close = Menü schließen
    .help = Wir gehen zurück zum Spiel.

command-scanning-on = Scannen einschalten
    .help = Ich lese die Einträge nacheinander vor, und jede Taste wählt einen aus.

command-scanning-off = Scannen aus
    .help = Ich warte, bis du selbst durch die Einträge gehst.

command-scan-seconds = Scanzeit drei
    .help = Beim Scannen warte ich nach jedem Eintrag so viele Sekunden.
