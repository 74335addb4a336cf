package instance

import (
	"net"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

// held is global so that the garbage collector does not close the lock.
var held *flock.Flock

// path is not in the temporary folder, which is swept every few days. It is short, as a socket's holds 104 bytes.
func (a Address) path() string {
	const digits = 12
	support, _ := os.UserConfigDir() // With no home, Claim fails below.
	return filepath.Join(support, "hitoiki", string(a[len(a)-digits:]))
}

// Claim makes this process the instance, or returns ErrRunning.
func (a Address) Claim() (*Listener, error) {
	if err := os.MkdirAll(filepath.Dir(a.path()), 0o700); err != nil {
		return nil, err
	}
	held = flock.New(a.path() + ".lock")
	if locked, err := held.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrRunning
	}
	_ = os.Remove(a.path()) // An earlier instance may have left its socket.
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
