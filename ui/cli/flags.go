package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
)

// Flags that hold numbers are declared as text and parsed here. A bad value is
// then bad input, with our own message and the status 1, and not wrong usage.

const longestWalk = 1_000_000

// textFlag returns the value of a flag, and whether it was given.
// A flag that the command does not have counts as not given.
func textFlag(flags *pflag.FlagSet, name string) (value string, given bool) {
	if !flags.Changed(name) {
		return "", false
	}
	return flags.Lookup(name).Value.String(), true
}

// numberFlag returns 0 if the flag was not given.
func numberFlag(flags *pflag.FlagSet, name string, least, most int) (int, error) {
	text, given := textFlag(flags, name)
	if !given {
		return 0, nil
	}

	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("--%s is a whole number from %d to %d, not %q", name, least, most, text)
	}
	return number, nil
}

func addSizeFlag(cmd *cobra.Command, longestSide int, defaultSize string) {
	const usage = "size `S`: 4, or columns by rows such as 4x3; each side %d to %d (default: %s)"
	cmd.Flags().String("size", "", fmt.Sprintf(usage, game.MinSide, longestSide, defaultSize))
	completeFlag(cmd, "size", completeSizes(longestSide))
}

// sizeFlag returns the zero size if --size was not given.
func sizeFlag(flags *pflag.FlagSet) (game.Size, error) {
	text, given := textFlag(flags, "size")
	if !given {
		return game.Size{}, nil
	}
	return game.ParseSize(text)
}

func addSeedFlag(cmd *cobra.Command) {
	cmd.Flags().String("seed", "", "deal from the seed `N`, the same on every platform")
}

// seedFlag returns nil if --seed was not given. A negative seed wraps round, so -1 is the largest.
func seedFlag(flags *pflag.FlagSet) (*uint64, error) {
	text, given := textFlag(flags, "seed")
	if !given {
		return nil, nil
	}

	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return new(uint64(signed)), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("--seed is a whole number of up to 64 bits, not %q", text)
	}
	return &seed, nil
}

func addWalkFlag(cmd *cobra.Command) {
	cmd.Flags().String("walk", "", "deal by `N` random moves instead of a full shuffle")
}

// boardFlag returns the zero board if --board was not given. The size is that of --size, or zero.
func boardFlag(flags *pflag.FlagSet, size game.Size) (game.Board, error) {
	text, given := textFlag(flags, "board")
	if !given {
		return game.Board{}, nil
	}

	board, err := session.ParseStart(text)
	if err != nil {
		return game.Board{}, err
	}
	if flags.Changed("size") && size != board.Size() {
		return game.Board{}, fmt.Errorf("--size is %v but the board is %v", size, board.Size())
	}
	return board, nil
}

const playAsUsage = "play as `NAME`, who is made if new (default: the last player)"

func (r *runner) addPlayerFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().String("player", "", usage)
	completeFlag(cmd, "player", r.completePlayers)
}

// playerFlag returns "" if --player was not given.
func playerFlag(flags *pflag.FlagSet) (string, error) {
	name, given := textFlag(flags, "player")
	if !given {
		return "", nil
	}

	if err := player.CheckSpelling(name); err != nil {
		return "", fmt.Errorf("--player: %w", err)
	}
	return name, nil
}

// addGameFlags adds the flags that the window and the terminal game share.
func (r *runner) addGameFlags(cmd *cobra.Command) {
	addSizeFlag(cmd, game.MaxSide, "the size last played")
	addSeedFlag(cmd)
	addWalkFlag(cmd)
	cmd.Flags().String("board", "", "play the board `B`, such as '8 2 0/4 6 1/3 7 5'")
	cmd.Flags().String("level", "", "play the level `ID` of the Journey, such as 3-4")
	completeFlag(cmd, "level", completeLevels)
	r.addPlayerFlag(cmd, playAsUsage)
}

// parseRequest reads whichever of --size, --seed, --walk, --board and --level were given.
func parseRequest(flags *pflag.FlagSet) (session.Request, error) {
	if flags.Changed("board") && (flags.Changed("seed") || flags.Changed("walk")) {
		return session.Request{}, usageErrorf("--board cannot go with --seed or --walk")
	}
	if flags.Changed("level") {
		return parseLevelRequest(flags)
	}

	var request session.Request
	var err error

	request.Size, err = sizeFlag(flags)
	if err != nil {
		return request, err
	}
	request.Seed, err = seedFlag(flags)
	if err != nil {
		return request, err
	}
	request.Walk, err = numberFlag(flags, "walk", 1, longestWalk)
	if err != nil {
		return request, err
	}
	request.Board, err = boardFlag(flags, request.Size)
	return request, err
}

func parseLevelRequest(flags *pflag.FlagSet) (session.Request, error) {
	dealFlags := []string{"size", "seed", "walk", "board"}
	if slices.ContainsFunc(dealFlags, flags.Changed) {
		return session.Request{}, usageErrorf("--level cannot go with --size, --seed, --walk or --board")
	}

	id, _ := textFlag(flags, "level")
	level, ok := journey.Find(strings.TrimSpace(id))
	if !ok {
		return session.Request{}, fmt.Errorf(`there is no level %.20q: "slidepuzzle journey" lists them`, id)
	}
	return session.Request{Level: level.ID}, nil
}
