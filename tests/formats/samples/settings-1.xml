<?xml version="1.0" encoding="UTF-8"?>
<settings version="1">
    <window fullscreen="true" scale="3" fill="true" vsync="false"/>
    <picture split="stacked" detail="low" hud="bottom" shake="false" reduced_flashing="true"/>
    <sound music="10" effects="20"/>
    <play speed="120" dead_zone="45" rumble="false" touch_stick="fixed"/>
    <player seat="p1">
        <keys up="key w" down="key s" left="key a" right="key d" attack="key space, key digit_1" bomb="key g" magic="key h" shield="key t" pause=""/>
    </player>
    <player seat="p2">
        <keys up="key up" down="key down" left="key left" right="key right" attack="key comma" bomb="key period" magic="key slash" shield="key right_shift" pause="key 135"/>
        <pad model="03000000790000000600000010010000-unmapped" up="hat_up 0, axis_low 1" down="hat_down 0" left="hat_left 0" right="hat_right 0" attack="button 2" bomb="button 1" magic="button 0" shield="axis_high 5" pause=""/>
    </player>
</settings>
