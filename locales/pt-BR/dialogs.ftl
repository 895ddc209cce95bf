title-menu = Menu
title-advice = Dá para vencer?
title-waste = O descarte
title-settings = Ajustes
title-keys = Teclado
title-link = Copie este link
title-games = Jogos e mãos
title-records = Estatísticas
title-recent = Partidas recentes
title-backup = Exportar e importar
close = Fechar

menu-this-game = Esta partida
menu-share-position = Enviar esta posição
waste-empty = O descarte está vazio. As cartas que você compra do monte vêm para cá.
waste-order = A carta do topo aparece primeiro. Só ela pode ser jogada.
link-label = Link

language-label = Idioma
language-automatic = O do navegador

game-edition =
    { $game ->
       *[triangle] dois baralhos
        [triangle-one-deck] um baralho
        [triangle-classic] clássico
        [darwin] três baralhos
        [darwin-classic] clássico
    }
family-triangle = Triângulo
family-darwin = Darwin
game-summary =
    { $game ->
       *[triangle] Dois baralhos. Alterne vermelho e preto, mova sequências, compre uma carta por vez.
        [triangle-one-deck] O rápido: 52 cartas, e só sete delas no monte.
        [triangle-classic] Sem descarte: o monte distribui uma fileira sobre as colunas.
        [darwin] Três baralhos. Ordene por naipe, uma carta por vez. O mais difícil.
        [darwin-classic] Qualquer carta se move, com todas as que estão sobre ela.
    }
level-name =
    { $level ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
    }
level-any = Qualquer
level-is-for-next = Sua partida continua na mesa: o nível vale para a próxima distribuição.
level-meaning =
    Destas mãos, um programa simples vence, sem desfazer, { $level ->
       *[easy] pelo menos 7 em 10.
        [medium] de 25 a 55%.
        [hard] menos de 1 em 5.
    }
level-fair = Todas podem ser vencidas sem ver o monte.
level-arranged-now = Um programa montou as cartas à vista. O monte é embaralhado de verdade.
level-any-meaning = Uma mão embaralhada de verdade, que pode ser impossível.
level-any-goal = Uma mão embaralhada de verdade, quase nunca vencida, então a meta é levar às fundações tantas cartas quanto nosso programa.
level-odds = Nossos programas vencem cerca de { $seeing }% vendo o monte e cerca de { $blind }% sem vê-lo.
level-arranged = Neste jogo, quase nenhuma mão embaralhada se vence com habilidade, então um programa montou as cartas à vista. Nas mãos novas, o monte é embaralhado de verdade; de a1 a a400, ele também foi montado.

games-new-deal = Nova mão
games-daily = Mão do dia
games-seed = Semente ou link
games-seed-example = Número da mão
games-open = Abrir

recent-looking = Procurando…
recent-unfinished = Inacabadas
recent-won = Vencidas
recent-none = Ainda não há nenhuma. Toda partida que você joga fica aqui, com as jogadas.
recent-more = Mostrar mais
recent-on-table = na mesa
recent-given-up = abandonada
recent-review = Analisar
recent-review-named = Analisar { $deal }
recent-review-counts = Analisar uma partida ainda não vencida conta como ajuda.
recent-remove = Remover { $deal }
recent-put-back = Removida. Restaurar
recent-other-try = Outra tentativa: { count-moves }

export-about = Suas partidas, estatísticas e ajustes ficam só neste navegador, que pode apagá-los após uma longa ausência. Exporte tudo em um arquivo para guardar ou levar a outro aparelho.
export-button = Exportar
export-under-way = Exportando…
export-done = Exportado como { $file }.
export-refused = Este navegador não permitiu salvar o arquivo.
export-partial = Não foi possível ler o armazenamento do navegador, então o arquivo só tem as partidas que estão nesta página.
import-about = Importar acrescenta ao que já existe e não remove nada. O arquivo pode ter até { $megabytes } MB.
import-button = Importar
import-under-way = Importando…
import-nothing-new = Tudo o que há nesse arquivo já está aqui.
import-only-settings = Ajustes importados. As partidas desse arquivo já estão aqui.
import-settings-too = As configurações também foram aplicadas.
import-done =
    { $count ->
        [0] Nenhuma partida importada.
        [one] { $count } partida importada.
       *[other] { $count } partidas importadas.
    }
import-too-large = O arquivo passa do limite de { $megabytes } MB.
import-unopened = Não foi possível ler o arquivo.
import-empty = O arquivo está vazio.
import-cut-off = O arquivo está incompleto: termina no meio.
import-foreign = O arquivo não é uma exportação deste jogo.
import-newer = O arquivo é de uma versão mais recente. Recarregue esta página para atualizá-la.
import-damaged = O arquivo está danificado: algo está faltando ou errado na linha { $line }, coluna { $column }.
import-damaged-game = A partida { $deal } do arquivo está danificada.
import-wrong-cards = As cartas dela estão faltando ou erradas.
import-unreadable-move = Não é possível ler uma jogada.
import-missing-moves = Faltam algumas jogadas dela.
import-nothing-changed = Nada foi alterado.
