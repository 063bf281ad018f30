### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### Settings, voices and devices.

## Names

setting-mode = modo de jogar
setting-welcomed = perguntas iniciais feitas
setting-best-hearing-offered = download grande oferecido
setting-voice = voz
setting-rate = velocidade da fala
setting-speech-volume = volume da fala
setting-cue-volume = volume dos efeitos
setting-key-echo = eco de teclas
setting-verbosity = quanto eu falo
setting-braille = braille
setting-reader-cues = efeitos com leitor de tela
setting-reader-microphone = microfone com leitor de tela
setting-speaker = alto-falante
setting-microphone = microfone
setting-listening = quando ouvir
setting-confirm-always = confirmar sempre
setting-barge-in = permitir interrupção
setting-patience = tempo para falar
setting-recogniser = escuta
setting-model-folder = pasta da escuta melhorada
setting-clock = relógio
setting-clock-stretch = tempo extra
setting-randomness = origem das senhas
setting-contact = endereço de e-mail
setting-scanning = varredura
setting-scan-seconds = segundos por opção
setting-theme = tema
setting-text-size = tamanho do texto
setting-language = idioma

## Values

value-on = ligado
value-off = desligado
value-default = padrão
mode-voice = voz
mode-keyboard = teclado
mode-reader = leitor
verbosity-beginner = detalhada
verbosity-normal = normal
verbosity-terse = curta
verbosity-tones = somente tons
listening-auto = automático
listening-always = sempre
listening-push-to-talk = apertar para falar
recogniser-name-auto = automática
recogniser-name-sphinx = Sphinx
recogniser-name-whisper = Whisper
recogniser-name-parakeet = Parakeet
recogniser-name-online = online
randomness-local = local
randomness-random-org = random ponto org
theme-auto = automático
theme-light = claro
theme-dark = escuro
theme-yellow-on-black = amarelo no preto
voice-kind-system = sistema
voice-kind-recorded = gravada
voice-kind-screen-reader = leitor de tela
voice-kind-google = Google

## How each setting is told. When it has just been nudged, $change is up or down

told-mode =
    Você joga { $value ->
        [keyboard] pelo teclado.
        [reader] com o seu leitor de tela.
       *[voice] por voz.
    }
told-best-hearing-offered =
    { $value ->
        [yes] Não vou oferecer a escuta máxima de novo.
       *[no] Posso oferecer a escuta máxima, se eu entender você errado muitas vezes.
    }
told-welcomed =
    { $value ->
        [yes] Vou pular as perguntas iniciais.
       *[no] Da próxima vez, vou fazer as perguntas iniciais.
    }
told-voice =
    Falo { $value ->
        [system] com a voz deste computador.
        [recorded] com a minha voz gravada.
        [screen-reader] pelo seu leitor de tela.
        [google] com a voz do Google.
        [none] com a voz de sempre.
       *[some] com a voz chamada { $value }.
    }
told-rate =
    { $change ->
        [up] Mais rápido.
        [down] Mais devagar.
       *[none] Falo { WORDS($value, "cardinal-feminine") } palavras por minuto.
    }
told-speech-volume =
    { $change ->
        [up] Mais alto.
        [down] Mais baixo.
       *[none] A minha voz está em { $value } por cento.
    }
told-cue-volume =
    Os efeitos estão { $value ->
        [0] sem som.
       *[other]
            { $change ->
                [up] mais altos.
                [down] mais baixos.
               *[none] em { $value } por cento.
            }
    }
told-key-echo =
    { $value ->
        [yes] Falo cada tecla que você digita.
       *[no] Não falo as teclas que você digita.
    }
told-verbosity =
    { $value ->
        [beginner] Explico cada resultado.
        [terse] Falo pouco.
        [tones] Dou os resultados somente em tons.
       *[normal] Falo com o nível normal de detalhe.
    }
told-braille =
    { $value ->
        [yes] Escrevo as linhas para caber na linha braille.
       *[no] Escrevo as linhas por extenso.
    }
told-reader-cues =
    { $value ->
        [yes] Toco
       *[no] Não toco
    } efeitos junto com o seu leitor de tela.
told-reader-microphone =
    { $value ->
        [yes] Você pode falar comigo enquanto usa o leitor de tela.
       *[no] Não escuto enquanto você usa o leitor de tela.
    }
told-speaker =
    Uso o alto-falante { $value ->
        [none] de sempre.
       *[some] chamado { $value }.
    }
told-microphone =
    Uso o microfone { $value ->
        [none] de sempre.
       *[some] chamado { $value }.
    }
told-listening =
    { $value ->
        [always] Escuto o tempo todo.
        [push-to-talk] Escuto quando você aperta Espaço.
       *[auto] Escuto o tempo todo, mas com leitor de tela só quando você aperta Espaço.
    }
told-confirm-always =
    { $value ->
        [yes] Confirmo com você todo palpite falado.
       *[no] Só confirmo um palpite falado quando fico na dúvida.
    }
told-barge-in =
    { $value ->
        [yes] Você pode me interromper.
       *[no] Cada um fala na sua vez, então espere eu terminar.
    }
told-patience =
    Enquanto você fala, vou esperar { $value ->
        [1] o tempo de sempre.
       *[other] o tempo de sempre vezes { $value }.
    }
