<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="dawn" x="0" y="0" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="night" x="0" y="360" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
</sheet>
