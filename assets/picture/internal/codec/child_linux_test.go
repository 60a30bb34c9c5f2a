package codec

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"slidepuzzle/game/testenv"
)

func TestMain(m *testing.M) {
	UseChildProcesses()
	m.Run()
}

// blackHEIC returns a job for a black square, as libheif encodes it.
func blackHEIC(t *testing.T, side int) Job {
	t.Helper()
	testenv.Need(t, "heif-enc")
	t.Chdir(t.TempDir())

	bounds := image.Rect(0, 0, side, side)
	original, err := os.Create("in.png")
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(original, image.NewGray(bounds)), original.Close()); err != nil {
		t.Fatal(err)
	}
	said, err := exec.Command("heif-enc", "-p", "preset=ultrafast", "-o", "out.heic", "in.png").CombinedOutput()
	if err != nil {
		t.Fatalf("heif-enc: %v: %s", err, said)
	}
	file, err := os.ReadFile("out.heic")
	if err != nil {
		t.Fatal(err)
	}
	return Job{Kind: HEVC, IsTile: true, File: file, Coded: bounds.Max, Area: bounds, Size: image.Pt(2, 2)}
}

func endIdleChildren() {
	for len(idleChildren) > 0 {
		c := <-idleChildren
		c.idleTimer.Stop()
		c.end()
	}
}

// killFirstChildren makes so many of the next children kill themselves as they start.
func killFirstChildren(t *testing.T, count int) {
	t.Helper()
	const script = "#!/bin/sh\necho >> \"$0.starts\"\n[ $(wc -l < \"$0.starts\") -gt %d ] || kill -9 $$\nexec '%s'\n"

	program := childProgram
	childProgram = filepath.Join(t.TempDir(), "child")
	if err := os.WriteFile(childProgram, fmt.Appendf(nil, script, count, program), 0o700); err != nil {
		t.Fatal(err)
	}
	endIdleChildren()
	t.Cleanup(func() {
		childProgram = program
		systemIsBroken.Store(false)
	})
}

func checkBlack(t *testing.T, job Job) {
	t.Helper()
	img, err := Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	if pixel := img.RGBAAt(1, 1); pixel.G > 2 || pixel.A != 255 {
		t.Errorf("black became %v", pixel)
	}
}

func TestAKilledChildGetsOneMoreTry(t *testing.T) {
	job := blackHEIC(t, 128)
	t.Setenv(DecodersVariable, SystemOnly)

	killFirstChildren(t, 1)
	checkBlack(t, job)

	killFirstChildren(t, 2)
	if _, err := Run(t.Context(), job); !errors.Is(err, ErrStopped) {
		t.Errorf("two deaths gave %v", err)
	}
}

func TestASystemDecoderThatCrashesGivesWayToTheBuiltInOne(t *testing.T) {
	job := blackHEIC(t, 128)
	killFirstChildren(t, 2)
	checkBlack(t, job)
	if !systemIsBroken.Load() {
		t.Error("the system's decoder would be tried again for every tile")
	}
}

func TestASystemLibraryThatCannotBeLoadedGivesWayToTheBuiltInOne(t *testing.T) {
	testenv.OnlyInFull(t)
	job := blackHEIC(t, 128)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "libheif.so.1"), []byte("not a library"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("LD_LIBRARY_PATH", folder)
	endIdleChildren()
	t.Cleanup(endIdleChildren)

	if _, err := askSystem(t.Context(), request{Job: job}); !errors.Is(err, ErrNoDecoder) {
		t.Errorf("the system gave %v", err)
	}
	checkBlack(t, job)
}

func TestAChildCannotPassItsCapOnMemory(t *testing.T) {
	job := blackHEIC(t, 128)
	job.Size = image.Pt(20_000, 20_000) // a result of 1.6 GB, which no estimate foresees
	if _, err := askSystem(t.Context(), request{Job: job}); !errors.Is(err, ErrOutOfMemory) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingEndsAChildWithALargeJob(t *testing.T) {
	testenv.OnlyInFull(t)
	job := blackHEIC(t, 1536)
	c, err := startChild()
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = c.ask(ctx, request{Task: decodeBuiltIn, Job: job})
	if !errors.Is(err, context.Canceled) || c.command.ProcessState == nil {
		t.Errorf("it gave %v, and its state is %v", err, c.command.ProcessState)
	}
}
