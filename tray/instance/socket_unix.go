//go:build !windows

package instance

import (
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
)

type conn = net.Conn

// Listener takes commands on a Unix socket.
type Listener struct{ socket net.Listener }

func (l *Listener) accept() (conn, error) { return l.socket.Accept() }

func identity(home string) string { return fmt.Sprint(os.Getuid(), " ", home) }

func (a Address) dial() (net.Conn, error) {
	conn, err := net.DialTimeout("unix", a.path(), timeout)
	if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, os.ErrNotExist) {
		return nil, ErrNotRunning
	}
	return conn, err
}

// isSameUser asks the kernel who is at the other end.
func isSameUser(conn net.Conn) (same bool) {
	raw, err := conn.(*net.UnixConn).SyscallConn()
	return err == nil && raw.Control(func(fd uintptr) {
		uid, err := peerOf(int(fd))
		same = err == nil && uid == os.Getuid()
	}) == nil && same
}
