### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### What has gone wrong, and the set-up.

## Devices and services

fault-no-speaker =
    Não achei alto-falante, então vou só escrever. Conecte um, ou execute voicemind doctor.
    .cue = error
fault-speaker-not-found = Não achei o alto-falante que você escolheu, então estou usando o padrão.
    .cue = error
fault-speaker-lost = Perdi o alto-falante. Vou escrever até ele voltar.
    .cue = error
fault-voice-failed = A voz do sistema não está funcionando, então esta é a minha voz gravada.
    .cue = error
fault-voice-not-found = Não achei a voz que você escolheu, então estou usando a voz padrão.
    .cue = error
fault-cloud-failed = A voz do Google não respondeu, então estou usando uma deste computador.
    .cue = error
fault-reader-failed =
    Aqui não consigo falar pelo leitor de tela, então estou usando a minha própria voz.
    .cue = error
fault-voiceover-unreachable =
    Não consigo falar pelo VoiceOver, então estou usando a minha própria voz. Para ele ler o jogo,
    execute voicemind app, e escolha modo leitor.
    .cue = error
fault-sounds-damaged = A minha voz gravada está danificada. Instale o VoiceMind de novo.
    .cue = error
fault-no-microphone =
    Não achei microfone. Conecte um, ou libere o uso dele para este programa nas configurações de
    privacidade. Enquanto isso, você pode digitar.
    .cue = error
fault-microphone-not-found = Não achei o microfone que você escolheu, então estou usando o padrão.
    .cue = error
fault-microphone-lost = Perdi o microfone. Conecte de novo. Enquanto isso, você pode digitar.
    .cue = error
fault-muted =
    O microfone parece estar no mudo. Tire do mudo, ou libere o uso dele para este programa nas
    configurações de privacidade.
    .cue = error
fault-recogniser-failed =
    O meu reconhecedor de fala falhou, e eu iniciei outro. Se você falou algo, repita.
    .cue = error
fault-no-recogniser =
    Não consigo carregar um reconhecedor de fala. Você pode digitar. Para saber a causa, execute
    voicemind doctor.
    .cue = error
fault-online-failed = A escuta online não respondeu, então estou ouvindo sem internet.
    .cue = error
fault-random-org-failed =
    O random ponto org não respondeu direito, então estou sorteando as senhas neste computador.
    .cue = error
fault-log-failed = Não consigo mais gravar no arquivo de registro. O jogo continua.
    .cue = error
fault-speaker-back = O alto-falante voltou.
fault-reader-back = Agora estou falando pelo seu leitor de tela.
fault-microphone-back = O microfone está funcionando.
fault-speaker-changed = Agora estou usando outro alto-falante.
fault-microphone-changed = Agora estou usando outro microfone.
fault-stood-still = O VoiceMind voltou de uma pausa.
fault-taking-turns = Estou ouvindo o meu próprio eco, então espere eu terminar antes de falar.
fault-model-no-connection = Não consegui acessar a internet. Confira a conexão.
fault-model-untrusted =
    A conexão não era segura. Faça login na rede, ou confira a data deste computador.
fault-model-hub-error = O site que guarda o arquivo respondeu com um erro.
fault-model-damaged = O arquivo chegou danificado.
fault-model-disk-full = O disco está cheio, ou quase. Libere espaço nele.
fault-model-no-memory = Há pouca memória livre. Feche outros programas.
fault-model-not-converted = O arquivo chegou, mas não consegui prepará-lo para uso.
fault-model-not-stored = Não consigo gravar na minha pasta de dados.
fault-model-library =
    Uma biblioteca necessária não carrega. Instale o VoiceMind de novo. No Windows, instale também o
    Visual C mais mais Redistributable, da Microsoft.
fault-download =
    O download para a escuta falhou. { $cause } Vou tentar de novo mais tarde. Até lá, continuo
    ouvindo como antes.
    .cue = error

## The check-up

checkup-speaker-works = Alto-falante: funcionando, se você ouve isto e um toque.
checkup-no-speaker =
    Alto-falante: nenhum abriu. Conecte um e escolha-o nas configurações de som. No Linux, instale
    também o PortAudio. O modo leitor não precisa de alto-falante.
