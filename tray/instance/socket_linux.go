package instance

import (
	"errors"
	"net"

	"golang.org/x/sys/unix"
)

// path is in the abstract namespace: binding is the lock, and a crash leaves nothing behind.
func (a Address) path() string { return "@" + string(a) }

// Claim makes this process the instance, or returns ErrRunning.
func (a Address) Claim() (*Listener, error) {
	listener, err := net.Listen("unix", a.path())
	if errors.Is(err, unix.EADDRINUSE) {
		return nil, ErrRunning
	}
	return &Listener{listener}, err
}

func peerOf(fd int) (uid int, err error) {
	peer, err := unix.GetsockoptUcred(fd, unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil {
		return 0, err
	}
	return int(peer.Uid), nil
}