told-recogniser =
    Uso a { $value ->
        [sphinx] escuta básica.
        [whisper] escuta melhorada.
        [parakeet] escuta máxima.
        [online] escuta online.
       *[auto] melhor escuta que há neste computador.
    }
told-model-folder =
    Procuro a escuta melhorada { $value ->
        [none] na pasta de sempre.
       *[some] em { $value }.
    }
told-clock =
    Você joga { $value ->
        [yes] contra o relógio.
       *[no] sem relógio.
    }
told-clock-stretch =
    Você tem { $value ->
        [1] o tempo de sempre.
       *[other] o tempo de sempre vezes { $value }.
    }
told-randomness =
    { $value ->
        [random-org] Pego as senhas no random ponto org.
       *[local] Sorteio as senhas neste computador.
    }
told-contact =
    { $value ->
        [none] Não tenho o seu e-mail.
       *[some] O seu e-mail é { $value }.
    }
told-scanning =
    { $value ->
        [yes] Leio as opções uma a uma, para um único acionador.
       *[no] Não leio as opções uma a uma.
    }
told-scan-seconds =
    Espero { $value ->
        [1] { $value } segundo
       *[other] { $value } segundos
    } depois de cada opção.
told-language = Eu falo português.
told-theme =
    { $value ->
        [light] O tabuleiro está claro.
        [dark] O tabuleiro está escuro.
        [yellow-on-black] O tabuleiro está em amarelo no preto.
       *[auto] As cores do tabuleiro seguem as deste computador.
    }
told-text-size =
    { $change ->
        [up] Texto maior,
        [down] Texto menor,
       *[none] O texto está
    } em { $value } por cento.

## Changing them

preferences-kept = Mantido.
preferences-trial-undone = Desfiz essa mudança.
preferences-nothing-on-trial = Não há mudança esperando confirmação.
preferences-at-limit = Esse é o limite.
preferences-no-such-setting =
    { $in_file ->
        [yes] O arquivo de configurações cita { $name }, mas não tenho essa configuração.
       *[no] Não existe configuração chamada { $name }.
    }
    .cue = error
preferences-setting-refused =
    { $in_file ->
        [yes] O arquivo de configurações tem um erro. { $needed } Estou usando o valor padrão.
       *[no] { $needed }
    }
    .cue = error
preferences-consent =
    { $setting ->
        [recogniser] O que o microfone ouvir vai sair deste computador e ir para o Google.
        [voice] O que eu disser vai ser enviado ao Google.
       *[randomness]
            Vou buscar números aleatórios no random ponto org, que pede o seu e-mail, na
            configuração endereço de e-mail.
    } Posso ativar?
preferences-service-is-on =
    { $setting ->
        [recogniser] A escuta online está ativa, então a sua voz vai sair deste computador.
        [voice] A voz do Google está ativa, então o que eu digo é enviado ao Google.
       *[randomness] As senhas online estão ativas, então busco números no random ponto org.
    }
preferences-on-trial =
    { $how ->
        [switch] Aperte quando ouvir manter,
        [enter] Aperte Enter em até { $seconds } segundos,
        [menu]
            Aperte Enter, depois a seta para baixo até manter, e Enter de novo, em até { $seconds }
            segundos,
        [space] Aperte Espaço e diga manter em até { $seconds } segundos,
       *[say] Diga manter em até { $seconds } segundos,
    } senão eu desfaço.
preferences-needs-number = Para { $setting }, preciso de um número de { $least } a { $most }.
preferences-needs-choice = Para { $setting }, as opções são { OR($choices) }.
preferences-needs-switch = Para { $setting }, as opções são ligado ou desligado.
preferences-needs-text = Para { $setting }, preciso de uma linha curta de texto.
preferences-is-this-better = Assim está melhor?
preferences-how-to-adjust =
    Diga mais devagar, mais rápido, mais alto ou mais baixo, até ficar bom para você.
devices-no-model-there = Essa pasta não tem um modelo do Whisper, então não mudei nada.
    .cue = error
devices-device =
    { $setting ->
        [voice] Voz
        [microphone] Microfone
       *[speaker] Alto-falante
    } { $number }: { $device }.
devices-no-such-device =
    { $setting ->
        [voice] Essa voz não existe. Para ouvir as opções, { part-give } listar vozes.
        [microphone]
            Esse microfone não existe. Para ouvir as opções, { part-give } listar microfones.
       *[speaker]
            Esse alto-falante não existe. Para ouvir as opções, { part-give } listar alto-falantes.
    }
    .cue = error

## Languages. Each of $names is a language's name in itself.

language-listed =
    { $lacking ->
        [yes] Não falo esse idioma. Eu falo { $names }.
       *[no] Eu falo { $names }.
    }
language-offered = Para outro idioma, { part-give } { OR($names) }.
label-language = { $language }
language-pack-broken =
    O pacote de { $name } tem um erro em { $path }, linha { $line }. O que falta fica em inglês.
language-needs-better-hearing =
    A minha escuta básica só entende inglês. Para ouvir este idioma, preciso da escuta melhorada.
preferences-not-in-this-language = Isso só funciona em inglês, então nada mudou.
fault-no-voice =
    Este computador não tem voz em português. No Windows, adicione uma em Configurações, Hora e
    idioma, Fala, e abra o jogo de novo. Ou digite voz do leitor de tela, para me ouvir pelo seu
    leitor de tela.
no-voice-reminder = Não tenho voz em português. Digite voz do leitor de tela, ou leia a tela.
