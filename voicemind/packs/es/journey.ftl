### Escrito por un modelo. Ningún hablante nativo lo ha revisado.

topic-journey = aventura
command-journey = aventura
    .help = Sigo con un camino de treinta cerraduras, que te enseñan a deducir códigos.
command-lock = cerradura uno
    .help = Te doy una cerradura a la que ya llegaste, con un código nuevo.
    .menu = elegir una cerradura
command-test-out = saltar este capítulo
    .help = Pruebas la última cerradura del capítulo. Con dos estrellas, lo pasas.
command-idea = dime el truco
    .help = Te digo el truco que abre esta cerradura. Es gratis.
command-story-off = saltar el cuento
    .help = Me salto el cuento de la aventura.
command-story-on = cuenta el cuento
    .help = Te narro un trozo del cuento en cada cerradura nueva.
command-weak-spot = entrenar mi punto débil
    .help = Te pongo un acertijo sobre el truco que más se te escapa.
command-race = carrera contra la máquina
    .help = Nos turnamos con el mismo código. Puedes correr contra el ratón, el zorro o el búho.
    .menu = carrera contra la máquina
command-race-scores = resultados de la máquina
    .help = Leo los resultados que lleva tu rival en esta carrera.
command-dodging = código escurridizo
    .help = Persigues un código que cambia para escaparse de ti, pero nunca miente.
command-survival = supervivencia
    .help = Tienes una sola reserva de intentos, para códigos cada vez más difíciles.
command-yesterday = código de ayer
    .help = Empiezo el código del día de ayer, sin puntos.
command-dated-code = código del veinticinco de diciembre
    .help = Empiezo el código de un día pasado, sin puntos.
    .menu = código de un día pasado
slot-opponent = ¿contra quién?
slot-month = ¿qué mes, del uno al doce?
slot-day = ¿qué día?
setting-story = cuento
told-story =
    { $value ->
        [yes] Seguiré con el cuento en cada cerradura nueva.
       *[no] Me salto el cuento.
    }
game-lock = aventura
game-race = carrera
game-dodging = código escurridizo
game-survival = supervivencia
game-past = código de un día pasado
locks-about = La aventura tiene treinta cerraduras. Cada una trae filas: jugadas que ya tienen su
    resultado.
locks-chapter-begins =
    Capítulo { $chapter }: { $chapter ->
        [1] el jardín.
        [2] el sótano.
        [3] el taller.
        [4] la biblioteca.
       *[5] la torre.
    }
locks-lock-named = Cerradura { $number }.
    .cue =
        { $chapter ->
            [1] chapter-1
            [2] chapter-2
            [3] chapter-3
            [4] chapter-4
           *[5] chapter-5
        }
locks-lock-set =
    El código es así: { part-code }. { $for_stars ->
        [no] { "" }
       *[yes]
            { $brief ->
                [yes] Meta: { WORDS($par, "cardinal-feminine") }.
               *[no]
                    { $par ->
                        [1] Para ganar tres estrellas, descúbrelo a la primera, sin pistas.
                       *[other] Para ganar tres estrellas, descúbrelo en { $par } jugadas, sin
                           pistas.
                    }
            }
    }
endings-lock-opened =
    ¡La cerradura se abre! { $stars ->
        [1] Una estrella.
        [2] Dos estrellas.
       *[3] ¡Tres estrellas!
    }
    .cue =
        { $chapter ->
            [1] opened-1
            [2] opened-2
            [3] opened-3
            [4] opened-4
           *[5] opened-5
        }
locks-hint-helps = Si te atascas, { part-give }: pista.
endings-shown-before = Este código ya se había mostrado, así que no da estrellas ni trofeos.
locks-test-begins = Para saltar este capítulo, consigue dos estrellas en su última cerradura.
locks-test-passed = Has superado este capítulo.
locks-test-failed = Hacen falta dos estrellas para saltar un capítulo. Las cerraduras anteriores te
    ayudarán.
locks-together = Vamos a resolverla entre los dos, paso a paso.
locks-the-end = El búho sirve el té. Has abierto todas las cerraduras, dice. ¿Quién me echa una
    carrera?
locks-all-done = Tienes todas las estrellas. Si quieres más, { part-give }: carrera contra el búho.
locks-not-at-a-lock = Cada cerradura de la aventura tiene su truco. Para empezar una, { part-give }:
    aventura.
