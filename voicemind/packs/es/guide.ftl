### Escrito por un modelo. Ningún hablante nativo lo ha revisado.

command-guide-on = guíame
    .help = Después de cada fila, te digo qué demuestra o te lo pregunto. Las partidas guiadas no
        dan puntos.
command-guide-off = deja de guiarme
    .help = Te dejo pensar por tu cuenta.
command-judge = fue una buena jugada
    .help = Valoro tu última jugada por lo que sabías entonces. Es gratis.
command-gentle-on = modo tranquilo
    .help = Hablo despacio, espero más, explico los resultados y te guío.
command-gentle-off = quitar el modo tranquilo
    .help = Deshago lo que cambió el modo tranquilo.
command-not-sure = no lo sé
    .help = Cuando te pregunto algo del código, sirve para que te lo diga yo.
setting-guided = juego guiado
told-guided =
    { $value ->
        [yes] Te guiaré después de cada fila. Las partidas guiadas no dan puntos.
       *[no] No te guiaré.
    }
guide-proved = Entonces { $claims }.
guide-found =
    { $count ->
        [one] Entonces solo uno de esos está dentro.
       *[other] Entonces solo { $count } de esos están dentro.
    }
guide-ruled-out = La fila { $row } ya descartaba esa jugada.
guide-remarked =
    { $after ->
        [1] Ahora solo encaja un código.
       *[other]
            { $about ->
                [yes] Códigos posibles: cerca de { $after }.
               *[no] Códigos posibles: { $after }.
            }
    }
ladder-quiz-in = Entonces, ¿puede estar el { $digit }?
ladder-quiz-at = Entonces, ¿el { $digit } va { $places }?
ladder-quiz-copies = Entonces, ¿el { $digit } está al menos { part-times }?
ladder-right = Eso es.
ladder-not-quite = No exactamente.
guide-no-guess-yet = Haz primero una jugada, y entonces te lo digo.
    .cue = edge
guide-judged =
    { $verdict ->
        [won] La mejor de todas: era el código.
        [good] Sí. Podía ganar, y servía para descartar mucho.
        [good-probe] Sí, fue un buen tanteo. No podía ganar, pero servía para descartar mucho.
        [fair] No estuvo mal, aunque las había mejores.
        [wasted] Esta vez no. No podía ganar, y su resultado ya era seguro.
       *[weak]
            { $could_win ->
                [yes] Podía ganar, pero las había mucho mejores.
               *[no] Esta vez no. No podía ganar, y las había mucho mejores.
            }
    }
guide-narrowed = Los códigos posibles bajaron de { $before } a { $after }.
guide-gentle-on = Modo tranquilo. Hablaré despacio, te esperaré más y te guiaré. Las partidas
    guiadas no dan puntos.
guide-gentle-off = He quitado el modo tranquilo.
ladder-look-at = Fíjate en { part-rows }.
ladder-next-rung =
    { $first_hint ->
        [yes] El resto de esta pista no cuesta más. ¿Sigo?
       *[no] ¿Sigo?
    }
ladder-ask-why = Para oír la razón, { part-give }: por qué.
hint-try-only = Yo probaría { $guess }, el único código que encaja.
hint-try-to-test = Yo probaría { $guess }, para poner a prueba { part-digits }.
hint-try-to-sort = Yo probaría { $guess }, para ir descartando.
hints-guess-explained =
    { $codes ->
        [1] Cualquier otro código contradice alguna fila.
       *[other]
            Códigos que aún encajan: { $codes }. { $could_win ->
                [yes] Este es uno de ellos.
               *[no] Este no es uno de ellos, así que no puede ganar.
            } { $at_worst ->
                [1] Saque lo que saque, después podrás deducir el código.
               *[other]
                    { $estimated ->
                        [yes] En el peor caso, quedarán cerca de { $at_worst }.
                       *[no] En el peor caso, quedarán { $at_worst }.
                    }
            }
    }
recap-look-again = Ahora, vuelve a fijarte en { part-rows }.
recap-one-fits = Ya solo encaja un código.
recap-try-untried = Ahora podrías poner a prueba { part-digits }.
recap-try-what-fits = Ahora, busca un código que encaje con todas las filas.
