package placement

import (
	"image"
	"io"
	"log"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/xinerama"
	"github.com/jezek/xgb/xproto"
)

// Placer keeps dialogs where one was dragged, on X11. zenity always asks for the centre, so a new window is
// taken into one of ours, where its request to appear comes here and not to the window manager.
type Placer struct {
	x               *xgb.Conn
	root, holder    xproto.Window
	hasMonitors     bool
	isDialogProcess func(pid uintptr) bool

	// Only run touches these.
	saved   Position
	border  image.Point                     // what the frame adds to a dialog's size
	origins map[xproto.Window][]image.Point // where each open dialog may be without having been dragged
}

// NewPlacer is nil where there is no X server that can tell whose a window is.
func NewPlacer(isDialogProcess func(pid uintptr) bool) *Placer {
	xgb.Logger = log.New(io.Discard, "", 0)
	x, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	holder, err := xproto.NewWindowId(x)
	if err != nil || res.Init(x) != nil {
		x.Close()
		return nil
	}
	p := &Placer{isDialogProcess: isDialogProcess, x: x, root: xproto.Setup(x).DefaultScreen(x).Root, holder: holder, hasMonitors: xinerama.Init(x) == nil}
	p.origins = map[xproto.Window][]image.Point{}
	xproto.CreateWindow(x, 0, holder, p.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOutput, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureRedirect})
	go p.run()
	return p
}

// Watch listens for new windows until stop is called. Idle, none wakes us.
func (p *Placer) Watch() (stop func()) {
	listen := func(mask uint32) {
		if p != nil {
			xproto.ChangeWindowAttributes(p.x, p.root, xproto.CwEventMask, []uint32{mask})
		}
	}
	listen(xproto.EventMaskSubstructureNotify)
	return func() { listen(0) }
}

// run ignores errors, which are about windows that have gone.
func (p *Placer) run() {
	for {
		event, err := p.x.WaitForEvent()
		switch e := event.(type) {
		case xproto.CreateNotifyEvent:
			if !e.OverrideRedirect && p.isDialog(e.Window) {
				p.adopt(e.Window)
			}
		case xproto.ConfigureRequestEvent:
			xproto.ConfigureWindow(p.x, e.Window, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, []uint32{uint32(e.Width), uint32(e.Height)})
		case xproto.MapRequestEvent:
			p.release(e.Window)
		case xproto.MapNotifyEvent:
			if e.Event == e.Window {
				p.appeared(e.Window)
			}
		case xproto.ConfigureNotifyEvent:
			p.moved(e.Window)
		case xproto.UnmapNotifyEvent:
			delete(p.origins, e.Window)
		case nil:
			if err == nil {
				return
			}
		}
	}
}

func (p *Placer) isDialog(w xproto.Window) bool {
	reply, err := res.QueryClientIds(p.x, 1, []res.ClientIdSpec{{Client: uint32(w), Mask: res.ClientIdMaskLocalClientPID}}).Reply()
	return err == nil && len(reply.Ids) > 0 && len(reply.Ids[0].Value) > 0 && p.isDialogProcess(uintptr(reply.Ids[0].Value[0]))
}

func (p *Placer) adopt(w xproto.Window) {
	xproto.ChangeWindowAttributes(p.x, w, xproto.CwEventMask, []uint32{xproto.EventMaskStructureNotify})
	if p.saved.IsSet() {
		xproto.GrabServer(p.x)
		if tree, err := xproto.QueryTree(p.x, w).Reply(); err == nil && tree.Parent == p.root {
			xproto.ReparentWindow(p.x, w, p.holder, 0, 0)
		}
		xproto.UngrabServer(p.x)
	}
	if now, err := xproto.GetWindowAttributes(p.x, w).Reply(); err == nil && now.MapState == xproto.MapStateViewable {
		p.appeared(w) // the window manager was quicker
	}
}

// release hands a window on to the window manager, as one that the user has placed.
func (p *Placer) release(w xproto.Window) {
	const userPosition, hintsLength = 1, 18
	at := p.placeFor(p.bounds(w).Size().Add(p.border))
	hints := append(p.numbers(w, "WM_NORMAL_HINTS"), make([]int, hintsLength)...)[:hintsLength]
	hints[0], hints[1], hints[2] = hints[0]|userPosition, at.X, at.Y
	data := make([]byte, 4*hintsLength)
	for i, hint := range hints {
		xgb.Put32(data[4*i:], uint32(hint))
	}
	xproto.ChangeProperty(p.x, xproto.PropModeReplace, w, xproto.AtomWmNormalHints, xproto.AtomWmSizeHints, 32, hintsLength, data)
	xproto.ReparentWindow(p.x, w, p.root, int16(at.X), int16(at.Y))
	xproto.MapWindow(p.x, w)
}

// appeared moves a dialog that did not come through release, or whose window manager knew better.
func (p *Placer) appeared(w xproto.Window) {
	frame := p.frame(w)
	p.origins[w] = []image.Point{frame.Min}
	if !p.saved.IsSet() {
		return
	}
	if at := p.placeFor(frame.Size()); WasDragged(frame.Min, at) {
		p.origins[w] = append(p.origins[w], at)
		xproto.ConfigureWindow(p.x, w, xproto.ConfigWindowX|xproto.ConfigWindowY, []uint32{uint32(at.X), uint32(at.Y)})
	}
}

func (p *Placer) moved(w xproto.Window) {
	if p.origins[w] == nil {
		return
	}
	frame := p.frame(w)
	if !frame.Empty() && !slices.ContainsFunc(p.origins[w], func(origin image.Point) bool { return !WasDragged(origin, frame.Min) }) {
		p.saved, p.border = Position(frame), frame.Size().Sub(p.bounds(w).Size())
		p.origins[w] = p.origins[w][:0] // from now on, any move counts
	}
}
