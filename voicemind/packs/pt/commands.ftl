### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### The commands: the words to say, and what then happens.

## Basics

command-yes = sim
    .help = Isso aceita o que eu perguntei.
command-no = não
    .help = Isso recusa o que eu perguntei.
command-repeat = repetir
    .help = Digo de novo a minha última resposta.
command-stop = parar
    .help = Paro de falar ou de pensar.
command-wait = espera
    .help = Não jogo o palpite que estou repetindo para você.
command-misheard = não foi isso que eu disse
    .help = Se ouvi o seu palpite errado, devolvo a tentativa.
command-help = ajuda
    .help = Digo o que importa agora, e ofereço mais.
command-more = mais
    .help = Continuo a ajuda, uma lista ou uma análise.
command-rules = regras
    .help = Digo as regras deste jogo.
command-attempts-left = tentativas restantes
    .help = Digo quantas tentativas você ainda tem, e quanto tempo.
command-give-up = desistir
    .help = Encerro o jogo e conto a senha.
command-new-game = novo jogo
    .help = Escolho outra senha para você descobrir.
command-cancel = cancelar
    .help = Deixo de lado a pergunta ou a aula em que estamos.
command-quit = sair
    .help = Fecho, e guardo o seu jogo para a próxima vez.

## Questions

command-what-now = o que eu faço agora
    .help = Digo o que estou esperando.
command-well-placed = o que é lugar certo
    .help = Explico, com um exemplo.
command-misplaced = o que é lugar errado
    .help = Explico, com um exemplo.
command-why-that-score = explicar o resultado
    .help = Explico o último resultado.
command-how-long = qual o tamanho da senha
    .help = Digo de que tamanho o palpite tem que ser.
command-which-symbols = quais dígitos valem
    .help = Digo os dígitos ou as cores que você pode usar.
command-can-repeat = os dígitos se repetem
    .help = Digo se a senha pode ter dois iguais.
command-what-i-know = o que eu já sei
    .help = Resumo o que está dentro, o que está fora e o que já tem lugar. É sempre de graça.
command-the-code = qual era a senha
    .help = Eu conto, quando o jogo acaba.
command-thanks = muito obrigado
    .help = Respondo: de nada.

## Rows

command-history = histórico
    .help = Leio todos os palpites até agora, com os resultados. Cada um é uma linha.
command-row = linha três
    .help = Leio o seu terceiro palpite e o resultado dele.
    .menu = ler uma linha
command-first-row = primeira linha
    .help = Leio o seu primeiro palpite.
command-last-row = última linha
    .help = Leio o seu palpite mais recente.
command-last-two-rows = duas últimas linhas
    .help = Leio os seus dois palpites mais recentes.
command-compare = comparar linhas dois e quatro
    .help = Digo o que mudou entre elas, e o que aconteceu com o resultado.
    .menu = comparar duas linhas
command-best-row = melhor linha
    .help = Leio o palpite com mais acertos.
command-worst-row = pior palpite
    .help = Leio o palpite com menos acertos.
command-previous-row = linha anterior
    .help = Volto uma linha e leio.
command-next-row = próxima linha
    .help = Avanço uma linha e leio.
command-previous-position = posição anterior
    .help = Leio o dígito de antes, na mesma linha.
command-next-position = próxima posição
    .help = Leio o dígito seguinte, na mesma linha.
command-position = posição dois
    .help = Digo o que você já tentou na segunda posição.
    .menu = o que tentei em uma posição
command-digit = onde eu tentei o cinco
    .help = Digo quais linhas têm o cinco, em que posição, e os resultados.
    .menu = onde tentei um dígito
command-untried = o que falta tentar
    .help = Digo os dígitos que você ainda não usou.

## Drafts

command-reuse = copiar linha dois
    .help =
        Copio essa linha como rascunho. Rascunho é um palpite que você pode mudar antes de enviar.
    .menu = copiar uma linha
command-same-again = mesmo palpite
    .help = Copio o seu último palpite como rascunho.
command-swap = inverter um e três
    .help = O primeiro e o terceiro dígito trocam de lugar.
    .menu = inverter duas posições
