### Spanish: each command's words, its help, and its name in the menu.
### Written by a model. No native speaker has checked it.

## Basics

command-yes = sí
    .help = Acepta lo que te pregunto.

command-no = no
    .help = Rechaza lo que te pregunto.

command-repeat = repite
    .help = Digo otra vez mi última respuesta.

command-stop = silencio
    .help = Dejo de hablar o de pensar.

command-wait = espera
    .help = No juego la jugada que te estoy leyendo.

command-misheard = yo no dije eso
    .help = Si oí mal tu jugada, te devuelvo el intento.

command-help = ayuda
    .help = Te digo lo que importa ahora, y te ofrezco más.

command-more = más
    .help = Sigo con la ayuda, una lista o un repaso.

command-rules = reglas
    .help = Te digo las reglas de esta partida.

command-attempts-left = cuántos intentos quedan
    .help = Te digo cuántos intentos te quedan, y cuánto tiempo.

command-give-up = me rindo
    .help = Termino la partida y te digo el código.

command-new-game = nueva partida
    .help = Elijo otro código para que lo descubras.

command-cancel = cancelar
    .help = Dejo la pregunta o la lección en la que estamos.

command-quit = salir
    .help = Cierro el juego y guardo tu partida para la próxima vez.

## Questions

command-what-now = qué hago ahora
    .help = Te digo qué estoy esperando.

command-well-placed = qué significa bien colocado
    .help = Te lo explico con un ejemplo.

command-misplaced = qué significa mal colocado
    .help = Te lo explico con un ejemplo.

command-why-that-score = explica el resultado
    .help = Te explico el último resultado.

command-how-long = qué longitud tiene el código
    .help = Te digo cuántos dígitos o colores lleva una jugada.

command-which-symbols = qué dígitos hay
    .help = Te digo los dígitos o colores que puedes usar.

command-can-repeat = se pueden repetir
    .help = Te digo si el código puede tener dos iguales.

command-what-i-know = qué sé hasta ahora
    .help = Resumo qué está, qué no y qué tiene ya su posición. Siempre es gratis.

command-the-code = cuál era el código
    .help = Te lo digo cuando termina la partida.

command-thanks = muchas gracias
    .help = Te digo que de nada.

## Rows

command-history = historial
    .help = Leo todas tus jugadas, con su resultado. Cada una es una fila.

command-row = fila tres
    .help = Leo tu tercera jugada y su resultado.
    .menu = leer una fila

command-first-row = primera fila
    .help = Leo tu primera jugada.

command-last-row = última fila
    .help = Leo tu última jugada.

command-last-two-rows = las dos últimas filas
    .help = Leo tus dos últimas jugadas.

command-compare = compara las filas dos y cuatro
    .help = Te digo qué cambió entre ellas, y cómo cambió el resultado.
    .menu = comparar dos filas

command-best-row = mejor fila
    .help = Leo la jugada con mejor resultado.

command-worst-row = la peor jugada
    .help = Leo la jugada con peor resultado.

command-previous-row = fila anterior
    .help = Retrocedo una fila y la leo.

command-next-row = fila siguiente
    .help = Avanzo una fila y la leo.

command-previous-position = posición anterior
    .help = Leo el dígito anterior de la misma fila.

command-next-position = posición siguiente
    .help = Leo el dígito siguiente de la misma fila.

command-position = posición dos
    .help = Te digo qué has probado en la segunda posición.
    .menu = qué probé en una posición

command-digit = dónde probé el cinco
    .help = Te digo qué filas tienen un cinco, dónde, y sus resultados.
    .menu = dónde probé un dígito

command-untried = dígitos sin probar
    .help = Te digo los dígitos que aún no has usado.

## Drafts

command-reuse = copia la fila dos
    .help =
        Copio esa fila como borrador. Un borrador es una jugada que puedes cambiar antes de
        enviarla.
    .menu = copiar una fila

command-same-again = la misma jugada
    .help = Copio tu última jugada como borrador.

command-swap = intercambia las posiciones uno y tres
    .help = El primer dígito y el tercero cambian de lugar.
    .menu = intercambiar dos posiciones

