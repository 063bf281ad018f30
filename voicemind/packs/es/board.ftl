### Spanish: reading the board, and the player's notes.
### Written by a model. No native speaker has checked it.

## Rows

review-no-rows = Todavía no hay jugadas.
    .cue = edge
review-needs-two-rows = Necesito dos filas distintas para comparar.
    .cue = error
review-refused =
    { $flaw ->
        [length]
            { $given ->
                [none] Me diste { part-pegs }.
               *[some] Me diste { part-pegs }: { $given }.
            } Necesito { $length }.
        [range]
            { $hidden ->
                [yes] Uno de esos no vale en esta partida.
               *[no] El { $stray } no vale en esta partida.
            } Elige { part-range }.
        [repeat]
            { $hidden ->
                [yes] Uno de esos está repetido, y en esta partida no se puede repetir.
               *[no] El { $twice } está repetido, y en esta partida no se puede repetir.
            }
       *[leading-zero] Un número no puede empezar por cero.
    }
    .cue = error
review-draft-kept =
    { $count ->
        [one] Conservo tu primer { part-unit }.
       *[other] Conservo tus primeros { part-pegs }.
    }
review-row-read =
    { $at_edge ->
        [yes]
            { $number ->
                [1] Principio.
               *[other] Final.
            }
       *[no] { "" }
    } La fila { $number } fue { $guess }. { $feedback }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-row-was = La fila { $number } fue { $guess }.
review-cell-read =
    { $at_edge ->
        [yes] Borde.
       *[no] { "" }
    } En la posición { $position } hay un { $digit }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-no-such-row = Esa fila no existe. El tablero tiene { part-row-count }.
    .cue = error
review-no-such-position = No existe la posición { $position }. La última es la { $length }.
    .cue = error
review-tried-at = En la posición { $position } probaste { part-digits }.
review-tried-where =
    { $count ->
        [0] No has probado el { $digit }.
        [one] Probaste el { $digit } en una fila.
       *[other] Probaste el { $digit } en { $count } filas.
    }
review-tried-in-row =
    { $positions ->
        [one] Fila { $number }, posición { $positions }: { $feedback }.
       *[other] Fila { $number }, posiciones { $positions }: { $feedback }.
    }
review-untried =
    { $digits ->
        [0] Ya los probaste todos.
       *[other] Te falta probar { part-digits }.
    }
review-changes =
    { $positions ->
        [0] No cambió nada.
        [one] Solo cambió la posición { $positions }, de { $gone } a { $come }.
       *[other]
            { $gone ->
                [0]
                    { $all ->
                        [yes] Cambiaron todas las posiciones, pero solo es otro orden.
                       *[no] Cambiaron las posiciones { $positions }, pero solo es otro orden.
                    }
               *[other]
                    { $all ->
                        [yes] Cambiaron todas las posiciones.
                       *[no] Cambiaron las posiciones { $positions }.
                    } Quitaste { $gone }, y pusiste { $come }.
            }
    }
part-moved =
    { $change ->
        [up] subieron de { $before } a { $after }
        [down] bajaron de { $before } a { $after }
       *[none] siguen en { $after }
    }
review-well-placed-moved = Los bien colocados { part-moved }.
review-misplaced-moved = Los mal colocados { part-moved }.

## Notes

notes-nothing-to-undo = No hay ninguna nota que deshacer. Una jugada no se puede deshacer.
    .cue = error
notes-too-many = Solo puedo guardar cien notas. Deshaz una, o bórralas todas.
    .cue = error
notes-undo-helps = Si fue un error, { part-give }: deshacer.
notes-noted =
    Anotado: { $claims }. { $replaced ->
        [none] { "" }
       *[some] Eso reemplaza tu nota de que { $replaced }.
    }
notes-notes-dropped =
    { $count ->
        [one] Borré tu nota de que { $claims }.
       *[other] Borré tus notas de que { $claims }.
    }
notes-notes-read =
    { $undone ->
        [yes] Deshecho.
       *[no] { "" }
    } { $claims ->
        [none] No tienes notas.
       *[some] Tus notas dicen que { $claims }.
    }
notes-too-many-copies = El código solo tiene { part-length }.
    .cue = error
