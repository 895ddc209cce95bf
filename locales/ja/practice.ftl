title-progress = 上達の記録
progress-accuracy = 正確さ
progress-latest = 直近{ $count }局
progress-chart = 各局の正確さのグラフ。直近の値（古い順）：{ $figures }。
progress-none = クリア・手詰まり・中断した局はすべて分析され、正確さが0〜100点で付きます。自分で選んだ手が10手以上、かつ半分以上の局がここに表示されます。
progress-awaited = { $count }局を分析中…
progress-too-few = 傾向を見るには、あと{ $count }局必要です。
progress-better = 上達しています。
progress-worse = 正確さが下がっています。
progress-unclear = はっきりした変化はまだありません。
progress-compared = 直近{ $count }局の平均は{ $to }点、その前の{ $count }局は{ $from }点です。
progress-weaknesses = 損の大きい悪手
progress-no-weaknesses = このゲームでは、まだ悪手は見つかっていません。
progress-weakness = { $count }回、損失の{ $percent }%
progress-example = 自分の例
progress-practise = 練習する
accuracy-awaited = 正確さを計算中…
accuracy-without-hints = ヒントを見た手は除きます。
accuracy-all-hinted = すべての手で補助を使ったため、正確さは付きません。
title-drills = 復習
dock-drill = 復習
subject-drill = 復習
drills-start = 悪手を{ $count }つ復習する
drills-about = 自分の対局からの局面
drills-none = 自分の悪手が、解き直す局面としてここに出てきます。
drills-next-in =
    { $count ->
        [1] 次の復習は明日です。
       *[other] 次の復習は{ $count }日後です。
    }
drills-due = 復習待ち
drills-waiting = 後日
drills-learnt = 習得
drill-asking = 以前の対局で間違えた局面です。良い手を見つけてください。
drill-unjudged = 今はこの手を確認できません。
drill-same = 対局のときと同じ悪手です。
drill-wrong = 違います。
drill-right = 正解です！
drill-as-good = 正解です。その手も問題ありません。
drill-returns =
    { $count ->
        [1] 明日また出題します。
       *[other] { $count }日後にまた出題します。
    }
drill-learnt = この局面は習得しました。
drill-try = 解いてみる
drill-next = 次の復習
drill-other = 別の正解
drill-done = 完了
