package main

const (
	beatsPerBar    = 4
	beatsPerMinute = 72
	secondsPerBeat = 60.0 / beatsPerMinute
	secondsPerBar  = beatsPerBar * secondsPerBeat
)

// A chord is a bass note and the four notes voiced above it.
type chord [5]string

var (
	fMajor9     = chord{"F2", "C3", "A3", "C4", "G4"}
	gMinor9     = chord{"G2", "D3", "Bb3", "D4", "F4"}
	aMinor7     = chord{"A2", "E3", "G3", "C4", "E4"}
	bFlatMajor7 = chord{"Bb2", "F3", "A3", "D4", "F4"}
	cSus        = chord{"C3", "G3", "Bb3", "D4", "F4"}
	cSixth      = chord{"C3", "G3", "A3", "D4", "E4"}
	dMinor7     = chord{"D3", "F3", "A3", "C4", "F4"}
	eFlatMajor7 = chord{"Eb2", "Bb2", "G3", "Bb3", "D4"} // from outside the key: the one surprise
)

// A stroke plays one note of the bar's chord, counted from the bass, on a beat.
type stroke struct {
	beat float64
	note int
}

// The left hand's patterns.
var (
	still = []stroke{
		{beat: 0, note: 0},
		{beat: 0.08, note: 2},
		{beat: 0.16, note: 3},
	}
	rocking = []stroke{
		{beat: 0, note: 0},
		{beat: 0.5, note: 1},
		{beat: 1.5, note: 2},
		{beat: 2.5, note: 3},
	}
	flowing = []stroke{
		{beat: 0, note: 0},
		{beat: 0.5, note: 1},
		{beat: 1, note: 2},
		{beat: 1.5, note: 3},
		{beat: 2.5, note: 4},
		{beat: 3, note: 2},
	}
)

// A bar is a chord and the tunes played over it, in the notation of notesOf.
type bar struct {
	chord          chord
	piano, marimba string
}

// A section is a run of bars with one left-hand pattern and one loudness.
type section struct {
	leftHand []stroke
	level    float64
	bars     []bar
}

// piece is the music: A1, A2, B, a pause for breath, A3 and a close, in F major.
var piece = []section{
	{leftHand: rocking, level: 0.85, bars: []bar{ // A1 asks a question.
		{chord: fMajor9, piano: "-:1 A4:.5 C5:.5 G5:1.5 F5:.5"},
		{chord: aMinor7, piano: "E5:1.5 C5:.5 A4:2"},
		{chord: bFlatMajor7, piano: "-:1 F4:.5 A4:.5 D5:1.5 C5:.5"},
		{chord: cSus, piano: "G4:4"},
		{chord: dMinor7, piano: "-:1 A4:.5 D5:.5 E5:1 F5:1"},
		{chord: aMinor7, piano: "E5:1.5 G5:.5 C5:2"},
		{chord: gMinor9, piano: "D5:1 Bb4:.5 A4:1.5 F4:1"},
		{chord: cSus, piano: "G4:3 -:1"},
	}},
	{leftHand: flowing, level: 0.92, bars: []bar{ // A2 answers it, and the marimba joins in.
		{chord: fMajor9, piano: "-:1 A4:.5 C5:.5 G5:1.5 A5:.5"},
		{chord: aMinor7, piano: "G5:1.5 E5:.5 C5:2"},
		{chord: bFlatMajor7, piano: "-:1 A4:.5 D5:.5 F5:1.5 D5:.5"},
		{chord: cSixth, piano: "E5:4", marimba: "-:2 G4:.5 A4:.5 C5:1"},
		{chord: dMinor7, piano: "-:1 F5:.5 E5:.5 D5:1 A4:1"},
		{chord: gMinor9, piano: "Bb4:1.5 D5:.5 A4:2"},
		{chord: cSus, piano: "-:.5 G4:1 Bb4:.5 D5:1 G4:1"},
		{chord: fMajor9, piano: "F4:4", marimba: "-:2 A4:.5 C5:.5 F5:.5 E5:.5"},
	}},
	{leftHand: rocking, level: 1, bars: []bar{ // B belongs to the marimba.
		{chord: bFlatMajor7, marimba: "D5:.5 F5:1 D5:.5 A5:1 F5:1"},
		{chord: cSixth, marimba: "G5:.5 E5:1 C5:.5 D5:2"},
		{chord: aMinor7, marimba: "C5:.5 E5:1 C5:.5 G5:1 E5:1"},
		{chord: dMinor7, piano: "-:3 A4:1", marimba: "F5:.5 D5:1 A4:.5 C5:2"},
		{chord: gMinor9, piano: "Bb4:4", marimba: "-:.5 D5:.5 F5:.5 A5:1 G5:.5 D5:1"},
		{chord: aMinor7, piano: "C5:4", marimba: "-:.5 E5:.5 G5:.5 C6:1 A5:.5 E5:1"},
		{chord: eFlatMajor7, piano: "Bb4:2 G4:2", marimba: "G5:1.5 F5:.5 D5:2"},
		{chord: cSus, piano: "F4:2 G4:2", marimba: "-:1 D5:1 C5:2"},
	}},
	{leftHand: still, level: 0.75, bars: []bar{ // The pause.
		{chord: dMinor7},
		{chord: bFlatMajor7, piano: "-:2 A5:2"},
		{chord: gMinor9, marimba: "-:2 D5:.5 A4:1.5"},
		{chord: cSus, piano: "-:2 G5:2"},
	}},
	{leftHand: flowing, level: 0.9, bars: []bar{ // A3 shares the tune between the two.
		{chord: fMajor9, piano: "-:1 A4:.5 C5:.5 G5:1.5 F5:.5"},
		{chord: aMinor7, piano: "E5:1.5 C5:.5 A4:2", marimba: "-:2.5 E5:.5 G5:1"},
		{chord: bFlatMajor7, piano: "-:1 F4:.5 A4:.5 D5:1.5 C5:.5", marimba: "F5:4"},
		{chord: cSixth, piano: "G4:4", marimba: "-:1.5 C5:.5 D5:.5 E5:1.5"},
		{chord: dMinor7, piano: "-:1 A4:.5 D5:.5 A5:1.5 G5:.5"},
		{chord: bFlatMajor7, piano: "F5:1.5 D5:.5 A4:2", marimba: "-:3 D5:1"},
		{chord: gMinor9, piano: "Bb4:1 D5:.5 C5:1.5 G4:1"},
		{chord: fMajor9, piano: "A4:4", marimba: "-:2 C5:.5 G5:1.5"},
	}},
	{leftHand: still, level: 0.7, bars: []bar{ // The close leans back towards the start.
		{chord: bFlatMajor7, piano: "-:2 F5:2"},
		{chord: cSus},
	}},
}
