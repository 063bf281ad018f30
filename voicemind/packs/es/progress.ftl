### Escrito por un modelo. Ningún hablante nativo lo ha revisado.

command-progress = mi progreso
    .help = Te digo tus estrellas y trofeos, y si has mejorado.
command-trophies = mis trofeos
    .help = Te digo los trofeos que tienes y los que te faltan.
progress-stars =
    { $opened ->
        [0] Aún no tienes estrellas. Se ganan en la aventura.
        [one] Tienes { WORDS($stars, "cardinal-feminine") } de { $most } estrellas, en una
            cerradura.
       *[other] Tienes { WORDS($stars, "cardinal-feminine") } de { $most } estrellas, en
           { WORDS($opened, "cardinal-feminine") } cerraduras.
    }
progress-trophy-count =
    { $count ->
        [0] Hay { $most } trofeos por ganar.
        [one] Tienes un trofeo de { $most }.
       *[other] Tienes { $count } de { $most } trofeos.
    }
progress-best-run =
    { $count ->
        [one] Tu récord de supervivencia es de un código.
       *[other] Tu récord de supervivencia es de { $count } códigos.
    }
progress-too-few-games = Tras diez partidas con puntos en un mismo modo, podré decirte si has
    mejorado.
progress-trend-told =
    { $change ->
        [down] Has mejorado en el modo { $preset }. Tu media de jugadas bajó de { $then } a
            { $now }.
        [up] En el modo { $preset }, tu media de jugadas subió de { $then } a { $now }.
       *[none] En el modo { $preset }, tu media de jugadas se mantiene cerca de { $now }.
    }
progress-trophies-listed =
    { $held ->
        [yes] Has ganado estos: { $trophies }.
       *[no] Te faltan estos: { $trophies }.
    }
trophies-trophy-won = ¡Un trofeo nuevo: { $trophy }!
    .cue = trophy
trophy-first-chapter = terminar un capítulo
trophy-three-days = una racha de tres días
trophy-mouse = ganarle al ratón
trophy-perfect-chapter = todas las estrellas de un capítulo
trophy-last-attempt = ganar en el último intento
trophy-five-codes = sobrevivir a cinco códigos
trophy-fox = ganarle al zorro
trophy-no-slips = una victoria larga sin ninguna jugada que no encajara
trophy-week = una racha de siete días
trophy-dodging = acorralar un código escurridizo
trophy-hard = ganar en modo difícil
trophy-hard-puzzle = un acertijo difícil a la primera
trophy-ten-wins = diez victorias seguidas
trophy-journey = terminar la aventura
trophy-eight-codes = sobrevivir a ocho códigos
trophy-owl = ganarle al búho
trophy-fast-dodging = acorralar un código escurridizo en siete jugadas
trophy-all-stars = todas las estrellas de la aventura
trophy-expert = ganar en modo experto
trophy-month = una racha de treinta días
