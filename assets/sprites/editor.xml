<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="brush" x="28" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="columns" x="296" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="eraser" x="309" y="0" width="14" height="13" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="error" x="323" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="fill" x="42" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="grid" x="56" y="0" width="15" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="hand" x="71" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="help" x="336" y="0" width="12" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="lower" x="85" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="menu" x="99" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="new" x="113" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="open" x="127" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="pack" x="141" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="picker" x="155" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="play" x="431" y="0" width="12" height="12" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="rectangle" x="348" y="0" width="14" height="13" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="redo" x="169" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="rows" x="362" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="save" x="183" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="select" x="197" y="0" width="15" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="size" x="212" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="switch" x="443" y="0" width="13" height="12" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="symmetry_four_way" x="0" y="0" width="15" height="15" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="symmetry_left_right" x="375" y="0" width="15" height="13" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="symmetry_off" x="390" y="0" width="14" height="13" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="symmetry_rotated" x="226" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="symmetry_top_bottom" x="15" y="0" width="13" height="15" frames="1" origin_x="6" origin_y="7" ticks="6"/>
  <sprite name="undo" x="240" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="upper" x="404" y="0" width="14" height="13" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="view_art" x="456" y="0" width="14" height="12" frames="1" origin_x="7" origin_y="6" ticks="6"/>
  <sprite name="view_isometric" x="254" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="view_plan" x="418" y="0" width="13" height="13" frames="1" origin_x="6" origin_y="6" ticks="6"/>
  <sprite name="zoom_in" x="268" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
  <sprite name="zoom_out" x="282" y="0" width="14" height="14" frames="1" origin_x="7" origin_y="7" ticks="6"/>
</sheet>
