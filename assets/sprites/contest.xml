<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="billow" x="0" y="184" width="37" height="37" frames="10" origin_x="18" origin_y="18" ticks="7"/>
  <sprite name="crown" x="280" y="248" width="11" height="6" frames="1" origin_x="5" origin_y="3" ticks="5"/>
  <sprite name="flung" x="0" y="248" width="19" height="13" frames="4" origin_x="9" origin_y="8" ticks="3"/>
  <sprite name="full_pouch" x="102" y="248" width="11" height="11" frames="1" origin_x="5" origin_y="5" ticks="5"/>
  <sprite name="gauge" x="113" y="248" width="32" height="9" frames="5" origin_x="7" origin_y="4" ticks="5"/>
  <sprite name="heart_quarters" x="291" y="248" width="5" height="5" frames="5" origin_x="2" origin_y="2" ticks="5"/>
  <sprite name="heart_well" x="273" y="248" width="7" height="7" frames="1" origin_x="3" origin_y="3" ticks="5"/>
  <sprite name="mist" x="0" y="0" width="128" height="128" frames="1" origin_x="64" origin_y="64" ticks="1"/>
  <sprite name="prize_beam" x="128" y="0" width="25" height="80" frames="1" origin_x="12" origin_y="72" ticks="1"/>
  <sprite name="prize_bubble" x="370" y="184" width="31" height="31" frames="1" origin_x="15" origin_y="15" ticks="1"/>
  <sprite name="prize_mark" x="0" y="221" width="45" height="27" frames="4" origin_x="22" origin_y="13" ticks="5"/>
  <sprite name="prize_wings" x="231" y="221" width="51" height="15" frames="4" origin_x="25" origin_y="10" ticks="7"/>
  <sprite name="resting1" x="435" y="221" width="7" height="14" frames="2" origin_x="3" origin_y="13" ticks="10"/>
  <sprite name="resting2" x="213" y="221" width="9" height="19" frames="2" origin_x="4" origin_y="18" ticks="10"/>
  <sprite name="resting3" x="180" y="221" width="11" height="25" frames="3" origin_x="5" origin_y="24" ticks="7"/>
  <sprite name="small_blast" x="0" y="128" width="56" height="56" frames="9" origin_x="28" origin_y="28" ticks="3"/>
  <sprite name="win_pip" x="76" y="248" width="13" height="13" frames="2" origin_x="6" origin_y="6" ticks="5"/>
</sheet>
