package sound

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// Rates outside this range come only from a damaged header.
const (
	lowestRate  = 1000
	highestRate = 768000
)

// decodeFrames is the most that a decoder gives in one read.
const decodeFrames = 1024

// A decoder turns a file into frames as it goes. Its read is like io.Reader's.
type decoder interface {
	read(frames []frame) (int, error)
	rate() int
}

// newDecoder tells the format by the content. The libraries get a reader that
// cannot seek, or they would go through the whole file before the first note.
func newDecoder(file io.Reader) (decoder, error) {
	const bufferSize, headSize = 16 << 10, 64
	in := bufio.NewReaderSize(file, bufferSize)
	if err := skipID3(in); err != nil {
		return nil, err
	}
	head, _ := in.Peek(headSize) // A shorter file is refused below.
	switch {
	case !bytes.HasPrefix(head, []byte("OggS")):
		return newMP3Decoder(in)
	case bytes.Contains(head, []byte("\x01vorbis")):
		return newVorbisDecoder(in)
	case bytes.Contains(head, []byte("OpusHead")):
		return nil, Opus
	}
	return nil, OtherFormat
}

type vorbisDecoder struct {
	ogg     *oggvorbis.Reader
	samples [2 * decodeFrames]float32
}

func newVorbisDecoder(in io.Reader) (decoder, error) {
	ogg, err := oggvorbis.NewReader(in)
	switch {
	case err != nil:
		return nil, classify(err)
	case ogg.Channels() != 1 && ogg.Channels() != 2:
		return nil, ManyChannels
	case ogg.SampleRate() < lowestRate || ogg.SampleRate() > highestRate:
		return nil, OddSampleRate
	}
	return &vorbisDecoder{ogg: ogg}, nil
}

func (d *vorbisDecoder) rate() int { return d.ogg.SampleRate() }

func (d *vorbisDecoder) read(frames []frame) (int, error) {
	channels := d.ogg.Channels()
	n, err := d.ogg.Read(d.samples[:min(len(frames), decodeFrames)*channels])
	for i := range n / channels {
		// In mono, the first channel is also the last.
		frames[i] = frame{left: d.samples[i*channels], right: d.samples[(i+1)*channels-1]}
	}
	return n / channels, err
}

// go-mp3 gives two channels of 16 bits, even for a mono file.
const mp3FrameBytes = 4

type mp3Decoder struct {
	mp3 *mp3.Decoder
	pcm [decodeFrames * mp3FrameBytes]byte
}

func newMP3Decoder(in *bufio.Reader) (decoder, error) {
	packets, err := newMP3Packets(in)
	if err != nil {
		return nil, err
	}
	d, err := mp3.NewDecoder(packets)
	if err != nil {
		return nil, classify(err)
	}
	return &mp3Decoder{mp3: d}, nil
}

func (d *mp3Decoder) rate() int { return d.mp3.SampleRate() }

func (d *mp3Decoder) read(frames []frame) (int, error) {
	n, err := d.mp3.Read(d.pcm[:min(len(frames), decodeFrames)*mp3FrameBytes])
	for i := range n / mp3FrameBytes {
		pcm := d.pcm[i*mp3FrameBytes:]
		frames[i] = frame{left: sampleOf(pcm), right: sampleOf(pcm[2:])}
	}
	return n / mp3FrameBytes, err
}

// sampleOf reads a sample of 16 bits.
func sampleOf(pcm []byte) float32 {
	const fullScale = 1 << 15
	return float32(int16(binary.LittleEndian.Uint16(pcm))) / fullScale
}
