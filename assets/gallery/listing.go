package gallery

import (
	"path/filepath"
	"strconv"
	"strings"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/game/datadir"
)

// entry is a line of a listing: one file of a folder that an album follows.
// The listing spares reading each file's header again, and ties the file to its picture's ID.
type entry struct {
	id    string
	kind  entryKind
	stamp stamp
	taken string
	path  string // below the folder, with forward slashes
}

// stamp tells whether a file has changed, and finds it again when it has been moved.
type stamp struct {
	bytes    int64
	modified int64
}

type entryKind string

const (
	photoEntry entryKind = "photo"
	minorEntry entryKind = "minor" // a screenshot or a thumbnail
	cloudEntry entryKind = "cloud" // its header has not been read, since that would download it
	goneEntry  entryKind = "gone"  // the file has left, but it was played or removed
)

const (
	listingHeading = "slidepuzzle listing 1\n"
	unknownDay     = "-"
)

func (l *Library) listingFile(albumID string) datadir.File {
	return l.store.File("listings", albumID+textExtension).WithHeading("listing", 1)
}

// fileOf returns the whole path of an entry's file.
func (a *Album) fileOf(e entry) string { return folder.PathOf(a.Folder, e.path) }

// readListing passes over a line that makes no sense: the next look at the folder lists its file again.
func (l *Library) readListing(albumID string) ([]entry, error) {
	text, err := l.listingFile(albumID).Read()
	if err != nil {
		return nil, err
	}
	lines := text.Lines()
	entries := make([]entry, 0, len(lines))
	for _, line := range lines {
		parsed, ok := parseEntry(line)
		if ok {
			entries = append(entries, parsed)
		}
	}
	return entries, nil
}

// parseEntry reads a line such as: 699c319a2e554770 photo 4194304 1563101643 2019-07-14 "Rome/IMG_1.jpg".
func parseEntry(line string) (entry, bool) {
	const fieldCount = 6
	fields := strings.SplitN(line, " ", fieldCount)
	if len(fields) != fieldCount || !datadir.IsID(fields[0]) {
		return entry{}, false
	}
	bytes, bytesErr := strconv.ParseInt(fields[2], 10, 64)
	modified, modifiedErr := strconv.ParseInt(fields[3], 10, 64)
	path, pathErr := strconv.Unquote(strings.TrimSpace(fields[5]))
	parsed := entry{
		id:    fields[0],
		kind:  entryKind(fields[1]),
		stamp: stamp{bytes: bytes, modified: modified},
		path:  path,
	}
	if fields[4] != unknownDay {
		parsed.taken = validDay(fields[4])
	}
	return parsed, bytesErr == nil && modifiedErr == nil && pathErr == nil && filepath.IsLocal(path)
}

func (l *Library) writeListing(albumID string, entries []entry) error {
	const usualLineLength = 96
	text := make([]byte, 0, usualLineLength*len(entries))
	text = append(text, listingHeading...)
	for _, e := range entries {
		text = append(text, e.String()...)
		text = append(text, '\n')
	}
	return l.listingFile(albumID).WriteText(text)
}

func (e entry) String() string {
	taken := e.taken
	if taken == "" {
		taken = unknownDay
	}
	return strings.Join([]string{
		e.id,
		string(e.kind),
		strconv.FormatInt(e.stamp.bytes, 10),
		strconv.FormatInt(e.stamp.modified, 10),
		taken,
		strconv.Quote(e.path),
	}, " ")
}
