<?xml version="1.0" encoding="UTF-8"?>
<two-swords-recovery version="1" file="/levels/yard.tmx" named="1">&lt;?xml version="1.0" encoding="UTF-8"?&gt;
&lt;map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16"&gt;
 &lt;tileset firstgid="1" source="two-swords.tsx"/&gt;
 &lt;layer id="1" name="Lower plane" width="3" height="1"&gt;
  &lt;data encoding="csv"&gt;13,15,14&lt;/data&gt;
 &lt;/layer&gt;
&lt;/map&gt;
</two-swords-recovery>
