<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="p1" x="180" y="0" width="15" height="11" frames="4" origin_x="7" origin_y="5" ticks="5"/>
  <sprite name="p2" x="120" y="0" width="15" height="13" frames="4" origin_x="7" origin_y="6" ticks="5"/>
  <sprite name="p3" x="0" y="0" width="15" height="14" frames="4" origin_x="7" origin_y="7" ticks="5"/>
  <sprite name="p4" x="60" y="0" width="15" height="14" frames="4" origin_x="7" origin_y="7" ticks="7"/>
  <sprite name="stray" x="240" y="0" width="13" height="11" frames="4" origin_x="6" origin_y="6" ticks="6"/>
</sheet>
