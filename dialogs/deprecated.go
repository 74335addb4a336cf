package dialogs

// ShowStats shows the stats.
//
// Deprecated: Use [StatsPage].
func (s *Session) ShowStats() { Page(StatsPage).Show(s) }

// HowToPlay explains every game.
//
// Deprecated: Use [HelpPage].
func (s *Session) HowToPlay() { Page(HelpPage).Show(s) }