command-change = pon un cinco en la posición dos
    .help = Cambio el segundo dígito por un cinco.
    .menu = cambiar una posición

command-read-draft = lee mi borrador
    .help = Leo tu borrador.

command-send = enviar
    .help = Juego tu borrador.

command-delete = borrar
    .help = Quito el último dígito de tu borrador.

command-clear = borrar todo
    .help = Descarto el borrador entero.

## Notes

command-rule-out = descarta el siete
    .help = Anoto que el código no tiene ningún siete.
    .menu = descartar uno

command-rule-in = el tres está dentro
    .help = Anoto que el código tiene un tres.
    .menu = uno está dentro

command-place = la posición uno es cuatro
    .help = Anoto que el código empieza por cuatro.
    .menu = qué va en una posición

command-unplace = la posición uno no es cuatro
    .help = Anoto que el código no empieza por cuatro.
    .menu = qué no va en una posición

command-either-place = el tres va primero o segundo
    .help = Anoto que hay un tres en una de esas posiciones.
    .menu = va en una de dos posiciones

command-neither-place = el tres no va primero ni segundo
    .help = Anoto que no hay un tres en ninguna de esas posiciones.
    .menu = no va en ninguna de dos posiciones

command-one-of = hay un dos o un tres
    .help = Anoto que el código tiene al menos uno de esos.
    .menu = está uno de dos

command-copies = hay dos cincos
    .help = Anoto que el código tiene justo esa cantidad.
    .menu = cuántas veces está uno

command-notes = mis notas
    .help = Leo tus notas.

command-undo = deshacer
    .help = Deshago el último cambio en tus notas.

command-clear-notes = olvida mis notas
    .help = Borro todas tus notas.

## Coach

command-could-it-be = puede ser uno dos tres cuatro
    .help = Te digo si ese código encaja con tus resultados. No gasta ningún intento.
    .menu = comprobar un código

command-how-many = cuántos códigos quedan
    .help = Cuento los códigos que todavía encajan con tus resultados.

command-hint = pista
    .help = Te digo dónde mirar, luego te pregunto y luego te lo cuento. Todo eso es una pista, y
        cuesta la quinta parte de tus puntos.

command-why = por qué
    .help = Te explico una pista paso a paso. Es gratis.

command-last-hint = última pista
    .help = Te la repito, gratis.

command-suggest = sugiere una jugada
    .help = Te propongo una buena. Cuenta como pista.

command-ask-digit = hay algún cinco
    .help =
        Te lo digo, si los resultados lo muestran. Lo que yo tenga que deducir cuenta como pista.
    .menu = preguntar si uno está

command-ask-places = dónde puede ir el tres
    .help = Te digo en qué posiciones puede ir todavía.
    .menu = preguntar dónde puede ir uno

command-ask-position = qué puede ir en la posición uno
    .help = Te digo qué puede ir ahí todavía.
    .menu = preguntar qué puede ir en una posición

command-which-ones = cuáles son
    .help = Leo los códigos que todavía encajan, si son diez o menos.

command-check-notes = comprueba mis notas
    .help = Te digo si los resultados demuestran que una nota está mal.

command-review = repaso
    .help = Después de una partida, te digo qué hiciste bien y qué te habría ayudado.

## Games

command-games = lista de juegos
    .help = Te digo qué juegos hay.

command-preset = jugar fácil
    .help = Empiezo una partida en modo fácil. Sirve el nombre de cualquier juego.
    .menu = elegir un juego

command-harder = sube el nivel
    .help = Empiezo una partida un nivel más difícil.

command-easier = baja el nivel
    .help = Empiezo una partida un nivel más fácil.

command-length = cinco dígitos
    .help = Empiezo una partida con un código de esa longitud.
    .menu = longitud del código

command-symbols = seis símbolos
    .help = Empiezo una partida con seis dígitos o colores para elegir.
    .menu = número de símbolos

command-attempts = doce intentos
    .help = Empiezo una partida con ese número de intentos.
    .menu = número de intentos

command-no-repeats = sin repetidos
    .help = Empiezo una partida en la que todos los dígitos son distintos.

command-repeats = permitir repetidos
    .help = Empiezo una partida en la que un dígito puede salir más de una vez.

