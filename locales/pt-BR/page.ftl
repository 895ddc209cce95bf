boot-title = Triângulo Eterno e Darwin
boot-dealing = Distribuindo as cartas
boot-not-loaded = Não foi possível carregar o jogo. Verifique sua conexão. Suas partidas salvas estão seguras.
boot-crashed = O jogo parou por uma falha interna. Suas partidas salvas estão seguras.
boot-no-webassembly = Este jogo de paciência precisa de WebAssembly, que este navegador não tem ou desativou. Suas partidas salvas estão seguras.
boot-reload = Recarregar

deal-arranged = #{ $name } montada
deal-daily = do dia
deal-winnable =
    { $level ->
        [easy] tem solução, fácil
        [medium] tem solução, média
        [hard] tem solução, difícil
       *[none] tem solução
    }
deal-was-winnable =
    { $level ->
        [easy] tinha solução, fácil
        [medium] tinha solução, média
        [hard] tinha solução, difícil
       *[none] tinha solução
    }

alert-new-release = Há uma versão nova. Ela abre na próxima vez, ou recarregue agora: sua partida está salva.
alert-new-release-unsaved = Há uma versão nova. Exporte antes: ao recarregar, você pode perder as últimas jogadas.
alert-dismiss = Fechar
alert-may-be-cleared = O Safari apaga as partidas salvas de um site após uma semana sem visita. Um backup preserva as suas.
alert-back-up = Fazer backup
alert-try-again = Tentar de novo
alert-loading = Carregando…
download-under-way = Baixando as cartas de { $deal }…
download-failed = Não foi possível baixar as cartas de { $deal }. Verifique sua conexão.
storage-denied = Este navegador não permite salvar.
storage-full = O armazenamento está cheio: libere espaço neste aparelho.
storage-interrupted = O navegador perdeu a conexão com as partidas salvas. Recarregar a página a restabelece.
storage-newer = Uma versão mais recente desta página está com suas partidas salvas: recarregue para obtê-la.
storage-play-on = Você pode continuar jogando, mas exporte pelo menu para garantir que não perderá suas partidas.
storage-set-aside = Alguns dados salvos estão danificados ou são de uma versão mais recente. Foram postos de lado, não apagados.

link-empty = Digite uma semente, como 123, ou cole um link.
link-unknown-game = Não existe jogo chamado “{ $typed }”.
link-seed-out-of-range = A semente “{ $typed }” está fora do intervalo: deve ser no mínimo 1 e ter no máximo 21 dígitos.
link-not-a-seed = “{ $typed }” não é uma semente: uma semente é um número inteiro, como 123.
link-no-such-arranged = Darwin não tem mão montada chamada { $typed }.
link-never-arranged = { $typed } é nome de mão montada, e elas só existem no Darwin, não no { $game }.
link-moves-without-seed = O link tem jogadas, mas nenhuma semente em que jogá-las.
link-instead = Em vez disso, aqui está { $deal }.
link-too-many-moves = O link tem mais de { $count } jogadas, então elas foram ignoradas.
link-unreadable-move = Não é possível ler a jogada { $number } (“{ $typed }”).
link-illegal-move = A jogada { $number } ({ $typed }) não é permitida.
link-cut-short = O link é mostrado até essa jogada.
notation-moves = As jogadas são escritas como d, 3-7, 3-7x4, w-7, 3-f ou 7H-3.
notation-cards = As cartas são escritas como AS, 7H ou TD.
notation-columns = As colunas vão de 1 a 10.
notation-count = O número depois do x indica quantas cartas se movem.

score-timed = { count-moves } em { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, em uma revanche
help-none = sem ajuda
help-some = com ajuda
help-listed = com ajuda ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } dica
       *[other] { $count } dicas
    }
help-ways-back =
    { $count ->
        [one] { $count } retorno
       *[other] { $count } retornos
    }
help-watched =
    { $count ->
        [one] { $count } jogada vista
       *[other] { $count } jogadas vistas
    }
help-reviews =
    { $count ->
        [one] { $count } análise
       *[other] { $count } análises
    }
help-borrowed =
    { $count ->
        [one] { $count } jogada alheia
       *[other] { $count } jogadas alheias
    }

ending-you-won = Você venceu!
ending-won = Partida vencida
ending-no-moves = Não há mais jogadas
ending-dead-end = Sem saída
ending-circles = As jogadas que restam só andam em círculos.
ending-cards-home = Cartas nas fundações: { $home } de { $all }.
ending-watched = Resolvida em { count-moves }. Uma partida a que você só assiste não é registrada.
ending-first-stands = Nas estatísticas, vale sua primeira vitória.
ending-no-time = Nem todas as jogadas foram suas, então o tempo não vale como recorde.
ending-panel = Fim da partida
ending-close = Fechar
ending-new-deal = Nova mão
ending-share-result = Enviar resultado
ending-share-replay = Enviar replay
ending-play-deal = Jogar esta mão
ending-back-to-own = Minha partida
ending-undo = Desfazer
ending-restart = Reiniciar
ending-review = Analisar
ending-way-back = Voltar até onde dava para vencer
ending-counts = Uma análise, ou voltar até onde dava para vencer, conta como ajuda.
