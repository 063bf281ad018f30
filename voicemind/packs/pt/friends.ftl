### Jogar com alguém que está longe. Model-written, and no native speaker has checked it.

rival =
    { $name ->
        [none]
            { $number ->
                [1] seu rival
               *[other] rival { $number }
            }
       *[some] { $name }
    }

## Numbers to pass on

dictation-dictated =
    { $kind ->
        [challenge] O número do desafio é { $number }.
        [reply] O seu número de resposta é { $number }.
       *[invite] O convite é { $number }.
    }
dictation-no-number =
    Não dei nenhum número desde que comecei. Para um mais antigo, { part-give }: meus rivais, ou meu
    número de resposta.
dictation-use-number =
    { $number_for ->
        [challenge] Isso parece um número de desafio. Quer jogá-lo?
        [reply] Isso parece um número de resposta. Anoto como a resposta do seu amigo?
       *[invite] Isso parece um convite. Quer participar com ele?
    }
dictation-wanted =
    { $kind ->
        [challenge] { part-give } o número do desafio, ou cancelar.
        [reply] { part-give } o número de resposta do seu amigo, ou cancelar.
       *[invite] { part-give } o número do convite, ou cancelar.
    }
dictation-so-far = Até agora tenho { $number }. Diga o resto, ou diga limpar.
dictation-refused =
    { $number ->
        [none] Isso
       *[some] { $number }
    } { $kind ->
        [challenge] não é um número de desafio.
        [reply] não é um número de resposta.
       *[invite] não é um convite.
    } { $flaw ->
        [not-digits] Preciso de dígitos, sem letras no meio.
        [too-short] Está curto demais.
        [too-long] Está longo demais.
       *[wrong-digit] Tem um dígito errado, ou dois trocados.
    } { $stage ->
        [challenge] { part-give } de novo desde o começo, ou cancelar.
       *[other] Confira com o seu amigo.
    }
    .cue = error

## Challenges and replies

own-secret-give-a-secret =
    Passe uma senha para o seu amigo descobrir: { part-length } { part-range }. Não vou mostrar nem
    falar a senha.
drafts-use-secret = Uso essa senha?
own-secret-challenge-set =
    Para jogar a sua senha, { $rival } diz jogar desafio, e depois este número. Quando chegar o
    número de resposta, { part-give }: anotar resposta.
replies-pass-it-on = Para saber como você foi, seu amigo diz anotar resposta, e depois este número.
replies-send-yours-too =
    Para o seu amigo também marcar o placar, { part-give }: meu número de resposta, e mande para ele.
replies-first-result-stands = Você já tinha jogado este desafio, então vale o primeiro resultado.
replies-none-finished =
    Você ganha um número de resposta quando termina um desafio, uma corrida ou um duelo a distância.
replies-already-counted = Já anotei uma resposta para esse desafio, e ela só conta uma vez.
    .cue = error
replies-no-such-challenge =
    Essa resposta não é de nenhum desafio seu. Confira com o seu amigo, e veja se o jogador certo
    está escolhido aqui.
    .cue = error
replies-same-as-own = Esse é o seu próprio número de resposta. Seu amigo passou o mesmo número?

## Rivals

effort-theirs =
    { $ending ->
        [found] { $rival } precisou de { part-guesses }
        [gave-up] { $rival } desistiu
       *[not-found] { $rival } não descobriu a senha
    }
effort-mine =
    { $ending ->
        [found] você precisou de { $guesses }
        [gave-up] você desistiu
       *[not-found] você não descobriu a senha
    }
effort-hints =
    com { WORDS($hints, "cardinal-feminine") } { $most ->
        [yes] dicas ou mais
       *[no]
            { $hints ->
                [1] dica
               *[other] dicas
            }
    }
standing =
    { $lead ->
        [mine] Você está ganhando por { $high } a { $low }.
        [theirs] { $rival } está ganhando por { $high } a { $low }.
        [level] Vocês estão empatados em { $high } a { $high }.
       *[unplayed] Nenhuma rodada terminou ainda.
    }
scores-settled =
    { $theirs }, e { $mine }. { $winner ->
        [mine] Você ganha a rodada.
        [theirs] { $rival } ganha a rodada.
       *[neither] A rodada deu empate.
    }
    .cue = friend
scores-their-outcome = { $effort }.
    .cue = friend
