//go:build !windows

package cli

// withConsoleFor changes nothing: only Windows starts a program without standard streams.
func (p Program) withConsoleFor(command) Program { return p }
