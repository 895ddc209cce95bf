title-progress = Progresso
progress-accuracy = Precisão
progress-latest =
    { $count ->
        [one] na sua última partida
       *[other] nas suas últimas { $count } partidas
    }
progress-chart = Gráfico da precisão de cada partida. As últimas, a partir da mais antiga: { $figures }.
progress-none = Toda partida vencida, perdida ou abandonada é analisada e recebe uma precisão de 0 a 100. Ela aparece aqui se pelo menos dez jogadas, e metade do total, foram suas.
progress-awaited =
    { $count ->
        [one] Analisando { $count } partida…
       *[other] Analisando { $count } partidas…
    }
progress-too-few =
    { $count ->
        [one] Ainda é cedo para ver uma tendência: falta { $count } partida.
       *[other] Ainda é cedo para ver uma tendência: faltam { $count } partidas.
    }
progress-better = Você está melhorando.
progress-worse = Sua precisão caiu.
progress-unclear = Ainda não há mudança clara.
progress-compared = Suas últimas { $count } partidas têm média { $to }, e as { $count } anteriores, { $from }.
progress-weaknesses = O que mais lhe custa
progress-no-weaknesses = Ainda não foi encontrado nenhum erro neste jogo.
progress-weakness =
    { $count ->
        [one] { $count } erro, { $percent }% do prejuízo
       *[other] { $count } erros, { $percent }% do prejuízo
    }
progress-example = Meu exemplo
progress-practise = Praticar
accuracy-awaited = Calculando sua precisão…
accuracy-without-hints = Jogadas com dica não contam.
accuracy-all-hinted = Sem precisão: todas as jogadas tiveram ajuda.
title-drills = Exercícios
dock-drill = Exercício
subject-drill = um exercício
drills-start =
    { $count ->
        [one] Corrigir { $count } erro
       *[other] Corrigir { $count } erros
    }
drills-about = Posições das suas partidas
drills-none = Seus próprios erros voltarão aqui, como posições para resolver.
drills-next-in =
    { $count ->
        [1] O próximo é amanhã.
       *[other] O próximo é daqui a { $count } dias.
    }
drills-due = pendentes
drills-waiting = para depois
drills-learnt = aprendidos
drill-asking = Você errou aqui em uma das suas partidas. Ache uma boa jogada.
drill-unjudged = Não é possível verificar essa jogada agora.
drill-same = Esse é o erro da sua partida.
drill-wrong = Essa não.
drill-right = Isso!
drill-as-good = Sim, nada contra essa.
drill-returns =
    { $count ->
        [1] Volta amanhã.
       *[other] Volta daqui a { $count } dias.
    }
drill-learnt = Este você já aprendeu.
drill-try = Tentar
drill-next = Próximo
drill-other = Outra opção
drill-done = Pronto
