<tileset name="Shore" tilewidth="16" tileheight="8" spacing="2" margin="1" tilerendersize="grid">
 <tileoffset x="-3" y="4"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
 <image source="shore.png" trans="ff00ff" width="54" height="20"/>
 <terraintypes><terrain name="A"/><terrain name="B"/></terraintypes>
 <tile id="2" probability="0.5" terrain="0,1,,1"><animation><frame tileid="3" duration="90"/></animation></tile>
 <wangsets>
  <wangset name="Coast" type="corner">
   <wangcolor name="Sand" color="#ffff00" probability="1"/>
   <wangtile tileid="4" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="5" wangid="0x10101010"/>
  </wangset>
 </wangsets>
</tileset>
