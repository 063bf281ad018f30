### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### Hearing the player.

## Listening

listening-missed = Não entendi.
    .cue = error
listening-offer-one-at-a-time = Vamos tentar um dígito por vez?
listening-one-at-a-time = Um por vez, até você dizer senha inteira. Qual é o primeiro?
listening-whole-codes = Senha inteira.
listening-asleep = Vou dormir até você dizer acordar.
listening-awake = Acordei.
listening-microphone-closed =
    O microfone está fechado. Digite modo voz ou, com leitor de tela, ativar microfone.
    .cue = error
listening-download-started = Estou baixando. Enquanto isso, você pode jogar.
listening-download-under-way = Ainda estou baixando.
part-hearing =
    escuta { $model ->
        [parakeet] máxima
       *[whisper] melhorada
    }
listening-download-done = Terminei de baixar a { part-hearing }, e vou usá-la daqui em diante.
listening-download-failed = O download falhou. Para tentar de novo, { part-give } { part-hearing }.
    .cue = error
listening-missed-softly =
    .cue = missed
    .printed = Não entendi.
listening-offer-model =
    Eu ouviria você bem melhor com um reconhecedor mais forte, e recomendo. É um download de
    { $megabytes } megabytes, e a sua voz fica neste computador. Posso baixar?
listening-offer-best-model =
    Talvez eu ouça você melhor com o meu reconhecedor mais forte. É um download grande, de dois
    gigabytes e meio, e a sua voz fica neste computador. Se quiser mais tarde, é só dizer escuta
    máxima. Posso baixar agora?
listening-confirm-removal =
    Quer apagar a { part-hearing } deste computador, para todos os jogadores? { $model ->
        [parakeet] Para ter de volta, você teria que baixar de novo.
       *[whisper] Posso ouvir você pior, até você baixar de novo.
    }
listening-removal-under-way = Estou removendo.
listening-removed = Removi. Vou ouvir com o que sobrou.
listening-nothing-to-remove = Isso não está neste computador.
    .cue = error
listening-not-a-download = Isso não fui eu que baixei, então fica. Só consigo remover o que eu baixei.
    .cue = error
listening-not-removed =
    Ainda está aqui. Talvez outro programa esteja usando.
    .cue = error
listening-download-progress = O download está em { $percent } por cento.
mishearing-speak-up = Ficou baixo demais para mim. Fale mais alto, ou chegue mais perto.
    .cue = missed
mishearing-no-spoken-guess = Só posso devolver o palpite que você acabou de falar.
    .cue = error
mishearing-too-late = Desculpe. O jogo acabou, então não dá para devolver.
    .cue = error
mishearing-most-attempts = Este jogo já tem o máximo de tentativas.
    .cue = error
mishearing-no-longer-ranked = É a terceira vez, então este jogo não vale mais pontos.
mishearing-tip =
    Não entendi. { $asking ->
        [yes] { "" }
       *[no]
            { $stage ->
                [playing] Diga { part-length }, com calma, ou diga ajuda.
                [secret] Diga { part-length }, com calma, ou diga ajuda.
                [challenge] Diga o número do desafio, ou diga cancelar.
                [over] Diga novo jogo, ou diga ajuda.
                [watching] Diga continuar, ou diga ajuda.
                [scoring] Diga dois números, como { $example_score }.
                [spelling] Diga letras, ou alfa, bravo, charlie.
               *[other] { "" }
            }
    }
    .cue = missed
mishearing-attempt-given-back =
    Desculpe. A linha { $row } fica, mas não gasta tentativa. { $attempts_left ->
        [1] Resta
       *[other] Restam
    } { WORDS($attempts_left, "cardinal-feminine") }.
level-good = A sua voz está alta e clara.
level-faint =
    A sua voz está fraca. Chegue mais perto, ou aumente o nível do microfone nas configurações de
    som.
level-loud-room =
    O ambiente está barulhento. Abaixe o que estiver tocando, chegue mais perto, ou use um fone com
    microfone.
level-clipping =
    A sua voz está alta demais para o microfone. Afaste-se um pouco, ou abaixe o nível dele nas
    configurações de som.

## Learning a voice

teaching-goes-on = Vamos continuar de onde paramos.
teaching-one-word-begins = Diga do seu jeito, três vezes. Espere por mim a cada vez.
teaching-no-room-for-word =
    Já sei { WORDS($most, "cardinal-feminine") } palavras suas, e não consigo guardar mais.
    .cue = error
teaching-second-round = Muito bem. Segunda rodada.
teaching-last-round = Última rodada.
teaching-heard-nothing = Não ouvi nada. Para pausar, é só ficar em silêncio.
teaching-too-long = Ficou longo demais. Só a palavra, por favor.
teaching-too-soon = Espere eu terminar.
teaching-checking = Um momento.
teaching-trial-begins = Agora, um teste rápido.
teaching-offer-offer-lesson =
    Estou com dificuldade para entender você. Posso aprender a sua voz em uns três minutos. Para
    começar, faça qualquer som agora. Se não quiser, fique em silêncio.
teaching-which-word =
    { part-give } aprender, e depois uma cor ou um comando. Por exemplo: aprender novo jogo.
teaching-digits-first =
    Primeiro preciso aprender os seus dígitos. { part-give }: aprender minha voz.
    .cue = error
teaching-paused = A aula está em pausa. Para continuar, { part-give }: aprender minha voz.
teaching-begins =
    Vou pedir cada dígito, e também sim e não, três vezes. Diga cada um do seu jeito: em qualquer
    idioma, ou com qualquer som que você consiga repetir. { $push_to_talk ->
        [yes] Aperte a barra de espaço antes de cada um.
       *[no] Para pausar, é só ficar em silêncio.
    }
teaching-say-this = Diga { $phrase }.
teaching-odd-takes = Preciso ouvir { $words } de novo, porque não saiu igual todas as vezes.
teaching-too-alike =
    { $asked_again ->
        [yes] { $words } soam muito parecidos. Tente diferenciar mais.
       *[no] { $words } ainda soam parecidos, então talvez eu tenha que perguntar qual foi.
    }
teaching-trial-heard =
    { $right ->
        [yes] Certo.
       *[no]
            { $phrase ->
                [none] Não entendi.
               *[some] Ouvi { $phrase }.
            }
    }
teaching-trial-ended =
    Acertei { $right } de { $tried }. { $poor ->
        [yes] Pode ajudar se você me ensinar de novo, sem barulho em volta, do lugar onde vai jogar.
       *[no] { "" }
    }
kept-voice-kept = Guardei.
kept-voice-not-kept = Vou usar até você sair, e não vou guardar.
kept-voice-forgotten = Esqueci a sua voz.
kept-voice-keep-voice =
    Posso guardar estas gravações da sua voz? Elas ficam neste computador, até você me pedir para
    esquecer a sua voz. Sim ou não?
kept-voice-keep-unfinished =
    Posso guardar neste computador o que já gravamos, para continuar outro dia?
kept-voice-may-refine =
    Posso guardar também os últimos { $most } palpites que você confirmar, para ouvir você melhor?
    Sim ou não?
kept-voice-confirm-forget = Quer apagar tudo o que aprendi da sua voz?
kept-voice-voice-set-aside =
    O arquivo da sua voz está danificado. Deixei guardado à parte, como { $name }. Para me ensinar
    de novo, { part-give }: aprender minha voz.
    .cue = error