command-change = mudar posição dois para cinco
    .help = Ponho um cinco na segunda posição.
    .menu = mudar uma posição
command-read-draft = ler rascunho
    .help = Leio o seu rascunho.
command-send = enviar
    .help = Jogo o seu rascunho como palpite.
command-delete = apagar
    .help = Tiro o último dígito do seu rascunho.
command-clear = limpar
    .help = Jogo fora o rascunho inteiro.

## Notes

command-rule-out = descartar sete
    .help = Anoto que a senha não tem sete.
    .menu = descartar um pino
command-rule-in = três está dentro
    .help = Anoto que a senha tem três.
    .menu = um pino está dentro
command-place = posição um é quatro
    .help = Anoto que a senha começa com quatro.
    .menu = o que uma posição é
command-unplace = posição um não é quatro
    .help = Anoto que a senha não começa com quatro.
    .menu = o que uma posição não é
command-either-place = três está em primeiro ou segundo
    .help = Anoto que há um três em uma dessas posições.
    .menu = em uma de duas posições
command-neither-place = três não está em terceiro nem quarto
    .help = Anoto que nenhuma dessas posições tem três.
    .menu = em nenhuma de duas posições
command-one-of = tem dois ou três
    .help = Anoto que a senha tem pelo menos um deles.
    .menu = um de dois está dentro
command-copies = o cinco aparece duas vezes
    .help = Anoto que a senha tem exatamente essa quantidade.
    .menu = quantas vezes um pino aparece
command-notes = minhas anotações
    .help = Leio as suas anotações.
command-undo = desfazer
    .help = Desfaço a última mudança nas suas anotações.
command-clear-notes = esquecer anotações
    .help = Jogo fora todas as suas anotações.

## Coach

command-could-it-be = poderia ser um dois três quatro
    .help = Digo se essa senha bate com as suas pistas. Não gasta tentativa.
    .menu = testar uma senha
command-how-many = quantas senhas restam
    .help = Conto as senhas que ainda batem com as suas pistas.
command-hint = dica
    .help = Digo onde olhar, depois pergunto e depois conto. Tudo isso é uma dica só, e custa um
        quinto dos seus pontos.
command-why = por quê
    .help = Dou o motivo de uma dica, passo a passo. É de graça.
command-last-hint = última dica
    .help = Repito a dica, de graça.
command-suggest = sugerir um palpite
    .help = Dou um bom palpite para tentar. Conta como dica.
command-ask-digit = será que tem cinco
    .help = Eu digo, se as pistas mostram. O que eu tiver que deduzir conta como dica.
    .menu = um pino está na senha?
command-ask-places = onde pode ficar o três
    .help = Digo as posições em que ele ainda cabe.
    .menu = onde um pino pode ficar?
command-ask-position = o que cabe na posição um
    .help = Digo o que ainda pode ficar ali.
    .menu = o que cabe em uma posição?
command-which-ones = listar possibilidades
    .help = Leio as senhas que ainda são possíveis, se forem dez ou menos.
command-check-notes = conferir anotações
    .help = Digo se as pistas mostram que alguma anotação está errada.
command-review = análise
    .help = Depois do jogo, digo o que foi bem e o que teria ajudado.

## Games

command-games = listar jogos
    .help = Digo quais jogos você pode jogar.
command-preset = jogar fácil
    .help = Começo o jogo fácil. Vale o nome de qualquer jogo.
    .menu = escolher um jogo
command-harder = mais difícil
    .help = Começo um jogo um nível acima.
command-easier = mais fácil
    .help = Começo um jogo um nível abaixo.
command-length = cinco dígitos
    .help = Começo um jogo com uma senha desse tamanho.
    .menu = tamanho da senha
command-symbols = seis símbolos
    .help = Começo um jogo com seis dígitos ou cores para escolher.
    .menu = número de símbolos
command-attempts = doze tentativas
    .help = Começo um jogo com essa quantidade de palpites.
    .menu = número de tentativas
command-no-repeats = sem repetição
    .help = Começo um jogo em que todos os dígitos são diferentes.
command-repeats = permitir repetição
    .help = Começo um jogo em que um dígito pode aparecer mais de uma vez.
