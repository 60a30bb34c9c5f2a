#!/bin/sh
# Makes the test tracks, with sox, lame and oggenc. Each lasts 1.5 s at half of
# full scale: 440 Hz on the left and, in stereo, 660 Hz on the right.
set -eu
cd "$(dirname "$0")"
stereo() { sox -R -n -r "$1" -b 16 -c 2 -t wav - synth "${2:-1.5}" sine 440 sine 660 vol 0.5; }
mono() { sox -R -n -r "$1" -b 16 -c 1 -t wav - synth 1.5 sine 440 vol 0.5; }
mp3() { lame --quiet --noreplaygain -b "$2" --resample "$3" - "$1"; }
ogg() { oggenc --quiet --serial 1 --output "$1" -; }

stereo 44100 | mp3 stereo-44100.mp3 64 44.1
stereo 48000 | mp3 stereo-48000.mp3 64 48
mono 22050 | mp3 mono-22050.mp3 48 22.05
mono 22050 | mp3 mono-22050-32k.mp3 32 22.05
mono 8000 | mp3 mono-8000.mp3 8 8
stereo 96000 | ogg stereo-96000.ogg
mono 8000 | ogg mono-8000.ogg
stereo 44100 0.2 | ogg short.ogg
