package rating

import "testing"

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		method, par int
		want        Limits
	}{
		{2, 2, Limits{6, 2}},
		{150, 52, Limits{165, 65}},
		{150, 0, Limits{165, 100}},
		{40, 40, Limits{44, 44}},
	} {
		if got := LimitsFor(c.method, c.par); got != c.want {
			t.Errorf("LimitsFor(%d, %d) = %v, want %v", c.method, c.par, got, c.want)
		}
	}
}

func TestTheMethodEarnsTwoAndParEarnsThree(t *testing.T) {
	for method := 1; method < 200; method++ {
		for par := 0; par <= method; par++ {
			l := LimitsFor(method, par)
			if l.Three > l.Two || l.Earned(method) < 2 || l.Earned(par) != 3 || l.Earned(l.Three) != 3 || l.Earned(l.Two+1) != 1 {
				t.Fatalf("LimitsFor(%d, %d) = %v", method, par, l)
			}
		}
	}
}
