<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="two-swords" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="two-swords.png" width="128" height="64"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="path"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="water"/>
 <tile id="4" type="stairs"/>
 <tile id="5" type="bridge"/>
 <tile id="6" type="tube"/>
 <tile id="7" type="bush"/>
 <tile id="8" type="rock"/>
 <tile id="9" type="tall_grass"/>
 <tile id="10" type="torch"/>
 <tile id="11" type="lit_torch"/>
 <tile id="12" type="spawn">
  <properties>
   <property name="player" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="13" type="spawn">
  <properties>
   <property name="player" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="14" type="fairy_spring"/>
 <tile id="16" type="pit"/>
 <tile id="17" type="spikes"/>
 <tile id="18" type="crumbling"/>
 <tile id="19" type="slide_up"/>
 <tile id="20" type="slide_down"/>
 <tile id="21" type="slide_left"/>
 <tile id="22" type="slide_right"/>
 <tile id="23" type="cracked_wall"/>
 <tile id="24" type="lift"/>
</tileset>
