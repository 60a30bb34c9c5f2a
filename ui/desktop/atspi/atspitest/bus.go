// Package atspitest gives a test an accessibility bus of its own, and looks at
// programs through it as a screen reader does. It shares no code with package
// atspi, so that the two cannot agree on a mistake.
package atspitest

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"slidepuzzle/game/testenv"
)

const (
	launcherProgram = "/usr/libexec/at-spi-bus-launcher"
	registryName    = "org.a11y.atspi.Registry"
)

// Bus is a private session bus with the desktop's accessibility services on it.
type Bus struct {
	// Address is the value for DBUS_SESSION_BUS_ADDRESS.
	Address string

	t        testing.TB
	launcher dbus.BusObject
	conn     *dbus.Conn // to the accessibility bus
}

// Start starts a bus that ends with the test. Accessibility is switched off at first.
func Start(t testing.TB, display string) *Bus {
	t.Helper()
	testenv.Need(t, "dbus-daemon", launcherProgram)
	b := &Bus{t: t}
	// The test's own folder may have too long a name for a socket.
	dir, err := os.MkdirTemp("", "bus")
	b.must(err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	environment := []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + dir,
		"XDG_RUNTIME_DIR=" + dir,
		"DISPLAY=" + display,
		"GSETTINGS_BACKEND=memory",
	}

	daemon := exec.Command("dbus-daemon", "--session", "--nofork", "--print-address", "--address", "unix:dir="+dir)
	daemon.Env = environment
	stdout, err := daemon.StdoutPipe()
	b.must(err)
	testenv.Start(t, daemon)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	b.must(err)
	b.Address = strings.TrimSpace(line)

	// The first call starts the launcher, which ends when the session bus does.
	b.launcher = b.connect(b.Address).Object("org.a11y.Bus", "/org/a11y/bus")
	var address string
	b.must(b.launcher.Call("org.a11y.Bus.GetAddress", 0).Store(&address))
	b.conn = b.connect(address)
	return b
}

func (b *Bus) connect(address string) *dbus.Conn {
	conn, err := dbus.Connect(address, dbus.WithSignalHandler(dbus.NewSequentialSignalHandler()))
	b.must(err)
	b.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (b *Bus) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// Enable switches the desktop's accessibility on or off.
func (b *Bus) Enable(on bool) {
	b.t.Helper()
	b.must(b.launcher.SetProperty("org.a11y.Status.IsEnabled", dbus.MakeVariant(on)))
}
