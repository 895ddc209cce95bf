boot-too-old = Este navegador é antigo demais para este jogo de paciência. É preciso ter Safari 16.4, Chrome 108 ou Firefox 121, ou mais recente.

offline-preparing = Preparando para jogar offline…
offline-ready = Pronto para jogar offline.
offline-after-reload = Pronto para jogar offline depois de recarregar esta página.
offline-failed = Ainda não dá para jogar offline: não foi possível baixar ou armazenar alguns arquivos.
offline-unavailable = Não é possível jogar offline neste navegador ou neste endereço.

apple-in-safari = O Safari pode apagar suas partidas após uma semana sem visitas. Adicionado à Tela de Início, o jogo as mantém, mas começa sem nenhuma: exporte aqui e importe lá.
apple-in-app = Este app guarda as partidas separadas das do Safari. Para trazê-las, exporte no Safari e importe aqui.
export-prepared = O arquivo está pronto. Aperte Exportar de novo para salvá-lo.
