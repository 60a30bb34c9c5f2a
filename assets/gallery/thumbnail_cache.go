package gallery

import (
	"context"
	"fmt"
	"image"
	"os"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
)

// The cache holds the thumbnails of followed photos, and of chosen frames. Any can be made again,
// so no failure to write or delete one is reported.
const (
	cacheFolder = "thumbnail-cache"
	// mostCacheBytes has room for about 2,500 thumbnails.
	mostCacheBytes = 64 << 20
	// trimsEvery is how many thumbnails are written between two trims, which list the whole cache.
	trimsEvery = 50
	// largestThumbnail is a generous bound on one file, so that those between trims still fit.
	largestThumbnail = 100 << 10
)

// cacheFile has a name that changes with whatever would change the thumbnail.
func (l *Library) cacheFile(p Picture) datadir.File {
	version := hashID(fmt.Sprint(p.Frame, p.originalBytes))
	return l.store.File(cacheFolder, p.ID+"."+version+".jpg")
}

func (l *Library) cachedThumbnail(ctx context.Context, p Picture) *image.RGBA {
	path := l.cacheFile(p).Path()
	now := time.Now()
	_ = os.Chtimes(path, now, now) // so that those seen last are trimmed last
	return readThumbnail(ctx, path)
}

func (l *Library) cacheThumbnail(p Picture, thumbnail *image.RGBA) {
	if l.thumbnailsCached.Add(1)%trimsEvery == 1 {
		l.trimCache(mostCacheBytes - trimsEvery*largestThumbnail)
	}
	file, err := encodeThumbnail(thumbnail)
	if err == nil {
		_ = l.cacheFile(p).Write(file)
	}
}

// trimCache deletes the thumbnails that were seen longest ago, until the rest fit in some bytes.
func (l *Library) trimCache(bytes int64) {
	for _, info := range l.store.List(cacheFolder) {
		bytes -= info.Size()
		if bytes < 0 {
			_ = l.store.File(cacheFolder, info.Name()).Remove()
		}
	}
}

func (l *Library) dropCachedThumbnails(ids ...string) {
	unwanted := map[string]bool{}
	for _, id := range ids {
		unwanted[id] = true
	}
	for _, info := range l.store.List(cacheFolder) {
		id, _, _ := strings.Cut(info.Name(), ".")
		if unwanted[id] {
			_ = l.store.File(cacheFolder, info.Name()).Remove()
		}
	}
}
