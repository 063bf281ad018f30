### Spanish: what the coach works out.
### Written by a model. No native speaker has checked it.

## Claims, which are the only clauses that are put into other sentences

claim-contains =
    { $present ->
        [yes]
            { part-digits } { $digits ->
                [one] está
               *[other] están
            } en el código
       *[no]
            { part-digits } no { $digits ->
                [one] está
               *[other] están
            } en el código
    }
claim-placed =
    { $present ->
        [yes] el { $digit } va en la posición { $position }
       *[no] el { $digit } no va en la posición { $position }
    }
claim-placed-among = el { $digit } va { OR($places) }
claim-one-of =
    { $position ->
        [none] el código tiene algún { OR($digits) }
       *[other] en la posición { $position } va el { OR($digits) }
    }
claim-copies =
    { $bound ->
        [at-least] el { $digit } está al menos { part-times }
        [exactly] el { $digit } está exactamente { part-times }
        [at-most] el { $digit } está como mucho { part-times }
       *[between]
            el { $digit } está de { $least ->
                [one] una
               *[other] { $least }
            } a { $times } veces
    }
# $mood "were" follows "si", "would" is what would follow, and "with" follows "con".
part-is =
    { $mood ->
        [with] { "" }
        [were]
            { $digits ->
                [one] estuviera
               *[other] estuvieran
            }
        [would]
            { $digits ->
                [one] estaría
               *[other] estarían
            }
       *[is]
            { $digits ->
                [one] está
               *[other] están
            }
    }
part-one-is =
    { $mood ->
        [with] presente
        [were] estuviera
        [would] estaría
       *[is] está
    }
claims-in = { part-digits } { part-is } dentro
claims-out = { part-digits } { part-is } fuera
claims-at =
    { $mood ->
        [with] el { $digit } { $places }
        [were] el { $digit } fuera { $places }
        [would] el { $digit } iría { $places }
       *[is] el { $digit } va { $places }
    }
claims-also-at = el { $digit } { $places }
claims-not-at =
    { $mood ->
        [with] { part-digits } fuera del lugar { OR($places) }
        [were] { part-digits } no { part-is } en el lugar { OR($places, "ni") }
        [would]
            { $digits ->
                [one] el { $digits } no iría { OR($places, "ni") }
               *[other] { part-digits } no irían en el lugar { OR($places, "ni") }
            }
       *[is]
            { $digits ->
                [one] el { $digits } no va { OR($places, "ni") }
               *[other] { part-digits } no van en el lugar { OR($places, "ni") }
            }
    }
claims-in-but-not-at = { claims-in }, pero no { OR($places, "ni") }
claims-at-least = el { $digit } { part-one-is } al menos { part-times }
claims-just = el { $digit } { part-one-is } solo { part-times }
claims-fewer =
    { $mood ->
        [with] el { $digit } menos de { part-times }
        [is] el { $digit } no está { part-times }
       *[other] el { $digit } no { part-one-is } { part-times }
    }
claims-joined =
    { $count ->
        [2] { $others }, y { $last }
       *[other] { $others }; y { $last }
    }
part-times =
    { $times ->
        [1] una vez
       *[other] { $times } veces
    }

## Hints and answers

hints-pay-for-hint = Cada pista cuesta la quinta parte de los puntos que ganes. ¿Quieres una?
hints-free-here =
    Aquí las pistas son gratis. En una partida con puntos, cada una cuesta la quinta parte.
hints-no-hint-yet =
    { $stage ->
        [over] No tengo ninguna pista de esta partida.
       *[other] No tengo ninguna pista que repetir. Si quieres una, { part-give }: pista.
    }
hints-hint-recalled =
    { $after ->
        [0] Esta fue tu última pista.
       *[other] Tu última pista llegó después de la fila { $after }.
    }
hint-try = Yo probaría { $guess }.
hint-settles =
    { $digits ->
        [one] Así sabrás si está { part-digits }.
       *[other] Así sabrás si están { part-digits }.
    }
coach-notes-hold = Ningún resultado contradice tus notas.
coach-notes-clash = Cada una de tus notas puede ser cierta, pero no todas a la vez.
coach-row-by-row = Para ir fila por fila, { part-give }: más.
coach-note-refuted =
    { $rows ->
        [0] Tu nota de que { $note } está mal: revisa las reglas.
       *[other] Tu nota de que { $note } está mal: revisa { part-rows }.
    }
