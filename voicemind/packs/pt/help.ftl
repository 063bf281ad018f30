### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### Help, and answers to a learner's questions.

## Help

learning-nothing-more = Não tem mais nada.
    .cue = edge
learning-how-to-play =
    Eu escolho uma senha, e você tenta descobrir. A cada palpite, digo quantos dígitos estão no
    lugar certo, ou seja, na mesma posição que na senha, e quantos estão no lugar errado, ou seja,
    estão na senha, mas em outra posição. Só não digo quais. Use essas pistas para descobrir a senha
    antes que as tentativas acabem.
learning-keys =
    As setas para cima e para baixo percorrem as linhas, e Home e End vão para a primeira e a
    última. As setas para os lados percorrem uma linha. Page Up e Page Down percorrem o que eu
    disse. F1 é ajuda, F2 repete, F3 diz as tentativas e o tempo, e F4 é dica. Espaço me faz ouvir
    uma vez. Esc me interrompe e limpa o texto. Control U também limpa, e Control W apaga uma
    palavra. Sem nada digitado, Tab ou Enter abre o menu.
learning-cues-are-off = Os efeitos estão desligados. Primeiro, digite ativar efeitos.
learning-code-replaces = Se você passar outra senha, ela substitui esta.
learning-what-matters-now =
    { $stage ->
        [playing] { part-give } um palpite, como { $example }. Ou { part-give } dica, ou como jogar.
        [over] { part-give } novo jogo, jornada, análise ou senha do dia.
        [challenge]
            { part-give } o número que o seu amigo passou. Ou { part-give } limpar, ou cancelar.
        [teaching]
            Diga o que eu pedir, do seu jeito. Ou { part-give } apagar para refazer o último, ou
            pausar.
        [watching] { part-give } continuar, histórico ou novo jogo.
        [scoring] { part-give } o meu resultado, como { $example_score }, ou nenhum, ou acertou.
        [secret] { part-give } uma senha, como { $example }, ou cancelar.
        [spelling]
            { $hears ->
                [yes] Diga as letras, e depois enviar. Ou digite o nome, ou diga cancelar.
               *[no] Digite o nome, ou cancelar.
            }
       *[welcome]
            { part-give } voz ou teclado para definir como jogar, ou pular para ir direto ao jogo.
    }
learning-finish-the-code =
    { part-give } mais { $unit ->
        [colour] { WORDS($wanted, "cardinal-feminine") }
       *[digit] { $wanted }
    }, ou apagar, ou limpar.
learning-topics =
    Os assuntos da ajuda são: { $topics }. Para abrir um, { part-give }: ajuda com, e depois o nome.
learning-help-entry = { part-give }: { $sample }.
learning-next-topic = Para a ajuda com { $topic }, { part-give }: mais.
learning-topic-named = Ajuda com { $topic }.
topic-basics = básico
topic-questions = perguntas
topic-rows = linhas
topic-drafts = rascunhos
topic-notes = anotações
topic-coach = treinador
topic-games = jogos
topic-challenges = desafios
topic-code-maker = criar senha
topic-clock = relógio
topic-saves = jogos salvos
topic-players = jogadores
topic-learning = aprendizado
topic-speech = fala
topic-listening = escuta
topic-display = tela
topic-menus = menus

## The lesson in the sounds

cue-meaning-listening = Estou ouvindo.
cue-meaning-heard = Ouvi você.
cue-meaning-missed = Não entendi.
cue-meaning-well-placed = Uma nota viva para cada um no lugar certo. Aqui vão duas.
cue-meaning-misplaced = Uma nota suave para cada um no lugar errado. Aqui vão duas.
cue-meaning-both = Um no lugar certo e dois no lugar errado.
cue-meaning-neither = Nenhum acerto.
cue-meaning-error = Algo deu errado.
cue-meaning-edge = Não há mais nada para esse lado.
cue-meaning-clock = O tempo está acabando.
cue-meaning-secret-key = Uma tecla de uma senha secreta.
cue-meaning-win = Você ganhou.
cue-meaning-loss = Você perdeu.

## Questions

explaining-code-is-yours = A senha é sua, e quem adivinha sou eu.
explaining-never-which =
    O resultado diz quantos você acertou, nunca quais. Descobrir isso é a graça do jogo.
explaining-nothing-scored = Você ainda não deu nenhum resultado, então não há o que corrigir.
explaining-welcome = De nada.
explaining-code-is-secret =
    A senha é segredo até o fim do jogo. Para encerrar agora e ouvir a senha, { part-give }
    desistir.
explaining-well-placed =
    No lugar certo quer dizer { $unit ->
        [colour] a cor certa
       *[digit] o dígito certo
    } na posição certa. Se a senha começa com { $highest }, e o palpite também, isso dá { $unit ->
        [colour] uma
       *[digit] um
    } no lugar certo.
explaining-misplaced =
    No lugar errado quer dizer { $unit ->
        [colour] a cor certa
       *[digit] o dígito certo
    } na posição errada. { $possible ->
        [no] Neste jogo isso não acontece.
       *[yes]
            Se a senha tem { $highest } só no começo, e o palpite só no fim, isso dá { $unit ->
                [colour] uma
               *[digit] um
            } no lugar errado.
    }
explaining-repeats =
    { $length ->
        [1] { explaining-length }
       *[other]
            { $repeats ->
                [yes]
                    { $unit ->
                        [colour] A mesma cor
                       *[digit] O mesmo dígito
                    } pode aparecer mais de uma vez na senha.
               *[no]
                    { $unit ->
                        [colour] As cores da senha são todas diferentes, e as suas
                       *[digit] Os dígitos da senha são todos diferentes, e os seus
                    } também têm que ser.
            }
    }
explaining-symbols =
    Você pode usar { $unit ->
        [colour] { $symbols }.
       *[digit]
            { $symbols ->
                [1] { $symbols }.
                [2] { $symbols }.
               *[other] os dígitos de { $lowest } a { $highest }.
            }
    } { $bars_zero ->
        [yes] Um número não pode começar com zero.
       *[no] { "" }
    }
explaining-length = A senha tem { part-length }.
explaining-code-told =
    A senha { $stage ->
        [over] era
       *[other] é
    } { $code }.
part-well-explained =
    { $unit ->
        [colour] { WORDS($well_placed, "cardinal-feminine") }
       *[digit] { $well_placed }
    } no lugar certo, ou seja, na mesma posição que na senha.
part-misplaced-explained =
    { $unit ->
        [colour] { WORDS($misplaced, "cardinal-feminine") }
       *[digit] { $misplaced }
    } no lugar errado, ou seja, na senha, mas em outra posição.
explaining-score-explained =
    A linha { $number } foi { $guess }. { $well_placed ->
        [0]
            { $misplaced ->
                [0] Nada disso está na senha.
               *[other] { "" }
            }
       *[other] { part-well-explained }
    } { $misplaced ->
        [0] { "" }
       *[other] { part-misplaced-explained }
    }
explaining-how-to-mend =
    Para corrigir, { part-give } linha { $row } foi, e depois o resultado. { part-or-reveal }
