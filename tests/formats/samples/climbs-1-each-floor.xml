<?xml version="1.0" encoding="UTF-8"?>
<climbs version="1">
    <climb climber="Floor 1" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="1" lives="3" attempts="0" ticks="992" health_left="24" clock_left="53168" experience="13" score="160">
        <hero id="green" fairies="0" arrows="0" great_hearts="0" gems="1">
            <items bow="0" badge="0" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="0"/>
        </hero>
        <save_point floor="1" room_x="1" room_y="1" what="pond_stone"/>
        <flag name="banner_asked"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
    </climb>
    <climb climber="Floor 2" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="2" lives="3" attempts="1" ticks="3863" health_left="24" clock_left="52207" experience="38" score="3522">
        <hero id="green" fairies="9" arrows="0" great_hearts="1" gems="21">
            <items bow="0" badge="0" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="2" room_x="3" room_y="1" what="jetty_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
    </climb>
    <climb climber="Floor 3" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="3" lives="3" attempts="2" ticks="7008" health_left="24" clock_left="52041" experience="74" score="6982">
        <hero id="green" fairies="1" arrows="0" great_hearts="1" gems="41">
            <items bow="0" badge="1" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="3" room_x="0" room_y="1" what="camp_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
    </climb>
    <climb climber="Floor 4" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="4" lives="3" attempts="3" ticks="11122" health_left="24" clock_left="52200" experience="124" score="10338">
        <hero id="green" fairies="0" arrows="0" great_hearts="1" gems="47">
            <items bow="0" badge="1" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="4" room_x="2" room_y="0" what="balcony_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="1" room_y="1" what="belt_door"/>
        <done floor="3" room_x="2" room_y="1" what="bomber_door"/>
        <done floor="3" room_x="2" room_y="0" what="twin_door"/>
        <done floor="3" room_x="1" room_y="0" what="stairs"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="1" room_y="0" what="cracked_wall 2,3"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="1" room_y="0" what="a visit"/>
        <done floor="3" room_x="2" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="moss"/>
        <done floor="4" room_x="0" room_y="2" what="bridge_door"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_key"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_door"/>
        <done floor="4" room_x="2" room_y="2" what="lift_door"/>
        <done floor="4" room_x="2" room_y="1" what="crossing_door"/>
        <done floor="4" room_x="2" room_y="0" what="balcony_door"/>
        <done floor="4" room_x="2" room_y="0" what="a visit"/>
        <done floor="4" room_x="1" room_y="1" what="a visit"/>
        <done floor="4" room_x="2" room_y="1" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="a visit"/>
        <done floor="4" room_x="1" room_y="2" what="a visit"/>
        <done floor="4" room_x="2" room_y="2" what="a visit"/>
    </climb>
    <climb climber="Floor 5" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="5" lives="3" attempts="4" ticks="14486" health_left="24" clock_left="52723" experience="170" score="14492">
        <hero id="green" fairies="0" arrows="18" great_hearts="2" gems="69">
            <items bow="1" badge="1" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="5" room_x="1" room_y="1" what="fuse_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <flag name="warden_beaten"/>
        <flag name="embers_asked"/>
        <flag name="bow_found"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="1" room_y="1" what="belt_door"/>
        <done floor="3" room_x="2" room_y="1" what="bomber_door"/>
        <done floor="3" room_x="2" room_y="0" what="twin_door"/>
        <done floor="3" room_x="1" room_y="0" what="stairs"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="1" room_y="0" what="cracked_wall 2,3"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="1" room_y="0" what="a visit"/>
        <done floor="3" room_x="2" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="moss"/>
        <done floor="4" room_x="0" room_y="2" what="bridge_door"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_key"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_door"/>
        <done floor="4" room_x="2" room_y="2" what="lift_door"/>
        <done floor="4" room_x="2" room_y="1" what="crossing_door"/>
        <done floor="4" room_x="2" room_y="0" what="balcony_door"/>
        <done floor="4" room_x="1" room_y="1" what="knot_door"/>
        <done floor="4" room_x="0" room_y="1" what="pip"/>
        <done floor="4" room_x="0" room_y="0" what="warden_wakes"/>
        <done floor="4" room_x="0" room_y="0" what="warden"/>
        <done floor="4" room_x="0" room_y="0" what="warden_door"/>
        <done floor="4" room_x="0" room_y="0" what="warden_yields"/>
        <done floor="4" room_x="0" room_y="0" what="stairs"/>
        <done floor="4" room_x="0" room_y="0" what="warden_chest"/>
        <done floor="4" room_x="0" room_y="1" what="gem_20 6,5"/>
        <done floor="4" room_x="0" room_y="0" what="a visit"/>
        <done floor="4" room_x="2" room_y="0" what="a visit"/>
        <done floor="4" room_x="0" room_y="1" what="a visit"/>
        <done floor="4" room_x="1" room_y="1" what="a visit"/>
        <done floor="4" room_x="2" room_y="1" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="a visit"/>
        <done floor="4" room_x="1" room_y="2" what="a visit"/>
        <done floor="4" room_x="2" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="bow_chest"/>
        <done floor="5" room_x="1" room_y="2" what="bow_gate"/>
        <done floor="5" room_x="0" room_y="2" what="npc 8,4"/>
        <done floor="5" room_x="0" room_y="2" what="first_lamp_gate"/>
        <done floor="5" room_x="0" room_y="1" what="relay_gate"/>
        <done floor="5" room_x="1" room_y="1" what="fuse_gate"/>
        <done floor="5" room_x="0" room_y="1" what="a visit"/>
        <done floor="5" room_x="1" room_y="1" what="a visit"/>
        <done floor="5" room_x="0" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="a visit"/>
    </climb>
    <climb climber="Floor 6" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="6" lives="3" attempts="5" ticks="17218" health_left="24" clock_left="52799" experience="209" score="18258">
        <hero id="green" fairies="0" arrows="19" great_hearts="2" gems="94">
            <items bow="1" badge="1" bracer="1" gauntlet="1" bright_shield="1" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="6" room_x="0" room_y="1" what="pipe_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <flag name="warden_beaten"/>
        <flag name="ember_5"/>
        <flag name="embers_asked"/>
        <flag name="bow_found"/>
        <flag name="lamps_clear"/>
        <flag name="bracer_given"/>
        <flag name="gauntlet_found"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="1" room_y="1" what="belt_door"/>
        <done floor="3" room_x="2" room_y="1" what="bomber_door"/>
        <done floor="3" room_x="2" room_y="0" what="twin_door"/>
        <done floor="3" room_x="1" room_y="0" what="stairs"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="1" room_y="0" what="cracked_wall 2,3"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="1" room_y="0" what="a visit"/>
        <done floor="3" room_x="2" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="moss"/>
        <done floor="4" room_x="0" room_y="2" what="bridge_door"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_key"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_door"/>
        <done floor="4" room_x="2" room_y="2" what="lift_door"/>
        <done floor="4" room_x="2" room_y="1" what="crossing_door"/>
        <done floor="4" room_x="2" room_y="0" what="balcony_door"/>
        <done floor="4" room_x="1" room_y="1" what="knot_door"/>
        <done floor="4" room_x="0" room_y="1" what="pip"/>
        <done floor="4" room_x="0" room_y="0" what="warden_wakes"/>
        <done floor="4" room_x="0" room_y="0" what="warden"/>
        <done floor="4" room_x="0" room_y="0" what="warden_door"/>
        <done floor="4" room_x="0" room_y="0" what="warden_yields"/>
        <done floor="4" room_x="0" room_y="0" what="stairs"/>
        <done floor="4" room_x="0" room_y="0" what="warden_chest"/>
        <done floor="4" room_x="0" room_y="1" what="gem_20 6,5"/>
        <done floor="4" room_x="0" room_y="0" what="a visit"/>
        <done floor="4" room_x="2" room_y="0" what="a visit"/>
        <done floor="4" room_x="0" room_y="1" what="a visit"/>
        <done floor="4" room_x="1" room_y="1" what="a visit"/>
        <done floor="4" room_x="2" room_y="1" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="a visit"/>
        <done floor="4" room_x="1" room_y="2" what="a visit"/>
        <done floor="4" room_x="2" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="bow_chest"/>
        <done floor="5" room_x="1" room_y="2" what="bow_gate"/>
        <done floor="5" room_x="0" room_y="2" what="npc 8,4"/>
        <done floor="5" room_x="0" room_y="2" what="first_lamp_gate"/>
        <done floor="5" room_x="0" room_y="1" what="relay_gate"/>
        <done floor="5" room_x="1" room_y="1" what="fuse_gate"/>
        <done floor="5" room_x="2" room_y="1" what="hayfield_gate"/>
        <done floor="5" room_x="2" room_y="2" what="first_ember"/>
        <done floor="5" room_x="2" room_y="0" what="borrowed_gate"/>
        <done floor="5" room_x="1" room_y="0" what="lamps_clear"/>
        <done floor="5" room_x="1" room_y="0" what="shield_chest"/>
        <done floor="5" room_x="1" room_y="0" what="stairs"/>
        <done floor="5" room_x="1" room_y="0" what="a visit"/>
        <done floor="5" room_x="2" room_y="0" what="a visit"/>
        <done floor="5" room_x="0" room_y="1" what="a visit"/>
        <done floor="5" room_x="1" room_y="1" what="a visit"/>
        <done floor="5" room_x="2" room_y="1" what="a visit"/>
        <done floor="5" room_x="0" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="a visit"/>
        <done floor="5" room_x="2" room_y="2" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="tansy"/>
        <done floor="6" room_x="3" room_y="1" what="bracer_door"/>
        <done floor="6" room_x="2" room_y="1" what="weight_door"/>
        <done floor="6" room_x="1" room_y="1" what="npc 8,3"/>
        <done floor="6" room_x="0" room_y="1" what="pipe_door"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_chest"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_door"/>
        <done floor="6" room_x="0" room_y="0" what="a visit"/>
        <done floor="6" room_x="1" room_y="0" what="a visit"/>
        <done floor="6" room_x="0" room_y="1" what="a visit"/>
        <done floor="6" room_x="1" room_y="1" what="a visit"/>
        <done floor="6" room_x="2" room_y="1" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="a visit"/>
    </climb>
    <climb climber="Floor 7" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="7" lives="3" attempts="6" ticks="20072" health_left="22" clock_left="52921" experience="255" score="22164">
        <hero id="green" fairies="0" arrows="19" great_hearts="2" gems="137">
            <items bow="1" badge="1" bracer="1" gauntlet="1" bright_shield="1" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="7" room_x="1" room_y="0" what="spirit_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <flag name="warden_beaten"/>
        <flag name="ember_5"/>
        <flag name="embers_asked"/>
        <flag name="bow_found"/>
        <flag name="lamps_clear"/>
        <flag name="bracer_given"/>
        <flag name="gauntlet_found"/>
        <flag name="ember_6"/>
        <flag name="ember_7"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="1" room_y="1" what="belt_door"/>
        <done floor="3" room_x="2" room_y="1" what="bomber_door"/>
        <done floor="3" room_x="2" room_y="0" what="twin_door"/>
        <done floor="3" room_x="1" room_y="0" what="stairs"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="1" room_y="0" what="cracked_wall 2,3"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="1" room_y="0" what="a visit"/>
        <done floor="3" room_x="2" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="moss"/>
        <done floor="4" room_x="0" room_y="2" what="bridge_door"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_key"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_door"/>
        <done floor="4" room_x="2" room_y="2" what="lift_door"/>
        <done floor="4" room_x="2" room_y="1" what="crossing_door"/>
        <done floor="4" room_x="2" room_y="0" what="balcony_door"/>
        <done floor="4" room_x="1" room_y="1" what="knot_door"/>
        <done floor="4" room_x="0" room_y="1" what="pip"/>
        <done floor="4" room_x="0" room_y="0" what="warden_wakes"/>
        <done floor="4" room_x="0" room_y="0" what="warden"/>
        <done floor="4" room_x="0" room_y="0" what="warden_door"/>
        <done floor="4" room_x="0" room_y="0" what="warden_yields"/>
        <done floor="4" room_x="0" room_y="0" what="stairs"/>
        <done floor="4" room_x="0" room_y="0" what="warden_chest"/>
        <done floor="4" room_x="0" room_y="1" what="gem_20 6,5"/>
        <done floor="4" room_x="0" room_y="0" what="a visit"/>
        <done floor="4" room_x="2" room_y="0" what="a visit"/>
        <done floor="4" room_x="0" room_y="1" what="a visit"/>
        <done floor="4" room_x="1" room_y="1" what="a visit"/>
        <done floor="4" room_x="2" room_y="1" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="a visit"/>
        <done floor="4" room_x="1" room_y="2" what="a visit"/>
        <done floor="4" room_x="2" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="bow_chest"/>
        <done floor="5" room_x="1" room_y="2" what="bow_gate"/>
        <done floor="5" room_x="0" room_y="2" what="npc 8,4"/>
        <done floor="5" room_x="0" room_y="2" what="first_lamp_gate"/>
        <done floor="5" room_x="0" room_y="1" what="relay_gate"/>
        <done floor="5" room_x="1" room_y="1" what="fuse_gate"/>
        <done floor="5" room_x="2" room_y="1" what="hayfield_gate"/>
        <done floor="5" room_x="2" room_y="2" what="first_ember"/>
        <done floor="5" room_x="2" room_y="0" what="borrowed_gate"/>
        <done floor="5" room_x="1" room_y="0" what="lamps_clear"/>
        <done floor="5" room_x="1" room_y="0" what="shield_chest"/>
        <done floor="5" room_x="1" room_y="0" what="stairs"/>
        <done floor="5" room_x="1" room_y="0" what="a visit"/>
        <done floor="5" room_x="2" room_y="0" what="a visit"/>
        <done floor="5" room_x="0" room_y="1" what="a visit"/>
        <done floor="5" room_x="1" room_y="1" what="a visit"/>
        <done floor="5" room_x="2" room_y="1" what="a visit"/>
        <done floor="5" room_x="0" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="a visit"/>
        <done floor="5" room_x="2" room_y="2" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="tansy"/>
        <done floor="6" room_x="3" room_y="1" what="bracer_door"/>
        <done floor="6" room_x="2" room_y="1" what="weight_door"/>
        <done floor="6" room_x="1" room_y="1" what="npc 8,3"/>
        <done floor="6" room_x="0" room_y="1" what="pipe_door"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_chest"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_door"/>
        <done floor="6" room_x="1" room_y="0" what="fight_door"/>
        <done floor="6" room_x="2" room_y="0" what="stairs"/>
        <done floor="6" room_x="2" room_y="0" what="store_door"/>
        <done floor="6" room_x="3" room_y="0" what="second_ember"/>
        <done floor="6" room_x="0" room_y="0" what="a visit"/>
        <done floor="6" room_x="1" room_y="0" what="a visit"/>
        <done floor="6" room_x="2" room_y="0" what="a visit"/>
        <done floor="6" room_x="3" room_y="0" what="a visit"/>
        <done floor="6" room_x="0" room_y="1" what="a visit"/>
        <done floor="6" room_x="1" room_y="1" what="a visit"/>
        <done floor="6" room_x="2" room_y="1" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="a visit"/>
        <done floor="7" room_x="0" room_y="2" what="wick"/>
        <done floor="7" room_x="0" room_y="1" what="race_door"/>
        <done floor="7" room_x="0" room_y="0" what="dash_door"/>
        <done floor="7" room_x="1" room_y="0" what="pip"/>
        <done floor="7" room_x="1" room_y="0" what="jinx_door"/>
        <done floor="7" room_x="2" room_y="0" what="npc 3,4"/>
        <done floor="7" room_x="2" room_y="0" what="far_ring"/>
        <done floor="7" room_x="2" room_y="0" what="quiet_ring"/>
        <done floor="7" room_x="1" room_y="2" what="third_ember"/>
        <done floor="7" room_x="0" room_y="0" what="a visit"/>
        <done floor="7" room_x="1" room_y="0" what="a visit"/>
        <done floor="7" room_x="2" room_y="0" what="a visit"/>
        <done floor="7" room_x="0" room_y="1" what="a visit"/>
        <done floor="7" room_x="0" room_y="2" what="a visit"/>
        <done floor="7" room_x="1" room_y="2" what="a visit"/>
    </climb>
    <climb climber="Floor 8" tower="tower" seed="7" bonus_stages="false" first_floor="1" stage="floor" floor="8" lives="3" attempts="7" ticks="24399" health_left="28" clock_left="51380" experience="318" score="25822">
        <hero id="green" fairies="3" arrows="37" great_hearts="2" gems="144">
            <items bow="1" badge="1" bracer="1" gauntlet="1" bright_shield="1" keen_sword="0" flask="1"/>
        </hero>
        <save_point floor="8" room_x="1" room_y="1" what="last_stone"/>
        <flag name="banner_found"/>
        <flag name="banner_returned"/>
        <flag name="banner_asked"/>
        <flag name="parade_held"/>
        <flag name="parade_asked"/>
        <flag name="snippers_gone"/>
        <flag name="spanner_found"/>
        <flag name="spanner_returned"/>
        <flag name="spanner_asked"/>
        <flag name="warden_beaten"/>
        <flag name="ember_5"/>
        <flag name="embers_asked"/>
        <flag name="bow_found"/>
        <flag name="lamps_clear"/>
        <flag name="bracer_given"/>
        <flag name="gauntlet_found"/>
        <flag name="ember_6"/>
        <flag name="ember_7"/>
        <flag name="bow_restrung"/>
        <flag name="gauntlets_paired"/>
        <flag name="sun_seal"/>
        <flag name="moon_seal"/>
        <flag name="great_door_open"/>
        <done floor="1" room_x="0" room_y="2" what="opening"/>
        <done floor="1" room_x="0" room_y="2" what="moss"/>
        <done floor="1" room_x="1" room_y="2" what="lawn_gate"/>
        <done floor="1" room_x="2" room_y="2" what="causeway_gate"/>
        <done floor="1" room_x="2" room_y="1" what="guard_gate"/>
        <done floor="1" room_x="1" room_y="1" what="court_gate"/>
        <done floor="1" room_x="1" room_y="1" what="pip"/>
        <done floor="1" room_x="0" room_y="1" what="court_key"/>
        <done floor="1" room_x="0" room_y="0" what="banner_chest"/>
        <done floor="1" room_x="1" room_y="0" what="court_door"/>
        <done floor="1" room_x="1" room_y="0" what="stairs"/>
        <done floor="1" room_x="0" room_y="0" what="a visit"/>
        <done floor="1" room_x="1" room_y="0" what="a visit"/>
        <done floor="1" room_x="0" room_y="1" what="a visit"/>
        <done floor="1" room_x="1" room_y="1" what="a visit"/>
        <done floor="1" room_x="2" room_y="1" what="a visit"/>
        <done floor="1" room_x="0" room_y="2" what="a visit"/>
        <done floor="1" room_x="1" room_y="2" what="a visit"/>
        <done floor="1" room_x="2" room_y="2" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="moss"/>
        <done floor="2" room_x="0" room_y="1" what="gate_of_three"/>
        <done floor="2" room_x="1" room_y="1" what="two_plate_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pond_gate"/>
        <done floor="2" room_x="2" room_y="1" what="pip"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_key"/>
        <done floor="2" room_x="3" room_y="1" what="jetty_gate"/>
        <done floor="2" room_x="3" room_y="0" what="boar_gate"/>
        <done floor="2" room_x="2" room_y="0" what="snippers_gone"/>
        <done floor="2" room_x="2" room_y="0" what="gate_of_six"/>
        <done floor="2" room_x="1" room_y="0" what="archer_gate"/>
        <done floor="2" room_x="0" room_y="0" what="orchard_door"/>
        <done floor="2" room_x="0" room_y="0" what="stairs"/>
        <done floor="2" room_x="0" room_y="0" what="a visit"/>
        <done floor="2" room_x="1" room_y="0" what="a visit"/>
        <done floor="2" room_x="2" room_y="0" what="a visit"/>
        <done floor="2" room_x="3" room_y="0" what="a visit"/>
        <done floor="2" room_x="0" room_y="1" what="a visit"/>
        <done floor="2" room_x="1" room_y="1" what="a visit"/>
        <done floor="2" room_x="2" room_y="1" what="a visit"/>
        <done floor="2" room_x="3" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="tansy"/>
        <done floor="3" room_x="1" room_y="2" what="npc 8,2"/>
        <done floor="3" room_x="1" room_y="2" what="shell_door"/>
        <done floor="3" room_x="0" room_y="2" what="water_door"/>
        <done floor="3" room_x="0" room_y="1" what="tansy"/>
        <done floor="3" room_x="0" room_y="0" what="spanner_chest"/>
        <done floor="3" room_x="1" room_y="1" what="belt_door"/>
        <done floor="3" room_x="2" room_y="1" what="bomber_door"/>
        <done floor="3" room_x="2" room_y="0" what="twin_door"/>
        <done floor="3" room_x="1" room_y="0" what="stairs"/>
        <done floor="3" room_x="0" room_y="1" what="cracked_wall 2,0"/>
        <done floor="3" room_x="1" room_y="0" what="cracked_wall 2,3"/>
        <done floor="3" room_x="2" room_y="2" what="cracked_wall 0,3"/>
        <done floor="3" room_x="0" room_y="0" what="a visit"/>
        <done floor="3" room_x="1" room_y="0" what="a visit"/>
        <done floor="3" room_x="2" room_y="0" what="a visit"/>
        <done floor="3" room_x="0" room_y="1" what="a visit"/>
        <done floor="3" room_x="1" room_y="1" what="a visit"/>
        <done floor="3" room_x="2" room_y="1" what="a visit"/>
        <done floor="3" room_x="0" room_y="2" what="a visit"/>
        <done floor="3" room_x="1" room_y="2" what="a visit"/>
        <done floor="3" room_x="2" room_y="2" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="moss"/>
        <done floor="4" room_x="0" room_y="2" what="bridge_door"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_key"/>
        <done floor="4" room_x="1" room_y="2" what="terrace_door"/>
        <done floor="4" room_x="2" room_y="2" what="lift_door"/>
        <done floor="4" room_x="2" room_y="1" what="crossing_door"/>
        <done floor="4" room_x="2" room_y="0" what="balcony_door"/>
        <done floor="4" room_x="1" room_y="1" what="knot_door"/>
        <done floor="4" room_x="0" room_y="1" what="pip"/>
        <done floor="4" room_x="0" room_y="0" what="warden_wakes"/>
        <done floor="4" room_x="0" room_y="0" what="warden"/>
        <done floor="4" room_x="0" room_y="0" what="warden_door"/>
        <done floor="4" room_x="0" room_y="0" what="warden_yields"/>
        <done floor="4" room_x="0" room_y="0" what="stairs"/>
        <done floor="4" room_x="0" room_y="0" what="warden_chest"/>
        <done floor="4" room_x="0" room_y="1" what="gem_20 6,5"/>
        <done floor="4" room_x="0" room_y="0" what="a visit"/>
        <done floor="4" room_x="2" room_y="0" what="a visit"/>
        <done floor="4" room_x="0" room_y="1" what="a visit"/>
        <done floor="4" room_x="1" room_y="1" what="a visit"/>
        <done floor="4" room_x="2" room_y="1" what="a visit"/>
        <done floor="4" room_x="0" room_y="2" what="a visit"/>
        <done floor="4" room_x="1" room_y="2" what="a visit"/>
        <done floor="4" room_x="2" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="bow_chest"/>
        <done floor="5" room_x="1" room_y="2" what="bow_gate"/>
        <done floor="5" room_x="0" room_y="2" what="npc 8,4"/>
        <done floor="5" room_x="0" room_y="2" what="first_lamp_gate"/>
        <done floor="5" room_x="0" room_y="1" what="relay_gate"/>
        <done floor="5" room_x="1" room_y="1" what="fuse_gate"/>
        <done floor="5" room_x="2" room_y="1" what="hayfield_gate"/>
        <done floor="5" room_x="2" room_y="2" what="first_ember"/>
        <done floor="5" room_x="2" room_y="0" what="borrowed_gate"/>
        <done floor="5" room_x="1" room_y="0" what="lamps_clear"/>
        <done floor="5" room_x="1" room_y="0" what="shield_chest"/>
        <done floor="5" room_x="1" room_y="0" what="stairs"/>
        <done floor="5" room_x="1" room_y="0" what="a visit"/>
        <done floor="5" room_x="2" room_y="0" what="a visit"/>
        <done floor="5" room_x="0" room_y="1" what="a visit"/>
        <done floor="5" room_x="1" room_y="1" what="a visit"/>
        <done floor="5" room_x="2" room_y="1" what="a visit"/>
        <done floor="5" room_x="0" room_y="2" what="a visit"/>
        <done floor="5" room_x="1" room_y="2" what="a visit"/>
        <done floor="5" room_x="2" room_y="2" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="tansy"/>
        <done floor="6" room_x="3" room_y="1" what="bracer_door"/>
        <done floor="6" room_x="2" room_y="1" what="weight_door"/>
        <done floor="6" room_x="1" room_y="1" what="npc 8,3"/>
        <done floor="6" room_x="0" room_y="1" what="pipe_door"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_chest"/>
        <done floor="6" room_x="0" room_y="0" what="gauntlet_door"/>
        <done floor="6" room_x="1" room_y="0" what="fight_door"/>
        <done floor="6" room_x="2" room_y="0" what="stairs"/>
        <done floor="6" room_x="2" room_y="0" what="store_door"/>
        <done floor="6" room_x="3" room_y="0" what="second_ember"/>
        <done floor="6" room_x="0" room_y="0" what="a visit"/>
        <done floor="6" room_x="1" room_y="0" what="a visit"/>
        <done floor="6" room_x="2" room_y="0" what="a visit"/>
        <done floor="6" room_x="3" room_y="0" what="a visit"/>
        <done floor="6" room_x="0" room_y="1" what="a visit"/>
        <done floor="6" room_x="1" room_y="1" what="a visit"/>
        <done floor="6" room_x="2" room_y="1" what="a visit"/>
        <done floor="6" room_x="3" room_y="1" what="a visit"/>
        <done floor="7" room_x="0" room_y="2" what="wick"/>
        <done floor="7" room_x="0" room_y="1" what="race_door"/>
        <done floor="7" room_x="0" room_y="0" what="dash_door"/>
        <done floor="7" room_x="1" room_y="0" what="pip"/>
        <done floor="7" room_x="1" room_y="0" what="jinx_door"/>
        <done floor="7" room_x="2" room_y="0" what="npc 3,4"/>
        <done floor="7" room_x="2" room_y="0" what="far_ring"/>
        <done floor="7" room_x="2" room_y="0" what="quiet_ring"/>
        <done floor="7" room_x="1" room_y="2" what="third_ember"/>
        <done floor="7" room_x="2" room_y="1" what="curse_door"/>
        <done floor="7" room_x="1" room_y="1" what="stairs"/>
        <done floor="7" room_x="0" room_y="0" what="a visit"/>
        <done floor="7" room_x="1" room_y="0" what="a visit"/>
        <done floor="7" room_x="2" room_y="0" what="a visit"/>
        <done floor="7" room_x="0" room_y="1" what="a visit"/>
        <done floor="7" room_x="1" room_y="1" what="a visit"/>
        <done floor="7" room_x="2" room_y="1" what="a visit"/>
        <done floor="7" room_x="0" room_y="2" what="a visit"/>
        <done floor="7" room_x="1" room_y="2" what="a visit"/>
        <done floor="7" room_x="2" room_y="2" what="a visit"/>
        <done floor="8" room_x="1" room_y="2" what="tansy"/>
        <done floor="8" room_x="1" room_y="2" what="spare_gauntlet"/>
        <done floor="8" room_x="1" room_y="2" what="west_door"/>
        <done floor="8" room_x="0" room_y="2" what="weight_door"/>
        <done floor="8" room_x="0" room_y="1" what="sun_seal"/>
        <done floor="8" room_x="2" room_y="2" what="bastion_door"/>
        <done floor="8" room_x="2" room_y="1" what="moon_seal"/>
        <done floor="8" room_x="1" room_y="1" what="great_door"/>
        <done floor="8" room_x="1" room_y="1" what="pip"/>
        <done floor="8" room_x="1" room_y="1" what="seals_woken"/>
        <done floor="8" room_x="0" room_y="1" what="cracked_wall 7,2"/>
        <done floor="8" room_x="0" room_y="1" what="a visit"/>
        <done floor="8" room_x="1" room_y="1" what="a visit"/>
        <done floor="8" room_x="2" room_y="1" what="a visit"/>
        <done floor="8" room_x="0" room_y="2" what="a visit"/>
        <done floor="8" room_x="1" room_y="2" what="a visit"/>
        <done floor="8" room_x="2" room_y="2" what="a visit"/>
    </climb>
</climbs>
