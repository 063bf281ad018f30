### Spanish: settings, voices and devices.
### Written by a model. No native speaker has checked it.

## Names

setting-mode = forma de jugar
setting-welcomed = preguntas iniciales hechas
setting-best-hearing-offered = descarga grande ofrecida
setting-voice = voz
setting-rate = velocidad de la voz
setting-speech-volume = volumen de la voz
setting-cue-volume = volumen de los sonidos
setting-key-echo = eco de teclas
setting-verbosity = nivel de detalle
setting-braille = braille
setting-reader-cues = sonidos con lector de pantalla
setting-reader-microphone = micrófono con lector de pantalla
setting-speaker = altavoz
setting-microphone = micrófono
setting-listening = escucha
setting-confirm-always = confirmar siempre
setting-barge-in = permitir interrumpir
setting-patience = tiempo para hablar
setting-recogniser = reconocimiento
setting-model-folder = carpeta del reconocimiento mejorado
setting-clock = reloj
setting-clock-stretch = tiempo adicional
setting-randomness = origen de los secretos
setting-contact = correo electrónico
setting-scanning = barrido
setting-scan-seconds = segundos por opción
setting-theme = tema
setting-text-size = tamaño de letra
setting-language = idioma

## Values

value-on = activado
value-off = desactivado
value-default = predeterminado
mode-voice = voz
mode-keyboard = teclado
mode-reader = lector
verbosity-beginner = principiante
verbosity-normal = normal
verbosity-terse = breve
verbosity-tones = solo tonos
listening-auto = automática
listening-always = siempre
listening-push-to-talk = pulsar para hablar
recogniser-name-auto = automático
recogniser-name-sphinx = Sphinx
recogniser-name-whisper = Whisper
recogniser-name-parakeet = Parakeet
recogniser-name-online = en línea
randomness-local = este equipo
randomness-random-org = random punto org
theme-auto = automático
theme-light = claro
theme-dark = oscuro
theme-yellow-on-black = amarillo sobre negro
voice-kind-system = sistema
voice-kind-recorded = grabada
voice-kind-screen-reader = lector de pantalla
voice-kind-google = Google

## How each setting is told

told-mode =
    { $value ->
        [keyboard] Juegas con el teclado.
        [reader] Juegas con tu lector de pantalla.
       *[voice] Juegas por voz.
    }
told-best-hearing-offered =
    { $value ->
        [yes] No volveré a ofrecerte el reconocimiento máximo.
       *[no] Puede que te ofrezca el reconocimiento máximo, si te entiendo mal a menudo.
    }
told-welcomed =
    { $value ->
        [yes] Omitiré mis preguntas iniciales.
       *[no] La próxima vez haré mis preguntas iniciales.
    }
told-voice =
    { $value ->
        [system] Hablo con la voz de este equipo.
        [recorded] Hablo con mi voz grabada.
        [screen-reader] Hablo a través de tu lector de pantalla.
        [google] Hablo con la voz de Google.
        [none] Hablo con la voz habitual.
       *[some] Hablo con la voz { $value }.
    }
told-rate =
    { $change ->
        [up] Más rápido.
        [down] Más despacio.
       *[none] Digo { $value } palabras por minuto.
    }
told-speech-volume =
    { $change ->
        [up] Más alto.
        [down] Más bajo.
       *[none] Mi voz está al { $value } por ciento.
    }
told-cue-volume =
    { $value ->
        [0] Los sonidos están en silencio.
       *[other]
            { $change ->
                [up] Sonidos más altos.
                [down] Sonidos más bajos.
               *[none] Los sonidos están al { $value } por ciento.
            }
    }
told-key-echo =
    { $value ->
        [yes] Digo cada tecla que pulsas.
       *[no] No digo las teclas que pulsas.
    }
