<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="arrow_down" x="9" y="73" width="11" height="6" frames="2" origin_x="5" origin_y="3" ticks="6"/>
  <sprite name="arrow_left" x="487" y="0" width="6" height="11" frames="2" origin_x="3" origin_y="5" ticks="6"/>
  <sprite name="arrow_right" x="499" y="0" width="6" height="11" frames="2" origin_x="3" origin_y="5" ticks="6"/>
  <sprite name="arrow_up" x="31" y="73" width="11" height="6" frames="2" origin_x="5" origin_y="3" ticks="6"/>
  <sprite name="attack" x="73" y="0" width="37" height="37" frames="2" origin_x="18" origin_y="18" ticks="6"/>
  <sprite name="base" x="0" y="0" width="73" height="73" frames="1" origin_x="36" origin_y="36" ticks="6"/>
  <sprite name="bomb" x="147" y="0" width="37" height="37" frames="2" origin_x="18" origin_y="18" ticks="6"/>
  <sprite name="icon_finger" x="473" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="icon_pause" x="0" y="73" width="9" height="10" frames="1" origin_x="4" origin_y="5" ticks="6"/>
  <sprite name="knob" x="369" y="0" width="27" height="27" frames="2" origin_x="13" origin_y="13" ticks="6"/>
  <sprite name="magic" x="221" y="0" width="37" height="37" frames="2" origin_x="18" origin_y="18" ticks="6"/>
  <sprite name="pause" x="423" y="0" width="25" height="25" frames="2" origin_x="12" origin_y="12" ticks="6"/>
  <sprite name="shield" x="295" y="0" width="37" height="37" frames="2" origin_x="18" origin_y="18" ticks="6"/>
</sheet>
