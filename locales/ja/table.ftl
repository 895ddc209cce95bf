pile-column = { $number }列目
pile-stock = 山札
pile-waste = 捨て札
pile-foundation =
    { $suit ->
        [clubs] クラブの組札
        [spades] スペードの組札
        [hearts] ハートの組札
       *[diamonds] ダイヤの組札
    }

move-choose = { $card }は{ $places }に置けます。
move-choose-alike = { $card }は{ $places }に置けます。置きたい場所をタップしてください。
move-onto = { $parent }の上
move-to-space = 空き列
move-home = 組札
move-to-pile = { $to }
notice-unfinished = { $deal }がプレイ途中です。
notice-can-finish = すべてのカードを組札に移せます。
notice-new-deal = 新しい配札です。
notice-played-before = この配札は以前にプレイしています。
notice-restarted = 最初に戻しました。
notice-invited-review = このリンクは同じ配札の別のゲームの振り返りです。開くとヘルプを使ったことになります。
notice-invited-replay = このリンクは同じ配札のリプレイです。見るとヘルプを使ったことになります。
notice-seen-before = この配札の手を見たため、勝ってもヘルプありの勝利になります。
notice-too-many-moves = リンクに入るのは{ $count }手までのため、このゲームは手順付きで共有できません。
notice-link-copied = リンクをコピーしました。貼り付けて友だちに送れます。

moved-card = { $card }を{ $from }から{ $to }に移しました。
moved-uncovering = { $card }を{ $from }から{ $to }に移し、{ $uncovered }が出ました。
moved-drew = { $card }をめくりました。
moved-row = 各列に1枚ずつ配りました。
moved-by-itself = 自動で組札へ：{ $cards }。
moved-more = 続けて{ count-moves }進みました。
spoken-deal = { $deal }。
spoken-undone = 元に戻した手：{ $report }
spoken-restart-undone = 「最初から」を取り消しました。
spoken-selection-cleared = 選択を解除しました。
board-pile =
    { $count ->
        [0] { $pile }、カードなし
       *[other] { $pile }、{ $count }枚
    }

board-empty = カードなし
board-draw = めくる
board-cards-left = 残り{ $count }枚
board-under = 上に{ $count }枚
board-selected = 選択中
board-destination = 移動先の候補

refused-stock-empty = 山札は空です。山札は1巡限りです。
refused-no-card = そこには動かせるカードがありません。
refused-face-down = 山札のカードは、先にめくる必要があります。
refused-buried = そこで使えるのは一番上のカードだけです。
refused-covered = 上に別のカードがあります。動かせるのは1枚ずつです。
refused-not-a-run = まとめて動かせるのは、赤黒交互に小さくなる連番だけです。
refused-too-few-spaces = 1枚ずつ動かすため、{ $cards }枚の連番には予備の空き列が{ $needed }列必要です。
refused-same-column = そのカードはすでにその列にあります。
refused-does-not-build = { $parent }に重ねられるのは{ $needed }だけです。
refused-on-ace = エースには何も重ねられません。
refused-needs-king = 空き列に置けるのはキングだけです。
refused-needs-king-for-now = 山札がある間、空き列に置けるのはキングだけです。
refused-no-foundation = { $card }には、{ $rank }まで重ねた組札が必要です。
refused-no-empty-foundation = エースには空いている組札が必要です。
refused-group-home = 組札には1枚ずつ移します。
refused-no-take-back = このゲームでは、組札のカードは戻せません。
refused-not-home = { $card }は組札の一番上にありません。
refused-already-home = そのカードはすでに組札にあります。
refused-not-a-destination = 山札や捨て札にはカードを置けません。
refused-nowhere = { $card }の置き場所がありません。{ $needed }が必要です。
refused-nowhere-for-king = { $card }の置き場所がありません。空き列が必要です。
refused-several = 置ける場所が複数あります。1つ選んでください。
refused-other = その動かし方はできません。

