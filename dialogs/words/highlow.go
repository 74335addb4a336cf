package words

// Suits are in the order of highlow.Suit.
var Suits = [...]Phrase{
	{"♣ %v of Clubs", "♣ クラブの%v"},
	{"♦ %v of Diamonds", "♦ ダイヤの%v"},
	{"♥ %v of Hearts", "♥ ハートの%v"},
	{"♠ %v of Spades", "♠ スペードの%v"},
}

// Outcomes are in the order of highlow.Outcome, and the same in both languages.
var Outcomes = [...]string{"Win!", "Draw", "Miss..."}

// High & Low.
var (
	HighLow    = Phrase{"High & Low", "ハイアンドロー"}
	TableCard  = Phrase{"Table card: %s", "場のカード: %s"}
	DrawnCard  = Phrase{"Drawn card: %s", "引いたカード: %s"}
	AskCall    = Phrase{"Will the next card be higher or lower?\n1: High    2: Low    ?: Count the cards", "次のカードは、これより上？ 下？\n1:ハイ　2:ロー　?:カードを数える"}
	NotACall   = Phrase{"Please type 1 for High or 2 for Low.", "ハイなら 1、ローなら 2 を入力してください。"}
	Odds       = Phrase{"Cards left: %d higher, %d lower, %d equal", "残りのカード: 上 %d枚、下 %d枚、同じ %d枚"}
	PlayOn     = Phrase{"Rounds so far: %d\nCards left: %d\n\nPlay another round?", "ここまで %d回\n残り %d枚\n\n続けますか？"}
	QuickKeys  = Phrase{"q: summary    Esc: back to work", "q:結果を見る　Esc:やめる"}
	QuickLast  = Phrase{"%s    %s → %s", "%s　%s → %s"}
	QuickLine  = Phrase{"Wins %d, draws %d, misses %d, cards left %d", "勝ち %d、引き分け %d、負け %d、残り %d枚"}
	LastCard   = Phrase{"That was the last card.", "これが最後のカードでした。"}
	Streak     = Phrase{"%d wins in a row (best: %d)", "%d連勝中（最高 %d連勝）"}
	StreakNow  = Phrase{"Streak: %d (best: %d)", "連勝: %d（最高 %d）"}
	PlayQuick  = Phrase{"Play in one dialog", "1画面で遊ぶ"}
	BestStreak = Phrase{"%d wins in a row: a new personal best!", "%d連勝！ 自己ベスト更新です。"}
	Summary    = Phrase{"Rounds: %d\nWins: %d\nDraws: %d\nWin rate: %s\n\nCalls that went with the odds: %d of %d", "勝負: %d回\n勝ち: %d回\n引き分け: %d回\n勝率: %s\n\n有利なほうを選んだ回数: %[6]d回中 %[5]d回"}

	TallyRounds    = Count{Phrase{"%d round", "%d回"}, Phrase{"%d rounds", "%d回"}}
	TallyWinRate   = Phrase{"win rate %s", "勝率 %s"}
	TallyStreak    = Phrase{"best streak %d", "最高 %d連勝"}
	HighLowPerfect = Phrase{"Win rate with perfect play: %.1f%%", "最善手なら平均勝率 %.1f%%"}
	HighLowHelp    = Phrase{
		"Will the next card be higher (1) or lower (2)?\n2 is lowest and A highest. Cards never return.\nExample: on a 4, call High and draw a J. Win!",
		"次のカードが場より上（1）か下（2）かを当てます。\n2 が一番下、A が一番上。カードは山に戻りません。\n例: 場が 4 でハイと予想し、J を引けば Win!",
	}
)
