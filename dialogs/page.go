package dialogs

import (
	"context"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
)

// Page is something to read, which can also come in the middle of a game.
type Page func(*Session) Dialog

// StatsPage is the stats.
func StatsPage(s *Session) Dialog { return s.page(words.Stats, s.view().Stats()) }

// HelpPage explains every game.
func HelpPage(s *Session) Dialog {
	var texts []string
	for _, game := range Games {
		texts = append(texts, prose.Lines(prose.Heading(s.say(game.Title)), s.say(game.help)))
	}
	return s.page(words.HowToPlay, prose.Paragraphs(append(texts, s.say(words.HelpEnd))...))
}

// MessagePage is any other text.
func MessagePage(text string) Page {
	return func(s *Session) Dialog { return s.page(words.Hitoiki, text) }
}

func (s *Session) page(title words.Phrase, text string) Dialog {
	return Dialog{Kind: Message, Title: s.say(title), Text: text, OK: s.say(words.OK)}
}

// Show shows the page by itself.
func (p Page) Show(s *Session) {
	for p != nil {
		p = s.showPage(p)
	}
}

// Interject shows a page in place of the open dialog, which then comes back. Any goroutine may call it.
func (s *Session) Interject(page Page) {
	select {
	case s.pages <- page:
	default: // one is on its way
	}
}

// Unshown is a page that was interjected too late for the last dialog, or nil.
func (s *Session) Unshown() Page {
	select {
	case page := <-s.pages:
		return page
	default:
		return nil
	}
}

// Reopen closes the open dialog and shows it again, which brings it forward on any desktop.
func (s *Session) Reopen() { s.Interject(func(*Session) Dialog { return Dialog{} }) }

// showPage returns the next page, if one has closed this.
func (s *Session) showPage(page Page) (next Page) {
	if d := page(s); d != (Dialog{}) {
		_, next = s.showUntilPage(d)
	}
	return next
}

// showUntilPage returns the page that closed the dialog, if one did.
func (s *Session) showUntilPage(d Dialog) (Answer, Page) {
	ctx, cancel := context.WithCancel(s.ctx)
	interjected := make(chan Page)
	go func() {
		var page Page
		select {
		case page = <-s.pages:
			cancel()
		case <-ctx.Done():
		}
		interjected <- page
	}()
	answer, err := s.screen.Show(ctx, d)
	cancel()
	switch page := <-interjected; {
	case page != nil && err == nil: // the answer came first, so the page goes before the next dialog
		s.Interject(page)
	case page != nil && s.ctx.Err() == nil:
		return Answer{}, page
	case err != nil:
		s.err, answer = err, Answer{}
	}
	return answer, nil
}
