package dialogs

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"
	"unicode/utf8"

	"hitoiki/dialogs/internal/clock"
	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/internal/review"
	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

// maxAnswer is in characters.
const maxAnswer = 1000

// Options are the settings that change what the player sees and hears.
type Options struct {
	Language      words.Language
	Sound         bool
	Quick         bool
	Repeats       bool
	CircledDigits bool
}

// Session is one conversation with the player: a game, the stats, a notice.
type Session struct {
	Options
	OnSaveTrouble func() // If set, it is called after a move that could not be saved, and after each later one.

	screen Screen
	record *record.Record
	random *rand.Rand
	now    func() time.Time
	play   func(sound.Tune)

	ctx    context.Context
	title  words.Phrase
	notice string
	err    error
	warned bool
	pages  chan Page
	coach  *review.Prefetcher // the game's
}

// NewSession starts a conversation that ends early when ctx does.
func NewSession(ctx context.Context, screen Screen, rec *record.Record, options Options) *Session {
	return &Session{
		Options: options, screen: screen, record: rec, ctx: ctx, title: words.Hitoiki,
		random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), now: Now, play: sound.Start, pages: make(chan Page, 1),
	}
}

// Now is the time in the system's present zone, which may have changed since the program started.
func Now() time.Time { return clock.Now() }

// Err is why the screen failed, if it did.
func (s *Session) Err() error {
	if s.ctx.Err() != nil {
		return nil
	}
	return s.err
}

// Wait returns once the coach has stopped too.
func (s *Session) Wait() {
	if s.coach != nil {
		s.coach.Wait()
	}
}

// show answers Cancel once the screen has failed. Cancel is never a move, so the game just unwinds.
func (s *Session) show(d Dialog) Answer {
	d.Title, d.Text = cmp.Or(d.Title, s.say(s.title)), prose.Paragraphs(s.notice, d.Text)
	s.notice = ""
	for s.err == nil {
		answer, page := s.showUntilPage(d)
		if page == nil {
			return answer
		}
		page.Show(s)
	}
	return Answer{}
}

// Mention puts a notice at the top of the next dialog.
func (s *Session) Mention(notice string) { s.notice = notice }

// Tell shows a message.
func (s *Session) Tell(text string) { s.show(Dialog{Kind: Message, Text: text, OK: s.say(words.OK)}) }

// Confirm asks before something that cannot be undone, so Enter means no.
func (s *Session) Confirm(text string) bool {
	d := Dialog{Kind: Question, Text: text, OK: s.say(words.Yes), Cancel: s.say(words.No), Cautious: true}
	return s.show(d).Button == OK
}

// save stores a move before its result is shown. The player hears once that the disk is failing.
func (s *Session) save(write func() error) {
	known := s.warned || s.record.Pending()
	err := write()
	if (err != nil || known) && s.OnSaveTrouble != nil {
		s.OnSaveTrouble()
	}
	if err != nil && !known {
		s.warned = true
		s.Tell(s.say(words.NotSaved, err))
	}
}

func (s *Session) say(p words.Phrase, args ...any) string { return s.Language.Say(p, args...) }

func (s *Session) sound(tune sound.Tune) {
	if s.Sound {
		s.play(tune)
	}
}

func tooLong(answer string) bool { return utf8.RuneCountInString(answer) > maxAnswer }
