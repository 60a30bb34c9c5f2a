package jpeg

import (
	"cmp"
	"image"
	"slices"
)

// A scan is one pass over the picture. A sequential file usually has one, with
// everything in it. A progressive file has many, each with some coefficients,
// or one more bit of them.
type scan struct {
	in          *reader
	layout      *layout
	parts       []scanPart
	mcus        image.Point
	first, last int  // the coefficients that it holds
	shift       int  // how many low bits are still to come
	refining    bool // it adds a bit to coefficients already read
	eobRun      int  // how many more blocks have nothing new (EOBRUN, G.1.2.2)
}

// A scanPart is a component's share in a scan.
type scanPart struct {
	*component
	perMCU    image.Point
	dc, ac    *huffman
	predictor int // the DC coefficient of the block before, as each is stored as a difference (F.2.1.3.1)
}

func (d *decoder) readScan(header []byte) error {
	s, err := d.newScan(header)
	if err != nil {
		return err
	}
	// At an eighth of the size a block is just its DC coefficient, and the
	// search for the next marker passes over the other scans.
	if s.first == 0 || d.layout.side > 1 {
		if err := d.readMCUs(s); err != nil {
			return err
		}
	}
	for _, part := range s.parts {
		part.sketched |= band(s.first, s.last)
		if s.shift == 0 {
			part.finished |= band(s.first, s.last)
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
	s := &scan{in: d.in, layout: &d.layout, mcus: d.mcus(), last: 63}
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
		s.mcus = image.Pt(ceilDiv(d.size.X*part.perMCU.X, 8*d.mcuSize.X), ceilDiv(d.size.Y*part.perMCU.Y, 8*d.mcuSize.Y))
		part.perMCU = image.Pt(1, 1)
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
	part := scanPart{component: c, perMCU: c.perMCU, dc: d.dcCodes[dcTable], ac: d.acCodes[acTable]}
	if part.dc == nil || part.ac == nil { // webcams and Motion JPEG leave the usual tables out
		part.dc, part.ac = cmp.Or(part.dc, typicalTables().dcCodes[dcTable]), cmp.Or(part.ac, typicalTables().acCodes[acTable])
	}
	if part.dc == nil && s.first == 0 && !s.refining || part.ac == nil && s.last > 0 {
		return errHeader
	}
	s.parts = append(s.parts, part)
	if c.begun() {
		return nil
	}
	return d.begin(c)
}

// readMCUs reads the scan's data. The rows of a sequential file are final
// once read, so they are painted meanwhile on another core.
func (d *decoder) readMCUs(s *scan) error {
	p := startPainter(&d.layout)
	defer p.wait()
	for y := range s.mcus.Y {
		s.eachRow(y, func(c *component, row int) {
			if c.rows[row].coefficients == nil {
				c.rows[row].coefficients = p.blankCoefficients(c)
				if d.progressive {
					c.rows[row].nonzero = make([]coefficientSet, c.blocks.X)
				}
			}
		})
		for x := range s.mcus.X {
			if n := y*s.mcus.X + x; d.restartInterval > 0 && n > 0 && n%d.restartInterval == 0 {
				if err := s.restart(); err != nil {
					return err
				}
			}
			s.readMCU(x, y)
		}
		if err := d.in.check(); err != nil {
			return err
		}
		if !d.progressive {
			s.eachRow(y, p.paint)
			if len(s.parts) == len(d.components) {
				d.rowsRead = (y + 1) * 8 * d.mcuSize.Y
			}
		}
	}
	return nil
}

// eachRow visits the rows of blocks in a row of MCUs.
func (s *scan) eachRow(y int, visit func(c *component, row int)) {
	for _, part := range s.parts {
		for row := range part.perMCU.Y {
			visit(part.component, y*part.perMCU.Y+row)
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
	if marker == markerEnd {
		return errEnd
	}
	if marker < markerRestart0 || marker > markerRestart7 {
		return errData
	}
	s.eobRun = 0
	for i := range s.parts {
		s.parts[i].predictor = 0
	}
	return nil
}

func (s *scan) readMCU(mcuX, mcuY int) {
	for i := range s.parts {
		part := &s.parts[i]
		for y := mcuY * part.perMCU.Y; y < (mcuY+1)*part.perMCU.Y; y++ {
			row := &part.rows[y]
			for x := mcuX * part.perMCU.X; x < (mcuX+1)*part.perMCU.X; x++ {
				block := row.coefficients[x*s.layout.length:][:s.layout.length]
				switch {
				case s.first == 0 && s.last > 0:
					s.readDC(part, block)
					s.readAC(part.ac, block)
				case s.first == 0:
					s.readDC(part, block)
				case s.refining:
					s.refineACBand(part.ac, block, &row.nonzero[x])
				default:
					s.readACBand(part.ac, block, &row.nonzero[x])
				}
			}
		}
	}
}
