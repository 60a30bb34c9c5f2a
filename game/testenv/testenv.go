// Package testenv is what the tests of all packages ask of the computer that
// they run on. Only tests import it.
package testenv

import (
	"os"
	"os/exec"
	"testing"
	"time"
)

// Patience bounds a wait that ends at once unless something is broken.
const Patience = 30 * time.Second

// Full reports whether this is the full test, in which nothing may be skipped.
func Full() bool {
	return os.Getenv("SLIDEPUZZLE_FULL_TEST") != ""
}

// OnlyInFull skips a test that is slow or needs much installed, unless this is the full test.
func OnlyInFull(t testing.TB) {
	t.Helper()
	if !Full() {
		t.Skip(`it is left to "make full-test"`)
	}
}

// Missing ends a test that lacks something. It fails the full test, and skips any other.
func Missing(t testing.TB, what string) {
	t.Helper()
	if Full() {
		t.Fatalf("the full test needs %s", what)
	}
	t.Skipf("it needs %s", what)
}

// Need ends a test, as Missing does, unless all the programs are installed.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(t, "the program "+program)
		}
	}
}

// Await waits until something has come about, and fails the test if it never does.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	const interval = 20 * time.Millisecond
	deadline := time.Now().Add(Patience)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(interval)
	}
}
