package gallery

import (
	"context"
	"fmt"
	"os"
	"slices"

	"slidepuzzle/assets/gallery/folder"
)

// isSamePhoto reports whether a file that has changed still holds the photo that it did.
func (s *scan) isSamePhoto(ctx context.Context, old entry, file *candidate) bool {
	switch {
	case old.stamp.bytes == file.Bytes || file.InCloud:
		return true
	case s.catalogue.isStored(old.id):
		return file.looksLike(ctx, s.copies.byID[old.id])
	default:
		return old.taken == file.taken
	}
}

// idOfNewFile gives a file the ID that its photo already has, if it has one: the file may have
// been moved, or imported before. A new ID is the same in every album and every copy of the game.
func (s *scan) idOfNewFile(ctx context.Context, file *candidate, e entry) string {
	moved, wasMoved := s.movedFrom(e)
	if wasMoved {
		return moved.id
	}
	stored, isStored := s.copies.byTitle(ctx, file, s.album.lacksFileOf)
	if isStored {
		return stored.ID
	}
	return hashID(fmt.Sprintf("%s\n%d\n%d", file.fullPath, file.Bytes, file.Modified))
}

// movedFrom finds the old entry of a file that has a new place or name.
func (s *scan) movedFrom(e entry) (entry, bool) {
	const mostAlike = 8 // more files than this with one stamp are copies, which nothing tells apart
	alike := s.byStamp[e.stamp]
	if len(alike) > mostAlike {
		return entry{}, false
	}
	var vanished []entry
	for _, old := range alike {
		_, err := os.Stat(s.album.fileOf(old))
		if err == nil && old.kind != goneEntry {
			continue
		}
		if titleOf(old.path) == titleOf(e.path) {
			return old, true
		}
		vanished = append(vanished, old)
	}
	if len(vanished) == 1 {
		return vanished[0], true
	}
	return entry{}, false
}

// matchRenamed finds the files of imported pictures whose titles no longer say which they are.
// It also finds second copies of a file, which importing made into one picture.
func (s *scan) matchRenamed(ctx context.Context) {
	matched := map[string]bool{}
	sameLength := map[int64][]*storedCopy{}
	sameDay := map[string][]*storedCopy{}
	filesCalled := map[string]int{}
	for _, e := range s.entries {
		filesCalled[titleOf(e.path)]++
		if s.catalogue.isStored(e.id) {
			matched[e.id] = true
			sameLength[e.stamp.bytes] = append(sameLength[e.stamp.bytes], s.copies.byID[e.id])
			sameDay[e.taken] = append(sameDay[e.taken], s.copies.byID[e.id])
		}
	}
	var unmatched []*storedCopy
	for _, id := range s.album.Pictures {
		if !matched[id] {
			unmatched = append(unmatched, s.copies.byID[id])
		}
	}

	inParallel(len(s.entries), func(i int) {
		e := &s.entries[i]
		if matched[e.id] || e.kind == cloudEntry || ctx.Err() != nil {
			return
		}
		file := newCandidate(s.album.Folder, folder.File{Path: e.path, Modified: e.stamp.modified})
		suspects := slices.Concat(unmatched, sameLength[e.stamp.bytes])
		// A second copy with other metadata has another length. Only a file that was there at the
		// import is looked at for that, which spares all the new ones.
		ofThatDay := sameDay[e.taken]
		if len(ofThatDay) > 0 && file.isOlderThan(ofThatDay[0]) {
			suspects = append(suspects, ofThatDay...)
		}
		stored, found := s.copies.byPixels(ctx, file, suspects)
		if !found && filesCalled[titleOf(e.path)] == 1 {
			stored, found = unchangedNamesake(file, unmatched)
		}
		if found {
			e.id = stored.ID
		}
	})
}
