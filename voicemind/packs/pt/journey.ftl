### Escrito por um modelo. Nenhum falante nativo revisou.

topic-journey = jornada
command-journey = jornada
    .help = Continuo um caminho de trinta cadeados, que ensinam a deduzir senhas.
command-lock = cadeado um
    .help = Dou um cadeado que você já alcançou, com uma senha nova.
    .menu = escolher um cadeado
command-test-out = pular este capítulo
    .help = Você tenta o último cadeado do capítulo. Com duas estrelas, passa direto.
command-idea = qual é o truque
    .help = Conto o truque que abre este cadeado. É de graça.
command-story-off = pular a história
    .help = Deixo de contar a história da jornada.
command-story-on = contar a história
    .help = Conto um pedaço da história a cada cadeado novo.
command-weak-spot = treinar meu ponto fraco
    .help = Dou um enigma sobre o truque que você mais deixa passar.
command-race = corrida contra o computador
    .help = Jogamos um de cada vez, na mesma senha. Você pode correr contra o rato, a raposa ou a
        coruja.
    .menu = corrida contra o computador
command-race-scores = resultados do computador
    .help = Leio os resultados do seu adversário nesta corrida.
command-dodging = senha fujona
    .help = Você persegue uma senha que muda para escapar, mas nunca mente.
command-survival = sobrevivência
    .help = Você tem um só estoque de tentativas, para senhas cada vez mais difíceis.
command-yesterday = senha de ontem
    .help = Começo a senha do dia de ontem, sem valer pontos.
command-dated-code = senha de vinte e cinco de dezembro
    .help = Começo a senha de um dia que já passou, sem valer pontos.
    .menu = senha de outro dia
slot-opponent = contra quem?
slot-month = qual mês, de um a doze?
slot-day = qual dia?
setting-story = história
told-story =
    { $value ->
        [yes] Conto a história a cada cadeado novo.
       *[no] Não vou contar a história.
    }
game-lock = jornada
game-race = corrida
game-dodging = senha fujona
game-survival = sobrevivência
game-past = senha de outro dia
locks-about = A jornada tem trinta cadeados. Cada um vem com linhas: palpites que já têm resultado.
locks-chapter-begins =
    Capítulo { $chapter }: { $chapter ->
        [1] o jardim.
        [2] o porão.
        [3] a oficina.
        [4] a biblioteca.
       *[5] a torre.
    }
locks-lock-named = Cadeado { $number }.
    .cue =
        { $chapter ->
            [1] chapter-1
            [2] chapter-2
            [3] chapter-3
            [4] chapter-4
           *[5] chapter-5
        }
locks-lock-set =
    A senha é assim: { part-code }. { $for_stars ->
        [no] { "" }
       *[yes]
            { $brief ->
                [yes] Meta: { $par }.
               *[no]
                    { $par ->
                        [1] Para ganhar três estrelas, acerte de primeira, sem dica.
                       *[other] Para ganhar três estrelas, acerte em { $par } palpites, sem dica.
                    }
            }
    }
endings-lock-opened =
    O cadeado abriu! { $stars ->
        [1] Uma estrela.
        [2] Duas estrelas.
       *[3] Três estrelas!
    }
    .cue =
        { $chapter ->
            [1] opened-1
            [2] opened-2
            [3] opened-3
            [4] opened-4
           *[5] opened-5
        }
locks-hint-helps = Se empacar, { part-give } dica.
endings-shown-before = Esta senha já tinha sido mostrada, então não vale estrela nem troféu.
locks-test-begins = Para pular este capítulo, ganhe duas estrelas no último cadeado dele.
locks-test-passed = Você passou neste capítulo.
locks-test-failed = Você precisa de duas estrelas para pular um capítulo. Os cadeados anteriores
    vão ajudar.
locks-together = Vamos resolver juntos, um passo de cada vez.
locks-the-end = A coruja serve o chá. Você abriu todos os cadeados, diz ela. Quem aposta uma corrida
    comigo?
locks-all-done = Você tem todas as estrelas. Se quiser mais, { part-give } corrida contra a coruja.
locks-not-at-a-lock = Cada cadeado da jornada tem um truque. Para começar um, { part-give } jornada.
locks-not-reached = Por enquanto você chegou ao cadeado { $furthest }.
    .cue = edge
