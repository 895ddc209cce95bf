boot-title = 永遠の三角形とダーウィン
boot-dealing = カードを配っています
boot-not-loaded = ゲームを読み込めませんでした。接続を確認してください。保存したゲームは無事です。
boot-crashed = 不具合のためゲームが停止しました。保存したゲームは無事です。
boot-no-webassembly = このソリティアにはWebAssemblyが必要ですが、このブラウザーでは非対応か無効です。保存したゲームは無事です。
boot-reload = 再読み込み

deal-arranged = #{ $name } 調整済み
deal-daily = 日替わり
deal-winnable =
    { $level ->
        [easy] クリア可能・初級
        [medium] クリア可能・中級
        [hard] クリア可能・上級
       *[none] クリア可能
    }
deal-was-winnable =
    { $level ->
        [easy] 当初クリア可能・初級
        [medium] 当初クリア可能・中級
        [hard] 当初クリア可能・上級
       *[none] 当初クリア可能
    }

alert-new-release = 新しいバージョンがあります。次回から適用されます。ゲームは保存済みなので、今すぐ再読み込みもできます。
alert-new-release-unsaved = 新しいバージョンがあります。再読み込みで直近の手が失われることがあるため、先に書き出してください。
alert-dismiss = 閉じる
alert-may-be-cleared = Safariは1週間アクセスのないサイトの保存データを消去します。バックアップがあれば残せます。
alert-back-up = バックアップ
alert-try-again = 再試行
alert-loading = 読み込み中…
download-under-way = { $deal }のカードを取得中…
download-failed = { $deal }のカードを取得できませんでした。接続を確認してください。
storage-denied = このブラウザーでは保存が許可されていません。
storage-full = ストレージがいっぱいです。この端末の空き容量を増やしてください。
storage-interrupted = ブラウザーと保存データの接続が切れました。ページを再読み込みすると復旧します。
storage-newer = 保存したゲームは、このページの新しいバージョンにあります。再読み込みしてください。
storage-play-on = プレイは続けられますが、ゲームを確実に残すにはメニューから書き出してください。
storage-set-aside = 保存データの一部が破損しているか、新しいバージョンのものです。削除せず、別に保管しました。

link-empty = 123などの配札番号を入力するか、リンクを貼り付けてください。
link-unknown-game = 「{ $typed }」というゲームはありません。
link-seed-out-of-range = 配札番号「{ $typed }」は範囲外です。1以上、21桁以内にしてください。
link-not-a-seed = 「{ $typed }」は配札番号ではありません。配札番号は123のような整数です。
link-no-such-arranged = ダーウィンに{ $typed }という調整済みの配札はありません。
link-never-arranged = { $typed }は調整済みの配札の名前です。ダーウィン専用で、{ $game }にはありません。
link-moves-without-seed = リンクに手順はありますが、配札番号がありません。
link-instead = 代わりに{ $deal }を表示しています。
link-too-many-moves = リンクの手順が{ $count }手を超えているため、手順は省きました。
link-unreadable-move = { $number }手目（「{ $typed }」）を読み取れません。
link-illegal-move = { $number }手目（{ $typed }）はルール違反です。
link-cut-short = その手の直前までを表示しています。
notation-moves = 手はd、3-7、3-7x4、w-7、3-f、7H-3のように書きます。
notation-cards = カードはAS、7H、TDのように書きます。
notation-columns = 列は1〜10です。
notation-count = xの後の数字は、動かす枚数です。

score-timed = { count-moves }、{ $time }、{ $help }
score-untimed = { count-moves }、{ $help }
score-rematch = { $score }（再挑戦）
help-none = 補助なし
help-some = 補助あり
help-listed = 補助あり（{ $kinds }）
help-hints = ヒント{ $count }回
help-ways-back = 局面戻し{ $count }回
help-watched = 解答の閲覧{ $count }手
help-reviews = 振り返り{ $count }回
help-borrowed = 引き継ぎ{ $count }手

ending-you-won = クリアしました！
ending-won = ゲームクリア
ending-no-moves = もう手がありません
ending-dead-end = 手詰まり
ending-circles = 残っているのは堂々巡りの手だけです。
ending-cards-home = { $all }枚中{ $home }枚が組札にあります。
ending-watched = { count-moves }でクリアです。見ただけのゲームは記録されません。
ending-first-stands = 成績には最初のクリアが残ります。
ending-no-time = 自分以外の手を含むため、タイムは記録になりません。
ending-panel = ゲーム終了
ending-close = 閉じる
ending-new-deal = 新しい配札
ending-share-result = 結果を共有
ending-share-replay = リプレイを共有
ending-play-deal = この配札で遊ぶ
ending-back-to-own = 自分のゲームへ
ending-undo = 元に戻す
ending-restart = 最初から
ending-review = 振り返り
ending-way-back = クリアできる局面に戻る
ending-counts = 振り返りや、勝てる局面に戻ることは補助扱いになります。
