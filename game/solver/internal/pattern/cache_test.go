package pattern

import (
	"context"
	"errors"
	"testing"

	"slidepuzzle/game"
)

func TestCacheKeepsOnlyTheLatestDatabases(t *testing.T) {
	var cache Cache
	board := func(home int) game.Board { return game.Solved(game.Square(2), home) }
	for _, home := range []int{0, 1, 0, 2} {
		if _, err := cache.Load(t.Context(), board(home), 1); err != nil {
			t.Fatal(err)
		}
	}
	for home, want := range []bool{true, false, true, false} {
		if cache.Has(board(home)) != want {
			t.Errorf("home %d: cached is %v", home, !want)
		}
	}
}

// endsMidway is a context that ends after being asked a number of times.
type endsMidway struct {
	context.Context
	polls int
}

func (c *endsMidway) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedBuildLeavesNothingBehind(t *testing.T) {
	var cache Cache
	b := game.NewDealer(1).Shuffle(game.Square(3), 8)
	_, err := cache.Load(&endsMidway{Context: t.Context(), polls: 10}, b, 1)
	if !errors.Is(err, context.Canceled) || cache.Has(b) {
		t.Fatalf("got %v, cached %v", err, cache.Has(b))
	}
	db, err := cache.Load(t.Context(), b, 1)
	if err != nil {
		t.Fatal(err)
	}
	if db.Estimate(b) < b.Distance() {
		t.Errorf("the estimate %d is below the taxicab distance %d", db.Estimate(b), b.Distance())
	}
}
