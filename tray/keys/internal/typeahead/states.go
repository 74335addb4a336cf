package typeahead

import "slices"

// state says where keys go. The package comment describes each.
type state string

const (
	idle          state = "idle"
	held          state = "held"
	waiting       state = "waiting"
	open          state = "open"
	answered      state = "answered"
	answeredAhead state = "answeredAhead"
	dismissed     state = "dismissed"
	away          state = "away"
	leaving       state = "leaving"
	leftInGap     state = "leftInGap"
	opening       state = "opening"
	yielding      state = "yielding"
	left          state = "left"
	ending        state = "ending"
	returning     state = "returning"
)

// gap is the states between one dialog and the next, while the player is still at the game.
var gap = []state{held, waiting, answered, answeredAhead, dismissed}

func (s state) in(states ...state) bool { return slices.Contains(states, s) }

func (s state) isClosing() bool { return s.in(answered, answeredAhead, dismissed) }

func (s state) hasLeft() bool { return s.in(leaving, leftInGap, opening, yielding, left) }

func (s state) queuesKeys() bool { return !s.in(idle, open, away, leftInGap, left) }

// event is something that can change the state.
type event string

const (
	hold           event = "hold"
	raise          event = "raise"
	expect         event = "expect"
	expectInFront  event = "expectInFront"
	release        event = "release"
	answer         event = "answer"
	answerAhead    event = "answerAhead"
	dismiss        event = "dismiss"
	cutShort       event = "cutShort"
	shortcut       event = "shortcut"
	click          event = "click"
	clickByDialog  event = "clickByDialog"
	dialogFocused  event = "dialogFocused"
	dialogBlurred  event = "dialogBlurred"
	dialogOpened   event = "dialogOpened"
	dialogSettled  event = "dialogSettled"
	workFocused    event = "workFocused"
	homeFocused    event = "homeFocused"
	oursFocused    event = "oursFocused"
	timeout        event = "timeout"
	timeoutDialog  event = "timeoutDialog"
	timeoutNowhere event = "timeoutNowhere"
)

// action is what a transition does with the queued keys.
type action string

const (
	keep       action = "keep"
	drop       action = "drop"
	dropTyping action = "dropTyping"
	toDialog   action = "toDialog"
	toUser     action = "toUser"
)

type transition struct {
	on   event
	from []state
	to   state
	keys action
}

// transitions is the whole machine. An event changes nothing in a state that has no row for it.
// A test keeps the table in the package comment the same as this one.
var transitions = []transition{
	{hold, []state{idle, waiting, open, away, left}, held, keep},
	{hold, []state{opening, yielding, returning}, held, toUser},
	{hold, []state{leaving, leftInGap}, answeredAhead, toUser},
	{raise, []state{held}, waiting, keep},
	{raise, []state{leaving, leftInGap, opening, yielding, left}, away, toUser},
	{expectInFront, []state{leaving, leftInGap, opening, yielding, left}, opening, keep},
	{expect, []state{held, open, answered, answeredAhead, dismissed, away}, waiting, keep},
	{expect, []state{leaving, yielding}, yielding, keep},
	{expect, []state{leftInGap}, left, keep},
	{release, []state{held, waiting, open, answeredAhead}, returning, drop},
	{release, []state{answered, dismissed, leaving, opening, yielding, ending}, returning, keep},
	{release, []state{away, leftInGap, left}, idle, keep},

	{answer, []state{open}, answered, keep},
	{answerAhead, []state{open}, answeredAhead, keep},
	{dismiss, []state{open}, dismissed, keep},
	{cutShort, gap, ending, drop},
	{shortcut, []state{waiting}, opening, dropTyping},
	{shortcut, []state{held, answered, answeredAhead}, leaving, dropTyping},
	{shortcut, []state{dismissed}, leaving, keep},
	{clickByDialog, []state{held, waiting}, away, drop},
	{click, []state{returning}, idle, toUser},

	{dialogFocused, []state{waiting, away}, open, toDialog},
	{dialogBlurred, []state{open}, away, keep},
	{dialogOpened, []state{opening}, yielding, keep},
	{dialogSettled, []state{left}, away, keep},
	{workFocused, []state{leaving}, leftInGap, toUser},
	{workFocused, []state{yielding}, left, toUser},
	{homeFocused, []state{returning}, idle, toUser},
	{oursFocused, []state{leftInGap}, leaving, keep},
	{oursFocused, []state{left}, yielding, keep},
	{timeoutDialog, gap, open, toDialog},
	{timeoutNowhere, []state{leaving}, leftInGap, toUser},
	{timeoutNowhere, []state{yielding}, left, toUser},
	{timeout, gap, away, drop},
	{timeout, []state{leaving, opening, yielding, ending}, away, toUser},
	{timeout, []state{returning}, idle, toUser},
}
