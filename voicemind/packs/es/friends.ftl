### Jugar con alguien que está lejos. Model-written, and no native speaker has checked it.

rival =
    { $name ->
        [none]
            { $number ->
                [1] tu rival
               *[other] rival { $number }
            }
       *[some] { $name }
    }

## Numbers to pass on

dictation-dictated =
    { $kind ->
        [challenge] El número del reto es { $number }.
        [reply] Tu número de respuesta es { $number }.
       *[invite] La invitación es { $number }.
    }
dictation-no-number =
    No te he dado ningún número desde que empecé. Para uno anterior, { part-give }: mis rivales, o
    mi número de respuesta.
dictation-use-number =
    { $number_for ->
        [challenge] Eso parece un número de reto. ¿Quieres jugarlo?
        [reply] Eso parece un número de respuesta. ¿Lo anoto como respuesta de tu rival?
       *[invite] Eso parece una invitación. ¿Quieres unirte con ella?
    }
dictation-wanted =
    { $kind ->
        [challenge] { part-give-first } el número del reto, o cancelar.
        [reply] { part-give-first } el número de respuesta que te dieron, o cancelar.
       *[invite] { part-give-first } el número de la invitación, o cancelar.
    }
dictation-so-far = Tengo { $number }. Dime el resto, o di: borrar todo.
dictation-refused =
    { $number ->
        [none] Eso
       *[some] { $number }
    } { $kind ->
        [challenge] no es un número de reto.
        [reply] no es un número de respuesta.
       *[invite] no es una invitación.
    } { $flaw ->
        [not-digits] Necesito dígitos, sin letras.
        [too-short] Es demasiado corto.
        [too-long] Es demasiado largo.
       *[wrong-digit] Hay un dígito mal, o dos cambiados de sitio.
    } { $stage ->
        [challenge] { part-give-first } el número desde el principio, o cancelar.
       *[other] Compruébalo con quien te lo dio.
    }
    .cue = error

## Challenges and replies

own-secret-give-a-secret =
    Dame un secreto para tu rival: { part-length } { part-range }. No lo mostraré ni lo diré.
drafts-use-secret = ¿Uso ese secreto?
own-secret-challenge-set =
    Para jugar tu secreto, { $rival } dice aceptar un reto, y luego este número. Cuando te llegue su
    número de respuesta, { part-give }: anotar respuesta.
replies-pass-it-on = Para saber cómo te fue, tu rival dice anotar respuesta, y luego este número.
replies-send-yours-too =
    Para que tu rival también lleve la cuenta, { part-give }: mi número de respuesta, y envíaselo.
replies-first-result-stands = Ya habías jugado este reto, así que vale tu primer resultado.
replies-none-finished =
    Tendrás un número de respuesta cuando termines un reto, una carrera o un duelo a distancia.
replies-already-counted = Ya anoté una respuesta a ese reto, y solo cuenta una vez.
    .cue = error
replies-no-such-challenge =
    Esa respuesta no es de ninguno de tus retos. Compruébala con tu rival, y comprueba que aquí esté
    elegido tu jugador.
    .cue = error
replies-same-as-own = Ese es tu propio número de respuesta. ¿Tu rival te dio justo el mismo?

## Rivals

effort-theirs =
    { $ending ->
        [found] { $rival } necesitó { part-guesses }
        [gave-up] { $rival } se rindió
       *[not-found] { $rival } no descubrió el código
    }
effort-mine =
    { $ending ->
        [found] tú necesitaste { WORDS($guesses, "cardinal-feminine") }
        [gave-up] tú te rendiste
       *[not-found] tú no descubriste el código
    }
effort-hints =
    { $most ->
        [yes] con { part-hints } o más
       *[no] con { part-hints }
    }
standing =
    { $lead ->
        [mine] Vas ganando { $high } a { $low }.
        [theirs] { $rival } va ganando { $high } a { $low }.
        [level] Hay empate a { $high }.
       *[unplayed] Todavía no hay ninguna ronda terminada.
    }
scores-settled =
    { $theirs }, y { $mine }. { $winner ->
        [mine] Ganas la ronda.
        [theirs] { $rival } gana la ronda.
       *[neither] La ronda queda en empate.
    }
    .cue = friend
scores-their-outcome = { $effort }.
    .cue = friend
