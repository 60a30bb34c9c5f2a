package picture

import (
	"context"
	"image"
	"runtime/debug"

	"golang.org/x/sync/semaphore"
)

// decodersMemory is the part of MaxMemory that decoders may take. The rest is
// for the finished picture and the program itself.
const decodersMemory = MaxMemory - 350_000_000

// memory is shared by the loads that run at once, so that together they stay
// within the limit too.
var memory = semaphore.NewWeighted(decodersMemory)

// reserve waits until there is room to decode a picture, and returns what gives
// the room back.
func reserve(ctx context.Context, h header) (release func(), err error) {
	const (
		finishedPicture = 40_000_000
		// Garbage of this size is returned to the system at once. An idle game
		// would otherwise hold it for minutes.
		worthReturning = 100_000_000
	)
	share := min(h.memory+finishedPicture, decodersMemory)
	if err := memory.Acquire(ctx, share); err != nil {
		return func() {}, err
	}
	return func() {
		if share > worthReturning {
			debug.FreeOSMemory()
		}
		memory.Release(share)
	}, nil
}

func pixelsIn(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
