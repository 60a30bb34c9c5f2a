package sound

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const (
	mp3HeaderBytes = 4
	id3HeaderBytes = 10
	// mostLeadingJunk is how far into a file, past its tags, the sound may start.
	mostLeadingJunk = 64 << 10
	// lowestMP3Rate leaves out MPEG 2.5, which go-mp3 cannot decode.
	lowestMP3Rate = 16000
)

// mp3Packets reads only the packets of sound ("frames" in the standard) from an
// MP3 file. Left to itself, go-mp3 takes bytes of a cover picture, or of any file
// at all, for sound, and takes a file that is cut off for a whole one.
type mp3Packets struct {
	in   *bufio.Reader
	rate int
	left int // bytes of the current packet not yet read
}

func newMP3Packets(in *bufio.Reader) (*mp3Packets, error) {
	p := &mp3Packets{in: in}
	for range mostLeadingJunk {
		if p.atRun() {
			p.rate = p.headerAt(0).rate
			if p.rate < lowestMP3Rate {
				return nil, OddSampleRate
			}
			return p, nil
		}
		if _, err := in.Discard(1); err != nil {
			break
		}
	}
	return nil, OtherFormat
}

func (p *mp3Packets) Read(b []byte) (int, error) {
	if p.left == 0 {
		if err := p.findPacket(); err != nil {
			return 0, err
		}
	}
	n, err := p.in.Read(b[:min(len(b), p.left)])
	p.left -= n
	if errors.Is(err, io.EOF) {
		err = CutOff
	}
	return n, err
}

// findPacket passes over anything that lies before the next packet.
func (p *mp3Packets) findPacket() error {
	followsPacket := true // so one header is proof enough
	for {
		if err := skipID3(p.in); err != nil {
			return err
		}
		header := p.headerAt(0)
		if header.rate == p.rate && (followsPacket || p.atRun()) {
			if header.misread {
				return OddBitRate
			}
			p.left = header.size
			return nil
		}
		if _, err := p.in.Discard(1); err != nil {
			return err
		}
		followsPacket = false
	}
}

// atRun reports whether several packets follow one another from here. One header
// alone is easily matched by chance.
func (p *mp3Packets) atRun() bool {
	const followers = 3
	first := p.headerAt(0)
	offset := first.size
	for range followers {
		h := p.headerAt(offset)
		if h.size == 0 || h.rate != first.rate {
			return false
		}
		offset += h.size
	}
	return true
}

// An mp3Header gives a packet's sample rate and its size in bytes.
type mp3Header struct {
	rate, size int
	// misread marks a packet that go-mp3 would take to be a byte shorter, and turn
	// into noise: it halves the padding of MPEG 2 along with the rest of the size.
	misread bool
}

// Tables of the standard, indexed by fields of the header. Zero is not allowed.
var (
	mpeg1Kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Kilobits = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	mpegRates     = [4][4]int{{11025, 12000, 8000}, {}, {22050, 24000, 16000}, {44100, 48000, 32000}}
)

// headerAt returns the header that lies some bytes ahead, or zero if none does.
func (p *mp3Packets) headerAt(offset int) mp3Header {
	const (
		syncAndLayer = 0b1110_0110
		layer3       = 0b1110_0010
		mpeg1        = 3
		mpeg1Samples = 1152
		mpeg2Samples = 576
	)
	ahead, err := p.in.Peek(offset + mp3HeaderBytes)
	if err != nil {
		return mp3Header{}
	}
	b := ahead[offset:]
	if b[0] != 0xFF || b[1]&syncAndLayer != layer3 {
		return mp3Header{}
	}
	version := (b[1] >> 3) & 0b11
	bitRateIndex := b[2] >> 4
	sampleRateIndex := (b[2] >> 2) & 0b11
	padding := int(b[2]>>1) & 1

	rate := mpegRates[version][sampleRateIndex]
	samples := mpeg2Samples
	kilobits := mpeg2Kilobits[bitRateIndex]
	if version == mpeg1 {
		samples = mpeg1Samples
		kilobits = mpeg1Kilobits[bitRateIndex]
	}
	if rate == 0 || kilobits == 0 {
		return mp3Header{}
	}
	halfBytes := samples * kilobits * 1000 / 4 / rate
	return mp3Header{
		rate:    rate,
		size:    halfBytes/2 + padding,
		misread: version != mpeg1 && padding == 1 && halfBytes%2 == 0,
	}
}

// skipID3 passes over any ID3v2 tags, which can hold megabytes of pictures.
func skipID3(in *bufio.Reader) error {
	for {
		header, _ := in.Peek(id3HeaderBytes)
		if !isID3Header(header) {
			return nil
		}
		size := 0
		for _, b := range header[6:] {
			size = size<<7 | int(b)
		}
		if _, err := in.Discard(id3HeaderBytes + size); err != nil {
			return classify(err)
		}
	}
}

// isID3Header checks the name, the version, and that the size has seven bits a byte.
func isID3Header(b []byte) bool {
	if len(b) != id3HeaderBytes || !bytes.HasPrefix(b, []byte("ID3")) {
		return false
	}
	version := b[3]
	sizeBits := b[6] | b[7] | b[8] | b[9]
	return version >= 2 && version <= 4 && sizeBits < 0x80
}
