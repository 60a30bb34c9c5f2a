package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"slidepuzzle/ui/internal/core/gallery"
)

var importCommand = command{
	name: "import", arguments: "PICTURE...", summary: "Add pictures to the gallery",
	details:       "It prints the path of each stored copy. A folder stands for the pictures in it.",
	mostArguments: -1,
	define:        func(*pflag.FlagSet) func(*call) error { return (*call).importPictures },
}

func (c *call) importPictures() error {
	if len(c.args) == 0 {
		return usageError{errors.New("name a picture to import")}
	}
	for _, path := range gallery.Expand(c.ctx, c.args) {
		kept, err := gallery.Import(c.ctx, c.store, path)
		if c.ctx.Err() != nil {
			return c.interruption()
		}
		if err != nil {
			c.fail(fmt.Errorf("%s: %w", path, err))
		} else if err := c.print(kept.Path); err != nil {
			return err
		}
	}
	return nil
}
