<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>terminal.games.breakout</id>
  <name>Breakout</name>
  <summary>Break bricks in the terminal</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Keep the ball in the air, aim it with the paddle, and bring the wall down. The game draws its
      worlds and bosses in an ordinary terminal, and is made to feel local over SSH.
    </p>
    <ul>
      <li>A campaign of thirty levels, with bosses to beat and medals to win</li>
      <li>The Ascent, a climb that is new each time, with perks to choose on the way</li>
      <li>Races against recorded games, and a new challenge every day</li>
      <li>Matches against other people or the computer</li>
      <li>A level editor, and any text or ANSI picture as a level</li>
    </ul>
  </description>
  <launchable type="desktop-id">breakout.desktop</launchable>
  <provides>
    <binary>breakout</binary>
  </provides>
  <!-- AppStream takes a screenshot only by its web address, so this waits for SCREENSHOT_URL.
  <screenshots>
    <screenshot type="default">
      <caption>A boss of the campaign, in a terminal of 80 by 24 characters</caption>
      <image>SCREENSHOT_URL</image>
    </screenshot>
  </screenshots>
  -->
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="3.0" date="2026-12-29"/>
  </releases>
</component>
