<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="bush" x="279" y="32" width="18" height="18" frames="1" origin_x="8" origin_y="9" ticks="6"/>
  <sprite name="bush_cut" x="369" y="32" width="13" height="10" frames="1" origin_x="7" origin_y="4" ticks="6"/>
  <sprite name="lit_torch" x="0" y="0" width="22" height="32" frames="6" origin_x="11" origin_y="24" ticks="5"/>
  <sprite name="rock" x="297" y="32" width="18" height="18" frames="1" origin_x="8" origin_y="9" ticks="6"/>
  <sprite name="rock_cracked" x="315" y="32" width="18" height="18" frames="3" origin_x="8" origin_y="9" ticks="6"/>
  <sprite name="spring" x="132" y="0" width="28" height="23" frames="8" origin_x="14" origin_y="14" ticks="8"/>
  <sprite name="tall_grass" x="0" y="32" width="21" height="20" frames="8" origin_x="10" origin_y="11" ticks="14"/>
  <sprite name="tall_grass_cut" x="382" y="32" width="13" height="10" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="tall_grass_rustle" x="168" y="32" width="24" height="20" frames="4" origin_x="12" origin_y="11" ticks="4"/>
  <sprite name="torch" x="264" y="32" width="15" height="20" frames="1" origin_x="7" origin_y="12" ticks="6"/>
</sheet>
