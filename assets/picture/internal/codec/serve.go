package codec

import (
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"slidepuzzle/assets/picture/internal/system"
)

// childVariable is set in the environment of a copy of this program that is to decode.
const childVariable = "SLIDEPUZZLE_DECODE"

// childProgram is this program's path, if it may be started as a child.
var childProgram string

// UseChildProcesses lets jobs run in copies of this program. In such a copy, it
// serves its parent and then exits.
func UseChildProcesses() {
	if os.Getenv(childVariable) == "" {
		childProgram, _ = os.Executable() // without it, jobs stay in this process
		return
	}

	// A decoder leaves huge buffers behind as its memory grows. A limit below
	// their size makes the runtime give each back to the system at once.
	const softLimit = 64 << 20
	debug.SetMemoryLimit(softLimit)
	runtime.GOMAXPROCS(1)
	runtime.LockOSThread() // Windows ties its decoders to a thread

	serveParent()
	os.Exit(0)
}

// serveParent answers requests until the pipes close, as they do however the parent ends.
func serveParent() {
	requests := gob.NewDecoder(os.Stdin)
	replies := gob.NewEncoder(os.Stdout)
	for {
		var r request
		if err := requests.Decode(&r); err != nil {
			return
		}
		if err := replies.Encode(serve(r)); err != nil {
			return
		}
	}
}

type task int

const (
	decodeBySystem task = iota
	decodeBuiltIn
	inspectBySystem
)

type request struct {
	Task task
	Job  Job
}

// A reply is what a request asked for, or why it failed.
type reply struct {
	Picture *image.RGBA
	Header  system.Header

	Failure string // empty on success
	Cause   int    // an index into knownCauses, or -1
}

// knownCauses are the errors that must still be recognised after they have crossed the pipe.
var knownCauses = []error{ErrNoDecoder, ErrOutOfMemory, errors.ErrUnsupported, system.ErrCutOff}

func failure(err error) reply {
	return reply{
		Failure: err.Error(),
		Cause:   slices.IndexFunc(knownCauses, func(known error) bool { return errors.Is(err, known) }),
	}
}

func (r reply) err() error {
	switch {
	case r.Failure == "":
		return nil
	case r.Cause >= 0 && r.Cause < len(knownCauses):
		return fmt.Errorf("%w: %s", knownCauses[r.Cause], r.Failure)
	default:
		return errors.New(r.Failure)
	}
}

// serve does a request in this process.
func serve(r request) (answer reply) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = failure(fmt.Errorf("decoder panicked: %v", cause))
		}
	}()

	var err error
	switch r.Task {
	case decodeBySystem:
		answer.Picture, err = r.Job.decodeBySystem()
	case decodeBuiltIn:
		answer.Picture, err = r.Job.decodeBuiltIn()
	case inspectBySystem:
		answer.Header, err = system.InspectFile(r.Job.File)
	}
	if err != nil {
		return failure(err)
	}
	return answer
}
