package instance

import (
	"net"
	"syscall"
	"testing"
)

// stumbling fails its first few accepts.
type stumbling struct {
	net.Listener
	failures int
}

func (s *stumbling) Accept() (net.Conn, error) {
	if s.failures > 0 {
		s.failures--
		return nil, syscall.EMFILE
	}
	return s.Listener.Accept()
}

func TestCommandsOutliveAnAcceptError(t *testing.T) {
	address := AddressOf(t.TempDir())
	l, err := address.Claim()
	if err != nil {
		t.Fatal(err)
	}
	l.socket = &stumbling{l.socket, 3}
	defer func() { _ = l.socket.Close() }()
	go l.Serve(func(Request) Reply { return Reply{Paused: true} })
	if reply, err := address.Send(Request{Verb: Status}); err != nil || !reply.Paused {
		t.Error(reply, err)
	}
}