scores-finish-yours = Termine essa senha também, e eu digo quem ganhou.
scores-ask-for-one = Para fechar a rodada, peça um desafio de volta e jogue.
scores-how-to-name = Para dar um nome ao seu rival, { part-give }: renomear rival.
scores-how-to-move = Se era outra pessoa, { part-give }: era outro rival.
scores-name-taken = Outro rival já tem esse nome ou esse número. Escolha outro.
    .cue = error
scores-named =
    { $is_new ->
        [yes] { $rival } é o seu rival número { $number }, e o próximo desafio vale para esse placar.
       *[no] O seu rival número { $number } agora se chama { $rival }.
    }
rivals-none-yet =
    Você ainda não tem rivais. Para jogar com alguém, { part-give }: preparar um desafio, jogo por
    telefone, ou organizar uma corrida.
rivals-no-such-rival =
    Você não tem esse rival. { part-give } meus rivais para ouvir a lista, ou novo rival para criar
    um.
    .cue = error
rivals-nothing-to-move = Ainda não há desafio nem resposta para passar a outro rival.
    .cue = error
rivals-still-playing = Você está jogando com esse rival agora. Antes, { part-give }: desconectar.
    .cue = error
rivals-standing =
    { $name ->
        [none] Rival { $number }, sem nome.
       *[some] Rival { $number }, { $name }.
    }
rivals-awaited = { $rival } ainda não respondeu ao desafio { $challenge }.
rivals-chosen = O seu próximo desafio vale contra { $rival }.
rivals-moved = Agora isso vale contra { $rival }.
rivals-confirm-remove-rival = Remover { $rival }, com o placar e os desafios que esperam resposta?
rivals-removed = Removi { $rival }.

## By telephone

telephone-begins =
    Jogo por telefone. Seu amigo começa um também. Vocês se revezam: um cria a senha, e o outro
    descobre. Para parar, { part-give }: desconectar.
telephone-who-starts = Um de vocês responde sim, e o outro não. Você cria a primeira senha?
telephone-give-a-secret =
    Sua vez de criar. { $hears ->
        [yes] Tampe o telefone, e passe
       *[no] Passe
    } a sua senha: { part-length } { part-range }.
telephone-friend-breaks =
    Leia o número do desafio para o seu amigo. Para ouvir de novo, { part-give }: repetir o número.
    Quando ele passar o número de resposta, { $hears ->
        [yes] diga anotar resposta, e depois esse número.
       *[no] { part-give } esse número.
    }
telephone-friend-sets =
    Agora o seu amigo cria uma senha. Quando ele passar o número, { $hears ->
        [yes] diga jogar desafio, e depois esse número.
       *[no] { part-give } esse número.
    }
telephone-awaited =
    { $kind ->
        [reply] Estou esperando a resposta do seu amigo. Diga anotar resposta, e depois o número.
       *[challenge] Estou esperando o número do seu amigo. Diga jogar desafio, e depois o número.
    } Ou diga repetir o número, ou desconectar.
telephone-send-each-guess = No telefone, só jogo um palpite falado quando você diz: enviar.
telephone-drafted = { $code }. Para jogar, diga: enviar.
telephone-ready-to-set = Leia isso para o seu amigo. Depois, quer criar uma senha?
telephone-paused =
    Tudo bem. Para continuar, { part-give }: jogo por telefone. Para parar, desconectar.
telephone-ended = O jogo por telefone acabou.
telephone-already-live = Você está jogando ao vivo. Antes, { part-give }: desconectar.
    .cue = error

## Live

live-may-connect =
    Para jogar ao vivo, eu me conecto { $public ->
        [yes] ao servidor público do Magic Wormhole, em { $host }.
       *[no] ao servidor { $host }.
    } Ele vê o seu endereço de internet, e quando você joga. O resto só o jogo do seu amigo consegue
    ler: seu nome de jogador, senhas, palpites, quantas dicas você usou e recados. Não envio som.
    Posso me conectar?
live-connecting = Conectando.
live-inviting =
    Para { $duel ->
        [yes] este duelo,
       *[no] esta corrida,
    } seu amigo diz participar, e depois este número. Você pode continuar jogando enquanto espera.
    .cue = friend
live-relay-says = O servidor tem um aviso: { $text }
live-own-invitation = Esse é o seu próprio convite. Ele é para o seu amigo participar.
    .cue = error
live-joined = A conexão com { $rival } está pronta.
    .cue = friend
