### German. Written by a model, and no native speaker has checked it.

## Claims, which are the only clauses that are put into other sentences

claim-contains =
    { $digits } { part-is } { $present ->
        [yes] im Code
       *[no] nicht im Code
    }
claim-placed =
    Position { $position } ist { $present ->
        [yes] { $digit }
       *[no] nicht { $digit }
    }
claim-placed-among = { $digit } steht an { OR($places) } Stelle
claim-one-of =
    { $position ->
        [none] { OR($digits) } ist im Code
       *[other] Position { $position } ist { OR($digits) }
    }
claim-copies =
    { $digit } kommt { $bound ->
        [at-least] mindestens { part-times }
        [exactly] genau { part-times }
        [at-most] höchstens { part-times }
       *[between]
            { $least ->
                [one] ein
               *[other] { $least }
            } bis { $times } Mal
    } vor
claims-in =
    { $mood ->
        [with] { $digits } drin { part-is }
        [were] { $digits } drin { part-were }
        [would] { $digits } { part-were } drin
       *[is] { $digits } { part-is } drin
    }
claims-out =
    { $mood ->
        [with] { $digits } nicht drin { part-is }
        [were] { $digits } nicht drin { part-were }
        [would] { $digits } { part-were } nicht drin
       *[is] { $digits } { part-is } nicht drin
    }
claims-at =
    { $mood ->
        [with] { $digit } an { $places } Stelle steht
        [were] { $digit } an { $places } Stelle stünde
        [would] { $digit } stünde an { $places } Stelle
       *[is] { $digit } steht an { $places } Stelle
    }
claims-also-at = { $digit } an { $places }
claims-not-at =
    { $mood ->
        [with] { $digits } nicht an { OR($places) } Stelle { part-stands }
        [were] { $digits } nicht an { OR($places) } Stelle { part-stood }
        [would] { $digits } { part-stood } nicht an { OR($places) } Stelle
       *[is] { $digits } { part-stands } nicht an { OR($places) } Stelle
    }
claims-in-but-not-at = { claims-in }, aber nicht an { OR($places) } Stelle
claims-at-least =
    { $mood ->
        [with] { $digit } mindestens { part-times } vorkommt
        [were] { $digit } mindestens { part-times } vorkäme
        [would] { $digit } käme mindestens { part-times } vor
       *[is] { $digit } kommt mindestens { part-times } vor
    }
claims-just =
    { $mood ->
        [with] { $digit } genau { part-times } vorkommt
        [were] { $digit } genau { part-times } vorkäme
        [would] { $digit } käme genau { part-times } vor
       *[is] { $digit } kommt genau { part-times } vor
    }
claims-fewer =
    { $mood ->
        [with] { $digit } nicht { part-times } vorkommt
        [were] { $digit } nicht { part-times } vorkäme
        [would] { $digit } käme nicht { part-times } vor
       *[is] { $digit } kommt nicht { part-times } vor
    }
claims-joined =
    { $count ->
        [2] { $others }, und { $last }
       *[other] { $others }; und { $last }
    }
part-times =
    { $times ->
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
       *[other] { $times } Mal
    }

## Hints and answers

hints-pay-for-hint = Jeder Hinweis kostet ein Fünftel der Punkte, die du gewinnst. Willst du einen?
hints-free-here = Hier sind Hinweise kostenlos. Geht es um Punkte, kostet jeder ein Fünftel.
hints-no-hint-yet =
    { $stage ->
        [over] In diesem Spiel gab es keinen Hinweis.
       *[other] Es gab noch keinen Hinweis. Wenn du einen willst, { part-give }: Hinweis.
    }
hints-hint-recalled =
    { $after ->
        [0] Hier ist dein letzter Hinweis.
       *[other] Dein letzter Hinweis kam nach Reihe { $after }.
    }
hint-try = Ich würde { $guess } probieren.
hint-settles = Das zeigt, ob { $digits } drin { part-is }.
coach-notes-hold = Keine Bewertung widerspricht deinen Notizen.
coach-notes-clash = Jede deiner Notizen könnte stimmen, aber nicht alle zugleich.
coach-row-by-row = Um Reihe für Reihe durchzugehen, { part-give }: mehr.
coach-note-refuted =
    Du hast notiert: { $note }. Das ist falsch, siehe { $rows ->
        [0] die Regeln.
       *[other] { part-rows }.
    }
