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

//exhaustive:enforce
var problemKeys = map[picture.Problem]string{
	picture.Missing:        "unusable.missing",
	picture.Unreadable:     "unusable.unreadable",
	picture.Folder:         "unusable.folder",
	picture.Empty:          "unusable.empty",
	picture.CutOff:         "unusable.cut_off",
	picture.Damaged:        "unusable.damaged",
	picture.NotAPicture:    "unusable.not_a_picture",
	picture.PDF:            "unusable.pdf",
	picture.Video:          "unusable.video",
	picture.TooManyPixels:  "unusable.too_many_pixels",
	picture.TooManyBytes:   "unusable.too_many_bytes",
	picture.Unsupported:    "unusable.unsupported",
	picture.TooMuchMemory:  "unusable.too_much_memory",
	picture.RawFile:        "unusable.raw_file",
	picture.HEICLeftOut:    "unusable.heic_left_out",
	picture.NoPictures:     "unusable.no_pictures",
	picture.NoJPEGXL:       "unusable.no_jpeg_xl",
	picture.DecoderStopped: "unusable.decoder_stopped",
}

const (
	million  = 1_000_000
	mebibyte = 1 << 20
)

// problemLimits holds the figure that a problem's message names.
var problemLimits = map[picture.Problem]int{
	picture.TooManyPixels: picture.MaxPixels / million,
	picture.TooManyBytes:  picture.MaxBytes / mebibyte,
	picture.TooMuchMemory: picture.MaxMemory / million,
}

//exhaustive:enforce
var faultKeys = map[datadir.Fault]string{
	datadir.Reading:  "trouble.reading",
	datadir.Writing:  "trouble.writing",
	datadir.DiskFull: "trouble.disk_full",
	datadir.ReadOnly: "trouble.read_only",
	datadir.Damaged:  "trouble.damaged",
	datadir.TooNew:   "trouble.too_new",
	datadir.NotAFile: "trouble.not_a_file",
	datadir.TooLarge: "trouble.too_large",
}

// translatedError is an error that has its own message in each language.
type translatedError interface {
	error
	Say(Language) string
}

// Explain says what is wrong with a picture, a data file or a player's name.
func (l Language) Explain(err error) string {
	if e, ok := errors.AsType[translatedError](err); ok {
		return e.Say(l)
	}
	var (
		unusable *picture.Error
		failed   *datadir.Error
		encoding *datadir.EncodingError
		copied   *datadir.CopyError
		badLines *datadir.BadLinesError
	)
	switch {
	case errors.As(err, &unusable):
		return l.Say(problemKeys[unusable.Problem], l.Number(problemLimits[unusable.Problem]))
	case errors.As(err, &failed):
		return l.Say(faultKeys[failed.Fault], scores.Printable(failed.Path), l.cause(failed.Cause, "common.refused"))
	case errors.As(err, &encoding):
		return l.Say("trouble.encoding", fileName(encoding.Path))
	case errors.As(err, &copied):
		return l.Say("trouble.copy", fileName(copied.Path), copied.Original)
	case errors.As(err, &badLines):
		return l.explainBadLines(badLines)
	case errors.Is(err, player.ErrNoName):
		return l.Say("players.no_name")
	case errors.Is(err, player.ErrNameTaken):
		return l.Say("players.name_taken")
	case errors.Is(err, player.ErrNoSuchPlayer):
		return l.Say("players.gone")
	case errors.Is(err, datadir.ErrNotInBin):
		return l.Say("bin.gone")
	default:
		return l.cause(err, "common.failed")
	}
}

func (l Language) explainBadLines(e *datadir.BadLinesError) string {
	if len(e.Lines) > 1 {
		return l.Say("trouble.lines_many", fileName(e.Path), e.Numbers())
	}
	return l.Say("trouble.lines", fileName(e.Path), e.Numbers())
}

func fileName(path string) string {
	return scores.Printable(filepath.Base(path))
}

// ExplainBoard says why a typed board was refused.
func (l Language) ExplainBoard(err error) string {
	var unsolvable *game.UnsolvableError
	switch {
	case errors.As(err, &unsolvable):
		return l.Say("custom.unsolvable", strconv.Itoa(unsolvable.Swap[0]), strconv.Itoa(unsolvable.Swap[1]))
	case l.code == englishCode: // the error's own words are English, and name what is wrong
		return "That is not a board: " + scores.Printable(err.Error()) + "."
	default:
		return l.Say("custom.malformed")
	}
}

// cause gives an error's own words, which are English. Other languages say the message of a key instead.
func (l Language) cause(err error, key string) string {
	if l.code == englishCode {
		return scores.Printable(err.Error())
	}
	return l.Say(key)
}
