### Spanish: what has gone wrong, and the set-up.
### Written by a model. No native speaker has checked it.

## Devices and services

fault-no-speaker =
    No encontré ningún altavoz, así que solo escribiré. Conecta uno, o ejecuta voicemind doctor.
    .cue = error
fault-speaker-not-found = No encuentro el altavoz que elegiste, así que uso el predeterminado.
    .cue = error
fault-speaker-lost = Perdí el altavoz. Escribiré hasta que vuelva.
    .cue = error
fault-voice-failed = La voz del sistema no funciona, así que esta es mi voz grabada.
    .cue = error
fault-voice-not-found = No encuentro la voz que elegiste, así que uso la predeterminada.
    .cue = error
fault-cloud-failed = La voz de Google no respondió, así que uso una de este equipo.
    .cue = error
fault-reader-failed =
    Aquí no puedo hablar a través de un lector de pantalla, así que uso mi propia voz.
    .cue = error
fault-voiceover-unreachable =
    No puedo hablar a través de VoiceOver, así que uso mi propia voz. Para que lea el juego, ejecuta
    voicemind app y elige el modo lector.
    .cue = error
fault-sounds-damaged = Mi voz grabada está dañada. Instala VoiceMind de nuevo.
    .cue = error
fault-no-microphone =
    No encontré ningún micrófono. Conecta uno, o dale permiso a este programa en los ajustes de
    privacidad. Mientras tanto, puedes escribir.
    .cue = error
fault-microphone-not-found = No encuentro el micrófono que elegiste, así que uso el predeterminado.
    .cue = error
fault-microphone-lost = Perdí el micrófono. Vuelve a conectarlo. Mientras tanto, puedes escribir.
    .cue = error
fault-muted =
    El micrófono parece silenciado. Actívalo, o dale permiso a este programa en los ajustes de
    privacidad.
    .cue = error
fault-recogniser-failed = Mi reconocedor de voz falló, y ya inicié otro. Si dijiste algo, repítelo.
    .cue = error
fault-no-recogniser =
    No puedo cargar ningún reconocedor de voz. Puedes escribir. Para saber la causa, ejecuta
    voicemind doctor.
    .cue = error
fault-online-failed = El reconocimiento en línea no respondió, así que escucho sin conexión.
    .cue = error
fault-random-org-failed =
    Random punto org no respondió bien, así que elijo los secretos en este equipo.
    .cue = error
fault-log-failed = Ya no puedo escribir en el archivo de registro. El juego sigue.
    .cue = error
fault-speaker-back = El altavoz vuelve a funcionar.
fault-reader-back = Ahora hablo a través de tu lector de pantalla.
fault-microphone-back = El micrófono ya funciona.
fault-speaker-changed = Ahora uso otro altavoz.
fault-microphone-changed = Ahora uso otro micrófono.
fault-stood-still = VoiceMind está de vuelta tras una pausa.
fault-taking-turns = Oigo mi propio eco, así que déjame terminar antes de hablar.
fault-model-no-connection = No pude conectarme a internet. Revisa la conexión.
fault-model-untrusted =
    La conexión no era segura. Inicia sesión en la red, o revisa la fecha de este equipo.
fault-model-hub-error = El sitio web que lo aloja respondió con un error.
fault-model-damaged = El archivo llegó dañado.
fault-model-disk-full = El disco está lleno, o casi. Libera algo de espacio.
fault-model-no-memory = Queda muy poca memoria libre. Cierra otros programas.
fault-model-not-converted = El archivo llegó, pero no pude prepararlo para usarlo.
fault-model-not-stored = No puedo escribir en mi carpeta de datos.
fault-model-library =
    No se carga una biblioteca que hace falta. Instala VoiceMind de nuevo. En Windows, instala
    también el paquete redistribuible de Microsoft Visual C más más.
fault-download =
    Falló la descarga del reconocimiento de voz. { $cause } Lo intentaré más tarde. Hasta entonces,
    sigo escuchando como antes.
    .cue = error

## The check-up

checkup-speaker-works = Altavoz: funciona, si oyes esto y una campanilla.
checkup-no-speaker =
    Altavoz: no pude abrir ninguno. Conecta uno y elígelo en los ajustes de sonido. En Linux,
    instala también PortAudio. El modo lector no necesita altavoz.