coach-could-be = Sí, { $code } encaja con todos los resultados.
coach-could-not-be =
    No, no puede ser { $code }. La fila { $row } { $would ->
        [0] no habría tenido
       *[other] habría tenido
    } { part-would }, pero { part-did }.
coach-codes-left =
    { $count ->
        [one] Queda un código posible.
       *[other] Quedan { $count } códigos posibles.
    }
coach-narrowed =
    La fila { $number } fue { $guess }, y dejó { $count ->
        [one] un código.
       *[other] { $count } códigos.
    }
knowing-counts-as-a-hint = Eso cuenta como pista.
knowing-too-many-to-list = Puedo leerlos cuando queden diez o menos.
knowing-nothing-known =
    { $only_together ->
        [yes] Ninguna fila por sí sola muestra qué { part-unit } está o no está.
       *[no] Todavía no hay ningún { part-unit } confirmado ni descartado.
    }
knowing-notes-recalled = Tus notas dicen que { $claims }.
knowing-wrong-notes = Anotaste que { $claims }, pero eso no puede ser.
knowing-rows-hold-more =
    { $rows ->
        [0] Se puede deducir más de tus pistas.
       *[other] Se puede deducir más de { part-rows }.
    }
knowing-pay-for-more =
    { $costs ->
        [yes] ¿Lo quieres como pista, por la quinta parte de tus puntos?
       *[no] ¿Lo quieres como pista?
    }
knowing-pay-for-answer =
    { $offer ->
        [which] Puedo decirte cuáles
        [more] Puedo deducir más
       *[all] Puedo deducirlo
    }, pero es una pista, y cuesta la quinta parte de tus puntos. ¿Te lo digo?
knowing-so-far = Esto es lo que sabes hasta ahora.
found-presence =
    { $present ->
        [yes] Sí, el { $digit } está en el código.
        [no] No, el { $digit } no está en el código.
       *[none] Todavía no se puede saber si el { $digit } está en el código.
    }
found-nowhere = En ninguna parte: el { $digit } no está en el código.
found-anywhere = El { $digit } todavía puede ir en cualquier posición.
found-places =
    { $certain ->
        [0] El { $digit } solo puede ir { OR($unsure) }.
       *[other]
            El { $digit } va { $certain }. { $unsure ->
                [0] { "" }
               *[other] También puede ir { OR($unsure) }.
            }
    }
found-not-at = El { $digit } no va { OR($places, "ni") }.
found-one-of =
    { $certain ->
        [yes] En la posición { $position } va el { OR($digits) }.
       *[no] En la posición { $position } puede ir el { OR($digits) }.
    }
found-none-of =
    { $digits ->
        [0] En la posición { $position } todavía puede ir cualquiera.
       *[other]
            { $certain ->
                [yes]
                    En la posición { $position } no { $digits ->
                        [one] va
                       *[other] van
                    } { part-digits }.
               *[no] En la posición { $position } puede ir cualquiera menos { part-digits }.
            }
    }
found-codes =
    { $count ->
        [1]
            { $codes ->
                [none] Solo encaja un código.
               *[some] Solo encaja { $codes }.
            }
       *[other]
            { $codes ->
                [none] Todavía encajan { $count } códigos.
               *[some] Encajan { $count } códigos: { $codes }.
            }
    }
part-would =
    { $would ->
        [0] ninguno
       *[other] { $would }
    } { $differs ->
        [misplaced] mal
       *[well-placed] bien
    } { $would ->
        [0] colocado
        [one] colocado
       *[other] colocados
    }
part-did =
    { $did ->
        [0] no tuvo ninguno
       *[other] tuvo { $did }
    }

## Looking back at a game

praise-first-try = Descubriste el código a la primera.
praise-all-fitted =
    Muy bien: cada jugada encajaba con las filas anteriores, así que todas podían ganar.
praise-pounced = Después de la fila { $earlier } solo encajaba un código, y fuiste directo a él.
praise-best-row =
    { $claims ->
        [none] La fila { $row } fue tu mejor jugada: la que más opciones descartó.
       *[some] La fila { $row } fue tu mejor jugada. Mostró que { $claims }.
    }
praise-kept-on = Lo intentaste, y así se empieza.
advice-none = No veo nada que mejorar.
advice-repeated =
    La fila { $row } fue igual que la fila { $earlier }. Para oír lo que ya probaste, { part-give }:
    historial.
