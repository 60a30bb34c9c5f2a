package codec

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

var errNoChild = errors.New("no child process can be started")

// A child is a process that serves one request at a time.
type child struct {
	command  *exec.Cmd
	requests *gob.Encoder
	replies  *gob.Decoder

	stderr     firstBytes  // may tell why it died
	overCap    atomic.Bool // it was killed for taking too much memory
	releaseCap func()
	idleTimer  *time.Timer // ends it if it is not needed again soon
	died       bool        // it ended without answering
}

// idleChildren are kept because loading a decoder takes as long as decoding several tiles.
var idleChildren = make(chan *child, MostAtOnce)

// takeChild returns an idle child, or starts one.
func takeChild() (*child, error) {
	for {
		select {
		case c := <-idleChildren:
			isAlive := c.idleTimer.Stop() // a timer that has fired has ended its child
			if isAlive {
				return c, nil
			}
		default:
			return startChild()
		}
	}
}

func startChild() (*child, error) {
	if childProgram == "" {
		return nil, errNoChild
	}

	c := &child{command: exec.Command(childProgram), releaseCap: func() {}}
	c.command.Env = append(os.Environ(), childVariable+"=1")
	c.command.Stderr = &c.stderr
	c.command.SysProcAttr = childAttributes()

	in, err := c.command.StdinPipe()
	if err != nil {
		return nil, errors.Join(errNoChild, err)
	}
	out, err := c.command.StdoutPipe()
	if err != nil {
		return nil, errors.Join(errNoChild, err)
	}
	if err := c.command.Start(); err != nil { // the program may have been moved since it started
		return nil, errors.Join(errNoChild, err)
	}
	c.requests = gob.NewEncoder(in)
	c.replies = gob.NewDecoder(out)

	// It has been given nothing to decode yet, so the cap comes in time. Where a
	// sandbox refuses the cap, the estimate from the header still guards the memory.
	_ = c.capMemory(MemoryCap)
	return c, nil
}

// ask sends a request and waits for the reply. A cancelled child is killed,
// unless its job is small and will soon be done anyway.
func (c *child) ask(ctx context.Context, r request) (reply, error) {
	const (
		smallPixels = 2_000_000
		smallTime   = 5 * time.Second
	)
	isSmall := r.Job.pixels() <= smallPixels

	answered := make(chan struct{})
	stopWatching := context.AfterFunc(ctx, func() {
		if isSmall {
			select {
			case <-answered:
				return
			case <-time.After(smallTime):
			}
		}
		c.kill()
	})
	answer, err := c.exchange(r)
	close(answered)
	stopWatching()

	if err != nil {
		c.end()
		c.died = true
		return reply{}, c.causeOfDeath(ctx)
	}
	if isSmall {
		c.keepIdle()
	} else {
		c.end() // it has grown, and would hold on to the memory
	}
	return answer, answer.err()
}

func (c *child) exchange(r request) (reply, error) {
	if err := c.requests.Encode(r); err != nil {
		return reply{}, err
	}
	var answer reply
	err := c.replies.Decode(&answer)
	return answer, err
}

func (c *child) causeOfDeath(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case c.overCap.Load() || c.stderr.mentionsMemory():
		return ErrOutOfMemory
	default:
		return fmt.Errorf("%w: %v", ErrStopped, c.command.ProcessState)
	}
}

// keepIdle keeps the child for the next tile, if that comes soon.
func (c *child) keepIdle() {
	const idleTime = 30 * time.Second

	c.idleTimer = time.AfterFunc(idleTime, c.end)
	select {
	case idleChildren <- c:
	default: // there are enough, and its timer will end it
	}
}

func (c *child) kill() {
	_ = c.command.Process.Kill() // it may have ended already
}

func (c *child) end() {
	c.kill()
	c.releaseCap()
	_ = c.command.Wait() // ProcessState tells how it ended
}

// firstBytes is a writer that keeps the start of what it is given.
type firstBytes []byte

func (f *firstBytes) Write(p []byte) (int, error) {
	const limit = 4 << 10

	room := limit - len(*f)
	*f = append(*f, p[:min(len(p), room)]...)
	return len(p), nil
}

// mentionsMemory looks for what Go and C++ say when they are refused memory.
func (f firstBytes) mentionsMemory() bool {
	for _, phrase := range []string{"out of memory", "cannot allocate memory", "bad_alloc"} {
		if bytes.Contains(f, []byte(phrase)) {
			return true
		}
	}
	return false
}
