<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="experience" x="0" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="key" x="13" y="0" width="9" height="13" frames="1" origin_x="4" origin_y="6" ticks="6"/>
  <sprite name="life" x="72" y="0" width="12" height="11" frames="1" origin_x="6" origin_y="5" ticks="6"/>
  <sprite name="map_boss" x="84" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_chest" x="91" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_exit" x="98" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_hero" x="105" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_key" x="140" y="0" width="7" height="5" frames="1" origin_x="3" origin_y="2" ticks="6"/>
  <sprite name="map_lock" x="112" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_npc" x="119" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_save" x="126" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="map_teleporter" x="133" y="0" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
  <sprite name="password" x="48" y="0" width="12" height="12" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="quest" x="22" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="quest_done" x="35" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="score" x="60" y="0" width="12" height="12" frames="1" origin_x="6" origin_y="6" ticks="6"/>
</sheet>
