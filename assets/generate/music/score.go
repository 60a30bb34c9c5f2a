package main

const (
	beatsPerBar    = 4
	secondsPerBeat = 60.0 / 72
)

// A chord is a bass note and the four notes voiced above it.
type chord [5]string

var (
	fMajor9  = chord{"F2", "C3", "A3", "C4", "G4"}
	gMinor9  = chord{"G2", "D3", "Bb3", "D4", "F4"}
	aMinor7  = chord{"A2", "E3", "G3", "C4", "E4"}
	bFlatMaj = chord{"Bb2", "F3", "A3", "D4", "F4"}
	cSus     = chord{"C3", "G3", "Bb3", "D4", "F4"}
	cSixth   = chord{"C3", "G3", "A3", "D4", "E4"}
	dMinor7  = chord{"D3", "F3", "A3", "C4", "F4"}
	eFlatMaj = chord{"Eb2", "Bb2", "G3", "Bb3", "D4"} // from outside the key: the one surprise
)

// A stroke plays one note of the bar's chord, counted from the bass, on a beat.
type stroke struct {
	beat float64
	note int
}

// The left hand's patterns.
var (
	still   = []stroke{{0, 0}, {0.08, 2}, {0.16, 3}}
	rocking = []stroke{{0, 0}, {0.5, 1}, {1.5, 2}, {2.5, 3}}
	flowing = []stroke{{0, 0}, {0.5, 1}, {1, 2}, {1.5, 3}, {2.5, 4}, {3, 2}}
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
	{rocking, 0.85, []bar{ // A1 asks a question.
		{fMajor9, "-:1 A4:.5 C5:.5 G5:1.5 F5:.5", ""},
		{aMinor7, "E5:1.5 C5:.5 A4:2", ""},
		{bFlatMaj, "-:1 F4:.5 A4:.5 D5:1.5 C5:.5", ""},
		{cSus, "G4:4", ""},
		{dMinor7, "-:1 A4:.5 D5:.5 E5:1 F5:1", ""},
		{aMinor7, "E5:1.5 G5:.5 C5:2", ""},
		{gMinor9, "D5:1 Bb4:.5 A4:1.5 F4:1", ""},
		{cSus, "G4:3 -:1", ""},
	}},
	{flowing, 0.92, []bar{ // A2 answers it, and the marimba joins in.
		{fMajor9, "-:1 A4:.5 C5:.5 G5:1.5 A5:.5", ""},
		{aMinor7, "G5:1.5 E5:.5 C5:2", ""},
		{bFlatMaj, "-:1 A4:.5 D5:.5 F5:1.5 D5:.5", ""},
		{cSixth, "E5:4", "-:2 G4:.5 A4:.5 C5:1"},
		{dMinor7, "-:1 F5:.5 E5:.5 D5:1 A4:1", ""},
		{gMinor9, "Bb4:1.5 D5:.5 A4:2", ""},
		{cSus, "-:.5 G4:1 Bb4:.5 D5:1 G4:1", ""},
		{fMajor9, "F4:4", "-:2 A4:.5 C5:.5 F5:.5 E5:.5"},
	}},
	{rocking, 1, []bar{ // B belongs to the marimba.
		{bFlatMaj, "", "D5:.5 F5:1 D5:.5 A5:1 F5:1"},
		{cSixth, "", "G5:.5 E5:1 C5:.5 D5:2"},
		{aMinor7, "", "C5:.5 E5:1 C5:.5 G5:1 E5:1"},
		{dMinor7, "-:3 A4:1", "F5:.5 D5:1 A4:.5 C5:2"},
		{gMinor9, "Bb4:4", "-:.5 D5:.5 F5:.5 A5:1 G5:.5 D5:1"},
		{aMinor7, "C5:4", "-:.5 E5:.5 G5:.5 C6:1 A5:.5 E5:1"},
		{eFlatMaj, "Bb4:2 G4:2", "G5:1.5 F5:.5 D5:2"},
		{cSus, "F4:2 G4:2", "-:1 D5:1 C5:2"},
	}},
	{still, 0.75, []bar{ // The pause.
		{dMinor7, "", ""},
		{bFlatMaj, "-:2 A5:2", ""},
		{gMinor9, "", "-:2 D5:.5 A4:1.5"},
		{cSus, "-:2 G5:2", ""},
	}},
	{flowing, 0.9, []bar{ // A3 shares the tune between the two.
		{fMajor9, "-:1 A4:.5 C5:.5 G5:1.5 F5:.5", ""},
		{aMinor7, "E5:1.5 C5:.5 A4:2", "-:2.5 E5:.5 G5:1"},
		{bFlatMaj, "-:1 F4:.5 A4:.5 D5:1.5 C5:.5", "F5:4"},
		{cSixth, "G4:4", "-:1.5 C5:.5 D5:.5 E5:1.5"},
		{dMinor7, "-:1 A4:.5 D5:.5 A5:1.5 G5:.5", ""},
		{bFlatMaj, "F5:1.5 D5:.5 A4:2", "-:3 D5:1"},
		{gMinor9, "Bb4:1 D5:.5 C5:1.5 G4:1", ""},
		{fMajor9, "A4:4", "-:2 C5:.5 G5:1.5"},
	}},
	{still, 0.7, []bar{ // The close leans back towards the start.
		{bFlatMaj, "-:2 F5:2", ""},
		{cSus, "", ""},
	}},
}
