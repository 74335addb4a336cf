name: Bug report / 不具合の報告
description: Something does not work as it should. 日本語でもどうぞ。
body:
  - type: textarea
    id: what
    attributes:
      label: What happened? / 何が起きましたか
      description: >-
        Say what you did, what you expected, and what happened instead.
        行った操作、期待した動作、実際の動作を書いてください。
    validations:
      required: true
  - type: input
    id: system
    attributes:
      label: Your system / お使いの環境
      description: >-
        Give the system, the keyboard layout, the input method, and any remapper.
        OS、キーボード配列、IME、キーを入れ替えるツールを書いてください。
      placeholder: Windows 11, JIS, Microsoft IME, AutoHotkey 2.0
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: Output of doctor / doctor の出力
      description: >-
        Run `hitoiki doctor` (on Windows, `hitoiki-cli doctor`). Its paths may hold your user name, which you can remove.
        `hitoiki doctor`（Windows では `hitoiki-cli doctor`）を実行してください。パスに含まれるユーザー名は消してかまいません。
      render: text
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: Debug log / デバッグログ
      description: >-
        Quit Hitoiki, start it with `hitoiki --debug`, and make the fault happen again. Then paste the end of `hitoiki.log`,
        whose path `doctor` prints. The log has states and timings, and never says which keys you typed, other than Hitoiki's own.
        ひといきを終了してから `hitoiki --debug` で起動し、不具合を再現してください。そのあと `hitoiki.log`（場所は `doctor` に出ます）の末尾を貼り付けます。
        ログに残るのは状態と時間だけで、ひといき自身のキー以外に何を打ったかは残りません。
      render: text
