### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### What the coach works out.

## Claims, which are the only clauses that are put into other sentences

part-digits =
    { $digits ->
        [1] o { $digits }
       *[other] { $digits }
    }
part-are =
    { $digits ->
        [1] está
       *[other] estão
    }
part-be =
    { $mood ->
        [with] { "" }
        [were]
            { $digits ->
                [1] estivesse
               *[other] estivessem
            }
        [would]
            { $digits ->
                [1] estaria
               *[other] estariam
            }
       *[is] { part-are }
    }
part-appears =
    { $mood ->
        [with] aparecendo
        [were] aparecesse
        [would] apareceria
       *[is] aparece
    }
part-times =
    { $times ->
        [1] { WORDS($times, "cardinal-feminine") } vez
       *[other] { WORDS($times, "cardinal-feminine") } vezes
    }
claim-contains =
    { part-digits } { $present ->
        [yes] { part-are }
       *[no] não { part-are }
    } na senha
claim-placed =
    a posição { $position } { $present ->
        [yes] é
       *[no] não é
    } { $digit }
claim-placed-among = o { $digit } está em { OR($places) }
claim-one-of =
    { $position ->
        [none] a senha tem { OR($digits) }
       *[other] a posição { $position } é { OR($digits) }
    }
claim-copies =
    o { $digit } aparece { $bound ->
        [at-least] pelo menos { part-times }
        [exactly] exatamente { part-times }
        [at-most] no máximo { part-times }
       *[between]
            de { WORDS($least, "cardinal-feminine") } a { WORDS($times, "cardinal-feminine") } vezes
    }
claims-in =
    { part-digits } { $mood ->
        [with] dentro
       *[other] { part-be } dentro
    }
claims-out =
    { part-digits } { $mood ->
        [with] fora
       *[other] { part-be } fora
    }
claims-at =
    o { $digit } { $mood ->
        [with] em
        [were] estivesse em
        [would] estaria em
       *[is] está em
    } { $places }
claims-also-at = o { $digit } em { $places }
claims-not-at =
    { part-digits } { $mood ->
        [with] sem estar
       *[other] não { part-be }
    } em { OR($places, "nem em") }
claims-in-but-not-at = { claims-in }, mas não em { OR($places, "nem em") }
claims-at-least = o { $digit } { part-appears } pelo menos { part-times }
claims-just = o { $digit } { part-appears } só { part-times }
claims-fewer = o { $digit } { part-appears } menos de { part-times }
claims-joined =
    { $count ->
        [2] { $others }, e { $last }
       *[other] { $others }; e { $last }
    }

## Hints and answers

hints-pay-for-hint = Cada dica custa um quinto dos pontos que você ganhar. Quer uma?
hints-free-here = Aqui as dicas são de graça. Em jogo que vale pontos, cada uma custa um quinto.
hints-no-hint-yet =
    { $stage ->
        [over] Não dei nenhuma dica neste jogo.
       *[other] Não tenho dica para repetir. Se quiser uma, { part-give } dica.
    }
hints-hint-recalled =
    { $after ->
        [0] A sua última dica foi esta.
       *[other] A sua última dica veio depois da linha { $after }.
    }
hint-try = Eu tentaria { $guess }.
hint-settles = Isso vai mostrar se { part-digits } { part-are } na senha.
coach-notes-hold = Nenhuma pista contradiz as suas anotações.
coach-notes-clash = Cada anotação sua pode estar certa, mas não todas ao mesmo tempo.
coach-row-by-row = Para ir linha por linha, { part-give }: mais.
coach-note-refuted =
    A sua anotação de que { $note } está errada: confira { $rows ->
        [0] as regras.
       *[other] { part-rows }.
    }
coach-could-be = Sim, { $code } bate com todas as pistas.
part-would =
    { $would ->
        [0] zero
       *[other]
            { $unit ->
                [colour] { WORDS($would, "cardinal-feminine") }
               *[digit] { $would }
            }
    } no lugar { $differs ->
        [misplaced] errado
       *[well-placed] certo
    }
part-did =
    { $did ->
        [0] não teve { part-none }
       *[other]
            teve { $unit ->
                [colour] { WORDS($did, "cardinal-feminine") }
               *[digit] { $did }
            }
    }
coach-could-not-be =
    Não pode ser { $code }. A linha { $row } daria { part-would }, mas { part-did }.
