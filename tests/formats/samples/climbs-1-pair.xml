<?xml version="1.0" encoding="UTF-8"?>
<climbs version="1">
    <climb climber="Zoë" tower="tower" seed="7" bonus_stages="true" first_floor="1" stage="floor" floor="6" revisited="2" second_seed="4821" lives="5" attempts="9" ticks="90400" health_left="30" clock_left="60000" experience="348" score="23150">
        <hero id="purple" fairies="3" arrows="4" great_hearts="2" gems="125">
            <items bow="1" badge="1" bracer="0" gauntlet="0" bright_shield="1" keen_sword="0" flask="2"/>
        </hero>
        <partner role="present" name="Bo" hero="blue" fairies="2" arrows="7" health_left="12"/>
        <partner role="last" name="Cy" hero="red" fairies="0" arrows="0" health_left="0"/>
        <save_point floor="2" room_x="3" room_y="1" what="jetty_stone"/>
        <flag name="tusker_beaten"/>
        <done floor="2" room_x="4" room_y="1" what="tusker"/>
    </climb>
    <fame climber="Bo" tower="tower" hero="red" score="61400" experience="1210" ticks="251200" first_floor="1" floor="8" summit="true" second_seed="17">
        <partner role="last" name="Zoë" hero="purple" fairies="0" arrows="0" health_left="0"/>
    </fame>
</climbs>