locks-leave-for-lock = { part-game-stays } Quer deixá-lo e começar um cadeado?
locks-offer-lock = Vamos para o cadeado { $number }?
locks-offer-again = Quer tentar outro parecido?
locks-offer-together = Esse é difícil mesmo. Vamos resolver um juntos?
resuming-offer-journey = Agora vem a jornada, que ensina um truque de cada vez. Quer começar?
knowing-pay-in-stars = Posso deduzir isso, mas conta como dica, e pode custar uma estrela. Quer?
idea-none = um palpite sem nenhum acerto
idea-places = onde um dígito não pode ficar
idea-change = mudar uma coisa só
idea-counting = contar juntando as linhas
idea-repeats = os repetidos
locks-idea-told =
    { $idea ->
        [none] Quando um palpite não acerta nada, nenhum dígito dele está na senha. Risque esses, e
            use o que sobrou.
        [places] Quando um palpite não tem nenhum no lugar certo, nenhum dígito dele fica onde está.
            Vá eliminando lugares, até sobrar só um para algum dígito.
        [change] Quando dois palpites só têm um dígito diferente, é ele que explica qualquer mudança
            no resultado. Se o resultado sobe, o novo é melhor, e se desce, o antigo era.
        [counting] Some os do lugar certo com os do lugar errado, para saber quantos dígitos a linha
            achou. Quando souber quais são, o resto está fora, e o que as linhas não acharam só pode
            estar entre os outros dígitos.
       *[repeats] Agora um dígito pode aparecer mais de uma vez na senha. Se você jogar um dígito
           duas vezes, ele só conta duas vezes se a senha tiver dois dele.
    }
weak-spots-none-noticed = Ainda não vi você deixar passar nenhum truque.
weak-spots-missed-most = O truque que você mais deixa passar é este: { $idea }.
weak-spots-offer-drill = Quer um enigma pequeno para treinar?
story-1 = Chega uma carta da coruja: venha me ver no alto da torre. O portão do jardim está
    trancado.
story-2 = Um rato espia. Eu sei o caminho, diz ele. Precisamos do lampião que está no
    depósito.
story-3 = O lampião precisa de óleo, e o óleo está numa lata trancada.
story-4 = Um portãozinho fecha a ponte do lago. Os sapos ficam quietos.
story-5 = Só dá para passar pela estufa. Alguém de rabo felpudo esteve aqui.
story-6 = Atrás da hera há um alçapão. Lá vamos nós, diz o rato.
story-7 = O porão é fresco e escuro. Aqui toda porta tem os números embaralhados.
story-8 = O rato para diante do armário dos queijos. Esse a gente tem que abrir, diz ele.
story-9 = Tem água pingando. Uma grade fecha a passagem.
story-10 = Alguém está batendo de dentro de um barril.
story-11 = Sai rolando uma raposa, toda sem graça. O chapéu dela ficou trancado naquele baú.
story-12 = A raposa faz uma reverência e mostra a escada. Trancada, é claro.
story-13 = Na oficina, cem relógios fazem tique-taque. Um parou.
story-14 = Dentro do relógio há uma chave miúda, numa caixa mais miúda ainda.
story-15 = A chave dá corda num soldadinho, que marcha até uma gaveta e bate continência.
story-16 = Na gaveta há uma caixinha de música. O rato está louco para dançar.
story-17 = A música acorda o velho elevador. A porta dele está bem fechada.
story-18 = O elevador sobe assim que você soltar o freio.
story-19 = A biblioteca cheira a poeira e caramelo. O mapa está numa vitrine.
story-20 = O mapa mostra uma prateleira secreta. A escadinha está acorrentada.
story-21 = Na prateleira está o diário da coruja. Só a última página, diz a raposa.
story-22 = Está escrito: olhe dentro do globo.
story-23 = Dentro do globo há uma alavanca, debaixo de uma tampa trancada.
story-24 = Uma estante desliza para o lado. Mais uma porta, e depois a torre.
story-25 = Na torre, todo som volta duas vezes. Duas vezes. Os dígitos também.
story-26 = Noventa degraus acima, os morcegos trancaram a passagem.
story-27 = O grande sino está no caminho. A raposa tapa os ouvidos.
story-28 = O vento uiva na sacada. O rato se enfia no seu bolso.
story-29 = Falta um alçapão, e uma luz quentinha escapa pelas frestas.
story-30 = Pode entrar, diz a coruja. Este último cadeado eu fiz só para você.
opponent-mouse = o rato
opponent-fox = a raposa
opponent-owl = a coruja
part-opponent =
    { $opponent ->
        [mouse] o rato
        [fox] a raposa
       *[owl] a coruja
    }
