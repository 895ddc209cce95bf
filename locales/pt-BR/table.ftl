pile-column =
    { $form ->
        [o] a coluna { $number }
        [do] da coluna { $number }
       *[other] coluna { $number }
    }
pile-stock =
    { $form ->
        [o] o monte
        [do] do monte
       *[other] monte
    }
pile-waste =
    { $form ->
        [o] o descarte
        [do] do descarte
       *[other] descarte
    }
pile-foundation =
    { $form ->
        [o] uma fundação
        [do] de uma fundação
       *[other] fundação
    } de { $suit ->
        [clubs] paus
        [spades] espadas
        [hearts] copas
       *[diamonds] ouros
    }

move-choose = Você pode mover { FORM($card, "o") } { $places }.
move-choose-alike = Você pode mover { FORM($card, "o") } { $places }: toque no lugar que preferir.
move-onto = para cima { FORM($parent, "do") }
move-to-space = para uma coluna vazia
move-home = para uma fundação
move-to-pile = para { FORM($to, "o") }
notice-unfinished = Você tem { $deal } em andamento.
notice-can-finish = Todas as cartas podem subir às fundações.
notice-new-deal = Nova mão.
notice-played-before = Você já jogou esta mão.
notice-restarted = Partida reiniciada.
notice-invited-review = Este link analisa outra partida desta distribuição. Abri-lo conta como ajuda na sua.
notice-invited-replay = Este link reproduz uma partida desta distribuição. Assistir conta como ajuda na sua.
notice-seen-before = Você viu jogadas desta distribuição, então uma vitória contará como com ajuda.
notice-too-many-moves = Um link só comporta { $count } jogadas, então esta partida não pode ser compartilhada com as dela.
notice-link-copied = Link copiado. Cole e mande para alguém.

moved-card = Moveu { FORM($card, "o") } { FORM($from, "do") } para { FORM($to, "o") }.
moved-uncovering = Moveu { FORM($card, "o") } { FORM($from, "do") } para { FORM($to, "o") }, descobrindo { FORM($uncovered, "o") }.
moved-drew = Comprou { FORM($card, "o") }.
moved-row = Distribuiu uma fileira.
moved-by-itself = Subida automática: { $cards }.
moved-more = Depois, mais { count-moves }.
spoken-deal = { $deal }.
spoken-undone = Desfeito: { $report }
spoken-restart-undone = Desfeito: o reinício.
spoken-selection-cleared = Seleção cancelada.
board-pile =
    { $count ->
        [0] { $pile }, sem cartas
        [one] { $pile }, { $count } carta
       *[other] { $pile }, { $count } cartas
    }

board-empty = Sem cartas
board-draw = Comprar
board-cards-left =
    { $count ->
        [0] não restam cartas
        [one] resta { $count } carta
       *[other] restam { $count } cartas
    }
board-under =
    { $count ->
        [one] embaixo de { $count } carta
       *[other] embaixo de { $count } cartas
    }
board-selected = carta selecionada
board-destination = destino possível

refused-stock-empty = O monte está vazio, e só se passa por ele uma vez.
refused-no-card = Não há carta ali para mover.
refused-face-down = As cartas do monte precisam ser compradas primeiro.
refused-buried = Só a carta do topo dessa pilha pode ser jogada.
refused-covered = Essa carta está coberta, e as cartas se movem uma por vez.
refused-not-a-run = As cartas só se movem juntas em sequência decrescente de cores alternadas.
refused-too-few-spaces =
    { $needed ->
        [one] As cartas se movem uma por vez: uma sequência de { $cards } precisa de { $needed } coluna vazia de apoio.
       *[other] As cartas se movem uma por vez: uma sequência de { $cards } precisa de { $needed } colunas vazias de apoio.
    }
refused-same-column = A carta já está nessa coluna.
refused-does-not-build = Sobre { FORM($parent, "o") } só vai { $needed }.
refused-on-ace = Nada vai sobre um ás.
refused-needs-king = Só um rei pode ocupar uma coluna vazia.
refused-needs-king-for-now = Até o monte acabar, só um rei pode ocupar uma coluna vazia.
refused-no-foundation = Para subir { FORM($card, "o") }, uma fundação precisa chegar até { FORM($rank, "o") }.
refused-no-empty-foundation = Um ás precisa de uma fundação vazia.
refused-group-home = As cartas sobem às fundações uma por vez.
refused-no-take-back = Neste jogo, as cartas não saem das fundações.
refused-not-home = Nenhuma fundação tem { FORM($card, "o") } no topo.
refused-already-home = Essa carta já está em uma fundação.
refused-not-a-destination = Não é possível pôr cartas no monte nem no descarte.
refused-nowhere = Não há lugar para { FORM($card, "o") }: falta { $needed }.
refused-nowhere-for-king = Não há lugar para { FORM($card, "o") }: falta uma coluna vazia.
refused-several = Essa carta pode ir para vários lugares: escolha um.
refused-other = Essa jogada não é permitida.

