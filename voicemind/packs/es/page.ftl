### Spanish: what the browser board prints. None of it is spoken.
### Written by a model. No native speaker has checked it.

## The parts of the page that never change

frame-language = es
frame-name = VoiceMind
frame-views = Vistas
frame-game = Partida
frame-games = Elegir un juego
frame-saves = Partidas guardadas
frame-scores = Puntuaciones
frame-settings = Ajustes
frame-help = Cómo se juega
frame-board = El tablero
frame-box = Jugada o comando
frame-enter = Aceptar
frame-stray = En este juego no hay ninguna ficha con ese número.
frame-lost =
    No logro conectar con el juego, y sigo intentándolo. Si se cerró, vuelve a abrirlo. Luego usa su
    nueva ventana, o abre su nueva dirección.
frame-unsent = Eso no llegó al juego. Inténtalo otra vez.
frame-unfit = El juego no puede usar lo que escribiste ahí. Revísalo, por favor.
frame-copied = Copiado.
frame-not-copied = El navegador no dejó copiarlo. Selecciona el texto y cópialo tú.
frame-replaced = El juego pasó a una ventana nueva. Puedes cerrar esta.
frame-back = Conexión recuperada.
frame-closed = El juego se cerró. Vuelve a abrirlo, y usa su nueva ventana o su nueva dirección.
frame-no-script = El tablero necesita JavaScript. También puedes jugar en la terminal.

## Headings, labels and help

page-refused =
    Abre la dirección completa que mostró VoiceMind. Cambia cada vez que se inicia el juego.
page-heading =
    { $stage ->
        [welcome] Te doy la bienvenida
        [over]
            { $broken ->
                [yes] Código descifrado
               *[no] Fin de la partida
            }
        [secret]
            { $hidden ->
                [yes] Tu secreto
               *[no] Tu código
            }
        [challenge] El número del reto
        [watching] Mi jugada
        [scoring] Mi jugada
        [spelling] El nombre
        [teaching] Aprendiendo tu voz
       *[playing] Tu jugada
    }
page-rules = { part-rules }.
page-challenge-brings-rules = El número trae las reglas y el código de quien te reta.
page-palette = Fichas para elegir
page-empty = vacía
page-hidden = oculta
page-secret = Secreto
page-covered = tapado
page-history = Jugadas hasta ahora
page-no-rows = Todavía no hay jugadas.
page-row = Fila
page-guess = Jugada
page-score = Resultado
page-reuse = Copiar
page-row-number = Fila { FIGURES($number) }
page-position-number = Posición { FIGURES($number) }
page-player-number = Jugador { FIGURES($number) }
page-figure = { FIGURES($number) }
page-well-placed = Bien colocados
page-misplaced = Mal colocados
page-well-placed-count =
    { FIGURES($well_placed) } bien { $well_placed ->
        [one] colocado
       *[other] colocados
    },
page-misplaced-count =
    { FIGURES($misplaced) } mal { $misplaced ->
        [one] colocado
       *[other] colocados
    }
page-attempts-left = Intentos restantes
page-time-left = Tiempo restante
page-paused = En pausa
page-transcript = Lo que se ha dicho
page-copy = Copiar
page-your-answer = Tu respuesta
page-could-it-be = puede ser
page-mend-a-score = Corregir un resultado
page-wrong-row = Fila equivocada
page-really-well-placed = Bien colocados en realidad
page-really-misplaced = Mal colocados en realidad
page-hints = Pistas hasta ahora
page-ask-the-coach = Pregunta al entrenador
page-about-peg = Sobre esta ficha
page-about-position = Sobre esta posición
page-notes = Notas
page-make-a-note = Anotar
page-peg = Ficha
page-position = Posición
page-or-peg = O esta ficha
page-or-position = O esta posición
page-copies = Cuántas
page-chart = Cómo se redujeron los códigos posibles
page-chart-scale =
    La escala es logarítmica: cada vez que quedan la mitad, la barra se acorta lo mismo.
page-after = Después de
page-at-the-start = Ninguna fila
page-codes-possible = Códigos posibles
page-daily = El código del día
page-puzzles = Acertijos
page-challenges = Retos
page-challenge-number = El número que te dieron
page-presets = Modos de juego
page-custom = Tus propias reglas
page-length = Longitud
page-symbols = Símbolos
page-attempts = Intentos
page-repeats = Repetidos
page-repeats-allowed = Permitidos
page-repeats-barred = Ninguno
page-company = Uno o dos jugadores
page-opponent = Nombre de tu rival
page-clock = El reloj
page-code-maker = Crea tú el código
page-strategy = Estrategia
page-this-game = Esta partida
page-your-saves = Tus partidas guardadas
page-name = Nombre
page-file = Archivo
page-files = Archivos
page-leaderboard = Clasificación
page-no-scores = Todavía no se ha terminado ninguna partida con puntos.
page-leaders =
    { $preset ->
        [none] Todos los juegos
       *[some] Más puntos en el modo { $preset }
    }