told-verbosity =
    { $value ->
        [beginner] Explico cada resultado.
        [terse] Seré breve.
        [tones] Doy los resultados solo con tonos.
       *[normal] Hablo con el detalle habitual.
    }
told-braille =
    { $value ->
        [yes] Escribo las filas para que quepan en una línea braille.
       *[no] Escribo las filas completas.
    }
told-reader-cues =
    { $value ->
        [yes] Reproduzco sonidos junto a tu lector de pantalla.
       *[no] No reproduzco sonidos junto a tu lector de pantalla.
    }
told-reader-microphone =
    { $value ->
        [yes] Puedes hablarme mientras usas tu lector de pantalla.
       *[no] No escucho mientras usas tu lector de pantalla.
    }
told-speaker =
    { $value ->
        [none] Uso el altavoz habitual.
       *[some] Uso el altavoz { $value }.
    }
told-microphone =
    { $value ->
        [none] Uso el micrófono habitual.
       *[some] Uso el micrófono { $value }.
    }
told-listening =
    { $value ->
        [always] Escucho todo el tiempo.
        [push-to-talk] Escucho cuando pulsas Espacio.
       *[auto] Escucho todo el tiempo, pero con un lector de pantalla, solo cuando pulsas Espacio.
    }
told-confirm-always =
    { $value ->
        [yes] Confirmo contigo cada jugada hablada.
       *[no] Solo confirmo una jugada hablada cuando tengo dudas.
    }
told-barge-in =
    { $value ->
        [yes] Puedes interrumpirme.
       *[no] Hablamos por turnos, así que déjame terminar antes de hablar.
    }
told-patience =
    { $value ->
        [1] Esperaré lo habitual mientras hablas.
       *[other] Esperaré { $value } veces lo habitual mientras hablas.
    }
told-recogniser =
    { $value ->
        [sphinx] Uso el reconocimiento básico.
        [whisper] Uso el reconocimiento mejorado.
        [parakeet] Uso el reconocimiento máximo.
        [online] Uso el reconocimiento en línea.
       *[auto] Uso el mejor reconocimiento que haya en este equipo.
    }
told-model-folder =
    { $value ->
        [none] Busco el reconocimiento mejorado en la carpeta habitual.
       *[some] Busco el reconocimiento mejorado en { $value }.
    }
told-clock =
    { $value ->
        [yes] Juegas contra el reloj.
       *[no] Juegas sin reloj.
    }
told-clock-stretch =
    { $value ->
        [1] Tienes el tiempo habitual.
       *[other] Tienes { $value } veces el tiempo habitual.
    }
told-randomness =
    { $value ->
        [random-org] Saco los secretos de random punto org.
       *[local] Elijo los secretos en este equipo.
    }
told-contact =
    { $value ->
        [none] No tengo tu correo electrónico.
       *[some] Tu correo electrónico es { $value }.
    }
told-scanning =
    { $value ->
        [yes] Leo las opciones una tras otra, para jugar con un solo pulsador.
       *[no] No leo las opciones una tras otra.
    }
told-scan-seconds =
    Espero { $value ->
        [one] un segundo
       *[other] { $value } segundos
    } después de cada opción.
told-language = Hablo español.
told-theme =
    { $value ->
        [light] El tablero es claro.
        [dark] El tablero es oscuro.
        [yellow-on-black] El tablero es amarillo sobre negro.
       *[auto] El tablero sigue los colores de este equipo.
    }
told-text-size =
    { $change ->
        [up] Letra más grande, al { $value } por ciento.
        [down] Letra más pequeña, al { $value } por ciento.
       *[none] La letra está al { $value } por ciento.
    }

## Changing them

preferences-kept = Lo conservo.
preferences-trial-undone = Deshice ese cambio.
preferences-nothing-on-trial = No hay ningún cambio pendiente de conservar.
preferences-at-limit = Ese es el límite.
preferences-no-such-setting =
    { $in_file ->
        [yes] El archivo de ajustes menciona { $name }, pero no tengo ese ajuste.
       *[no] No hay ningún ajuste llamado { $name }.
    }
    .cue = error
