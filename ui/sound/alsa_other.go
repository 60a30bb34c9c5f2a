//go:build !linux

package sound

// hushALSA has nothing to do outside Linux.
func hushALSA() {}
