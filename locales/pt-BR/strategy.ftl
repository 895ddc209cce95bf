strategy-draw-first = Compre antes de arrumar. Comprar não estraga nenhuma jogada entre colunas, então faça-as quando uma carta do descarte precisar delas.
strategy-play-waste = Se a carta comprada couber sobre outra ou numa fundação, jogue-a quase sempre. Depois de enterrada, é difícil alcançá-la.
strategy-hold-back = Não tenha pressa de subir cartas às fundações. Enquanto uma carta ainda puder receber outra na coluna, costuma valer mais ali.
strategy-short-columns = Esvazie primeiro uma coluna curta. É o jeito mais rápido de abrir lugar para um rei.
strategy-start-high = Comece uma coluna vazia com uma carta alta, que comporta uma sequência longa. Deixe cartas baixas ali só de passagem.
strategy-tidy-first = Arrume antes de distribuir. Uma fileira cobre todas as colunas, então ponha antes as cartas soltas sobre as que podem recebê-las.
