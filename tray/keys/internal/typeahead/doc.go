// Package typeahead keeps a game's keys out of the user's work. Each dialog is a new window, so between two
// of them the focus falls back to whatever the user was typing in. This machine queues the keys that are
// typed in that gap, and gives them to the next dialog. It has no clock and no window system of its own.
//
// # States
//
//	State          Keys go to  Meaning
//	idle           the user    No game is on.
//	held           the queue   A chord was pressed. An open dialog gets no keys until it is raised or replaced.
//	waiting        the queue   A dialog is on its way.
//	open           the dialog  The dialog has the focus.
//	answered       the queue   The player has sent the dialog a key that closes it.
//	answeredAhead  the queue   The same, but the key was typed before the dialog could be seen.
//	dismissed      the queue   The player has sent the dialog the key that leaves the game.
//	away           the user    The dialog is open, and the player is in another window.
//	leaving        the queue   The player has clicked or used a shortcut, and the last dialog is still closing.
//	leftInGap      the user    The player has left, and no dialog is expected yet.
//	opening        the queue   The player has left, but a new dialog may take the focus at any moment.
//	yielding       the queue   The focus is on its way back from that dialog to the player.
//	left           the user    The player has left, and the new dialog must not keep the focus.
//	ending         the queue   The player has cut a backlog short, and the game is ending.
//	returning      the queue   The game is over, and the focus is on its way back.
//
// # Events
//
// The game sends hold, raise, expect and release, by the methods of those names. On a system where every
// dialog takes the focus, expectInFront is tried before expect.
//
// The player sends answer, answerAhead and dismiss with a key that closes the dialog, and cutShort with Esc
// behind three or more Enters. A click is tried as clickByDialog if the dialog is on screen, then as click,
// and then as shortcut, which is also any key with Ctrl, Alt or Super.
//
// [Machine.Observe] sends the rest, from the focus and the time. A timeout is tried first as timeoutDialog if
// the dialog has the focus, or as timeoutNowhere if no window has.
//
// # Transitions
//
// The last column says what becomes of the queue. dropTyping keeps only the modifiers that are still down.
//
//	Event           From                                                 To             Queue
//	hold            idle waiting open away left                          held           keep
//	hold            opening yielding returning                           held           toUser
//	hold            leaving leftInGap                                    answeredAhead  toUser
//	raise           held                                                 waiting        keep
//	raise           leaving leftInGap opening yielding left              away           toUser
//	expectInFront   leaving leftInGap opening yielding left              opening        keep
//	expect          held open answered answeredAhead dismissed away      waiting        keep
//	expect          leaving yielding                                     yielding       keep
//	expect          leftInGap                                            left           keep
//	release         held waiting open answeredAhead                      returning      drop
//	release         answered dismissed leaving opening yielding ending   returning      keep
//	release         away leftInGap left                                  idle           keep
//	answer          open                                                 answered       keep
//	answerAhead     open                                                 answeredAhead  keep
//	dismiss         open                                                 dismissed      keep
//	cutShort        held waiting answered answeredAhead dismissed        ending         drop
//	shortcut        waiting                                              opening        dropTyping
//	shortcut        held answered answeredAhead                          leaving        dropTyping
//	shortcut        dismissed                                            leaving        keep
//	clickByDialog   held waiting                                         away           drop
//	click           returning                                            idle           toUser
//	dialogFocused   waiting away                                         open           toDialog
//	dialogBlurred   open                                                 away           keep
//	dialogOpened    opening                                              yielding       keep
//	dialogSettled   left                                                 away           keep
//	workFocused     leaving                                              leftInGap      toUser
//	workFocused     yielding                                             left           toUser
//	homeFocused     returning                                            idle           toUser
//	oursFocused     leftInGap                                            leaving        keep
//	oursFocused     left                                                 yielding       keep
//	timeoutDialog   held waiting answered answeredAhead dismissed        open           toDialog
//	timeoutNowhere  leaving                                              leftInGap      toUser
//	timeoutNowhere  yielding                                             left           toUser
//	timeout         held waiting answered answeredAhead dismissed        away           drop
//	timeout         leaving opening yielding ending                      away           toUser
//	timeout         returning                                            idle           toUser
package typeahead
