//go:build !windows

package launch

import (
	"fmt"
	"os/exec"
	"syscall"
	"time"
)

// failureWait is how long a program is given to fail. On some desktops the
// opener runs for as long as the window that it opened, so it cannot be awaited.
const failureWait = 2 * time.Second

func run(program string, arguments ...string) error {
	command := exec.Command(program, arguments...)
	// In a session of its own, the browser outlives a Ctrl+C in the game's terminal.
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := command.Start(); err != nil {
		return err
	}

	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()

	select {
	case err := <-ended:
		if err != nil {
			return fmt.Errorf("%s: %w", program, err)
		}
		return nil
	case <-time.After(failureWait):
		return nil
	}
}
