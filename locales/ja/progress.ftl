title-today = 今日
today-won = クリア済み
mark-no-help = 補助なし
mark-no-undo = やり直しなし
today-played = プレイ済み・未クリア
today-par = 基準{ $count }手
today-solved = クリア済み
today-puzzle = 日替わりパズル
today-next = 次にやること
today-play = 今日の配札をプレイ
today-continue = 今日の配札の続きから
today-solve = 今日のパズルを解く
today-rated-puzzle = 実力に合ったパズルに挑戦
today-all-puzzles = パズル一覧
today-streak =
    { $count ->
        [0] 連続記録はまだありません
       *[other] { $count }日連続
    }
today-streak-start = 日替わり配札か今日のパズルをクリアすると始まります。
today-streak-keep = 今日の配札のいずれか、またはパズルをクリアすると、記録が続きます。
today-streak-safe = 今日の分は達成です。新しい配札は午前0時に届きます。
today-longest = 最長：{ $count }日
calendar-earlier = 前の月
calendar-later = 次の月
calendar-goal = 月の目標：{ $goal }日クリア。現在{ $count }日。
calendar-goal-met = 月の目標{ $goal }日を達成しました！現在{ $count }日。
calendar-make-up = 過ぎた日にも挑戦できます。
calendar-day = { $date }
calendar-day-played = { $date }、プレイ済み
calendar-day-won = { $date }、クリア済み

title-puzzles = パズル
puzzles-progress = { $solved }/{ $all }
puzzles-next = 次の未クリア
puzzles-all-solved = ここのパズルはすべて解きました。
puzzles-number = パズル{ $number }
puzzles-number-solved = パズル{ $number }、クリア済み

records-counting = 集計中…
records-stock-hidden = 山札非公開
records-stock-open = 山札公開
records-totals = 合計
records-played =
    { $count ->
       *[other] プレイ
    }
records-won =
    { $count ->
       *[other] クリア
    }
records-streak =
    { $count ->
       *[other] 連勝
    }
records-best-streak =
    { $count ->
       *[other] 最多連勝
    }
records-level = 難易度
records-win-rate = 勝率
records-typical-time = 標準タイム
records-wins = クリア
records-games = ゲーム数
records-best-time = 最速タイム
records-fewest-moves = 最少手数
records-percent = { $percent }%
records-won-of = { $won }/{ $ended }
records-unaided = 補助なし
records-helped = 補助あり
records-latest = 直近のゲーム
records-none = ゲームは最初の1手から集計されます。
records-reset = この成績をリセット
records-undo-reset = リセットを取り消す
records-count-all = 全ゲームを集計
result-open = { $deal }：途中
result-given-up = { $deal }：ギブアップ
result-won = { $deal }：クリア、{ $score }

par-under = 基準より{ count-moves }少ない手数です。
par-level = 基準と同じ手数です。
par-over = 基準より{ count-moves }多い手数です。
par-meaning = プログラムが見つけた最短のクリアは{ count-moves }です。
best-first-win = 成績に残る、このゲームの初クリアです。
best-first-unaided = このゲームを初めて補助なしでクリアしました。
best-time =
    { $help ->
        [with] 補助ありの最速タイムです！これまでは{ $time }でした。
       *[without] 最速タイムです！これまでは{ $time }でした。
    }
best-moves =
    { $help ->
        [with] 補助ありの最少手数です！これまでは{ $count }手でした。
       *[without] 最少手数です！これまでは{ $count }手でした。
    }
best-stands =
    { $help ->
        [with] 補助ありの自己最速タイムは{ $time }です。
       *[without] 自己最速タイムは{ $time }です。
    }
win-streak = { $count }連勝です。
win-daily-streak = 日替わりは{ $count }日連続です。
win-marks = 日替わりの印（3つ中{ $count }つ）：{ $marks }。
win-open-stock = 山札を公開していたため、このゲームは別に記録されます。
win-next-level =
    { $level ->
       *[medium] 中級に進む
        [hard] 上級に進む
    }
win-ready = この難易度では、補助なしのクリアが続いています。

share-result = { $deal }をクリアしました：{ $score }。
share-daily = { $date }の日替わり配札、{ $deal }をクリアしました：{ $score }。
share-open-stock = 山札は公開でした。
share-dare = この記録を超えられますか？
friend-to-beat = 目標の記録：{ $score }。
friend-damaged-score = リンクの記録は読み取れませんが、配札はリンクのものです。
friend-score = 目標の記録は{ $score }でした。
friend-fewer-moves = あなたのほうが{ $count }手少ない結果です。
friend-same-moves = 手数は同じでした。
friend-more-moves = あなたのほうが{ $count }手多い結果です。
friend-quicker = タイムは{ $time }速い結果です。
friend-same-time = タイムは同じでした。
friend-slower = タイムは{ $time }遅い結果です。

goal-progress = 組札{ $home }枚、目標{ $goal }枚
goal-cards = 目標：プログラムと同じ{ $count }枚を組札へ。
goal-any-card = 目標：1枚でも組札へ。プログラムは0枚でした。
goal-win = 目標：クリア。プログラムはこの配札をクリアしました。
goal-matched = 目標達成！プログラムの{ $count }枚に並びました。
goal-passed = プログラムの{ $count }枚を超えました！
goal-own-most = この配札での自力の最高は{ $count }枚です。
goal-of-fair-player = プログラムは山札を見ずに{ $count }枚を組札に置きました。
goal-fewer = あなたは{ $count }枚少ない結果です。
goal-as-many = あなたも同じ枚数です。
goal-more = あなたは{ $count }枚上回りました！
goal-new-best =
    { $help ->
        [with] 組札の枚数が補助ありの自己ベストです！次点は{ $count }枚です。
       *[without] 組札の枚数が自己ベストです！次点は{ $count }枚です。
    }
goal-best-stands =
    { $help ->
        [with] 補助ありの自己ベストは{ $count }枚です。
       *[without] 自己ベストは{ $count }枚です。
    }
records-home = { level-any }：組札の枚数
records-home-unaided = 補助なしの最高
records-home-helped = 補助ありの最高
records-home-matched = プログラム以上
