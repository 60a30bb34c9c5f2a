package layout

import (
	"slices"
	"testing"
)

func TestDivideSharesByWeightAndKeepsEachLeast(t *testing.T) {
	text := Claim{Span: Span{Least: 20, Natural: 60}}
	grows := Claim{Span: Span{Least: 10, Natural: 30}, Weight: 1}
	growsThrice := Claim{Weight: 3}
	cases := []struct {
		length float64
		claims []Claim
		want   []float64
	}{
		{length: 200, claims: []Claim{text, text}, want: []float64{60, 60}},
		{length: 80, claims: []Claim{text, text}, want: []float64{40, 40}},
		{length: 10, claims: []Claim{text, grows}, want: []float64{20, 10}},
		{length: 80, claims: []Claim{text, grows}, want: []float64{60, 20}},
		{length: 200, claims: []Claim{grows, growsThrice}, want: []float64{50, 150}},
		{length: 60, claims: []Claim{grows, growsThrice}, want: []float64{30, 30}},
	}
	for _, c := range cases {
		if got := Divide(c.length, c.claims); !slices.Equal(got, c.want) {
			t.Errorf("%v among %v is %v, want %v", c.length, c.claims, got, c.want)
		}
	}
}
