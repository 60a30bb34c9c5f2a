package gallery

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// cameraWords are the words that cameras, phones and messengers put in their files' names.
var cameraWords = []string{
	"img", "imgp", "image", "mvimg", "dsc", "dscf", "dscn", "cimg", "pict", "pic", "sam", "pxl", "dji", "gopr",
	"photo", "pano", "burst", "cover", "hdr", "night", "portrait", "original", "edited", "whatsapp", "wa", "at",
	"signal", "received", "mmexport", "fb", "scan", "微信图片",
}

var (
	// randomName is an identifier in hex digits, as Apple's Photos names its originals.
	randomName = regexp.MustCompile(`^[0-9A-Fa-f_-]{16,}$`)
	// dayInName finds 20190714 or 2019-07-14. A time may follow, but no digit may come before.
	dayInName = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d)[-_.]?(\d\d)[-_.]?(\d\d)(?:\D|\d{6}|$)`)
)

// titleOf names a picture after its file.
func titleOf(path string) string { return stemOf(filepath.Base(path)) }

func stemOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// dayOf returns the day on which a photo was taken, or "". Messengers strip it from the file,
// but leave it in the name. The time at which the file was written is no guide: copying changes it.
func dayOf(taken time.Time, path string) string {
	if !taken.IsZero() {
		return taken.Format(time.DateOnly)
	}
	parts := dayInName.FindStringSubmatch(titleOf(path))
	if parts == nil {
		return ""
	}
	return validDay(strings.Join(parts[1:], "-"))
}

// isCameraName reports whether a title says nothing of its photo, as DSCN0010 does.
func isCameraName(title string) bool {
	const (
		fewestDigits = 3
		longestCode  = 2
	)
	if randomName.MatchString(title) {
		return true
	}
	for _, word := range strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) }) {
		isCode := len(word) <= longestCode && word == strings.ToUpper(word) // as in P1010001
		if !isCode && !slices.Contains(cameraWords, strings.ToLower(word)) {
			return false
		}
	}
	digits := 0
	for _, r := range title {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits >= fewestDigits
}

// Caption is what a picture is called on the screen: its title, or the day on which it was taken
// if the title is only a camera's.
func (p Picture) Caption(l words.Language) string {
	day, err := time.Parse(time.DateOnly, p.Taken)
	switch {
	case err == nil && (p.Title == "" || isCameraName(p.Title)):
		return l.Date(day)
	case p.Title != "":
		return scores.Printable(p.Title)
	default:
		return l.Say("picture.own")
	}
}

// Caption is what an album is called on the screen.
func (a *Album) Caption(l words.Language) string {
	if a.Name == "" {
		return l.Say("album.unnamed")
	}
	return scores.Printable(a.Name)
}

// Title is what a picture, own or built in, is called on the screen.
func (g *Gallery) Title(l words.Language, id string) string {
	if IsBuiltIn(id) {
		return l.Say("picture." + id)
	}
	own, _ := g.Find(id)
	return own.Caption(l)
}
