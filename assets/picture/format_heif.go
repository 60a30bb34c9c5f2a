package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash"
	"image"
	"io"
	"slices"

	"github.com/gen2brain/avif"

	"slidepuzzle/assets/picture/internal/codec"
	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/heif"
	"slidepuzzle/assets/picture/internal/ifd"
	"slidepuzzle/assets/picture/internal/video"
)

// HEIC and AVIF are two video codecs in the same container, HEIF.

// The kinds of item that hold a coded picture.
const (
	itemHEVC = "hvc1"
	itemAV1  = "av01"
)

// A heifPicture is one picture in a container, with its transparency.
type heifPicture struct {
	colours       heifLayer
	alpha         *heifLayer // nil if it is opaque
	premultiplied bool       // its colours have been multiplied by its alpha
	orientation   orientation
}

// A heifLayer is the colours of a picture, or its transparency, laid out in tiles.
type heifLayer struct {
	src     *source
	file    *heif.File
	tiles   []heif.Tile
	visible image.Rectangle
	stream  video.Stream // as the container corrects it
	space   colour.Space
}

func inspectHEIF(src *source) (header, error) {
	file, err := heif.Open(src, src.size)
	if err != nil {
		return header{}, cutOffIfShort(err)
	}
	if file.Primary == nil {
		return inspectAnimation(src)
	}

	h, err := inspectItem(src, file, file.Primary)
	if err != nil {
		return header{}, cutOffIfShort(err)
	}
	h.readHEIFMetadata(file)
	if !src.headerOnly {
		h.preview = findPreview(src, file, h)
	}
	return h, nil
}

func inspectItem(src *source, file *heif.File, item *heif.Item) (header, error) {
	colours, err := readLayer(src, file, item)
	if err != nil {
		return header{}, err
	}
	p := heifPicture{colours: colours, orientation: heifOrientation(item.Properties)}
	if !colours.isHEVCOrAV1() {
		return p.asWholeFile(file, item)
	}

	if alphaItem := file.Alpha(item); alphaItem != nil {
		alpha, err := readLayer(src, file, alphaItem)
		if err != nil {
			return header{}, err
		}
		if !alpha.isHEVCOrAV1() {
			return p.asWholeFile(file, item)
		}
		if alphaItem.Size() == item.Size() { // some writers give only the picture its crop
			alpha.visible = colours.visible
		}
		// Its levels are opacities, so no curve or range applies to them.
		alpha.space = colour.Space{}
		alpha.stream.LimitedRange = false
		p.alpha = &alpha
		p.premultiplied = len(item.References[heif.PremultipliedBy]) > 0
	}

	h := header{
		size:          colours.visible.Size(),
		orientation:   p.orientation,
		space:         colours.space,
		memory:        colours.memory(),
		decode:        p.decode,
		decodesToView: true,
		fingerprint:   p.hashTiles,
	}
	if p.alpha != nil {
		h.memory = max(h.memory, p.alpha.memory())
	}
	return h, nil
}

func readLayer(src *source, file *heif.File, item *heif.Item) (heifLayer, error) {
	tiles, err := file.Tiles(item)
	if err != nil {
		return heifLayer{}, err
	}
	if slices.ContainsFunc(tiles, func(tile heif.Tile) bool { return file.IsCutOff(tile.Item) }) {
		return heifLayer{}, io.ErrUnexpectedEOF
	}

	layer := heifLayer{src: src, file: file, tiles: tiles, visible: item.Visible()}
	first := tiles[0].Item
	layer.stream = readStream(file, first)
	layer.space.SetCodes(layer.stream.Primaries, layer.stream.Transfer)

	// The container has the last word on colours, but need not say anything.
	for _, property := range slices.Concat(first.Properties, item.Properties) {
		if property.Kind == "colr" {
			layer.readColourBox(property.Data)
		}
	}

	if layer.isFromOldLibheif(item) {
		layer.stream.Matrix = video.Unspecified
	}
	// Subsampled planes cannot be green, blue and red. An encoder that says so means nothing by it.
	if layer.stream.Matrix == video.MatrixIdentity && !layer.stream.FullChroma {
		layer.stream.Matrix = video.Unspecified
	}
	return layer, nil
}

// isFromOldLibheif recognises the deep HEIC pictures of libheif 1.15, by their
// brand and their lack of a colr box. It converts with BT.601, whatever matrix
// the stream has been tagged with.
func (l heifLayer) isFromOldLibheif(item *heif.Item) bool {
	first := l.tiles[0]
	isDeepHEVC := first.Kind == itemHEVC && l.stream.Depth > 8 && l.stream.Matrix != video.MatrixIdentity
	hasColourBox := item.Property("colr") != nil || first.Property("colr") != nil
	return isDeepHEVC && !hasColourBox && hasBrand("miaf")(l.src.peek(0, signatureLength))
}

func readStream(file *heif.File, item *heif.Item) video.Stream {
	const headerLength = 256

	if item.Kind != itemAV1 {
		return video.ReadHEVC(item.Property("hvcC"))
	}
	head, _ := file.Head(item, headerLength) // decoding will meet any failure again
	return video.ReadAV1(item.Property("av1C"), head)
}

// The fields of a colr box. It starts with "nclx" if it holds codes, and otherwise holds a profile.
const (
	colourCodesKind   = "nclx"
	colourPrimariesAt = 4
	colourTransferAt  = 6
	colourMatrixAt    = 8
	colourRangeAt     = 10
	colourFullRange   = 0x80
)

