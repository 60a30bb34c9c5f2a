//go:build !windows

package cli

import "github.com/spf13/cobra"

// prepareConsole has nothing to do: only Windows starts a program without standard streams.
func (r *runner) prepareConsole(*cobra.Command) {}
