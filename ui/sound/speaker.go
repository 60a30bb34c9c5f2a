package sound

import (
	"bytes"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceBuffer is the delay of an effect. Less costs more wake-ups, and
// crackles sooner on a busy machine.
func deviceBuffer(system string) time.Duration {
	if system == "darwin" {
		// Oto splits it in four, and finds that a Mac needs 12,288 bytes in each part.
		return 140 * time.Millisecond
	}
	return 50 * time.Millisecond
}

// playerBuffer must cover the most that the device asks for at once.
var playerBuffer = deviceBuffer(runtime.GOOS) + 30*time.Millisecond

// A speaker is the system's sound device.
type speaker struct {
	context *oto.Context
	music   *oto.Player
	// takes has a player for each recording of an effect, the least recently
	// used first. With no other players, effects cannot pile up.
	takes map[Effect][]*oto.Player
}

func openSpeaker(m *music) (device, error) {
	hushALSA()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer(runtime.GOOS),
		ApplicationName: "Slide Puzzle",
	})
	if err != nil {
		return nil, err
	}
	// The device opens in the background meanwhile.
	clips, err := loadClips()
	<-ready
	if err == nil {
		err = context.Err()
	}
	if err != nil {
		return nil, err
	}

	s := &speaker{context: context, music: context.NewPlayer(m), takes: map[Effect][]*oto.Player{}}
	for effect, takes := range clips {
		for _, clip := range takes {
			take := context.NewPlayer(bytes.NewReader(clip))
			take.SetBufferSize(framesIn(playerBuffer) * frameBytes)
			s.takes[effect] = append(s.takes[effect], take)
		}
	}
	s.music.SetBufferSize(framesIn(playerBuffer) * frameBytes)
	s.music.Play()
	return s, nil
}

func (s *speaker) resume() error { return s.context.Resume() }

// suspend ignores a failure, which the next resume reports again.
func (s *speaker) suspend() { _ = s.context.Suspend() }

func (s *speaker) play(e Effect, gain float64) {
	takes := s.takes[e]
	// Cutting a take short to start it again would click.
	if len(takes) == 0 || takes[0].IsPlaying() {
		return
	}
	take := takes[0]
	s.takes[e] = append(takes[1:], take)
	if _, err := take.Seek(0, io.SeekStart); err == nil {
		take.SetVolume(gain)
		take.Play()
	}
}

func (s *speaker) setEffectsGain(gain float64) {
	for _, takes := range s.takes {
		for _, take := range takes {
			take.SetVolume(gain)
		}
	}
}

// close only silences the device: oto holds it until the process ends.
func (s *speaker) close() {
	s.music.PauseAndStopReading()
	s.suspend()
}