page-player = Jugador
page-points = Puntos totales
page-wins = Victorias
page-wins-of-games = { FIGURES($wins) } de { FIGURES($games) }
page-players = Jugadores
page-settings =
    { $group ->
        [board] El tablero
        [speech] Voz
        [listening] Escucha
        [reader] Lector de pantalla y terminal
       *[play] Juego
    }
page-the-game = El juego
page-pins = Las marcas
page-black-pin = Una marca negra es uno bien colocado.
page-white-pin = Una marca blanca es uno mal colocado.
page-this-page = En esta página
page-keys-pegs =
    Elige fichas de la fila que hay sobre tu jugada, o haz clic en una ficha de la jugada para
    cambiarla.
page-keys-on-a-peg =
    En una ficha, escribe dígitos, o cámbiala con las flechas arriba y abajo, y muévete con
    izquierda y derecha.
page-keys-send = En una ficha, Retroceso la vacía e Intro envía la jugada.
page-keys-box = El cuadro de texto acepta cualquier jugada o comando. Escape hace callar al juego.
page-keys-empty-box =
    Con el cuadro vacío, Intro abre el menú, las flechas leen las filas y Espacio escucha una vez.
page-keys-earlier =
    En el cuadro, Retroceso de página y Avance de página recorren lo que se ha dicho.
page-keys-function = F1 es la ayuda, F2 repite, F3 da los intentos y el tiempo, y F4 es una pista.
page-keys-gamepad =
    En un mando de juego, la cruceta hace de flechas, el botón de abajo es Intro y el de la derecha
    es Escape.
page-commands = Todos los comandos

## Buttons. One that is not here has the words of its command

button-stop = Silencio
button-send = Enviar
button-could-it-be = ¿Puede ser?
button-skip = Omitir
button-score = Enviar el resultado
button-mend = Corregir
button-next-turn = Siguiente turno
button-end-match = Terminar el duelo
button-what-i-know = ¿Qué sé hasta ahora?
button-why = ¿Por qué?
button-how-many = Cuántos códigos quedan
button-share = Compartir
button-share-daily = Compartir
button-ask-digit = ¿Está en el código?
button-ask-places = ¿Dónde puede ir?
button-digit = ¿Dónde la probé?
button-ask-position = ¿Qué puede ir ahí?
button-compare = Comparar las dos últimas filas
button-which-ones = ¿Qué códigos quedan?
button-rule-in = Está en el código
button-rule-out = No está en el código
button-place = Va en esa posición
button-unplace = No va en esa posición
button-one-of = Una de las dos fichas
button-either-place = En una de las dos posiciones
button-copies = Justo esa cantidad
button-reuse = Copiar la fila { FIGURES($row) }
button-daily = Jugar el código de hoy
button-puzzle =
    { $level ->
        [easy] Acertijo fácil
        [hard] Acertijo difícil
       *[medium] Acertijo medio
    }
button-preset = Jugar { $preset }
button-play-challenge = Jugar este reto
button-custom = Jugar con estas reglas
button-opponent = Empezar un duelo
button-keep-score = Adivina tú, yo doy los resultados
button-strategy = Usar esta estrategia
button-save = Guardar
button-save-as = Guardar con este nombre
button-import = Importar
button-export = Exportar
button-open-save =
    { $name ->
        [none] Abrir partida { FIGURES($which) }
       *[some] Abrir { $name }
    }
button-remove-save =
    { $name ->
        [none] Eliminar partida { FIGURES($which) }
       *[some] Eliminar { $name }
    }
button-remove-player = Eliminar a { $name }
button-new-player = Añadir un jugador
button-set = Ajustar { $setting }
button-practice = Jugar una partida de práctica
page-journey = La aventura
page-lock = Cerradura { FIGURES($number) }
page-lock-with-stars = Cerradura { FIGURES($number) }: { FIGURES($stars) } de 3 estrellas
page-par = Par
page-ways = Más formas de jugar
page-opponent-scores = Resultados de tu rival
page-month = Mes
page-day = Día
page-progress = Progreso
page-trend = Media de jugadas en el modo { $preset }. Cuanto más corta la barra, mejor.
page-games-back = Partidas atrás
page-block = De { FIGURES($first) } a { FIGURES($last) }
page-guesses = Jugadas
button-race = Correr contra { part-opponent }
button-dated-code = Jugar el código de ese día
