package picture

import (
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"slidepuzzle/assets/picture/internal/codec"
)

// decodersMemory is the part of MaxMemory that decoders may take. The rest is
// for the finished picture and the program itself.
const decodersMemory = codec.MemoryBudget

// memory is shared by the loads that run at once, so that together they stay
// within the limit too.
var memory = semaphore.NewWeighted(decodersMemory)

// reserveMemory waits until there is room for a decoder that takes so many bytes.
func (s *source) reserveMemory(bytes int64) error {
	const finishedPictureBytes = 40_000_000

	if bytes > decodersMemory {
		return &Error{Problem: TooMuchMemory}
	}
	s.releaseMemory() // waiting while holding some could block two loads for ever

	share := min(bytes+finishedPictureBytes, decodersMemory)
	if err := memory.Acquire(s.ctx, share); err != nil {
		return err
	}
	s.reserved = share
	return nil
}

func (s *source) releaseMemory() {
	// Garbage of this size is returned to the system at once. An idle game
	// would otherwise hold it for minutes.
	const worthReturning = 100_000_000

	if s.reserved > worthReturning {
		debug.FreeOSMemory()
	}
	memory.Release(s.reserved)
	s.reserved = 0
}
