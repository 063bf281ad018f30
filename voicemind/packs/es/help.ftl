### Spanish: help, and answers to a learner's questions.
### Written by a model. No native speaker has checked it.

## Help

learning-nothing-more = No hay más.
    .cue = edge
learning-how-to-play =
    Yo elijo un código secreto, y tú lo adivinas. Después de cada jugada te digo cuántos
    { part-units } están bien colocados, es decir, en su posición, y cuántos están mal colocados, es
    decir, en el código pero en otra posición. No te digo cuáles son. Usa esos resultados para
    descubrir el código antes de quedarte sin intentos.
learning-keys =
    Las flechas arriba y abajo recorren las filas, e Inicio y Fin van a la primera y a la última.
    Izquierda y derecha recorren una fila. Retroceso de página y Avance de página recorren lo que he
    dicho. F1 es la ayuda, F2 repite, F3 da los intentos y el tiempo, y F4 es una pista. Con Espacio
    escucho una vez. Escape me calla y borra la línea. Control U también la borra, y Control W borra
    una palabra. En una línea vacía, Tabulador o Intro abren el menú.
learning-cues-are-off = Los sonidos están desactivados. Escribe primero: poner sonidos.
learning-code-replaces = Si das otro código, reemplaza a este.
learning-what-matters-now =
    { $stage ->
        [playing]
            { part-give-first } una jugada, por ejemplo, { $example }. O { part-give } pista, o cómo
            se juega.
        [over] { part-give-first } nueva partida, aventura, repaso o código del día.
        [challenge]
            { part-give-first } el número que te dieron. O { part-give } borrar todo, o cancelar.
        [teaching]
            Di lo que te pido, a tu manera. O { part-give } borrar para repetir el último, o pausa.
        [watching] { part-give-first } continúa, historial o nueva partida.
        [scoring]
            { part-give-first } mi resultado, por ejemplo, { $example_score }, o ninguno, o
            correcto.
        [secret] { part-give-first } un código, por ejemplo, { $example }, o cancelar.
        [spelling]
            { $hears ->
                [yes] Di las letras, y luego enviar. O escribe el nombre, o di cancelar.
               *[no] Escribe el nombre, o cancelar.
            }
       *[welcome]
            { part-give-first } voz o teclado según cómo quieras jugar, u omitir para ir directo al
            juego.
    }
learning-finish-the-code = { part-give-first } { $wanted } más, o borrar, o borrar todo.
learning-topics =
    Los temas de ayuda son { $topics }. Para abrir uno, { part-give }: ayuda sobre, y luego su
    nombre.
learning-help-entry = { part-give-first }: { $sample }.
learning-next-topic = Para la ayuda sobre { $topic }, { part-give }: más.
learning-topic-named = Ayuda sobre { $topic }.
topic-basics = lo básico
topic-questions = preguntas
topic-rows = filas
topic-drafts = borradores
topic-notes = notas
topic-coach = entrenador
topic-games = juegos
topic-challenges = retos
topic-code-maker = crear el código
topic-clock = reloj
topic-saves = partidas guardadas
topic-players = jugadores
topic-learning = aprendizaje
topic-speech = voz
topic-listening = escucha
topic-display = pantalla
topic-menus = menús

## The lesson in the sounds

cue-meaning-listening = Te estoy escuchando.
cue-meaning-heard = Te oí.
cue-meaning-missed = No te entendí.
cue-meaning-well-placed = Una nota brillante por cada uno bien colocado. Aquí van dos.
cue-meaning-misplaced = Una nota suave por cada uno mal colocado. Aquí van dos.
cue-meaning-both = Uno bien colocado y dos mal colocados.
cue-meaning-neither = Ningún acierto.
cue-meaning-error = Algo va mal.
cue-meaning-edge = No hay nada más por ese lado.
cue-meaning-clock = Se acaba el tiempo.
cue-meaning-secret-key = Una tecla de un secreto.
cue-meaning-win = Ganaste.
cue-meaning-loss = Perdiste.

## Questions

explaining-code-is-yours = El código es tuyo, y quien adivina soy yo.
explaining-never-which =
    El resultado dice cuántos acertaste, nunca cuáles. Deducirlo es la gracia del juego.
explaining-nothing-scored =
    Todavía no me has dado ningún resultado, así que no hay nada que corregir.
explaining-welcome = De nada.
explaining-code-is-secret =
    El código es secreto hasta que termine la partida. Para terminarla ya y oírlo, { part-give }: me
    rindo.
explaining-well-placed =
    Bien colocado es un { part-unit } correcto en la posición correcta. Si el código empieza por
    { $highest }, y tu jugada también, tienes uno bien colocado.
explaining-misplaced =
    Mal colocado es un { part-unit } correcto en una posición equivocada. { $possible ->
        [no] En esta partida eso no puede pasar.
       *[yes]
            Si el código tiene el { $highest } solo al principio, y tu jugada lo tiene solo al
            final, tienes uno mal colocado.
    }
explaining-repeats =
    { $length ->
        [1] { explaining-length }
       *[other]
            { $repeats ->
                [yes] El mismo { part-unit } puede estar en el código más de una vez.
               *[no]
                    Todos los { part-units } del código son distintos, y los tuyos también tienen
                    que serlo.
            }
    }
explaining-symbols =
    { $unit ->
        [colour] Puedes usar { $symbols }.
       *[digit]
            { $symbols ->
                [1] Puedes usar el { $symbols }.
                [2] Puedes usar { $symbols }.
               *[other] Puedes usar los dígitos del { $lowest } al { $highest }.
            }
    } { $bars_zero ->
        [yes] Un número no puede empezar por cero.
       *[no] { "" }
    }
explaining-length = El código tiene { part-length }.
explaining-code-told =
    { $stage ->
        [over] El código era { $code }.
       *[other] El código es { $code }.
    }
explaining-score-explained =
    La fila { $number } fue { $guess }. { $well_placed ->
        [0]
            { $misplaced ->
                [0] Ninguno de esos está en el código.
               *[other] { "" }
            }
       *[other] { part-well-placed-means }
    } { $misplaced ->
        [0] { "" }
       *[other] { part-misplaced-means }
    }
explaining-how-to-mend =
    Para corregirlo, { part-give }: la fila { $row } era, y luego su resultado. { part-or-reveal }
part-or-reveal =
    O { part-give }: mi código era, y luego el código, y yo buscaré el resultado equivocado.
