<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="cracked_wall" x="0" y="0" width="16" height="28" frames="1" origin_x="8" origin_y="20" ticks="6"/>
  <sprite name="crumbling" x="50" y="0" width="16" height="16" frames="4" origin_x="8" origin_y="8" ticks="6"/>
  <sprite name="filled" x="114" y="0" width="16" height="16" frames="1" origin_x="8" origin_y="8" ticks="6"/>
  <sprite name="kerb" x="130" y="0" width="16" height="16" frames="16" origin_x="8" origin_y="8" ticks="6"/>
  <sprite name="lift" x="16" y="0" width="18" height="28" frames="1" origin_x="9" origin_y="20" ticks="6"/>
  <sprite name="lift_raised" x="34" y="0" width="16" height="28" frames="1" origin_x="8" origin_y="8" ticks="6"/>
  <sprite name="pit" x="0" y="28" width="16" height="16" frames="16" origin_x="8" origin_y="8" ticks="6"/>
  <sprite name="rubble" x="384" y="44" width="15" height="10" frames="1" origin_x="7" origin_y="5" ticks="6"/>
  <sprite name="slide_down" x="256" y="28" width="16" height="16" frames="8" origin_x="8" origin_y="8" ticks="1"/>
  <sprite name="slide_left" x="384" y="28" width="16" height="16" frames="8" origin_x="8" origin_y="8" ticks="1"/>
  <sprite name="slide_right" x="0" y="44" width="16" height="16" frames="8" origin_x="8" origin_y="8" ticks="1"/>
  <sprite name="slide_up" x="128" y="44" width="16" height="16" frames="8" origin_x="8" origin_y="8" ticks="1"/>
  <sprite name="spikes" x="256" y="44" width="16" height="16" frames="8" origin_x="8" origin_y="8" ticks="9"/>
</sheet>
