<?xml version="1.0" encoding="UTF-8"?>
<!--
  What turns version 2 of the rules back into version 1, for the variant `classic` and for a player's file that says
  version="1". Whoever changes or adds a number in rules.xml gives its earlier value here.
  Version 1 had only duels, which the numbers for three and four heroes do not touch. They are left as they are, so
  that a classic round of four has its wisps and its mist.
-->
<rules version="1">
  <set name="burning_arrow_damage" value="5"/>
  <set name="arrow_speed" value="5"/>
  <set name="arrow_damage" value="3"/>
  <set name="start_hearts" value="6"/>
  <set name="rival_retake_ticks" value="60"/>
  <set name="stab_damage" value="3"/>
  <set name="swing_damage" value="4"/>
  <set name="buffer_ticks" value="0"/>
  <set name="blade_ranks" value="0"/>
  <set name="dash_ends_haste" value="0"/>
  <set name="dash_damage" value="6"/>
  <set name="fling_speed" value="0"/>
  <set name="attack_ends_safety" value="0"/>
  <set name="placed_once" value="0"/>
  <set name="pouch_gems" value="0"/>
  <set name="prize_ticks" value="0"/>
  <set name="least_scour_ticks" value="0"/>
  <set name="flee_percent" value="0"/>
  <set name="fallen_bank_percent" value="50"/>
  <set name="start_gems" value="0"/>
  <set name="heart_price_step" value="0"/>
  <set name="badge_fling_ticks" value="0"/>
  <set name="bracer_guard" value="0"/>
  <set name="gauntlet_damage" value="0"/>
  <set name="bright_shield_sure" value="0"/>
  <set name="stagger_ticks" value="0"/>
  <set name="fresh_shield_ticks" value="0"/>
  <set name="friend_percent" value="0"/>
  <set name="flask_health" value="0"/>
  <set name="tower_heart_limit" value="0"/>
  <heroes>
    <hero id="green" gift="At full health, a swing throws a short beam.">
      <set name="beam" value="1"/>
    </hero>
    <hero id="purple" gift="Two more charges of magic, and charges return with time.">
      <set name="extra_charges" value="2"/>
      <set name="charge_return_ticks" value="720"/>
    </hero>
    <hero id="blue" gift="Runs a quarter faster than anyone else.">
      <set name="speed_percent" value="125"/>
    </hero>
    <hero id="yellow" gift="Pushes rocks. Knocks back further, and is knocked back less.">
      <set name="pushes_rocks" value="1"/>
      <set name="knock_dealt_percent" value="250"/>
      <set name="knock_taken_percent" value="25"/>
    </hero>
  </heroes>
  <price ware="bracer" gems="30"/>
  <price ware="gauntlet" gems="60"/>
  <price ware="bright_shield" gems="70"/>
  <price ware="keen_sword" gems="80"/>
  <price ware="flask" gems="25"/>
  <variant id="sudden_death">
    <set name="start_hearts" value="1"/>
  </variant>
</rules>
