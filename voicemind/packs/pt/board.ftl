### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### Reading the board, and the player's notes.

## Rows

review-no-rows = Nenhum palpite ainda.
    .cue = edge
review-needs-two-rows = Preciso de duas linhas diferentes para comparar.
    .cue = error
review-refused =
    { $flaw ->
        [length]
            Você passou { $given ->
                [none] { part-pegs }.
               *[some] { part-pegs }: { $given }.
            } Preciso de { $unit ->
                [colour] { WORDS($length, "cardinal-feminine") }
               *[digit] { $length }
            }.
        [range]
            { $hidden ->
                [yes] Tem algo aí que não vale neste jogo.
               *[no] O { $stray } não vale neste jogo.
            } { $unit ->
                [colour] Escolha
               *[digit] Use dígitos
            } { part-range }.
        [repeat]
            { $hidden ->
                [yes] Tem repetição aí, e neste jogo não pode repetir.
               *[no] O { $twice } está repetido, e neste jogo não pode repetir.
            }
       *[leading-zero] Um número não pode começar com zero.
    }
    .cue = error
review-draft-kept = Guardei o começo, com { part-pegs }.
review-row-read =
    { $at_edge ->
        [yes]
            { $number ->
                [1] Início.
               *[other] Fim.
            }
       *[no] { "" }
    } A linha { $number } foi { $guess }. { $feedback }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-row-was = A linha { $number } foi { $guess }.
review-cell-read =
    { $at_edge ->
        [yes] Ponta.
       *[no] { "" }
    } A posição { $position } tem { $digit }.
    .cue =
        { $at_edge ->
            [yes] edge
           *[no] { "" }
        }
review-no-such-row =
    Essa linha não existe. O tabuleiro tem { $rows ->
        [1] { WORDS($rows, "cardinal-feminine") } linha
       *[other] { WORDS($rows, "cardinal-feminine") } linhas
    }.
    .cue = error
review-no-such-position = Não existe a posição { $position }. A última é a { $length }.
    .cue = error
review-tried-at = Na posição { $position } você tentou { $digits }.
review-tried-where =
    { $count ->
        [0] Você ainda não tentou o { $digit }.
       *[other]
            Você tentou o { $digit } em { $count ->
                [1] { WORDS($count, "cardinal-feminine") } linha
               *[other] { WORDS($count, "cardinal-feminine") } linhas
            }.
    }
review-tried-in-row =
    Linha { $number }, { $positions ->
        [1] posição
       *[other] posições
    } { $positions }: { $feedback }.
review-untried =
    { $digits ->
        [0]
            Você já tentou { $unit ->
                [colour] todas
               *[digit] todos
            }.
       *[other] Falta tentar { $digits }.
    }
review-changes =
    { $positions ->
        [0] Nada mudou.
        [1] Só a posição { $positions } mudou, de { $gone } para { $come }.
       *[other]
            { $gone ->
                [0]
                    { $all ->
                        [yes] Todas as posições
                       *[no] As posições { $positions }
                    } mudaram, mas só a ordem é nova.
               *[other]
                    { $all ->
                        [yes] Todas as posições
                       *[no] As posições { $positions }
                    } mudaram. Você tirou { $gone }, e colocou { $come }.
            }
    }
review-well-placed-moved =
    No lugar certo, { $change ->
        [up] subiu de { $before } para { $after }.
        [down] caiu de { $before } para { $after }.
       *[none] ficou em { $after }.
    }
review-misplaced-moved =
    No lugar errado, { $change ->
        [up] subiu de { $before } para { $after }.
        [down] caiu de { $before } para { $after }.
       *[none] ficou em { $after }.
    }

## Notes

notes-nothing-to-undo = Não há anotação para desfazer. Palpite não dá para desfazer.
    .cue = error
notes-too-many = Só consigo guardar cem anotações. Desfaça uma, ou esqueça todas.
    .cue = error
notes-undo-helps = Se foi engano, { part-give } desfazer.
notes-noted =
    Anotei: { $claims }. { $replaced ->
        [none] { "" }
       *[some] Isso substitui a sua anotação de que { $replaced }.
    }
notes-notes-dropped =
    Joguei fora { $count ->
        [1] a sua anotação
       *[other] as suas anotações
    } de que { $claims }.
notes-notes-read =
    { $undone ->
        [yes] Desfeito.
       *[no] { "" }
    } { $claims ->
        [none] Você não tem anotações.
       *[some] Você anotou que { $claims }.
    }
notes-too-many-copies = A senha só tem { part-length }.
    .cue = error
