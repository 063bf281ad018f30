### Spanish: numbers, shared phrases and taking turns.
### Written by a model. No native speaker has checked it.

# The English common.ftl opens with how messages are written. This pack says "tú", and keeps to words
# known in both Spain and Latin America. A guess is a "jugada", an attempt an "intento", a score a
# "resultado" and a match a "duelo". Digits and colours are both masculine. A bare 1 prints "uno",
# so before a noun it has a variant of its own.

## Numbers, lists and dates

small-numbers =
    cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve
list-locale = es
sentence = { $words }.
date = { FIGURES($day) } de { $month }
day =
    { $days_ago ->
        [0] de hoy
        [1] de ayer
       *[other]
            { $year ->
                [none] del { $day } de { $month }
               *[some] del { $day } de { $month } de { $year }
            }
    }
# As in "el 5 va segundo".
nth =
    { $position ->
        [1] primero
        [2] segundo
        [3] tercero
        [4] cuarto
        [5] quinto
        [6] sexto
        [7] séptimo
       *[8] octavo
    }

## Pegs and games

colour-1 = blanco
colour-2 = verde
colour-3 = azul
colour-4 = rojo
colour-5 = amarillo
colour-6 = morado
colour-7 = rosa
colour-initials = b v az rj am m rs
blank = hueco
game-standard = estándar
game-easy = fácil
game-hard = difícil
game-expert = experto
game-pegs = fichas
game-colours = colores
game-unique = único
game-bulls = toros
game-number = número
game-custom = personalizado
game-daily = código del día
game-puzzle = acertijo

## Shared phrases

part-give =
    { $give ->
        [type] escribe
        [choose] elige
       *[say] di
    }
part-give-first =
    { $give ->
        [type] Escribe
        [choose] Elige
       *[say] Di
    }
part-unit =
    { $unit ->
        [colour] color
       *[digit] dígito
    }
part-units =
    { $unit ->
        [colour] colores
       *[digit] dígitos
    }
part-digits =
    { $digits ->
        [one] el { $digits }
       *[other] los { part-units } { $digits }
    }
part-length =
    { $length ->
        [one] un { part-unit }
       *[other] { $length } { part-units }
    }
part-pegs =
    { $count ->
        [one] un { part-unit }
       *[other] { $count } { part-units }
    }
part-range =
    { $unit ->
        [colour] entre { $symbols }
       *[digit] del { $lowest } al { $highest }
    }
part-repeats =
    { $length ->
        [1] { "" }
       *[other]
            { $repeats ->
                [yes] , que se pueden repetir
               *[no] , sin repetir
            }
    }
part-code =
    { $notation ->
        [range] un número del { $smallest } al { $largest }
        [number] { part-length } { part-range }{ part-repeats }, sin empezar por cero
       *[digits] { part-length } { part-range }{ part-repeats }
    }
part-attempts =
    { $attempts ->
        [one] un intento
       *[other] { $attempts } intentos
    }
part-rules = { part-code }, en { part-attempts }
part-rows =
    { $rows ->
        [one] la fila { $rows }
       *[other] las filas { $rows }
    }
part-row-count =
    { $rows ->
        [one] una fila
       *[other] { $rows } filas
    }
part-guesses =
    { $guesses ->
        [one] una jugada
       *[other] { $guesses } jugadas
    }
part-hints =
    { $hints ->
        [one] una pista
       *[other] { $hints } pistas
    }
part-points =
    { $points ->
        [one] un punto
       *[other] { $points } puntos
    }
part-effort =
    { $hints ->
        [0] { part-guesses }
       *[other] { part-guesses }, con { part-hints }
    }
part-left =
    { $left ->
        [one] Queda un intento.
       *[other] Quedan { $left } intentos.
    }
part-well-placed =
    { $well_placed ->
        [0] ninguno bien colocado
        [one] uno bien colocado
       *[other] { $well_placed } bien colocados
    }
part-misplaced =
    { $misplaced ->
        [0] ninguno mal colocado
        [one] uno mal colocado
       *[other] { $misplaced } mal colocados
    }

## Scores

