<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="ash" x="1174" y="80" width="20" height="14" frames="1" origin_x="10" origin_y="7" ticks="1"/>
  <sprite name="ball_and_chain" x="305" y="137" width="9" height="9" frames="1" origin_x="4" origin_y="4" ticks="5"/>
  <sprite name="blade" x="552" y="137" width="4" height="4" frames="4" origin_x="2" origin_y="2" ticks="5"/>
  <sprite name="blast" x="0" y="0" width="80" height="80" frames="16" origin_x="40" origin_y="40" ticks="2"/>
  <sprite name="bubble" x="477" y="137" width="5" height="5" frames="4" origin_x="2" origin_y="2" ticks="8"/>
  <sprite name="burst" x="966" y="80" width="19" height="19" frames="5" origin_x="9" origin_y="9" ticks="3"/>
  <sprite name="clash" x="1129" y="80" width="15" height="15" frames="3" origin_x="7" origin_y="7" ticks="3"/>
  <sprite name="dizzy_star" x="434" y="137" width="7" height="6" frames="2" origin_x="3" origin_y="3" ticks="5"/>
  <sprite name="droplet" x="599" y="137" width="2" height="2" frames="3" origin_x="1" origin_y="1" ticks="8"/>
  <sprite name="dust" x="314" y="137" width="10" height="8" frames="6" origin_x="5" origin_y="4" ticks="3"/>
  <sprite name="ember" x="605" y="137" width="2" height="2" frames="4" origin_x="1" origin_y="1" ticks="8"/>
  <sprite name="fire" x="578" y="80" width="17" height="22" frames="8" origin_x="8" origin_y="11" ticks="4"/>
  <sprite name="glow" x="0" y="80" width="57" height="57" frames="1" origin_x="28" origin_y="28" ticks="1"/>
  <sprite name="great_burst" x="57" y="80" width="47" height="47" frames="7" origin_x="23" origin_y="23" ticks="3"/>
  <sprite name="halo" x="714" y="80" width="21" height="21" frames="1" origin_x="10" origin_y="10" ticks="1"/>
  <sprite name="hit_star" x="1061" y="80" width="17" height="17" frames="4" origin_x="8" origin_y="8" ticks="3"/>
  <sprite name="leaf" x="448" y="137" width="6" height="6" frames="4" origin_x="3" origin_y="3" ticks="5"/>
  <sprite name="mote" x="568" y="137" width="3" height="3" frames="4" origin_x="1" origin_y="1" ticks="7"/>
  <sprite name="poof" x="434" y="80" width="24" height="25" frames="6" origin_x="11" origin_y="12" ticks="3"/>
  <sprite name="ring_p1" x="0" y="137" width="26" height="14" frames="4" origin_x="13" origin_y="7" ticks="8"/>
  <sprite name="ring_p2" x="104" y="137" width="24" height="14" frames="4" origin_x="12" origin_y="7" ticks="12"/>
  <sprite name="rubble" x="497" y="137" width="6" height="5" frames="4" origin_x="3" origin_y="2" ticks="5"/>
  <sprite name="scorch" x="386" y="80" width="48" height="35" frames="1" origin_x="24" origin_y="18" ticks="1"/>
  <sprite name="shadow_large" x="374" y="137" width="16" height="8" frames="1" origin_x="8" origin_y="4" ticks="1"/>
  <sprite name="shadow_medium" x="521" y="137" width="11" height="5" frames="1" origin_x="5" origin_y="2" ticks="1"/>
  <sprite name="shadow_small" x="580" y="137" width="7" height="3" frames="1" origin_x="3" origin_y="1" ticks="1"/>
  <sprite name="sights" x="735" y="80" width="21" height="21" frames="2" origin_x="10" origin_y="10" ticks="10"/>
  <sprite name="smoke" x="200" y="137" width="15" height="12" frames="7" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="spark" x="587" y="137" width="3" height="3" frames="4" origin_x="1" origin_y="1" ticks="4"/>
  <sprite name="splash" x="777" y="80" width="27" height="21" frames="7" origin_x="13" origin_y="14" ticks="4"/>
  <sprite name="splinter" x="532" y="137" width="5" height="5" frames="4" origin_x="2" origin_y="2" ticks="4"/>
  <sprite name="sweat" x="472" y="137" width="5" height="6" frames="1" origin_x="2" origin_y="3" ticks="5"/>
  <sprite name="triad_piece" x="390" y="137" width="9" height="8" frames="1" origin_x="4" origin_y="4" ticks="5"/>
  <sprite name="twinkle" x="399" y="137" width="7" height="7" frames="5" origin_x="3" origin_y="3" ticks="4"/>
</sheet>
