### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### English's common.ftl explains how messages are written.
###
### The code is a senha, a guess a palpite, its score a resultado, and a match a duelo.
### Counts choose by [1], since CLDR's [one] takes in zero too.

## Numbers, lists and dates

small-numbers =
    zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis
    dezessete dezoito dezenove
list-locale = pt_BR
sentence = { $words }.
date =
    { $day ->
        [1] primeiro
       *[other] { FIGURES($day) }
    } de { $month }
day =
    { $days_ago ->
        [0] de hoje
        [1] de ontem
       *[other]
            de { $day ->
                [1] primeiro
               *[other] { $day }
            } de { $year ->
                [none] { $month }
               *[some] { $month } de { $year }
            }
    }
nth =
    { $position ->
        [1] primeiro
        [2] segundo
        [3] terceiro
        [4] quarto
        [5] quinto
        [6] sexto
        [7] sétimo
       *[8] oitavo
    }

## Pegs and games

colour-1 = branco
colour-2 = verde
colour-3 = azul
colour-4 = vermelho
colour-5 = amarelo
colour-6 = roxo
colour-7 = rosa
colour-initials = b vd az vm am rx rs
blank = vazio
game-standard = padrão
game-easy = fácil
game-hard = difícil
game-expert = especialista
game-pegs = pinos
game-colours = cores
game-unique = únicos
game-bulls = touros
game-number = número
game-custom = personalizado
game-daily = senha do dia
game-puzzle = enigma

## Shared phrases


## Scores

part-give =
    { $give ->
        [type] digite
        [choose] escolha
       *[say] diga
    }
part-length =
    { $unit ->
        [colour]
            { $length ->
                [1] { WORDS($length, "cardinal-feminine") } cor
               *[other] { WORDS($length, "cardinal-feminine") } cores
            }
       *[digit]
            { $length ->
                [1] { $length } dígito
               *[other] { $length } dígitos
            }
    }
part-pegs =
    { $unit ->
        [colour]
            { $count ->
                [1] { WORDS($count, "cardinal-feminine") } cor
               *[other] { WORDS($count, "cardinal-feminine") } cores
            }
       *[digit]
            { $count ->
                [1] { $count } dígito
               *[other] { $count } dígitos
            }
    }
part-range =
    { $unit ->
        [colour] entre { $symbols }
       *[digit] de { $lowest } a { $highest }
    }
part-repeats =
    { $repeats ->
        [yes] podendo repetir
       *[no] sem repetir
    }
part-code =
    { $notation ->
        [range] um número de { $smallest } a { $largest }
        [number] { part-length } { part-range }, sem zero no começo, { part-repeats }
       *[digits] { part-length } { part-range }, { part-repeats }
    }
part-rules =
    { part-code }, em { $attempts ->
        [1] { WORDS($attempts, "cardinal-feminine") } tentativa
       *[other] { WORDS($attempts, "cardinal-feminine") } tentativas
    }
part-rows =
    { $rows ->
        [1] a linha { $rows }
       *[other] as linhas { $rows }
    }
part-of-rows =
    { $rows ->
        [1] da linha { $rows }
       *[other] das linhas { $rows }
    }
part-guesses =
    { $guesses ->
        [1] { $guesses } palpite
       *[other] { $guesses } palpites
    }
part-effort =
    { $hints ->
        [0] { part-guesses }
       *[other]
            { part-guesses }, com { $hints ->
                [1] { WORDS($hints, "cardinal-feminine") } dica
               *[other] { WORDS($hints, "cardinal-feminine") } dicas
            }
    }
part-none =
    { $unit ->
        [colour] nenhuma
       *[digit] nenhum
    }
part-well-placed =
    { $well_placed ->
        [0] { part-none }
       *[other]
            { $unit ->
                [colour] { WORDS($well_placed, "cardinal-feminine") }
               *[digit] { $well_placed }
            }
    }
part-misplaced =
    { $misplaced ->
        [0] { part-none }
       *[other]
            { $unit ->
                [colour] { WORDS($misplaced, "cardinal-feminine") }
               *[digit] { $misplaced }
            }
    }