score-in-full = { part-well-placed }, { part-misplaced }
score-all-placed = { part-well-placed }
score-example = { $well_placed } y { $misplaced }
score-brief =
    { $well_placed ->
        [0]
            { $misplaced ->
                [0] nada
               *[other] cero y { $misplaced }
            }
       *[other] { $well_placed } y { $misplaced }
    }

## Taking turns

prompt-not-an-answer = Eso no sirve ahora.
    .cue = error
prompt-never-mind = Está bien.
prompt-yes-or-no = { part-give-first } sí o no.
prompt-more-on-request = Para oír el resto, { part-give }: más.
prompt-reminder =
    { $stage ->
        [welcome]
            { $hears ->
                [yes]
                    Puedes responder en voz alta o escribir la respuesta y pulsar Intro o escribir
                    omitir.
               *[no] Puedes escribir la respuesta y pulsar Intro o escribir omitir.
            }
       *[other] No hay prisa. Si me necesitas, { part-give }: ayuda.
    }
prompt-your-turn =
    { $stage ->
        [welcome] { part-give-first } omitir para ir directo al juego.
        [over]
            { $in_match ->
                [yes]
                    { part-give-first } dos jugadores para el siguiente turno, o un jugador para
                    terminar el duelo.
               *[no] { part-give-first } nueva partida, aventura, repaso, código del día o salir.
            }
        [secret] ¿Tu código?
        [challenge] ¿El número del reto?
        [watching] Para mi siguiente jugada, { part-give }: continúa.
        [scoring] Dame mi resultado o, para oír mi jugada, { part-give }: continúa.
        [spelling] ¿El nombre?
        [teaching] { part-give-first } pausa para dejarlo por ahora.
        [asleep] Di: despierta.
       *[playing] ¿Tu jugada?
    }
prompt-withdrawn = Olvida mi pregunta.
conversation-lapsed = No oí respuesta, así que no hice nada.
conversation-stopped = Me detengo.
conversation-stopped-thinking = Dejo de pensar.
doubts-was-that-yes = ¿Eso fue un sí?
doubts-confirm-command = ¿Dijiste { $heard }?
doubts-did-you-mean = ¿Quisiste decir: { $meant }?
doubts-confirm-pick = ¿Lo confirmas?
doubts-answer-first = No he jugado eso.
    .cue = error
doubts-one-at-a-time = Una cosa a la vez. Pídeme lo demás después.
remarks-how-to-change = Para cambiarlo, { part-give }: { $sample }.
remarks-left-alone = Está bien. No he cambiado nada.
unusable-ambiguous = Eso puede ser más de un código. Dámelo dígito a dígito.
    .cue = error
unusable-broken-off = No pasa nada. Dame el código entero cuando quieras.
# In Spanish it is the A and the R that could be two colours.
unusable-purple-or-pink =
    Esa letra puede ser dos colores. Escribe A Z para azul, A M para amarillo, R J para rojo o R S
    para rosa.
    .cue = error
unusable-unshifted =
    Parece un teclado francés. Mantén pulsada Mayúsculas para los dígitos, o usa el teclado
    numérico.
    .cue = error
unusable-too-long = Esa línea es demasiado larga. El límite es de mil caracteres.
    .cue = error
unusable-unknown = No te entendí. Escribe ayuda para saber qué puedes hacer.
    .cue = error
unusable-stray = Ahí hay algo que no es un { part-unit }. Dame { part-length }, o escribe ayuda.
    .cue = error
unusable-not-now =
    { $stage ->
        [welcome] Responde primero a la pregunta, o escribe omitir.
        [over] Esta partida ya terminó. Para jugar otra, { part-give } nueva partida.
        [secret] Dame primero el código, o escribe cancelar.
        [challenge] Dame primero el número del reto, o escribe cancelar.
        [teaching] Estoy aprendiendo tu voz. Escribe pausa para dejarlo por ahora.
        [watching] Ahora adivino yo. { part-give-first } continúa, o nueva partida.
        [scoring] Ahora adivino yo. Dame mi resultado, por ejemplo, { $example_score }.
       *[playing] Eso no sirve ahora. Haz una jugada, o escribe ayuda.
    }
    .cue = error
recall-no-earlier = No hay nada antes.
    .cue = edge
recall-no-later = No hay nada después.
    .cue = edge

## Keys as they are typed

key-cleared = Todo borrado.
key-deleted = { $text } borrado
