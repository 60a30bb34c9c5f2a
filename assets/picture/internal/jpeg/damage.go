package jpeg

import "errors"

// Many cameras write a restart marker after every so many MCUs. Nothing after
// one depends on what came before, and they are numbered 0 to 7 over and over.
// So after bad or missing bytes, decoding can go on in the right place.
const restartNumbers = 8

// A span is the MCUs [from, to) of a scan, counted row by row.
type span struct {
	from int
	to   int
}

// restart steps over the restart marker that is due. If its number shows that
// some were lost, their MCUs are passed over.
func (s *scan) restart() error {
	err := s.in.check()
	if err != nil && !errors.Is(err, ErrDamaged) {
		return err
	}
	isSound := err == nil
	isExact := isSound && s.in.isAtMarker()

	// A marker in just the right place is believed whatever its number, as some encoders number them wrongly.
	lost, err := s.findRestart(isExact)
	if err != nil {
		return err
	}

	s.resumeAt = s.nextRestart + lost*s.interval
	if !isSound || lost > 0 {
		s.noteDamage(s.nextRestart-s.interval, s.resumeAt)
	} else if !isExact {
		s.overlong = append(s.overlong, span{from: s.nextRestart - s.interval, to: s.nextRestart})
	}
	s.nextRestart = s.resumeAt + s.interval

	s.emptyBlocks = 0
	for i := range s.parts {
		s.parts[i].predictor = 0
	}
	return nil
}

// findRestart skips to just after the next true restart marker, and returns how many were lost before it.
func (s *scan) findRestart(ignoreNumber bool) (int, error) {
	due := markerRestart0 + (s.nextRestart/s.interval-1)%restartNumbers

	for {
		marker, err := s.in.nextMarker()
		switch {
		case err != nil:
			return 0, err
		case marker == markerEnd:
			return 0, errEndsEarly
		case marker == markerScan || marker == markerHuffman: // the scan is over
			return 0, ErrDamaged
		case !isRestart(marker):
			continue
		case ignoreNumber || int(marker) == due:
			return 0, nil
		case s.in.nextRestartFollows(marker):
			return restartsBetween(due, int(marker)), nil
		}
	}
}

func restartsBetween(from, to int) int {
	return (to - from + restartNumbers) % restartNumbers
}

// nextRestartFollows reports whether the next restart marker, if one is near,
// has the number after marker's. If not, marker was made by the damage itself.
func (r *reader) nextRestartFollows(marker byte) bool {
	r.need(longestSegment / 2)

	for i := 0; i+1 < len(r.unread); i++ {
		if r.unread[i] == markerPrefix && isRestart(r.unread[i+1]) {
			return restartsBetween(int(marker), int(r.unread[i+1])) == 1
		}
	}
	return true
}

// checkRow is called after a row of MCUs. It returns an error if decoding cannot go on.
func (s *scan) checkRow(y int) error {
	err := s.in.check()
	if !errors.Is(err, ErrDamaged) {
		return err
	}

	rowEnd := (y + 1) * s.mcus.X
	switch {
	case s.interval > 0 && y < s.mcus.Y-1: // the next restart deals with it
	case s.interval > 0:
		s.noteDamage(s.nextRestart-s.interval, rowEnd)
	case s.in.overran(): // a stray marker blocks the way
		return err
	default:
		s.noteDamage(rowEnd-s.mcus.X, rowEnd)
		s.in.badCode = false
	}
	return nil
}

func (s *scan) noteDamage(from, to int) {
	total := s.mcus.X * s.mcus.Y
	s.damage = append(s.damage, span{from: min(from, total), to: min(to, total)})
}

// repair hides the damage that a scan found, or returns an error if over a quarter of the scan is bad.
func (d *decoder) repair(s *scan) error {
	// Data left over before a marker is damage, unless the encoder pads like that all over.
	if 4*len(s.overlong)*s.interval <= s.mcus.X*s.mcus.Y {
		s.damage = append(s.damage, s.overlong...)
	}

	bad := 0
	for _, damage := range s.damage {
		bad += damage.to - damage.from
	}
	if bad == 0 {
		return nil
	}
	if 4*bad > s.mcus.X*s.mcus.Y {
		return errMostlyLost
	}

	d.damaged = true
	if d.progressive { // it has no pixels yet, and its other scans fill the place
		return nil
	}
	for _, damage := range s.damage {
		for mcu := damage.from; mcu < damage.to; mcu++ {
			s.conceal(mcu%s.mcus.X, mcu/s.mcus.X)
		}
	}
	return nil
}

// conceal fills an MCU with the line of pixels above it, which shows less than noise or grey would.
func (s *scan) conceal(mcuX, mcuY int) {
	if mcuY == 0 {
		return
	}

	for _, part := range s.parts {
		size := part.perMCU.Mul(s.layout.side)
		corner := mcuY*size.Y*part.stride + mcuX*size.X
		above := part.pixels[corner-part.stride:][:size.X]
		for y := range size.Y {
			copy(part.pixels[corner+y*part.stride:], above)
		}
	}
}
