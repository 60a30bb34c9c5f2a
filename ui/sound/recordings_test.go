package sound

import (
	"io"
	"slices"
	"testing"
	"time"

	"slidepuzzle/assets"
)

func TestOurMusicHasNoSeamAndLeavesRoomForEffects(t *testing.T) {
	ogg, err := assets.Sounds.Open("sounds/music.ogg")
	must(t, err)
	track, err := newLoop(ogg.(io.ReadSeeker))
	must(t, err)

	const span = sampleRate / 10
	before, after := make([]frame, span), make([]frame, span)
	length, musicPeak := 0, 0.0
	for track.played == length {
		before, after = after, before
		must(t, track.fill(after))
		length += span
		musicPeak = max(musicPeak, peak(after))
	}
	if length < 90*sampleRate {
		t.Errorf("the music lasts only %d s", length/sampleRate)
	}
	heard := slices.Concat(before, after, make([]frame, span))
	must(t, track.fill(heard[2*span:]))
	seam := len(heard) - track.played
	at := steepest(heard[seam-8 : seam+8])
	near := steepest(heard[seam-span : seam-8])
	if at > 1.5*near {
		t.Errorf("a step of %.5f at the seam, and at most %.5f before it", at, near)
	}
	end := peak(heard[seam-span/2 : seam])
	start := peak(heard[seam : seam+span/2])
	if start < end/2 || start > end*2 {
		t.Errorf("the level jumps from %.4f to %.4f at the seam", end, start)
	}

	clips, err := loadClips()
	must(t, err)
	taps := make([]frame, sampleRate)
	for i := range 30 {
		addClip(taps[i*framesIn(tapGap):], clips[Slide][i%len(clips[Slide])])
	}
	tapPeak := max(peak(taps), peak(framesOf(clips[Refuse][0])))
	if sum := musicPeak + tapPeak + peak(framesOf(clips[Win][0])); sum > 1 {
		t.Errorf("music, a run of slides and the chime can reach %.2f", sum)
	}
}

func addClip(to []frame, c clip) {
	for i, f := range framesOf(c) {
		to[i] = to[i].plus(f)
	}
}

func TestEffectsStartAndEndInSilence(t *testing.T) {
	clips, err := loadClips()
	must(t, err)
	for effect, names := range clipNames() {
		for i, name := range names {
			frames := framesOf(clips[effect][i])
			const quietestPeak = 0.1
			edges := peak([]frame{frames[0], frames[len(frames)-1]})
			if edges > 0.01 || peak(frames) < quietestPeak {
				t.Errorf("%s: edges %.4f, peak %.2f", name, edges, peak(frames))
			}
			if len(frames) >= framesIn(linger) {
				t.Errorf("%s would be cut short by suspending the device", name)
			}
		}
	}
}

func TestCarriesInQuickSuccessionLeaveRoomForTheMusic(t *testing.T) {
	const musicPeak = 0.5
	const slides, slideTime = 12, 30 * time.Millisecond
	clips, err := loadClips()
	must(t, err)
	heard := make([]frame, framesIn(10*time.Second))
	var now time.Duration
	for _, landing := range clips[Land] {
		for slide := range slides {
			note, sounds := Ripple(slide, slides)
			if sounds {
				addClip(heard[framesIn(now):], clips[note][0])
			}
			now += slideTime
		}
		addClip(heard[framesIn(now):], landing)
	}
	addClip(heard[framesIn(now):], clips[Win][0])
	if loudest := musicPeak + peak(heard); loudest > 1 {
		t.Errorf("the music and the carries can reach %.2f", loudest)
	}
}

func TestARippleOfAnyLengthClimbsToTheTopNote(t *testing.T) {
	for slides := 1; slides <= 100; slides++ {
		var notes []Effect
		for slide := range slides {
			note, sounds := Ripple(slide, slides)
			if sounds {
				notes = append(notes, note)
			}
		}
		var want []Effect
		for note := max(0, rippleNotes-slides); note < rippleNotes; note++ {
			want = append(want, firstRipple+Effect(note))
		}
		if !slices.Equal(notes, want) {
			t.Errorf("%d slides sound %v, want %v", slides, notes, want)
		}
	}
}