preferences-setting-refused =
    { $in_file ->
        [yes] El archivo de ajustes tiene un error. { $needed } Uso el valor habitual.
       *[no] { $needed }
    }
    .cue = error
preferences-consent =
    { $setting ->
        [recogniser] Lo que oiga el micrófono saldrá de este equipo e irá a Google.
        [voice] Las palabras que yo diga se enviarán a Google.
       *[randomness]
            Pediré números al azar a random punto org, que solicita tu dirección. Se pone en el
            ajuste correo electrónico.
    } ¿Lo activo?
preferences-service-is-on =
    { $setting ->
        [recogniser] El reconocimiento en línea está activado, así que tu voz saldrá de este equipo.
        [voice] La voz de Google está activada, así que las palabras que digo se envían a Google.
       *[randomness] Los secretos en línea están activados, así que pido números a random punto org.
    }
preferences-on-trial =
    { $how ->
        [switch] Pulsa cuando oigas conservar, o desharé el cambio.
        [enter] Pulsa Intro antes de { $seconds } segundos, o desharé el cambio.
        [menu]
            Pulsa Intro, flecha abajo hasta conservar, y otra vez Intro, antes de { $seconds }
            segundos, o desharé el cambio.
        [space] Pulsa Espacio y di conservar antes de { $seconds } segundos, o desharé el cambio.
       *[say] Di conservar antes de { $seconds } segundos, o desharé el cambio.
    }
preferences-needs-number =
    Para el ajuste { $setting }, necesito un número entre { $least } y { $most }.
preferences-needs-choice = Para el ajuste { $setting }, necesito { OR($choices) }.
preferences-needs-switch = Para el ajuste { $setting }, necesito activado o desactivado.
preferences-needs-text = Para el ajuste { $setting }, necesito una línea corta de texto.
preferences-is-this-better = ¿Así está mejor?
preferences-how-to-adjust =
    Di más despacio, más rápido, sube el volumen o baja el volumen, hasta que quede a tu gusto.
devices-no-model-there = En esa carpeta no hay ningún modelo de Whisper, así que no la he puesto.
    .cue = error
devices-device =
    { $setting ->
        [voice] Voz { $number }: { $device }.
        [microphone] Micrófono { $number }: { $device }.
       *[speaker] Altavoz { $number }: { $device }.
    }
devices-no-such-device =
    { $setting ->
        [voice] Esa voz no existe. Para oír cuáles hay, { part-give }: lista de voces.
        [microphone]
            Ese micrófono no existe. Para oír cuáles hay, { part-give }: lista de micrófonos.
       *[speaker] Ese altavoz no existe. Para oír cuáles hay, { part-give }: lista de altavoces.
    }
    .cue = error

## Languages

language-listed =
    { $lacking ->
        [yes] No hablo ese idioma. Hablo { $names }.
       *[no] Hablo { $names }.
    }
language-offered = Para otro idioma, { part-give } { OR($names) }.
label-language = { $language }
language-pack-broken =
    El paquete de { $name } tiene un error en { $path }, línea { $line }. Lo que falte irá en
    inglés.
language-needs-better-hearing =
    Mi reconocimiento básico solo sabe inglés. Para entender español, necesito el reconocimiento
    mejorado.
preferences-not-in-this-language = Eso solo funciona en inglés, así que no ha cambiado nada.
# The recordings of these two are played when the computer has no Spanish voice.
fault-no-voice =
    Este equipo no tiene ninguna voz en español. En Windows, añade una en Configuración, Hora e
    idioma, Voz, y vuelve a abrir el juego. O, para oírme con tu lector, escribe: voz del lector de
    pantalla.
no-voice-reminder = No tengo voz en español. Lee la pantalla, o escribe: voz del lector de pantalla.
