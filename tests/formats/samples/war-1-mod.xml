<?xml version="1.0" encoding="UTF-8"?>
<war version="1" seed="5566354197383825404" called_draws="0">
    <terms contest="fairies" goal="45" sudden_death="false" fully_armed="false" swarm="false">
        <mod id="mod.pack/rules.xml" name="Sample Mod">
            <rules bytes="PHJ1bGVzIG5hbWU9IlNhbXBsZSBNb2QiIHZlcnNpb249IjIiPgogIDxzZXQgbmFtZT0ic3RhcnRfYm93IiB2YWx1ZT0iMSIvPgogIDxzZXQgbmFtZT0ic3RhcnRfYXJyb3dzIiB2YWx1ZT0iNSIvPgogIDxoZXJvZXM+CiAgICA8aGVybyBpZD0idGVhbCIgYmFzZT0iYmx1ZSIgZXBpdGhldD0iVGlyZWxlc3MiIGdpZnQ9Ik91dHJ1bnMgZXZlbiBCbHVlLiI+CiAgICAgIDxzZXQgbmFtZT0ic3BlZWRfcGVyY2VudCIgdmFsdWU9IjE0MCIvPgogICAgICA8cmVjb2xvdXIgZnJvbT0iIzJmNjZiOCIgdG89IiMxZmEwOGMiLz4KICAgIDwvaGVybz4KICA8L2hlcm9lcz4KICA8ZW5lbXkga2luZD0iZnJvc3RfZ3VhcmQiIGJhc2U9Imd1YXJkIiBoZWFsdGg9IjIwIiByZWFjaD0iMTIwIiBtb3Zlcz0ic2xhc2gsIHNob290IiBzaGVsbD0iMSI+CiAgICA8cmVjb2xvdXIgZnJvbT0iI2QwMzgzZSIgdG89IiM3NGM2ZWUiLz4KICA8L2VuZW15PgogIDx2YXJpYW50IGlkPSJiaWdfYm9tYnMiIG5hbWU9IkJpZyBCb21icyIgaWNvbj0ic2t1bGwiIGhlbHA9IkV2ZXJ5IGJsYXN0IHJlYWNoZXMgZm91ciBjZWxscy4iPgogICAgPHNldCBuYW1lPSJibGFzdF9yYWRpdXMiIHZhbHVlPSI2NCIvPgogIDwvdmFyaWFudD4KICA8dGhlbWUgaWQ9Im5pZ2h0IiBiYXNlPSJnbGFkZSI+CiAgICA8cmVjb2xvdXIgZnJvbT0iIzRmOTQ0NCIgdG89IiM0YTU1OTYiIHNwcmVhZD0iNzAiLz4KICA8L3RoZW1lPgo8L3J1bGVzPgo="/>
        </mod>
    </terms>
    <player seat="p1" name="Player 1" bot="none" hero="teal:blue:3592838809" wins="0" reserve="3" bring="3" gems="60" handicap="0">
        <items bow="0" badge="0" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="0" arrows="0" great_hearts="0" bought_heart="false"/>
    </player>
    <player seat="p2" name="Easy bot" bot="easy" hero="blue" wins="0" reserve="3" bring="3" gems="0" handicap="0">
        <items bow="1" badge="1" bracer="0" gauntlet="0" bright_shield="0" keen_sword="0" flask="0" arrows="15" great_hearts="0" bought_heart="false"/>
    </player>
</war>
