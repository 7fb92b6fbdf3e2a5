<?xml version="1.0" encoding="UTF-8"?>
<sheet>
  <sprite name="blue_fourth" x="0" y="0" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="blue_fourth_icon" x="0" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="blue_third" x="128" y="0" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="blue_third_icon" x="16" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="green_fourth" x="256" y="0" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="green_fourth_icon" x="32" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="green_third" x="384" y="0" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="green_third_icon" x="48" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="orange_fourth" x="0" y="64" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="orange_fourth_icon" x="64" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="orange_third" x="128" y="64" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="orange_third_icon" x="80" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="purple_fourth" x="256" y="64" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="purple_fourth_icon" x="96" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="purple_third" x="384" y="64" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="purple_third_icon" x="112" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="red_fourth" x="0" y="128" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="red_fourth_icon" x="128" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="red_third" x="128" y="128" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="red_third_icon" x="144" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="yellow_fourth" x="256" y="128" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="yellow_fourth_icon" x="160" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
  <sprite name="yellow_third" x="384" y="128" width="64" height="64" frames="2" origin_x="0" origin_y="0" ticks="6"/>
  <sprite name="yellow_third_icon" x="176" y="192" width="16" height="15" frames="1" origin_x="8" origin_y="7" ticks="6"/>
</sheet>
