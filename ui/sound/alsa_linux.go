package sound

import "github.com/ebitengine/purego"

// hushALSA gives ALSA, and JACK behind it, error handlers that say nothing.
// Without them, a machine with no sound card gets dozens of lines on standard
// error when oto, finding no PulseAudio, tries each ALSA device in turn.
func hushALSA() {
	silence := purego.NewCallback(func() {})
	for name, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue
		}
		if setHandler, err := purego.Dlsym(library, setter); err == nil {
			purego.SyscallN(setHandler, silence)
		}
	}
}
