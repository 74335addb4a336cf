package wayland

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// The objects of a window's connection, numbered in the order in which they are made.
const (
	display uint32 = 1 + iota
	registry
	globalsListed
	compositor
	sharedMemory
	shell
	surface
	shellSurface
	toplevel
	pool
	buffer
)

// window is one transparent pixel, in the few requests of the Wayland protocol that it takes. It never asks
// for the keyboard, so it is told of no key. It goes with its connection, even if we are killed.
type window struct {
	conn    *net.UnixConn
	focused atomic.Bool
	blurs   atomic.Int32
	changed chan struct{}
}

func openWindow() (*window, error) {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: socket()})
	if err != nil {
		return nil, err
	}
	w := &window{conn: conn, changed: make(chan struct{}, 1)}
	if err := w.create(); err != nil {
		w.close()
		return nil, err
	}
	go w.serve()
	return w, nil
}

func (w *window) close() {
	if w != nil {
		_ = w.conn.Close()
	}
}

func (w *window) create() error {
	const (
		sync, getRegistry, bind                        = 0, 1, 0
		createSurface, createPool, createBuffer        = 0, 0, 0
		getShellSurface, getToplevel                   = 2, 1
		setTitle, setAppID, setMost, setLeast          = 2, 3, 7, 8
		pixelBytes, withAlpha, version, one     uint32 = 4, 0, 1, 1
	)
	w.request(display, getRegistry, registry)
	w.request(display, sync, globalsListed)
	globals, err := w.readGlobals()
	if err != nil {
		return err
	}
	for i, name := range []string{"wl_compositor", "wl_shm", "xdg_wm_base"} {
		if globals[name] == 0 {
			return fmt.Errorf("the compositor has no %s", name)
		}
		w.request(registry, bind, globals[name], name, version, compositor+uint32(i))
	}
	w.request(compositor, createSurface, surface)
	w.request(shell, getShellSurface, shellSurface, surface)
	w.request(shellSurface, getToplevel, toplevel)
	w.request(toplevel, setTitle, "Hitoiki")
	w.request(toplevel, setAppID, "hitoiki")
	w.request(toplevel, setMost, one, one) // with a fixed size, it is not tiled
	w.request(toplevel, setLeast, one, one)

	pixel, err := unix.MemfdCreate("pixel", unix.MFD_CLOEXEC)
	if err != nil {
		return err
	}
	err = unix.Ftruncate(pixel, int64(pixelBytes))
	if err == nil {
		_, _, err = w.conn.WriteMsgUnix(message(sharedMemory, createPool, pool, pixelBytes), unix.UnixRights(pixel), nil)
	}
	w.request(pool, createBuffer, buffer, uint32(0), one, one, pixelBytes, withAlpha)
	w.request(surface, commit)
	return errors.Join(err, unix.Close(pixel))
}

const attach, commit = 1, 6

func (w *window) readGlobals() (map[string]uint32, error) {
	globals := map[string]uint32{}
	if err := w.conn.SetReadDeadline(time.Now().Add(time.Second)); err != nil {
		return nil, err
	}
	for {
		object, opcode, args, err := w.event()
		if err != nil || object == globalsListed {
			return globals, errors.Join(err, w.conn.SetReadDeadline(time.Time{}))
		}
		if object == registry && opcode == 0 { // a number, then a name after its length
			name, _, _ := strings.Cut(string(args[8:]), "\x00")
			globals[name] = binary.NativeEndian.Uint32(args)
		}
	}
}

// serve answers the compositor until the connection ends.
func (w *window) serve() {
	const pong, acknowledge, activated = 3, 4, 4
	for {
		object, opcode, args, err := w.event()
		if err != nil {
			w.setFocused(false)
			return
		}
		switch {
		case opcode != 0: // each of these has its ping or its configure first
		case object == shell:
			w.request(shell, pong, binary.NativeEndian.Uint32(args))
		case object == shellSurface:
			w.request(shellSurface, acknowledge, binary.NativeEndian.Uint32(args))
			w.request(surface, attach, buffer, uint32(0), uint32(0))
			w.request(surface, commit)
		case object == toplevel: // a width, a height, then its states after their length
			states := slices.Collect(slices.Chunk(args[12:], 4))
			w.setFocused(slices.ContainsFunc(states, func(state []byte) bool { return binary.NativeEndian.Uint32(state) == activated }))
		}
	}
}

func (w *window) setFocused(isFocused bool) {
	if wasFocused := w.focused.Swap(isFocused); wasFocused && !isFocused {
		w.blurs.Add(1)
	}
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (w *window) awaitFocus(patience time.Duration) bool {
	for late := time.After(patience); !w.focused.Load(); {
		select {
		case <-w.changed:
		case <-late:
			return false
		}
	}
	return true
}

// request ignores an error, which the next read meets too.
func (w *window) request(object uint32, opcode uint16, args ...any) {
	_, _ = w.conn.Write(message(object, opcode, args...))
}

// message takes numbers and strings.
func message(object uint32, opcode uint16, args ...any) []byte {
	var body []byte
	for _, arg := range args {
		switch arg := arg.(type) {
		case uint32:
			body = binary.NativeEndian.AppendUint32(body, arg)
		case string:
			body = append(binary.NativeEndian.AppendUint32(body, uint32(len(arg)+1)), arg...)
			body = append(body, make([]byte, 4-len(arg)%4)...)
		}
	}
	header := binary.NativeEndian.AppendUint32(nil, object)
	return append(binary.NativeEndian.AppendUint32(header, uint32(8+len(body))<<16|uint32(opcode)), body...)
}

func (w *window) event() (object uint32, opcode uint16, args []byte, err error) {
	var header [2]uint32
	if err := binary.Read(w.conn, binary.NativeEndian, &header); err != nil {
		return 0, 0, nil, err
	}
	args = make([]byte, max(8, header[1]>>16)-8)
	_, err = io.ReadFull(w.conn, args)
	return header[0], uint16(header[1]), args, err
}
