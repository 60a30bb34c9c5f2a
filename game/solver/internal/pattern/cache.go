package pattern

import (
	"context"
	"slices"
	"sync"

	"slidepuzzle/game"
)

// cacheSize keeps memory flat however many shapes and homes are played.
const cacheSize = 2

// Cache keeps the databases that were used last. The zero Cache is ready to
// use, from any number of goroutines.
type Cache struct {
	mu     sync.Mutex
	recent []*Database // the latest first
}

// Has reports whether Load would return at once.
func (c *Cache) Has(b game.Board) bool { return c.find(b) != nil }

// Load returns the database that suits b, and builds it if need be. Callers
// that miss together each build their own, so that none depends on another's
// ctx; a build that is stopped leaves nothing behind.
func (c *Cache) Load(ctx context.Context, b game.Board, workers int) (*Database, error) {
	db := c.find(b)
	if db == nil {
		var err error
		if db, err = build(ctx, b.Size(), b.GapHome(), workers); err != nil {
			return nil, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	others := slices.DeleteFunc(c.recent, suits(b))
	c.recent = append([]*Database{db}, others[:min(len(others), cacheSize-1)]...)
	return db, nil
}

func (c *Cache) find(b game.Board) *Database {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.recent, suits(b)); i >= 0 {
		return c.recent[i]
	}
	return nil
}

func suits(b game.Board) func(*Database) bool {
	return func(db *Database) bool { return db.size == b.Size() && db.gapHome == b.GapHome() }
}
