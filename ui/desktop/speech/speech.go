// Package speech says text in the system's own voice: speech-dispatcher on
// Linux, SAPI on Windows, and the say command on macOS.
package speech

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A voice is an open line to the system's speech. Its methods may block.
type voice interface {
	// say cuts off what is being said, and starts on a text, which may be empty.
	say(text, language string) error
	close()
}

type utterance struct {
	text     string
	language string
}

// Speaker speaks in the background. Use it from one goroutine.
type Speaker struct {
	failed    func()
	installed func() bool
	broken    atomic.Bool // the last text could not be said

	next chan utterance // nil until there is something to say
	done chan struct{}
}

// New returns a Speaker, and starts nothing. It calls failed, on another
// goroutine, when a text could not be said and the one before it could.
func New(failed func()) *Speaker {
	return &Speaker{failed: failed, installed: sync.OnceValue(isInstalled)}
}

// Missing reports whether the system is known to have no voice that works.
func (s *Speaker) Missing() bool {
	if s.next == nil { // nothing has been tried yet
		return !s.installed()
	}
	return s.broken.Load()
}

// Say cuts off what is being said, and says a text in the language of a BCP 47 code.
func (s *Speaker) Say(text, language string) {
	if s.next == nil {
		if text == "" {
			return
		}
		s.next = make(chan utterance, 1)
		s.done = make(chan struct{})
		go s.run()
	}
	select {
	case <-s.next: // drop a text that still waits, as this one would cut it off
	default:
	}
	s.next <- utterance{text: text, language: language}
}

// Close stops the speech, which might otherwise outlast the program. Say must not follow it.
func (s *Speaker) Close() {
	const patience = time.Second
	if s.next == nil {
		return
	}
	close(s.next)
	select {
	case <-s.done:
	case <-time.After(patience):
	}
}

func (s *Speaker) run() {
	runtime.LockOSThread() // SAPI belongs to the thread that opened it
	defer close(s.done)
	var line voice
	for next := range s.next {
		if line != nil && line.say(next.text, next.language) == nil {
			continue
		}
		// A voice may have been installed, or its server restarted, since the last try.
		if line != nil {
			line.close()
		}
		var err error
		line, err = openVoice()
		if err == nil {
			err = line.say(next.text, next.language)
		}
		wasBroken := s.broken.Swap(err != nil)
		if err != nil && !wasBroken {
			s.failed()
		}
	}
	if line != nil {
		line.close()
	}
}
