### Spanish: a game from start to end.
### Written by a model. No native speaker has checked it.

## Starting

launch-welcome = Te doy la bienvenida a VoiceMind.
launch-there-is-a-menu = La tecla Intro abre un menú en cualquier momento.
launch-save-keeps-its-rules =
    Una partida guardada conserva sus reglas, así que esta no sigue las que pediste.
welcome-i-hear-you = El micrófono funciona.
welcome-that-was-typed = Hola. Eso lo escribiste: dilo en voz alta para probar el micrófono.
# No lone "sí", "no" or "voz" in these questions: a screen reader would say it into the microphone.
welcome-uses-screen-reader = ¿Usas un lector de pantalla?
welcome-silence-the-reader =
    Voy a hablar yo, así que pon tu lector de pantalla en modo de reposo en esta ventana.
welcome-ask-hello = Para probar el micrófono, di hola.
welcome-no-hello =
    No te oí. Revisa que el micrófono esté conectado y sin silenciar. Siempre puedes escribir. Para
    elegir otro, escribe lista de micrófonos.
welcome-offer-practice = ¿Quieres una partida de práctica de dos minutos?
welcome-ask-mode =
    { $scanning ->
        [yes] ¿Cómo quieres jugar?
       *[no]
            ¿Quieres jugar por voz o con el teclado? { $hears ->
                [yes] Dímelo o pulsa 1 o 2.
               *[no] Pulsa 1 o 2.
            }
    }
welcome-ask-mode-with-reader =
    { $scanning ->
        [yes] ¿Cómo quieres jugar?
       *[no]
            ¿Quieres jugar por voz o con el teclado o con tu lector de pantalla? { $hears ->
                [yes] Dímelo o pulsa 1 o 2 o 3.
               *[no] Pulsa 1 o 2 o 3.
            }
    }
practice-opens =
    Vamos a practicar. Esta vez te digo mi código: es 1, 2, 3. Escucha qué resultado da cada jugada.
    Con omitir se termina la práctica.
practice-puzzle =
    Ahora va en serio. Mi código tiene dos dígitos distintos, del 1 al 5, y ya hice dos jugadas por
    ti.
practice-tools-are-free =
    Esas tres ayudas son gratis en todas las partidas. Ahora descubre mi código.
practice-try-history = Para oírlas, { part-give }: historial.
practice-try-what-i-know =
    No hace falta que recuerdes todo eso. { part-give-first }: ¿qué sé hasta ahora?
practice-try-could-it-be =
    Puedes comprobar un código antes de jugarlo. { part-give-first }: ¿puede ser 3 5?
practice-try-this = Ahora { part-give } { $code }.
practice-well-placed = El { $digit } está en su posición, así que está bien colocado.
practice-misplaced =
    El { $digit } está en el código, pero en otra posición, así que está mal colocado.
practice-counts-once =
    Pusiste el { $digit } más de una vez, pero en mi código solo hay uno, así que cuenta una vez.
practice-none-found = Ninguno de esos está en el código.
part-game-stays = Esta partida quedará guardada.
games-another-game = ¿Otra partida?
games-practice-ends = Aquí termina la práctica.
games-clock-waits = El reloj arranca con tu primera jugada.
games-clock-sleeps = El reloj espera hasta entonces, o hasta que escribas una jugada.
games-game-started =
    { $same_rules ->
        [yes] Nueva partida.
       *[no] Descubre mi código: { part-rules }.
    }
games-leave-for-new-game =
    { $wanted ->
        [same] { part-game-stays } ¿La dejas y empiezas una nueva?
        [custom]
            El nuevo código sería así: { part-rules }. { part-game-stays } ¿La dejas y empiezas la
            nueva?
       *[preset] { part-game-stays } ¿La dejas y empiezas una en modo { $preset }?
    }