command-custom = reglas personalizadas
    .help = Leo estas formas de cambiar las reglas. También puedes escribir las cuatro en una línea.

command-two-players = dos jugadores
    .help = Juegas con otra persona, por turnos: una crea el código y la otra lo descubre.

command-opponent = jugar contra el jugador dos
    .help = Empiezo un duelo con ese jugador, usando su nombre.
    .menu = jugar contra un jugador

command-match-score = marcador
    .help = Te digo los puntos de cada jugador.

command-one-player = un jugador
    .help = Vuelves a jugar a solas.

command-online-secrets = secretos en línea
    .help = Saco mis códigos de internet, de random punto org.

command-local-secrets = secretos locales
    .help = Elijo mis códigos en este equipo.

## Challenges

command-daily = código del día
    .help = Empiezo el código de hoy, que es el mismo para todos. Tienes una oportunidad al día.

command-share = compartir mi resultado
    .help = Te doy una frase para tus amigos, que no revela el código.

command-puzzle = acertijo fácil
    .help = Te doy unas filas con las que solo encaja un código. También hay medio y difícil.
    .menu = acertijo

command-challenge = retar a un amigo
    .help = Te doy un número con el que otra persona puede jugar este mismo código.

command-play-challenge = aceptar un reto
    .help = Te pido el número que te dieron, y empiezo esa partida.

## Code maker

command-watch = descifra mi código
    .help = Me das un código, y escuchas cómo lo descubro.

command-keep-score = adivina tú
    .help = Piensas un código, y me das el resultado de cada jugada.

command-strategies = lista de estrategias
    .help = Te digo mis formas de descubrir un código.

command-strategy = estrategia entropía
    .help = Juego de esa forma. Sirve el nombre de cualquier estrategia.
    .menu = elegir una estrategia

command-next-move = continúa
    .help = Hago mi siguiente jugada.

command-score = uno y dos
    .help = Me dice que mi jugada tiene uno bien colocado y dos mal colocados.
    .menu = dar el resultado

command-correct = correcto
    .help = Me dice que descubrí tu código.

command-mistake = me equivoqué
    .help = Te digo cómo corregir un resultado.

command-mend = la fila dos era uno y uno
    .help = Cambio el resultado que le diste a mi segunda jugada.
    .menu = corregir un resultado

command-reveal = mi código era uno dos tres cuatro
    .help = Comparo tus resultados con tu código, y busco los que estén mal.
    .menu = comprobar con mi código

## Clock

command-clock-on = poner reloj
    .help = Tienes que descubrir el código antes de que se acabe el tiempo.

command-clock-off = quitar reloj
    .help = Puedes tardar lo que quieras, en todas las partidas.

command-time-left = cuánto tiempo queda
    .help = Te digo cuánto tiempo tienes.

command-pause = pausa
    .help = Detengo el reloj.

command-resume = reanudar
    .help = Vuelvo a poner en marcha el reloj.

command-more-time = más tiempo
    .help = Añado tiempo al reloj.

command-clock-stretch = reloj por tres
    .help = Tienes el triple de tiempo. Puedes llegar hasta diez veces.

## Saves

command-save = guardar partida
    .help = Guardo una copia de esta partida, y le doy un número.

command-save-as = guardar como
    .help = Guardo una copia con el nombre que elijas.

command-saves = lista de partidas
    .help = Leo tus partidas guardadas y sus números.

command-open-save = abrir partida dos
    .help = Seguimos con esa partida guardada.
    .menu = abrir una partida

command-remove-save = eliminar partida dos
    .help = Elimino esa partida guardada.
    .menu = eliminar una partida

command-export = exportar partida
    .help = Pongo esta partida en un archivo que puedes compartir.

command-import = importar un archivo
    .help = Abro una partida desde un archivo.

## Players

command-players = lista de jugadores
    .help = Leo el nombre y el número de cada jugador.

command-player = jugador dos
    .help = Pasa a jugar ese jugador, con sus propias partidas y puntos.
    .menu = cambiar de jugador

command-new-player = nuevo jugador
    .help = Añado un jugador.

command-rename = cambiar mi nombre
    .help = Te pregunto cómo quieres que te llame.

