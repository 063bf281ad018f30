### Spanish: the menu. A command's own choice is in commands.ftl.
### Written by a model. No native speaker has checked it.

## Moving through it

menu-closed = Menú cerrado.
menu-no-such-choice = Esa opción no existe.
    .cue = edge
menu-no-such-letter = Ninguna opción empieza así.
    .cue = edge
menu-how-to-move =
    { $scanning ->
        [yes] Pulsa cuando oigas la opción que quieres.
       *[no]
            { $by_voice ->
                [yes] Di siguiente, anterior, elegir o volver.
               *[no] Muévete con las flechas arriba y abajo. Intro elige, y Escape vuelve atrás.
            }
    }
menu-chosen = opción actual
menu-place = { $number } de { $count }
scanning-offer = Si juegas con un solo pulsador, púlsalo ahora.
scanning-resting = Pulsa cuando quieras seguir.

## Choices and titles

label-menu = menú
label-back = volver
label-skip = omitir
label-other-choices = otras opciones
label-make-a-guess = hacer una jugada
label-make-the-code = crear el código en voz alta
label-give-the-number = dar el número
label-spell-the-name = deletrear el nombre
label-your-draft = tu borrador
label-your-secret = tu secreto
label-test-draft = comprobar si puede ser
label-change-draft = cambiarlo
label-next-turn = siguiente turno
label-keep-that-change = ¿Conservas ese cambio?
label-undo-it = deshacerlo
label-by-voice = por voz
label-by-keyboard = con el teclado
label-by-reader = con tu lector de pantalla
label-by-switch = con un pulsador
label-colours = colores
label-digits = dígitos
label-first-digit = el primer dígito
label-first-letter = la primera letra
label-space = espacio
label-that-is-all = eso es todo
label-player = { $player }.
label-position = posición { $position }
label-number-so-far = { $number }. ¿Siguiente?
label-setting-and-value = { $setting }: { $value }
section-this-game = esta partida
section-other-games = otros juegos
section-saves = partidas guardadas
section-players = jugadores
section-settings = ajustes
section-help = ayuda
group-speech = voz
group-listening = escucha
group-play = el juego
group-reader = lector de pantalla
group-board = el tablero
puzzle-level-easy = fácil
puzzle-level-medium = medio
puzzle-level-hard = difícil

## What is asked for a command's slot

slot-any = ¿Cuál?
slot-row = ¿Qué fila?
slot-other-row = ¿Y qué otra fila?
slot-position = ¿Qué posición?
slot-first = ¿Qué posición?
slot-other-position = ¿Y qué otra posición?
slot-second = ¿Y qué otra posición?
slot-other-digit = ¿O cuál?
slot-copies = ¿Cuántos?
slot-length = ¿Cuántos?
slot-symbols = ¿Cuántos?
slot-attempts = ¿Cuántos?
slot-well-placed = ¿Cuántos bien colocados?
slot-misplaced = ¿Cuántos mal colocados?
slot-preset = ¿Qué juego?
slot-level = ¿Qué nivel?
slot-kind = ¿De qué tipo?
slot-topic = ¿Qué tema?
slot-save = ¿Qué partida?
slot-player = ¿Qué jugador?
slot-rival = ¿qué rival?
slot-greeting = ¿qué saludo?