coach-could-be = Ja, { $code } passt zu allen Bewertungen.
coach-could-not-be =
    Nein, { $code } passt nicht. In Reihe { $row } { part-would }, tatsächlich { part-did }.
coach-codes-left =
    { $count ->
        [one] Noch ein Code ist möglich.
       *[other] Noch { $count } Codes sind möglich.
    }
coach-narrowed =
    Reihe { $number } war { $guess }. Danach { $count ->
        [one] blieb ein Code.
       *[other] blieben { $count } Codes.
    }
knowing-counts-as-a-hint = Das zählt als Hinweis.
knowing-too-many-to-list = Ich kann sie aufzählen, sobald es höchstens zehn sind.
knowing-nothing-known =
    { $only_together ->
        [yes] Keine Reihe zeigt für sich allein, welche { part-unit } drin ist und welche nicht.
       *[no] Noch steht von keiner { part-unit } fest, ob sie drin ist.
    }
knowing-notes-recalled = Du hast notiert: { $claims }.
knowing-wrong-notes = Du hast notiert: { $claims }. Das kann aber nicht stimmen.
knowing-rows-hold-more =
    Aus { $rows ->
        [0] deinen Hinweisen
       *[other] { part-rows-dative }
    } lässt sich noch mehr schließen.
knowing-pay-for-more =
    { $costs ->
        [yes] Willst du es als Hinweis, für ein Fünftel deiner Punkte?
       *[no] Willst du es als Hinweis?
    }
knowing-pay-for-answer =
    { $offer ->
        [which] Ich kann dir sagen, welche,
        [more] Ich kann noch mehr herausfinden,
       *[all] Ich kann das herausfinden,
    } aber das ist ein Hinweis und kostet ein Fünftel deiner Punkte. Soll ich?
knowing-so-far = Das weißt du bisher.
found-presence =
    { $present ->
        [yes] Ja, { $digit } ist im Code.
        [no] Nein, { $digit } ist nicht im Code.
       *[none] Ob { $digit } im Code ist, lässt sich noch nicht sagen.
    }
found-nowhere = Nirgends: { $digit } ist nicht im Code.
found-anywhere = { $digit } kann noch überall stehen.
found-places =
    { $certain ->
        [0] { $digit } kann nur an { OR($unsure) } Stelle stehen.
       *[other]
            { $digit } steht an { $certain } Stelle. { $unsure ->
                [0] { "" }
               *[other] Vielleicht auch an { OR($unsure) }.
            }
    }
found-not-at = { $digit } steht nicht an { OR($places) } Stelle.
found-one-of =
    { $certain ->
        [yes] Position { $position } ist { OR($digits) }.
       *[no] Position { $position } könnte { OR($digits) } sein.
    }
found-none-of =
    { $digits ->
        [0] Auf Position { $position } ist noch alles möglich.
       *[other]
            { $certain ->
                [yes] Position { $position } ist nicht { OR($digits) }.
               *[no] Auf Position { $position } ist alles möglich außer { $digits }.
            }
    }
found-codes =
    { $count ->
        [1]
            { $codes ->
                [none] Nur ein Code passt.
               *[some] Nur { $codes } passt.
            }
       *[other]
            { $codes ->
                [none] Es passen noch { $count } Codes.
               *[some] Es passen { $count } Codes: { $codes }.
            }
    }
part-would =
    { $would ->
        [0] wäre dann keine
        [one] wäre dann eine
       *[other] wären dann { $would }
    } { $differs ->
        [misplaced] falsch platziert
       *[well-placed] richtig platziert
    }
part-did =
    { $did ->
        [0] war es keine
        [one] war es eine
       *[other] waren es { $did }
    }

## Looking back at a game

praise-first-try = Du hast den Code gleich beim ersten Versuch gefunden.
praise-all-fitted =
    Gut gemacht: Jeder Versuch passte zu den Reihen davor, also hätte jeder gewinnen können.
praise-pounced = Nach Reihe { $earlier } passte nur noch ein Code, und den hast du sofort gefunden.
praise-best-row =
    Reihe { $row } war dein bester Versuch. { $claims ->
        [none] Er hat am meisten ausgeschlossen.
       *[some] Er hat gezeigt: { $claims }.
    }