live-already-playing =
    Você já está jogando com { $rival }. { part-give } revanche, ou antes desconectar.
    .cue = error
live-nobody =
    Você não está jogando ao vivo com ninguém. Para começar, { part-give }: organizar uma corrida,
    organizar um duelo, ou participar.
live-called-off = Parei de esperar o seu amigo.
live-hang-up = Quer parar de jogar com o seu amigo?
games-ends-the-match = Isso encerraria o jogo com o seu amigo.
live-hung-up = Você parou de jogar com { $rival }.
live-finish-alone =
    O seu jogo fica guardado. Termine por conta própria, e eu dou um número de resposta para decidir
    a rodada.
live-offline = O jogo ao vivo está desativado. Vou perguntar antes de me conectar de novo.
live-secret-can-wait =
    Seu amigo precisa da sua senha. Quando quiser, { part-give }: passar minha senha. Ou então:
    desconectar.
live-cut-off = A conexão caiu. Continue jogando, que eu continuo tentando.
    .cue = friend
live-reconnected = A conexão voltou.
    .cue = friend
live-no-answer =
    O jogo de { $rival } não responde. Continuo esperando. Para parar, { part-give }: desconectar.
    .cue = friend
live-answers-again = { $rival } voltou.
    .cue = friend
part-live-again =
    { $hosting ->
        [yes] Organize o jogo de novo para ter outro convite.
       *[no] Confira o número, ou peça outro convite ao seu amigo.
    }
part-live-instead = Um desafio não precisa de internet. { part-give }: preparar um desafio.
live-failed =
    { $failure ->
        [no-relay]
            Não consegui falar com o servidor. Confira a sua internet e o ajuste servidor de
            conexão. { part-live-instead }
        [refused]
            O servidor me recusou. Tente mais tarde, ou use outro servidor de conexão.
            { part-live-instead }
        [nobody-there]
            { $hosting ->
                [yes] Alguém começou a entrar, e parou de responder.
               *[no] Ninguém está esperando com esse convite. Ele pode estar errado, ou já foi usado.
            } { part-live-again }
        [wrong-number]
            { $hosting ->
                [yes] Alguém tentou um número errado, então o seu convite não vale mais.
               *[no] Esse convite está errado.
            } { part-live-again }
        [crowded] Duas pessoas já estão usando esse convite. { part-live-again }
        [newer]
            Seu amigo tem um VoiceMind mais novo. Atualize o seu para jogar ao vivo.
            { part-live-instead }
        [older] Seu amigo tem um VoiceMind mais antigo, e precisa atualizar. { part-live-instead }
        [nonsense]
            O outro jogo mandou algo contra as regras, então desconectei. Você pode organizar outro
            jogo, ou participar de um.
        [friend-left] { $rival } saiu. Para jogar de novo, vocês precisam de outro convite.
       *[broken] A conexão parou de funcionar. Você pode organizar outro jogo, ou participar de um.
    }
    .cue = friend
rounds-begins =
    { $duel ->
        [yes] O duelo começou. Descubra a senha que { $rival } criou.
       *[no] A corrida começou. Você e { $rival } procuram a mesma senha.
    } Ganha quem usar menos palpites, então vá com calma.
    .cue = friend
rounds-other-game-kept = O seu outro jogo ficou salvo.
rounds-was-live = Este jogo começou ao vivo. Termine, e eu dou um número de resposta.
rounds-hints-count = Seu amigo vai saber quantas dicas você usou. No empate, ganha quem usou menos.
rounds-secret-wanted =
    Passe uma senha para { $rival } descobrir: { part-length } { part-range }, { part-repeats }.
rounds-waiting-for-friend =
    { $duel ->
        [yes] A sua senha está pronta. Começamos quando { $rival } criar a outra.
       *[no] Começamos quando { $rival } também quiser.
    }
rounds-scored = { $rival }, palpite { $number }: { $feedback }.
    .cue = friend
rounds-friend-ended = { $effort }.
    .cue = friend
rounds-still-playing = { $rival } ainda está jogando. Eu conto como terminou.
rounds-rematch =
    { $friend_is_ready ->
        [yes] { $rival } quer revanche. Você também?
       *[no] Quer revanche?
    }
rounds-settle-by-number =
    Para decidir a rodada, troquem os números de resposta. Quando tiver o do seu amigo,
    { part-give }: anotar resposta.
rounds-greeted = { $rival } diz: { $greeting }.
    .cue = friend
