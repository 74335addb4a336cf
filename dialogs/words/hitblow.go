package words

// Hit & Blow.
var (
	HitBlow      = Phrase{"Hit & Blow", "ヒット・アンド・ブロー"}
	StageHeading = Phrase{"RND %d    SCR %d", "RND %d　SCR %d"}
	AskStandard  = Phrase{"Guess the 4 digits. They are all different.", "4桁の数字を当ててください（重複なし）。"}
	AskRepeats   = Phrase{"Guess the 4 digits. They may repeat.", "4桁の数字を当ててください（重複あり）。"}
	TriesLeft    = Phrase{"Tries left: %d    Solve it now: +%d", "残り %d回　今当てれば +%d点"}
	TypedKeys    = Phrase{"?: hint    q: give up    Esc: later", "?:ヒント　q:あきらめる　Esc:あとで"}
	NotDigit     = Phrase{"Please use only the digits 0 to 9.", "0〜9 の数字だけで入力してください。"}
	NotFour      = Phrase{"Please type exactly 4 digits.", "数字をちょうど4つ入力してください。"}
	Repeated     = Phrase{"%d is there more than once. Please use each digit once.", "%d が重複しています。同じ数字は使えません。"}
	MovedOn      = Phrase{"This run was played in another window, so that answer was not used.", "別のウィンドウで先に進んでいたため、今の入力は使われませんでした。"}
	AskGiveUp    = Phrase{"Give up and see the secret?\nThis ends the run.", "あきらめて答えを見ますか？\nこの挑戦はここで終わります。"}
	MadeIt       = Phrase{"MADE IT! +%d", "MADE IT! +%d"}
	GameOver     = Phrase{"GAME OVER\nThe secret was %s.", "GAME OVER\n答えは %s でした。"}
	RunFinished  = Phrase{"Run finished. Well played!\nRND %d    SCR %d", "おつかれさまでした！\nRND %d　SCR %d"}
	RunWaiting   = Phrase{"run waiting", "続きあり"}

	HitBlowTally   = Phrase{"stages %d, mean tries %s, best score %d", "%dステージ、平均 %s回、最高 %d点"}
	HitBlowPerfect = Phrase{"Points a stage: %.1f (perfect play: %.1f)", "1ステージ平均 %.1f点（最善なら %.1f点）"}
	TriesChart     = Phrase{"Stages cleared, by tries taken:", "当てるまでの回数ごとのステージ数:"}
	WithRepeats    = Phrase{"With repeats: %s", "重複あり: %s"}
	HitBlowHelp    = Phrase{
		"Find 4 secret digits within 15 tries.\nThe sooner, the more points.\nH: digits in the right place. B: in another place.\nExample: if the secret is 1357, 1234 gets 1H1B.",
		"4桁の数字を15回以内に当てます。早いほど高得点。\nH は位置も合っている数字の個数、\nB は位置だけが違う数字の個数です。\n例: 答えが 1357 なら、予想 1234 は 1H1B",
	}
)

// The coach.
var (
	AskHint       = Phrase{"With a hint, this stage scores nothing\nand stays out of your stats.\n\nTake one anyway?", "ヒントを見ると、このステージは0点になり、\n成績にも入りません。\n\nそれでも見ますか？"}
	NoPoints      = Phrase{"This stage scores no points.", "このステージは得点になりません。"}
	SecretsFit    = Phrase{"Secrets that still fit: %d", "答えの候補: %d通り"}
	BestGuess     = Phrase{"Best guess: %s", "最善の予想: %s"}
	GoodGuess     = Phrase{"A good guess, not proven best: %s", "おすすめの予想（最善とは限りません）: %s"}
	Expected      = Phrase{"Expected points: %.2f", "得点の期待値: %.2f"}
	ReviewHeading = Phrase{"Review", "ふりかえり"}
	ReviewLeft    = Phrase{"%s  →  %d left", "%s　→ 残り%d通り"}
	ReviewCoach   = Phrase{"  (coach: %s)", "（コーチなら %s）"}
	ReviewAgreed  = Phrase{"  (as the coach)", "（コーチと同じ）"}
	ReviewOpening = Phrase{"  (all openings are equal)", "（初手はどれでも同じ）"}
	ReviewMark    = Phrase{"  *", " ※"}
	ReviewLegend  = Phrase{"* The earlier replies had ruled this one out.", "※ それまでの判定と合わない予想"}

	NotAClue      = Phrase{"%q is not a guess with its reply. Write it like 0123=1H1B.", "%q は予想と判定の組として読めません。0123=1H1B のように書いてください。"}
	BadClueGuess  = Phrase{"Guess %d: %s", "%d回目の予想: %s"}
	Contradiction = Phrase{"No secret fits: the replies contradict each other from guess %d (%v).", "当てはまる答えがありません。%d回目の予想（%v）から判定が矛盾しています。"}
	NoTriesLeft   = Phrase{"All 15 tries are used.", "15回の予想をすべて使い切っています。"}
)

// Today's puzzle.
var (
	Daily        = Phrase{"Today's puzzle", "今日の問題"}
	DailyHeading = Phrase{"Puzzle of %s", "%s の問題"}
	DailyKeys    = Phrase{"q: give up    Esc: later", "q:あきらめる　Esc:あとで"}
	DailyNoHint  = Phrase{"There are no hints in today's puzzle.", "今日の問題ではヒントは使えません。"}
	DailyGiveUp  = Phrase{"Give up and see the secret?\nThere is one attempt a day.", "あきらめて答えを見ますか？\n挑戦できるのは1日1回です。"}
	DailyShare   = Phrase{"Here is your result to copy and share. It gives nothing away.\nThe next puzzle comes at midnight.", "結果をコピーして共有できます（答えは分かりません）。\n次の問題は0時に届きます。"}
	ShareSolved  = Phrase{"Hitoiki %s: solved on try %d, streak %d", "ひといき %s: %d回で正解、%d日連続"}
	ShareLost    = Phrase{"Hitoiki %s: not solved", "ひといき %s: 解けませんでした"}
	DailyDone    = Phrase{"done", "挑戦済み"}
	DailyWaiting = Phrase{"in progress", "続きあり"}
	DailyTally   = Phrase{"Solved %d of %d, streak %d, best streak %d", "%[2]d問中 %[1]d問正解、%[3]d日連続（最高 %[4]d日）"}
	DailyHelp    = Phrase{"One Hit & Blow stage a day, the same for all.\nOne attempt, and no hints.", "1日1問、全員が同じ答えに挑みます。\n挑戦は1回だけで、ヒントはありません。"}
)
