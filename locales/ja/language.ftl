between-sentences = { "" }
between-items = { "、" }
as-sentence = { $words }。
by-itself = { $value }

card-rank =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
card =
    { $suit ->
        [clubs] クラブ
        [spades] スペード
        [hearts] ハート
       *[diamonds] ダイヤ
    }の{ card-rank }
card-short =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }{ $suit ->
        [clubs] ♣
        [spades] ♠
        [hearts] ♥
       *[diamonds] ♦
    }
card-of-colour =
    { $colour ->
        [red] 赤の{ card-rank }
       *[black] 黒の{ card-rank }
    }
card-definite = { $card }

game-name =
    { $game ->
       *[triangle] 永遠の三角形
        [triangle-one-deck] 永遠の三角形（1組）
        [triangle-classic] 永遠の三角形（クラシック）
        [darwin] ダーウィン
        [darwin-classic] ダーウィン（クラシック）
    }
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves = { $count }手
