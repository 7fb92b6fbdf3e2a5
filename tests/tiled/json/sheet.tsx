<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="sheet.png" width="48" height="16"/>
 <tile id="0" type="path"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="water">
  <animation>
   <frame tileid="2" duration="200"/>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
