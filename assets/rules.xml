<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every number of the rules. To change some, put them in assets/rules.xml in your data folder: either a copy of this
  file, or just the lines that you change. Whatever you leave out is as it is here.
  Lengths are in pixels (a tile is 16) and may have decimals. Times are in ticks (60 to a second).
  A heart is 4 health.
-->
<rules version="2">
  <!-- Moving -->
  <set name="walk_speed" value="1.5"/>            <!-- a tick -->
  <set name="corner_ease" value="8"/>             <!-- how far a hero is eased round a corner -->
  <set name="plane_height" value="12"/>           <!-- of the upper plane, for throws and blasts -->
  <set name="hero_size" value="12"/>              <!-- footprints are squares -->
  <set name="fairy_size" value="8"/>
  <set name="bomb_size" value="10"/>              <!-- and a thrown rock's -->
  <set name="arrow_size" value="6"/>
  <set name="pickup_size" value="10"/>
  <set name="buffer_ticks" value="8"/>            <!-- for which a press that cannot be acted on yet is kept -->

  <!-- The chain -->
  <set name="chain_limit" value="99"/>
  <set name="chain_spacing" value="16"/>
  <set name="chain_break_ticks" value="120"/>     <!-- of pushing against one's own -->
  <set name="owner_retake_ticks" value="30"/>     <!-- after a cut -->
  <set name="rival_retake_ticks" value="120"/>
  <set name="stray_speed" value="0.3"/>
  <set name="stray_turn_ticks" value="36"/>
  <set name="max_strays" value="6"/>              <!-- springs wait while there are this many, unless the level says -->
  <set name="max_strays_percent" value="100"/>    <!-- scales that, and the level's own figure -->
  <set name="spring_ticks" value="120"/>          <!-- between fairies, from all of a level's springs together -->
  <set name="spring_goal_divisor" value="3"/>     <!-- in a Fairies game a round's springs give the goal over this, -->
  <set name="spring_minimum" value="8"/>          <!-- and at least this many -->

  <!-- The sword -->
  <set name="swing_ticks" value="14"/>
  <set name="sweep_ticks" value="9"/>             <!-- the part of those in which the blade is dangerous -->
  <set name="swing_degrees" value="75"/>          <!-- to either side -->
  <set name="swing_reach" value="24"/>            <!-- from the hero's centre -->
  <set name="stab_reach" value="18"/>
  <set name="dash_reach" value="22"/>
  <set name="dash_recovery_ticks" value="14"/>    <!-- after a dash meets a hero or a rock -->
  <set name="clash_gap" value="3"/>               <!-- blades this near count as crossed -->
  <set name="clash_ticks" value="12"/>
  <set name="beam_speed" value="8"/>
  <set name="beam_range" value="88"/>
  <set name="blade_ranks" value="3"/>             <!-- how many times a blade can grow -->
  <set name="fairies_per_rank" value="3"/>
  <set name="rank_damage" value="1"/>             <!-- added by each rank -->
  <set name="rank_reach" value="3"/>
  <set name="dash_ends_haste" value="1"/>         <!-- 1: when it meets somebody, or their blade -->

  <!-- The bow -->
  <set name="double_tap_ticks" value="12"/>
  <set name="shoot_ticks" value="14"/>
  <set name="arrow_speed" value="7"/>
  <set name="arrow_range" value="320"/>
  <set name="quiver_limit" value="99"/>

  <!-- Bombs -->
  <set name="fuse_ticks" value="240"/>
  <set name="remote_hold_ticks" value="20"/>
  <set name="sympathy_ticks" value="4"/>          <!-- the fuse left to a bomb that another's blast reaches -->
  <set name="blast_radius" value="40"/>
  <set name="fling_speed" value="5"/>             <!-- 0: the shield makes no difference to Bomb -->
  <set name="fling_ticks" value="22"/>            <!-- for which the hero then stands open -->
  <set name="fling_fuse_ticks" value="20"/>
  <set name="fling_radius" value="28"/>

  <!-- Lifting and throwing -->
  <set name="lift_ticks" value="8"/>
  <set name="throw_ticks" value="8"/>
  <set name="carry_height" value="18"/>
  <set name="throw_speed" value="2"/>             <!-- from a standstill -->
  <set name="throw_run_percent" value="100"/>     <!-- how much of the hero's own speed is added -->
  <set name="gauntlet_throw_speed" value="1"/>    <!-- added by the Stone Gauntlet -->
  <set name="throw_rise" value="1.5"/>            <!-- upward speed at the start -->
  <set name="gravity" value="48"/>                <!-- taken from that each tick, in 256ths of a pixel -->

  <!-- Magic and the shield -->
  <set name="magic_charges" value="2"/>
  <set name="charge_limit" value="9"/>
  <set name="haste_ticks" value="240"/>
  <set name="haste_percent" value="200"/>
  <set name="blocks_to_break" value="3"/>
  <set name="block_window_ticks" value="180"/>
  <set name="shield_down_ticks" value="45"/>
  <set name="stagger_ticks" value="42"/>          <!-- of a hero whose sword a fresh shield has stopped -->
  <set name="fresh_shield_ticks" value="40"/>     <!-- of holding it up; it recovers as fast when it is down -->

  <!-- Damage -->
  <set name="swing_damage" value="3"/>
  <set name="stab_damage" value="2"/>
  <set name="dash_damage" value="3"/>
  <set name="beam_damage" value="4"/>
  <set name="arrow_damage" value="4"/>
  <set name="burning_arrow_damage" value="6"/>
  <set name="rock_damage" value="6"/>
  <set name="fire_damage" value="2"/>
  <set name="blast_damage" value="10"/>           <!-- at the centre -->
  <set name="fling_damage" value="5"/>            <!-- the same for a flung fairy -->
  <set name="keen_sword_damage" value="1"/>       <!-- added by the Keen Sword -->
  <set name="behind_percent" value="150"/>
  <set name="carrying_percent" value="150"/>
  <set name="start_hearts" value="7"/>
  <set name="heart_limit" value="12"/>
  <set name="stun_ticks" value="12"/>
  <set name="safety_ticks" value="40"/>
  <set name="attack_ends_safety" value="1"/>
  <set name="knockback" value="16"/>
  <set name="knockback_speed" value="3"/>

  <!-- Scenery -->
  <set name="regrow_ticks" value="1800"/>
  <set name="burnt_regrow_ticks" value="4500"/>
  <set name="burn_ticks" value="80"/>
  <set name="spread_ticks" value="18"/>           <!-- until a fire reaches the plants beside it -->
  <set name="push_ticks" value="15"/>
  <set name="rock_hits" value="8"/>

  <!-- Pickups -->
  <set name="hurt_heart_percent" value="200"/>    <!-- scales the weight of hearts for a hero who is hurt -->
  <set name="regrown_empty_percent" value="300"/> <!-- scales the weight of nothing for a regrown bush -->
  <set name="drop_fade_ticks" value="900"/>
  <set name="placed_return_ticks" value="2700"/>
  <set name="placed_once" value="1"/>             <!-- 1: in a duel, what the level places does not return -->
  <set name="pouch_gems" value="30"/>             <!-- the most that a hero can find in a round; 0 for no limit -->
  <set name="small_gem" value="1"/>
  <set name="middle_gem" value="5"/>
  <set name="large_gem" value="20"/>
  <set name="heart_health" value="4"/>
  <set name="arrow_bundle" value="5"/>

  <!-- The prize -->
  <set name="prize_ticks" value="270"/>           <!-- from one's going to the next one's announcing; 0 for none -->
  <set name="prize_warning_ticks" value="180"/>   <!-- until it lands, or as long as it takes to walk there -->
  <set name="prize_stay_ticks" value="600"/>
  <set name="prize_fairies" value="3"/>           <!-- in a Fairies game, until prizes have given as many as springs may -->
  <set name="prize_gear" value="0"/>              <!-- 1: it holds an item from the shop, in place of loot -->

  <!-- The mist -->
  <set name="mist_ticks" value="0"/>              <!-- until it rises; 0 for none -->
  <set name="mist_closing_ticks" value="1800"/>   <!-- from then until it covers everything -->
  <set name="mist_period" value="40"/>
  <set name="mist_damage" value="1"/>

  <!-- Three and four heroes. A duel uses none of these. -->
  <set name="partners_hurt" value="0"/>           <!-- 1: partners strike, cut and block each other as foes do -->
  <set name="pass_reach" value="40"/>             <!-- within which Bomb hands a partner the fairy; 0: it never does -->
  <set name="felling_heal_percent" value="100"/>  <!-- of full health and magic, for felling a foe if the fight goes on -->
  <set name="felling_hearts" value="1"/>          <!-- more, for this round -->
  <set name="felling_fairies" value="6"/>         <!-- in a Fairies game, out of what the prizes may give -->
  <set name="crowd_scour_ticks" value="240"/>     <!-- in place of scour_ticks, if it is less; 0 for no difference -->
  <set name="haunting_speed" value="2.5"/>        <!-- of a fallen hero's wisp; 0 for no wisps -->
  <set name="gust_ticks" value="150"/>            <!-- between a wisp's gusts -->
  <set name="gust_radius" value="32"/>
  <set name="gust_knockback" value="16"/>
  <set name="fall_mist_ticks" value="180"/>       <!-- from the first fall until the mist rises -->
  <set name="fall_mist_closing_ticks" value="900"/> <!-- from then until it covers everything; 0: a fall brings none -->

  <!-- Statuses -->
  <set name="triad_ticks" value="600"/>
  <set name="vanished_ticks" value="720"/>
  <set name="jinxed_ticks" value="480"/>
  <set name="cursed_ticks" value="480"/>
  <set name="poisoned_ticks" value="480"/>
  <set name="mad_ticks" value="480"/>
  <set name="cursed_percent" value="50"/>
  <set name="poison_period" value="60"/>
  <set name="poison_damage" value="1"/>
  <set name="madness_period" value="120"/>

  <!-- A round and a war -->
  <set name="countdown_ticks" value="180"/>
  <set name="time_limit" value="36000"/>
  <set name="scour_ticks" value="480"/>
  <set name="least_scour_ticks" value="90"/>      <!-- after which it ends if nothing is left; 0: it never does -->
  <set name="flee_percent" value="75"/>           <!-- of a fallen hero's chain, which flies home out of reach -->
  <set name="fallen_bank_percent" value="100"/>   <!-- of what the scour leaves of the rest -->
  <set name="friend_percent" value="75"/>         <!-- more, of those that were brought and have come home -->
  <set name="start_gems" value="60"/>
  <set name="round_gems" value="10"/>             <!-- for both players -->
  <set name="beaten_gems" value="10"/>            <!-- more, for one beaten by the rival -->
  <set name="start_reserve" value="3"/>
  <set name="bring_limit" value="10"/>
  <set name="shop_arrows" value="10"/>            <!-- with a bow, and in each bundle bought -->
  <set name="flask_limit" value="3"/>
  <set name="heart_price_step" value="10"/>       <!-- added to a Great Heart's price by each one bought -->

  <!-- Wares' second uses; 0 for none -->
  <set name="badge_fling_ticks" value="6"/>       <!-- taken off fling_ticks -->
  <set name="bracer_guard" value="2"/>            <!-- damage taken off a blast -->
  <set name="flask_health" value="1"/>            <!-- mended by each haste -->
  <set name="gauntlet_damage" value="1"/>         <!-- added to a flung fairy's -->
  <set name="bright_shield_sure" value="1"/>      <!-- 1: it stops every blast, and while fresh a dash -->

  <!-- The starting kit: the least that every hero has in a round. Any item can be set too, as start_bow. -->
  <set name="start_arrows" value="0"/>
  <set name="start_fairies" value="0"/>
  <set name="fully_armed" value="0"/>             <!-- 1: one of each item from bow to flask, and shop_arrows -->

  <!-- What every hero has, unless their own row says otherwise -->
  <heroes>
    <set name="speed_percent" value="100"/>
    <set name="beam" value="0"/>                  <!-- 1: a swing at full health throws a beam -->
    <set name="beam_rank" value="0"/>             <!-- so does a blade of this rank or more; 0 for none -->
    <set name="fury" value="0"/>                  <!-- sword damage added when nearly beaten -->
    <set name="extra_charges" value="0"/>
    <set name="charge_return_ticks" value="0"/>   <!-- 0: spent charges do not return -->
    <set name="pushes_rocks" value="0"/>
    <set name="knock_dealt_percent" value="100"/>
    <set name="knock_taken_percent" value="100"/>
    <set name="bad_luck_percent" value="100"/>    <!-- scales the weights of nothing and of spirits -->
    <set name="blast_block_percent" value="50"/>
    <set name="stagger_percent" value="100"/>

    <hero id="green" epithet="Heroic" gift="A swing throws a short beam, at full health or while leading three fairies.">
      <set name="beam" value="1"/>
      <set name="beam_rank" value="1"/>
    </hero>
    <hero id="red" epithet="Furious" gift="Sword damage grows as health falls.">
      <set name="fury" value="1"/>
    </hero>
    <hero id="blue" epithet="Swift" gift="Runs faster than anyone else.">
      <set name="speed_percent" value="115"/>
    </hero>
    <hero id="purple" epithet="Magical" gift="More charges of magic, and charges return with time.">
      <set name="extra_charges" value="1"/>
      <set name="charge_return_ticks" value="1080"/>
    </hero>
    <hero id="yellow" epithet="Mighty" gift="Pushes rocks, knocks back further, stands firm and never staggers.">
      <set name="pushes_rocks" value="1"/>
      <set name="knock_dealt_percent" value="250"/>
      <set name="knock_taken_percent" value="25"/>
      <set name="stagger_percent" value="0"/>
    </hero>
    <hero id="orange" epithet="Lucky" gift="Finds better loot, and the shield stops blasts more often.">
      <set name="bad_luck_percent" value="10"/>
      <set name="blast_block_percent" value="90"/>
    </hero>
  </heroes>

  <!-- An outcome's chance is its weight over the table's total. Weights go up to 1000; one left out is 0. -->
  <loot table="bush">
    <drop item="nothing" weight="110"/>
    <drop item="gem_1" weight="44"/>
    <drop item="gem_5" weight="10"/>
    <drop item="gem_20" weight="1"/>
    <drop item="heart" weight="18"/>
    <drop item="arrows" weight="12"/>
    <drop item="magic" weight="4"/>
    <drop item="mystery" weight="3"/>
    <drop item="jinxed" weight="1"/>
    <drop item="cursed" weight="2"/>
    <drop item="poisoned" weight="2"/>
    <drop item="mad" weight="1"/>
  </loot>
  <loot table="rock">
    <drop item="nothing" weight="30"/>
    <drop item="gem_1" weight="20"/>
    <drop item="gem_5" weight="50"/>
    <drop item="gem_20" weight="12"/>
    <drop item="heart" weight="20"/>
    <drop item="great_heart" weight="4"/>
    <drop item="arrows" weight="20"/>
    <drop item="magic" weight="16"/>
    <drop item="triad" weight="4"/>
    <drop item="vanish_hood" weight="6"/>
    <drop item="mystery" weight="12"/>
    <drop item="jinxed" weight="1"/>
    <drop item="cursed" weight="2"/>
    <drop item="poisoned" weight="2"/>
    <drop item="mad" weight="1"/>
  </loot>
  <loot table="mystery">
    <drop item="gem_1" weight="4"/>
    <drop item="gem_5" weight="10"/>
    <drop item="gem_20" weight="12"/>
    <drop item="heart" weight="10"/>
    <drop item="great_heart" weight="8"/>
    <drop item="arrows" weight="8"/>
    <drop item="magic" weight="10"/>
    <drop item="triad" weight="8"/>
    <drop item="vanish_hood" weight="10"/>
    <drop item="jinxed" weight="5"/>
    <drop item="cursed" weight="5"/>
    <drop item="poisoned" weight="5"/>
    <drop item="mad" weight="5"/>
  </loot>
  <loot table="prize">
    <drop item="gem_20" weight="10"/>
    <drop item="gem_5" weight="4"/>
    <drop item="heart" weight="3"/>
    <drop item="great_heart" weight="2"/>
    <drop item="magic" weight="2"/>
  </loot>

  <!-- Pits, spikes, slides and lifts -->
  <set name="pit_damage" value="4"/>
  <set name="pit_ticks" value="30"/>              <!-- of sinking -->
  <set name="spike_damage" value="2"/>
  <set name="crumble_ticks" value="40"/>          <!-- from being trodden on to being a pit -->
  <set name="mend_ticks" value="600"/>            <!-- from then until it is floor again -->
  <set name="slide_speed" value="1.5"/>
  <set name="ride_ticks" value="20"/>             <!-- of standing on a lift -->

  <!-- The Tower -->
  <set name="crossing_ticks" value="32"/>         <!-- from one room to the next -->
  <set name="enemy_safety_ticks" value="14"/>     <!-- after a hit; a boss has a hero's -->
  <set name="daze_ticks" value="75"/>
  <set name="enemy_fuse_ticks" value="170"/>
  <set name="enemy_arrow_speed" value="2.5"/>
  <set name="enemy_drop_percent" value="45"/>
  <set name="boss_haste_percent" value="30"/>     <!-- off its wind-up and rest, by its last phase -->
  <set name="boss_patience_ticks" value="150"/>   <!-- spent getting into place for a move, before it tries the next -->
  <set name="lunge_ticks" value="12"/>            <!-- the length of a hop, and of a shot or a throw -->
  <set name="swoop_ticks" value="28"/>            <!-- of a wisp's attack -->
  <set name="charge_ticks" value="180"/>          <!-- of a charge that meets nothing -->
  <set name="blink_cells" value="4"/>             <!-- how far from the hero the Shade reappears -->
  <set name="summon_limit" value="2"/>            <!-- of its wisps at a time -->
  <set name="aimless_percent" value="35"/>        <!-- of a slime's, boar's, beetle's or wisp's turns that go anywhere -->
  <set name="comfort_distance" value="40"/>       <!-- archers and bombers back off from a hero nearer than this -->
  <set name="crystal_size" value="12"/>           <!-- of a switch that is struck -->
  <set name="stomp_radius" value="36"/>
  <set name="heavy_wind_up_ticks" value="24"/>    <!-- added to the wind-up of a stomp or a rockfall -->
  <set name="rockfall_limit" value="2"/>          <!-- it leaves a rock behind while the room has fewer -->
  <set name="ward_down_ticks" value="150"/>       <!-- of reeling from a broken ward; then a boss's comes back -->
  <set name="ward_blade_rank" value="2"/>         <!-- that breaks the ward `blade` -->
  <set name="ward_supply_ticks" value="360"/>     <!-- until arrows and magic return, while an enemy wears a ward -->
  <set name="ward_health_percent" value="160"/>   <!-- of the health of a boss that has wards -->
  <set name="ward_wind_up_ticks" value="32"/>     <!-- the shortest wind-up of such a boss -->
  <set name="ward_fairies" value="8"/>            <!-- for each climber, the most that stay near a warded boss; 0: any -->
  <set name="tower_heart_limit" value="18"/>      <!-- 0: the same as heart_limit -->
  <set name="rank_experience" value="30"/>        <!-- for the first rank; twice that more for the next -->
  <set name="rank_limit" value="6"/>
  <set name="ranks_per_charge" value="2"/>
  <set name="gem_score" value="10"/>
  <set name="chest_score" value="100"/>
  <set name="secret_score" value="400"/>          <!-- more, for a secret one -->
  <set name="exit_score" value="1000"/>
  <set name="second_score" value="2"/>            <!-- for each left on the floor's clock -->
  <set name="life_score" value="2000"/>           <!-- for each left at the summit -->
  <set name="bonus_fairy_score" value="50"/>
  <set name="bonus_ticks" value="1200"/>          <!-- the bonus stage's length -->
  <set name="bonus_spring_ticks" value="30"/>
  <set name="bonus_stray_speed" value="0.75"/>

  <!-- Two climbers -->
  <set name="pair_health_percent" value="150"/>   <!-- of an enemy's health, unless it is posted or has a shell -->
  <set name="pair_rest_percent" value="70"/>      <!-- of its rest -->
  <set name="pair_near" value="56"/>              <!-- within which a partner comes along to the next room at once -->
  <set name="pair_wait_ticks" value="50"/>        <!-- of leaning on the way out, to fetch one who is further off -->
  <set name="raise_reach" value="26"/>
  <set name="raise_ticks" value="75"/>
  <set name="raise_health_percent" value="40"/>

  <!-- The second climb -->
  <set name="second_damage_percent" value="150"/>
  <set name="second_rest_percent" value="70"/>
  <set name="second_boss_percent" value="130"/>   <!-- of a boss's health -->

  <!-- The Tower's enemies. `rush` is the speed of a hop or a charge, and `reach` how far off it starts an attack. It
       turns once in each `wind_up`, is open for `recover` after a strike, and then roams for at least `rest`. -->
  <enemy kind="slime" health="6" damage="2" size="12" speed="0.5" rush="2" reach="34"
         wind_up="30" recover="36" rest="50" experience="2" score="20"/>
  <enemy kind="guard" health="12" damage="4" size="12" speed="0.6" rush="0" reach="0"
         wind_up="36" recover="40" rest="30" experience="5" score="60"/>
  <enemy kind="archer" health="8" damage="0" size="12" speed="0.7" rush="0" reach="160"
         wind_up="36" recover="30" rest="80" experience="4" score="50"/>
  <enemy kind="boar" health="12" damage="4" size="14" speed="0.5" rush="3" reach="144"
         wind_up="36" recover="40" rest="50" experience="5" score="60"/>
  <enemy kind="snipper" health="6" damage="2" size="12" speed="1.1" rush="2" reach="28"
         wind_up="20" recover="40" rest="60" experience="4" score="50"/>
  <enemy kind="beetle" health="3" damage="3" size="14" speed="0.4" rush="2" reach="32"
         wind_up="36" recover="40" rest="50" experience="6" score="80"/>
  <enemy kind="bomber" health="8" damage="0" size="12" speed="0.6" rush="0" reach="96"
         wind_up="40" recover="40" rest="170" experience="6" score="80"/>
  <enemy kind="wisp" health="6" damage="1" size="10" speed="0.6" rush="2" reach="44"
         wind_up="34" recover="50" rest="80" experience="5" score="60"/>
  <enemy kind="warden" health="60" damage="4" size="20" speed="0.6" rush="3" reach="144"
         wind_up="38" recover="55" rest="45" experience="40" score="1000"/>
  <enemy kind="shade" health="90" damage="4" size="14" speed="1" rush="3.5" reach="160"
         wind_up="30" recover="48" rest="36" experience="80" score="3000"/>
  <enemy kind="tusker" health="50" damage="4" size="20" speed="0.5" rush="3" reach="160"
         wind_up="50" recover="45" rest="60" experience="25" score="600"/>
  <enemy kind="mason" health="75" damage="6" size="20" speed="0.45" rush="2.5" reach="160"
         wind_up="46" recover="50" rest="55" experience="60" score="2000"/>

  <!-- The shop, in gems -->
  <price ware="bow" gems="40"/>
  <price ware="arrows" gems="10"/>
  <price ware="badge" gems="50"/>
  <price ware="bracer" gems="60"/>
  <price ware="gauntlet" gems="50"/>
  <price ware="bright_shield" gems="85"/>
  <price ware="keen_sword" gems="60"/>
  <price ware="flask" gems="55"/>
  <price ware="great_heart" gems="40"/>

  <!-- A variant gives some numbers other values, and is offered when a war is set up. An enemy's numbers go by names
       such as guard_health, a hero's by red_fury, a loot weight by bush_heart and a price by bow_price. One with a
       version starts from that version of the rules. Where two set one number, the later wins. -->
  <variant id="classic" name="Classic" icon="hourglass" version="1"
           help="The first rules: a plain blade, no fling, and no prizes."/>
  <variant id="quick" name="Quick" icon="boot"
           help="Three hearts, gear in the prizes, and a mist that closes in.">
    <set name="start_hearts" value="3"/>
    <set name="start_fairies" value="3"/>
    <set name="magic_charges" value="1"/>
    <set name="blade_ranks" value="2"/>
    <set name="swing_damage" value="1"/>
    <set name="stab_damage" value="1"/>
    <set name="dash_damage" value="1"/>
    <set name="beam_damage" value="2"/>
    <set name="arrow_damage" value="2"/>
    <set name="burning_arrow_damage" value="4"/>
    <set name="rock_damage" value="4"/>
    <set name="fling_damage" value="2"/>
    <set name="blast_damage" value="6"/>
    <set name="knockback" value="24"/>
    <set name="prize_fairies" value="2"/>
    <set name="prize_gear" value="1"/>
    <set name="mist_ticks" value="1200"/>
    <set name="time_limit" value="5400"/>
    <set name="countdown_ticks" value="90"/>
    <set name="scour_ticks" value="60"/>
    <set name="flee_percent" value="0"/>
  </variant>
  <variant id="sudden_death" name="Sudden Death" icon="skull"
           help="One heart each. The first good blow fells you.">
    <set name="start_hearts" value="1"/>
    <set name="swing_damage" value="4"/>
    <set name="felling_hearts" value="0"/>
  </variant>
  <variant id="fully_armed" name="Fully Armed" icon="shield"
           help="Everyone starts with the shop's weapons and tools.">
    <set name="fully_armed" value="1"/>
  </variant>
  <variant id="friendly_fire" name="Friendly Fire" icon="swords"
           help="Partners hurt and block each other, just as foes do.">
    <set name="partners_hurt" value="1"/>
  </variant>
  <variant id="swarm" name="Swarm" icon="star"
           help="The springs pour out strays, and chains grow long.">
    <set name="max_strays_percent" value="400"/>
    <set name="spring_ticks" value="30"/>
  </variant>
</rules>
