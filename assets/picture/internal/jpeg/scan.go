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
	in     *reader
	layout *layout
	parts  []scanPart
	mcus   image.Point

	first    int  // the first coefficient that it holds
	last     int  // and the last
	shift    int  // how many low bits are still to come
	refining bool // it adds a bit to coefficients already read

	emptyBlocks int // how many more blocks have nothing new (EOBRUN, G.1.2.2)

	interval    int    // MCUs between restart markers, or zero
	nextRestart int    // the MCU that the next restart marker comes before
	resumeAt    int    // the data of the MCUs before this one has been read or is lost
	damage      []span // the MCUs whose data was bad
	overlong    []span // the intervals whose data was not all used
}

// A scanPart is a component's share in a scan.
type scanPart struct {
	*component
	perMCU image.Point
	dc     *huffman
	ac     *huffman
	// predictor is the DC coefficient of the block before, as each is stored as
	// a difference (F.2.1.3.1).
	predictor int
}

func (d *decoder) readScan(header []byte) error {
	s, err := d.newScan(header)
	if err != nil {
		return err
	}

	// At an eighth of the size a block is just its DC coefficient, and the
	// search for the next marker passes over the other scans.
	if s.first == 0 || d.layout.side > 1 {
		readErr := d.readMCUs(s)
		if err := cmp.Or(d.repair(s), readErr); err != nil {
			return err
		}
	}

	for _, part := range s.parts {
		part.started |= band(s.first, s.last)
		if s.shift == 0 {
			part.finished |= band(s.first, s.last)
		}
	}
	return nil
}

// newScan reads a scan's header (B.2.3): a count of components, two bytes for
// each of them, and three that say which coefficients the scan holds.
func (d *decoder) newScan(header []byte) (*scan, error) {
	const (
		maxScans   = 256 // encoders write about ten, and each costs a pass over the picture
		partLength = 2
		bandLength = 3
	)

	d.scans++
	if d.scans > maxScans || len(header) == 0 {
		return nil, errHeader
	}
	count := int(header[0])
	bandAt := 1 + partLength*count
	if count == 0 || len(header) != bandAt+bandLength {
		return nil, errHeader
	}

	s := &scan{
		in:          d.in,
		layout:      &d.layout,
		mcus:        d.mcus(),
		last:        lastCoefficient,
		interval:    d.restartInterval,
		nextRestart: d.restartInterval,
	}
	if d.progressive {
		if err := s.readBand(header[bandAt:], count); err != nil {
			return nil, err
		}
	}
	for field := range slices.Chunk(header[1:bandAt], partLength) {
		if err := d.addPart(s, field); err != nil {
			return nil, err
		}
	}

	if count == 1 { // a lone component goes block by block, without padding (A.2.2)
		part := &s.parts[0]
		s.mcus.X = ceilDiv(d.size.X*part.perMCU.X, blockSide*d.mcuSize.X)
		s.mcus.Y = ceilDiv(d.size.Y*part.perMCU.Y, blockSide*d.mcuSize.Y)
		part.perMCU = image.Pt(1, 1)
	}
	return s, nil
}

// readBand reads which coefficients, and which of their bits, a progressive scan holds.
func (s *scan) readBand(fields []byte, components int) error {
	previousShift, shift := nibbles(int(fields[2]))
	s.first = int(fields[0])
	s.last = int(fields[1])
	s.refining = previousShift != 0
	s.shift = shift

	isDC := s.first == 0 && s.last == 0
	isAC := s.first > 0 && s.first <= s.last && s.last <= lastCoefficient && components == 1
	if !isDC && !isAC {
		return errHeader
	}
	return nil
}

// addPart reads a component's number and the numbers of its Huffman tables.
func (d *decoder) addPart(s *scan, field []byte) error {
	// Some encoders give several components one number.
	i := slices.IndexFunc(d.components, func(c *component) bool {
		return c.id == field[0] && !s.holds(c)
	})
	dcTable, acTable := nibbles(int(field[1]))
	if i < 0 || dcTable >= maxTables || acTable >= maxTables {
		return errHeader
	}

	c := d.components[i]
	part := scanPart{
		component: c,
		perMCU:    c.perMCU,
		dc:        d.dcCodes[dcTable],
		ac:        d.acCodes[acTable],
	}

	// Webcams and Motion JPEG leave the usual tables out.
	if part.dc == nil {
		part.dc = typicalTables().dcCodes[dcTable]
	}
	if part.ac == nil {
		part.ac = typicalTables().acCodes[acTable]
	}
	lacksDC := part.dc == nil && s.first == 0 && !s.refining
	lacksAC := part.ac == nil && s.last > 0
	if lacksDC || lacksAC {
		return errHeader
	}

	s.parts = append(s.parts, part)
	if c.isStarted() {
		return nil
	}
	return d.startComponent(c)
}

func (s *scan) holds(c *component) bool {
	return slices.ContainsFunc(s.parts, func(part scanPart) bool {
		return part.component == c
	})
}

// readMCUs reads the scan's data. The rows of a sequential file are final
// once read, so they are turned into pixels meanwhile on another core.
func (d *decoder) readMCUs(s *scan) error {
	t := startTransformer(&d.layout)
	defer t.wait()

	allocate := func(c *component, row int) {
		if c.rows[row].coefficients != nil {
			return
		}
		c.rows[row].coefficients = t.blankCoefficients(c)
		if d.progressive {
			c.rows[row].nonzero = make([]coefficientSet, c.blocks.X)
		}
	}

	for y := range s.mcus.Y {
		s.eachBlockRow(y, allocate)
		if err := s.readMCURow(y); err != nil {
			return err
		}
		if d.progressive {
			continue
		}

		s.eachBlockRow(y, t.add)
		if len(s.parts) == len(d.components) {
			d.rowsRead = (y + 1) * blockSide * d.mcuSize.Y
		}
	}
	return nil
}

// eachBlockRow visits the rows of blocks in a row of MCUs.
func (s *scan) eachBlockRow(y int, visit func(c *component, row int)) {
	for _, part := range s.parts {
		for row := range part.perMCU.Y {
			visit(part.component, y*part.perMCU.Y+row)
		}
	}
}

func (s *scan) readMCURow(y int) error {
	for x := range s.mcus.X {
		mcu := y*s.mcus.X + x
		if s.interval > 0 && mcu == s.nextRestart {
			if err := s.restart(); err != nil {
				return err
			}
		}
		if mcu >= s.resumeAt {
			s.readMCU(x, y)
		}
	}
	return s.checkRow(y)
}

func (s *scan) readMCU(mcuX, mcuY int) {
	length := s.layout.length

	for i := range s.parts {
		part := &s.parts[i]
		for y := mcuY * part.perMCU.Y; y < (mcuY+1)*part.perMCU.Y; y++ {
			row := &part.rows[y]
			for x := mcuX * part.perMCU.X; x < (mcuX+1)*part.perMCU.X; x++ {
				block := row.coefficients[x*length : (x+1)*length]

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