locks-not-reached = Por ahora has llegado a la cerradura { $furthest }.
    .cue = edge
locks-leave-for-lock = { part-game-stays } ¿La dejas y empiezas una cerradura?
locks-offer-lock = ¿Vamos a la cerradura { $number }?
locks-offer-again = ¿Probamos otra parecida?
locks-offer-together = Esta es complicada. ¿Resolvemos una entre los dos?
resuming-offer-journey = Ahora viene la aventura, que te enseña los trucos uno a uno. ¿La empezamos?
knowing-pay-in-stars = Puedo deducirlo, pero es una pista, y puede costarte una estrella. ¿Te lo
    digo?
idea-none = una fila sin aciertos
idea-places = dónde no puede ir un dígito
idea-change = cambiar una sola cosa
idea-counting = contar entre varias filas
idea-repeats = los repetidos
locks-idea-told =
    { $idea ->
        [none] Si una jugada no acierta nada, ninguno de sus dígitos está en el código. Táchalos, y
            usa los que quedan.
        [places] Si una jugada no tiene ninguno bien colocado, ninguno de sus dígitos va donde está.
            Descarta lugares hasta que a un dígito le quede solo uno.
        [change] Si dos jugadas solo se diferencian en un dígito, ese dígito explica cualquier
            cambio en el resultado. Si el resultado sube, el nuevo es mejor, y si baja, lo era el
            anterior.
        [counting] Suma los bien y los mal colocados, y sabrás cuántos dígitos acertó una fila.
            Cuando sepas cuáles son, el resto está fuera, y lo que las filas no acertaron tiene que
            estar entre los demás dígitos.
       *[repeats] Ahora un dígito puede estar más de una vez en el código. Si lo juegas dos veces,
           solo cuenta dos veces si el código lo tiene dos veces.
    }
weak-spots-none-noticed = Todavía no he visto que se te escape ningún truco en especial.
weak-spots-missed-most = El truco que más se te escapa es este: { $idea }.
weak-spots-offer-drill = ¿Quieres un pequeño acertijo para practicarlo?
story-1 = Llega una carta del búho: ven a verme a lo alto de la torre. La verja del jardín está
    cerrada.
story-2 = Asoma un ratón. Yo sé el camino, dice. Necesitamos el farol del cobertizo.
story-3 = Al farol le falta aceite, y el aceite está en una lata con cerradura.
story-4 = Una puertecita cierra el puente del estanque. Las ranas se callan.
story-5 = Solo se puede pasar por el invernadero. Por aquí anduvo alguien de cola peluda.
story-6 = Detrás de la hiedra hay una trampilla. Allá vamos, dice el ratón.
story-7 = El sótano es fresco y oscuro. Aquí todas las puertas tienen los números revueltos.
story-8 = El ratón se para ante la despensa de los quesos. Aquí hay que entrar, dice.
story-9 = Gotea agua. Una reja corta el pasadizo.
story-10 = Alguien da golpes desde dentro de un barril.
story-11 = Sale rodando un zorro, muerto de vergüenza. Su sombrero está bajo llave en ese
    baúl.
story-12 = El zorro hace una reverencia y te muestra la escalera. Cerrada, por supuesto.
story-13 = En el taller suenan cien relojes. Uno se ha parado.
story-14 = Dentro del reloj hay una llave diminuta, en una caja aún más diminuta.
story-15 = La llave da cuerda a un soldadito, que marcha hasta un cajón y saluda.
story-16 = En el cajón hay una caja de música. El ratón se muere por bailar.
story-17 = La música despierta al viejo ascensor. Su puerta está bien cerrada.
story-18 = El ascensor te subirá en cuanto sueltes el freno.
story-19 = La biblioteca huele a polvo y a caramelo. El mapa está en una vitrina.
story-20 = El mapa señala un estante secreto. La escalerilla está encadenada.
story-21 = En el estante está el diario del búho. Solo la última página, dice el zorro.
story-22 = Pone: mira dentro del globo terráqueo.
story-23 = Dentro del globo hay una palanca, bajo una tapa cerrada.
story-24 = Una estantería se aparta. Una puerta más, y luego la torre.
story-25 = En la torre, cada sonido se oye dos veces. Dos veces. Y los dígitos también.
story-26 = Noventa escalones más arriba, los murciélagos han cerrado el paso.
story-27 = La gran campana no deja pasar. El zorro se tapa las orejas.
story-28 = El viento aúlla en el balcón. El ratón se mete en tu bolsillo.
story-29 = Queda una trampilla, y por sus bordes se cuela una luz cálida.
story-30 = Adelante, dice el búho. Esta última cerradura la hice solo para ti.
opponent-mouse = el ratón
opponent-fox = el zorro
opponent-owl = el búho
part-opponent =
    { $opponent ->
        [mouse] el ratón
        [fox] el zorro
       *[owl] el búho
    }
