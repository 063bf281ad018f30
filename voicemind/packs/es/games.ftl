### Spanish: the other ways to play.
### Written by a model. No native speaker has checked it.

## The daily code

daily-already-shown = El código de hoy ya se reveló en este equipo, así que no da puntos ni racha.
daily-daily-not-finished = No hay resultado que compartir hasta que termines el código del día.
daily-nothing-to-share =
    No hay resultado que compartir hasta que termines una partida. Para pasarle este código a
    alguien, { part-give }: retar a un amigo.
daily-daily-ended =
    { $streak ->
        [1] Es el primer día de una racha.
       *[other] { part-streak }
    } Cada día hay un código nuevo. Para contarle a alguien cómo te fue, { part-give }: compartir.
daily-played-today =
    { $won ->
        [yes] Descubriste el código de hoy en { part-effort }.
       *[no] Ya usaste tu oportunidad con el código de hoy.
    } { part-streak } Vuelve mañana, que habrá otro.
daily-daily-shared =
    { $won ->
        [no] No descubrí el código de VoiceMind del día { $date }.
       *[yes]
            Descubrí el código de VoiceMind del día { $date } en { part-effort }{ $streak ->
                [0] .
                [1] .
               *[other] , y ya van { $streak } días seguidos.
            }
    }
daily-game-shared =
    { $won ->
        [yes] En { part-effort }, descifré el reto de VoiceMind { $challenge }.
       *[no] No pude descifrar el reto de VoiceMind { $challenge }.
    }
daily-puzzle-shared =
    { $won ->
        [yes] Resolví { part-puzzle } de VoiceMind en { part-effort }.
       *[no] No pude resolver { part-puzzle } de VoiceMind.
    }
part-streak =
    { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Ya van { $streak } días seguidos.
    }

## Challenges

resuming-challenge = Aquí tienes tu reto. Es solo por diversión, sin puntos.
challenges-this-game = Ese es el número de la partida que estás jugando.
challenges-no-code = Un reto necesita un código, y este solo lo sabes tú.
    .cue = error
challenges-not-drawn-yet = Un secreto en línea se elige con tu primera jugada. Pídemelo después.
    .cue = error
challenges-is-that-a-challenge = Eso es un número de reto, no una jugada. ¿Quieres jugar el reto?
challenges-not-a-puzzle =
    Un acertijo no tiene número de reto. Para pasárselo a alguien en un archivo, { part-give }:
    exportar partida.
    .cue = error
challenges-leave-for-challenge = { part-game-stays } ¿La dejas y juegas el reto?
challenges-number-told =
    Para jugar este mismo código, la otra persona dice aceptar un reto, y luego este número.
    { $challenge }.

## Puzzles and levels

part-puzzle =
    un acertijo { $level ->
        [easy] fácil
        [hard] difícil
       *[medium] de nivel medio
    }
puzzles-another-puzzle = ¿Otro acertijo?
puzzles-leave-for-puzzle = { part-game-stays } ¿La dejas y empiezas un acertijo?
puzzles-puzzle-set =
    { $begun ->
        [yes]
            Este es { part-puzzle }: { part-code }. { $attempts_left ->
                [one] Queda un intento.
               *[other] Quedan { $attempts_left } intentos.
            }
       *[no] Este es { part-puzzle }: { part-rules }.
    } Solo un código encaja con estas filas.
puzzles-why-helps =
    { $stage ->
        [over] Para oír cómo se descubre, { part-give }: por qué.
       *[other] Si no sabes cómo seguir, { part-give }: por qué.
    }
progression-no-such-puzzle = No hay más niveles de acertijo por ese lado.
    .cue = edge
progression-hardest = No tengo ningún juego más difícil que este.
    .cue = edge
progression-easiest = No tengo ningún juego más fácil que este.
    .cue = edge
progression-offer-level =
    { $harder ->
        [yes] Esto te resulta fácil. ¿Probamos un juego más difícil?
       *[no] Estas partidas han sido duras. ¿Probamos un juego más fácil?
    }

## The computer guesses

