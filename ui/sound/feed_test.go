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
	const leftPitch, rightPitch, level = 440, 660, 0.5 * ownTrackGain // as testdata/make.sh has them
	mp3 := testTrack(t, "stereo-44100.mp3")
	for name, track := range map[string]struct {
		data []byte
		mono bool
	}{
		"MP3":             {data: mp3},
		"MP3 at 48 kHz":   {data: testTrack(t, "stereo-48000.mp3")},
		"mono MP3":        {data: testTrack(t, "mono-22050.mp3"), mono: true},
		"Ogg at 96 kHz":   {data: testTrack(t, "stereo-96000.ogg")},
		"mono Ogg":        {data: testTrack(t, "mono-8000.ogg"), mono: true},
		"tags in front":   {data: slices.Concat(id3Tag(noise(300_000)), id3Tag(noise(50)), make([]byte, 99), mp3)},
		"tags at the end": {data: slices.Concat(mp3, []byte("APETAGEX"), noise(100_000), []byte("TAG"), noise(125))},
	} {
		t.Run(name, func(t *testing.T) {
			heard, reports := listen(t, tempFile(t, track.data), 3)
			if len(reports) > 0 {
				t.Fatal(reports[0])
			}
			secondLap := heard[2*sampleRate:][:sampleRate/2]
			left, right := levelsAt(secondLap, leftPitch)
			if !track.mono {
				_, right = levelsAt(secondLap, rightPitch)
			}
			if math.Abs(left-level) > 0.03 || math.Abs(right-level) > 0.03 {
				t.Errorf("the tones are at %.3f and %.3f, want %.3f", left, right, level)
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
	opus := slices.Concat(ogg[:28], []byte("OpusHead"), make([]byte, 99))
	ours, _ := listen(t, "", 3)
	for name, track := range map[string]struct {
		path string
		want Problem
	}{
		"folder":         {path: t.TempDir(), want: NotAFile},
		"empty":          {path: tempFile(t, nil), want: Empty},
		"text":           {path: tempFile(t, []byte("la la la")), want: OtherFormat},
		"noise":          {path: tempFile(t, noise(500_000)), want: OtherFormat},
		"only a tag":     {path: tempFile(t, id3Tag(noise(100))), want: OtherFormat},
		"Opus":           {path: tempFile(t, opus), want: Opus},
		"cut in the tag": {path: tempFile(t, id3Tag(noise(100))[:50]), want: CutOff},
		"cut MP3":        {path: tempFile(t, mp3[:len(mp3)-100]), want: CutOff},
		"cut Ogg":        {path: tempFile(t, ogg[:len(ogg)-100]), want: CutOff},
		"cut Ogg header": {path: tempFile(t, ogg[:200]), want: CutOff},
		"damaged Ogg":    {path: tempFile(t, damaged), want: Damaged},
		"too short":      {path: "testdata/short.ogg", want: TooShort},
		"MPEG 2.5":       {path: "testdata/mono-8000.mp3", want: OddSampleRate},
		"misread MPEG 2": {path: "testdata/mono-22050-32k.mp3", want: OddBitRate},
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
	const want = `cannot play "gone.mp3": the file is missing`
	if len(reports) != 1 || reports[0].Problem != Missing || reports[0].Error() != want {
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
			heard, reports := listen(t, tempFile(t, data), 2)
			if peak(heard) == 0 || len(reports) > 1 {
				t.Errorf("%s: peak %g, reports %v", name, peak(heard), reports)
			}
		}
	}
}
