package cli

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	xterm "golang.org/x/term"

	"slidepuzzle/game/solver"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(interface{ Fd() uintptr })
	return ok && xterm.IsTerminal(int(file.Fd()))
}

// progressLine shows on a terminal how a long search is going, and then wipes itself.
type progressLine struct {
	out     io.Writer
	latest  atomic.Pointer[solver.Progress]
	done    chan struct{}
	drawing sync.WaitGroup
}

// start returns the function for the solver to report to.
func (l *progressLine) start() func(solver.Progress) {
	l.done = make(chan struct{})
	l.drawing.Go(l.draw)
	return func(p solver.Progress) { l.latest.Store(&p) }
}

func (l *progressLine) stop() {
	if l.done != nil {
		close(l.done)
		l.drawing.Wait()
	}
}

func (l *progressLine) draw() {
	const width = 60
	began, shown, ticker := time.Now(), false, time.NewTicker(500*time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-l.done:
			if shown {
				_, _ = fmt.Fprintf(l.out, "\r%*s\r", width, "")
			}
			return
		case <-ticker.C:
		}
		if p := l.latest.Load(); p != nil {
			text := fmt.Sprintf("%.0fs: best so far %d moves; at least %d needed", time.Since(began).Seconds(), p.Best, p.AtLeast)
			_, _ = fmt.Fprintf(l.out, "\r%-*s", width, text)
			shown = true
		}
	}
}
