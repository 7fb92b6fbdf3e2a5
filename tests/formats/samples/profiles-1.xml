<?xml version="1.0" encoding="UTF-8"?>
<profiles version="1">
    <profile name="Zoë" hero="purple">
        <wars won="3" lost="1"/>
        <rounds won="14" lost="9" drawn="2"/>
        <bests damage="41" stolen="7" banked="22" gems="80" quickest_win="1130"/>
    </profile>
    <profile name="Bo" hero="yellow">
        <wars won="1" lost="3"/>
        <rounds won="9" lost="14" drawn="2"/>
        <bests damage="33" stolen="11" banked="15" gems="52" quickest_win="2405"/>
    </profile>
    <victories winner="Zoë" loser="Bo" wars="3" rounds="14"/>
    <victories winner="Bo" loser="Zoë" wars="1" rounds="9"/>
</profiles>