tip-alternating = カードはタップで動きます。{ $card }は1つ小さく色違いなので、{ $parent }に重ねられます。
tip-in-suit = カードはタップで動きます。{ $card }は1つ小さく同じマークなので、{ $parent }に重ねられます。
tip-home = カードはタップで動きます。{ $card }は組札に移せます。
tip-space = カードはタップで動きます。{ $card }は空き列に移せます。
tip-no-move = カードはタップで動きます。今は動かせないので、伏せてある山札をタップしましょう。
tip-foundations = すべての組札をエースからキングまで重ねればクリアです。
tip-draw = 山札をタップすると1枚めくれます。山札は1巡限りです。
tip-row = 山札をタップすると、各列に1枚ずつ配られます。
tip-hints = 困ったら「ヒント」で良い手がわかります。「元に戻す」は何度でも使えます。
tip-games = 上の名前をタップするとほかのゲームを、「今日」で日替わり配札を選べます。
tip-light = ランプは、まだクリアできるかを示します。ヒントと同じく、山札の順番を知っています。

tip-rule-set =
    { $game ->
       *[triangle] 2組使うので、組札は各マーク2か所です。連番はまとめて動かせ、空き列にはキングだけ置けます。
        [triangle-one-deck] 赤黒交互の連番はまとめて動かせます。空き列にはキングだけ置けます。
        [triangle-classic] ここでは山札から各列に1枚ずつ配ります。組札のカードは戻せます。
        [darwin] ダーウィンでは、同じマークで大きい順に1枚ずつ重ねます。空き列にはどのカードも置けます。
        [darwin-classic] どのカードも上のカードごと動かせます。山札がある間、空き列にはキングだけ置けます。
    }

tool-hint = ヒント
tool-undo = 元に戻す
tool-redo = やり直す
tool-new-deal = 新しい配札
tool-restart = 最初から
tool-today = 今日
tool-share = 共有
tool-rules = ルール
tool-menu = メニュー
tool-pause = 一時停止
tools-of-moves = 手の操作
tools-of-games = ゲーム
header-not-saved = 未保存
board-waste = 捨て札：{ $count }
tally-waste = 捨て札（上から順）
board-scroll = 長い列をスクロール
paused-title = 一時停止中
paused-explained = タイマーを止め、カードを隠しています。
paused-resume = 再開

key-enter = Enter
key-space = スペース
key-escape = Esc
key-control = Ctrl+{ $key }
keys-piles = 置き場の間を移動
keys-column = 列の中を移動
keys-play = カードを動かすか選択する、または選択中のカードをここに置く
keys-tops = 各列（左から順）の一番上のカードに同じ操作
keys-waste = 捨て札に同じ操作
keys-home = カードを組札に移す
keys-draw = めくる
keys-stock = 山札のカードを一覧表示
keys-cancel = 選択を解除、またはダイアログを閉じる
keys-hint = ヒント（もう一度押すと実行）
keys-list = この一覧

choice-scheme = テーマ
scheme-system = 自動
scheme-light = ライト
scheme-dark = ダーク
choice-felt = マット
felt-green = 緑
felt-blue = 青
felt-wine = ワイン
felt-charcoal = 墨色
choice-back = カードの裏面
card-back-triangles = 三角
card-back-finch = フィンチ
card-back-waves = 波
card-back-stars = 星
choice-speed = アニメーション
animation-slow = 遅い
animation-normal = 標準
animation-fast = 速い
animation-instant = オフ

setting-autoplay = 安全なカードを自動で移動
setting-autoplay-detail = 不要になったカードは、自動で組札に移ります。
setting-select-first = 常に選択してから移動
setting-select-first-detail = カードをタップしても、移動先をタップするまで動きません。
setting-cues = カードに目印をつける
setting-cues-detail = 動かせるカードは明るく、連番はつながって見え、組札へ移せるカードには矢印がつきます。
setting-light = クリア可能かを表示
setting-light-detail = 1手ごとにランプで知らせます。山札の順番も見て判定します。
setting-clock = タイマーを表示
setting-clock-detail = 表示の有無にかかわらず、盤面が見えている間だけ計ります。
setting-large-print = 大きな文字
setting-large-print-detail = 数字、マーク、文字を大きくします。
setting-left-handed = 左利き用
setting-left-handed-detail = 山札とボタンの配置を左右反転します。
setting-sound = サウンド
setting-sound-detail = 控えめなクリック音とチャイムです。
setting-vibration = 振動
setting-vibration-detail = 対応するスマートフォンで使えます。
setting-awake = 画面をオンのままにする
setting-awake-detail = ブラウザーが許可していれば、考えている間も暗くなりません。
setting-shortcuts = 1キーのショートカット
setting-shortcuts-detail = 文字キーと数字キーをCtrlなしで使えます。
offer-accept = 開く
