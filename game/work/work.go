// Package work keeps slow jobs off a front end's loop. A job runs elsewhere and
// returns a function that the loop later calls to take in the result, so that
// the game's state needs no locks.
package work

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// Job does slow work and returns what the loop should then do, or nil.
type Job func() (apply func())

// Loop collects the results of jobs. The methods that apply them (Apply, Flush, Await and
// Settle) belong to the front end's goroutine, and the others may be called from any.
type Loop struct {
	ready chan struct{}
	jobs  sync.WaitGroup

	mu      sync.Mutex
	results []func()
	// queueEnds holds, for each queue with work, what closes once its last job has run.
	queueEnds map[string]chan struct{}
}

// NewLoop returns a loop with nothing to do.
func NewLoop() *Loop {
	return &Loop{ready: make(chan struct{}, 1), queueEnds: map[string]chan struct{}{}}
}

// Go starts a job at once. Its result is dropped if ctx has ended by the time
// that it would be applied.
func (l *Loop) Go(ctx context.Context, job Job) {
	l.jobs.Go(func() { l.run(ctx, job) })
}

// Queue runs a job after every job queued before it. Writes go this way.
func (l *Loop) Queue(job Job) { l.QueueOn("", job) }

// QueueOn is Queue on a queue of its own name, which waits for no other.
func (l *Loop) QueueOn(name string, job Job) {
	done := make(chan struct{})
	l.mu.Lock()
	previous := l.queueEnds[name]
	l.queueEnds[name] = done
	l.mu.Unlock()

	l.jobs.Go(func() {
		if previous != nil {
			<-previous
		}
		l.run(context.Background(), job)

		l.mu.Lock()
		defer l.mu.Unlock()
		if l.queueEnds[name] == done {
			delete(l.queueEnds, name)
		}
		close(done)
	})
}

// run moves a job's panic to the loop, whose deferred calls then save the game
// and give the terminal back.
func (l *Loop) run(ctx context.Context, job Job) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			l.Post(context.Background(), func() { panic(report) })
		}
	}()
	l.Post(ctx, job())
}

// Post hands the loop a result, such as the progress of a job that goes on.
func (l *Loop) Post(ctx context.Context, apply func()) {
	if apply == nil {
		return
	}
	l.mu.Lock()
	l.results = append(l.results, func() {
		if ctx.Err() == nil {
			apply()
		}
	})
	l.mu.Unlock()

	select {
	case l.ready <- struct{}{}:
	default: // the loop has been woken already
	}
}

// Ready receives a value when there may be results to apply.
func (l *Loop) Ready() <-chan struct{} { return l.ready }

// Apply takes in the results so far, and reports whether there were any.
func (l *Loop) Apply() bool {
	l.mu.Lock()
	results := l.results
	l.results = nil
	l.mu.Unlock()
	for _, apply := range results {
		apply()
	}
	return len(results) > 0
}

// Flush waits for the queued jobs and applies the results, until none are left.
func (l *Loop) Flush() {
	for {
		end := l.anyQueueEnd()
		if end != nil {
			<-end
		} else if !l.Apply() { // a result may queue another job
			return
		}
	}
}

// Await waits for the jobs that are on one queue now, and applies the results so far.
func (l *Loop) Await(name string) {
	l.mu.Lock()
	end := l.queueEnds[name]
	l.mu.Unlock()
	if end != nil {
		<-end
	}
	l.Apply()
}

func (l *Loop) anyQueueEnd() chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, end := range l.queueEnds {
		return end
	}
	return nil
}

// Settle is Flush for every job, queued or not. It lets a test wait until nothing is left to happen.
func (l *Loop) Settle() {
	l.jobs.Wait()
	for l.Apply() {
		l.jobs.Wait()
	}
}
