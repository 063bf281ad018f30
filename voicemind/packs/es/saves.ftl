### Spanish: saves, players and scores.
### Written by a model. No native speaker has checked it.

## Saves

library-not-in-practice = Una partida de práctica no se guarda.
    .cue = error
library-nothing-to-save = Esta partida ya terminó, así que no hay nada que guardar.
    .cue = error
library-game-damaged = Una partida guardada está dañada, así que no puedo continuarla.
    .cue = error
library-leave-to-open =
    { part-game-stays } { $daily ->
        [no] ¿La dejas y abres la otra?
       *[yes] ¿La dejas y juegas el código del día?
    }
library-recovered =
    El archivo de partidas y puntos faltaba o estaba dañado. Si estaba, lo aparté. { $backup_day ->
        [none]
            Empecé otro. No tengo ninguna copia de seguridad que funcione, así que sus puntos y
            partidas se perdieron.
       *[some]
            Volví a una copia de seguridad { $backup_day }. Tus puntos y partidas están como cuando
            se hizo.
    }
    .cue = error
library-storage-failed =
    { $what ->
        [games] No puedo guardar partidas ni puntos: { $cause }. Puedes seguir jugando.
        [settings]
            No puedo usar el archivo de ajustes: { $cause }. Los cambios durarán hasta que salgas.
        [voice] No puedo usar el archivo de tu voz: { $cause }. Lo dejo como estaba.
        [save] No puedo usar esa partida guardada: { $cause }.
        [file] No puedo usar ese archivo: { $cause }. Lo dejo como está.
       *[player]
            { $cause ->
                [not-found]
                    Ese jugador no existe. Para oír cuáles hay, { part-give }: lista de jugadores.
               *[other] No puedo hacer eso: { $cause }.
            }
    }
    .cue = error
library-game-saved =
    { $name ->
        [none] Partida guardada con el número { $number }.
       *[some] Partida guardada como { $name }, con el número { $number }.
    }
library-no-saves = No tienes partidas guardadas.
library-other-line-kept =
    { $from_another_window ->
        [yes] Esta partida había seguido en otra ventana.
       *[no] Habías avanzado más en esta partida.
    } Eso queda guardado como partida { $number }, con { part-row-count }.
library-confirm-remove-save = ¿Elimino la partida { $number } para siempre?
library-save-removed = Eliminé la partida { $number }.
library-exported = Partida exportada a { $name }.
    .printed = Partida exportada a { $path }
library-replace-file = Ese archivo tiene otras jugadas, que se perderían. ¿Lo reemplazo?
save = Partida { $number }: { $details }.
save-match =
    { $over ->
        [yes] un duelo, { $first } contra { $second }, crea el código { $setter }
       *[no] un duelo, { $first } contra { $second }, adivina { $breaker }
    }
save-game =
    { $day ->
        [none] { $preset }, { part-row-count }
       *[some] { $preset }, { part-row-count }, { $day }
    }
# These follow both "archivo" and "partida", so they have no gender.
cause-disk-full = el disco está lleno
cause-read-only = no tengo permiso
cause-locked = otro programa bloquea el acceso
cause-damaged = los datos están dañados
cause-too-large = supera el límite de tamaño
cause-newer-version = es de una versión más nueva de VoiceMind
cause-not-found = no existe
cause-exists = ese nombre ya está en uso
cause-other = el sistema no lo permitió
naming-not-letters = Di letras, o Antonio, Barcelona, Carmen.
    .cue = error
naming-bad-name = Un nombre tiene como mucho sesenta letras o signos, en una sola línea.
    .cue = error
naming-spell-a-name =
    { $scanning ->
        [yes] ¿El nombre?
       *[no]
            { $hears ->
                [yes] Deletrea el nombre y luego di enviar. O escríbelo.
               *[no] Escribe el nombre, o cancelar.
            }
    }
naming-use-as-name = ¿El nombre es { $name }?

## Players

players-that-is-you = Ese jugador eres tú. Para eliminarlo, cambia primero a otro.
    .cue = error
players-leave-for-player = { part-game-stays } ¿La dejas y cambias a ese jugador?
players-confirm-remove-player =
    ¿Elimino para siempre al { $player }, con todas sus partidas y sus puntos?
players-player-removed = Eliminé al { $player }.
players-now-playing = Eres el { $player }.
players-leaders =
    { $count ->
        [0] Todavía no hay puntos en el modo { $preset }.
       *[other] Quienes más puntos tienen en el modo { $preset }, sumando todas las partidas.
    }
players-leader = { $name }, { part-points }.
players-own-figures =
    { $games ->
        [0] Todavía no has terminado ninguna partida con puntos.
       *[other]
            { $wins ->
                [0] Ninguna victoria
                [one] Una victoria
               *[other] { $wins } victorias
            } en { $games ->
                [one] una partida
               *[other] { $games } partidas
            }, con { part-points } en total.
    } { $whole ->
        [none] { "" }
       *[other]
            { $tenths ->
                [0]
                    En promedio ganas en { $whole ->
                        [one] una jugada.
                       *[other] { $whole } jugadas.
                    }
               *[other] En promedio ganas en { $whole } coma { $tenths } jugadas.
            }
    } { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Llevas { $streak } victorias seguidas.
    } { $daily_streak ->
        [0] { "" }
        [one] Tu racha diaria es de un día.
       *[other] Tu racha diaria es de { $daily_streak } días.
    }
player =
    { $name ->
        [none] jugador { $number }
       *[some] jugador { $number }, { $name }
    }
