// Package folder finds the photos in a folder or a zip, and counts whatever else is there.
// It writes nothing, and opens no file of a folder.
package folder

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// File is a photo in a folder.
type File struct {
	Path     string // below the folder, with forward slashes
	Bytes    int64
	Modified int64 // in seconds since 1970
	InCloud  bool  // opening it would make a cloud drive download it
}

// Report is what a walk met besides photos.
type Report struct {
	LeftOut    LeftOut
	unreadable []string
}

// CouldNotReach reports whether a path is, or lies below, something that could not be read.
// Such a file may well be there still.
func (r Report) CouldNotReach(filePath string) bool {
	return slices.ContainsFunc(r.unreadable, func(branch string) bool {
		return branch == "." || branch == filePath || strings.HasPrefix(filePath, branch+"/")
	})
}

// Walk calls found for each photo in a folder and below it, in the order of their names.
// It stays out of the folder to avoid, which is where the game keeps its own copies.
func Walk(ctx context.Context, root, avoid string, found func(File)) Report {
	w := walker{
		ctx:      ctx,
		root:     root,
		realRoot: realPath(root),
		avoid:    realPath(avoid),
		found:    found,
		entered:  map[string]bool{},
	}
	w.walk(".", w.realRoot)
	return w.report
}

type walker struct {
	ctx      context.Context
	root     string
	realRoot string
	avoid    string
	found    func(File)
	entered  map[string]bool // real paths, so that links cannot lead round in a circle
	report   Report
}

// walk searches the folder dir, whose path with every link followed is realDir.
func (w *walker) walk(dir, realDir string) {
	if w.entered[realDir] || realDir == w.avoid {
		return
	}
	w.entered[realDir] = true

	entries, err := os.ReadDir(w.fullPath(dir))
	if err != nil {
		w.cannotRead(dir)
	}
	if dir == "." && isPhotoLibrary(filepath.Base(w.root)) {
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !holdsOriginals(entry.Name()) })
	}

	var fileNames []string
	for _, entry := range entries {
		if !entry.IsDir() {
			fileNames = append(fileNames, entry.Name())
		}
	}
	passedOver := passOver(fileNames)

	prefix := dir + "/"
	if dir == "." {
		prefix = ""
	}
	for _, entry := range entries {
		if w.ctx.Err() != nil {
			return
		}
		w.visit(prefix+entry.Name(), realDir, entry, passedOver)
	}
}

func (w *walker) visit(below, realDir string, entry fs.DirEntry, passedOver map[string]Reason) {
	name := entry.Name()
	if isSidecar(name) && !entry.IsDir() {
		return
	}
	info, err := entry.Info()
	if err != nil {
		w.cannotRead(below)
		return
	}
	if IsHidden(name, info) {
		w.report.LeftOut.Add(hiddenReason(name), below)
		return
	}

	// Windows calls a junction, which is its link to a folder, irregular.
	mayBeLink := info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0
	if mayBeLink {
		info, err = os.Stat(w.fullPath(below))
	}
	reason, isPassedOver := passedOver[name]
	switch {
	case err != nil:
		w.cannotRead(below)
	case info.IsDir() && isPhotoLibrary(name):
		w.report.LeftOut.Add(Library, below)
	case info.IsDir() && mayBeLink:
		w.followLink(below, realDir)
	case info.IsDir():
		w.walk(below, filepath.Join(realDir, name))
	case isPassedOver:
		w.report.LeftOut.Add(reason, below)
	default:
		w.found(File{Path: below, Bytes: info.Size(), Modified: info.ModTime().Unix(), InCloud: isInCloud(info)})
	}
}

// followLink enters a linked folder, unless it lies above the link or the root: that would
// bring in far more than was chosen.
func (w *walker) followLink(below, realDir string) {
	target := realPath(w.fullPath(below))
	leadsUp := contains(target, realDir) || contains(target, w.realRoot)
	if !leadsUp && !contains(w.avoid, target) {
		w.walk(below, target)
	}
}

func (w *walker) cannotRead(below string) {
	w.report.unreadable = append(w.report.unreadable, below)
	w.report.LeftOut.Add(Unreadable, below)
}

func (w *walker) fullPath(below string) string { return PathOf(w.root, below) }

// PathOf returns the whole path of what lies below a folder. Both parts are clean already, so it
// spares the cleaning that [filepath.Join] would do for each of many thousands of files.
func PathOf(root, below string) string {
	const separator = string(filepath.Separator)
	return strings.TrimSuffix(root, separator) + separator + filepath.FromSlash(below)
}

// realPath follows every link in a path, as far as that can be done.
func realPath(dir string) string {
	resolved, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return dir
	}
	return resolved
}

// contains reports whether inner is the folder outer, or lies below it.
func contains(outer, inner string) bool {
	relative, err := filepath.Rel(outer, inner)
	return err == nil && filepath.IsLocal(relative)
}

// Exists reports whether a path leads to a folder.
func Exists(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && info.IsDir()
}
