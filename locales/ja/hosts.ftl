boot-too-old = ブラウザーが古いため、このソリティアは動きません。Safari 16.4、Chrome 108、Firefox 121以降が必要です。

offline-preparing = オフラインプレイを準備中…
offline-ready = オフラインでプレイできます。
offline-after-reload = ページを再読み込みすると、オフラインでプレイできます。
offline-failed = 一部のファイルをダウンロードまたは保存できず、オフラインプレイの準備ができていません。
offline-unavailable = このブラウザーまたはこのアドレスでは、オフラインでプレイできません。

apple-in-safari = Safariは、1週間アクセスがないとゲームを消去することがあります。ホーム画面に追加すれば保持されますが、最初は空です。ここで書き出し、追加したアプリで取り込んでください。
apple-in-app = このアプリはSafariとは別にゲームを保存します。移すには、Safariで書き出し、ここで取り込んでください。
export-prepared = ファイルができました。もう一度「書き出す」を押して保存してください。
