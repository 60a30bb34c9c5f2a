// Art draws the built-in pictures and the app icon.
//
// Run it from the repository root, with rsvg-convert and cjpeg on the PATH:
//
//	go run ./assets/generate/art [id ...]
//
// An id is a picture's ID or "icon"; with none, everything is drawn. Scenes are
// seeded, so the same source and the same renderer give the same files.
package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
)

const iconID = "icon"

var scenes = map[string]func(*canvas){
	"dog":      paintDog,
	"harbour":  paintHarbour,
	"koi":      paintKoi,
	"balloons": paintBalloons,
	"reef":     paintReef,
	"aurora":   paintAurora,

	"kitten":    paintKitten,
	"treehouse": paintTreehouse,
	"owls":      paintOwls,
	"train":     paintTrain,
	"market":    paintMarket,
	"castle":    paintCastle,
	"savanna":   paintSavanna,
	"rocket":    paintRocket,
}

func main() {
	ids := os.Args[1:]
	if len(ids) == 0 {
		ids = append(slices.Sorted(maps.Keys(scenes)), iconID)
	}
	for _, id := range ids {
		if err := export(id); err != nil {
			fmt.Fprintf(os.Stderr, "art %s: %v\n", id, err)
			os.Exit(1)
		}
	}
}

func export(id string) error {
	if id == iconID {
		return exportIcon()
	}
	paint, ok := scenes[id]
	if !ok {
		return fmt.Errorf("unknown id: choose %s or one of %v", iconID, slices.Sorted(maps.Keys(scenes)))
	}
	return exportPicture(id, paint)
}
