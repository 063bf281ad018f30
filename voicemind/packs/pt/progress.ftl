### Escrito por um modelo. Nenhum falante nativo revisou.

command-progress = meu progresso
    .help = Digo suas estrelas e seus troféus, e se você melhorou.
command-trophies = meus troféus
    .help = Digo os troféus que você tem e os que faltam.
progress-stars =
    { $opened ->
        [0] Você ainda não tem estrelas. Elas vêm da jornada.
        [1] Você tem { WORDS($stars, "cardinal-feminine") } de { $most } estrelas, em um cadeado.
       *[other] Você tem { WORDS($stars, "cardinal-feminine") } de { $most } estrelas, em
           { $opened } cadeados.
    }
progress-trophy-count =
    { $count ->
        [0] Há { $most } troféus para ganhar.
       *[other] Você tem { $count } de { $most } troféus.
    }
progress-best-run =
    { $count ->
        [1] Seu recorde de sobrevivência é de uma senha.
       *[other] Seu recorde de sobrevivência é de { WORDS($count, "cardinal-feminine") } senhas.
    }
progress-too-few-games = Depois de dez jogos valendo pontos no mesmo nível, posso dizer se você
    melhorou.
progress-trend-told =
    { $change ->
        [down] Você melhorou no jogo { $preset }. Sua média de palpites caiu de { $then } para
            { $now }.
        [up] No jogo { $preset }, sua média de palpites subiu de { $then } para { $now }.
       *[none] No jogo { $preset }, sua média de palpites continua perto de { $now }.
    }
progress-trophies-listed =
    { $held ->
        [yes] Você ganhou estes: { $trophies }.
       *[no] Faltam estes: { $trophies }.
    }
trophies-trophy-won = Troféu novo: { $trophy }!
    .cue = trophy
trophy-first-chapter = terminar um capítulo
trophy-three-days = uma sequência de três dias
trophy-mouse = vencer o rato
trophy-perfect-chapter = todas as estrelas de um capítulo
trophy-last-attempt = ganhar na última tentativa
trophy-five-codes = sobreviver a cinco senhas
trophy-fox = vencer a raposa
trophy-no-slips = uma vitória longa só com palpites que serviam
trophy-week = uma sequência de sete dias
trophy-dodging = encurralar uma senha fujona
trophy-hard = ganhar um jogo difícil
trophy-hard-puzzle = um enigma difícil de primeira
trophy-ten-wins = dez vitórias seguidas
trophy-journey = terminar a jornada
trophy-eight-codes = sobreviver a oito senhas
trophy-owl = vencer a coruja
trophy-fast-dodging = encurralar uma senha fujona em sete palpites
trophy-all-stars = todas as estrelas da jornada
trophy-expert = ganhar um jogo de especialista
trophy-month = uma sequência de trinta dias
