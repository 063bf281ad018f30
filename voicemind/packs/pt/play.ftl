### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### A game from start to end.

## Starting

launch-welcome = Boas-vindas ao VoiceMind.
launch-there-is-a-menu = Enter abre um menu a qualquer momento.
launch-save-keeps-its-rules =
    Um jogo salvo mantém as próprias regras, então este não segue as que você pediu.
welcome-i-hear-you = O microfone está funcionando.
welcome-that-was-typed = Olá. Isso foi digitado: fale em voz alta para testar o microfone.
welcome-uses-screen-reader = Você está usando um leitor de tela?
welcome-silence-the-reader =
    Quem fala sou eu, então ponha o seu leitor de tela para dormir nesta janela.
welcome-ask-hello = Para testar o microfone, diga olá.
welcome-no-hello =
    Não ouvi você. Confira se o microfone está conectado e fora do mudo. Digitar sempre funciona, e
    listar microfones mostra os outros.
welcome-offer-practice = Quer fazer um treino de dois minutos?
welcome-ask-mode =
    { $scanning ->
        [yes] Como você quer jogar?
       *[no]
            Quer jogar por voz ou pelo teclado? { $hears ->
                [yes] Diga qual ou aperte 1 ou 2.
               *[no] Aperte 1 ou 2.
            }
    }
welcome-ask-mode-with-reader =
    { $scanning ->
        [yes] Como você quer jogar?
       *[no]
            Quer jogar por voz ou pelo teclado ou com o seu leitor de tela? { $hears ->
                [yes] Diga qual ou aperte 1 ou 2 ou 3.
               *[no] Aperte 1 ou 2 ou 3.
            }
    }
practice-opens =
    Treino. Desta vez eu conto a minha senha: é 1, 2, 3. Repare no resultado de cada palpite. Para
    encerrar o treino, { part-give } pular.
practice-puzzle =
    Agora é para valer. A minha senha tem dois dígitos diferentes, de 1 a 5, e já dei dois palpites
    por você.
practice-tools-are-free =
    Esses três comandos são de graça em todos os jogos. Agora descubra a minha senha.
practice-try-history = Para ouvi-los, { part-give }: histórico.
practice-try-what-i-know = Não precisa decorar tudo isso. { part-give }: o que eu já sei?
practice-try-could-it-be = Dá para testar uma senha antes de jogar. { part-give }: poderia ser 3 5?
practice-try-this = Agora { part-give } { $code }.
practice-well-placed = O { $digit } está na mesma posição que na senha, então está no lugar certo.
practice-misplaced = O { $digit } está na senha, mas em outra posição, então está no lugar errado.
practice-counts-once =
    Você usou o { $digit } mais de uma vez, mas a minha senha só tem um, então ele conta uma vez só.
practice-none-found = Nenhum desses está na senha.
part-game-stays = Este jogo fica salvo.
games-another-game = Mais um jogo?
games-practice-ends = Fim do treino.
games-clock-waits = O relógio começa no seu primeiro palpite.
games-clock-sleeps = O relógio espera até lá, ou até você digitar um palpite.
games-game-started =
    { $same_rules ->
        [yes] Novo jogo.
       *[no] Descubra a minha senha: { part-rules }.
    }
games-leave-for-new-game =
    { $wanted ->
        [same] { part-game-stays } Quer deixá-lo e começar um novo?
        [custom]
            A nova senha seria assim: { part-rules }. { part-game-stays } Quer deixá-lo e começar o
            novo?
       *[preset] { part-game-stays } Quer deixá-lo e começar o jogo { $preset }?
    }
games-draft-waits = Rascunho: { $pegs }.
games-time-left =
    Você tem { $minutes ->
        [0]
            { $seconds ->
                [1] { $seconds } segundo
               *[other] { $seconds } segundos
            }.
       *[other]
            { $seconds ->
                [0]
                    { $minutes ->
                        [1] { $minutes } minuto
                       *[other] { $minutes } minutos
                    }.
               *[other]
                    { $minutes ->
                        [1] { $minutes } minuto
                       *[other] { $minutes } minutos
                    } e { $seconds ->
                        [1] { $seconds } segundo
                       *[other] { $seconds } segundos
                    }.
            }
    }
    .cue =
        { $warning ->
            [yes] clock
           *[no] { "" }
        }
