<?xml version="1.0" encoding="UTF-8"?>
<rules version="2">
  <set name="blast_damage" value="20"/>
  <set name="mad_ticks" value="300"/>
  <set name="start_bracer" value="1"/>
  <heroes>
    <set name="speed_percent" value="110"/>
    <hero id="red" epithet="Raging" gift="Sword damage soars as health falls.">
      <set name="fury" value="3"/>
    </hero>
  </heroes>
  <loot table="bush">
    <drop item="heart" weight="1"/>
  </loot>
  <enemy kind="slime" health="9" damage="2" size="12" speed="0.5" rush="2" reach="34"
         wind_up="30" recover="36" rest="50" experience="2" score="20"/>
  <price ware="bow" gems="5"/>
  <variant id="swarm">
    <set name="spring_ticks" value="10"/>
  </variant>
  <variant id="archery" name="Archery" icon="bow" help="A bow each, and arrows are cheap.">
    <set name="start_bow" value="1"/>
    <set name="start_arrows" value="30"/>
    <set name="arrow_speed" value="7.5"/>
    <set name="arrows_price" value="1"/>
  </variant>
</rules>