part-of-opponent =
    { $opponent ->
        [mouse] do rato
        [fox] da raposa
       *[owl] da coruja
    }
race-there-are-three = Você pode correr contra o rato, a raposa ou a coruja.
race-no-race = Você não está correndo contra o computador. Para começar, { part-give } corrida
    contra o computador.
race-race-named =
    { $begun ->
        [yes] Você está correndo contra { part-opponent }.
       *[no]
            { $opponent ->
                [mouse] Você corre contra o rato, que esquece muita coisa.
                [fox] Você corre contra a raposa, que esquece um pouco.
               *[owl] Você corre contra a coruja, que não esquece nada.
            } { $brief ->
                [yes] { "" }
               *[no] Cada um joga na sua vez, e ganha quem achar a senha primeiro.
            }
    }
race-opponent-scored =
    { $won ->
        [yes] { part-opponent } achou a senha!
       *[no] Resultado { part-of-opponent }: { $feedback }.
    }
race-scores-so-far =
    { $guesses ->
        [0] { part-opponent } ainda não jogou.
       *[other] { part-opponent } já deu { part-guesses }.
    }
race-score-read = Palpite { $number }: { $feedback }.
race-beaten = Você venceu { part-opponent }.
race-leave-for-race = { part-game-stays } Quer deixá-lo e correr contra { part-opponent }?
race-another-race = Outra corrida contra { part-opponent }?
dodging-named =
    { $brief ->
        [yes] Senha fujona.
       *[no] Esta senha é fujona. Ela muda para escapar de você, mas todo resultado continua
           valendo.
    }
dodging-no-number = Uma senha fujona não é fixa, então não tem número de desafio.
    .cue = error
dodging-leave-for-dodging = { part-game-stays } Quer deixá-lo e perseguir uma senha fujona?
dodging-another-dodging = Outra senha fujona?
survival-begins =
    { $brief ->
        [yes] { "" }
       *[no] Suas tentativas têm que durar de uma senha para outra, e cada senha é mais difícil.
           Até onde você chega?
    }
survival-code-named = Sobrevivência, senha número { $number }.
survival-run-ended =
    Acabou. Senhas descobertas: { WORDS($found, "cardinal-feminine") }. { $helped ->
        [yes] Sem ajuda: { WORDS($unaided, "cardinal-feminine") }.
       *[no] { "" }
    } { $best ->
        [0] { "" }
       *[other] Seu recorde: { WORDS($best, "cardinal-feminine") }.
    }
survival-leave-for-survival = { part-game-stays } Quer deixá-lo e começar a sobrevivência?
survival-another-run = Quer tentar de novo?
daily-streak-at-stake =
    { $days ->
        [1] Com a senha de hoje, seriam dois dias seguidos.
       *[other] A senha de hoje mantém sua sequência de { $days } dias.
    }
daily-way-shared =
    { $kind ->
        [dodging]
            { $won ->
                [yes] Em { part-effort }, encurralei a senha fujona do VoiceMind.
               *[no] Não consegui encurralar a senha fujona do VoiceMind.
            }
       *[lock]
            { $won ->
                [yes] Em { part-effort }, abri um cadeado da jornada do VoiceMind.
               *[no] Não consegui abrir um cadeado da jornada do VoiceMind.
            }
    }
past-dailies-no-such-day = Não tenho senha para esse dia. Diga o dia e depois o mês.
    .cue = error
past-dailies-not-yet = Esse dia ainda não chegou.
    .cue = error
past-dailies-day-named = Esta foi a senha de { $date }. Ela não vale mais pontos.
past-dailies-leave-for-day = { part-game-stays } Quer deixá-lo e jogar a senha de { $date }?
