package codec

import (
	"context"
	"errors"
	"image"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"slidepuzzle/assets/picture/internal/system"
)

// DecodersVariable names an environment variable that limits which decoders
// are used. BuiltInOnly and SystemOnly are the values that it may have.
const (
	DecodersVariable = "SLIDEPUZZLE_DECODERS"
	BuiltInOnly      = "built-in"
	SystemOnly       = "system"
)

// MostAtOnce is how many jobs run together: one for each core, up to a number whose memory stays modest.
var MostAtOnce = min(runtime.GOMAXPROCS(0), 8)

// jobSlots is shared by the pictures that load together. It serves their tiles in
// turn, so a preview does not wait for a whole picture.
var jobSlots = semaphore.NewWeighted(int64(MostAtOnce))

// systemIsBroken is set once the system's decoder has crashed or hung on a
// picture that the built-in one could read.
var systemIsBroken atomic.Bool

// Run does a job with the system's decoder, or with the built-in one if that is missing or fails.
func Run(ctx context.Context, job Job) (*image.RGBA, error) {
	if err := jobSlots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer jobSlots.Release(1)

	hasBuiltIn := job.hasBuiltInDecoder() && os.Getenv(DecodersVariable) != SystemOnly
	builtInFits := hasBuiltIn && job.builtInMemory() <= MemoryBudget

	systemErr := ErrNoDecoder
	if !builtInFits || !systemIsBroken.Load() {
		var answer reply
		answer, systemErr = askSystem(ctx, request{Task: decodeBySystem, Job: job})
		if systemErr == nil && builtInFits && mayHaveFailedSilently(answer.Picture) {
			systemErr = ErrNoDecoder
		}
		if systemErr == nil {
			return answer.Picture, nil
		}
	}

	switch {
	case hasBuiltIn && !builtInFits && errors.Is(systemErr, ErrNoDecoder):
		return nil, ErrOutOfMemory
	case !builtInFits || ctx.Err() != nil:
		return nil, systemErr
	}

	answer, err := askBuiltIn(ctx, job)
	if err == nil && errors.Is(systemErr, ErrStopped) {
		systemIsBroken.Store(true)
	}
	return answer.Picture, err
}

// mayHaveFailedSilently is for macOS, which decodes as it draws, and has no way to report a failure then.
func mayHaveFailedSilently(img *image.RGBA) bool {
	return runtime.GOOS == "darwin" && isBlack(img)
}

func isBlack(img *image.RGBA) bool {
	const bytesPerPixel = 4

	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		if max(pixel[0], pixel[1], pixel[2]) > 0 {
			return false
		}
	}
	return true
}

// Inspect asks the system's decoder for the header of a file of the kind OtherFile.
func Inspect(ctx context.Context, file []byte) (system.Header, error) {
	if err := jobSlots.Acquire(ctx, 1); err != nil {
		return system.Header{}, err
	}
	defer jobSlots.Release(1)

	answer, err := askSystem(ctx, request{Task: inspectBySystem, Job: Job{Kind: OtherFile, File: file}})
	return answer.Header, err
}

// WarmUp starts the children that the first HEIC picture would otherwise wait for.
func WarmUp(ctx context.Context) {
	const children, junkLength = 2, 64

	// A decoder is loaded, or compiled, before it finds that this is no picture.
	junk := Job{Kind: HEVC, IsTile: true, File: make([]byte, junkLength)}

	var warming sync.WaitGroup
	for range min(MostAtOnce, children) {
		warming.Go(func() {
			_, err := askSystem(ctx, request{Task: decodeBySystem, Job: junk})
			if errors.Is(err, ErrNoDecoder) {
				_, _ = askBuiltIn(ctx, junk)
			}
		})
	}
	warming.Wait()
}

// askSystem never loads the system's decoders into this process.
func askSystem(ctx context.Context, r request) (reply, error) {
	const hangTime = 2 * time.Minute

	if os.Getenv(DecodersVariable) == BuiltInOnly {
		return reply{}, ErrNoDecoder
	}

	timed, stop := context.WithTimeout(ctx, hangTime)
	defer stop()
	answer, err := askChild(timed, r)

	switch {
	case errors.Is(err, errNoChild):
		return reply{}, ErrNoDecoder
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		return reply{}, ErrStopped
	default:
		return answer, err
	}
}

func askBuiltIn(ctx context.Context, job Job) (reply, error) {
	r := request{Task: decodeBuiltIn, Job: job}
	answer, err := askChild(ctx, r)
	if errors.Is(err, errNoChild) {
		answer = serve(r)
		return answer, answer.err()
	}
	return answer, err
}

// askChild gives a request one more try, in a new child, if the first one ends without answering.
func askChild(ctx context.Context, r request) (reply, error) {
	first, err := takeChild()
	if err != nil {
		return reply{}, err
	}
	answer, err := first.ask(ctx, r)
	if !first.died || ctx.Err() != nil {
		return answer, err
	}

	second, err := startChild()
	if err != nil {
		return reply{}, err
	}
	return second.ask(ctx, r)
}