checkup-no-system-voice =
    Voz: la grabada, porque la voz elegida no se inició. En Linux, instala eSpeak.
checkup-speak-now = Para probar el micrófono, di uno dos tres cuatro después del pitido.
checkup-microphone-quiet = Micrófono: abierto, pero no oí hablar. Acércate, o sube su nivel.
checkup-microphone-silent =
    Micrófono: abierto, pero en silencio. Actívalo, o dale permiso a este programa en los ajustes de
    privacidad.
checkup-no-microphone =
    Micrófono: no pude abrir ninguno. Conecta uno, o dale permiso a este programa en los ajustes de
    privacidad. El modo teclado no necesita micrófono.
checkup-stronger-recogniser = Para tener uno más potente, di en el juego: reconocimiento mejorado.
checkup-all-well = VoiceMind está listo para jugar.
checkup-not-all-well = No todo funciona. VoiceMind jugará con lo que queda.
checkup-voice-works = Voz: funciona.
    .printed = { checkup-voice-works } ({ $detail })
checkup-microphone-works = Micrófono: funciona. { $level }
    .printed = { checkup-microphone-works } (voz { $voice } decibelios, ambiente { $room })
checkup-recogniser-works = Reconocedor: funciona.
    .printed = { checkup-recogniser-works } ({ $detail })
checkup-recogniser-fails = Reconocedor: no funciona. Instala VoiceMind de nuevo.
    .printed = { checkup-recogniser-fails } ({ $detail })
checkup-recogniser-misreads = { checkup-recogniser-fails }
    .printed = { checkup-recogniser-fails } ({ $detail } entendió mal su prueba)

## When the game cannot start

start-no-window =
    No pude abrir mi ventana. Instala Edge o Chrome, o inicia VoiceMind en una terminal.
start-no-answer =
    VoiceMind ya está abierto, pero no responde. Reinicia el equipo. Tu partida está guardada.
start-flags-unused =
    VoiceMind ya está abierto, así que no usé tus opciones. Para usarlas, sal del juego y vuelve a
    abrirlo.
start-failed = VoiceMind no pudo iniciarse. { $complaint }

## The setup program for Windows

setup-installing = Instalando VoiceMind. Tarda uno o dos minutos, y luego empieza el juego.
setup-checking = Comprobando que el juego se inicia.
setup-old-windows = VoiceMind necesita Windows diez o posterior. Pulsa Intro para salir.
setup-still-open = VoiceMind está abierto. Ciérralo, vuelve aquí y pulsa Intro.
setup-not-written =
    VoiceMind no se instaló. El disco está lleno, o no se puede escribir en la carpeta. Pulsa Intro
    para salir.
setup-not-starting =
    El nuevo VoiceMind no se inicia en este equipo. Puede que un programa de seguridad lo esté
    bloqueando. Pulsa Intro para salir.
setup-not-hearing =
    VoiceMind está instalado, pero su reconocimiento de voz falló una prueba. Quizá tengas que jugar
    con el teclado. Pulsa Intro para empezar.
setup-ask-to-remove =
    Pulsa Intro para desinstalar VoiceMind, o Escape para conservarlo. Tus partidas y tus puntos no
    se borran.
setup-removed = VoiceMind se desinstaló. Tus partidas y tus puntos siguen guardados.

## Fetching the model for hearing, at a terminal

download-not-needed = El modelo de reconocimiento de voz ya está aquí.
download-begins =
    Descargando el modelo con el que el juego te entiende bien: { $megabytes } megabytes.
download-can-be-skipped = Para seguir sin él, escribe { download-skip-word } y pulsa Intro.
download-skip-word = omitir
download-progress = Descargado el { FIGURES($percent) } por ciento.
download-done = El modelo está listo.
download-failed = La descarga falló. { $cause } ({ $detail })
download-left-for-later =
    El juego funciona sin él, con el teclado, y volverá a intentar la descarga por su cuenta.
download-skipped =
    Se omitió el modelo de reconocimiento de voz. Para descargarlo más tarde, escribe en el juego:
    { part-model }.
