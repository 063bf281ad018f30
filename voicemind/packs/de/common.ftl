### German. Written by a model, and no native speaker has checked it.
###
### The English pack's common.ftl explains the arguments. The player is "du". A guess is a Versuch, a
### hint a Hinweis, and a row a Reihe. Ziffer and Farbe are both feminine, so one of either is "eine".
### A claim is a main clause, so it follows a colon. Only after "wenn" does its verb come last.

## Numbers, lists and dates

small-numbers =
    null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
    sechzehn siebzehn achtzehn neunzehn
list-locale = de_DE
sentence = { $words }.
date = { part-day } { $month }
day =
    { $days_ago ->
        [0] von heute
        [1] von gestern
       *[other] vom { part-day } { $month } { $year }
    }
nth =
    { $position ->
        [1] erster
        [2] zweiter
        [3] dritter
        [4] vierter
        [5] fünfter
        [6] sechster
        [7] siebter
       *[8] achter
    }

## Pegs and games

colour-1 = Weiß
colour-2 = Grün
colour-3 = Blau
colour-4 = Rot
colour-5 = Gelb
colour-6 = Lila
colour-7 = Pink
colour-initials = w gn b r ge li p
blank = leer
game-standard = Standard
game-easy = Leicht
game-hard = Schwer
game-expert = Experte
game-pegs = Stecker
game-colours = Farben
game-unique = Unikat
game-bulls = Bullen
game-number = Zahl
game-custom = Eigene Regeln
game-daily = Tagescode
game-puzzle = Rätsel

## Shared phrases

part-length =
    { $length ->
        [one] eine { part-unit }
       *[other] { $length } { part-units }
    }
part-pegs =
    { $count ->
        [one] eine { part-unit }
       *[other] { $count } { part-units }
    }
part-range =
    { $unit ->
        [colour] aus { $symbols }
       *[digit] von { $lowest } bis { $highest }
    }
part-repeats =
    { $repeats ->
        [yes] Wiederholungen erlaubt
       *[no] ohne Wiederholungen
    }
part-code =
    { $notation ->
        [range] eine Zahl von { $smallest } bis { $largest }
        [number] { part-length } { part-range }, ohne Null am Anfang, { part-repeats }
       *[digits] { part-length } { part-range }, { part-repeats }
    }
part-rules =
    { part-code }, in { $attempts ->
        [one] einem Versuch
       *[other] { $attempts } Versuchen
    }
part-rows =
    { $rows ->
        [one] Reihe { $rows }
       *[other] die Reihen { $rows }
    }
part-guesses =
    { $guesses ->
        [one] einem Versuch
       *[other] { $guesses } Versuchen
    }
part-effort =
    { $hints ->
        [0] { part-guesses }
        [one] { part-guesses } mit einem Hinweis
       *[other] { part-guesses } mit { $hints } Hinweisen
    }
part-well-placed =
    { $well_placed ->
        [0] keine
        [one] eine
       *[other] { $well_placed }
    }
part-misplaced =
    { $misplaced ->
        [0] keine
        [one] eine
       *[other] { $misplaced }
    }

## Scores

score-in-full = { part-well-placed } richtig platziert, { part-misplaced } falsch platziert
score-all-placed = { part-well-placed } richtig platziert
score-example = { $well_placed } und { $misplaced }
score-brief =
    { $well_placed ->
        [0]
            { $misplaced ->
                [0] nichts
               *[other] null und { $misplaced }
            }
       *[other] { $well_placed } und { $misplaced }
    }

## Taking turns

prompt-not-an-answer = Das geht gerade nicht.
    .cue = error
prompt-never-mind = In Ordnung.
prompt-yes-or-no = { part-give } ja oder nein.
prompt-more-on-request = Für den Rest { part-give }: mehr.
prompt-reminder =
    { $stage ->
        [welcome]
            { $hears ->
                [yes] Du kannst laut antworten oder die Antwort tippen und Enter drücken oder
                    überspringen tippen.
               *[no] Du kannst die Antwort tippen und Enter drücken oder überspringen tippen.
            }
       *[other] Lass dir Zeit. { part-give } Hilfe, wenn du mich brauchst.
    }
prompt-your-turn =
    { $stage ->
        [welcome] { part-give } überspringen, dann geht es gleich zum Spiel.
        [over]
            { $in_match ->
                [yes] Für die nächste Runde { part-give }: zwei Spieler. Oder { part-give }: Duell
                    beenden.
               *[no] { part-give }: neues Spiel, Reise, Rückblick, Tagescode oder beenden.
            }
        [secret] Dein Code?
        [challenge] Die Nummer der Herausforderung?
        [watching] Für meinen nächsten Versuch { part-give }: weiter.
        [scoring] Bewerte meinen Versuch. Um ihn zu hören, { part-give }: weiter.
        [spelling] Der Name?
        [teaching] { part-give } Pause, wenn du erst mal aufhören willst.
        [asleep] Sag: wach auf.
       *[playing] Dein Versuch?
    }
