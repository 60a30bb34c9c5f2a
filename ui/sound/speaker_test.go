package sound

import "testing"

func TestAMacGetsTheBuffersThatOtoAdvises(t *testing.T) {
	const buffers, advised = 4, 12288 // from oto's driver_darwin.go
	if each := framesIn(deviceBuffer("darwin")) * frameBytes / buffers; each < advised {
		t.Errorf("each buffer has %d bytes", each)
	}
}
