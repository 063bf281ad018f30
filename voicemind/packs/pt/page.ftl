### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### What the browser board prints. None of it is spoken.

## The parts of the page that never change

frame-language = pt-BR
frame-name = VoiceMind
frame-views = Seções
frame-game = Jogo
frame-games = Escolher um jogo
frame-saves = Jogos salvos
frame-scores = Pontos
frame-settings = Configurações
frame-help = Como jogar
frame-board = O tabuleiro
frame-box = Palpite ou comando
frame-enter = Confirmar
frame-stray = Este jogo não tem pino com esse número.
frame-lost =
    Não consigo falar com o jogo, e estou tentando de novo. Se ele fechou, abra outra vez. Depois
    use a nova janela, ou abra o novo endereço.
frame-unsent = Isso não chegou ao jogo. Tente de novo.
frame-unfit = O jogo não consegue usar o que você digitou aí. Confira, por favor.
frame-copied = Copiado.
frame-not-copied = O navegador não deixou copiar. Selecione o texto e copie você.
frame-replaced = O jogo passou para uma nova janela. Pode fechar esta.
frame-back = A conexão voltou.
frame-closed = O jogo fechou. Abra outra vez, e use a nova janela ou o novo endereço.
frame-no-script = O tabuleiro precisa de JavaScript. Você também pode jogar no terminal.

## Headings, labels and help

page-refused = Abra o endereço inteiro que o VoiceMind mostrou. Ele muda toda vez que o jogo abre.
page-heading =
    { $stage ->
        [welcome] Boas-vindas
        [over]
            { $broken ->
                [yes] Senha descoberta
               *[no] Fim de jogo
            }
        [secret]
            { $hidden ->
                [yes] Sua senha secreta
               *[no] Sua senha
            }
        [challenge] O número do desafio
        [watching] Meu palpite
        [scoring] Meu palpite
        [spelling] O nome
        [teaching] Aprendendo a sua voz
       *[playing] Seu palpite
    }
page-rules = { part-rules }.
page-challenge-brings-rules = O número traz as regras e a senha do seu amigo.
page-palette = Pinos para escolher
page-empty = vazio
page-hidden = oculto
page-secret = Senha
page-covered = coberta
page-history = Palpites até agora
page-no-rows = Nenhum palpite ainda.
page-row = Linha
page-guess = Palpite
page-score = Resultado
page-reuse = Copiar
page-row-number = Linha { FIGURES($number) }
page-position-number = Posição { FIGURES($number) }
page-player-number = Jogador { FIGURES($number) }
page-figure = { FIGURES($number) }
page-well-placed = No lugar certo
page-misplaced = No lugar errado
page-well-placed-count = { FIGURES($well_placed) } no lugar certo,
page-misplaced-count = { FIGURES($misplaced) } no lugar errado
page-attempts-left = Tentativas restantes
page-time-left = Tempo restante
page-paused = Em pausa
page-transcript = O que foi dito
page-copy = Copiar
page-your-answer = Sua resposta
page-could-it-be = poderia ser
page-mend-a-score = Corrigir um resultado
page-wrong-row = Linha com erro
page-really-well-placed = No lugar certo, na verdade
page-really-misplaced = No lugar errado, na verdade
page-hints = Dicas até agora
page-ask-the-coach = Pergunte ao treinador
page-about-peg = Sobre este pino
page-about-position = Sobre esta posição
page-notes = Anotações
page-make-a-note = Fazer uma anotação
page-peg = Pino
page-position = Posição
page-or-peg = Ou este pino
page-or-position = Ou esta posição
page-copies = Quantas vezes
page-chart = Como as senhas possíveis diminuíram
page-chart-scale = A escala é logarítmica: cada queda pela metade tira o mesmo tanto de uma barra.
page-after = Depois de
page-at-the-start = Nenhuma linha
page-codes-possible = Senhas possíveis
page-daily = A senha do dia
page-puzzles = Enigmas
page-challenges = Desafios
page-challenge-number = O número de um amigo
page-presets = Jogos prontos
page-custom = Suas próprias regras
page-length = Tamanho
page-symbols = Símbolos
page-attempts = Tentativas
page-repeats = Repetição
page-repeats-allowed = Permitida
page-repeats-barred = Proibida
page-company = Um jogador ou dois
page-opponent = Nome do adversário
page-clock = O relógio
page-code-maker = Criar a senha
page-strategy = Estratégia
page-this-game = Este jogo
page-your-saves = Seus jogos salvos
page-name = Nome
page-file = Arquivo
page-files = Arquivos
page-leaderboard = Classificação
page-no-scores = Ninguém terminou ainda um jogo valendo pontos.
page-leaders =
    { $preset ->
        [none] Todos os jogos
       *[some] Mais pontos no jogo { $preset }
    }
