advice-onto = { $card }を{ $parent }に重ねましょう。
advice-to-space = { $card }を空き列に移しましょう。
advice-home = { $card }を組札に移しましょう。
advice-between-piles = { $card }を{ $from }から{ $to }に移しましょう。
advice-draw = 山札をめくりましょう。
advice-row = 各列に1枚ずつ配りましょう。
advice-instead = 代わりに、
card-where =
    { $where ->
        [waste] 捨て札の
        [stock] 山札の
        [beneath] その下の
       *[column] { $column }列目の
    }
card-placed = { card-where }{ card }
card-short-placed = { card-where }{ card-short }

made-onto =
    { $who ->
        [friend] この人は{ $card }を{ $parent }に重ねました。
       *[player] { $card }を{ $parent }に重ねました。
    }
made-to-space =
    { $who ->
        [friend] この人は{ $card }を空き列に移しました。
       *[player] { $card }を空き列に移しました。
    }
made-home =
    { $who ->
        [friend] この人は{ $card }を組札に移しました。
       *[player] { $card }を組札に移しました。
    }
made-draw =
    { $who ->
        [friend] この人は山札をめくりました。
       *[player] 山札をめくりました。
    }
made-row =
    { $who ->
        [friend] この人は各列に1枚ずつ配りました。
       *[player] 各列に1枚ずつ配りました。
    }

reason-frees = { $card }が動かせるようになります。
reason-frees-for-home = { $card }を組札に移せるようになります。
reason-exposes = あとで{ $card }を動かすための準備です。
reason-digs-for = { $card }を掘り出して組札に移すための一手です。
reason-uncovers = { $other }を置ける{ $card }が出てきます。
reason-empties = 列が空きます。
reason-empties-for = { $other }のために列が空きます。
reason-starts-emptying = 列を空けるための一手です。
reason-gives-place = { $other }の置き場所ができます。
reason-leads-home = { $other }も続けて移せます。
reason-not-needed = このカードはもう必要ありません。
reason-rescues = 次のカードで埋もれる前に、捨て札から出せます。
reason-keeps = { $card }は{ $other }のために残しましょう。
reason-tidies = ばらばらのカードが順に並びます。
reason-only-move = ほかに動かせるカードはありません。
reason-no-progress = ほかの手は、カードの場所を変えるだけです。
tempting-onto = { $card }は{ $parent }に置けますが、{ $harm }。
tempting-to-space = { $card }は空き列に置けますが、{ $harm }。
tempting-home = { $card }は組札に移せますが、{ $harm }。
spoils-covers = その下のカードを先に動かす必要があります
spoils-blocks = { $card }をふさいでしまいます
spoils-holds-up = { $card }を動かしにくくなります
spoils-takes-place = その場所は{ $other }に必要です
spoils-may-take-place = その場所は{ $other }に必要かもしれません
spoils-home-too-soon = 先に{ $other }を重ねる必要があります
spoils-may-be-needed = { $other }の置き場所になるかもしれません
spoils-fills-space = ほかのカードに必要かもしれません

harm-buries = { $card }が埋もれました。
harm-covers = 動かす必要のあった{ $card }をふさぎました。
harm-blocks = 先に出すべき{ $card }をふさぎました。
harm-holds-up = { $card }を動かしにくくなりました。
harm-takes-place = { $other }に必要な場所を使ってしまいました。
harm-may-take-place = { $other }が使えた場所をふさぎました。
harm-fills-space = 空き列を使ってしまいました。
harm-home-too-soon = { $card }の上には、まだ{ $other }を置けました。

praise-made-room = 好手です。{ $card }の置き場所ができました。
praise-resisted = 好手です。
review-point-good = { $move }：好手

