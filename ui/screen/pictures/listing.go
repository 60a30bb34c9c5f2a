package pictures

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slidepuzzle/assets/gallery/folder"
)

// listing is what the browser shows of a folder: its folders, and then its files.
type listing struct {
	items []item
	err   error
}

type item struct {
	name     string
	sortName string
	isFolder bool
}

// list reads a folder. It leaves out what is hidden, and files with none of the extensions.
func list(dir string, extensions []string) *listing {
	entries, err := os.ReadDir(dir)
	var folders, files []item
	for _, entry := range entries {
		it := item{name: entry.Name(), sortName: strings.ToLower(entry.Name()), isFolder: entry.IsDir()}
		if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			it.isFolder = folder.Exists(filepath.Join(dir, it.name))
		}
		info, err := entry.Info()
		switch {
		case err != nil || folder.IsHidden(it.name, info):
		case it.isFolder:
			folders = append(folders, it)
		case slices.Contains(extensions, strings.TrimPrefix(filepath.Ext(it.sortName), ".")):
			files = append(files, it)
		}
	}
	byName := func(a, b item) int { return cmp.Compare(a.sortName, b.sortName) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return &listing{items: append(folders, files...), err: err}
}
