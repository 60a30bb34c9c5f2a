package folder

import (
	"cmp"
	"slices"

	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// Reason is why a file or a folder is not in an album.
type Reason int

// The reasons. Those that a player would most want to mend come first.
const (
	Unusable     Reason = iota // a picture that the game cannot open
	Unreadable                 // no permission, or a link that leads nowhere
	OnlyInICloud               // a stub that cannot be opened
	Library                    // a photo library that was not itself chosen
	Zip                        // a zip that was not itself chosen
	OtherFile                  // not named as a picture
	Video                      // a film
	Hidden                     // see IsHidden
	Unedited                   // its edited version is in the album
	RawTwin                    // the camera saved it in another format too
	Removed                    // the player took it out of the album
)

var messageOf = map[Reason]string{
	Unusable:     "left_out_unusable",
	Unreadable:   "left_out_unreadable",
	OnlyInICloud: "left_out_icloud",
	Library:      "left_out_libraries",
	Zip:          "left_out_zips",
	OtherFile:    "left_out_other",
	Video:        "left_out_videos",
	Hidden:       "left_out_hidden",
	Unedited:     "left_out_unedited",
	RawTwin:      "left_out_raw",
	Removed:      "left_out_removed",
}

// Omission counts what was left out for one reason.
type Omission struct {
	Reason  Reason
	Count   int
	Example string // the path of the first
}

// Say tells of the omission in a sentence.
func (o Omission) Say(l words.Language) string {
	return l.Count(messageOf[o.Reason], o.Count, scores.Printable(o.Example))
}

// String is Say in English.
func (o Omission) String() string { return o.Say(words.English()) }

// LeftOut has an omission for each reason that applies, in the order of the reasons.
type LeftOut []Omission

// Add counts one more file or folder.
func (l *LeftOut) Add(reason Reason, path string) {
	l.Include(Omission{Reason: reason, Count: 1, Example: path})
}

// Include counts what other searches have left out.
func (l *LeftOut) Include(omissions ...Omission) {
	for _, more := range omissions {
		place, counted := slices.BinarySearchFunc(*l, more, func(a, b Omission) int {
			return cmp.Compare(a.Reason, b.Reason)
		})
		if counted {
			(*l)[place].Count += more.Count
		} else {
			*l = slices.Insert(*l, place, more)
		}
	}
}

// Total counts everything that was left out.
func (l LeftOut) Total() int {
	total := 0
	for _, omission := range l {
		total += omission.Count
	}
	return total
}
