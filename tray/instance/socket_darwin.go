package instance

import (
	"net"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

// held is kept from the garbage collector, which would close it.
var held *flock.Flock

// path is in the user's own temporary folder.
func (a Address) path() string { return filepath.Join(os.TempDir(), string(a)) }

// Claim makes this process the instance, or returns ErrRunning.
func (a Address) Claim() (*Listener, error) {
	held = flock.New(a.path() + ".lock")
	if locked, err := held.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrRunning
	}
	_ = os.Remove(a.path()) // the last instance's
	listener, err := net.Listen("unix", a.path())
	return &Listener{listener}, err
}

func peerOf(fd int) (uid int, err error) {
	peer, err := unix.GetsockoptXucred(fd, unix.SOL_LOCAL, unix.LOCAL_PEERCRED)
	if err != nil {
		return 0, err
	}
	return int(peer.Uid), nil
}
