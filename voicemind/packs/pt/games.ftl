### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### The other ways to play.

## The daily code

daily-already-shown =
    A senha de hoje já foi revelada neste computador, então não vale pontos nem conta para a
    sequência.
daily-daily-not-finished =
    Só há resultado para compartilhar depois que você terminar a senha do dia.
daily-nothing-to-share =
    Só há resultado para compartilhar depois que você terminar um jogo. Para passar esta senha a um
    amigo, { part-give }: desafiar um amigo.
part-streak =
    { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Já são { $streak } dias seguidos.
    }
daily-daily-ended =
    { $streak ->
        [1] É o primeiro dia de uma sequência.
       *[other] { part-streak }
    } Todo dia tem uma senha nova. Para contar a um amigo como você foi, { part-give } compartilhar.
daily-played-today =
    { $won ->
        [yes] Você descobriu a senha de hoje em { part-effort }.
       *[no] Você já jogou a senha de hoje.
    } { part-streak } Volte amanhã, que tem outra.
daily-daily-shared =
    { $won ->
        [no] Não descobri a senha do dia { $date } no VoiceMind.
       *[yes] Descobri a senha do dia { $date } no VoiceMind em { part-effort }. { part-streak }
    }
daily-game-shared =
    { $won ->
        [yes] Em { part-effort }, venci no VoiceMind o desafio { $challenge }.
       *[no] Não consegui vencer no VoiceMind o desafio { $challenge }.
    }
part-puzzle =
    um enigma { $level ->
        [easy] fácil
        [hard] difícil
       *[medium] médio
    }
daily-puzzle-shared =
    { $won ->
        [yes] Resolvi { part-puzzle } do VoiceMind em { part-effort }.
       *[no] Não consegui resolver { part-puzzle } do VoiceMind.
    }

## Challenges

resuming-challenge = Aqui está o seu desafio. É só por diversão, sem pontos.
challenges-this-game = Esse é o número do jogo que você já está jogando.
challenges-no-code = Um desafio precisa de uma senha, e esta só você sabe.
    .cue = error
challenges-not-drawn-yet =
    A senha online só é sorteada no seu primeiro palpite. Peça de novo depois dele.
    .cue = error
challenges-is-that-a-challenge =
    Isso é um número de desafio, e não um palpite. Quer jogar o desafio?
challenges-not-a-puzzle =
    Enigma não tem número de desafio. Para mandar a um amigo em um arquivo, use exportar jogo.
    .cue = error
challenges-leave-for-challenge = { part-game-stays } Quer deixá-lo e jogar o desafio?
challenges-number-told =
    Para jogar esta mesma senha, seu amigo diz jogar desafio, e depois este número. { $challenge }.

## Puzzles and levels

puzzles-another-puzzle = Mais um enigma?
puzzles-leave-for-puzzle = { part-game-stays } Quer deixá-lo e começar um enigma?
puzzles-puzzle-set =
    Este é { part-puzzle }: { $begun ->
        [yes]
            { part-code }, e você ainda tem { $attempts_left ->
                [1] { WORDS($attempts_left, "cardinal-feminine") } tentativa
               *[other] { WORDS($attempts_left, "cardinal-feminine") } tentativas
            }.
       *[no] { part-rules }.
    } Só uma senha bate com estas linhas.
puzzles-why-helps =
    { $stage ->
        [over] Para ouvir como se chega nela,
       *[other] Se empacar,
    } { part-give }: por quê.
progression-no-such-puzzle = Não há enigmas além desse nível.
    .cue = edge
progression-hardest = Não tenho jogo mais difícil que este.
    .cue = edge
progression-easiest = Não tenho jogo mais fácil que este.
    .cue = edge
progression-offer-level =
    { $harder ->
        [yes] Você está tirando de letra. Quer um jogo mais difícil?
       *[no] Esses foram puxados. Quer um jogo mais fácil?
    }

## The computer guesses

codemaker-give-me-a-code =
    Passe uma senha para eu descobrir. Se quiser, escolha uma estratégia antes.
