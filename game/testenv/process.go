package testenv

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// Start starts a process that ends with the test.
func Start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { Stop(cmd, syscall.SIGTERM) })
}

// Stop ends a process with a signal, and waits for it. One that does not obey is killed.
func Stop(cmd *exec.Cmd, signal os.Signal) {
	const timeToTidyUp = 5 * time.Second
	if cmd.ProcessState != nil {
		return
	}
	kill := func() { _ = cmd.Process.Kill() } // it may have ended already
	if err := cmd.Process.Signal(signal); err != nil {
		kill()
	}
	timer := time.AfterFunc(timeToTidyUp, kill)
	defer timer.Stop()
	_ = cmd.Wait() // it only reports the signal
}