resuming-game-resumed = O seu jogo continua: { part-rules }.
resuming-last-row = A linha { $number } foi { $guess }: { $feedback }. { guessing-left }
resuming-daily-named = Esta é a senha do dia { $date }.
variants-goodbye = Tchau.
variants-goodbye-kept = O seu jogo fica esperando por você. Tchau.
variants-quit = Você quer sair?
variants-other-ways = Ou { part-give } jornada, senha do dia, enigma, corrida contra o computador,
    sobrevivência, senha fujona ou dois jogadores.
variants-rules = A senha é assim: { part-rules }.
variants-games = Os jogos são: { $presets }. { part-give } jogar, e depois o nome.
variants-attempts-left =
    { $attempts ->
        [0] Acabaram as tentativas.
        [1] Resta { WORDS($attempts, "cardinal-feminine") } tentativa.
       *[other] Restam { WORDS($attempts, "cardinal-feminine") } tentativas.
    }
variants-this-guess = Este é o palpite { $number }.
variants-rules-refused =
    { $limit ->
        [length] A senha tem de uma a oito posições.
        [symbols] Pode haver de um a dez símbolos.
        [attempts] Pode haver de uma a noventa e nove tentativas.
        [too-few-symbols] Sem repetição, essa senha precisa de mais símbolos.
        [colours] Só existem sete cores.
       *[only-zero] Um número precisa de pelo menos dois símbolos.
    } As regras ficam como estão.
    .cue = error
variants-crashed = Algo deu errado no VoiceMind, mas o seu jogo está guardado.
    .cue = error
    .printed =
        { $path ->
            [none] { "" }
           *[some] { variants-crashed } Os detalhes estão em { $path }
        }

## Guessing

drafts-no-draft = Não há rascunho.
    .cue = error
drafts-secret-stands =
    A senha já está definida, e não joguei isso. Para mudar a senha, primeiro { part-give } limpar.
    .cue = error
drafts-send-draft = Posso enviar?
drafts-draft-waits = Mude o rascunho, ou passe outro.
drafts-not-played = Não joguei. Diga de novo, ou mude o palpite.
drafts-say-it-again = Diga de novo.
drafts-secret-taken = Guardei.
drafts-secret-ready = Podemos começar?
drafts-confirm-guess = Você disse { $code }?
drafts-draft-told =
    { $news ->
        [read-back]
            { $hidden ->
                [yes] A sua senha é { $code }.
               *[no] Rascunho: { $code }.
            }
        [cleared]
            { $hidden ->
                [yes] Limpei a sua senha.
               *[no] Limpei { $code }.
            }
        [deleted]
            { $hidden ->
                [yes]
                    Apaguei { $unit ->
                        [colour] a última
                       *[digit] o último
                    }.
               *[no] Apaguei { $code }.
            }
        [dropped]
            { $hidden ->
                [yes] Descartei a senha incompleta. Comece de novo.
               *[no] Descartei { $code }, que ficou incompleto.
            }
        [empty-pegs]
            Rascunho: { $hidden ->
                [yes] { part-pegs }.
               *[no] { $code }.
            } { $wanted ->
                [1] Falta
               *[other] Faltam
            } { $unit ->
                [colour] { WORDS($wanted, "cardinal-feminine") }
               *[digit] { $wanted }
            }.
        [piece]
            { $one_at_a_time ->
                [yes]
                    { $hidden ->
                        [yes] E depois?
                       *[no] { $code }. E depois?
                    }
               *[no]
                    Ouvi { $hidden ->
                        [yes] { part-pegs }.
                       *[no] { part-pegs }: { $code }.
                    } Diga mais { $unit ->
                        [colour] { WORDS($wanted, "cardinal-feminine") }
                       *[digit] { $wanted }
                    }, ou diga limpar.
            }
       *[whole] Rascunho: { $code }.
    }
edits-draft-full = Todas as posições estão preenchidas. Envie, ou mude um pino.
    .cue = error
edits-not-in-draft = Essa linha não tem { $digit }.
    .cue = error
guessing-explained =
    { $well_placed ->
        [0] { part-none } no lugar certo.
       *[other] { part-well-explained }
    } { $misplaced ->
        [0] { part-none } no lugar errado.
       *[other] { part-misplaced-explained }
    }
