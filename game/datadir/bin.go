package datadir

import (
	"errors"
	"slices"
	"strings"
	"time"
)

// BinDays is how long the bin keeps a thing.
const BinDays = 30

const binFolder = "bin"

// ErrNotInBin means that a thing has been restored or deleted already, or was never there.
var ErrNotInBin = errors.New("the bin holds nothing with that ID")

// Removal is a thing on its way to the bin. It may consist of whole files, of
// lines of files that stay, or of neither: then its owner takes its being in the
// bin as the sign to hide it.
type Removal struct {
	ID    string // chosen beforehand, so that Undo can be offered before the write is done
	Kind  string
	Name  string
	Owner string // the ID of the player whose it is, if any

	Files []File // those that do not exist are passed over
	Lines []LineChoice
}

// LineChoice picks lines of a file by their indexes, in rising order.
type LineChoice struct {
	File File
	Pick func(lines []string) []int
}

// Removed is a thing in the bin.
type Removed struct {
	ID    string
	Kind  string
	Name  string
	Owner string
	At    time.Time
}

// Expires is when the thing is due to be deleted for good.
func (r Removed) Expires() time.Time { return r.At.AddDate(0, 0, BinDays) }

// BinIDs lists the IDs of what is in the bin, without reading anything.
func (s *Store) BinIDs() []string {
	return slices.DeleteFunc(s.Names(binFolder), func(id string) bool { return !IsID(id) })
}

// TextFilesWithBinned lists the text files of a folder, and those that have gone from it to the bin.
func (s *Store) TextFilesWithBinned(folder string) []File {
	places := []File{s.File(folder)}
	for _, id := range s.BinIDs() {
		places = append(places, s.binCopy(id, folder))
	}

	var files []File
	for _, place := range places {
		for _, name := range s.Names(place.name) {
			if strings.HasSuffix(name, ".txt") {
				files = append(files, s.File(place.name, name))
			}
		}
	}
	return files
}

// InBin reports whether the bin holds a thing.
func (s *Store) InBin(id string) bool {
	return IsID(id) && s.binNote(id).Exists()
}

// Bin lists what has been removed, latest first, and why anything was passed over.
func (s *Store) Bin() (removed []Removed, warnings []error) {
	for _, id := range s.BinIDs() {
		note, err := s.readBinNote(id)
		if err == nil {
			removed = append(removed, note.Removed)
		} else if !errors.Is(err, ErrNotInBin) {
			warnings = append(warnings, err)
		}
	}

	slices.SortStableFunc(removed, func(a, b Removed) int { return b.At.Compare(a.At) })
	return removed, warnings
}

// PutInBin removes a thing whole, or else leaves it whole. If its files and lines have all gone, it does nothing.
func (s *Store) PutInBin(removal Removal) error {
	return s.Lock(func(s *Store) error {
		if s.InBin(removal.ID) {
			return nil
		}
		note, err := s.findParts(removal)
		if err != nil {
			return err
		}
		hasParts := len(removal.Files)+len(removal.Lines) > 0
		if hasParts && len(note.files)+len(note.lines) == 0 {
			return nil
		}

		// The note comes first, so that a crash at any later point leaves all that is needed to restore.
		if err := s.binNote(note.ID).WriteText(note.encode()); err != nil {
			_ = s.binEntry(note.ID).Remove() // it is an empty folder at most
			return err
		}
		taken, err := s.takeAway(note)
		if err != nil {
			_ = s.putBack(taken) // failing that, it can still be restored from the bin
		}
		return err
	})
}

// findParts finds the files and lines that a removal consists of.
func (s *Store) findParts(removal Removal) (binNote, error) {
	note := binNote{Removed: Removed{
		ID:    removal.ID,
		Kind:  removal.Kind,
		Name:  removal.Name,
		Owner: removal.Owner,
		At:    time.Now(),
	}}
	for _, file := range removal.Files {
		if file.Exists() {
			note.files = append(note.files, file.name)
		}
	}

	for _, choice := range removal.Lines {
		text, err := choice.File.Read()
		if err != nil {
			return binNote{}, err
		}
		lines := text.Lines()
		for _, index := range choice.Pick(lines) {
			note.lines = append(note.lines, removedLine{file: choice.File.name, index: index, text: lines[index]})
		}
	}
	return note, nil
}

// takeAway moves a note's files and deletes its lines. It returns a note of as much as it has done.
func (s *Store) takeAway(note binNote) (taken binNote, err error) {
	taken = binNote{Removed: note.Removed, files: note.files}
	for _, name := range note.files {
		if err := move(s.File(name), s.binCopy(note.ID, name)); err != nil {
			return taken, err
		}
	}

	for _, lines := range note.linesByFile() {
		err := s.File(lines[0].file).Edit(func(text *Text) error {
			text.Delete(findLines(text.Lines(), lines)...)
			return nil
		})
		if err != nil {
			return taken, err
		}
		taken.lines = append(taken.lines, lines...)
	}
	return taken, nil
}

// findLines returns where some lines stand now. An editor, which takes no lock, may have moved them.
func findLines(lines []string, wanted []removedLine) []int {
	var indexes []int
	for _, line := range wanted {
		index := line.index
		if index >= len(lines) || lines[index] != line.text {
			index = slices.Index(lines, line.text)
		}
		if index >= 0 {
			indexes = append(indexes, index)
		}
	}
	slices.Sort(indexes)
	return indexes
}

// RestoreFromBin puts a thing back. A file that has been made anew in the meantime stays as it is.
func (s *Store) RestoreFromBin(id string) error {
	if !s.InBin(id) {
		return ErrNotInBin
	}
	return s.Lock(func(s *Store) error {
		note, err := s.readBinNote(id)
		if err != nil {
			return err
		}
		return s.putBack(note)
	})
}

// putBack returns a note's files and lines to their places, and deletes the note.
func (s *Store) putBack(note binNote) error {
	if err := s.putFilesBack(note); err != nil {
		return err
	}
	inserted, err := s.putLinesBack(note)
	if err == nil {
		err = s.DeleteFromBin(note.ID)
	}

	// While the note is there, each further try would insert its lines once more.
	if err != nil && s.InBin(note.ID) {
		_, _ = s.takeAway(binNote{lines: inserted}) // failing that, a line is doubled but not lost
	}
	return err
}

func (s *Store) putFilesBack(note binNote) error {
	for _, name := range note.files {
		binned := s.binCopy(note.ID, name)
		place := s.File(name)
		if !binned.Exists() || place.Exists() {
			continue
		}
		if err := move(binned, place); err != nil {
			return err
		}
	}
	return nil
}

// putLinesBack returns the lines that it has inserted, even if it then fails.
func (s *Store) putLinesBack(note binNote) (inserted []removedLine, err error) {
	for _, lines := range note.linesByFile() {
		err := s.File(lines[0].file).Edit(func(text *Text) error {
			for _, line := range lines {
				text.Insert(line.index, line.text)
			}
			return nil
		})
		if err != nil {
			return inserted, err
		}
		inserted = append(inserted, lines...)
	}
	return inserted, nil
}

// DeleteFromBin deletes a thing for good. It need not be there.
func (s *Store) DeleteFromBin(id string) error {
	if !IsID(id) || !s.binEntry(id).Exists() {
		return nil
	}
	return s.Lock(func(s *Store) error {
		// The note goes last, so that a crash leaves no picture behind that the bin does not list.
		if err := s.File(binFolder, id, binFilesFolder).Remove(); err != nil {
			return err
		}
		return s.binEntry(id).Remove()
	})
}
