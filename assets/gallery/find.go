package gallery

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
)

// File is a file to import.
type File struct {
	Path  string
	Album datadir.Album // the ID and name of the one that it joins, if any
	empty bool          // it is a folder with no pictures
}

// Find replaces each folder among paths by the pictures in it and below it,
// which make an album. A folder with none stays, so that importing it says so.
func Find(ctx context.Context, paths []string) (files []File) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, File{Path: path})
			continue
		}
		found, album := picturesBelow(ctx, path), albumOf(path)
		if len(found) == 0 {
			files = append(files, File{Path: path, empty: true})
		}
		for _, picture := range found {
			files = append(files, File{Path: picture, Album: album})
		}
	}
	return files
}

// albumOf makes a folder's album. Its ID comes from the path, so that adding the
// folder again tops it up.
func albumOf(folder string) datadir.Album {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	sum := sha256.Sum256([]byte(folder))
	return datadir.Album{ID: hex.EncodeToString(sum[:8]), Name: filepath.Base(folder)}
}

func picturesBelow(ctx context.Context, folder string) (paths []string) {
	// An unreadable branch is passed over.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case IsClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !IsClutter(entry.Name()) && !entry.IsDir() && picture.HasPictureName(name):
			paths = append(paths, filepath.Join(folder, name))
		}
		return ctx.Err()
	})
	return withoutRawTwins(paths)
}

// clutter names the folders where file servers and systems keep thumbnails, old
// versions and what has been thrown away.
var clutter = []string{
	"@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "@transcode",
	"$recycle.bin", "system volume information", "__macosx",
}

// IsClutter reports whether a file or folder is a program's and not a person's:
// hidden, or a store of thumbnails such as Lightroom's.
func IsClutter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || slices.Contains(clutter, name) || strings.HasSuffix(name, ".lrdata")
}

// withoutRawTwins drops each raw file that the camera also saved in another format.
func withoutRawTwins(paths []string) []string {
	stem := func(path string) string { return strings.ToLower(strings.TrimSuffix(path, filepath.Ext(path))) }
	developed := map[string]bool{}
	for _, path := range paths {
		developed[stem(path)] = developed[stem(path)] || !picture.HasRawName(path)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return picture.HasRawName(path) && developed[stem(path)] })
}