command-remove-player = eliminar jugador dos
    .help = Olvido a ese jugador, con sus partidas y sus puntos.
    .menu = eliminar un jugador

command-leaderboard = clasificación
    .help = Te digo quiénes suman más puntos en este juego.

command-my-scores = mis estadísticas
    .help = Te digo tus victorias y tus puntos.

## Learning

command-how-to-play = cómo se juega
    .help = Te explico el juego.

command-practice = práctica
    .help = Te enseño con una partida corta y fácil.

command-learn-sounds = explica los sonidos
    .help = Reproduzco cada uno de mis sonidos y te digo qué significa.

command-keys = lista de teclas
    .help = Te digo qué hace cada tecla.

command-help-on = ayuda sobre notas
    .help = Leo esa parte de la ayuda. Sirve cualquier tema.
    .menu = ayuda sobre un tema

command-set-up = configurar de nuevo
    .help = Te pregunto cómo quieres jugar, como la primera vez.

command-hello = me oyes
    .help = Te digo si el micrófono funciona.

## Speech

command-slower = más despacio
    .help = Hablo más despacio.

command-faster = más rápido
    .help = Hablo más rápido.

command-rate = velocidad trescientos
    .help = Digo esa cantidad de palabras por minuto.

command-louder = sube el volumen
    .help = Hablo más alto.

command-quieter = baja el volumen
    .help = Hablo más bajo.

command-cues-louder = sube los sonidos
    .help = Subo el volumen de mis pitidos y tonos.

command-cues-quieter = baja los sonidos
    .help = Bajo el volumen de mis pitidos y tonos.

command-earlier = mensaje anterior
    .help = Retrocedo un paso por las cosas que he dicho.

command-later = mensaje siguiente
    .help = Avanzo un paso por las cosas que he dicho.

command-spell = deletrea
    .help = Digo el último código o nombre despacio, parte por parte.

command-beginner = modo principiante
    .help = Explico cada resultado.

command-normal = habla normal
    .help = Doy los resultados de la forma habitual.

command-terse = sé breve
    .help = Doy cada resultado con solo dos números.

command-tones-only = solo tonos
    .help = Doy cada resultado con música, sin palabras.

command-voice = lista de voces
    .help = Te digo qué voces hay. Elige una con la palabra voz y su número.

command-system-voice = voz del sistema
    .help = Hablo con la voz de este equipo.

command-recorded-voice = voz grabada
    .help = Hablo con mi voz grabada, que solo existe en inglés.

command-reader-voice = voz del lector de pantalla
    .help = Hablo a través de tu lector de pantalla.

command-google-voice = voz de Google
    .help = Hablo con una voz de Google, por internet.

command-speaker = lista de altavoces
    .help = Te digo qué altavoces hay. Elige uno con la palabra altavoz y su número.

command-echo-on = poner eco de teclas
    .help = Digo cada tecla que pulsas.

command-echo-off = quitar eco de teclas
    .help = No digo nada mientras escribes.

command-settings = mis ajustes
    .help = Leo tus ajustes principales.

## Listening

command-sleep = duérmete
    .help = No hago caso de lo que se hable hasta que me despiertes.

command-wake = despierta
    .help = Vuelvo a escuchar.

command-push-to-talk = pulsar para hablar
    .help = Solo escucho después de que pulses la barra espaciadora.

command-listen = escucha ahora
    .help = Escucho una vez, como si pulsaras la barra espaciadora.

command-always-listen = escucha siempre
    .help = Escucho todo el tiempo.

command-confirm-always = confirma siempre
    .help = Confirmo contigo cada jugada hablada antes de jugarla.

command-confirm-unsure = confirma si dudas
    .help = Solo confirmo una jugada si puedo haberla oído mal.

command-one-at-a-time = dígito a dígito
    .help = Espero los dígitos de tu jugada de uno en uno.

command-whole-codes = códigos enteros
    .help = Vuelvo a escuchar tu jugada entera de una vez.

command-more-patience = más tiempo para hablar
    .help = Espero más cuando haces una pausa entre palabras.

command-less-patience = menos tiempo para hablar
    .help = Respondo antes cuando haces una pausa.

command-learn-voice = aprende mi voz
    .help = Me enseñas cómo dices cada dígito, en cualquier idioma.

