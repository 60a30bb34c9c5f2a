package gallery

import (
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"slidepuzzle/assets/picture"
)

// Versions 1.0 and 1.1 decoded some files differently, and noted less about each picture.
// This file makes up for that.

// isOldCopy reports whether one of those versions stored a picture. Their thumbnails had another size.
func (l *Library) isOldCopy(id string) bool {
	info, err := picture.Describe(l.thumbnailFile(id).Path())
	return err != nil || min(info.Size.X, info.Size.Y) != thumbnailSide
}

// unchangedNamesake is the last resort for an old copy that looks quite unlike its file. It is the
// one with the file's name and shape, if the file has not changed since. Ask only about a file
// whose name no other in its album has.
func unchangedNamesake(file *candidate, among []*storedCopy) (*storedCopy, bool) {
	// No version has decoded a JPEG so differently, and cameras use their names again.
	if slices.Contains([]string{".jpg", ".jpeg"}, strings.ToLower(path.Ext(file.Path))) {
		return nil, false
	}
	for _, stored := range among {
		if stored.Title == titleOf(file.Path) && stored.isOld() && file.couldBe(stored) && file.isOlderThan(stored) {
			return stored, true
		}
	}
	return nil, false
}

// markOldSingles notes which old copies of an album were in the gallery before it. An import stores
// its copies in the album's order, so one that is much older than both its neighbours came by itself.
func (l *Library) markOldSingles(c *catalogue, album *Album) error {
	const leastHeadStart = time.Minute
	var pictures []*Picture
	var storedAt []time.Time
	for _, id := range album.imported {
		if !c.isStored(id) {
			continue
		}
		info, err := os.Stat(c.pictures[id].Path)
		if err == nil {
			pictures = append(pictures, c.pictures[id])
			storedAt = append(storedAt, info.ModTime())
		}
	}
	if len(pictures) < 2 {
		return nil
	}

	for i, p := range pictures {
		isBeforePrevious := i == 0 || storedAt[i-1].Sub(storedAt[i]) > leastHeadStart
		isBeforeNext := i == len(pictures)-1 || storedAt[i+1].Sub(storedAt[i]) > leastHeadStart
		if !isBeforePrevious || !isBeforeNext || !l.isOldCopy(p.ID) {
			continue
		}
		err := l.markSingle(p)
		if err != nil {
			return err
		}
	}
	return nil
}
