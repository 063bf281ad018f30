### Escrito por um modelo. Nenhum falante nativo revisou.

command-guide-on = me guie
    .help = Depois de cada linha, digo o que ela provou ou pergunto a você. Jogos guiados não valem
        pontos.
command-guide-off = pare de me guiar
    .help = Deixo o raciocínio por sua conta.
command-judge = foi um bom palpite
    .help = Avalio seu último palpite pelo que você sabia na hora. É de graça.
command-gentle-on = modo tranquilo
    .help = Falo devagar, espero mais, explico os resultados e guio você.
command-gentle-off = desligar o modo tranquilo
    .help = Desfaço o que o modo tranquilo mudou.
command-not-sure = não sei
    .help = Quando eu pergunto algo sobre a senha, serve para eu dar a resposta.
setting-guided = jogo guiado
told-guided =
    { $value ->
        [yes] Vou guiar você depois de cada linha. Jogos guiados não valem pontos.
       *[no] Não vou guiar você.
    }
guide-proved = Então { $claims }.
guide-found =
    Então só { $unit ->
        [colour] { WORDS($count, "cardinal-feminine") } dessas cores
       *[digit] { $count } desses
    } { $count ->
        [1] está
       *[other] estão
    } na senha.
guide-ruled-out = A linha { $row } já eliminava esse palpite.
guide-remarked =
    { $after ->
        [1] Agora só uma senha serve.
       *[other]
            { $about ->
                [yes] Senhas possíveis: cerca de { WORDS($after, "cardinal-feminine") }.
               *[no] Ainda servem { WORDS($after, "cardinal-feminine") } senhas.
            }
    }
ladder-quiz-in = Então, o { $digit } pode estar na senha?
ladder-quiz-at = Então, o { $digit } está em { $places }?
ladder-quiz-copies = Então, o { $digit } aparece pelo menos { part-times }?
ladder-right = Isso mesmo.
ladder-not-quite = Não é bem assim.
guide-no-guess-yet = Dê um palpite primeiro, e aí eu digo.
    .cue = edge
guide-judged =
    { $verdict ->
        [won] O melhor de todos: era a senha.
        [good] Foi. Podia ganhar, e testava bastante coisa.
        [good-probe] Foi uma boa sondagem. Não podia ganhar, mas testava bastante coisa.
        [fair] Nada mal, mas havia melhores.
        [wasted] Desta vez, não. Não podia ganhar, e o resultado já era certo.
       *[weak]
            { $could_win ->
                [yes] Podia ganhar, mas havia outros bem melhores.
               *[no] Desta vez, não. Não podia ganhar, e havia outros bem melhores.
            }
    }
guide-narrowed = As senhas possíveis caíram de { WORDS($before, "cardinal-feminine") } para
    { WORDS($after, "cardinal-feminine") }.
guide-gentle-on = Modo tranquilo. Vou falar devagar, esperar mais e guiar você. Jogos guiados não
    valem pontos.
guide-gentle-off = Desliguei o modo tranquilo.
ladder-look-at = Observe { part-rows }.
ladder-next-rung =
    { $first_hint ->
        [yes] O resto desta dica não custa mais nada. Continuo?
       *[no] Continuo?
    }
ladder-ask-why = Para ouvir o motivo, { part-give }: por quê.
hint-try-only = Eu tentaria { $guess }, a única senha que serve.
hint-try-to-test = Eu tentaria { $guess }, para testar { $digits }.
hint-try-to-sort = Eu tentaria { $guess }, para ir eliminando.
hints-guess-explained =
    { $codes ->
        [1] Qualquer outra senha contraria alguma linha.
       *[other]
            Senhas que ainda servem: { WORDS($codes, "cardinal-feminine") }. { $could_win ->
                [yes] Esta é uma delas.
               *[no] Esta não é uma delas, então não pode ganhar.
            } { $at_worst ->
                [1] Seja qual for o resultado, depois você consegue deduzir a senha.
               *[other]
                    { $estimated ->
                        [yes] No pior caso, sobram cerca de
                            { WORDS($at_worst, "cardinal-feminine") }.
                       *[no] No pior caso, sobram { WORDS($at_worst, "cardinal-feminine") }.
                    }
            }
    }
recap-look-again = Agora, observe de novo { part-rows }.
recap-one-fits = Só uma senha serve agora.
recap-try-untried = Agora você pode testar { $digits }.
recap-try-what-fits = Agora, ache uma senha que bata com todas as linhas.
