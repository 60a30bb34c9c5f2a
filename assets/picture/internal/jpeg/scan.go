package jpeg

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

// A scan is one pass over the picture. A sequential file usually has one, with
// everything in it. A progressive file has many, each with some waves, or one
// more bit of them.
type scan struct {
	in          *reader
	layout      *layout
	parts       []scanPart
	units       image.Point
	first, last int  // the waves that it holds
	shift       int  // how many low bits are still to come
	refining    bool // it adds a bit to waves already read
	emptyBlocks int  // how many more blocks have nothing new
}

// A scanPart is a component's share in a scan.
type scanPart struct {
	*component
	perUnit image.Point
	dc, ac  *huffman
	mean    int // of the block before; each is stored as a difference
}

func (d *decoder) readScan(header []byte) error {
	s, err := d.newScan(header)
	if err != nil {
		return err
	}
	// At an eighth of the size a block is just its mean, and the search for
	// the next marker passes over the other scans.
	if s.first == 0 || d.layout.side > 1 {
		if err := d.readUnits(s); err != nil {
			return err
		}
	}
	for _, part := range s.parts {
		if s.shift == 0 {
			part.finished |= wavesBetween(s.first, s.last)
		}
	}
	return nil
}

// newScan reads a scan's header (B.2.3).
func (d *decoder) newScan(header []byte) (*scan, error) {
	const maxScans = 256 // encoders write about ten, and each costs a pass over the picture
	d.scans++
	if d.scans > maxScans || len(header) < 6 || len(header) != 4+2*int(header[0]) {
		return nil, errHeader
	}
	s := &scan{in: d.in, layout: &d.layout, units: d.units(), last: 63}
	if tail := header[len(header)-3:]; d.progressive {
		s.first, s.last, s.refining, s.shift = int(tail[0]), int(tail[1]), tail[2]>>4 != 0, int(tail[2]&15)
		if s.first > s.last || s.last > 63 || s.first == 0 && s.last > 0 || s.first > 0 && header[0] > 1 {
			return nil, errHeader
		}
	}
	for field := range slices.Chunk(header[1:len(header)-3], 2) {
		if err := d.addPart(s, field[0], field[1]>>4, field[1]&15); err != nil {
			return nil, err
		}
	}
	if len(s.parts) == 1 { // a lone component goes block by block, without padding (A.2.2)
		part := &s.parts[0]
		s.units = image.Pt(ceilDiv(d.size.X*part.perUnit.X, 8*d.unit.X), ceilDiv(d.size.Y*part.perUnit.Y, 8*d.unit.Y))
		part.perUnit = image.Pt(1, 1)
	}
	return s, nil
}

func (d *decoder) addPart(s *scan, id, dcTable, acTable byte) error {
	i := slices.IndexFunc(d.components, func(c *component) bool {
		return c.id == id && !slices.ContainsFunc(s.parts, func(p scanPart) bool { return p.component == c })
	})
	if i < 0 || dcTable > 3 || acTable > 3 {
		return errHeader
	}
	c := d.components[i]
	part := scanPart{component: c, perUnit: c.perUnit, dc: d.dcCodes[dcTable], ac: d.acCodes[acTable]}
	if part.dc == nil && s.first == 0 && !s.refining || part.ac == nil && s.last > 0 {
		return fmt.Errorf("jpeg: no Huffman table, as in a frame of a film: %w", errors.ErrUnsupported)
	}
	s.parts = append(s.parts, part)
	if c.begun() {
		return nil
	}
	return d.begin(c)
}

// readUnits reads the scan's data. The rows of a sequential file are final
// once read, so they are painted meanwhile on another core.
func (d *decoder) readUnits(s *scan) error {
	p := startPainter(&d.layout)
	defer p.wait()
	for y := range s.units.Y {
		s.eachRow(y, func(c *component, row int) {
			if c.rows[row].waves == nil {
				c.rows[row].waves = p.blankWaves(c)
				if d.progressive {
					c.rows[row].nonzero = make([]waveSet, c.blocks.X)
				}
			}
		})
		for x := range s.units.X {
			if n := y*s.units.X + x; d.restartInterval > 0 && n > 0 && n%d.restartInterval == 0 {
				if err := s.restart(); err != nil {
					return err
				}
			}
			s.readUnit(x, y)
		}
		if err := d.in.check(); err != nil {
			return err
		}
		if !d.progressive {
			s.eachRow(y, p.paint)
		}
	}
	return nil
}

// eachRow visits the rows of blocks in a row of units.
func (s *scan) eachRow(y int, visit func(c *component, row int)) {
	for _, part := range s.parts {
		for row := range part.perUnit.Y {
			visit(part.component, y*part.perUnit.Y+row)
		}
	}
}

// restart steps over a restart marker, after which nothing depends on what came before.
func (s *scan) restart() error {
	if err := s.in.check(); err != nil {
		return err
	}
	marker, err := s.in.nextMarker()
	if err != nil {
		return err
	}
	if marker < markerRestart0 || marker > markerRestart7 {
		return errData
	}
	s.emptyBlocks = 0
	for i := range s.parts {
		s.parts[i].mean = 0
	}
	return nil
}

func (s *scan) readUnit(unitX, unitY int) {
	for i := range s.parts {
		part := &s.parts[i]
		for y := unitY * part.perUnit.Y; y < (unitY+1)*part.perUnit.Y; y++ {
			row := &part.rows[y]
			for x := unitX * part.perUnit.X; x < (unitX+1)*part.perUnit.X; x++ {
				block := row.waves[x*s.layout.length:][:s.layout.length]
				switch {
				case s.first == 0 && s.last > 0:
					s.readMean(part, block)
					s.readAllWaves(part.ac, block)
				case s.first == 0:
					s.readMean(part, block)
				case s.refining:
					s.refineWaves(part.ac, block, &row.nonzero[x])
				default:
					s.readSomeWaves(part.ac, block, &row.nonzero[x])
				}
			}
		}
	}
}