games-draft-waits = Borrador: { $pegs }.
games-time-left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] Queda un segundo.
               *[other] Quedan { $seconds } segundos.
            }
       *[other]
            { $minutes ->
                [one] Queda un minuto
               *[other] Quedan { $minutes } minutos
            }{ $seconds ->
                [0] .
                [one] { " " }y un segundo.
               *[other] { " " }y { $seconds } segundos.
            }
    }
    .cue =
        { $warning ->
            [yes] clock
           *[no] { "" }
        }
resuming-game-resumed = Tu partida continúa: { part-rules }.
resuming-last-row = La fila { $number } fue { $guess }: { $feedback }. { part-left }
resuming-daily-named = Este es el código del día { $date }.
variants-goodbye = Hasta pronto.
variants-goodbye-kept = Tu partida te estará esperando. Hasta pronto.
variants-quit = ¿Quieres salir?
variants-other-ways = O { part-give } aventura, código del día, acertijo, carrera contra la máquina,
    supervivencia, código escurridizo o dos jugadores.
variants-rules = Hay que descubrir { part-rules }.
variants-games = Los juegos son { $presets }. { part-give-first } jugar, y luego el nombre.
variants-attempts-left =
    { $attempts ->
        [0] No quedan intentos.
        [one] Queda un intento.
       *[other] Quedan { $attempts } intentos.
    }
variants-this-guess = Vas por la jugada { $number }.
variants-rules-refused =
    { $limit ->
        [length] Un código tiene de una a ocho posiciones.
        [symbols] Puede haber de uno a diez símbolos.
        [attempts] Puede haber de uno a noventa y nueve intentos.
        [too-few-symbols] Sin repetidos, ese código necesita más símbolos.
        [colours] Solo hay siete colores.
       *[only-zero] Un número necesita al menos dos símbolos.
    } Las reglas se quedan como están.
    .cue = error
variants-crashed = Algo falló en VoiceMind, pero tu partida está guardada.
    .cue = error
    .printed =
        { $path ->
            [none] { "" }
           *[some] { variants-crashed } Los detalles están en { $path }
        }

## Guessing

drafts-no-draft = No hay borrador.
    .cue = error
drafts-secret-stands =
    El secreto ya está puesto, y no he jugado eso. Para cambiarlo, primero { part-give }: borrar
    todo.
    .cue = error
drafts-send-draft = ¿Lo envío?
drafts-draft-waits = Cámbialo, o dame otro.
drafts-not-played = No lo he jugado. Dilo otra vez, o cámbialo.
drafts-say-it-again = Dilo otra vez.
drafts-secret-taken = Lo tengo.
drafts-secret-ready = ¿Empezamos?
drafts-confirm-guess = ¿Dijiste { $code }?
drafts-draft-told =
    { $news ->
        [read-back]
            { $hidden ->
                [yes] Tu secreto es { $code }.
               *[no] Borrador: { $code }.
            }
        [cleared]
            { $hidden ->
                [yes] Borré tu secreto.
               *[no] Borré { $code }.
            }
        [deleted]
            { $hidden ->
                [yes] Quité el último.
               *[no] Quité el { $code }.
            }
        [dropped]
            { $hidden ->
                [yes] Descarté el código incompleto. Empiézalo de nuevo.
               *[no] Descarté el código incompleto, { $code }.
            }
        [empty-pegs]
            { $hidden ->
                [yes] Borrador: { part-pegs }.
               *[no] Borrador: { $code }.
            } { $wanted ->
                [one] Falta uno.
               *[other] Faltan { $wanted }.
            }
        [piece]
            { $one_at_a_time ->
                [yes]
                    { $hidden ->
                        [yes] ¿Siguiente?
                       *[no] { $code }. ¿Siguiente?
                    }
               *[no]
                    { $hidden ->
                        [yes] Oí { part-pegs }.
                       *[no] Oí { part-pegs }: { $code }.
                    } Dime { $wanted } más, o di: borrar todo.
            }
       *[whole] Borrador: { $code }.
    }