coach-codes-left =
    { $count ->
        [1] Resta { WORDS($count, "cardinal-feminine") } senha possível.
       *[other] Restam { WORDS($count, "cardinal-feminine") } senhas possíveis.
    }
coach-narrowed =
    A linha { $number } foi { $guess }, e deixou { $count ->
        [1] { WORDS($count, "cardinal-feminine") } senha
       *[other] { WORDS($count, "cardinal-feminine") } senhas
    }.
knowing-counts-as-a-hint = Isso conta como dica.
knowing-too-many-to-list = Posso listar quando forem dez ou menos.
knowing-nothing-known =
    { $only_together ->
        [yes]
            Nenhuma linha sozinha mostra que { $unit ->
                [colour] cor
               *[digit] dígito
            } está dentro ou fora.
       *[no]
            Ainda não há { $unit ->
                [colour] cor
               *[digit] dígito
            } que esteja dentro ou fora com certeza.
    }
knowing-notes-recalled = Você anotou que { $claims }.
knowing-wrong-notes = Você anotou que { $claims }, mas isso não pode estar certo.
knowing-rows-hold-more =
    Dá para deduzir mais coisa { $rows ->
        [0] das suas dicas.
       *[other] { part-of-rows }.
    }
knowing-pay-for-more =
    { $costs ->
        [yes] Quer isso como dica, por um quinto dos seus pontos?
       *[no] Quer isso como dica?
    }
knowing-pay-for-answer =
    { $offer ->
        [which] Posso dizer quais,
        [more] Posso deduzir mais,
       *[all] Posso deduzir isso,
    } mas conta como dica, e custa um quinto dos seus pontos. Quer?
knowing-so-far = Até agora você sabe o seguinte.
found-presence =
    { $present ->
        [yes] Sim, o { $digit } está na senha.
        [no] Não, o { $digit } não está na senha.
       *[none] Ainda não dá para saber se o { $digit } está na senha.
    }
found-nowhere = Em lugar nenhum: o { $digit } não está na senha.
found-anywhere = O { $digit } ainda pode ficar em qualquer posição.
found-places =
    { $certain ->
        [0] O { $digit } só pode ficar em { OR($unsure) }.
       *[other]
            O { $digit } está em { $certain }. { $unsure ->
                [0] { "" }
               *[other] Também pode estar em { OR($unsure) }.
            }
    }
found-not-at = O { $digit } não está em { OR($places, "nem em") }.
found-one-of =
    A posição { $position } { $certain ->
        [yes] é
       *[no] pode ser
    } { OR($digits) }.
found-none-of =
    A posição { $position } { $digits ->
        [0] ainda pode ser qualquer coisa.
       *[other]
            { $certain ->
                [yes] não é { OR($digits, "nem") }.
               *[no] pode ser qualquer coisa, menos { OR($digits) }.
            }
    }
found-codes =
    { $count ->
        [1]
            { $codes ->
                [none] Só uma senha é possível.
               *[some] Só pode ser { $codes }.
            }
       *[other]
            { $codes ->
                [none] Ainda há { WORDS($count, "cardinal-feminine") } senhas possíveis.
               *[some] Há { WORDS($count, "cardinal-feminine") } senhas possíveis: { $codes }.
            }
    }

## Looking back at a game

praise-first-try = Você descobriu a senha de primeira.
praise-all-fitted =
    Mandou bem: todos os palpites batiam com as linhas anteriores, então qualquer um podia ter
    ganhado.
praise-pounced = Depois da linha { $earlier } só restava uma senha, e você foi direto nela.
praise-best-row =
    A linha { $row } foi o seu melhor palpite. { $claims ->
        [none] Foi a que mais eliminou senhas.
       *[some] Ela mostrou que { $claims }.
    }
praise-kept-on = Você tentou, e é assim que se começa.
advice-none = Não vejo nada para melhorar.
advice-repeated =
    A linha { $row } foi igual à linha { $earlier }. Para ouvir o que já tentou, { part-give }
    histórico.
advice-could-not-win =
    { $praised ->
        [yes] Mesmo assim, { $guess } não tinha como ganhar.
       *[no] A linha { $row } foi { $guess }, que não tinha como ganhar.
    }