score-in-full = { part-well-placed } no lugar certo, { part-misplaced } no lugar errado
score-all-placed = { part-well-placed } no lugar certo
score-example = { $well_placed } e { $misplaced }
score-brief =
    { $well_placed ->
        [0]
            { $misplaced ->
                [0] nada
               *[other] zero e { $misplaced }
            }
       *[other] { $well_placed } e { $misplaced }
    }

## Taking turns

prompt-not-an-answer = Isso não vale agora.
    .cue = error
prompt-never-mind = Tudo bem.
prompt-yes-or-no = { part-give } sim ou não.
prompt-more-on-request = Para ouvir o resto, { part-give }: mais.
prompt-reminder =
    { $stage ->
        [welcome]
            { $hears ->
                [yes]
                    Você pode responder falando ou digitar a resposta e apertar Enter ou digitar
                    pular.
               *[no] Você pode digitar a resposta e apertar Enter ou digitar pular.
            }
       *[other] Sem pressa. Se precisar de mim, { part-give } ajuda.
    }
prompt-your-turn =
    { $stage ->
        [welcome] Para ir direto ao jogo, { part-give } pular.
        [over]
            { $in_match ->
                [yes]
                    { part-give } dois jogadores para a próxima rodada, ou um jogador para encerrar
                    o duelo.
               *[no] { part-give } novo jogo, jornada, análise, senha do dia ou sair.
            }
        [secret] Qual é a sua senha?
        [challenge] Qual é o número do desafio?
        [watching] Para o meu próximo palpite, { part-give } continuar.
        [scoring] Dê o meu resultado, ou { part-give } continuar para ouvir o meu palpite.
        [spelling] Qual é o nome?
        [teaching] Para parar por enquanto, { part-give } pausar.
        [asleep] Diga acordar.
       *[playing] Seu palpite?
    }
prompt-withdrawn = Esqueça a minha pergunta.
conversation-lapsed = Não ouvi resposta, então não fiz nada.
conversation-stopped = Parei.
conversation-stopped-thinking = Parei de pensar.
doubts-was-that-yes = Isso foi um sim?
doubts-confirm-command = Você disse { $heard }?
doubts-did-you-mean = Você quis dizer: { $meant }?
doubts-confirm-pick = Tem certeza?
doubts-answer-first = Não joguei esse palpite.
    .cue = error
doubts-one-at-a-time = Uma coisa de cada vez. Depois você me pede o resto.
remarks-how-to-change = Para mudar isso, { part-give }: { $sample }.
remarks-left-alone = Tudo bem. Não mudei nada.
unusable-ambiguous = Isso pode ser mais de uma senha. Passe dígito por dígito.
    .cue = error
unusable-broken-off = Tudo bem. Quando quiser, passe a senha inteira.
unusable-purple-or-pink =
    Essa letra serve para duas cores. Digite V D para verde, V M para vermelho, A Z para azul, A M
    para amarelo, R X para roxo, ou R S para rosa.
    .cue = error
unusable-unshifted =
    Parece um teclado francês. Segure Shift para os dígitos, ou use o teclado numérico.
    .cue = error
unusable-too-long = Esse texto é longo demais. O limite é de mil caracteres.
    .cue = error
unusable-unknown = Não entendi. Digite ajuda para saber o que dá para fazer.
    .cue = error
unusable-stray =
    { $unit ->
        [colour] Tem algo aí que não é cor.
       *[digit] Tem algo aí que não é dígito.
    } Passe { part-length }, ou digite ajuda.
    .cue = error
unusable-not-now =
    { $stage ->
        [welcome] Responda à pergunta primeiro, ou digite pular.
        [over] Este jogo acabou. Para começar outro, { part-give } novo jogo.
        [secret] Passe a senha primeiro, ou digite cancelar.
        [challenge] Passe o número do desafio primeiro, ou digite cancelar.
        [teaching] Estou aprendendo a sua voz. Para parar por enquanto, digite pausar.
        [watching] Agora quem adivinha sou eu. { part-give } continuar ou novo jogo.
        [scoring] Agora quem adivinha sou eu. Dê o meu resultado, por exemplo { $example_score }.
       *[playing] Isso não vale agora. Dê um palpite, ou digite ajuda.
    }
    .cue = error
recall-no-earlier = Não há nada antes.
    .cue = edge
recall-no-later = Não há nada depois.
    .cue = edge

## Keys as they are typed

key-cleared = Limpei.
key-deleted = apaguei { $text }
