<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="banner_p1" x="0" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="banner_p2" x="183" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="banner_p3" x="366" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="banner_p4" x="549" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="bead_p1" x="729" y="401" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="bead_p2" x="743" y="401" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="bead_p3" x="757" y="401" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="bead_p4" x="771" y="401" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="confetti" x="792" y="401" width="3" height="3" frames="4" origin_x="1" origin_y="1" ticks="6"/>
  <sprite name="crown" x="703" y="401" width="26" height="15" frames="1" origin_x="13" origin_y="7" ticks="6"/>
  <sprite name="cup" x="675" y="401" width="28" height="26" frames="1" origin_x="14" origin_y="13" ticks="6"/>
  <sprite name="dais" x="524" y="401" width="151" height="52" frames="1" origin_x="75" origin_y="15" ticks="6"/>
  <sprite name="lit_p1_0" x="1472" y="221" width="64" height="153" frames="1" origin_x="87" origin_y="76" ticks="6"/>
  <sprite name="lit_p1_1" x="1536" y="221" width="64" height="153" frames="1" origin_x="-24" origin_y="76" ticks="6"/>
  <sprite name="lit_p1_2" x="256" y="401" width="67" height="132" frames="1" origin_x="33" origin_y="57" ticks="6"/>
  <sprite name="lit_p2_0" x="1600" y="221" width="64" height="153" frames="1" origin_x="87" origin_y="76" ticks="6"/>
  <sprite name="lit_p2_1" x="1664" y="221" width="64" height="153" frames="1" origin_x="-24" origin_y="76" ticks="6"/>
  <sprite name="lit_p2_2" x="323" y="401" width="67" height="132" frames="1" origin_x="33" origin_y="57" ticks="6"/>
  <sprite name="lit_p3_0" x="0" y="401" width="64" height="153" frames="1" origin_x="87" origin_y="76" ticks="6"/>
  <sprite name="lit_p3_1" x="64" y="401" width="64" height="153" frames="1" origin_x="-24" origin_y="76" ticks="6"/>
  <sprite name="lit_p3_2" x="390" y="401" width="67" height="132" frames="1" origin_x="33" origin_y="57" ticks="6"/>
  <sprite name="lit_p4_0" x="128" y="401" width="64" height="153" frames="1" origin_x="87" origin_y="76" ticks="6"/>
  <sprite name="lit_p4_1" x="192" y="401" width="64" height="153" frames="1" origin_x="-24" origin_y="76" ticks="6"/>
  <sprite name="lit_p4_2" x="457" y="401" width="67" height="132" frames="1" origin_x="33" origin_y="57" ticks="6"/>
  <sprite name="rays" x="0" y="0" width="221" height="221" frames="8" origin_x="110" origin_y="110" ticks="6"/>
  <sprite name="socket" x="804" y="401" width="3" height="3" frames="1" origin_x="1" origin_y="1" ticks="6"/>
  <sprite name="triad_p1" x="732" y="221" width="185" height="163" frames="1" origin_x="92" origin_y="81" ticks="6"/>
  <sprite name="triad_p2" x="917" y="221" width="185" height="163" frames="1" origin_x="92" origin_y="81" ticks="6"/>
  <sprite name="triad_p3" x="1102" y="221" width="185" height="163" frames="1" origin_x="92" origin_y="81" ticks="6"/>
  <sprite name="triad_p4" x="1287" y="221" width="185" height="163" frames="1" origin_x="92" origin_y="81" ticks="6"/>
  <sprite name="wide_socket" x="785" y="401" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
</sheet>
