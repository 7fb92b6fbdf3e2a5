<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="child" x="0" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="fairy" x="96" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="ghost" x="192" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="keeper" x="288" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="mason" x="384" y="0" width="48" height="48" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="pedlar" x="0" y="48" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="shade" x="96" y="48" width="48" height="48" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="sign" x="144" y="48" width="48" height="48" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="smith" x="192" y="48" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="tusker" x="288" y="48" width="48" height="48" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="warden" x="336" y="48" width="48" height="48" frames="1" origin_x="0" origin_y="0" ticks="6"/>
</sheet>
