package picture

import (
	"context"
	"errors"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/system"
)

// UseChildProcesses lets loads hand HEIC, AVIF and rarer pictures to copies of
// this program, where the system's decoders are safe to use, a window stays
// smooth, and cancelling frees all their memory. Call it first in main. In such
// a copy it serves its parent, and exits.
func UseChildProcesses() {
	codec.UseChildProcesses()
}

// WarmUp readies the HEIC decoder, which the first HEIC picture would otherwise
// wait for. Call it in the background while the player is choosing.
func WarmUp(ctx context.Context) {
	codec.WarmUp(ctx)
}

// explainDecoder names the failures of a child process that do not mean that
// the file is damaged. ifMissing is the problem if there was no decoder.
func explainDecoder(err error, ifMissing Problem) error {
	switch {
	case errors.Is(err, codec.ErrNoDecoder):
		return &Error{Problem: ifMissing, Cause: err}
	case errors.Is(err, codec.ErrOutOfMemory):
		return &Error{Problem: TooMuchMemory, Cause: err}
	case errors.Is(err, codec.ErrStopped):
		return &Error{Problem: DecoderStopped, Cause: err}
	case errors.Is(err, system.ErrCutOff):
		return &Error{Problem: CutOff, Cause: err}
	default:
		return cutOffIfShort(err)
	}
}
