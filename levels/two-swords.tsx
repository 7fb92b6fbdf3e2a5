<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="two-swords" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="two-swords.png" width="128" height="32"/>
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
</tileset>
