<?xml version="1.0" encoding="UTF-8"?>
<war version="1" seed="5" called_draws="0">
    <terms contest="fairies" goal="45" sudden_death="no" fully_armed="no" swarm="no"/>
    <player seat="p1" name="Ada" bot="none" hero="green" wins="0" reserve="4" bring="3" gems="70" handicap="0">
        <team number="1"/>
    </player>
    <player seat="p2" name="Bo" bot="none" hero="red" wins="1" reserve="11" bring="3" gems="70" handicap="0">
        <team number="2"/>
    </player>
    <player seat="p3" name="Cy" bot="none" hero="blue" wins="0" reserve="2" bring="3" gems="70" handicap="0">
        <team number="1"/>
    </player>
    <player seat="p4" name="Hard bot" bot="hard" hero="yellow" wins="1" reserve="8" bring="3" gems="70" handicap="0">
        <team number="2"/>
    </player>
    <round arena="Glade" winner="p2" ticks="3000">
        <player seat="p1" hero="green" damage="12" stolen="1" gems="0" bonus_gems="10" brought="3" banked="4" score="6">
            <feats longest_chain="7" own_blasts="0"/>
        </player>
        <player seat="p2" hero="red" damage="30" stolen="1" gems="0" bonus_gems="10" brought="3" banked="11" score="19">
            <feats longest_chain="14" own_blasts="0"/>
        </player>
        <player seat="p3" hero="blue" damage="4" stolen="1" gems="0" bonus_gems="10" brought="3" banked="2" score="6">
            <feats longest_chain="5" own_blasts="8"/>
        </player>
        <player seat="p4" hero="yellow" damage="10" stolen="1" gems="0" bonus_gems="10" brought="3" banked="8" score="19">
            <feats longest_chain="11" own_blasts="0"/>
        </player>
    </round>
</war>
