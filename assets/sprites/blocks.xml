<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="bridge" x="176" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="floor" x="220" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="footing" x="110" y="0" width="22" height="18" frames="2" origin_x="11" origin_y="8" ticks="1"/>
  <sprite name="path" x="264" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="pole" x="0" y="0" width="22" height="68" frames="1" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="rim" x="154" y="0" width="22" height="18" frames="1" origin_x="11" origin_y="7" ticks="1"/>
  <sprite name="shade" x="396" y="0" width="22" height="12" frames="1" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="stairs" x="66" y="0" width="22" height="19" frames="2" origin_x="11" origin_y="9" ticks="1"/>
  <sprite name="tube" x="308" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="wall" x="22" y="0" width="22" height="24" frames="2" origin_x="11" origin_y="14" ticks="1"/>
  <sprite name="water" x="352" y="0" width="22" height="14" frames="2" origin_x="11" origin_y="4" ticks="1"/>
</sheet>
