package assets

import (
	"bytes"
	"slices"
	"testing"
)

func TestGrainIsFaintEvenAndAlwaysTheSame(t *testing.T) {
	const grey, count = 100, 10_000
	lumas := bytes.Repeat([]byte{grey}, count)
	again := slices.Clone(lumas)
	addGrain(lumas)
	addGrain(again)

	drift := 0
	for _, luma := range lumas {
		drift += int(luma) - grey
	}
	if slices.Min(lumas) != grey-3 || slices.Max(lumas) != grey+3 || max(drift, -drift) > count/10 {
		t.Errorf("the levels run from %d to %d, and drift by %d in all", slices.Min(lumas), slices.Max(lumas), drift)
	}
	if !bytes.Equal(lumas, again) {
		t.Error("the grain differs from one time to the next")
	}
}