edits-draft-full = Todas las posiciones están llenas. Envíalo, o cambia una ficha.
    .cue = error
edits-not-in-draft = Esa fila no tiene ningún { $digit }.
    .cue = error
part-well-placed-means = { part-well-placed }, es decir, en su posición.
part-misplaced-means = { part-misplaced }, es decir, en el código pero en otra posición.
guessing-explained =
    { $well_placed ->
        [0] Ninguno bien colocado.
       *[other] { part-well-placed-means }
    } { $misplaced ->
        [0] Ninguno mal colocado.
       *[other] { part-misplaced-means }
    }
guessing-left = { part-left }
guessing-send-again = Ya jugaste { $code } en la fila { $against }. ¿Lo envío de todos modos?
guessing-send-anyway = { $code } contradice tu nota de que { $against }. ¿Lo envío de todos modos?
# A row on a braille display. The first of these that fits forty cells is used.
braille-with-attempts =
    { $pegs }: { FIGURES($well_placed) } bien, { FIGURES($misplaced) } mal col., { $left ->
        [one] queda
       *[other] quedan
    } { FIGURES($left) }
braille-long =
    Fila { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } bien, { FIGURES($misplaced) }
    mal col.
braille-short =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } bien { FIGURES($misplaced) } mal
braille-shortest =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } y { FIGURES($misplaced) }

## The clock

clock-no-clock = No hay prisa. Esta partida no tiene reloj.
clock-not-in-practice = La práctica no tiene reloj.
clock-taken-over = Estás jugando en otra ventana, así que aquí puse el reloj en pausa.
clock-paused = El reloj queda en pausa hasta que lo reanudes o hagas una jugada.
clock-more-time = ¿Más tiempo?
clock-more-time-on-request = Puedes pedir más tiempo.

## The end

endings-give-up = ¿Te rindes y te digo el código?
endings-won = ¡Ganaste en { part-guesses }!
    .cue = win
endings-won-puzzle =
    { $guesses ->
        [1] ¡Lo resolviste a la primera!
       *[other] ¡Lo resolviste en { $guesses } jugadas!
    }
    .cue = win
endings-won-turn = ¡{ $name } lo descubrió en { part-guesses }!
    .cue = win
endings-points =
    { $hints ->
        [0] { part-points }.
       *[other] { part-points }, con { part-hints }.
    }
endings-lost =
    { $ending ->
        [out-of-attempts] No quedan intentos.
        [out-of-time] Se acabó el tiempo.
       *[gave-up] { "" }
    } El código era { $secret }.
    .cue = loss
endings-personal-best = Es tu mejor marca en el modo { $preset }.
endings-wins-in-a-row = Llevas { $wins } victorias seguidas.
endings-all-copies-counted =
    { $by_others ->
        [yes] Cuenta todo lo que se usó para este código en este equipo: { part-used }.
       *[no]
            { $too_many ->
                [yes] En total usaste { part-used } para este código, así que cuenta como derrota.
               *[no] Cuenta todo lo que usaste para este código: { part-used }.
            }
    }
endings-not-earned =
    { $why ->
        [finished-before] Ya habías terminado esta partida, así que no da puntos.
        [day-passed] Su día ya pasó, así que no suma a tu racha.
       *[played-here]
            { $daily ->
                [yes] Este código ya se había jugado en este equipo, así que no da puntos ni racha.
               *[no] Este código ya se había jugado en este equipo, así que no da puntos.
            }
    }
endings-turn-recounted =
    { $why ->
        [finished-before] Este turno ya se había jugado, y vale su primer resultado.
        [played-here]
            Este código ya se había revelado en este equipo, así que cuenta como no descubierto.
       *[other] También cuentan las jugadas de otras copias de este turno.
    } { $name } se lleva { part-points }.
part-used =
    { $hints ->
        [0] { part-guesses }
       *[other] { part-guesses } y { part-hints }
    }
