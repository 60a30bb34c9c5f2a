package picture

import (
	"context"
	"image"
	"image/draw"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"slidepuzzle/assets/picture/internal/heif"
)

// A phone's picture is a grid of small tiles. Each is decoded alone and reduced
// at once, so every core has work, the full-size picture never exists, and a
// cancelled load stops at the next tile.

// mostDecoders is one for each core, up to a number whose memory stays modest.
var mostDecoders = min(runtime.GOMAXPROCS(0), 8)

// decoders is shared by the pictures that load together. It serves their tiles
// in turn, so a preview does not wait for a whole picture.
var decoders = semaphore.NewWeighted(int64(mostDecoders))

func decodeHEIF(src *source, c codec, reduction float64) (image.Image, error) {
	p, err := openHEIF(src, c)
	if err != nil {
		return nil, err
	}
	size := withLongSide(p.size, int(math.Round(float64(longSideOf(p.visible))/max(reduction, 1))))
	if p.tiles == nil {
		return tileJob{c, src.peek(0, src.size), p.signal, p.tileSize, p.visible, size}.run(src.ctx)
	}
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	workers, ctx := errgroup.WithContext(src.ctx)
	workers.SetLimit(p.tilesAtOnce())
	for _, tile := range p.tiles {
		area := tile.Bounds.Intersect(p.visible)
		place := scaleRect(area.Sub(p.visible.Min), p.size, size)
		if place.Empty() || ctx.Err() != nil {
			continue
		}
		file, err := p.fileOf(tile)
		workers.Go(func() error {
			if err != nil {
				return err
			}
			img, err := tileJob{c, file, p.signal, p.tileSize, area.Sub(tile.Bounds.Min), place.Size()}.run(ctx)
			if err == nil {
				draw.Draw(canvas, place, img, image.Point{}, draw.Src)
			}
			return err
		})
	}
	return canvas, workers.Wait()
}

// scaleRect moves a rectangle from a picture of one size to the nearest whole
// pixels in one of another. Neighbours stay neighbours.
func scaleRect(r image.Rectangle, from, to image.Point) image.Rectangle {
	scale := func(p image.Point) image.Point {
		return image.Pt((p.X*to.X+from.X/2)/from.X, (p.Y*to.Y+from.Y/2)/from.Y)
	}
	return image.Rectangle{scale(r.Min), scale(r.Max)}
}

// fileOf returns a tile as a file of its own, with no crop or turn for the decoder to apply.
func (p heifPicture) fileOf(tile heif.Tile) ([]byte, error) {
	data, err := p.file.Data(tile.Item)
	if err != nil {
		return nil, cutOffIfShort(err)
	}
	properties := slices.DeleteFunc(slices.Clone(tile.Properties), func(b heif.Box) bool {
		return !slices.Contains([]string{"hvcC", "av1C", "a1op", "lsel", "ispe", "pixi"}, b.Kind)
	})
	if p.colourBox != nil {
		properties = append(properties, heif.Box{Kind: "colr", Data: p.colourBox})
	}
	return heif.Marshal(string(p.codec), heif.Entry{Item: heif.Item{ID: 1, Kind: tile.Kind, Properties: properties}, Data: data}), nil
}

func (p heifPicture) memoryPerTile() int64 {
	return pixelsIn(p.tileSize) * p.codec.bytesPerPixel(p.config)
}

// tilesAtOnce is one for each core, unless the tiles are unusually large.
func (p heifPicture) tilesAtOnce() int {
	const share = decodersMemory / 2
	return max(min(mostDecoders, len(p.tiles), int(share/max(p.memoryPerTile(), 1))), 1)
}

func (p heifPicture) memoryNeeded() int64 { return int64(p.tilesAtOnce()) * p.memoryPerTile() }

// A tileJob asks for an area of a coded picture, at a size. Its fields are
// exported so that it can be sent to a child process.
type tileJob struct {
	Codec  codec
	File   []byte
	Signal videoSignal
	Coded  image.Point // the size of all that must be decoded
	Area   image.Rectangle
	Size   image.Point
}

// run waits for a decoder, and does the job in a child process if there can be one.
func (j tileJob) run(ctx context.Context) (*image.RGBA, error) {
	if err := decoders.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer decoders.Release(1)
	if childProgram != "" {
		if c, err := hireChild(); err == nil { // the program may have been moved since it started
			return c.do(ctx, j)
		}
	}
	return j.decode()
}

// WarmUp compiles the HEIC decoder, which the first HEIC picture would
// otherwise wait for. Call it in the background while the player is choosing.
func WarmUp(ctx context.Context) {
	var warming sync.WaitGroup
	for range min(mostDecoders, 2) {
		// The decoder is compiled before it finds that this is no picture.
		warming.Go(func() { _, _ = tileJob{Codec: codecHEVC, File: make([]byte, signatureLength)}.run(ctx) })
	}
	warming.Wait()
}
