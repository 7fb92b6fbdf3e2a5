<?xml version="1.0" encoding="UTF-8"?>
<settings version="1">
    <sound music="40" effects="80"/>
    <online name="Zoë" invitation="[2001:db8::7]:27222 KX4MFD" input_delay="3"/>
</settings>