codemaker-give-me-a-code = Dame un código para descifrar. Antes puedes elegir una estrategia.
codemaker-go-on = ¿Sigo?
codemaker-sampling = Hay demasiados códigos para evaluarlos todos, así que evaluaré solo algunos.
codemaker-every-score-right = Todos los resultados son correctos para ese código.
codemaker-mend-scores = ¿Lo corrijo y sigo?
codemaker-score-it = ¿Cuántos hay bien colocados, y cuántos mal colocados?
codemaker-leave-to-make-code = { part-game-stays } ¿La dejas y adivino yo tu código?
codemaker-think-of-a-code =
    Piensa un código. Tengo que descubrir { part-rules }. Responde a cada jugada con dos números,
    primero los bien colocados y luego los mal colocados. Por ejemplo: { $example_score }.
codemaker-strategies =
    Mis estrategias son { $strategies }. { part-give-first } estrategia, y luego su nombre.
codemaker-strategy-chosen = Usaré la estrategia { $strategy }.
codemaker-computer-guessed =
    Pruebo { $code }. { $feedback ->
        [none] { "" }
       *[some] { $feedback }.
    }
codemaker-computer-finished =
    { $won ->
        [yes] Descifré tu código en { part-guesses }.
       *[no] Me quedé sin intentos. ¡Ganaste!
    }
    .cue = win
codemaker-score-taken = { $feedback }.
codemaker-score-refused =
    Con { $guess }, este resultado es imposible: { score-in-full }. Dámelo otra vez.
    .cue = error
codemaker-scores-conflict =
    Ningún código encaja con { part-rows }, así que hay un resultado equivocado. Para corregir uno,
    { part-give }: la fila { $first } era, y luego su resultado. { part-or-reveal }
    .cue = error
codemaker-wrong-score =
    La fila { $number } fue { $guess }, y su resultado debía ser: { $right }. Me dijiste
    { score-in-full }.
strategy-name-best = óptima
strategy-name-knuth = Knuth
strategy-name-entropy = entropía
strategy-name-genetic = genética
strategy-name-random = aleatoria
strategy-name-brute-force = fuerza bruta

## Two players

match-overheard =
    Dos jugadores. Quien crea el código gana un punto por cada jugada que necesite su rival.
    Cuidado: tu rival puede oír lo que dices, y también el eco de teclas de un lector de pantalla.
    No mostraré ni diré un secreto, salvo que me pidas leer el borrador.
match-swap-roles = ¿Cambiamos los papeles y seguimos?
match-no-match = No hay ningún duelo. Para empezar uno, { part-give }: dos jugadores.
match-match-over = El duelo terminó.
match-bad-name = Un nombre tiene como mucho sesenta letras o signos, en una sola línea.
    .cue = error
match-not-yourself = Ese jugador eres tú. Elige otro como rival.
    .cue = error
match-leave-for-match = { part-game-stays } ¿La dejas y empiezas un duelo de dos jugadores?
match-turn-resumed = Esto es un duelo: { $first } contra { $second }. Adivina { $breaker }.
match-opponents =
    Juega { $first } contra { $second }. { $named ->
        [yes] { "" }
       *[no]
            { $aloud ->
                [yes]
                    Si tu rival tiene número de jugador, di: jugar contra el jugador, y luego el
                    número.
               *[no] Para ponerle nombre, escribe: mi rival es, y luego el nombre.
            }
    }
match-ask-secret = { $setter }, dame tu secreto: { part-length } { part-range }.
match-turn-started = { $breaker }, descubre el código en { part-attempts }.
match-match-score =
    { $first } tiene { $first_points ->
        [one] un punto
       *[other] { $first_points } puntos
    }, y { $second } tiene { $second_points ->
        [one] un punto.
       *[other] { $second_points } puntos.
    }
match-nobody-wins = No gana nadie, porque falta el turno de al menos un jugador.
match-uneven = El último turno no cuenta, porque solo lo jugó uno de los dos.
part-high =
    { $high ->
        [one] un punto
       *[other] { $high } puntos
    }
match-drawn = Empate, con { part-high } cada uno.
match-won = ¡Gana { $name }, por { part-high } a { $low }!
    .cue = win
