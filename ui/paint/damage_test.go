package paint

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

func marksAt(marks []Mark, p image.Point) []Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return !p.In(m.Reach(1)) })
}

func TestNothingChangesOutsideTheDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	stock := Canvas{Clip: layout.Rect{W: 100, H: 100}}
	for range 20 {
		stock.Fill(layout.Rect{X: random.Float64() * 90, Y: random.Float64() * 90, W: 12, H: 12}, 0, theme.White)
	}
	for range 300 {
		before := slices.Clone(stock.Marks[:15])
		after := slices.Clone(before)
		i, j := random.IntN(15), random.IntN(15)
		after[i], after[j] = after[j], after[i]
		after[random.IntN(15)] = stock.Marks[random.IntN(20)]
		damage := Damage(before, after, 1)
		for range 200 {
			p := image.Pt(random.IntN(100), random.IntN(100))
			if !slices.ContainsFunc(damage, p.In) && !slices.Equal(marksAt(before, p), marksAt(after, p)) {
				t.Fatalf("%v changed outside %v", p, damage)
			}
		}
	}
	got := Damage(stock.Marks, stock.Marks[:19], 1)
	if !slices.Equal(got, []image.Rectangle{stock.Marks[19].Reach(1)}) {
		t.Errorf("taking one mark away damaged %v", got)
	}
}