scores-finish-yours = Termina tú ese código, y te diré quién gana.
scores-ask-for-one = Para terminar la ronda, pídele un reto y juégalo.
scores-how-to-name = Para ponerle nombre a tu rival, { part-give }: renombrar rival.
scores-how-to-move = Si era otra persona, { part-give }: era otro rival.
scores-name-taken = Otro rival ya tiene ese nombre o ese número. Elige otro.
    .cue = error
scores-named =
    { $is_new ->
        [yes] { $rival } es tu rival número { $number }, y tu próximo reto cuenta para ese marcador.
       *[no] Tu rival número { $number } ahora se llama { $rival }.
    }
rivals-none-yet =
    Todavía no tienes rivales. Para jugar con alguien, { part-give }: preparar un reto, partida por
    teléfono, u organizar una carrera.
rivals-no-such-rival =
    No tienes ese rival. { part-give-first } mis rivales para oírlos, o nuevo rival para añadir uno.
    .cue = error
rivals-nothing-to-move = Todavía no hay ningún reto ni respuesta que cambiar de rival.
    .cue = error
rivals-still-playing = Ahora estás jugando con ese rival. Primero, { part-give }: colgar.
    .cue = error
rivals-standing =
    { $name ->
        [none] Rival { $number }, sin nombre.
       *[some] Rival { $number }, { $name }.
    }
rivals-awaited = { $rival } aún no ha respondido al reto { $challenge }.
rivals-chosen = Tu próximo reto será contra { $rival }.
rivals-moved = Ahora eso cuenta contra { $rival }.
rivals-confirm-remove-rival = ¿Elimino a { $rival }, con el marcador y los retos que esperan respuesta?
rivals-removed = Eliminé a { $rival }.

## By telephone

telephone-begins =
    Partida por teléfono. La otra persona empieza una también. Se juega por turnos: una crea un
    código y la otra lo descubre. Para terminar, { part-give }: colgar.
telephone-who-starts = Una persona contesta sí, y la otra no. ¿Creas tú el primer código?
telephone-give-a-secret =
    Te toca crear el código. { $hears ->
        [yes] Tapa el teléfono, y dame
       *[no] Dame
    } tu secreto: { part-length } { part-range }.
telephone-friend-breaks =
    Léele a tu rival el número del reto. Para oírlo de nuevo, { part-give }: repite el número. Cuando
    te dé su número de respuesta, { $hears ->
        [yes] di anotar respuesta, y luego ese número.
       *[no] { part-give } ese número.
    }
telephone-friend-sets =
    Ahora tu rival crea un código. Cuando te dé el número, { $hears ->
        [yes] di aceptar un reto, y luego ese número.
       *[no] { part-give } ese número.
    }
telephone-awaited =
    { $kind ->
        [reply] Espero el número de respuesta de tu rival. Di anotar respuesta, y luego el número.
       *[challenge] Espero el número de tu rival. Di aceptar un reto, y luego el número.
    } También puedes decir: repite el número, o colgar.
telephone-send-each-guess = Por teléfono, solo juego lo que dices cuando después dices: enviar.
telephone-drafted = { $code }. Para jugarlo, di: enviar.
telephone-ready-to-set = Léeselo a tu rival. Después, ¿creas tú un código?
telephone-paused =
    De acuerdo. Cuando quieras seguir, { part-give }: partida por teléfono. Para terminar, colgar.
telephone-ended = La partida por teléfono ha terminado.
telephone-already-live = Estás jugando en directo. Primero, { part-give }: colgar.
    .cue = error

## Live

live-may-connect =
    Para jugar en directo, me conecto { $public ->
        [yes] al servidor público de Magic Wormhole, en { $host }.
       *[no] al servidor { $host }.
    } Ese servidor ve tu dirección de internet, y cuándo juegas. Lo demás solo puede leerlo el juego
    de tu rival: tu nombre de jugador, códigos, jugadas, cuántas pistas usas y saludos. No envío
    sonido. ¿Puedo conectarme?
live-connecting = Conectando.
live-inviting =
    Para { $duel ->
        [yes] este duelo,
       *[no] esta carrera,
    } tu rival dice unirme, y luego este número. Puedes seguir jugando mientras esperas.
    .cue = friend
live-relay-says = El servidor tiene un aviso: { $text }
live-own-invitation = Esa es tu propia invitación. Es para que se una tu rival.
    .cue = error
live-joined = Ya hay conexión con { $rival }.
    .cue = friend
live-already-playing =
    Ya estás jugando con { $rival }. { part-give-first } revancha, o primero colgar.
    .cue = error