func (l *heifLayer) readColourBox(data []byte) {
	if !bytes.HasPrefix(data, []byte(colourCodesKind)) {
		l.space.SetProfile(data[min(len(colourCodesKind), len(data)):])
		return
	}
	if len(data) <= colourRangeAt {
		return
	}

	code := func(at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
	l.space.SetCodes(code(colourPrimariesAt), code(colourTransferAt))
	l.stream.LimitedRange = data[colourRangeAt]&colourFullRange == 0
	if code(colourMatrixAt) != video.Unspecified {
		l.stream.Matrix = code(colourMatrixAt)
	}
}

// isHEVCOrAV1 is false for another codec, and for a picture that is made of others, such as an overlay.
func (l heifLayer) isHEVCOrAV1() bool {
	return l.tiles[0].Kind == itemHEVC || l.tiles[0].Kind == itemAV1
}

// heifOrientation applies the turns and mirrorings in the order in which they are listed.
func heifOrientation(properties []heif.Box) orientation {
	const quartersMask, sidewaysFlag = 3, 1

	var o orientation
	for _, property := range properties {
		if len(property.Data) == 0 {
			continue
		}
		value := property.Data[0]

		switch {
		case property.Kind == "irot":
			o = o.turned(-int(value & quartersMask)) // it counts anticlockwise
		case property.Kind == "imir" && value&sidewaysFlag != 0:
			o = o.mirrored()
		case property.Kind == "imir":
			o = o.mirrored().turned(2) // which swaps top and bottom
		}
	}
	return o
}

// readHEIFMetadata leaves EXIF's orientation alone, because the container's overrules it.
func (h *header) readHEIFMetadata(file *heif.File) {
	const longest = 64 << 10

	for _, item := range file.Referring(heif.Describes, file.Primary) {
		data, _ := file.Head(item, longest) // the picture opens without it
		switch item.Kind {
		case "Exif":
			first := ifd.First(bytes.NewReader(boxedEXIF(data)))
			h.readOrigin(first, first.Sub(ifd.EXIF))
		case "mime":
			h.readXMP(data)
		}
	}
}

// boxedEXIF returns the EXIF in a box or an item, which starts by saying how much else to skip.
func boxedEXIF(data []byte) []byte {
	const fieldLength = 4

	if len(data) < fieldLength {
		return nil
	}
	start := min(fieldLength+int64(binary.BigEndian.Uint32(data)), int64(len(data)))
	return bytes.TrimPrefix(data[start:], []byte(exifLabel))
}

// findPreview returns a thumbnail that shows all of the picture, neither cropped nor padded, or nil.
func findPreview(src *source, file *heif.File, full header) *header {
	const tolerance = 2 // pixels, for rounding

	if file.Alpha(file.Primary) != nil || checkSize(full.size) != nil {
		return nil
	}
	for _, item := range file.Referring(heif.ThumbnailOf, file.Primary) {
		small, err := inspectItem(src, file, item)
		if err != nil || checkSize(small.size) != nil {
			continue
		}

		misfit := withLongSide(full.upright(), longSide(small.size)).Sub(small.upright())
		if abs(misfit.X)+abs(misfit.Y) <= tolerance {
			return &small
		}
	}
	return nil
}

// hashTiles identifies a picture by its coded pixels, which takes no decoding.
func (p heifPicture) hashTiles(h hash.Hash) error {
	h.Write(fmt.Append(nil, p.colours.visible, p.orientation.mirror, p.orientation.turns))
	if p.colours.space.NeedsView() { // the same pixels under another curve are another picture
		h.Write(fmt.Append(nil, p.colours.space.Curve.Transfer, p.colours.space.Curve.Gamma))
	}

	tiles := p.colours.tiles
	if p.alpha != nil {
		tiles = slices.Concat(tiles, p.alpha.tiles)
	}
	for _, tile := range tiles {
		data, err := p.colours.file.Data(tile.Item)
		if err != nil {
			return cutOffIfShort(err)
		}
		h.Write(data)
	}
	return nil
}

// asWholeFile describes a picture that cannot be taken apart here, such as an
// overlay of others. The decoder is given the file, and crops and turns it itself.
func (p heifPicture) asWholeFile(file *heif.File, item *heif.Item) (header, error) {
	if item != file.Primary {
		return header{}, &Error{Problem: Unsupported}
	}

	src := p.colours.src
	kind := codec.OtherHEIF
	if isHEIC(src.peek(0, signatureLength)) {
		kind = codec.HEVC
	}
	h := wholeFileHeader(src, kind, p.orientation.sizeOf(p.colours.visible.Size()))
	h.space = p.colours.space
	return h, nil
}

// inspectAnimation describes a film that names no still picture, by its first frame.
func inspectAnimation(src *source) (header, error) {
	if !isAVIF(src.peek(0, signatureLength)) {
		return header{}, &Error{Problem: Unsupported}
	}
	config, err := avif.DecodeConfig(src.stream())
	if err != nil {
		return header{}, err
	}
	return wholeFileHeader(src, codec.AV1, image.Pt(config.Width, config.Height)), nil
}

func wholeFileHeader(src *source, kind codec.Kind, size image.Point) header {
	job := codec.Job{
		Kind:   kind,
		Coded:  size,
		Signal: video.Signal{Matrix: video.Unspecified},
		Area:   image.Rectangle{Max: size},
	}
	return header{
		size:        size,
		memory:      job.Memory(),
		fingerprint: src.hashWhole,
		decode: func(reduction float64) (image.Image, error) {
			job.File = src.peek(0, src.size)
			job.Size = reduced(size, reduction)
			img, err := codec.Run(src.ctx, job)
			return img, explainDecoder(err, Unsupported)
		},
	}
}
