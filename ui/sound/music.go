package sound

import "sync"

// fadeStep is the most that the gain moves in one frame: all the way in 0.2 s.
const fadeStep = 1 / (0.2 * sampleRate)

// music is the stream that the device reads. It fades between volumes and
// between tracks, and takes nothing from its feed while it is silent, so the
// tune goes on from where it stopped.
type music struct {
	mu           sync.Mutex
	gain, target float32
	feed         *feed
	next         *feed   // takes over when the gain has fallen to 0
	chunk        []frame // what is left of the feed's last chunk
}

func (m *music) fadeTo(gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.target = float32(gain)
}

func (m *music) changeTo(f *feed) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.next != nil {
		m.next.stop()
	}
	m.next = f
	m.changeIfSilent()
}

func (m *music) changeIfSilent() {
	if m.next == nil || m.gain > 0 {
		return
	}
	if m.feed != nil {
		m.feed.stop()
	}
	m.feed = m.next
	m.next = nil
	m.chunk = nil
}

// Read always fills p at once, with silence if need be. Oto reads the effects on
// the same goroutine, and polls a reader that comes back empty.
func (m *music) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.changeIfSilent()
	target := m.target
	if m.next != nil {
		target = 0
	}
	rest := p
	for len(rest) >= frameBytes && (m.gain > 0 || target > 0) && m.hasFrames() {
		if m.gain < target {
			m.gain = min(m.gain+fadeStep, target)
		} else if m.gain > target {
			m.gain = max(m.gain-fadeStep, target)
		}
		m.chunk[0].times(m.gain).put(rest)
		m.chunk = m.chunk[1:]
		rest = rest[frameBytes:]
	}
	clear(rest)
	return len(p), nil
}

func (m *music) hasFrames() bool {
	if len(m.chunk) > 0 {
		return true
	}
	if m.feed == nil {
		return false
	}
	select {
	case m.chunk = <-m.feed.chunks:
		return true
	default:
		m.gain = 0 // The decoder is behind: fade in again when it catches up.
		return false
	}
}