together-ways =
    Há três jeitos de jogar com quem está longe. Por mensagem, { part-give }: preparar um desafio. Pelo
    telefone: jogo por telefone. Pela internet: organizar uma corrida, organizar um duelo, ou
    participar.
variants-far-away = Para jogar com quem está longe, { part-give }: jogar a distância.
together-not-in-this-game = Isso começa no seu próximo jogo, porque este é contra um amigo.
together-not-joined = Ninguém entrou ainda.
together-round-goes-on = A revanche vem quando vocês dois terminarem esta rodada.
together-progress =
    { $feedback ->
        [none] { $rival } ainda não deu nenhum palpite.
       *[some] { $rival } já usou { part-guesses }. O último deu { $feedback }.
    }
together-greeting-sent = Para { $rival }: { $greeting }.
together-greetings = { part-give } mandar recado, e depois { OR($greetings) }.
greeting-hello = olá
greeting-good-luck = boa sorte
greeting-well-done = parabéns
greeting-thanks = valeu
greeting-one-moment = um momento
greeting-goodbye = tchau
cue-meaning-friend = Notícias do seu amigo.

## Settings, commands, menus and the page

setting-relay = servidor de conexão
told-relay =
    { $value ->
        [none] O jogo ao vivo usa o servidor de conexão de sempre.
       *[some] O jogo ao vivo usa o servidor de conexão { $value }.
    }
preferences-needs-relay =
    Para o servidor de conexão, preciso de um endereço que comece com W S, ou da palavra default.
topic-friends = amigos

command-set-challenge = preparar um desafio
    .help = Você me passa uma senha sua, e eu dou um número para um amigo jogar.
command-reply = anotar resposta
    .help = Peço o número de resposta do seu amigo, e conto como ele foi no seu desafio.
command-my-reply = meu número de resposta
    .help = Dou o número que conta ao seu amigo como você foi.
command-telephone-match = jogo por telefone
    .help = Guio você e um amigo para se revezarem pelo telefone.
command-number-again = repetir o número
    .help = Repito devagar o último número para o seu amigo.
command-rivals = meus rivais
    .help = Leio o seu placar contra cada rival, e os desafios que esperam resposta.
command-rival = escolher rival um
    .help = O seu próximo desafio vale contra esse rival.
    .menu = escolher um rival
command-new-rival = novo rival
    .help = Crio um rival, com nome.
command-that-was-rival = era outro rival
    .help = Passo o último desafio ou resposta para um rival novo, ou para o número que você disser.
    .menu = era outro rival
command-rename-rival = renomear rival
    .help = Pergunto como se chama o seu rival. Para outro rival, junte o número dele.
    .menu = renomear um rival
command-remove-rival = remover rival um
    .help = Esqueço esse rival, e o placar de vocês.
    .menu = remover um rival
command-far-away = jogar a distância
    .help = Conto os jeitos de jogar com quem está em outro lugar.
command-host-race = organizar uma corrida
    .help = Dou um convite. Você e um amigo procuram a mesma senha, pela internet.
command-host-duel = organizar um duelo
    .help = Dou um convite. Cada um cria a senha do outro, pela internet.
command-join = participar
    .help = Peço o convite do seu amigo, e entro na corrida ou no duelo dele.
command-hang-up = desconectar
    .help = Encerro o jogo ao vivo ou por telefone. O seu jogo fica guardado.
command-stay-offline = desativar o jogo ao vivo
    .help = Desconecto, e pergunto de novo antes da próxima conexão.
command-friend-status = como vai meu amigo
    .help = Conto até onde o seu amigo chegou.
command-greet = mandar recado boa sorte
    .help = Mando olá, boa sorte, parabéns, valeu, um momento ou tchau.
    .menu = mandar um recado
command-rematch = revanche
    .help = Começo outra rodada ao vivo, quando o seu amigo também quiser.

label-rival-entry =
    { $name ->
        [none] rival { $number }
       *[some] { $name }
    }
page-replies = Respostas e telefone
page-reply-number = O número de resposta do seu amigo
page-live = Ao vivo, pela internet
page-invitation = O convite do seu amigo
page-rivals = Rivais
page-rival-name = Nome do rival
button-greet = Mandar: { $which }
button-rival = Escolher { $name }
button-that-was-rival = O último foi com { $name }
button-rename-rival = Renomear { $name }
button-remove-rival = Remover { $name }
