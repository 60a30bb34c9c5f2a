// Package pool shares a search among goroutines, and stops it promptly.
package pool

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Stopped reports whether ctx has ended. It yields first: while searches fill
// every core, the timer or goroutine that would end ctx is otherwise kept
// waiting for 10 ms or more. Call it about once a millisecond.
func Stopped(ctx context.Context) bool {
	runtime.Gosched()
	return ctx.Err() != nil
}

// Share calls do for each job from 0 to jobs-1, starting them in order on up
// to workers goroutines. These are numbered from 0, which is the caller's.
func Share(workers, jobs int, do func(worker, job int)) {
	var taken atomic.Int64
	work := func(worker int) {
		for {
			job := int(taken.Add(1)) - 1
			if job >= jobs {
				return
			}
			do(worker, job)
		}
	}

	var others sync.WaitGroup
	for worker := 1; worker < min(workers, jobs); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}
