package words

import (
	"errors"
	"path/filepath"
	"strconv"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
)

// ExplainBoard says why a typed board was refused.
func (l Language) ExplainBoard(err error) string {
	if e, ok := errors.AsType[*game.UnsolvableError](err); ok {
		return l.Say("custom.unsolvable", strconv.Itoa(e.Swap[0]), strconv.Itoa(e.Swap[1]))
	}
	if l.code == englishCode { // the error's own words are English, and name what is wrong
		return "That is not a board: " + scores.Printable(err.Error()) + "."
	}
	return l.Say("custom.malformed")
}

// cause gives an error's own words, which are English. Other languages say the
// line of a key instead.
func (l Language) cause(err error, key string) string {
	if l.code == englishCode {
		return scores.Printable(err.Error())
	}
	return l.Say(key)
}

var problemKeys = map[picture.Problem]string{
	picture.Missing: "missing", picture.Unreadable: "unreadable", picture.Folder: "folder", picture.Empty: "empty",
	picture.CutOff: "cut_off", picture.Damaged: "damaged", picture.NotAPicture: "not_a_picture", picture.PDF: "pdf",
	picture.Video: "video", picture.TooManyPixels: "too_many_pixels", picture.TooManyBytes: "too_many_bytes",
	picture.Unsupported: "unsupported", picture.TooMuchMemory: "too_much_memory", picture.RawFile: "raw_file",
	picture.HEICLeftOut: "heic_left_out", picture.NoPictures: "no_pictures",
}

// problemLimits holds the figure that a problem's line names.
var problemLimits = map[picture.Problem]int{
	picture.TooManyPixels: picture.MaxPixels / 1_000_000, picture.TooManyBytes: picture.MaxBytes >> 20,
	picture.TooMuchMemory: picture.MaxMemory / 1_000_000,
}

var faultKeys = map[datadir.Fault]string{
	datadir.Reading: "reading", datadir.Writing: "writing", datadir.DiskFull: "disk_full",
	datadir.ReadOnly: "read_only", datadir.Damaged: "damaged", datadir.TooNew: "too_new",
	datadir.NotAFile: "not_a_file", datadir.TooLarge: "too_large",
}

// Explain says what is wrong with a picture or a data file.
func (l Language) Explain(err error) string {
	if e, ok := errors.AsType[*picture.Error](err); ok {
		return l.Say("unusable."+problemKeys[e.Problem], strconv.Itoa(problemLimits[e.Problem]))
	}
	if e, ok := errors.AsType[*datadir.Error](err); ok {
		return l.Say("trouble."+faultKeys[e.Fault], scores.Printable(e.Path), l.cause(e.Cause, "common.refused"))
	}
	if errors.Is(err, player.ErrNoName) {
		return l.Say("players.no_name")
	} else if errors.Is(err, player.ErrNameTaken) {
		return l.Say("players.name_taken")
	}
	if e, ok := errors.AsType[*datadir.EncodingError](err); ok {
		return l.Say("trouble.encoding", filepath.Base(e.Path))
	}
	if e, ok := errors.AsType[*datadir.CopyError](err); ok {
		return l.Say("trouble.copy", scores.Printable(filepath.Base(e.Path)), e.Original)
	}
	if e, ok := errors.AsType[*datadir.BadLinesError](err); ok {
		if len(e.Lines) > 1 {
			return l.Say("trouble.lines_many", filepath.Base(e.Path), e.Numbers())
		}
		return l.Say("trouble.lines", filepath.Base(e.Path), e.Numbers())
	}
	return l.cause(err, "common.failed")
}
