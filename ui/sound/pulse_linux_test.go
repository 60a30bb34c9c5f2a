package sound

import (
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

// startPulseAudio runs a server of the test's own, whose one output is a null sink.
func startPulseAudio(t *testing.T, dir string, environment []string) *exec.Cmd {
	server := exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
		"--use-pid-file=no", "--disable-shm=yes", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink sink_name=test rate=44100 format=float32le norewinds=1",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(dir, "socket"))
	server.Env = environment
	testenv.Start(t, server)
	testenv.Await(t, "PulseAudio", func() bool {
		ask := exec.Command("pactl", "info")
		ask.Env = environment
		return ask.Run() == nil
	})
	return server
}

// A recording gives the peak of each tenth of a second that the sink plays.
type recording chan float64

func startRecording(t *testing.T, environment []string) recording {
	parec := exec.Command("parec", "--device=test.monitor", "--format=float32le",
		"--rate=44100", "--channels=2", "--latency-msec=30")
	parec.Env = environment
	stdout, err := parec.StdoutPipe()
	must(t, err)
	testenv.Start(t, parec)
	peaks := make(recording, 10_000)
	go func() {
		tenth := make([]byte, sampleRate/10*frameBytes)
		for {
			if _, err := io.ReadFull(stdout, tenth); err != nil {
				return
			}
			peaks <- peak(framesOf(tenth))
		}
	}()
	return peaks
}

// await listens until the level has been as wanted for some tenths in a row.
func (r recording) await(t *testing.T, what string, tenths int, wanted func(peak float64) bool) {
	t.Helper()
	deadline := time.Now().Add(testenv.Patience)
	for run := 0; run < tenths; {
		run++
		if !wanted(receive(t, r)) {
			run = 0
		}
		if time.Now().After(deadline) {
			t.Fatalf("never heard %s", what)
		}
	}
}

func TestRealOutput(t *testing.T) {
	testenv.OnlyInFull(t)
	audible := func(peak float64) bool { return peak > 0.02 && peak < 1 }
	silent := func(peak float64) bool { return peak == 0 }

	dir := t.TempDir()
	environment := privateEnvironment(t, dir)
	server := startPulseAudio(t, dir, environment)
	heard := startRecording(t, environment)
	g := startGame(t, environment)

	g.order(t, "music")
	heard.await(t, "music", 5, audible)

	g.order(t, "mute")
	heard.await(t, "the music stop", 3, silent)
	g.order(t, "win")
	// Listen for long enough that the device is suspended.
	for range linger/(time.Second/10) + 5 {
		if level := receive(t, heard); !silent(level) {
			t.Fatalf("heard %g while muted", level)
		}
	}

	g.order(t, "effects")
	g.order(t, "slide")
	heard.await(t, "a slide", 1, audible)
	heard.await(t, "the slide end", 3, silent)

	g.order(t, "music")
	heard.await(t, "the music come back", 5, audible)

	must(t, server.Process.Kill())
	g.playOnAndQuit(t)
}
