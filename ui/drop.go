package ui

import (
	"io/fs"
	"path"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/input"
)

func appendDrop(events []input.Event) []input.Event {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return events
	}
	return append(events, input.Event{Kind: input.Drop, Paths: droppedPaths(dropped, ".")})
}

// droppedPaths finds what was dropped under dir. Ebitengine also lists the folders
// that lead there, which must not be taken whole. It makes those entries up, so
// unlike the real ones they have no data from the system.
func droppedPaths(dropped fs.FS, dir string) (paths []string) {
	entries, _ := fs.ReadDir(dropped, dir) // whatever could be listed
	for _, entry := range entries {
		info, err := entry.Info()
		file, onDisk := entry.(ebiten.AbsPather)
		if err != nil || !onDisk {
			continue
		}
		if info.IsDir() && info.Sys() == nil {
			paths = append(paths, droppedPaths(dropped, path.Join(dir, entry.Name()))...)
		} else {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
