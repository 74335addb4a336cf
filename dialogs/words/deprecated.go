package words

// Deprecated: Hitoiki no longer says these.
var (
	HighLowTally   = Phrase{"rounds %d, win rate %s, best streak %d", "%d回、勝率 %s、最高 %d連勝"}
	HitBlowTally   = Phrase{"stages %d, mean tries %s, best score %d", "%dステージ、平均 %s回、最高 %d点"}
	DailyTally     = Phrase{"Solved %d of %d, streak %d, best streak %d", "%[2]d問中 %[1]d問正解、%[3]d日連続（最高 %[4]d日）"}
	RunWaiting     = Phrase{"in progress", "続きあり"}
	NoPoints       = Phrase{"This stage scores no points.", "このステージは得点になりません。"}
	ReviewLeft     = Phrase{"%s  →  %d left", "%s　→ 残り%d通り"}
	ReviewCoach    = Phrase{"  (coach: %s)", "（コーチなら %s）"}
	ReviewAgreed   = Phrase{"  (as the coach)", "（コーチと同じ）"}
	ReviewOpening  = Phrase{"  (all openings are equal)", "（初手はどれでも同じ）"}
	ReviewMark     = Phrase{"  *", " ※"}
	ReviewLegend   = Phrase{"* The earlier replies had ruled this one out.", "※ それまでの判定と合わない予想"}
	DailyShare     = Phrase{"Here is your result to copy and share. It gives nothing away.\nThe next puzzle comes at midnight.", "結果をコピーして共有できます（答えは分かりません）。\n次の問題は0時に届きます。"}
	ShareSolved    = Phrase{"Hitoiki %s: solved on try %d, streak %d", "ひといき %s: %d回で正解、%d日連続"}
	ShareLost      = Phrase{"Hitoiki %s: not solved", "ひといき %s: 解けませんでした"}
	HowToPress     = Phrase{"Hold the first key and press the last.\nYour stats and Quit are in the tray icon's menu.", "最初のキーを押しながら、最後のキーを押します。\n成績と終了は、トレイのメニューにあります。"}
	ReviewHeading  = Phrase{"Review", "ふりかえり"}
	ReviewCost     = Phrase{"%s, better: %s", "%s 推奨%s"}
	ReviewFit      = Phrase{"(%d left)", "残り%d"}
	ReviewSplit    = Phrase{"Perfect play %s − guesses %s %s luck %s = %d points", "最善 %s − 予想のロス %s %s 運 %s ＝ %d点"}
	ReviewTries    = Phrase{"From your opening, the coach solves it on try %d.", "同じ初手なら、コーチは%d回目で正解します。"}
	ReviewEstimate = Phrase{"≈ is an estimate.", "≈ は推定値です。"}
	TypedKeys      = Phrase{"?: hint    q: give up    Esc: later", "?:ヒント　q:あきらめる　Esc:あとで"}
	FinishKeys     = Phrase{"?: hint    q: finish the run    Esc: later", "?:ヒント　q:連戦を終える　Esc:あとで"}
	RunFinished    = Phrase{"Run finished. Well played!\nRND %d    SCR %d", "おつかれさまでした！\nRND %d　SCR %d"}
	ShareTitle     = Phrase{"Hitoiki %s  %s/%d", "ひといき %s  %s/%d"}
	ShareStreak    = Phrase{"%d days in a row", "%d日連続"}
	DailyBest      = Phrase{"best streak %d", "最高 %d日連続"}
	Copy           = Phrase{"Copy", "コピー"}
	QuickTip       = Phrase{"Settings in the tray menu has a one-dialog game.", "トレイの「設定」で、1画面で遊ぶこともできます。"}
)
