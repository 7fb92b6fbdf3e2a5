<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="two-swords-objects" tilewidth="16" tileheight="16" tilecount="64" columns="8" objectalignment="topleft">
 <image source="two-swords-objects.png" width="128" height="128"/>
 <tile id="0" type="spawn">
  <properties>
   <property name="player" value="3"/>
  </properties>
 </tile>
 <tile id="1" type="spawn">
  <properties>
   <property name="player" value="4"/>
  </properties>
 </tile>
 <tile id="2" type="pickup">
  <properties>
   <property name="item" value="gem_1"/>
  </properties>
 </tile>
 <tile id="3" type="pickup">
  <properties>
   <property name="item" value="gem_5"/>
  </properties>
 </tile>
 <tile id="4" type="pickup">
  <properties>
   <property name="item" value="gem_20"/>
  </properties>
 </tile>
 <tile id="5" type="pickup">
  <properties>
   <property name="item" value="heart"/>
  </properties>
 </tile>
 <tile id="6" type="pickup">
  <properties>
   <property name="item" value="great_heart"/>
  </properties>
 </tile>
 <tile id="7" type="pickup">
  <properties>
   <property name="item" value="arrows"/>
  </properties>
 </tile>
 <tile id="8" type="pickup">
  <properties>
   <property name="item" value="magic"/>
  </properties>
 </tile>
 <tile id="9" type="pickup">
  <properties>
   <property name="item" value="triad"/>
  </properties>
 </tile>
 <tile id="10" type="pickup">
  <properties>
   <property name="item" value="vanish_hood"/>
  </properties>
 </tile>
 <tile id="11" type="pickup">
  <properties>
   <property name="item" value="jinxed"/>
  </properties>
 </tile>
 <tile id="12" type="pickup">
  <properties>
   <property name="item" value="cursed"/>
  </properties>
 </tile>
 <tile id="13" type="pickup">
  <properties>
   <property name="item" value="poisoned"/>
  </properties>
 </tile>
 <tile id="14" type="pickup">
  <properties>
   <property name="item" value="mad"/>
  </properties>
 </tile>
 <tile id="15" type="pickup">
  <properties>
   <property name="item" value="mystery"/>
  </properties>
 </tile>
 <tile id="16" type="enemy">
  <properties>
   <property name="kind" value="slime"/>
  </properties>
 </tile>
 <tile id="17" type="enemy">
  <properties>
   <property name="kind" value="guard"/>
  </properties>
 </tile>
 <tile id="18" type="enemy">
  <properties>
   <property name="kind" value="archer"/>
  </properties>
 </tile>
 <tile id="19" type="enemy">
  <properties>
   <property name="kind" value="boar"/>
  </properties>
 </tile>
 <tile id="20" type="enemy">
  <properties>
   <property name="kind" value="snipper"/>
  </properties>
 </tile>
 <tile id="21" type="enemy">
  <properties>
   <property name="kind" value="beetle"/>
  </properties>
 </tile>
 <tile id="22" type="enemy">
  <properties>
   <property name="kind" value="bomber"/>
  </properties>
 </tile>
 <tile id="23" type="enemy">
  <properties>
   <property name="kind" value="wisp"/>
  </properties>
 </tile>
 <tile id="24" type="enemy">
  <properties>
   <property name="kind" value="warden"/>
  </properties>
 </tile>
 <tile id="25" type="enemy">
  <properties>
   <property name="kind" value="shade"/>
  </properties>
 </tile>
 <tile id="26" type="npc">
  <properties>
   <property name="look" value="sign"/>
  </properties>
 </tile>
 <tile id="27" type="npc">
  <properties>
   <property name="look" value="keeper"/>
  </properties>
 </tile>
 <tile id="28" type="npc">
  <properties>
   <property name="look" value="smith"/>
  </properties>
 </tile>
 <tile id="29" type="npc">
  <properties>
   <property name="look" value="child"/>
  </properties>
 </tile>
 <tile id="30" type="npc">
  <properties>
   <property name="look" value="fairy"/>
  </properties>
 </tile>
 <tile id="31" type="npc">
  <properties>
   <property name="look" value="ghost"/>
  </properties>
 </tile>
 <tile id="32" type="switch">
  <properties>
   <property name="press" value="step"/>
  </properties>
 </tile>
 <tile id="33" type="switch">
  <properties>
   <property name="press" value="chain"/>
  </properties>
 </tile>
 <tile id="34" type="switch">
  <properties>
   <property name="press" value="rock"/>
  </properties>
 </tile>
 <tile id="35" type="switch">
  <properties>
   <property name="press" value="strike"/>
  </properties>
 </tile>
 <tile id="36" type="door">
 </tile>
 <tile id="37" type="key">
 </tile>
 <tile id="38" type="chest">
 </tile>
 <tile id="39" type="teleporter">
 </tile>
 <tile id="40" type="save_point">
 </tile>
 <tile id="41" type="exit">
 </tile>
 <tile id="42" type="scene">
 </tile>
 <tile id="43" type="quest">
 </tile>
 <tile id="44" type="enemy">
  <properties>
   <property name="kind" value="tusker"/>
  </properties>
 </tile>
 <tile id="45" type="enemy">
  <properties>
   <property name="kind" value="mason"/>
  </properties>
 </tile>
 <tile id="46" type="npc">
  <properties>
   <property name="look" value="pedlar"/>
  </properties>
 </tile>
 <tile id="47" type="ware">
 </tile>
 <tile id="48" type="hint">
 </tile>
</tileset>