guessing-left =
    { $left ->
        [0] Não resta nenhuma.
        [1] Resta { WORDS($left, "cardinal-feminine") }.
       *[other] Restam { WORDS($left, "cardinal-feminine") }.
    }
guessing-send-again = Você já jogou { $code } na linha { $against }. Envio assim mesmo?
guessing-send-anyway = { $code } contradiz a sua anotação de que { $against }. Envio assim mesmo?
braille-with-attempts =
    { $pegs }: lugar certo { FIGURES($well_placed) }, errado { FIGURES($misplaced) }, { $left ->
        [1] resta
       *[other] restam
    } { FIGURES($left) }
braille-long =
    Linha { FIGURES($number) }: { $pegs }, lugar certo { FIGURES($well_placed) }, errado
    { FIGURES($misplaced) }
braille-short =
    { FIGURES($number) }: { $pegs }, certo { FIGURES($well_placed) } errado { FIGURES($misplaced) }
braille-shortest =
    { FIGURES($number) }: { $pegs }, { FIGURES($well_placed) } e { FIGURES($misplaced) }

## The clock

clock-no-clock = Sem pressa. Este jogo não tem limite de tempo.
clock-not-in-practice = O treino não tem limite de tempo.
clock-taken-over = Você está jogando em outra janela, então pausei o relógio aqui.
clock-paused = O relógio fica parado até você retomar ou dar um palpite.
clock-more-time = Quer mais tempo?
clock-more-time-on-request = Você pode pedir mais tempo.

## The end

endings-give-up = Quer desistir e ouvir a senha?
endings-won = Você ganhou, em { part-guesses }!
    .cue = win
endings-won-puzzle =
    { $guesses ->
        [1] Você resolveu de primeira!
       *[other] Você resolveu, em { $guesses } palpites!
    }
    .cue = win
endings-won-turn = { $name } descobriu, em { part-guesses }!
    .cue = win
endings-points =
    { $hints ->
        [0]
            { $points ->
                [1] { $points } ponto
               *[other] { $points } pontos
            }.
       *[other]
            { $points ->
                [1] { $points } ponto
               *[other] { $points } pontos
            }, com { $hints ->
                [1] { WORDS($hints, "cardinal-feminine") } dica
               *[other] { WORDS($hints, "cardinal-feminine") } dicas
            }.
    }
endings-lost =
    { $ending ->
        [out-of-attempts] Acabaram as tentativas.
        [out-of-time] Acabou o tempo.
       *[gave-up] { "" }
    } A senha era { $secret }.
    .cue = loss
endings-personal-best = É o seu recorde no jogo { $preset }.
endings-wins-in-a-row = Já são { WORDS($wins, "cardinal-feminine") } vitórias seguidas.
part-used =
    { $hints ->
        [0] { part-guesses }
       *[other]
            { part-guesses } e { $hints ->
                [1] { WORDS($hints, "cardinal-feminine") } dica
               *[other] { WORDS($hints, "cardinal-feminine") } dicas
            }
    }
endings-all-copies-counted =
    { $by_others ->
        [yes]
            Isso conta tudo o que foi usado nesta senha por qualquer pessoa neste computador:
            { part-used }.
       *[no]
            { $too_many ->
                [yes] Ao todo você usou { part-used } nesta senha, então conta como derrota.
               *[no] Isso conta tudo o que você usou nesta senha: { part-used }.
            }
    }
endings-not-earned =
    { $why ->
        [finished-before] Você já tinha terminado este jogo, então ele não vale pontos.
        [day-passed] O dia dessa senha já passou, então ela não conta para a sua sequência.
       *[played-here]
            Esta senha já tinha sido jogada neste computador, então não vale { $daily ->
                [yes] pontos nem conta para a sequência.
               *[no] pontos.
            }
    }
endings-turn-recounted =
    { $why ->
        [finished-before] Esta rodada já foi jogada, e vale a primeira pontuação.
        [played-here]
            Esta senha já tinha sido revelada neste computador, então conta como não descoberta.
       *[other] Os palpites de outras cópias desta rodada também contam.
    } { $name } leva { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    } por ela.
