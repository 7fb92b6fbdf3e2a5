<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="bridge" x="308" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="cracked_wall" x="22" y="0" width="22" height="24" frames="2" origin_x="11" origin_y="14" ticks="1"/>
  <sprite name="crumbling" x="352" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="floor" x="396" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="footing" x="154" y="0" width="22" height="18" frames="2" origin_x="11" origin_y="8" ticks="1"/>
  <sprite name="lift" x="220" y="0" width="22" height="17" frames="2" origin_x="11" origin_y="7" ticks="1"/>
  <sprite name="path" x="440" y="0" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="pit" x="0" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="pole" x="0" y="0" width="22" height="68" frames="1" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="rim" x="198" y="0" width="22" height="18" frames="1" origin_x="11" origin_y="7" ticks="1"/>
  <sprite name="shade" x="308" y="68" width="22" height="12" frames="1" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="slide_down" x="44" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="slide_left" x="88" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="slide_right" x="132" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="slide_up" x="176" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="spikes" x="264" y="0" width="22" height="17" frames="2" origin_x="11" origin_y="7" ticks="1"/>
  <sprite name="stairs" x="110" y="0" width="22" height="19" frames="2" origin_x="11" origin_y="9" ticks="1"/>
  <sprite name="tube" x="220" y="68" width="22" height="16" frames="2" origin_x="11" origin_y="6" ticks="1"/>
  <sprite name="wall" x="66" y="0" width="22" height="24" frames="2" origin_x="11" origin_y="14" ticks="1"/>
  <sprite name="water" x="264" y="68" width="22" height="14" frames="2" origin_x="11" origin_y="4" ticks="1"/>
</sheet>
