package picture

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
)

// childVariable is set in the environment of a child that is to decode.
const childVariable = "SLIDEPUZZLE_DECODE"

// childProgram is this program's path, if it may be started as a child.
var childProgram string

// UseChildProcesses lets loads hand a large untiled HEIC or AVIF picture to a
// copy of this program, so that cancelling stops the work and frees its memory.
// Call it first in main. In such a copy it decodes and exits.
func UseChildProcesses() {
	if os.Getenv(childVariable) == "" {
		childProgram, _ = os.Executable() // without it, loads stay in this process
		return
	}
	// The decoder leaves huge buffers behind as its memory grows. A limit below
	// its needs makes the runtime give each back to the system at once.
	debug.SetMemoryLimit(200 << 20)
	if err := serveParent(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// serveParent reads a job and writes its pixels.
func serveParent(in io.Reader, out io.Writer) error {
	var job tileJob
	if err := gob.NewDecoder(in).Decode(&job); err != nil {
		return err
	}
	go func() {
		// The pipe closes when the parent ends, however it does.
		_, _ = io.Copy(io.Discard, in)
		os.Exit(1)
	}()
	img, err := job.decode()
	if err == nil {
		_, err = out.Write(img.Pix)
	}
	return err
}

func (j tileJob) decodeInChild(ctx context.Context) (*image.RGBA, error) {
	img := image.NewRGBA(image.Rectangle{Max: j.Size})
	pixels, complaint := bytes.NewBuffer(make([]byte, 0, len(img.Pix)+bytes.MinRead)), new(bytes.Buffer)
	child := exec.CommandContext(ctx, childProgram)
	child.Env, child.Stdout, child.Stderr = append(os.Environ(), childVariable+"=1"), pixels, complaint
	child.SysProcAttr = windowless()
	in, err := child.StdinPipe()
	if err != nil || child.Start() != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return j.decode() // the program may have been moved since it started
	}
	sendErr := gob.NewEncoder(in).Encode(j)
	if err := errors.Join(sendErr, child.Wait()); err != nil || copy(img.Pix, pixels.Bytes()) < len(img.Pix) {
		return nil, errors.Join(fmt.Errorf("the decoding process failed: %.200s", complaint), err)
	}
	return img, nil
}
