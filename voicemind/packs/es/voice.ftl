### Spanish: hearing the player.
### Written by a model. No native speaker has checked it.

## Listening

listening-missed = No te entendí.
    .cue = error
listening-offer-one-at-a-time = ¿Probamos dígito a dígito?
listening-one-at-a-time = De uno en uno, hasta que digas códigos enteros. ¿El primero?
listening-whole-codes = Códigos enteros.
listening-asleep = Me duermo hasta que digas: despierta.
listening-awake = Aquí estoy.
listening-microphone-closed =
    El micrófono está apagado. Escribe modo voz o, si usas un lector de pantalla, encender
    micrófono.
    .cue = error
listening-download-started = Descargando. Mientras tanto, puedes jugar.
listening-download-under-way = Todavía se está descargando.
part-model =
    reconocimiento { $model ->
        [parakeet] máximo
       *[whisper] mejorado
    }
listening-download-done = Terminó la descarga del { part-model }, y lo usaré a partir de ahora.
listening-download-failed =
    La descarga falló. Para intentarlo de nuevo, { part-give }: { part-model }.
    .cue = error
listening-missed-softly =
    .cue = missed
    .printed = No te entendí.
listening-offer-model =
    Te entendería mucho mejor con un reconocedor más potente, y te lo recomiendo. Es una descarga de
    { $megabytes } megabytes, y tu voz no sale de este equipo. ¿Lo descargo?
listening-offer-best-model =
    Quizá te entienda mejor con mi reconocedor más potente. Es una descarga grande, de dos gigas y
    medio, y tu voz no sale de este equipo. Puedes pedirlo cuando quieras, diciendo reconocimiento
    máximo. ¿Lo descargo ahora?
listening-confirm-removal =
    ¿Borro de este equipo el { part-model }, para todos los jugadores? { $model ->
        [parakeet] Para recuperarlo, tendrías que descargarlo otra vez.
       *[whisper] Puede que te entienda peor, hasta que lo descargues otra vez.
    }
listening-removal-under-way = Lo estoy eliminando.
listening-removed = Ya lo eliminé. Escucho con lo que queda.
listening-nothing-to-remove = Eso no está en este equipo.
    .cue = error
listening-not-a-download = Eso no lo descargué yo, así que se queda. Solo puedo eliminar lo que descargué yo.
    .cue = error
listening-not-removed =
    Sigue aquí. Puede que otro programa lo esté usando.
    .cue = error
listening-download-progress = La descarga va por el { $percent } por ciento.
mishearing-speak-up = Te oí muy bajo. Habla más alto, o acércate.
    .cue = missed
mishearing-no-spoken-guess = Solo puedo devolverte la jugada que acabas de decir en voz alta.
    .cue = error
mishearing-too-late = Lo siento. La partida ya terminó, así que no puedo devolverte ese intento.
    .cue = error
mishearing-most-attempts = Esta partida ya tiene el máximo de intentos.
    .cue = error
mishearing-no-longer-ranked = Es la tercera vez, así que esta partida no da puntos.
mishearing-tip =
    No te entendí. { $asking ->
        [yes] { "" }
       *[no]
            { $stage ->
                [playing] Di { part-length }, uno por uno, o di ayuda.
                [secret] Di { part-length }, uno por uno, o di ayuda.
                [challenge] Di el número del reto, o di cancelar.
                [over] Di nueva partida, o di ayuda.
                [watching] Di continúa, o di ayuda.
                [scoring] Di dos números, por ejemplo, { $example_score }.
                [spelling] Di letras, o Antonio, Barcelona, Carmen.
               *[other] { "" }
            }
    }
    .cue = missed
mishearing-attempt-given-back =
    Perdona. La fila { $row } se queda, pero no gasta intento. { $attempts_left ->
        [one] Queda uno.
       *[other] Quedan { $attempts_left }.
    }
level-good = Tu voz se oye alta y clara.
level-faint = Tu voz se oye débil. Acércate, o sube el nivel del micrófono en los ajustes de sonido.
level-loud-room =
    Hay mucho ruido. Baja lo que esté sonando, acércate, o usa auriculares con micrófono.
level-clipping =
    Tu voz es demasiado fuerte para el micrófono. Aléjate un poco, o baja su nivel en los ajustes de
    sonido.

## Learning a voice

teaching-goes-on = Seguimos donde lo dejamos.
teaching-one-word-begins = Dilo a tu manera, tres veces. Espérame cada vez.
teaching-no-room-for-word = Ya conozco { $most } palabras tuyas, y no puedo guardar más.
    .cue = error
teaching-second-round = Bien. Segunda ronda.
teaching-last-round = Última ronda.
teaching-heard-nothing = No oí nada. Para hacer una pausa, quédate en silencio.
teaching-too-long = Fue demasiado largo. Solo esa palabra, por favor.
teaching-too-soon = Espera a que yo termine.
teaching-checking = Un momento.
teaching-trial-begins = Ahora, una prueba corta.
teaching-offer-offer-lesson =
    Me cuesta entenderte. Puedo aprender tu voz en unos tres minutos. Para empezar, haz cualquier
    sonido ahora. Si no quieres, quédate en silencio.
teaching-which-word =
    { part-give-first } aprende, y luego un color o un comando. Por ejemplo: aprende nueva partida.
teaching-digits-first = Primero tengo que aprender tus dígitos. { part-give-first }: aprende mi voz.
    .cue = error
teaching-paused = La lección está en pausa. Para seguir, { part-give }: aprende mi voz.
teaching-begins =
    Te pediré cada dígito, y sí y no, tres veces. Dilos a tu manera: en cualquier idioma, o con
    cualquier sonido que puedas repetir. { $push_to_talk ->
        [yes] Pulsa la barra espaciadora antes de cada uno.
       *[no] Para hacer una pausa, quédate en silencio.
    }
teaching-say-this = Di: { $phrase }.
teaching-odd-takes =
    Necesito que repitas { $words }, porque no { $words ->
        [one] sonó
       *[other] sonaron
    } igual todas las veces.
teaching-too-alike =
    { $asked_again ->
        [yes] { $words } suenan demasiado parecidos. Haz que se distingan más.
       *[no] { $words } siguen sonando parecidos, así que quizá tenga que preguntarte cuál es.
    }
teaching-trial-heard =
    { $right ->
        [yes] Bien.
       *[no]
            { $phrase ->
                [none] No te entendí.
               *[some] Oí { $phrase }.
            }
    }
teaching-trial-ended =
    Acerté { $right } de { $tried }. { $poor ->
        [yes] Puede ayudar que me enseñes otra vez, sin ruido y desde donde vayas a jugar.
       *[no] { "" }
    }
kept-voice-kept = Guardado.
kept-voice-not-kept = Usaré lo aprendido hasta que salgas, y no lo guardaré.
kept-voice-forgotten = Ya olvidé tu voz.
kept-voice-keep-voice =
    ¿Puedo guardar estas grabaciones de tu voz? Se quedan en este equipo, hasta que me pidas olvidar
    tu voz. ¿Sí o no?
kept-voice-keep-unfinished =
    ¿Puedo guardar en este equipo lo grabado hasta ahora, para seguir otro día?
kept-voice-may-refine =
    ¿Puedo guardar también las últimas { $most } jugadas que confirmes, para entenderte mejor? ¿Sí o
    no?
kept-voice-confirm-forget = ¿Borro todo lo que aprendí de tu voz?
kept-voice-voice-set-aside =
    El archivo de tu voz está dañado. Lo aparté con el nombre { $name }. Para enseñarme de nuevo,
    { part-give }: aprende mi voz.
    .cue = error
