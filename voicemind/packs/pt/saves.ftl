### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### Saves, players and scores.

## Saves

library-not-in-practice = O treino não fica salvo.
    .cue = error
library-nothing-to-save = Este jogo acabou, então não há o que salvar.
    .cue = error
library-game-damaged = Um jogo salvo está danificado, então não consigo continuá-lo.
    .cue = error
library-leave-to-open =
    { part-game-stays } Quer deixá-lo e { $daily ->
        [no] abrir o outro?
       *[yes] jogar a senha do dia?
    }
library-recovered =
    O arquivo de jogos e pontos sumiu ou estava danificado. Se ele existia, deixei guardado à parte.
    { $backup_day ->
        [none]
            Comecei outro. Não tenho cópia de segurança que funcione, então os pontos e os jogos
            salvos se perderam.
       *[some]
            Voltei para uma cópia de segurança { $backup_day }. Os seus pontos e jogos salvos estão
            como estavam quando ela foi feita.
    }
    .cue = error
library-storage-failed =
    { $what ->
        [games] Não consigo salvar jogos nem pontos: { $cause }. Você pode continuar jogando.
        [settings]
            Não consigo usar o arquivo de configurações: { $cause }. As mudanças valem até você
            sair.
        [voice] Não consigo usar o arquivo da sua voz: { $cause }. Ele ficou como estava.
        [save] Não consigo usar esse jogo salvo: { $cause }.
        [file] Não consigo usar esse arquivo: { $cause }. Deixei como estava.
       *[player]
            { $cause ->
                [not-found]
                    Esse jogador não existe. Para ouvir os nomes, { part-give } listar jogadores.
               *[other] Não consigo fazer isso: { $cause }.
            }
    }
    .cue = error
library-game-saved =
    { $name ->
        [none] Salvei com o número { $number }.
       *[some] Salvei como { $name }, número { $number }.
    }
library-no-saves = Você não tem jogos salvos.
library-other-line-kept =
    { $from_another_window ->
        [yes] Este jogo tinha continuado em outra janela.
       *[no] Você já tinha avançado neste jogo.
    } Isso ficou salvo como jogo { $number }, com { $rows ->
        [1] { WORDS($rows, "cardinal-feminine") } linha
       *[other] { WORDS($rows, "cardinal-feminine") } linhas
    }.
library-confirm-remove-save = Quer excluir o jogo { $number } para sempre?
library-save-removed = Excluí o jogo { $number }.
library-exported = Gravei em { $name }.
    .printed = Gravei em { $path }
library-replace-file = Esse arquivo tem outras jogadas, que seriam perdidas. Quer substituir?
save = Jogo { $number }: { $details }.
save-match =
    um duelo, { $first } contra { $second }, { $over ->
        [yes] vez de { $setter } criar a senha
       *[no] vez de { $breaker } adivinhar
    }
save-game =
    { $preset }, { $day ->
        [none]
            { $rows ->
                [1] { WORDS($rows, "cardinal-feminine") } linha
               *[other] { WORDS($rows, "cardinal-feminine") } linhas
            }
       *[some]
            { $rows ->
                [1] { WORDS($rows, "cardinal-feminine") } linha
               *[other] { WORDS($rows, "cardinal-feminine") } linhas
            }, { $day }
    }
cause-disk-full = o disco está cheio
cause-read-only = não tenho permissão
cause-locked = outro programa está bloqueando o arquivo
cause-damaged = está danificado
cause-too-large = passa do limite de tamanho
cause-newer-version = é de um VoiceMind mais novo
cause-not-found = não foi encontrado
cause-exists = esse nome já está em uso
cause-other = o sistema recusou
naming-not-letters = Diga letras, ou alfa, bravo, charlie.
    .cue = error
naming-bad-name = Um nome tem até sessenta letras ou sinais, em uma linha só.
    .cue = error
naming-spell-a-name =
    { $scanning ->
        [yes] Qual é o nome?
       *[no]
            { $hears ->
                [yes] Soletre o nome, e depois diga enviar. Ou digite.
               *[no] Digite o nome, ou cancelar.
            }
    }
naming-use-as-name = O nome é { $name }?

## Players

players-that-is-you = Esse jogador é você. Para removê-lo, mude para outro primeiro.
    .cue = error
players-leave-for-player = { part-game-stays } Quer deixá-lo e mudar para esse jogador?
players-confirm-remove-player =
    Quer remover { $player }, com todos os jogos salvos e pontos, para sempre?
players-player-removed = Removi { $player }.
players-now-playing = Você é { $player }.
players-leaders =
    { $count ->
        [0] Ainda não há pontos no jogo { $preset }.
       *[other] Quem tem mais pontos no jogo { $preset }, somando todas as partidas.
    }
players-leader =
    { $name }, { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
players-own-figures =
    { $games ->
        [0] Você ainda não terminou nenhum jogo valendo pontos.
       *[other]
            { $wins ->
                [1] { WORDS($wins, "cardinal-feminine") } vitória
               *[other] { WORDS($wins, "cardinal-feminine") } vitórias
            } em { $games ->
                [1] { $games } jogo
               *[other] { $games } jogos
            }, com { $points ->
                [1] { $points } ponto
               *[other] { $points } pontos
            } no total.
    } { $whole ->
        [none] { "" }
       *[other]
            Em média, você ganha em { $tenths ->
                [0]
                    { $whole ->
                        [1] { $whole } palpite
                       *[other] { $whole } palpites
                    }.
               *[other] { $whole } vírgula { $tenths } palpites.
            }
    } { $streak ->
        [0] { "" }
        [1] { "" }
       *[other] Já são { WORDS($streak, "cardinal-feminine") } vitórias seguidas.
    } { $daily_streak ->
        [0] { "" }
       *[other]
            A sua sequência na senha do dia é de { $daily_streak ->
                [1] { $daily_streak } dia
               *[other] { $daily_streak } dias
            }.
    }
player =
    { $name ->
        [none] jogador { $number }
       *[some] jogador { $number }, { $name }
    }
