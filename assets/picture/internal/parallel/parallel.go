// Package parallel shares the rows of a picture among the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Bands calls work for each band [top, bottom) of at most bandHeight rows, on
// several goroutines, and returns when all are done. A panic in work is raised
// again on the caller's goroutine, where it can be recovered.
func Bands(height, bandHeight int, work func(top, bottom int)) {
	var (
		workers    sync.WaitGroup
		bandsTaken atomic.Int64
		panicValue atomic.Pointer[any]
	)

	worker := func() {
		defer func() {
			if cause := recover(); cause != nil {
				panicValue.Store(&cause)
			}
		}()

		for {
			band := int(bandsTaken.Add(1)) - 1
			top := band * bandHeight
			if top >= height {
				return
			}
			work(top, min(top+bandHeight, height))
		}
	}

	bands := (height + bandHeight - 1) / bandHeight
	for range min(runtime.GOMAXPROCS(0), bands) {
		workers.Go(worker)
	}
	workers.Wait()

	if cause := panicValue.Load(); cause != nil {
		panic(*cause)
	}
}
