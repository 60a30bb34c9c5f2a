package picture

import (
	"encoding/binary"
	"image"
	"image/draw"
	"slices"

	"golang.org/x/sync/errgroup"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/assets/picture/internal/video"
)

// A phone's picture is a grid of small tiles. Each is decoded alone and reduced
// at once, so every core has work, the full-size picture never exists, and a
// cancelled load stops at the next tile.

func (p heifPicture) decode(reduction float64) (image.Image, error) {
	size := reduced(p.colours.visible.Size(), reduction)
	img, err := p.colours.decode(size)
	if err != nil {
		return nil, explainDecoder(err, HEICLeftOut)
	}
	if p.alpha == nil {
		return img, nil
	}

	alpha, err := p.alpha.decode(size)
	if err != nil {
		return nil, explainDecoder(err, HEICLeftOut)
	}
	p.applyAlpha(img, alpha)
	return img, nil
}

// applyAlpha gives an opaque picture the transparency that a grey one shows.
func (p heifPicture) applyAlpha(img, grey *image.RGBA) {
	for at := 0; at < len(img.Pix); at += bytesPerPixel {
		pixel := img.Pix[at : at+bytesPerPixel]
		alpha := luma(grey.Pix[at:])
		pixel[alphaChannel] = uint8(alpha)
		if p.premultiplied {
			continue
		}
		for channel := range colourChannels {
			pixel[channel] = uint8((int(pixel[channel])*alpha + 127) / 255)
		}
	}
}

// decode returns the visible part of the layer at a size.
func (l heifLayer) decode(size image.Point) (*image.RGBA, error) {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	workers, ctx := errgroup.WithContext(l.src.ctx)
	workers.SetLimit(l.tilesAtOnce())

	for _, tile := range l.tiles {
		area := tile.Bounds.Intersect(l.visible)
		place := scaleRect(area.Sub(l.visible.Min), l.visible.Size(), size)
		if place.Empty() || ctx.Err() != nil {
			continue
		}

		job := l.job()
		job.Area = area.Sub(tile.Bounds.Min)
		job.Size = place.Size()
		file, readErr := l.fileOf(tile) // not in the worker, because a source is for one goroutine
		job.File = file

		workers.Go(func() error {
			if readErr != nil {
				return readErr
			}
			img, err := codec.Run(ctx, job)
			if err != nil {
				return err
			}
			draw.Draw(canvas, place, img, image.Point{}, draw.Src)
			return nil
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
	return image.Rectangle{Min: scale(r.Min), Max: scale(r.Max)}
}

// job returns what the jobs for all of the tiles have in common.
func (l heifLayer) job() codec.Job {
	first := l.tiles[0]
	job := codec.Job{
		Kind: codec.HEVC,
		// The stream may be larger than the container admits.
		Coded:    image.Pt(max(first.Size().X, l.stream.Size.X), max(first.Size().Y, l.stream.Size.Y)),
		Sampling: l.stream.Sampling,
		Signal:   l.stream.Signal,
		IsTile:   true,
	}
	if first.Kind == itemAV1 {
		job.Kind = codec.AV1
	}
	if l.space.NeedsView() {
		job.Space.Primaries = l.space.Primaries
		job.Space.Curve = l.space.Curve
	}
	return job
}

// codingProperties are those that a decoder needs. The others would have it crop, turn or convert.
var codingProperties = []string{"hvcC", "av1C", "a1op", "lsel", "ispe", "pixi"}

// fileOf returns a tile as a file of its own.
func (l heifLayer) fileOf(tile heif.Tile) ([]byte, error) {
	data, err := l.file.Data(tile.Item)
	if err != nil {
		return nil, err
	}

	item := heif.Item{ID: 1, Kind: tile.Kind}
	for _, property := range tile.Properties {
		if slices.Contains(codingProperties, property.Kind) {
			item.Properties = append(item.Properties, property)
		}
	}
	item.Properties = append(item.Properties, plainColourBox(l.stream.Signal))

	brand := "heic"
	if tile.Kind == itemAV1 {
		brand = "avif"
	}
	return heif.Marshal(brand, heif.Entry{Item: item, Data: data}), nil
}

// plainColourBox tells a decoder how to read the planes, and that they are
// sRGB, so that it converts no colours. That is done here, the same for all decoders.
func plainColourBox(signal video.Signal) heif.Box {
	const primariesSRGB, transferSRGB, matrixBT601 = 1, 13, 6

	if signal.Matrix == video.Unspecified {
		signal.Matrix = matrixBT601
	}

	data := make([]byte, colourRangeAt+1)
	copy(data, colourCodesKind)
	binary.BigEndian.PutUint16(data[colourPrimariesAt:], primariesSRGB)
	binary.BigEndian.PutUint16(data[colourTransferAt:], transferSRGB)
	binary.BigEndian.PutUint16(data[colourMatrixAt:], uint16(signal.Matrix))
	if !signal.LimitedRange {
		data[colourRangeAt] = colourFullRange
	}
	return heif.Box{Kind: "colr", Data: data}
}

// tilesAtOnce is one for each core, unless the tiles are unusually large.
func (l heifLayer) tilesAtOnce() int {
	const share = decodersMemory / 2

	fitting := int(share / max(l.job().Memory(), 1))
	return max(min(codec.MostAtOnce, len(l.tiles), fitting), 1)
}

func (l heifLayer) memory() int64 {
	return int64(l.tilesAtOnce()) * l.job().Memory()
}
