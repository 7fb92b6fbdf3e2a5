<?xml version="1.0" encoding="UTF-8"?>
<climbs version="1">
    <climb climber="Zoë" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="2" lives="2" attempts="3" ticks="20400" experience="48" score="3150">
        <hero id="purple" fairies="3" arrows="4" great_hearts="1" gems="25">
            <items bow="1" badge="0" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="2"/>
        </hero>
        <save_point floor="2" room_x="1" room_y="0" what="save_point 4,3"/>
        <flag name="lamp_lit"/>
        <done floor="2" room_x="0" room_y="1" what="east_door"/>
    </climb>
    <fame climber="Bo" tower="tower" hero="red" score="21400" experience="610" ticks="151200" first_floor="3" floor="8" summit="true"/>
</climbs>