command-custom = regras personalizadas
    .help =
        Leio estes jeitos de mudar as regras. Você também pode digitar as quatro regras de uma vez.
command-two-players = dois jogadores
    .help = Você e um amigo se revezam para criar e descobrir a senha.
command-opponent = jogar contra jogador dois
    .help = Começo um duelo com esse jogador, pelo nome.
    .menu = jogar contra um jogador
command-match-score = placar do duelo
    .help = Digo os pontos de cada jogador.
command-one-player = um jogador
    .help = Você volta a jogar sem adversário.
command-online-secrets = senhas online
    .help = Pego as minhas senhas pela internet, no random ponto org.
command-local-secrets = senhas locais
    .help = Sorteio as minhas senhas neste computador.

## Challenges

command-daily = senha do dia
    .help = Começo a senha de hoje, que é a mesma para todo mundo. Você tem uma chance por dia.
command-share = compartilhar
    .help = Dou uma frase para você mandar aos amigos, sem entregar a senha.
command-puzzle = enigma fácil
    .help = Dou algumas linhas que só batem com uma senha. Também tem médio e difícil.
    .menu = enigma
command-challenge = desafiar um amigo
    .help = Dou um número, para um amigo jogar esta mesma senha.
command-play-challenge = jogar desafio
    .help = Peço o número do seu amigo, e começo esse jogo.

## Code maker

command-watch = descubra minha senha
    .help = Você me passa uma senha, e ouve enquanto eu descubro.
command-keep-score = você adivinha
    .help = Você guarda uma senha na cabeça, e dá o resultado dos meus palpites.
command-strategies = listar estratégias
    .help = Digo os meus jeitos de descobrir uma senha.
command-strategy = estratégia entropia
    .help = Jogo desse jeito. Vale o nome de qualquer estratégia.
    .menu = escolher uma estratégia
command-next-move = continuar
    .help = Dou o meu próximo palpite.
command-score = um e dois
    .help = Isso diz que o meu palpite tem um no lugar certo e dois no lugar errado.
    .menu = dar o resultado
command-correct = acertou
    .help = Isso diz que eu descobri a sua senha.
command-mistake = eu me enganei
    .help = Explico como corrigir um resultado.
command-mend = linha dois foi um e um
    .help = Mudo o resultado que você deu ao meu segundo palpite.
    .menu = corrigir um resultado
command-reveal = minha senha era um dois três quatro
    .help = Confiro os seus resultados com a sua senha, e acho os errados.
    .menu = conferir com a minha senha

## Clock

command-clock-on = ativar relógio
    .help = Você tem que descobrir a senha antes que o tempo acabe.
command-clock-off = desligar relógio
    .help = Você leva o tempo que quiser, em todos os jogos.
command-time-left = quanto tempo falta
    .help = Digo quanto tempo você tem.
command-pause = pausar
    .help = Seguro o relógio.
command-resume = retomar
    .help = Solto o relógio de novo.
command-more-time = mais tempo
    .help = Ponho mais tempo no relógio.
command-clock-stretch = relógio vezes três
    .help = Você ganha o triplo do tempo. Dá para ir até dez vezes.

## Saves

command-save = salvar jogo
    .help = Guardo uma cópia deste jogo, e dou um número a ela.
command-save-as = salvar com nome
    .help = Guardo uma cópia com o nome que você escolher.
command-saves = jogos salvos
    .help = Leio os seus jogos salvos e os números deles.
command-open-save = abrir jogo dois
    .help = Continuamos esse jogo salvo.
    .menu = abrir um jogo salvo
command-remove-save = excluir jogo dois
    .help = Jogo fora esse jogo salvo.
    .menu = excluir um jogo salvo
command-export = exportar jogo
    .help = Ponho este jogo em um arquivo que você pode compartilhar.
command-import = importar arquivo
    .help = Abro o jogo que está em um arquivo.

## Players

command-players = listar jogadores
    .help = Leio o nome e o número de cada jogador.
command-player = jogador dois
    .help = Esse jogador assume, com os próprios jogos e pontos.
    .menu = trocar de jogador
command-new-player = adicionar jogador
    .help = Crio mais um jogador.