advice-could-not-win =
    { $praised ->
        [yes] Aun así, { $guess } no podía ganar.
       *[no] La fila { $row } fue { $guess }, que no podía ganar.
    }
advice-overlooked =
    La fila { $earlier } ya mostraba que { $claims }. Antes de jugar, pregunta: ¿qué sé hasta ahora?
advice-check-first =
    Si fuera el código, la fila { $earlier } { $would ->
        [0] no habría tenido
       *[other] habría tenido
    } { part-would }, pero { part-did }. { part-to-test }
part-to-test = Para comprobar un código, { part-give }: puede ser, y luego el código.
advice-test-more =
    La fila { $row } solo probó { part-pegs }. Una jugada como { $guess } prueba más a la vez, así
    que te dice más.
advice-sharper =
    La fila { $row } dejó { $left } códigos posibles. { $at_worst ->
        [1] Jugar ahí { $guess } habría dejado solo uno.
       *[other]
            { $estimated ->
                [yes] Jugar ahí { $guess } habría dejado como mucho unos { $at_worst }.
               *[no] Jugar ahí { $guess } habría dejado como mucho { $at_worst }.
            }
    }

## Reasons, a step at a time

reasons-next-step = ¿Sigo?
reasons-only-those-fit = Cualquier otro código contradice alguna fila. { part-to-test }
reasons-no-chain =
    No tengo una forma corta de explicarlo. { $rows ->
        [0] Se deduce de las reglas.
       *[other] Se deduce de { part-rows }.
    }
# A step must be under 25 words, so these are kept short.
part-row-and =
    { $guess ->
        [none] { part-rows }
       *[some] la fila { $rows } fue { $guess }, y
    }
part-row-which =
    { $guess ->
        [none] { part-rows }
       *[some] la fila { $rows }, con { $guess },
    }
part-row-swapped =
    { $come ->
        [0] la fila { $second }
       *[other] la fila { $second }, con { $come } en vez de { $gone },
    }
part-row-changed =
    { $changed ->
        [0] la fila { $second }
        [one] la fila { $second }, cambiando solo la posición { $changed },
       *[other] la fila { $second }, cambiando solo las posiciones { $changed },
    }
part-hits =
    { $count ->
        [one] un acierto
       *[other] { $count } aciertos
    }
part-count-placed =
    { $count ->
        [one] uno bien colocado
       *[other] { $count } bien colocados
    }
part-change-found =
    { $change ->
        [up] { part-hits } más que
        [down] { part-hits } menos que
       *[none] tantos aciertos como
    }
part-change-placed =
    { $change ->
        [up] { part-count-placed } más que
        [down] { part-count-placed } menos que
       *[none] tantos bien colocados como
    }
part-missed =
    { $missed ->
        [one] un { part-unit }
       *[other] { $missed } { part-units }
    }
step-extra = otro { $digit }
step-hinted = Una pista mostró que { $claims }.
step-suppose = Supongamos que { $claims }.
step-so = Entonces { $claims }.
step-given-so =
    { $mood ->
        [would] Con { $given }, { $claims }.
       *[is] Como { $given }, { $claims }.
    }
step-with-that = Con eso, { $claims }.
step-the-rest =
    { $reason ->
        [found-all] Entonces sus otros { part-units } están fuera.
        [found-rest] Entonces sus otros { part-units } están dentro.
        [placed-all] Entonces los otros no están bien colocados.
        [placed-rest] Entonces los otros están bien colocados.
        [across] Entonces todos los demás están fuera.
        [code-full] Entonces todos los demás están fuera.
        [outside] Entonces todos los demás están dentro.
       *[code-rest] Entonces todos los demás están dentro.
    }

## What the rows show. To "acertar" is to have it well placed or misplaced

shown-glance = { part-row-and } dio { score-in-full }.
shown-found-all =
    { $count ->
        [0] { part-row-and } no acertó nada.
       *[other] { part-row-and } solo acertó { part-pegs }.
    }
shown-found =
    { $rows ->
        [one] { part-row-and } acertó { part-pegs }.
       *[other]
            { $shared ->
                [0] Las filas { $rows } acertaron { part-pegs } en total.
               *[other] Las filas { $rows } acertaron { part-pegs } en total, y solo comparten
                   { $shared }.
            }
    }
shown-found-whole =
    { $rows ->
        [one] { part-row-and } acertó los { part-pegs }.
       *[other] Las filas { $rows }, juntas, acertaron los { part-pegs }.
    }
