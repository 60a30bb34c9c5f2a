package sound

import (
	"bytes"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// listen returns the first seconds of a track, and what was reported meanwhile.
func listen(t *testing.T, path string, seconds int) (heard []frame, reports []*TrackError) {
	t.Helper()
	reported := make(chan *TrackError, 10)
	f := startFeed(t.Context(), path, func(e *TrackError) { reported <- e })
	defer f.stop()
	for len(heard) < seconds*sampleRate {
		heard = append(heard, receive(t, f.chunks)...)
	}
	for len(reported) > 0 {
		reports = append(reports, <-reported)
	}
	return heard, reports
}

func noise(length int) []byte {
	b := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return b
}

func id3Tag(content []byte) []byte {
	n := len(content)
	header := []byte{'I', 'D', '3', 4, 0, 0, byte(n >> 21), byte(n >> 14 & 0x7F), byte(n >> 7 & 0x7F), byte(n & 0x7F)}
	return append(header, content...)
}

func TestOwnTracksPlayInTuneAndLoop(t *testing.T) {
	mp3 := testTrack(t, "stereo-44100.mp3")
	for name, track := range map[string]struct {
		data       []byte
		rightPitch float64
	}{
		"MP3":             {mp3, 660},
		"MP3 at 48 kHz":   {testTrack(t, "stereo-48000.mp3"), 660},
		"mono MP3":        {testTrack(t, "mono-22050.mp3"), 440},
		"Ogg at 96 kHz":   {testTrack(t, "stereo-96000.ogg"), 660},
		"mono Ogg":        {testTrack(t, "mono-8000.ogg"), 440},
		"tags in front":   {slices.Concat(id3Tag(noise(300_000)), id3Tag(noise(50)), make([]byte, 99), mp3), 660},
		"tags at the end": {slices.Concat(mp3, []byte("APETAGEX"), noise(100_000), []byte("TAG"), noise(125)), 660},
	} {
		t.Run(name, func(t *testing.T) {
			heard, reports := listen(t, tempFile(t, track.data), 3)
			if len(reports) > 0 {
				t.Fatal(reports[0])
			}
			secondLap := heard[2*sampleRate:][:sampleRate/2]
			for channel, pitch := range []float64{440, track.rightPitch} {
				if got, want := levelAt(secondLap, channel, pitch), 0.5*ownTrackGain; math.Abs(got-want) > 0.03 {
					t.Errorf("channel %d has %g Hz at %.3f, want %.3f", channel, pitch, got, want)
				}
			}
			if step := steepest(heard); step > 0.04 {
				t.Errorf("a click of %.3f", step)
			}
		})
	}
}

func TestBadTrackIsReportedOnceAndOurMusicPlays(t *testing.T) {
	mp3, ogg := testTrack(t, "stereo-44100.mp3"), testTrack(t, "stereo-96000.ogg")
	damaged := slices.Clone(ogg)
	damaged[len(damaged)-200]++
	ours, _ := listen(t, "", 3)
	for name, track := range map[string]struct {
		path string
		want Problem
	}{
		"folder":         {t.TempDir(), NotAFile},
		"empty":          {tempFile(t, nil), Empty},
		"text":           {tempFile(t, []byte("la la la")), OtherFormat},
		"noise":          {tempFile(t, noise(500_000)), OtherFormat},
		"only a tag":     {tempFile(t, id3Tag(noise(100))), OtherFormat},
		"Opus":           {tempFile(t, slices.Concat(ogg[:28], []byte("OpusHead"), make([]byte, 99))), Opus},
		"cut in the tag": {tempFile(t, id3Tag(noise(100))[:50]), CutOff},
		"cut MP3":        {tempFile(t, mp3[:len(mp3)-100]), CutOff},
		"cut Ogg":        {tempFile(t, ogg[:len(ogg)-100]), CutOff},
		"cut Ogg header": {tempFile(t, ogg[:200]), CutOff},
		"damaged Ogg":    {tempFile(t, damaged), Damaged},
		"too short":      {"testdata/short.ogg", TooShort},
		"MPEG 2.5":       {"testdata/mono-8000.mp3", OddSampleRate},
		"misread MPEG 2": {"testdata/mono-22050-32k.mp3", OddBitRate},
	} {
		t.Run(name, func(t *testing.T) {
			heard, reports := listen(t, track.path, 3)
			if len(reports) != 1 {
				t.Fatalf("reports: %v, want one", reports)
			}
			got := reports[0]
			if got.Problem != track.want || got.Path != track.path || strings.Contains(got.Error(), "\n") {
				t.Errorf("reported %#v, want %v", got, track.want)
			}
			if !slices.Contains(heard, ours[sampleRate]) {
				t.Error("our music did not take over")
			}
		})
	}
}

func TestMissingTrack(t *testing.T) {
	_, reports := listen(t, filepath.Join(t.TempDir(), "gone.mp3"), 1)
	if len(reports) != 1 || reports[0].Problem != Missing || reports[0].Error() != `cannot play "gone.mp3": the file is missing` {
		t.Errorf("reports: %v", reports)
	}
}

// MP3 need not have checksums, so damage may go unnoticed. Either way, sound goes on.
func TestScrambledMP3KeepsTheMusicGoing(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"stereo-44100.mp3", "mono-22050.mp3"} {
		for range 10 {
			data := bytes.Clone(testTrack(t, name))
			for range 200 {
				data[chance.IntN(len(data))] = byte(chance.Uint32())
			}
			if heard, reports := listen(t, tempFile(t, data), 2); peak(heard) == 0 || len(reports) > 1 {
				t.Errorf("%s: peak %g, reports %v", name, peak(heard), reports)
			}
		}
	}
}
