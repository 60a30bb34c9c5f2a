package cli

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/gift"
)

type giftOptions struct {
	message string
	from    string
	output  string
	force   bool
}

func (r *runner) giftCommand() *cobra.Command {
	var options giftOptions

	cmd := &cobra.Command{
		Use: "gift [PICTURE] [--size S] [--seed N] [--walk N] [--board B] " +
			"[--message TEXT] [--from NAME] [--force] -o FILE",
		Short: "Write a puzzle as one web page, to send to anyone",
		Long: "PICTURE is a file, or a built-in picture such as dog (default: the built-in one\n" +
			"last chosen). Without --seed, --walk or --board, the deal is an easy one.",
		Args: atMostArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return r.withHousehold(func(h household) error { return r.makeGift(h, cmd.Flags(), options, args) })
		},

		ValidArgsFunction: completeGiftPicture,
	}
	addSizeFlag(cmd, gift.MaxSide, "the size last played, if it fits")
	addSeedFlag(cmd)
	addWalkFlag(cmd)

	messageUsage := fmt.Sprintf("show `TEXT`, of up to %d characters, once it is solved", gift.LongestMessage)
	fromUsage := fmt.Sprintf("sign it `NAME`, of up to %d characters", gift.LongestName)

	flags := cmd.Flags()
	flags.String("board", "", "send the board `B`, such as '8 2 0/4 6 1/3 7 5'")
	flags.StringVar(&options.message, "message", "", messageUsage)
	flags.StringVar(&options.from, "from", "", fromUsage)
	flags.BoolVar(&options.force, "force", false, "replace the file if there is one")
	flags.StringVarP(&options.output, "output", "o", "", "write the page to `FILE`, or to standard output for -")
	completeFlag(cmd, "output", completeFiles)
	return cmd
}

func (r *runner) makeGift(h household, flags *pflag.FlagSet, options giftOptions, args []string) error {
	if options.output == "" {
		return usageErrorf("name the page to write, as in -o puzzle.html")
	}
	request, err := parseRequest(flags)
	if err != nil {
		return err
	}

	puzzle := gift.Gift{
		Board:    giftBoard(request, h.Settings),
		Message:  options.message,
		From:     options.from,
		Language: words.Chosen(h.Settings, words.System()),
	}
	if err := puzzle.Check(); err != nil {
		return err
	}

	library := gallery.NewLibrary(h.disk.Store)
	size := puzzle.Board.Size()
	switch {
	case len(args) == 0:
		puzzle.PictureID = defaultGiftPicture(h.Settings)
		puzzle.Picture, err = library.Framed(r.ctx, puzzle.PictureID, size)
	case gallery.IsBuiltIn(args[0]) && !isFile(args[0]):
		puzzle.PictureID = args[0]
		puzzle.Picture, err = library.Framed(r.ctx, puzzle.PictureID, size)
	default:
		puzzle.Picture, puzzle.PictureID, err = r.pictureFromFile(library, args[0], size)
	}
	if err != nil {
		return err
	}

	return r.writeGift(puzzle, options)
}

func (r *runner) writeGift(puzzle gift.Gift, options giftOptions) error {
	page, err := puzzle.Page()
	if err != nil {
		return err
	}

	if options.output == "-" {
		_, err := r.Out.Write(page)
		return err
	}

	err = gift.Save(options.output, page, options.force)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: add --force to replace it", options.output)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", options.output, err)
	}
	return nil
}

// giftBoard deals an easy board, unless the request names one. A seed deals what it does everywhere else.
func giftBoard(request session.Request, values settings.Values) game.Board {
	if request.Size == (game.Size{}) {
		request.Size = gift.SizeFor(settings.Size.In(values))
	}

	onlySizeGiven := request == session.Request{Size: request.Size}
	if onlySizeGiven {
		return gift.Easy.Deal(request.Dealer(), request.Size)
	}
	return request.Setup(values).Board
}

// defaultGiftPicture is never an own photo, which may be private: one is sent only when it is named.
func defaultGiftPicture(values settings.Values) string {
	id := settings.Picture.In(values)
	if gallery.IsBuiltIn(id) {
		return id
	}
	return "dog"
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// pictureFromFile returns a file's framed picture, and its ID. The file does not join the gallery.
func (r *runner) pictureFromFile(library *gallery.Library, path string, size game.Size) (*image.RGBA, string, error) {
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(path) == "" {
		builtIn := strings.Join(gallery.BuiltIn(), ", ")
		return nil, "", fmt.Errorf("%q is neither a file nor one of the pictures %s", path, builtIn)
	}

	framed, id, err := library.FramedFile(r.ctx, path, size)
	if r.ctx.Err() != nil {
		return nil, "", errInterrupted
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	return framed, id, nil
}