checkup-no-system-voice =
    Voz: a gravada, porque a voz escolhida não iniciou. No Linux, instale o eSpeak.
checkup-speak-now = Para testar o microfone, diga um dois três quatro depois do bipe.
checkup-microphone-quiet =
    Microfone: aberto, mas não ouvi ninguém falar. Chegue mais perto, ou aumente o nível dele.
checkup-microphone-silent =
    Microfone: aberto, mas sem som. Tire do mudo, ou libere o uso dele para este programa nas
    configurações de privacidade.
checkup-no-microphone =
    Microfone: nenhum abriu. Conecte um, ou libere o uso dele para este programa nas configurações
    de privacidade. O modo teclado não precisa de microfone.
checkup-stronger-recogniser = Para ter um mais forte, diga escuta melhorada durante o jogo.
checkup-all-well = O VoiceMind está pronto para jogar.
checkup-not-all-well = Nem tudo funciona. O VoiceMind vai jogar com o que tiver.
checkup-voice-works = Voz: funcionando.
    .printed = { checkup-voice-works } ({ $detail })
checkup-microphone-works = Microfone: funcionando. { $level }
    .printed = { checkup-microphone-works } (voz { $voice } decibéis, ambiente { $room })
checkup-recogniser-works = Reconhecedor: funcionando.
    .printed = { checkup-recogniser-works } ({ $detail })
checkup-recogniser-fails = Reconhecedor: não funciona. Instale o VoiceMind de novo.
    .printed = { checkup-recogniser-fails } ({ $detail })
checkup-recogniser-misreads = { checkup-recogniser-fails }
    .printed = { checkup-recogniser-fails } ({ $detail } errou o teste)

## When the game cannot start

start-no-window =
    Não consegui abrir a minha janela. Instale o Edge ou o Chrome, ou inicie o VoiceMind em um
    terminal.
start-no-answer =
    O VoiceMind já está aberto, mas não responde. Reinicie o computador. O seu jogo está guardado.
start-flags-unused =
    O VoiceMind já está aberto, então não usei as suas opções. Para usá-las, saia do jogo e abra de
    novo.
start-failed = O VoiceMind não conseguiu iniciar. { $complaint }

## The setup program for Windows

setup-installing = Instalando o VoiceMind. Leva um ou dois minutos, e depois o jogo começa.
setup-checking = Conferindo se o jogo abre.
setup-old-windows = O VoiceMind precisa do Windows dez ou mais recente. Aperte Enter para sair.
setup-still-open = O VoiceMind está aberto. Feche-o, volte aqui e aperte Enter.
setup-not-written =
    O VoiceMind não foi instalado. O disco está cheio, ou não dá para gravar na pasta. Aperte Enter
    para sair.
setup-not-starting =
    O novo VoiceMind não abre neste computador. Um programa de segurança pode estar bloqueando.
    Aperte Enter para sair.
setup-not-hearing =
    O VoiceMind foi instalado, mas a escuta falhou em um teste. Talvez você precise jogar pelo
    teclado. Aperte Enter para começar.
setup-ask-to-remove =
    Aperte Enter para remover o VoiceMind, ou Esc para mantê-lo. Os seus jogos salvos e pontos
    ficam.
setup-removed = O VoiceMind foi removido. Os seus jogos salvos e pontos estão guardados.

## Fetching the model for hearing, at a terminal

download-not-needed = O modelo para a escuta já está aqui.
download-begins = Baixando o modelo que faz o jogo ouvir você bem: { $megabytes } megabytes.
download-can-be-skipped = Para ficar sem ele, digite { download-skip-word } e aperte Enter.
download-skip-word = pular
download-progress = Já baixei { FIGURES($percent) } por cento.
download-done = O modelo está pronto.
download-failed = O download falhou. { $cause } ({ $detail })
download-left-for-later = O jogo funciona sem ele, só que ouve pior, e vai tentar de novo sozinho.
download-skipped =
    Pulei o modelo para a escuta. Para baixar depois, diga { $model ->
        [parakeet] escuta máxima
       *[whisper] escuta melhorada
    } durante o jogo.
