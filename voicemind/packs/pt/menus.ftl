### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### The menu. A command's own choice is in commands.ftl.

## Moving through it

menu-closed = Menu fechado.
menu-no-such-choice = Essa opção não existe.
    .cue = edge
menu-no-such-letter = Nenhuma opção começa assim.
    .cue = edge
menu-how-to-move =
    { $scanning ->
        [yes] Aperte quando ouvir a opção que você quer.
       *[no]
            { $by_voice ->
                [yes] Diga próximo, anterior, escolher ou voltar.
               *[no] As setas para cima e para baixo movem, Enter escolhe, e Esc volta.
            }
    }
menu-chosen = opção atual
menu-place = { $number } de { $count }
scanning-offer = Se você joga com um único acionador, aperte agora.
scanning-resting = Aperte quando quiser.

## Choices and titles

label-menu = menu
label-back = voltar
label-skip = pular
label-other-choices = outras opções
label-make-a-guess = dar um palpite
label-make-the-code = criar a senha em voz alta
label-give-the-number = passar o número
label-spell-the-name = soletrar o nome
label-your-draft = seu rascunho
label-your-secret = sua senha
label-test-draft = poderia ser isso?
label-change-draft = mudar
label-next-turn = próxima rodada
label-keep-that-change = manter essa mudança?
label-undo-it = desfazer
label-by-voice = por voz
label-by-keyboard = pelo teclado
label-by-reader = com o seu leitor de tela
label-by-switch = por acionador
label-colours = cores
label-digits = dígitos
label-first-digit = o primeiro dígito
label-first-letter = a primeira letra
label-space = espaço
label-that-is-all = só isso
label-player = { $player }.
label-position = posição { $position }
label-number-so-far = { $number }. Próximo?
label-setting-and-value = { $setting }: { $value }
section-this-game = este jogo
section-other-games = outros jogos
section-saves = jogos salvos
section-players = jogadores
section-settings = configurações
section-help = ajuda
group-speech = fala
group-listening = escuta
group-play = o jogo
group-reader = leitor de tela
group-board = o tabuleiro
puzzle-level-easy = fácil
puzzle-level-medium = médio
puzzle-level-hard = difícil

## What is asked for a command's slot

slot-any = qual?
slot-row = qual linha?
slot-other-row = e qual outra linha?
slot-position = qual posição?
slot-first = qual posição?
slot-other-position = e qual outra posição?
slot-second = e qual outra posição?
slot-other-digit = ou qual?
slot-copies = quantas vezes?
slot-length = qual tamanho?
slot-symbols = quantos?
slot-attempts = quantas?
slot-well-placed =
    { $unit ->
        [colour] quantas
       *[digit] quantos
    } no lugar certo?
slot-misplaced =
    { $unit ->
        [colour] quantas
       *[digit] quantos
    } no lugar errado?
slot-preset = qual jogo?
slot-level = qual nível?
slot-kind = qual tipo?
slot-topic = qual assunto?
slot-save = qual jogo salvo?
slot-player = qual jogador?
slot-rival = qual rival?
slot-greeting = qual recado?
