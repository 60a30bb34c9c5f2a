package layout

// Span is the range of lengths that suit something, along one axis.
type Span struct {
	// Least is the shortest that it can be without being arranged anew.
	Least float64
	// Natural is its length where there is room to spare.
	Natural float64
}

// Exactly is the span of something that has one length.
func Exactly(length float64) Span {
	return Span{Least: length, Natural: length}
}

// Add is the span of two things end to end.
func (s Span) Add(other Span) Span {
	return Span{Least: s.Least + other.Least, Natural: s.Natural + other.Natural}
}

// Max is the span that covers either of two things.
func (s Span) Max(other Span) Span {
	return Span{Least: max(s.Least, other.Least), Natural: max(s.Natural, other.Natural)}
}

// Claim is what one thing in a row or a column asks for.
type Claim struct {
	Span
	// Weight is its share of the spare room. With none, it never passes its natural length.
	Weight float64
}

// Divide shares out a length. Where that is short, claims with a weight give
// way first. None gets less than its least, even if the sum is then too long.
func Divide(length float64, claims []Claim) []float64 {
	var fixed, growing Span
	for _, claim := range claims {
		if claim.Weight == 0 {
			fixed = fixed.Add(claim.Span)
		} else {
			growing = growing.Add(claim.Span)
		}
	}
	allFit := fixed.Natural+growing.Natural <= length

	// squeeze is how far the claims with no weight go from their natural lengths (0) to their least (1).
	squeeze := 0.0
	if fixed.Natural > fixed.Least {
		lacking := fixed.Natural + growing.Least - length
		squeeze = min(1, max(0, lacking/(fixed.Natural-fixed.Least)))
	}

	lengths := make([]float64, len(claims))
	for i, claim := range claims {
		switch {
		case claim.Weight == 0:
			lengths[i] = claim.Natural - squeeze*(claim.Natural-claim.Least)
		case allFit:
			lengths[i] = claim.Natural
		default:
			lengths[i] = claim.Least
		}
	}
	grow(lengths, claims, length)
	return lengths
}

// grow lengthens the claims that have a weight, until all fill a length. They
// end in proportion to their weights, but for any that is too long for that already.
func grow(lengths []float64, claims []Claim, length float64) {
	weights := make([]float64, len(claims))
	for i, claim := range claims {
		weights[i] = claim.Weight
	}

	for {
		unit := lengthPerWeight(lengths, weights, length)
		settled := true
		for i, weight := range weights {
			if weight > 0 && lengths[i] > weight*unit {
				weights[i] = 0
				settled = false
			}
		}
		if settled {
			for i, weight := range weights {
				lengths[i] = max(lengths[i], weight*unit)
			}
			return
		}
	}
}

// lengthPerWeight shares among the weights what the claims with none leave of a length.
func lengthPerWeight(lengths, weights []float64, length float64) float64 {
	total := 0.0
	for i, weight := range weights {
		total += weight
		if weight == 0 {
			length -= lengths[i]
		}
	}
	if total == 0 {
		return 0
	}
	return length / total
}
