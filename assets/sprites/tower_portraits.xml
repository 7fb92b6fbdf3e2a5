<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="ghost" x="0" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="queen" x="96" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="sage" x="192" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="squire" x="288" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="tinker" x="384" y="0" width="48" height="48" frames="2" origin_x="0" origin_y="0" ticks="6"/>
</sheet>