page-player = Jogador
page-points = Total de pontos
page-wins = Vitórias
page-wins-of-games = { FIGURES($wins) } de { FIGURES($games) }
page-players = Jogadores
page-settings =
    { $group ->
        [board] O tabuleiro
        [speech] Fala
        [listening] Escuta
        [reader] Leitor de tela e terminal
       *[play] Jogo
    }
page-the-game = O jogo
page-pins = Os pinos de resposta
page-black-pin = Um pino preto é um no lugar certo.
page-white-pin = Um pino branco é um no lugar errado.
page-this-page = Nesta página
page-keys-pegs =
    Escolha os pinos na fileira acima do seu palpite, ou clique em um pino do palpite para mudá-lo.
page-keys-on-a-peg =
    Em um pino, digite números, ou use as setas para cima e para baixo para mudá-lo, e para os lados
    para andar.
page-keys-send = Em um pino, Backspace esvazia e Enter envia o palpite.
page-keys-box = A caixa aceita qualquer palpite ou comando. Esc faz o jogo parar de falar.
page-keys-empty-box =
    Com a caixa vazia, Enter abre o menu, as setas leem as linhas, e Espaço ouve uma vez.
page-keys-earlier = Na caixa, Page Up e Page Down percorrem o que foi dito.
page-keys-function = F1 é ajuda, F2 repete, F3 diz as tentativas e o tempo, e F4 é dica.
page-keys-gamepad =
    No controle, o direcional faz as setas, o botão de baixo é Enter, e o da direita é Esc.
page-commands = Todos os comandos

## Buttons. One that is not here has the words of its command

button-stop = Parar de falar
button-send = Enviar
button-could-it-be = Poderia ser?
button-skip = Pular
button-score = Enviar o resultado
button-mend = Corrigir
button-next-turn = Próxima rodada
button-end-match = Encerrar o duelo
button-what-i-know = O que eu já sei?
button-why = Por quê?
button-how-many = Senhas restantes
button-share = Compartilhar
button-share-daily = Compartilhar
button-ask-digit = Está na senha?
button-ask-places = Onde pode ficar?
button-digit = Onde eu tentei?
button-ask-position = O que pode ficar aí?
button-compare = Comparar as duas últimas linhas
button-which-ones = Quais senhas restam?
button-rule-in = Está na senha
button-rule-out = Não está na senha
button-place = Nessa posição
button-unplace = Não nessa posição
button-one-of = Um dos dois pinos
button-either-place = Em uma das duas posições
button-copies = Exatamente essa quantidade
button-reuse = Copiar linha { FIGURES($row) }
button-daily = Jogar a senha de hoje
button-puzzle =
    { $level ->
        [easy] Enigma fácil
        [hard] Enigma difícil
       *[medium] Enigma médio
    }
button-preset = Jogar { $preset }
button-play-challenge = Jogar este desafio
button-custom = Jogar com estas regras
button-opponent = Começar um duelo
button-keep-score = Você adivinha, eu dou o resultado
button-strategy = Usar esta estratégia
button-save = Salvar
button-save-as = Salvar com este nome
button-import = Importar
button-export = Exportar
button-open-save =
    Abrir { $name ->
        [none] jogo { FIGURES($which) }
       *[some] { $name }
    }
button-remove-save =
    Excluir { $name ->
        [none] jogo { FIGURES($which) }
       *[some] { $name }
    }
button-remove-player = Remover { $name }
button-new-player = Adicionar um jogador
button-set = Definir { $setting }
button-practice = Jogar um treino
page-journey = A jornada
page-lock = Cadeado { FIGURES($number) }
page-lock-with-stars = Cadeado { FIGURES($number) }: { FIGURES($stars) } de 3 estrelas
page-par = Par
page-ways = Mais jeitos de jogar
page-opponent-scores = Resultados do adversário
page-month = Mês
page-day = Dia
page-progress = Progresso
page-trend = Média de palpites no jogo { $preset }. Quanto menor a barra, melhor.
page-games-back = Jogos atrás
page-block = De { FIGURES($first) } a { FIGURES($last) }
page-guesses = Palpites
button-race = Correr contra { part-opponent }
button-dated-code = Jogar a senha desse dia
