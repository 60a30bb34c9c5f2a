package assets

import "embed"

// Sounds holds the music and the effects as sounds/*.ogg, in stereo Ogg Vorbis at
// 44.1 kHz. The program in generate/music makes them.
//
//go:embed sounds/*.ogg
var Sounds embed.FS
