package typeface

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type borrowedFont struct {
	source *text.GoTextFaceSource
	runes  fontscan.RuneSet
}

// borrow loads the system's font that suits some letters best.
func borrow(wanted []rune, preferred *script) (borrowedFont, bool) {
	defer debug.FreeOSMemory() // a font passes through memory several times on its way in
	for _, candidate := range rankFonts(installedFonts(), wanted, preferred) {
		source, err := loadFace(candidate.Location)
		if err == nil {
			return borrowedFont{source: source, runes: candidate.Runes}, true
		}
	}
	return borrowedFont{}, false
}

func installedFonts() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	silent := log.New(io.Discard, "", 0)
	installed, _ := fontscan.SystemFonts(silent, filepath.Join(cache, "slidepuzzle")) // a failure finds no font
	return installed
}

// rankFonts lists the fonts that have any of the wanted letters. Those with the
// most come first, and among them the preferred script's, regular and upright.
func rankFonts(installed []fontscan.Footprint, wanted []rune, preferred *script) []fontscan.Footprint {
	var fonts []fontscan.Footprint
	for _, f := range installed {
		if countCovered(f, wanted) > 0 {
			fonts = append(fonts, f)
		}
	}
	slices.SortStableFunc(fonts, func(a, b fontscan.Footprint) int {
		return cmp.Or(
			cmp.Compare(countCovered(b, wanted), countCovered(a, wanted)),
			cmp.Compare(familyRank(a.Family, preferred), familyRank(b.Family, preferred)),
			cmp.Compare(distanceFromRegular(a.Aspect), distanceFromRegular(b.Aspect)),
		)
	})
	return fonts
}

func countCovered(f fontscan.Footprint, wanted []rune) int {
	count := 0
	for _, r := range wanted {
		if f.Runes.Contains(r) {
			count++
		}
	}
	return count
}

// familyRank is lowest for the best family.
func familyRank(family string, preferred *script) int {
	if rank := slices.Index(preferred.families, family); rank >= 0 {
		return rank
	}
	for rank, general := range generalFamilies {
		if strings.HasPrefix(family, general) {
			return len(preferred.families) + rank
		}
	}
	return len(preferred.families) + len(generalFamilies)
}

func distanceFromRegular(aspect font.Aspect) float64 {
	const italicCost = 500 // more than any difference in weight
	distance := math.Abs(float64(aspect.Weight - font.WeightNormal))
	if aspect.Style == font.StyleItalic {
		distance += italicCost
	}
	return distance
}

// loadFace copies one face out of its file. Ebitengine can only load a
// collection whole, which for Chinese takes several times the memory.
func loadFace(location fontscan.Location) (source *text.GoTextFaceSource, err error) {
	file, err := os.Open(location.File)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	faces, err := opentype.NewLoaders(file)
	if err != nil {
		return nil, err
	}
	if int(location.Index) >= len(faces) {
		return nil, os.ErrNotExist
	}
	face := faces[location.Index]
	var tables []opentype.Table
	for _, tag := range face.Tables() {
		content, err := face.RawTable(tag)
		if err != nil {
			return nil, err
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return text.NewGoTextFaceSource(bytes.NewReader(opentype.WriteTTF(tables)))
}