command-rename = mudar meu nome
    .help = Pergunto como devo chamar você.
command-remove-player = remover jogador dois
    .help = Esqueço esse jogador, com os jogos salvos e os pontos dele.
    .menu = remover um jogador
command-leaderboard = classificação
    .help = Digo quem tem mais pontos, no total, neste jogo.
command-my-scores = meus pontos
    .help = Digo as suas vitórias e os seus pontos.

## Learning

command-how-to-play = como jogar
    .help = Explico o jogo.
command-practice = treino
    .help = Ensino você com um jogo curto e fácil.
command-learn-sounds = conhecer os sons
    .help = Toco cada um dos meus sons e digo o que significa.
command-keys = listar teclas
    .help = Digo o que cada tecla faz.
command-help-on = ajuda com anotações
    .help = Leio essa parte da ajuda. Vale qualquer assunto.
    .menu = ajuda com um assunto
command-set-up = configurar de novo
    .help = Pergunto como você quer jogar, como na primeira vez.
command-hello = você está me ouvindo
    .help = Digo se o microfone funciona.

## Speech

command-slower = mais devagar
    .help = Falo mais devagar.
command-faster = mais rápido
    .help = Falo mais rápido.
command-rate = velocidade trezentos
    .help = Falo essa quantidade de palavras por minuto.
command-louder = mais alto
    .help = Falo mais alto.
command-quieter = mais baixo
    .help = Falo mais baixo.
command-cues-louder = aumentar efeitos
    .help = Aumento o volume dos meus bipes e toques.
command-cues-quieter = diminuir efeitos
    .help = Diminuo o volume dos meus bipes e toques.
command-earlier = mensagem anterior
    .help = Volto um passo nas coisas que eu disse.
command-later = mensagem seguinte
    .help = Avanço um passo nas coisas que eu disse.
command-spell = soletrar
    .help = Digo a última senha ou o último nome devagar, parte por parte.
command-beginner = fala detalhada
    .help = Explico todos os resultados.
command-normal = fala normal
    .help = Dou os resultados do jeito de sempre.
command-terse = fala curta
    .help = Dou cada resultado só com dois números.
command-tones-only = somente tons
    .help = Toco cada resultado como música, sem palavras.
command-voice = listar vozes
    .help = Digo quais são as vozes. Escolha uma com a palavra voz e o número dela.
command-system-voice = voz do sistema
    .help = Falo com a voz deste computador.
command-recorded-voice = voz gravada
    .help = Falo com a minha própria voz, que só existe em inglês.
command-reader-voice = voz do leitor de tela
    .help = Falo pelo seu leitor de tela.
command-google-voice = voz do Google
    .help = Falo com uma voz do Google, pela internet.
command-speaker = listar alto-falantes
    .help = Digo quais são. Escolha um com a palavra alto-falante e o número dele.
command-echo-on = ativar eco de teclas
    .help = Falo cada tecla que você digita.
command-echo-off = desligar eco de teclas
    .help = Fico em silêncio enquanto você digita.
command-settings = minhas configurações
    .help = Leio as suas principais configurações.

## Listening

command-sleep = dormir
    .help = Ignoro as conversas até você me acordar.
command-wake = acordar
    .help = Volto a ouvir.
command-push-to-talk = apertar para falar
    .help = Só escuto depois que você aperta a barra de espaço.
command-listen = ouvir agora
    .help = Escuto uma vez, como se você tivesse apertado a barra de espaço.
command-always-listen = ouvir sempre
    .help = Escuto o tempo todo.
command-confirm-always = confirmar sempre
    .help = Confirmo com você todo palpite falado antes de jogar.
command-confirm-unsure = confirmar na dúvida
    .help = Só confirmo um palpite se eu puder ter ouvido errado.
command-one-at-a-time = um dígito por vez
    .help = Espero cada dígito do seu palpite, um por um.
command-whole-codes = senha inteira
    .help = Volto a receber o seu palpite de uma vez só.
command-more-patience = mais tempo para falar
    .help = Espero mais quando você faz pausas entre as palavras.
command-less-patience = responder mais cedo
    .help = Espero menos quando você faz uma pausa.