command-learn-word = aprende una palabra
    .help = Me enseñas tu forma de decir un color o un comando.
    .menu = aprender una palabra

command-forget-voice = olvida mi voz
    .help = Borro todo lo que me has enseñado.

command-take-turns = hablar por turnos
    .help = No escucho mientras hablo.

command-barge-in = déjame interrumpir
    .help = Puedes hablar mientras yo hablo.

command-better-hearing = reconocimiento mejorado
    .help = Descargo lo que necesito para entenderte mejor.

command-best-hearing = reconocimiento máximo
    .help = Uso mi reconocedor más potente, que es una descarga grande.

command-remove-better-hearing = eliminar reconocimiento mejorado
    .help = Borro la descarga del reconocimiento mejorado, después de preguntarte.

command-remove-best-hearing = eliminar reconocimiento máximo
    .help = Borro la descarga del reconocimiento máximo, después de preguntarte.

command-basic-hearing = reconocimiento básico
    .help = Escucho de la forma sencilla, sin descargas. Solo funciona en inglés.

command-online-hearing = reconocimiento en línea
    .help = Envío tu voz a Google para saber qué dijiste.

command-microphone = lista de micrófonos
    .help = Te digo qué micrófonos hay. Elige uno con la palabra micrófono y su número.

command-keep-it = conservar
    .help = Conservo el cambio que acabas de hacer, y no lo deshago.

## Display

command-voice-mode = modo voz
    .help = Hablo y escucho.

command-keyboard-mode = modo teclado
    .help = Yo hablo y tú escribes. El micrófono queda apagado.

command-reader-mode = modo lector
    .help = Escribo mis respuestas, y tu lector de pantalla las lee.

command-reader-microphone-on = encender micrófono
    .help = Puedes hablarme también en modo lector.

command-reader-microphone-off = apagar micrófono
    .help = No escucho en modo lector.

command-reader-cues-on = poner sonidos
    .help = Reproduzco mis pitidos y tonos también en modo lector.

command-reader-cues-off = quitar sonidos
    .help = No hago ningún sonido en modo lector.

command-braille-on = poner braille
    .help = Hago que cada fila quepa en una línea braille de cuarenta celdas.

command-braille-off = quitar braille
    .help = Escribo cada fila completa.

command-larger-text = letra más grande
    .help = Agrando el tablero en tu navegador.

command-smaller-text = letra más pequeña
    .help = Reduzco el tablero en tu navegador.

command-language = lista de idiomas
    .help = Te digo qué idiomas hablo. Dame el nombre de uno para cambiar a él.
    .menu = idioma

command-light-theme = tema claro
    .help = El tablero tiene letra oscura sobre fondo claro.

command-dark-theme = tema oscuro
    .help = El tablero tiene letra clara sobre fondo oscuro.

command-yellow-theme = amarillo sobre negro
    .help = El tablero tiene letra amarilla sobre fondo negro, que es lo que más resalta.

command-set = cambiar un ajuste
    .help =
        Leo la ayuda sobre la voz. Para cambiar cualquier ajuste, escribe ajustar, su nombre y el
        valor que quieras.
    .menu = todos los ajustes

## Menus

command-menu = menú
    .help = Te ofrezco todo lo que puedes hacer ahora, opción por opción.

command-menu-down = siguiente
    .help = En el menú, leo la opción siguiente.

command-menu-up = anterior
    .help = En el menú, leo la opción anterior.

command-menu-choose = elegir
    .help = En el menú, elige la opción que acabo de leer.

command-menu-pick = opción tres
    .help = En el menú, elige la tercera opción.

command-menu-named = otros juegos
    .help = En el menú, abre la sección que se llama así.

command-menu-back = volver
    .help = En el menú, vuelvo a las opciones de antes.

command-menu-close = cerrar el menú
    .help = Volvemos al juego.

command-scanning-on = poner barrido
    .help = Leo las opciones una tras otra, y eliges con cualquier tecla.

command-scanning-off = quitar barrido
    .help = Espero a que tú recorras las opciones.

command-scan-seconds = segundos de barrido tres
    .help = Con el barrido, espero ese tiempo después de cada opción.
