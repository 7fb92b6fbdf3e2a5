<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="curl" x="248" y="0" width="7" height="6" frames="4" origin_x="4" origin_y="3" ticks="5"/>
  <sprite name="dot" x="276" y="0" width="4" height="4" frames="1" origin_x="2" origin_y="2" ticks="5"/>
  <sprite name="tag_p1" x="204" y="0" width="11" height="12" frames="1" origin_x="5" origin_y="11" ticks="5"/>
  <sprite name="tag_p2" x="215" y="0" width="11" height="12" frames="1" origin_x="5" origin_y="11" ticks="5"/>
  <sprite name="tag_p3" x="226" y="0" width="11" height="12" frames="1" origin_x="5" origin_y="11" ticks="5"/>
  <sprite name="tag_p4" x="237" y="0" width="11" height="12" frames="1" origin_x="5" origin_y="11" ticks="5"/>
  <sprite name="wisp_p1" x="0" y="0" width="17" height="20" frames="3" origin_x="8" origin_y="16" ticks="7"/>
  <sprite name="wisp_p2" x="51" y="0" width="17" height="20" frames="3" origin_x="8" origin_y="16" ticks="7"/>
  <sprite name="wisp_p3" x="102" y="0" width="17" height="20" frames="3" origin_x="8" origin_y="16" ticks="7"/>
  <sprite name="wisp_p4" x="153" y="0" width="17" height="20" frames="3" origin_x="8" origin_y="16" ticks="7"/>
</sheet>
