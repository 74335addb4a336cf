package placement

import (
	"image"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xinerama"
	"github.com/jezek/xgb/xproto"
)

// placeFor uses the monitor nearest to the saved position, less the panels.
func (p *Placer) placeFor(size image.Point) image.Point {
	monitors := []image.Rectangle{p.bounds(p.root)}
	if p.hasMonitors {
		if reply, err := xinerama.QueryScreens(p.x).Reply(); err == nil && len(reply.ScreenInfo) > 0 {
			monitors = nil
			for _, s := range reply.ScreenInfo {
				monitors = append(monitors, box(int(s.XOrg), int(s.YOrg), int(s.Width), int(s.Height)))
			}
		}
	}
	middle := p.saved.Min.Add(p.saved.Max).Div(2)
	distance := func(r image.Rectangle) int {
		return max(0, r.Min.X-middle.X, middle.X-r.Max.X) + max(0, r.Min.Y-middle.Y, middle.Y-r.Max.Y)
	}
	area := slices.MinFunc(monitors, func(a, b image.Rectangle) int { return distance(a) - distance(b) })
	if n := p.numbers(p.root, "_NET_WORKAREA"); len(n) >= 4 && area.Overlaps(box(n[0], n[1], n[2], n[3])) {
		area = area.Intersect(box(n[0], n[1], n[2], n[3]))
	}
	return p.saved.Place(size, area)
}

func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// bounds is empty for a window that has gone.
func (p *Placer) bounds(w xproto.Window) image.Rectangle {
	size, err := xproto.GetGeometry(p.x, xproto.Drawable(w)).Reply()
	if err != nil {
		return image.Rectangle{}
	}
	at, err := xproto.TranslateCoordinates(p.x, w, p.root, 0, 0).Reply()
	if err != nil {
		return image.Rectangle{}
	}
	return box(int(at.DstX), int(at.DstY), int(size.Width), int(size.Height))
}

// frame adds the window manager's border and title.
func (p *Placer) frame(w xproto.Window) image.Rectangle {
	r := p.bounds(w)
	if n := p.numbers(w, "_NET_FRAME_EXTENTS"); len(n) == 4 && !r.Empty() {
		return image.Rect(r.Min.X-n[0], r.Min.Y-n[2], r.Max.X+n[1], r.Max.Y+n[3])
	}
	return r
}

func (p *Placer) numbers(w xproto.Window, property string) (list []int) {
	atom, err := xproto.InternAtom(p.x, false, uint16(len(property)), property).Reply()
	if err != nil {
		return nil
	}
	reply, err := xproto.GetProperty(p.x, false, w, atom.Atom, xproto.GetPropertyTypeAny, 0, 32).Reply()
	if err != nil || reply.Format != 32 {
		return nil
	}
	for value := range slices.Chunk(reply.Value, 4) {
		list = append(list, int(int32(xgb.Get32(value))))
	}
	return list
}