live-nobody =
    No estás jugando con nadie en directo. Para empezar, { part-give }: organizar una carrera,
    organizar un duelo, o unirme.
live-called-off = Ya no espero a tu rival.
live-hang-up = ¿Dejas de jugar con tu rival?
games-ends-the-match = Eso terminaría el juego con tu rival.
live-hung-up = Dejaste de jugar con { $rival }.
live-finish-alone =
    Tu partida se conserva. Termínala a solas, y te daré un número de respuesta para decidir la
    ronda.
live-offline = El juego en directo está desactivado. Te preguntaré antes de volver a conectarme.
live-secret-can-wait =
    Tu rival necesita tu secreto. Cuando quieras, { part-give }: poner mi código. O bien: colgar.
live-cut-off = Se perdió la conexión. Sigue jugando, que yo lo sigo intentando.
    .cue = friend
live-reconnected = Volvió la conexión.
    .cue = friend
live-no-answer =
    El juego de { $rival } no contesta. Sigo a la espera. Para dejarlo, { part-give }: colgar.
    .cue = friend
live-answers-again = { $rival } ha vuelto.
    .cue = friend
part-live-again =
    { $hosting ->
        [yes] Organiza la partida otra vez para tener una invitación nueva.
       *[no] Comprueba el número, o pide una invitación nueva.
    }
part-live-instead = Un reto no necesita internet. { part-give-first }: preparar un reto.
live-failed =
    { $failure ->
        [no-relay]
            No pude llegar al servidor. Revisa tu conexión a internet y el ajuste servidor de
            enlace. { part-live-instead }
        [refused]
            El servidor me rechazó. Prueba más tarde, o con otro servidor de enlace.
            { part-live-instead }
        [nobody-there]
            { $hosting ->
                [yes] Alguien empezó a unirse, y dejó de contestar.
               *[no] Nadie espera con esa invitación. Puede que esté mal, o que ya se haya usado.
            } { part-live-again }
        [wrong-number]
            { $hosting ->
                [yes] Alguien probó un número equivocado, así que tu invitación ya no sirve.
               *[no] Esa invitación está mal.
            } { part-live-again }
        [crowded] Ya hay dos personas usando esa invitación. { part-live-again }
        [newer]
            Tu rival tiene un VoiceMind más nuevo. Actualiza el tuyo para jugar en directo.
            { part-live-instead }
        [older] Tu rival tiene un VoiceMind más antiguo, y debe actualizarlo. { part-live-instead }
        [nonsense]
            El otro juego envió algo que va contra las reglas, así que colgué. Puedes organizar otra
            partida, o unirte a una.
        [friend-left] { $rival } se fue. Para volver a jugar, hace falta una invitación nueva.
       *[broken] La conexión dejó de funcionar. Puedes organizar otra partida, o unirte a una.
    }
    .cue = friend
rounds-begins =
    { $duel ->
        [yes] Empieza el duelo. Descubre el código que puso { $rival }.
       *[no] Empieza la carrera. { $rival } y tú buscan el mismo código.
    } Gana quien use menos jugadas, así que tómate tu tiempo.
    .cue = friend
rounds-other-game-kept = Tu otra partida queda guardada.
rounds-was-live = Esta partida empezó en directo. Termínala, y te daré un número de respuesta.
rounds-hints-count = Tu rival sabrá cuántas pistas usaste. Si hay empate, gana quien use menos.
rounds-secret-wanted =
    Dame un secreto para { $rival }: { part-length } { part-range }{ part-repeats }.
rounds-waiting-for-friend =
    { $duel ->
        [yes] Tu secreto está listo. Empezamos cuando { $rival } ponga el suyo.
       *[no] Empezamos cuando { $rival } también quiera.
    }
rounds-scored = { $rival }, jugada { $number }: { $feedback }.
    .cue = friend
rounds-friend-ended = { $effort }.
    .cue = friend
rounds-still-playing = { $rival } sigue jugando. Te diré cómo termina.
rounds-rematch =
    { $friend_is_ready ->
        [yes] { $rival } quiere la revancha. ¿Tú también?
       *[no] ¿Quieres la revancha?
    }
rounds-settle-by-number =
    Para decidir la ronda, intercambia con tu rival los números de respuesta. Cuando tengas el suyo,
    { part-give }: anotar respuesta.
rounds-greeted = { $rival } dice: { $greeting }.
    .cue = friend