tip-alternating = Toque numa carta para movê-la. Ponha { FORM($card, "o") } sobre { FORM($parent, "o") }: um valor abaixo, outra cor.
tip-in-suit = Toque numa carta para movê-la. Ponha { FORM($card, "o") } sobre { FORM($parent, "o") }: um valor abaixo, mesmo naipe.
tip-home = Toque numa carta para movê-la. Você pode subir { FORM($card, "o") } para uma fundação.
tip-space = Toque numa carta para movê-la. Você pode levar { FORM($card, "o") } para uma coluna vazia.
tip-no-move = Toque numa carta para movê-la. Ainda não há jogadas, então toque no monte, virado para baixo.
tip-foundations = Para vencer, complete todas as fundações do ás ao rei.
tip-draw = Toque no monte para comprar uma carta. Você só passa por ele uma vez.
tip-row = Toque no monte para distribuir uma carta em cada coluna.
tip-hints = Empacou? Dica mostra uma boa jogada, e Desfazer não tem limite.
tip-games = Toque no nome lá em cima para ver mais jogos, e em Hoje para a mão do dia.
tip-light = A luz mostra se ainda dá para vencer. Ela conhece a ordem do monte, assim como as dicas.

tip-rule-set =
    { $game ->
       *[triangle] Com dois baralhos, são duas fundações por naipe. Sequências se movem juntas; em colunas vazias, só reis.
        [triangle-one-deck] Sequências de cores alternadas se movem juntas. Só reis ocupam colunas vazias.
        [triangle-classic] Aqui o monte distribui uma carta em cada coluna, e as cartas podem voltar das fundações.
        [darwin] No Darwin, desça no mesmo naipe, uma carta por vez. Qualquer carta pode ocupar uma coluna vazia.
        [darwin-classic] Aqui toda carta se move com as que estão sobre ela. Enquanto houver monte, só reis ocupam colunas vazias.
    }

tool-hint = Dica
tool-undo = Desfazer
tool-redo = Refazer
tool-new-deal = Nova mão
tool-restart = Reiniciar
tool-today = Hoje
tool-share = Enviar
tool-rules = Regras
tool-menu = Menu
tool-pause = Pausar
tools-of-moves = Jogadas
tools-of-games = Partida
header-not-saved = Não salvo
board-waste = Descarte: { $count }
tally-waste = Descarte, a partir do topo
board-scroll = Rolar as colunas longas
paused-title = Em pausa
paused-explained = O relógio está parado e as cartas, ocultas.
paused-resume = Continuar

key-enter = Enter
key-space = Espaço
key-escape = Esc
key-control = Ctrl+{ $key }
keys-piles = De uma pilha a outra
keys-column = Ao longo de uma coluna
keys-play = Jogar ou selecionar a carta, ou pôr aqui a selecionada
keys-tops = O mesmo para a carta do topo de cada coluna, a partir da esquerda
keys-waste = O mesmo para o descarte
keys-home = Subir a carta para uma fundação
keys-draw = Comprar
keys-stock = Listar as cartas do monte
keys-cancel = Soltar a carta ou fechar uma janela
keys-hint = Dica; de novo para jogá-la
keys-list = Esta lista

choice-scheme = Claro ou escuro
scheme-system = Sistema
scheme-light = Claro
scheme-dark = Escuro
choice-felt = Feltro
felt-green = Verde
felt-blue = Azul
felt-wine = Vinho
felt-charcoal = Grafite
choice-back = Verso das cartas
card-back-triangles = Triângulos
card-back-finch = Tentilhão
card-back-waves = Ondas
card-back-stars = Estrelas
choice-speed = Animações
animation-slow = Lentas
animation-normal = Normais
animation-fast = Rápidas
animation-instant = Nenhuma

setting-autoplay = Subir cartas seguras
setting-autoplay-detail = As cartas que não fazem mais falta sobem sozinhas às fundações.
setting-select-first = Sempre selecionar antes
setting-select-first-detail = A carta só se move quando você toca no destino.
setting-cues = Marcar as cartas
setting-cues-detail = As cartas que podem ser movidas ficam claras, as sequências ficam unidas e uma seta mostra as que podem ir para uma fundação.
setting-light = Mostrar se dá para vencer
setting-light-detail = Um indicador avisa após cada jogada. Ele conhece a ordem do monte.
setting-clock = Mostrar o relógio
setting-clock-detail = Oculto ou não, ele só corre enquanto a mesa está à vista.
setting-large-print = Letras grandes
setting-large-print-detail = Valores, naipes e texto maiores.
setting-left-handed = Para canhotos
setting-left-handed-detail = Troca de lado o monte e os botões.
setting-sound = Som
setting-sound-detail = Cliques e sininhos suaves.
setting-vibration = Vibração
setting-vibration-detail = Em celulares compatíveis.
setting-awake = Manter a tela ligada
setting-awake-detail = Ela não escurece enquanto você pensa, se o navegador permitir.
setting-shortcuts = Atalhos de uma tecla
setting-shortcuts-detail = Letras e números funcionam sem Ctrl.
offer-accept = Abrir
