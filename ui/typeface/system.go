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
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type borrowedFont struct {
	source *text.GoTextFaceSource
	runes  fontscan.RuneSet
}

// favourites are families, as fontscan spells them, that sit well beside
// Roboto and draw Han characters in their Simplified Chinese forms.
var favourites = []string{
	"notosanscjksc", "notosanssc", "sourcehansanssc", "microsoftyahei", "pingfangsc", "hiraginosansgb",
	"heitisc", "wenquanyimicrohei", "wenquanyizenhei", "segoeui", "notosans", "dejavusans",
}

// borrow loads the system's font that has the most of the wanted letters.
func borrow(wanted []rune) (borrowedFont, bool) {
	defer debug.FreeOSMemory() // a font passes through memory several times on its way in
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	installed, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "slidepuzzle"))
	covers := func(f fontscan.Footprint) int {
		return len(slices.DeleteFunc(slices.Clone(wanted), func(r rune) bool { return !f.Runes.Contains(r) }))
	}
	candidates := slices.DeleteFunc(slices.Clone(installed), func(f fontscan.Footprint) bool { return covers(f) == 0 })
	han := slices.ContainsFunc(wanted, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	slices.SortStableFunc(candidates, func(a, b fontscan.Footprint) int {
		return cmp.Or(covers(b)-covers(a), cmp.Compare(oddness(a, han), oddness(b, han)))
	})
	for _, candidate := range candidates {
		if source, err := loadFace(candidate.Location); err == nil {
			return borrowedFont{source, candidate.Runes}, true
		}
	}
	return borrowedFont{}, false
}

// oddness is lowest for the regular, upright face of a favourite family.
func oddness(f fontscan.Footprint, han bool) float64 {
	oddness := math.Abs(float64(f.Aspect.Weight - font.WeightNormal))
	if f.Aspect.Style == font.StyleItalic {
		oddness += 500
	}
	rank := slices.IndexFunc(favourites, func(family string) bool {
		return f.Family == family || !han && strings.HasPrefix(f.Family, family)
	})
	if rank < 0 {
		return oddness + 1000
	}
	return oddness + float64(rank)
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
	if err != nil || int(location.Index) >= len(faces) {
		return nil, cmp.Or(err, os.ErrNotExist)
	}
	var tables []opentype.Table
	for _, tag := range faces[location.Index].Tables() {
		content, err := faces[location.Index].RawTable(tag)
		if err != nil {
			return nil, err
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return text.NewGoTextFaceSource(bytes.NewReader(opentype.WriteTTF(tables)))
}
