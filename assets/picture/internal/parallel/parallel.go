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
		workers sync.WaitGroup
		taken   atomic.Int64
		failure atomic.Pointer[any]
	)
	bands := (height + bandHeight - 1) / bandHeight
	for range min(runtime.GOMAXPROCS(0), bands) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.Store(&cause)
				}
			}()
			for {
				top := int(taken.Add(1)-1) * bandHeight
				if top >= height {
					return
				}
				work(top, min(top+bandHeight, height))
			}
		})
	}
	workers.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
