package rating

import "testing"

func TestLimits(t *testing.T) {
	cases := []struct {
		method, par int
		want        Limits
	}{
		{method: 2, par: 2, want: Limits{Two: 6, Three: 2}},
		{method: 150, par: 52, want: Limits{Two: 165, Three: 65}},
		{method: 150, par: 0, want: Limits{Two: 165, Three: 100}},
		{method: 40, par: 40, want: Limits{Two: 44, Three: 44}},
	}
	for _, c := range cases {
		if got := LimitsFor(c.method, c.par); got != c.want {
			t.Errorf("LimitsFor(%d, %d) = %v, want %v", c.method, c.par, got, c.want)
		}
	}
}

func TestTheMethodEarnsTwoAndParEarnsThree(t *testing.T) {
	for method := 1; method < 200; method++ {
		for par := 0; par <= method; par++ {
			l := LimitsFor(method, par)
			earned := l.Earned(method) >= TwoStars && l.Earned(par) == MostStars
			exact := l.Earned(l.Three) == MostStars && l.Earned(l.Two+1) == OneStar
			if l.Three > l.Two || !earned || !exact {
				t.Fatalf("LimitsFor(%d, %d) = %v", method, par, l)
			}
		}
	}
}
