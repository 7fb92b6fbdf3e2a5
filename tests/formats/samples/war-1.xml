<?xml version="1.0" encoding="UTF-8"?>
<war version="1" seed="18446744073709551615" called_draws="1">
    <terms contest="fairies" goal="45" sudden_death="false" fully_armed="false" swarm="true"/>
    <player seat="p1" name="Zoë &amp; co" bot="none" hero="purple" wins="1" reserve="12" bring="5" gems="31" handicap="-1">
        <items bow="1" badge="0" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="2" arrows="7" great_hearts="1" bought_heart="true"/>
    </player>
    <player seat="p2" name="Bo" bot="hard" hero="yellow" wins="0" reserve="6" bring="3" gems="44" handicap="2">
        <items bow="0" badge="1" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="0" arrows="0" great_hearts="0" bought_heart="false"/>
    </player>
    <round arena="Glade" winner="p1" ticks="4210">
        <player seat="p1" hero="green" damage="26" stolen="2" gems="61" bonus_gems="10" brought="3" banked="9" score="9"/>
        <player seat="p2" hero="yellow" damage="12" stolen="0" gems="30" bonus_gems="20" brought="3" banked="2" score="2"/>
    </round>
    <round arena="Glade" winner="none" ticks="36000">
        <player seat="p1" hero="purple" damage="8" stolen="1" gems="80" bonus_gems="10" brought="5" banked="8" score="12"/>
        <player seat="p2" hero="yellow" damage="8" stolen="3" gems="34" bonus_gems="10" brought="2" banked="6" score="6"/>
    </round>
</war>