codemaker-go-on = Continuo?
codemaker-sampling = São senhas demais para avaliar todas, então vou avaliar só algumas.
codemaker-every-score-right = Para essa senha, todos os resultados estão certos.
codemaker-mend-scores = Posso corrigir e continuar?
codemaker-score-it =
    { $unit ->
        [colour] Quantas no lugar certo, e quantas no lugar errado?
       *[digit] Quantos no lugar certo, e quantos no lugar errado?
    }
codemaker-leave-to-make-code = { part-game-stays } Quer deixá-lo, para eu adivinhar a sua senha?
codemaker-think-of-a-code =
    Pense em uma senha. Tenho que descobrir { part-rules }. Responda a cada palpite com dois
    números, primeiro lugar certo e depois lugar errado. Por exemplo: { $example_score }.
codemaker-strategies =
    As minhas estratégias são: { $strategies }. { part-give } estratégia, e depois o nome.
codemaker-strategy-chosen = Vou usar a estratégia { $strategy }.
codemaker-computer-guessed =
    Meu palpite é { $code }. { $feedback ->
        [none] { "" }
       *[some] { $feedback }.
    }
codemaker-computer-finished =
    { $won ->
        [yes] Descobri a sua senha em { part-guesses }.
       *[no] Acabaram as minhas tentativas. Você ganhou!
    }
    .cue = win
codemaker-score-taken = { $feedback }.
codemaker-score-refused =
    Não existe senha em que { $guess } dê { score-in-full }. Dê o resultado de novo.
    .cue = error
part-or-reveal = Ou { part-give } minha senha era, e depois a senha, que eu acho o resultado errado.
codemaker-scores-conflict =
    Nenhuma senha bate com { part-rows }, então há um resultado errado. Para corrigir, { part-give }
    linha { $first } foi, e depois o resultado. { part-or-reveal }
    .cue = error
codemaker-wrong-score =
    A linha { $number } foi { $guess }, então devia dar { $right }. Você deu { score-in-full }.
strategy-name-best = melhor
strategy-name-knuth = Knuth
strategy-name-entropy = entropia
strategy-name-genetic = genética
strategy-name-random = aleatória
strategy-name-brute-force = força bruta

## Two players

match-overheard =
    Dois jogadores. Quem cria a senha ganha um ponto a cada palpite do outro. Cuidado: o outro pode
    ouvir a sua fala, e também o eco de teclas do leitor de tela. Só mostro ou digo uma senha se
    você pedir: ler rascunho.
match-swap-roles = Querem trocar de papel e continuar?
match-no-match = Não há duelo em andamento. Para começar um, { part-give } dois jogadores.
match-match-over = O duelo acabou.
match-bad-name = Um nome tem até sessenta letras ou sinais, em uma linha só.
    .cue = error
match-not-yourself = Esse jogador é você. Escolha outro para enfrentar.
    .cue = error
match-leave-for-match = { part-game-stays } Quer deixá-lo e começar um duelo de dois jogadores?
match-turn-resumed = Este é um duelo, { $first } contra { $second }. Quem adivinha é { $breaker }.
match-opponents =
    É { $first } contra { $second }. { $named ->
        [yes] { "" }
       *[no]
            { $aloud ->
                [yes]
                    Se a outra pessoa tem número de jogador, diga jogar contra jogador, e depois o
                    número.
               *[no] Para dar nome à outra pessoa, digite adversário é, e depois o nome.
            }
    }
match-ask-secret = { $setter }, passe a sua senha: { part-length } { part-range }.
match-turn-started =
    { $breaker }, descubra a senha em { $attempts ->
        [1] { WORDS($attempts, "cardinal-feminine") } tentativa
       *[other] { WORDS($attempts, "cardinal-feminine") } tentativas
    }.
match-match-score =
    { $first } tem { $first_points ->
        [1] { $first_points } ponto
       *[other] { $first_points } pontos
    }, e { $second } tem { $second_points ->
        [1] { $second_points } ponto
       *[other] { $second_points } pontos
    }.
match-nobody-wins = Ninguém ganha, porque nem todo mundo teve a sua vez.
match-uneven = A última rodada não conta, porque só um de vocês teve a vez.
match-drawn =
    Deu empate, com { $high ->
        [1] { $high } ponto
       *[other] { $high } pontos
    } para cada.
match-won =
    { $name } ganhou, por { $high ->
        [1] { $high } ponto
       *[other] { $high } pontos
    } a { $low }!
    .cue = win
