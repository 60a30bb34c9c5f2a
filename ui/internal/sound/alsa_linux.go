package sound

import "github.com/ebitengine/purego"

// hushALSA gives ALSA an error handler that says nothing. Without one, a machine
// with no sound card gets dozens of lines on standard error when oto, finding no
// PulseAudio, tries each ALSA device in turn.
func hushALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
