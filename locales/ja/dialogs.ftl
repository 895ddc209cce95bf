title-menu = メニュー
title-advice = クリアできる？
title-waste = 捨て札
title-settings = 設定
title-keys = キーボード
title-link = このリンクをコピー
title-games = ゲームと配札
title-records = 成績
title-recent = 最近のゲーム
title-backup = 書き出しと取り込み
close = 閉じる

menu-this-game = このゲーム
menu-share-position = この局面を共有
waste-empty = 捨て札は空です。山札からめくったカードがここに置かれます。
waste-order = 上のカードから順に表示しています。使えるのは一番上だけです。
link-label = リンク

language-label = 言語
language-automatic = ブラウザーと同じ

game-edition =
    { $game ->
       *[triangle] 2組
        [triangle-one-deck] 1組
        [triangle-classic] クラシック
        [darwin] 3組
        [darwin-classic] クラシック
    }
family-triangle = 三角形
family-darwin = ダーウィン
game-summary =
    { $game ->
       *[triangle] 2組を使用。赤黒交互に重ね、連番はまとめて動かし、1枚ずつめくります。
        [triangle-one-deck] 手軽な52枚版。山札は7枚だけです。
        [triangle-classic] 捨て札はなく、山札から各列に1枚ずつ配ります。
        [darwin] 3組を使用。同じマークで1枚ずつ重ねます。最難関です。
        [darwin-classic] どのカードも、上に載ったカードごと動かせます。
    }
level-name =
    { $level ->
       *[easy] 初級
        [medium] 中級
        [hard] 上級
    }
level-any = ランダム
level-is-for-next = いまのゲームはそのままです。難易度は次の配札から適用されます。
level-meaning =
    手を戻さない簡単なプログラムの勝率は{ $level ->
       *[easy] 7割以上です。
        [medium] 25〜55%です。
        [hard] 2割未満です。
    }
level-fair = どれも山札を見ずにクリアできます。
level-arranged-now = 表向きのカードはプログラムが調整しています。山札は純粋なシャッフルです。
level-any-meaning = 純粋なシャッフルです。クリアできないこともあります。
level-any-goal = 純粋なシャッフルはめったにクリアできないため、プログラムと同じ枚数を組札に置くことが目標です。
level-odds = 当ゲームのプログラムの勝率は、山札を見た場合で約{ $seeing }%、見ない場合で約{ $blind }%です。
level-arranged = このゲームはシャッフルでは実力でほぼ勝てないため、表向きのカードをプログラムが調整しています。新しい配札の山札は純粋なシャッフルです。a1〜a400は山札も調整されています。

games-new-deal = 新しい配札
games-daily = 日替わり配札
games-seed = 配札番号またはリンク
games-seed-example = 配札の番号
games-open = 開く

recent-looking = 検索中…
recent-unfinished = 途中
recent-won = クリア済み
recent-none = まだありません。プレイしたゲームは、手順とともにここに残ります。
recent-more = もっと見る
recent-on-table = プレイ中
recent-given-up = ギブアップ
recent-review = 振り返り
recent-review-named = { $deal }の振り返り
recent-review-counts = 未クリアのゲームの振り返りは、補助扱いになります。
recent-remove = { $deal }を削除
recent-put-back = 削除しました。復元する
recent-other-try = 別の挑戦：{ count-moves }

export-about = ゲーム、成績、設定はこのブラウザーにのみ保存され、長く使わないと消去されることがあります。1つのファイルに書き出せば、保管したり別の端末に移したりできます。
export-button = 書き出す
export-under-way = 書き出し中…
export-done = { $file } に書き出しました。
export-refused = このブラウザーではファイルを保存できませんでした。
export-partial = ブラウザーのストレージを読めなかったため、ファイルにはこのページが保持しているゲームだけが入っています。
import-about = 取り込みは今のデータへの追加で、何も削除しません。ファイルは{ $megabytes } MBまでです。
import-button = 取り込む
import-under-way = 取り込み中…
import-nothing-new = そのファイルの内容は、すべてすでにあります。
import-only-settings = 設定を取り込みました。ファイル内のゲームはすでにあります。
import-settings-too = 設定も反映しました。
import-done = { $count }件のゲームを取り込みました。
import-too-large = ファイルが上限の{ $megabytes } MBを超えています。
import-unopened = ファイルを読み取れませんでした。
import-empty = ファイルが空です。
import-cut-off = ファイルが途中で切れています。
import-foreign = このゲームから書き出したファイルではありません。
import-newer = 新しいバージョンのファイルです。ページを再読み込みして更新してください。
import-damaged = ファイルが破損しています。{ $line }行目の{ $column }文字目に欠落か誤りがあります。
import-damaged-game = ファイル内のゲーム「{ $deal }」が破損しています。
import-wrong-cards = カードが欠けているか、正しくありません。
import-unreadable-move = 読み取れない手があります。
import-missing-moves = 手順の一部が欠けています。
import-nothing-changed = 何も変更していません。
