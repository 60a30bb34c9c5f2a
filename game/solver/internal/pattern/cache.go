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
		built, err := build(ctx, b.Size(), b.GapHome(), workers)
		if err != nil {
			return nil, err
		}
		db = built
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent = slices.DeleteFunc(c.recent, suits(b))
	c.recent = slices.Insert(c.recent, 0, db)
	if len(c.recent) > cacheSize {
		c.recent = slices.Delete(c.recent, cacheSize, len(c.recent))
	}
	return db, nil
}

func (c *Cache) find(b game.Board) *Database {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.recent, suits(b))
	if i < 0 {
		return nil
	}
	return c.recent[i]
}

func suits(b game.Board) func(*Database) bool {
	return func(db *Database) bool { return db.size == b.Size() && db.gapHome == b.GapHome() }
}
