package instance

import (
	"errors"
	"net"
	"os"
	"strings"

	"github.com/Microsoft/go-winio"
	"golang.org/x/sys/windows"
)

var allowSetForegroundWindow = windows.NewLazySystemDLL("user32.dll").NewProc("AllowSetForegroundWindow")

const anyProcess = ^uintptr(0)

func userSID() string {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return "OW" // whoever owns the pipe
	}
	return user.User.Sid.String()
}

func identity(home string) string { return userSID() + " " + strings.ToLower(home) }

func (a Address) path() string { return `\\.\pipe\` + string(a) }

// Claim makes this process the instance, or returns ErrRunning. The mutex lasts as long as the process.
func (a Address) Claim() (net.Listener, error) {
	mutex, err := windows.CreateMutex(nil, false, windows.StringToUTF16Ptr(`Global\`+string(a)))
	if errors.Is(err, windows.ERROR_ALREADY_EXISTS) || errors.Is(err, windows.ERROR_ACCESS_DENIED) {
		_ = windows.CloseHandle(mutex) // or it would outlive its owner
		return nil, ErrRunning
	} else if err != nil {
		return nil, err
	}
	return winio.ListenPipe(a.path(), &winio.PipeConfig{SecurityDescriptor: "D:P(A;;GA;;;" + userSID() + ")"})
}

func (a Address) dial() (net.Conn, error) {
	// The user has just started us, so the right to the foreground is ours to pass on.
	_, _, _ = allowSetForegroundWindow.Call(anyProcess)
	timeout := patience
	conn, err := winio.DialPipe(a.path(), &timeout)
	if errors.Is(err, os.ErrNotExist) {
		return nil, ErrNotRunning
	}
	return conn, err
}

// isSameUser is settled by the pipe's security descriptor before there is a connection.
func isSameUser(net.Conn) bool { return true }