together-ways =
    Hay tres formas de jugar con alguien que está lejos. Por mensaje, { part-give }: preparar un reto.
    Por teléfono: partida por teléfono. Por internet: organizar una carrera, organizar un duelo, o
    unirme.
variants-far-away = Para jugar con alguien que está lejos, { part-give }: jugar a distancia.
together-not-in-this-game = Eso empieza con tu próxima partida, porque esta es contra otra persona.
together-not-joined = Todavía no se ha unido nadie.
together-round-goes-on = La revancha llega cuando las dos personas terminan esta ronda.
together-progress =
    { $feedback ->
        [none] { $rival } todavía no ha jugado.
       *[some] { $rival } lleva { part-guesses }. La última dio { $feedback }.
    }
together-greeting-sent = Para { $rival }: { $greeting }.
together-greetings = { part-give-first } dile a mi rival, y luego { OR($greetings) }.
greeting-hello = hola
greeting-good-luck = buena suerte
greeting-well-done = bien jugado
greeting-thanks = gracias
greeting-one-moment = un momento
greeting-goodbye = adiós
cue-meaning-friend = Noticias de tu rival.

## Settings, commands, menus and the page

setting-relay = servidor de enlace
told-relay =
    { $value ->
        [none] El juego en directo usa el servidor de enlace habitual.
       *[some] El juego en directo usa el servidor de enlace { $value }.
    }
preferences-needs-relay =
    Para el servidor de enlace necesito una dirección que empiece por W S, o la palabra default.
topic-friends = amigos

command-set-challenge = preparar un reto
    .help = Me das un secreto tuyo, y te doy un número para que otra persona lo juegue.
command-reply = anotar respuesta
    .help = Te pido el número de respuesta de tu rival, y te digo cómo le fue con tu reto.
command-my-reply = mi número de respuesta
    .help = Te doy el número que le dice a tu rival cómo te fue.
command-telephone-match = partida por teléfono
    .help = Te guío para jugar por turnos con otra persona, por teléfono.
command-number-again = repite el número
    .help = Repito despacio el último número para tu rival.
command-rivals = mis rivales
    .help = Leo tu marcador con cada rival, y los retos que esperan respuesta.
command-rival = elegir rival uno
    .help = Tu próximo reto será contra ese rival.
    .menu = elegir un rival
command-new-rival = nuevo rival
    .help = Añado un rival, con su nombre.
command-that-was-rival = era otro rival
    .help = Paso el último reto o respuesta a un rival nuevo, o al del número que me digas.
    .menu = era otro rival
command-rename-rival = renombrar rival
    .help = Te pregunto cómo se llama tu rival. Para otro rival, añade su número.
    .menu = renombrar un rival
command-remove-rival = eliminar rival uno
    .help = Olvido a ese rival, y su marcador contigo.
    .menu = eliminar un rival
command-far-away = jugar a distancia
    .help = Te digo las formas de jugar con alguien que está en otro lugar.
command-host-race = organizar una carrera
    .help = Te doy una invitación. Otra persona y tú buscan el mismo código, por internet.
command-host-duel = organizar un duelo
    .help = Te doy una invitación. Cada persona crea el código de la otra, por internet.
command-join = unirme
    .help = Te pido la invitación que te dieron, y entro en esa carrera o duelo.
command-hang-up = colgar
    .help = Termino el juego en directo o por teléfono. Tu partida se conserva.
command-stay-offline = desactivar el juego en directo
    .help = Cuelgo, y te pregunto otra vez antes de volver a conectarme.
command-friend-status = cómo va mi rival
    .help = Te digo hasta dónde ha llegado tu rival.
command-greet = dile a mi rival buena suerte
    .help = Envío hola, buena suerte, bien jugado, gracias, un momento o adiós.
    .menu = mandar un saludo
command-rematch = revancha
    .help = Empiezo otra ronda en directo, cuando tu rival también quiera.

label-rival-entry =
    { $name ->
        [none] rival { $number }
       *[some] { $name }
    }
page-replies = Respuestas y teléfono
page-reply-number = El número de respuesta de tu rival
page-live = En directo, por internet
page-invitation = La invitación que te dieron
page-rivals = Rivales
page-rival-name = Nombre del nuevo rival
button-greet = Enviar: { $which }
button-rival = Elegir a { $name }
button-that-was-rival = Lo último fue con { $name }
button-rename-rival = Renombrar a { $name }
button-remove-rival = Eliminar a { $name }
