boot-too-old = Este navegador é antigo demais para este jogo de paciência. É preciso ter Safari 16.4, Chrome 108 ou Firefox 121, ou mais recente.
boot-rule-goal = Suba todas as cartas para as fundações, por naipe, do ás ao rei.
boot-rule-build = Nas colunas, uma carta vai sobre outra um valor acima.
boot-rule-play = Toque numa carta para movê-la. Se travar, toque no monte.

offline-preparing = Preparando para jogar offline…
offline-ready = Pronto para jogar offline.
offline-after-reload = Pronto para jogar offline depois de recarregar esta página.
offline-failed = Ainda não dá para jogar offline: não foi possível baixar ou armazenar alguns arquivos.
offline-unavailable = Não é possível jogar offline neste navegador ou neste endereço.
offline-moved = O jogo mudou de endereço, e suas partidas salvas não vão junto sozinhas. Exporte-as aqui e importe-as lá.
offline-replaced = Este endereço não tem mais o jogo, então ele não vai abrir aqui de novo. Exporte suas partidas antes de fechá-lo.
offline-follow = Ir para o novo endereço
notices-link = Licenças das bibliotecas usadas

language-no-answer = Não foi possível baixar esse idioma. Verifique sua conexão.
language-refused = Não foi possível baixar esse idioma. O jogo pode ter sido atualizado: recarregue e escolha-o de novo.

apple-in-safari = O Safari pode apagar suas partidas após uma semana sem visitas. Adicionado à Tela de Início, o jogo as mantém, mas começa sem nenhuma: exporte aqui e importe lá.
apple-in-app = Este app guarda as partidas separadas das do Safari. Para trazê-las, exporte no Safari e importe aqui.
export-prepared = O arquivo está pronto. Aperte Exportar de novo para salvá-lo.