part-of-opponent =
    { $opponent ->
        [mouse] del ratón
        [fox] del zorro
       *[owl] del búho
    }
race-there-are-three = Puedes correr contra el ratón, el zorro o el búho.
race-no-race = No estás corriendo contra la máquina. Para empezar, { part-give }: carrera contra la
    máquina.
race-race-named =
    { $begun ->
        [yes] Corres contra { part-opponent }.
       *[no]
            { $opponent ->
                [mouse] Corres contra el ratón, que es muy olvidadizo.
                [fox] Corres contra el zorro, que es algo olvidadizo.
               *[owl] Corres contra el búho, que no olvida nada.
            } { $brief ->
                [yes] { "" }
               *[no] Se juega por turnos, y gana quien descubra antes el código.
            }
    }
race-opponent-scored =
    { $won ->
        [yes] ¡Lo ha descubierto { part-opponent }!
       *[no] Resultado { part-of-opponent }: { $feedback }.
    }
race-scores-so-far =
    { $guesses ->
        [0] { part-opponent } aún no ha jugado.
       *[other] { part-opponent } lleva { part-guesses }.
    }
race-score-read = Jugada { $number }: { $feedback }.
race-beaten =
    Le has ganado { $opponent ->
        [mouse] al ratón.
        [fox] al zorro.
       *[owl] al búho.
    }
race-leave-for-race = { part-game-stays } ¿La dejas y corres contra { part-opponent }?
race-another-race = ¿Otra carrera contra { part-opponent }?
dodging-named =
    { $brief ->
        [yes] Código escurridizo.
       *[no] Este código es escurridizo. Cambia para escaparse de ti, pero todos los resultados
           siguen siendo ciertos.
    }
dodging-no-number = Un código escurridizo no es fijo, así que no tiene número de reto.
    .cue = error
dodging-leave-for-dodging = { part-game-stays } ¿La dejas y persigues un código escurridizo?
dodging-another-dodging = ¿Otro código escurridizo?
survival-begins =
    { $brief ->
        [yes] { "" }
       *[no] Tus intentos tienen que durarte de un código a otro, y cada código es más difícil.
           ¿Hasta dónde llegarás?
    }
survival-code-named = Supervivencia, código { $number }.
survival-run-ended =
    Hasta aquí llegaste. Códigos descubiertos: { $found }. { $helped ->
        [yes] Sin ayuda: { $unaided }.
       *[no] { "" }
    } { $best ->
        [0] { "" }
       *[other] Tu récord está en { $best }.
    }
survival-leave-for-survival = { part-game-stays } ¿La dejas y empiezas una de supervivencia?
survival-another-run = ¿Lo intentas otra vez?
daily-streak-at-stake =
    { $days ->
        [one] Con el código de hoy serían dos días seguidos.
       *[other] Con el código de hoy mantienes tu racha de { $days } días.
    }
daily-way-shared =
    { $kind ->
        [dodging]
            { $won ->
                [yes] En { part-effort }, acorralé el código escurridizo de VoiceMind.
               *[no] No pude acorralar el código escurridizo de VoiceMind.
            }
       *[lock]
            { $won ->
                [yes] En { part-effort }, abrí una cerradura de la aventura de VoiceMind.
               *[no] No pude abrir una cerradura de la aventura de VoiceMind.
            }
    }
past-dailies-no-such-day = No tengo código para ese día. Dime el día y luego el mes.
    .cue = error
past-dailies-not-yet = Ese día aún no ha llegado.
    .cue = error
past-dailies-day-named = Este fue el código del { $date }. Ya no da puntos.
past-dailies-leave-for-day = { part-game-stays } ¿La dejas y juegas el código del { $date }?
