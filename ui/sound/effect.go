package sound

// Effect names one of the short sounds.
type Effect int

// The effects.
const (
	Slide  Effect = iota // a wooden tick
	Refuse               // a dull knock
	Win                  // a chime
	Home                 // a soft note
	Land                 // a carried tile arrives: the next note of a tune
	Wobble               // a wrong tile rocks in its place

	firstRipple // the other notes of a ripple follow it
)

const rippleNotes = 10

// Ripple returns the note for one slide of a carry, counted from 0. The notes
// climb towards the landing, however many slides there are. In a long carry,
// some slides have no note.
func Ripple(slide, slides int) (note Effect, sounds bool) {
	if slides <= rippleNotes {
		return firstRipple + Effect(rippleNotes-slides+slide), true
	}
	step := slide * rippleNotes / slides
	previousStep := (slide - 1) * rippleNotes / slides
	return firstRipple + Effect(step), slide == 0 || step != previousStep
}