shown-missed =
    { $rows ->
        [one] { part-row-and } dejó { part-missed } sin acertar.
       *[other]
            { $shared ->
                [0] Las filas { $rows }, juntas, dejaron { part-missed } sin acertar.
               *[other]
                    Las filas { $rows } dejaron { part-missed } sin acertar, y solo comparten
                    { $shared }.
            }
    }
shown-missed-only =
    { $rows ->
        [one] { part-row-and } solo dejó { part-missed } sin acertar.
       *[other] Las filas { $rows }, juntas, solo dejaron { part-missed } sin acertar.
    }
shown-placed-all =
    { $count ->
        [0] { part-row-and } no tuvo ninguno bien colocado.
       *[other] { part-row-and } solo tuvo { part-count-placed }.
    }
shown-placed-rest =
    { $count ->
        [0] { part-row-and } no tuvo ninguno bien colocado.
       *[other] { part-row-and } tuvo { part-count-placed }.
    }
shown-none-misplaced = { part-row-and } no tuvo ninguno mal colocado.
shown-found-change = { part-row-swapped } tuvo { part-change-found } la fila { $first }.
shown-placed-change = { part-row-changed } tuvo { part-change-placed } la fila { $first }.
shown-code-full = El código solo tiene { part-length }.
shown-code-rest = El código necesita { part-length }.
shown-last-place =
    { $placed ->
        [yes] El { $digit } no tiene otro lugar.
       *[no] El { $digit } se queda sin lugares.
    }
shown-last-digit = En la posición { $position } no puede ir otro.
shown-all-placed = No queda ningún { $digit } más.

## What goes wrong if a supposition is true

part-if =
    { $supposed ->
        [none]
            { $given ->
                [none] Entonces
               *[some] Con { $given },
            }
       *[some]
            { $given ->
                [none] Si { $supposed },
               *[some] Si { $supposed }, con { $given },
            }
    }
broken-found-all = { part-if } { part-row-which } acertaría al menos { $more }, { part-in-fact }.
broken-found-rest =
    { $fewer ->
        [0] { part-if } { part-row-which } no acertaría ninguno, { part-in-fact }.
       *[other] { part-if } { part-row-which } acertaría como mucho { $fewer }, { part-in-fact }.
    }
broken-placed-all =
    { part-if } { part-row-which } tendría al menos { $more } bien { $more ->
        [one] colocado
       *[other] colocados
    }, { part-in-fact }.
broken-placed-rest =
    { $fewer ->
        [0] { part-if } { part-row-which } no tendría ninguno bien colocado, { part-in-fact }.
        [one] { part-if } { part-row-which } tendría como mucho uno bien colocado, { part-in-fact }.
       *[other]
            { part-if } { part-row-which } tendría como mucho { $fewer } bien colocados,
            { part-in-fact }.
    }
broken-none-misplaced =
    { part-if } { part-row-which } tendría un { $digit } mal colocado, y no tuvo ninguno.
broken-found-change =
    { part-if } { part-row-swapped } no tendría { part-change-found } la fila { $first }.
broken-placed-change =
    { part-if } { part-row-changed } no tendría { part-change-placed } la fila { $first }.
broken-across = { part-if } no habría lugar para todos los aciertos de { part-rows }.
broken-outside =
    { part-if } quedarían muy pocos para cubrir { part-missed } que { part-rows } no { $rows ->
        [one] acertó
       *[other] acertaron
    }.
broken-code-full = { part-if } el código sería demasiado largo.
broken-code-rest = { part-if } quedarían muy pocos para llenar el código.
broken-last-place = { part-if } el { $digit } se quedaría sin lugares.
broken-all-placed = { part-if } el { $digit } estaría demasiadas veces.
broken-last-digit = { part-if } nada podría ir en la posición { $position }.
broken-in-short =
    { $rows ->
        [0] { part-if } el código no encajaría.
        [one] { part-if } { part-rows } no encajaría.
       *[other] { part-if } { part-rows } no encajarían.
    }
part-in-fact =
    { $count ->
        [0] y no tuvo ninguno
       *[other] y tuvo { $count }
    }
shown-found-each =
    La fila { $first } acertó { $found_first } y la fila { $second } acertó { $found_second }, { $shared ->
        [0] así que se solapan.
       *[other] y solo comparten { $shared }.
    }
