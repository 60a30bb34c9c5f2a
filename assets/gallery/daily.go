package gallery

import (
	"errors"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
)

// Daily is the picture of a day's puzzle.
type Daily struct {
	Picture  string // empty until the gallery has been read
	Own      bool
	YearsAgo int // more than 0 if it was taken on the same day of an earlier year
}

// dailySlot is one player's puzzle of one day.
type dailySlot struct {
	day    string
	player string
}

// dailyMemo keeps the last answer that had no photo, since a search of every album is too slow
// for every frame.
type dailyMemo struct {
	slot     dailySlot
	revision int
}

const dailyPhotoKey = "photo"

func (l *Library) dailyFile() datadir.File {
	return l.store.File("daily"+textExtension).WithHeading("daily", 1)
}

// readDailyPhotos reads lines such as: photo = "2026-12-25 first 699c319a2e554770". The last for a day counts.
func (l *Library) readDailyPhotos(c *catalogue) {
	const fieldCount = 3
	warnings, err := readPairs(l.dailyFile(), func(key, value string) error {
		fields := strings.Fields(strings.ToLower(value))
		switch {
		case key != dailyPhotoKey:
			return datadir.ErrUnknownKey
		case len(fields) != fieldCount || validDay(fields[0]) == "":
			return errors.New("it is not a day, a player and a picture")
		}
		c.daily[dailySlot{day: fields[0], player: fields[1]}] = fields[2]
		return nil
	})
	c.report(append(warnings, err)...)
}

func (l *Library) writeDailyPhoto(slot dailySlot, id string) error {
	return l.dailyFile().Edit(func(text *datadir.Text) error {
		text.Append(datadir.FormatPair(dailyPhotoKey, slot.day+" "+slot.player+" "+id))
		return nil
	})
}

// Daily returns the picture of a day's puzzle: a photo from an album if there is one, and otherwise
// the built-in pictures in turn. From then on the day keeps its photo, so ask only in order to show it.
func (g *Gallery) Daily(date time.Time) Daily {
	if !g.Ready() || !g.knowsWhatIsPluggedIn() || !g.viewer().Progress.Loaded() {
		return Daily{}
	}
	slot := dailySlot{day: date.Format(time.DateOnly), player: g.viewer().ID}
	photo := g.catalogue.pictures[g.catalogue.daily[slot]]
	if photo == nil || !g.suitsDaily(photo) {
		photo = g.giveDailyPhoto(slot)
	}
	if photo == nil || !photo.isAvailable() {
		return Daily{Picture: g.builtInOfDay(date)}
	}
	return Daily{Picture: photo.ID, Own: true, YearsAgo: yearsBetween(photo.Taken, slot.day)}
}

// PictureShownOn returns the photo that a day has been given, or else its built-in picture.
// Unlike [Gallery.Daily], it never gives the day a photo.
func (g *Gallery) PictureShownOn(date time.Time) string {
	slot := dailySlot{day: date.Format(time.DateOnly), player: g.viewer().ID}
	photo, isShown := g.Find(g.catalogue.daily[slot])
	if !isShown {
		return g.builtInOfDay(date)
	}
	return photo.ID
}

// NotThisOne gives a day another photo, and never offers the one that it had again.
func (g *Gallery) NotThisOne(date time.Time) {
	daily := g.Daily(date)
	if daily.Own {
		g.changeNote(daily.Picture, dailyKey, yesOrNo(false), func(p *Picture) { p.neverDaily = true })
	}
}

func (g *Gallery) knowsWhatIsPluggedIn() bool {
	for _, album := range g.catalogue.albums {
		_, isKnown := g.watching.folders[album.ID]
		if album.Folder != "" && !isKnown {
			return false
		}
	}
	return true
}

func (g *Gallery) builtInOfDay(date time.Time) string {
	const secondsInADay = 24 * 60 * 60
	year, month, day := date.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInADay
	open := g.OpenBuiltIn()
	return open[uint64(days)%uint64(len(open))]
}

// suitsDaily leaves out a photo if any of its albums is left out, since that may be for privacy.
func (g *Gallery) suitsDaily(p *Picture) bool {
	isLeftOut := slices.ContainsFunc(p.albums, func(album *Album) bool { return album.NoDaily })
	return !p.minor && !p.neverDaily && !isLeftOut && slices.ContainsFunc(p.albums, g.showsAlbum)
}

// giveDailyPhoto picks a day's photo and notes it. It returns nil if there is none to pick.
func (g *Gallery) giveDailyPhoto(slot dailySlot) *Picture {
	memo := dailyMemo{slot: slot, revision: g.revision}
	stillListing := len(g.batches) > 0 // the photo of this day may be yet to come
	if g.lastDaily == memo || stillListing {
		return nil
	}
	photo := g.bestDailyPhoto(slot)
	if photo == nil {
		g.lastDaily = memo
		return nil
	}
	id := photo.ID
	note := func(c *catalogue) { c.daily[slot] = id }
	write := func() error { return g.library.writeDailyPhoto(slot, id) }
	g.change("the daily photo of "+slot.day, note, write, nil)
	return photo
}

// bestDailyPhoto prefers a photo of the same day in an earlier year, then one that is unsolved,
// then one that no other day has had. A hash picks among equals, so two windows agree.
func (g *Gallery) bestDailyPhoto(slot dailySlot) *Picture {
	// Each of these outweighs all that follow it.
	const (
		onThisDay = 4
		unsolved  = 2
		unused    = 1
	)
	used := map[string]bool{}
	for other, id := range g.catalogue.daily {
		if other.player == slot.player {
			used[id] = true
		}
	}

	var best *Picture
	var bestScore int
	var bestHash uint64
	for id, p := range g.catalogue.pictures {
		if !g.suitsDaily(p) || !p.isAvailable() {
			continue
		}
		score := 0
		if yearsBetween(p.Taken, slot.day) > 0 {
			score += onThisDay
		}
		if !g.Solved(id) {
			score += unsolved
		}
		if !used[id] {
			score += unused
		}
		hash := hashOf(slot.day + id)
		if best == nil || score > bestScore || score == bestScore && hash > bestHash {
			best = p
			bestScore = score
			bestHash = hash
		}
	}
	return best
}

// hashOf gives a text a number that seems random, but is always the same.
func hashOf(text string) uint64 {
	hasher := fnv.New64a()
	hasher.Write([]byte(text))
	return hasher.Sum64()
}

// yearsBetween returns how many years one day is before another with the same month and day, or else 0.
func yearsBetween(earlier, later string) int {
	const yearLength = len("2019")
	if earlier == "" || earlier[yearLength:] != later[yearLength:] {
		return 0
	}
	from, _ := time.Parse(time.DateOnly, earlier)
	to, _ := time.Parse(time.DateOnly, later)
	return max(0, to.Year()-from.Year())
}
