//go:build (linux || darwin) && (amd64 || arm64)

package system

import (
	"errors"
	"fmt"

	"github.com/ebitengine/purego"
)

// A handle points to something that a C library owns. Zero is its NULL.
type handle uintptr

// A library is a shared library that is being bound. It remembers what was
// missing, so that a long list of functions needs one check at its end.
type library struct {
	address uintptr
	err     error
}

// openLibrary opens the first of the names that is installed.
func openLibrary(names ...string) *library {
	var failures []error
	for _, name := range names {
		address, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_LOCAL)
		if err == nil {
			return &library{address: address}
		}
		failures = append(failures, err)
	}
	return &library{err: fmt.Errorf("%w: %w", ErrNoDecoder, errors.Join(failures...))}
}

func (l *library) symbol(name string) uintptr {
	if l.err != nil {
		return 0
	}
	address, err := purego.Dlsym(l.address, name)
	if err != nil {
		l.err = fmt.Errorf("%w: %w", ErrNoDecoder, err)
	}
	return address
}

// bind makes a Go function call the library's function of a name.
func bind[Function any](l *library, function *Function, name string) {
	if address := l.symbol(name); address != 0 {
		purego.RegisterFunc(function, address)
	}
}
