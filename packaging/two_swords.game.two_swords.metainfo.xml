<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id has the form of a reversed domain name, though the project has none. -->
  <id>two_swords.game.two_swords</id>
  <name>Two Swords</name>
  <summary>Split-screen duel of swords, bombs and fairies</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Two Swords developers</developer_name>
  <description>
    <p>
      Two to four people share one PC and fight with sword, bow and bombs, over bridges and under them. Each drags a
      chain of fairies that is their score, their ammunition and a wall that can trap any of them.
    </p>
    <ul>
      <li>Wars of many rounds, with six heroes, a shop and fourteen arenas</li>
      <li>Bots of three skills, a practice ground, and replays that you can take over</li>
      <li>The Tower, an eight-floor climb for one or two that teaches the duel</li>
      <li>Online play with no account or server</li>
      <li>An editor for your own arenas</li>
    </ul>
  </description>
  <launchable type="desktop-id">two-swords.desktop</launchable>
  <provides>
    <binary>two-swords</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
