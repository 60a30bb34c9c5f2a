package cli

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/gift"
)

var giftCommand = command{
	name: "gift", arguments: "[PICTURE] [--size S] [--seed N] [--walk N] [--board B] [--message TEXT] [--from NAME] [--force] -o FILE",
	summary: "Write a puzzle as one web page, to send to anyone",
	details: "PICTURE is a file, or a built-in picture such as dog (default: the one last chosen).\n" +
		"Without --seed, --walk or --board, the deal is an easy one.",
	mostArguments: 1,
	define: func(flags *pflag.FlagSet) func(*call) error {
		f := &giftFlags{deal: defineDeal(flags, "the size last played, if it fits")}
		size := flags.Lookup("size")
		size.Usage = strings.Replace(size.Usage, fmt.Sprint("to ", game.MaxSide), fmt.Sprint("to ", gift.MaxSide), 1)
		flags.StringVar(&f.deal.board, "board", "", "send the board `B`, such as '8 2 0/4 6 1/3 7 5'")
		flags.StringVar(&f.message, "message", "", fmt.Sprintf("show `TEXT`, of up to %d characters, once it is solved", gift.LongestMessage))
		flags.StringVar(&f.from, "from", "", fmt.Sprintf("sign it `NAME`, of up to %d characters", gift.LongestName))
		flags.BoolVar(&f.force, "force", false, "replace the file if there is one")
		flags.StringVarP(&f.output, "output", "o", "", "write the page to `FILE`, or to standard output for -")
		return f.run
	},
}

type giftFlags struct {
	deal                  *dealFlags
	message, from, output string
	force                 bool
}

func (f *giftFlags) run(c *call) error {
	if f.output == "" {
		return usageError{errors.New("name the page to write, as in -o puzzle.html")}
	}
	request, err := f.deal.request()
	if err != nil {
		return err
	}
	d := disk.New(c.store)
	chosen := player.Open(d).Settings
	for _, trouble := range d.Troubles() {
		c.complain(trouble)
	}
	g := gift.Gift{Board: giftDeal(request, chosen), Message: f.message, From: f.from, Language: words.System()}
	if code := settings.Language.In(chosen); code != "system" {
		g.Language = words.For(code)
	}
	if err := g.Check(); err != nil {
		return err
	}
	if g.Picture, err = c.giftPicture(d, settings.Picture.In(chosen), g.Board.Size()); err != nil {
		return err
	}
	page, err := g.Page()
	if err != nil {
		return err
	}
	return f.write(c, page)
}

func (f *giftFlags) write(c *call, page []byte) error {
	if f.output == "-" {
		_, err := c.Out.Write(page)
		return err
	}
	if err := gift.Save(f.output, page, f.force); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: add --force to replace it", f.output)
	} else if err != nil {
		return fmt.Errorf("cannot write %s: %w", f.output, err)
	}
	return nil
}

// giftDeal deals an easy board, unless the request names one. A seed deals what it does everywhere else.
func giftDeal(r session.Request, chosen settings.Values) game.Board {
	if r.Size == (game.Size{}) {
		r.Size = gift.SizeFor(settings.Size.In(chosen))
	}
	if r == (session.Request{Size: r.Size}) {
		return gift.Easy.Deal(r.Dealer(), r.Size)
	}
	return r.Setup(chosen).Board
}

// giftPicture frames the picture that was named, or else the gallery's with an ID.
// A file is only read: it does not join the gallery.
func (c *call) giftPicture(d *disk.Disk, id string, size game.Size) (*image.RGBA, error) {
	if len(c.args) > 0 {
		id = c.args[0]
		if info, err := os.Stat(id); !gallery.IsBuiltIn(id) || err == nil && !info.IsDir() {
			return c.framedFile(id, size)
		}
	}
	art := gallery.New(d).Art(id, datadir.Frame{}, size)
	d.Loop.Settle()
	return art.Image, art.Err
}

func (c *call) framedFile(path string, size game.Size) (*image.RGBA, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && filepath.Ext(path) == "" {
		return nil, fmt.Errorf("%q is neither a file nor one of the pictures %s", path, strings.Join(gallery.BuiltIn(), ", "))
	}
	pic, err := picture.Open(c.ctx, path)
	if c.ctx.Err() != nil {
		return nil, c.interruption()
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	frame := gallery.FrameFor(pic.Image, datadir.Frame{}, size)
	return gallery.ForDisplay(picture.Frame(frame).Cut(pic.Image)), nil
}