advice-overlooked =
    A linha { $earlier } já tinha mostrado que { $claims }. Antes do palpite, pergunte: o que eu já
    sei?
advice-check-first =
    Se essa fosse a senha, a linha { $earlier } daria { part-would }, mas { part-did }. Para testar
    um palpite antes, { part-give }: poderia ser.
advice-test-more =
    A linha { $row } só testou { part-pegs }. Um palpite como { $guess } testa mais coisas ao mesmo
    tempo, e por isso revela mais.
advice-sharper =
    A linha { $row } deixou { WORDS($left, "cardinal-feminine") } senhas possíveis. Ali, { $guess }
    teria deixado { $at_worst ->
        [1] só uma.
       *[other]
            no máximo { $estimated ->
                [yes] cerca de { WORDS($at_worst, "cardinal-feminine") }.
               *[no] { WORDS($at_worst, "cardinal-feminine") }.
            }
    }

## Reasons, a step at a time

reasons-next-step = Continuo?
reasons-only-those-fit =
    Qualquer outra senha contradiz alguma linha. Para testar uma, { part-give }: poderia ser.
reasons-no-chain =
    Não tenho um jeito curto de explicar. Isso se deduz { $rows ->
        [0] das regras.
       *[other] { part-of-rows }.
    }
part-row-and =
    { $guess ->
        [none] { part-rows }
       *[some] a linha { $rows } foi { $guess }, e
    }
part-row-which =
    { $guess ->
        [none] { part-rows }
       *[some] a linha { $rows }, que foi { $guess },
    }
part-row-swapped =
    { $come ->
        [0] a linha { $second }
       *[other] a linha { $second }, com { $come } em vez de { $gone },
    }
part-row-changed =
    { $changed ->
        [0] a linha { $second }
        [1] a linha { $second }, mudando só a posição { $changed },
       *[other] a linha { $second }, mudando só as posições { $changed },
    }
part-change-found =
    { $change ->
        [up]
            { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            } a mais que
        [down]
            { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            } a menos que
       *[none] o mesmo tanto que
    }
part-change-placed =
    { $change ->
        [up]
            { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            } a mais no lugar certo que
        [down]
            { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            } a menos no lugar certo que
       *[none] o mesmo tanto no lugar certo que
    }
part-missed =
    { $unit ->
        [colour]
            { $missed ->
                [1] { WORDS($missed, "cardinal-feminine") } cor
               *[other] { WORDS($missed, "cardinal-feminine") } cores
            }
       *[digit]
            { $missed ->
                [1] { $missed } dígito
               *[other] { $missed } dígitos
            }
    }
step-extra = mais um { $digit }
step-hinted = Uma dica mostrou que { $claims }.
step-suppose = Digamos que { $claims }.
step-so = Então { $claims }.
step-given-so =
    { $mood ->
        [would] Com { $given }, { $claims }.
       *[is] { $given }, então { $claims }.
    }
step-with-that = Com isso, { $claims }.
step-the-rest =
    { $reason ->
        [found-all] Então o resto dela está fora.
        [found-rest] Então o resto dela está dentro.
        [placed-all] Então o resto dela não está no lugar certo.
        [placed-rest] Então o resto dela está no lugar certo.
        [across] Então todo o resto está fora.
        [code-full] Então todo o resto está fora.
        [outside] Então todo o resto está dentro.
       *[code-rest] Então todo o resto está dentro.
    }

## What the rows show. "Found" is well placed and misplaced together

shown-glance = { part-row-and } deu { score-in-full }.
shown-found-all =
    { part-row-and } { $count ->
        [0] não achou nada.
       *[other] achou só { part-pegs }.
    }
shown-found =
    { $rows ->
        [1] { part-row-and } achou { part-pegs }.
       *[other]
            { $shared ->
                [0] Juntas, as linhas { $rows } acharam { part-pegs }.
               *[other] Juntas, as linhas { $rows } acharam { part-pegs }, e só compartilham
                   { $shared }.
            }
    }
shown-found-whole =
    { $rows ->
        [1] { part-row-and } achou tudo: { part-pegs }.
       *[other] Juntas, as linhas { $rows } acharam tudo: { part-pegs }.
    }
shown-missed =
    { $rows ->
        [1] { part-row-and } deixou escapar { part-missed }.
       *[other]
            Juntas, as linhas { $rows } deixaram escapar { $shared ->
                [0] { part-missed }.
               *[other] { part-missed }, e só compartilham { $shared }.
            }
    }
