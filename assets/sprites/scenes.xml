<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="bird" x="322" y="1048" width="7" height="4" frames="4" origin_x="3" origin_y="2" ticks="9"/>
  <sprite name="cloud_high" x="362" y="982" width="150" height="32" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="cloud_low" x="0" y="1048" width="190" height="32" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="cloud_small" x="190" y="1048" width="96" height="32" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="flame" x="286" y="1048" width="9" height="12" frames="4" origin_x="4" origin_y="12" ticks="7"/>
  <sprite name="hall" x="0" y="0" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="keeper" x="284" y="982" width="39" height="40" frames="2" origin_x="19" origin_y="40" ticks="6"/>
  <sprite name="land" x="0" y="360" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="shop" x="0" y="982" width="284" height="66" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="sky" x="0" y="720" width="640" height="262" frames="1" origin_x="0" origin_y="0" ticks="6"/>
</sheet>
