<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="banner_p1" x="0" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="banner_p2" x="183" y="221" width="183" height="180" frames="1" origin_x="91" origin_y="88" ticks="6"/>
  <sprite name="bead_p1" x="1455" y="221" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="bead_p2" x="1469" y="221" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="14"/>
  <sprite name="confetti" x="1490" y="221" width="3" height="3" frames="4" origin_x="1" origin_y="1" ticks="6"/>
  <sprite name="crown" x="1429" y="221" width="26" height="15" frames="1" origin_x="13" origin_y="7" ticks="6"/>
  <sprite name="cup" x="1401" y="221" width="28" height="26" frames="1" origin_x="14" origin_y="13" ticks="6"/>
  <sprite name="dais" x="1250" y="221" width="151" height="52" frames="1" origin_x="75" origin_y="15" ticks="6"/>
  <sprite name="lit_p1_0" x="1084" y="221" width="83" height="70" frames="1" origin_x="41" origin_y="79" ticks="6"/>
  <sprite name="lit_p1_1" x="756" y="221" width="82" height="73" frames="1" origin_x="-8" origin_y="-4" ticks="6"/>
  <sprite name="lit_p1_2" x="838" y="221" width="82" height="73" frames="1" origin_x="89" origin_y="-4" ticks="6"/>
  <sprite name="lit_p2_0" x="1167" y="221" width="83" height="70" frames="1" origin_x="41" origin_y="79" ticks="6"/>
  <sprite name="lit_p2_1" x="920" y="221" width="82" height="73" frames="1" origin_x="-8" origin_y="-4" ticks="6"/>
  <sprite name="lit_p2_2" x="1002" y="221" width="82" height="73" frames="1" origin_x="89" origin_y="-4" ticks="6"/>
  <sprite name="rays" x="0" y="0" width="221" height="221" frames="8" origin_x="110" origin_y="110" ticks="6"/>
  <sprite name="socket" x="1502" y="221" width="3" height="3" frames="1" origin_x="1" origin_y="1" ticks="6"/>
  <sprite name="triad_p1" x="366" y="221" width="195" height="170" frames="1" origin_x="97" origin_y="84" ticks="6"/>
  <sprite name="triad_p2" x="561" y="221" width="195" height="170" frames="1" origin_x="97" origin_y="84" ticks="6"/>
  <sprite name="wide_socket" x="1483" y="221" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="6"/>
</sheet>