praise-kept-on = Du hast es probiert, und so fängt jeder an.
advice-none = Ich sehe nichts, was du besser machen müsstest.
advice-repeated =
    Reihe { $row } war dieselbe wie Reihe { $earlier }. Um zu hören, was du schon probiert hast,
    { part-give }: Verlauf.
advice-could-not-win =
    { $praised ->
        [yes] Trotzdem konnte { $guess } nicht gewinnen.
       *[no] Reihe { $row } war { $guess } und konnte nicht gewinnen.
    }
advice-overlooked = Reihe { $earlier } hatte gezeigt: { $claims }. Frag vor dem Raten: Was weiß ich?
advice-check-first =
    Angenommen, das wäre der Code. In Reihe { $earlier } { part-would }, tatsächlich { part-did }.
    Um einen Versuch vorher zu prüfen, { part-give }: Könnte es sein, und dann den Code.
advice-test-more =
    Reihe { $row } hat nur { part-pegs } getestet. Ein Versuch wie { $guess } testet mehr auf einmal
    und verrät dir deshalb mehr.
advice-sharper =
    Nach Reihe { $row } standen noch { $left } Codes zur Wahl. Mit { $guess } { $at_worst ->
        [1] wäre dort nur einer geblieben.
       *[other]
            wären dort höchstens { $estimated ->
                [yes] etwa
               *[no] { "" }
            } { $at_worst } geblieben.
    }

## Reasons, a step at a time

reasons-next-step = Weiter?
reasons-only-those-fit =
    Jeder andere Code widerspricht einer Reihe. Um einen zu prüfen, { part-give }: Könnte es sein,
    und dann den Code.
reasons-no-chain =
    Das kann ich nicht kurz erklären. Es folgt aus { $rows ->
        [0] den Regeln.
       *[other] { part-rows-dative }.
    }
part-row-and =
    { $guess ->
        [none] { part-rows }
       *[some] Reihe { $rows } war { $guess } und
    }
part-row-which =
    { $guess ->
        [none] { part-rows }
       *[some] Reihe { $rows }, also { $guess },
    }
part-row-swapped =
    { $come ->
        [0] Reihe { $second }
       *[other] Reihe { $second }, mit { $come } statt { $gone },
    }
part-row-changed =
    { $changed ->
        [0] Reihe { $second }
        [one] Reihe { $second }, nur auf Position { $changed } geändert,
       *[other] Reihe { $second }, nur auf den Positionen { $changed } geändert,
    }
part-change-found =
    { $change ->
        [up] { part-count } mehr
        [down] { part-count } weniger
       *[none] genauso viele
    }
part-missed =
    { $missed ->
        [one] eine { part-unit }
       *[other] { $missed } { part-units }
    }
step-extra = noch einmal { $digit }
step-hinted = Ein Hinweis hat gezeigt: { $claims }.
step-suppose = Angenommen, { $claims }.
step-so = Also: { $claims }.
step-given-so =
    { $mood ->
        [would] Wenn { $given }, folgt: { $claims }.
       *[is] { $given }. Also: { $claims }.
    }
step-with-that = Damit folgt: { $claims }.
step-the-rest =
    { $reason ->
        [found-all] Die anderen darin sind also nicht im Code.
        [found-rest] Die anderen darin sind also im Code.
        [placed-all] Die anderen darin stehen also nicht richtig.
        [placed-rest] Die anderen darin stehen also richtig.
        [across] Alle anderen sind also nicht drin.
        [code-full] Alle anderen sind also nicht drin.
        [outside] Alle anderen sind also drin.
       *[code-rest] Alle anderen sind also drin.
    }

## What the rows show. "Found" is well placed and misplaced together

shown-glance = { part-row-and } ergab: { score-in-full }.
shown-found-all =
    { part-row-and } traf { $count ->
        [0] nichts.
       *[other] nur { part-pegs }.
    }
shown-found =
    { $rows ->
        [one] { part-row-and } traf { part-pegs }.
       *[other]
            { $shared ->
                [0] Die Reihen { $rows } trafen zusammen { part-pegs }.
               *[other] Die Reihen { $rows } trafen zusammen { part-pegs } und haben nur { $shared }
                   gemeinsam.
            }
    }
