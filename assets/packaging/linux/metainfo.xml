<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.slidepuzzle.SlidePuzzle</id>
  <!-- AppStream refuses a file without this. It covers this description only, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Slide Puzzle</name>
  <summary>Slide the tiles until the picture is whole</summary>
  <description>
    <p>
      A picture is cut into tiles and shuffled, with one tile left out. Slide the
      tiles through the gap to put it together again, in as few moves as you can.
    </p>
    <ul>
      <li>Play with the pictures that come with the game, or with your own photos</li>
      <li>Choose any board from 2 by 2 to 10 by 10</li>
      <li>Ask for a hint, undo a move, or continue another day</li>
      <li>Keep a leaderboard for every size</li>
    </ul>
  </description>
  <launchable type="desktop-id">slidepuzzle.desktop</launchable>
  <provides>
    <binary>slidepuzzle</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