shown-missed-only =
    { $rows ->
        [1] { part-row-and } só deixou escapar { part-missed }.
       *[other] Juntas, as linhas { $rows } só deixaram escapar { part-missed }.
    }
shown-placed-all =
    { part-row-and } { $count ->
        [0] não teve nada
       *[other]
            teve só { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            }
    } no lugar certo.
shown-placed-rest =
    { part-row-and } { $count ->
        [0] não teve nada
       *[other]
            teve { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            }
    } no lugar certo.
shown-none-misplaced = { part-row-and } não teve nada no lugar errado.
shown-found-change = { part-row-swapped } achou { part-change-found } a linha { $first }.
shown-placed-change = { part-row-changed } teve { part-change-placed } a linha { $first }.
shown-code-full = A senha só tem { part-length }.
shown-code-rest = A senha precisa de { part-length }.
shown-last-place =
    { $placed ->
        [yes] O { $digit } não tem outro lugar para ficar.
       *[no] Não sobra lugar para o { $digit }.
    }
shown-last-digit = Nada mais cabe na posição { $position }.
shown-all-placed = Não há mais nenhum { $digit } para contar.

## What goes wrong if a supposition is true

part-if =
    { $supposed ->
        [none]
            { $given ->
                [none] Aí
               *[some] Com { $given },
            }
       *[some]
            { $given ->
                [none] Se { $supposed },
               *[some] Se { $supposed }, com { $given },
            }
    }
part-in-fact =
    { $count ->
        [0] mas não teve nada
       *[other]
            e não { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            }
    }
broken-found-all =
    { part-if } { part-row-which } acharia pelo menos { $unit ->
        [colour] { WORDS($more, "cardinal-feminine") }
       *[digit] { $more }
    }, { part-in-fact }.
broken-found-rest =
    { part-if } { part-row-which } { $fewer ->
        [0]
            não acharia nada, mas achou { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            }.
       *[other]
            acharia no máximo { $unit ->
                [colour] { WORDS($fewer, "cardinal-feminine") }
               *[digit] { $fewer }
            }, { part-in-fact }.
    }
broken-placed-all =
    { part-if } { part-row-which } teria pelo menos { $unit ->
        [colour] { WORDS($more, "cardinal-feminine") }
       *[digit] { $more }
    } no lugar certo, { part-in-fact }.
broken-placed-rest =
    { part-if } { part-row-which } { $fewer ->
        [0]
            não teria nada no lugar certo, mas teve { $unit ->
                [colour] { WORDS($count, "cardinal-feminine") }
               *[digit] { $count }
            }.
       *[other]
            teria no máximo { $unit ->
                [colour] { WORDS($fewer, "cardinal-feminine") }
               *[digit] { $fewer }
            } no lugar certo, { part-in-fact }.
    }
broken-none-misplaced =
    { part-if } { part-row-which } teria o { $digit } no lugar errado, e não teve.
broken-found-change =
    { part-if } { part-row-swapped } não acharia { part-change-found } a linha { $first }.
broken-placed-change =
    { part-if } { part-row-changed } não teria { part-change-placed } a linha { $first }.
broken-across =
    { part-if } não haveria espaço para tudo o que { part-rows } { $rows ->
        [1] achou.
       *[other] acharam.
    }
broken-outside =
    { part-if } não sobraria o bastante para { part-missed } que { part-rows } { $rows ->
        [1] deixou
       *[other] deixaram
    } escapar.
broken-code-full = { part-if } a senha ficaria longa demais.
broken-code-rest = { part-if } não sobraria o bastante para completar a senha.
broken-last-place = { part-if } o { $digit } ficaria sem lugar.
broken-all-placed = { part-if } o { $digit } apareceria vezes demais.
broken-last-digit = { part-if } nada caberia na posição { $position }.
broken-in-short =
    { part-if } { $rows ->
        [0] a senha não fecharia.
        [1] { part-rows } não bateria.
       *[other] { part-rows } não bateriam.
    }
shown-found-each =
    A linha { $first } achou { $found_first } e a linha { $second } achou { $found_second }, { $shared ->
        [0] então têm algo em comum.
       *[other] e só compartilham { $shared }.
    }