shown-found-whole =
    { $rows ->
        [one] { part-row-and } traf alle { part-pegs }.
       *[other] Die Reihen { $rows } trafen zusammen alle { part-pegs }.
    }
shown-missed =
    { $rows ->
        [one] { part-row-and } verfehlte { part-missed }.
       *[other]
            Die Reihen { $rows } verfehlten zusammen { $shared ->
                [0] { part-missed }.
               *[other] { part-missed } und haben nur { $shared } gemeinsam.
            }
    }
shown-missed-only =
    { $rows ->
        [one] { part-row-and } verfehlte nur { part-missed }.
       *[other] Die Reihen { $rows } verfehlten zusammen nur { part-missed }.
    }
shown-placed-all =
    { part-row-and } hatte { $count ->
        [0] keine
       *[other] nur { part-count }
    } richtig platziert.
shown-placed-rest = { part-row-and } hatte { part-count } richtig platziert.
shown-none-misplaced = { part-row-and } hatte keine falsch platziert.
shown-found-change = { part-row-swapped } traf { part-change-found } { part-than-first }.
shown-placed-change =
    { part-row-changed } hatte { part-change-found } richtig platziert { part-than-first }.
shown-code-full = Der Code hat nur { part-length }.
shown-code-rest = Der Code braucht { part-length }.
shown-last-place =
    { $placed ->
        [yes] { $digit } kann nirgends sonst stehen.
       *[no] Für { $digit } bleibt kein Platz.
    }
shown-last-digit = Auf Position { $position } kann nichts anderes stehen.
shown-all-placed = Öfter kommt { $digit } nicht vor.

## What goes wrong if a supposition is true

part-if =
    { $supposed ->
        [none]
            { $given ->
                [none] Dann
               *[some] Wenn { $given },
            }
       *[some]
            { $given ->
                [none] Wenn { $supposed },
               *[some] Wenn { $supposed } und { $given },
            }
    }
broken-found-all = { part-if } träfe { part-row-which } mindestens { part-more }, { part-in-fact }.
broken-found-rest = { part-if } träfe { part-row-which } { part-fewer }, { part-in-fact }.
broken-placed-all =
    { part-if } hätte { part-row-which } mindestens { part-more } richtig platziert,
    { part-in-fact }.
broken-placed-rest =
    { part-if } hätte { part-row-which } { part-fewer } richtig platziert, { part-in-fact }.
broken-none-misplaced =
    { part-if } hätte { part-row-which } { $digit } falsch platziert, es war aber keine.
broken-found-change =
    { part-if } könnte { part-row-swapped } nicht { part-change-found } treffen { part-than-first }.
broken-placed-change =
    { part-if } hätte { part-row-changed } nicht { part-change-found } richtig platziert
    { part-than-first }.
broken-across = { part-if } wäre kein Platz für alle Treffer aus { part-rows-dative }.
broken-outside =
    { part-if } blieben zu wenige für { part-missed }, die in { part-rows-dative } { $missed ->
        [one] fehlte.
       *[other] fehlten.
    }
broken-code-full = { part-if } wäre der Code zu lang.
broken-code-rest = { part-if } blieben zu wenige, um den Code zu füllen.
broken-last-place = { part-if } bliebe für { $digit } kein Platz.
broken-all-placed = { part-if } käme { $digit } zu oft vor.
broken-last-digit = { part-if } könnte auf Position { $position } nichts stehen.
broken-in-short =
    { part-if } { $rows ->
        [0] ginge der Code nicht auf.
        [one] ginge { part-rows } nicht auf.
       *[other] gingen { part-rows } nicht auf.
    }
part-in-fact =
    { $count ->
        [0] es war aber keine
        [one] es war aber eine
       *[other] es waren aber { $count }
    }
shown-found-each =
    Reihe { $first } traf { $found_first ->
        [one] eine
       *[other] { $found_first }
    } und Reihe { $second } traf { $found_second ->
        [one] eine
       *[other] { $found_second }
    }, { $shared ->
        [0] also überschneiden sie sich.
       *[other] und sie haben nur { $shared } gemeinsam.
    }
