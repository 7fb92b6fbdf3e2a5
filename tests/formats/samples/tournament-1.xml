<?xml version="1.0" encoding="UTF-8"?>
<tournament version="1" seed="8125">
    <terms style="knockout" rounds_to_win="2" matches_to_win="3"/>
    <entrant name="Ada" bot="none" hero="purple" left="false"/>
    <entrant name="Bo" bot="none" hero="red" left="false"/>
    <entrant name="Zoë" bot="none" hero="blue" left="false"/>
    <entrant name="Hard bot" bot="hard" hero="yellow" left="false"/>
    <entrant name="Di" bot="none" hero="green" left="true"/>
    <match winner="p1" forfeit="false" draws="1">
        <player seat="p1" name="Ada" wins="2"/>
        <player seat="p2" name="Bo" wins="1"/>
    </match>
    <match winner="none" forfeit="false" draws="0">
        <player seat="p1" name="Ada" wins="0"/>
        <player seat="p2" name="Zoë" wins="1"/>
    </match>
</tournament>