hint-hindsight = 山札の順番を知らないと選びにくい手です。
hint-no-win-left = 勝ち筋がもうないため、これは推測です。
hint-no-win-known = 勝ち筋が不明なため、これは推測です。
hint-press-again = もう一度「ヒント」を押すと実行します。
hint-play = 実行
hint-show-plan = 手順を見る
hint-show-harm = だめな理由を見る
plan-step = { $number } { $step }
plan-onto = { $card }を{ $parent }へ
plan-to-space = { $card }を空き列へ
plan-home = { $card }を組札へ
plan-draw = めくる
plan-row = 配る
coach-searching = 考え中…
coach-win-found = 勝ち筋が見つかりました。
coach-still-open = 勝ち筋は見つかりませんが、ないとも言い切れません。
coach-already-won = クリア済みです。
coach-still-winnable = 戻る必要はありません。まだクリアできます。
coach-lost = このゲームはもうクリアできません。
coach-lost-deal = この配札はクリアできません。
coach-lost-never-known = もう勝ち筋はなく、この配札の勝ち筋も見つかっていません。
coach-no-solution = ここからの勝ち筋が不明なため、解答を再生できません。
coach-no-new-move = 進展のある手はありません。
coach-no-way-back = このゲームのどの局面でも、勝ち筋は見つかっていません。
coach-unavailable = ソルバーが動作せず、助言は使えません。プレイは続けられます。

back-button = 戻る
back-counts = 補助扱い
back-name = クリアできる局面に戻る
back-name-counts = クリアできる局面に戻る。補助扱いになります
back-mistake-move = { $card }をそこに動かしたのは悪手でした。
back-mistake-draw = ここでめくったのは悪手でした。
back-lost-move = { $card }をそこに動かしたのが敗因です。
back-lost-draw = ここでめくったのが敗因です。
back-open-move = { $card }をそこに動かした後の勝ち筋は不明です。
back-open-draw = ここでめくった後の勝ち筋は不明です。
back-distance = { count-moves }前の、クリアできる局面に戻りました。

light-won = クリア
light-winnable = クリア可能
light-lost = クリア不可
light-unavailable = 助言は利用不可
light-checking = 確認中
light-unsure = 不明
light-good-chance = 見込み大
light-even-chance = 五分五分
light-poor-chance = 見込み小
light-slim-chance = 見込みわずか

advice-now-won = クリア済みです。
advice-now-winnable = はい。ソルバーがここからの勝ち筋を見つけ、すべての手を検証しました。
advice-now-lost = いいえ。どう進めてもクリアできないことをソルバーが確認しました。
advice-now-unavailable = ソルバーが動作しなかったため、わかりません。再試行を続けています。
advice-now-checking = ソルバーが調べています。
advice-now-searching = 不明です。ソルバーがまだ勝ち筋を探しています。
advice-now-open = 不明です。ソルバーは勝ち筋を見つけていませんが、ないとも言い切れません。
advice-chance =
    { $percent ->
        [1] 山札をシャッフルして伏せた場合、強いプレイヤーがここからクリアできるのは100回中多くて1回です。
       *[other] 山札をシャッフルして伏せた場合、強いプレイヤーがここからクリアできるのは100回中約{ $percent }回です。
    }
advice-sees-stock = プレイヤーと違い、ソルバーは山札の順番を知っています。このランプは設定でオフにできます。
advice-think-longer = さらに考える
advice-watch = 解答を見る
advice-review = このゲームを振り返る
advice-counts = この3つは、記録ではヘルプとして数えられます。
advice-play-from-here = ここからプレイ

stock-title = 山札のカード
stock-empty = 山札は空です。
stock-unordered = マークと数字の順に並べています。山札での順番は伏せたままです。
stock-ordered = 山札は公開中です。先頭が次のカードです。
stock-copies = { $card }：{ $count }枚
setting-open-stock = 山札を公開
setting-open-stock-detail = 山札の順番を表示し、実力だけで勝負します。今のゲームも含め、成績は別に記録されます。

subject-position = 局面
subject-replay = リプレイ
subject-solution = 解答
subject-review = 振り返り
subject-puzzle = パズル
looking-about = { $number } · { $subject }を表示中
looking-spoken = { $subject }を表示しています。
looking-only = 閲覧中
looking-leave = 自分のゲームへ

offer-take-back = 取り消す
offer-continue = 続ける
offer-another-deal = 新しい配札
offer-finish = 仕上げる
offer-ok = OK
offer-next = 次へ
offer-skip-guide = ガイドを省略
