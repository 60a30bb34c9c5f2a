package codec

const (
	// MemoryCap is the most that a child may take. The system holds it to that.
	MemoryCap = 1_500_000_000
	// MemoryBudget is the most that a decoder may be expected to take. The rest
	// of the cap is for the program itself, the result, and errors in the estimate.
	MemoryBudget = MemoryCap - 350_000_000
)

// Memory returns about the most bytes that the job takes, whichever decoder does it.
func (j Job) Memory() int64 {
	if j.hasBuiltInDecoder() && j.builtInMemory() <= MemoryBudget {
		return j.builtInMemory()
	}
	return j.systemMemory()
}

func (j Job) hasBuiltInDecoder() bool {
	return j.Kind == AV1 || j.Kind == HEVC && HasBuiltInHEVC
}

func (j Job) pixels() int64 {
	return int64(j.Coded.X) * int64(j.Coded.Y)
}

// builtInMemory is far above systemMemory, because WebAssembly's memory is copied whenever it grows.
func (j Job) builtInMemory() int64 {
	const hevcBytes, av1Bytes = 22, 45

	perPixel := int64(av1Bytes)
	if j.Kind == HEVC {
		perPixel = hevcBytes
	}
	if j.Sampling.Depth > 8 {
		perPixel = perPixel * 5 / 2
	}
	if j.Sampling.FullChroma {
		perPixel = perPixel * 3 / 2
	}
	return j.pixels() * perPixel
}

// systemMemory allows for the decoder's own frame, a copy, and that copy as RGB.
func (j Job) systemMemory() int64 {
	const usualBytes, fullChromaBytes = 7, 10

	perPixel := int64(usualBytes)
	if j.Sampling.FullChroma {
		perPixel = fullChromaBytes
	}
	if j.Sampling.Depth > 8 {
		perPixel *= 2
	}
	return j.pixels() * perPixel
}