command-learn-voice = aprender minha voz
    .help = Você me ensina como diz cada dígito, em qualquer idioma.
command-learn-word = aprender uma palavra
    .help = Você me ensina o seu jeito de dizer uma cor ou um comando.
    .menu = aprender uma palavra
command-forget-voice = esquecer minha voz
    .help = Apago tudo o que você me ensinou.
command-take-turns = cada um na sua vez
    .help = Não escuto enquanto estou falando.
command-barge-in = permitir interrupção
    .help = Você pode falar enquanto eu falo.
command-better-hearing = escuta melhorada
    .help = Baixo o que preciso para entender você melhor.
command-best-hearing = escuta máxima
    .help = Uso o meu reconhecedor mais forte, que é um download grande.
command-remove-better-hearing = remover escuta melhorada
    .help = Apago o download da escuta melhorada, depois de perguntar.
command-remove-best-hearing = remover escuta máxima
    .help = Apago o download da escuta máxima, depois de perguntar.
command-basic-hearing = escuta básica
    .help = Escuto do jeito simples, que não precisa de download, mas só entende inglês.
command-online-hearing = escuta online
    .help = Mando a sua voz para o Google, para saber o que você disse.
command-microphone = listar microfones
    .help = Digo quais são. Escolha um com a palavra microfone e o número dele.
command-keep-it = manter
    .help = Mantenho a mudança que você acabou de fazer, em vez de desfazer.

## Display

command-voice-mode = modo voz
    .help = Eu falo e escuto.
command-keyboard-mode = modo teclado
    .help = Eu falo e você digita. O microfone fica desligado.
command-reader-mode = modo leitor
    .help = Escrevo as respostas, e o seu leitor de tela lê.
command-reader-microphone-on = ativar microfone
    .help = Você pode falar comigo também no modo leitor.
command-reader-microphone-off = desligar microfone
    .help = Não escuto no modo leitor.
command-reader-cues-on = ativar efeitos
    .help = Toco os meus bipes e toques também no modo leitor.
command-reader-cues-off = desligar efeitos
    .help = Não faço nenhum som no modo leitor.
command-braille-on = ativar braille
    .help = Faço cada palpite caber em uma linha braille de quarenta celas.
command-braille-off = desligar braille
    .help = Escrevo cada linha por extenso.
command-larger-text = aumentar texto
    .help = Deixo o tabuleiro maior no seu navegador.
command-smaller-text = diminuir texto
    .help = Deixo o tabuleiro menor no seu navegador.
command-language = listar idiomas
    .help = Digo os idiomas que eu falo. Para mudar, basta o nome de um deles.
    .menu = idioma
command-light-theme = tema claro
    .help = O tabuleiro fica com letra escura em fundo claro.
command-dark-theme = tema escuro
    .help = O tabuleiro fica com letra clara em fundo escuro.
command-yellow-theme = amarelo no preto
    .help = O tabuleiro fica com letra amarela em fundo preto, que é o maior contraste.
command-set = mudar uma configuração
    .help =
        Leio a ajuda sobre a fala. Para mudar qualquer configuração, digite definir, depois o nome
        dela e o valor que você quer.
    .menu = todas as configurações

## Menus

command-menu = menu
    .help = Ofereço tudo o que você pode fazer agora, uma opção por vez.
command-menu-down = descer
    .help = No menu, leio a próxima opção.
command-menu-up = subir
    .help = No menu, leio a opção anterior.
command-menu-choose = escolher
    .help = No menu, isso escolhe a opção que acabei de ler.
command-menu-pick = opção três
    .help = No menu, isso escolhe a terceira opção.
command-menu-named = outros jogos
    .help = No menu, isso abre a seção com esse nome.
command-menu-back = voltar
    .help = No menu, volto para as opções de antes.
command-menu-close = fechar o menu
    .help = Voltamos para o jogo.
command-scanning-on = ativar varredura
    .help = Leio as opções uma a uma, e qualquer tecla escolhe.
command-scanning-off = desligar varredura
    .help = Espero você percorrer as opções.
command-scan-seconds = segundos por opção três
    .help = Na varredura, espero esse tempo depois de cada opção.
