<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="dawn_cloud0" x="302" y="1041" width="151" height="18" frames="1" origin_x="-296" origin_y="-107" ticks="6"/>
  <sprite name="dawn_cloud1" x="0" y="1041" width="151" height="19" frames="1" origin_x="-480" origin_y="-46" ticks="6"/>
  <sprite name="dawn_cloud2" x="282" y="720" width="191" height="22" frames="1" origin_x="-30" origin_y="-159" ticks="6"/>
  <sprite name="dawn_cloud3" x="191" y="1019" width="171" height="20" frames="1" origin_x="-462" origin_y="-151" ticks="6"/>
  <sprite name="dawn_land" x="0" y="0" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="dawn_tower" x="0" y="720" width="141" height="299" frames="1" origin_x="-407" origin_y="-10" ticks="6"/>
  <sprite name="mote" x="604" y="1041" width="7" height="7" frames="2" origin_x="3" origin_y="3" ticks="9"/>
  <sprite name="night_cloud0" x="453" y="1041" width="151" height="18" frames="1" origin_x="-296" origin_y="-107" ticks="6"/>
  <sprite name="night_cloud1" x="151" y="1041" width="151" height="19" frames="1" origin_x="-480" origin_y="-46" ticks="6"/>
  <sprite name="night_cloud2" x="0" y="1019" width="191" height="22" frames="1" origin_x="-30" origin_y="-159" ticks="6"/>
  <sprite name="night_cloud3" x="362" y="1019" width="171" height="20" frames="1" origin_x="-462" origin_y="-151" ticks="6"/>
  <sprite name="night_land" x="0" y="360" width="640" height="360" frames="1" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="night_tower" x="141" y="720" width="141" height="299" frames="1" origin_x="-407" origin_y="-10" ticks="6"/>
  <sprite name="star" x="0" y="1060" width="7" height="7" frames="5" origin_x="3" origin_y="3" ticks="8"/>
</sheet>
