package picture

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"time"
)

// The HEIC and AVIF decoders cannot be interrupted, even by Go's scheduler, so
// while one runs, a garbage collection stalls its whole process. In a child
// process it stalls nothing, and it can be ended.

// childVariable is set in the environment of a child that is to decode.
const childVariable = "SLIDEPUZZLE_DECODE"

// childProgram is this program's path, if it may be started as a child.
var childProgram string

// UseChildProcesses lets loads hand HEIC and AVIF pictures to copies of this
// program, so that a window stays smooth and cancelling frees all their memory.
// Call it first in main. In such a copy it serves its parent, and exits.
func UseChildProcesses() {
	if os.Getenv(childVariable) == "" {
		childProgram, _ = os.Executable() // without it, loads stay in this process
		return
	}
	runtime.GOMAXPROCS(1)
	// A decoder leaves huge buffers behind as its memory grows. A limit below
	// their size makes the runtime give each back to the system at once.
	debug.SetMemoryLimit(64 << 20)
	serveParent(os.Stdin, os.Stdout)
	os.Exit(0)
}

// A reply is the pixels that a job asked for, or why there are none.
type reply struct {
	Pix     []byte
	Problem Problem
	Cause   string
}

// serveParent does jobs until the pipes close, as they do however the parent ends.
func serveParent(in io.Reader, out io.Writer) {
	jobs, replies := gob.NewDecoder(in), gob.NewEncoder(out)
	for {
		var job tileJob
		if jobs.Decode(&job) != nil {
			return
		}
		var r reply
		if img, err := job.decode(); err == nil {
			r.Pix = img.Pix
		} else {
			r.Problem, r.Cause = new(source).explain(err).Problem, err.Error()
		}
		if replies.Encode(r) != nil {
			return
		}
	}
}

// A child is a process that does one job at a time.
type child struct {
	process *exec.Cmd
	jobs    *gob.Encoder
	replies *gob.Decoder
	retire  *time.Timer // runs while it is idle
}

// idleChildren have compiled their decoder, which takes as long as ten tiles.
var idleChildren = make(chan *child, mostDecoders)

// hireChild returns an idle child, or starts one.
func hireChild() (*child, error) {
	for {
		select {
		case c := <-idleChildren:
			if c.retire.Stop() {
				return c, nil
			}
		default:
			return startChild()
		}
	}
}

func startChild() (*child, error) {
	process := exec.Command(childProgram)
	process.Env, process.SysProcAttr = append(os.Environ(), childVariable+"=1"), windowless()
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &child{process: process, jobs: gob.NewEncoder(in), replies: gob.NewDecoder(out)}, process.Start()
}

// rest keeps the child for the next tile, if that comes soon.
func (c *child) rest() {
	const patience = 30 * time.Second
	c.retire = time.AfterFunc(patience, c.end)
	idleChildren <- c
}

func (c *child) end() {
	_ = c.process.Process.Kill() // it may have crashed already
	_ = c.process.Wait()
}

// do runs a job. A long one is killed if ctx ends, and its child is not kept,
// for it has grown. A short one is left to finish.
func (c *child) do(ctx context.Context, j tileJob) (*image.RGBA, error) {
	const shortPixels = 2_000_000
	long := pixelsIn(j.Coded) > shortPixels
	if long {
		defer context.AfterFunc(ctx, func() { _ = c.process.Process.Kill() })()
	}
	var r reply
	err := c.jobs.Encode(j)
	if err == nil {
		err = c.replies.Decode(&r)
	}
	if err != nil || long {
		c.end()
	} else {
		c.rest()
	}
	switch {
	case err != nil:
		return nil, cmp.Or(ctx.Err(), errors.New("the decoding process ended: "+err.Error()))
	case r.Problem != 0:
		return nil, &Error{r.Problem, errors.New(r.Cause)}
	}
	return &image.RGBA{Pix: r.Pix, Stride: 4 * j.Size.X, Rect: image.Rectangle{Max: j.Size}}, nil
}