prompt-withdrawn = Vergiss meine Frage.
conversation-lapsed = Ich habe keine Antwort gehört und deshalb nichts gemacht.
conversation-stopped = Gestoppt.
conversation-stopped-thinking = Ich denke nicht weiter nach.
doubts-was-that-yes = War das ein Ja?
doubts-confirm-command = Hast du gesagt: { $heard }?
doubts-did-you-mean = Meinst du: { $meant }?
doubts-confirm-pick = Bist du sicher?
doubts-answer-first = Das habe ich nicht gespielt.
    .cue = error
doubts-one-at-a-time = Eins nach dem anderen. Frag mich den Rest danach.
remarks-how-to-change = Um das zu ändern, { part-give }: { $sample }.
remarks-left-alone = In Ordnung. Ich habe nichts geändert.
unusable-ambiguous = Da sind mehrere Codes möglich. Gib ihn Ziffer für Ziffer an.
    .cue = error
unusable-broken-off = Kein Problem. Gib den ganzen Code an, wenn du so weit bist.
unusable-purple-or-pink = G kann Grün oder Gelb sein. Tippe G N für Grün oder G E für Gelb.
    .cue = error
unusable-unshifted =
    Das sieht nach einer französischen Tastatur aus. Halte für Ziffern die Umschalttaste gedrückt
    oder nimm den Ziffernblock.
    .cue = error
unusable-too-long = Die Zeile ist zu lang. Mehr als tausend Zeichen gehen nicht.
    .cue = error
unusable-unknown = Das habe ich nicht verstanden. Tippe Hilfe, dann erfährst du, was geht.
    .cue = error
unusable-stray = Ein Teil davon ist keine { part-unit }. Gib { part-length } an oder tippe Hilfe.
    .cue = error
unusable-not-now =
    { $stage ->
        [welcome] Beantworte erst die Frage oder tippe: überspringen.
        [over] Dieses Spiel ist vorbei. Für das nächste { part-give }: neues Spiel.
        [secret] Gib erst den Code an oder tippe: abbrechen.
        [challenge] Gib erst die Nummer der Herausforderung an oder tippe: abbrechen.
        [teaching] Ich lerne gerade deine Stimme. Tippe Pause, wenn du erst mal aufhören willst.
        [watching] Gerade rate ich. { part-give }: weiter, oder: neues Spiel.
        [scoring] Gerade rate ich. Bewerte meinen Versuch, zum Beispiel mit { $example_score }.
       *[playing] Das geht gerade nicht. Rate einen Code oder tippe Hilfe.
    }
    .cue = error
recall-no-earlier = Davor war nichts.
    .cue = edge
recall-no-later = Danach kam nichts.
    .cue = edge

## Keys as they are typed

key-cleared = Geleert.
key-deleted = { $text } gelöscht

## Phrases that only German shares

part-day =
    { $day ->
        [20] zwanzigsten
        [21] einundzwanzigsten
        [22] zweiundzwanzigsten
        [23] dreiundzwanzigsten
        [24] vierundzwanzigsten
        [25] fünfundzwanzigsten
        [26] sechsundzwanzigsten
        [27] siebenundzwanzigsten
        [28] achtundzwanzigsten
        [29] neunundzwanzigsten
        [30] dreißigsten
        [31] einunddreißigsten
       *[other] { WORDS($day, "ordinal-n") }
    }
part-give =
    { $give ->
        [type] tippe
        [choose] wähle
       *[say] sag
    }
part-unit =
    { $unit ->
        [colour] Farbe
       *[digit] Ziffer
    }
part-units =
    { $unit ->
        [colour] Farben
       *[digit] Ziffern
    }
part-rows-dative =
    { $rows ->
        [one] Reihe { $rows }
       *[other] den Reihen { $rows }
    }
part-count =
    { $count ->
        [0] keine
        [one] eine
       *[other] { $count }
    }
part-wanted =
    { $wanted ->
        [one] eine
       *[other] { $wanted }
    }
part-left =
    { $left ->
        [0] Kein Versuch mehr.
        [one] Noch ein Versuch.
       *[other] Noch { $left } Versuche.
    }
part-attempts-left =
    { $attempts_left ->
        [0] Kein Versuch mehr.
        [one] Noch ein Versuch.
       *[other] Noch { $attempts_left } Versuche.
    }
part-points =
    { $points ->
        [one] ein Punkt
       *[other] { $points } Punkte
    }
part-row-count =
    { $rows ->
        [one] eine Reihe
       *[other] { $rows } Reihen
    }
part-moved =
    { $change ->
        [up] von { $before } auf { $after } gestiegen.
        [down] von { $before } auf { $after } gesunken.
       *[none] unverändert { $after }.
    }
part-is =
    { $digits ->
        [one] ist
       *[other] sind
    }
part-were =
    { $digits ->
        [one] wäre
       *[other] wären
    }
part-stands =
    { $digits ->
        [one] steht
       *[other] stehen
    }
part-stood =
    { $digits ->
        [one] stünde
       *[other] stünden
    }
part-than-first =
    { $change ->
        [none] wie
       *[other] als
    } Reihe { $first }
part-more =
    { $more ->
        [one] eine
       *[other] { $more }
    }
part-fewer =
    { $fewer ->
        [0] keine
        [one] höchstens eine
       *[other] höchstens { $fewer }
    }
part-percent =
    { $value ->
        [one] einem
       *[other] { $value }
    } Prozent
