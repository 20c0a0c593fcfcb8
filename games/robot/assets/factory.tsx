<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="factory" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="factory.png" width="128" height="128"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="cross">
  <animation>
   <frame tileid="16" duration="100"/>
   <frame tileid="17" duration="100"/>
   <frame tileid="18" duration="100"/>
   <frame tileid="19" duration="100"/>
   <frame tileid="20" duration="100"/>
   <frame tileid="21" duration="100"/>
   <frame tileid="22" duration="100"/>
   <frame tileid="23" duration="100"/>
  </animation>
 </tile>
 <tile id="17" type="cross"/>
 <tile id="18" type="cross"/>
 <tile id="19" type="cross"/>
 <tile id="20" type="cross"/>
 <tile id="21" type="cross"/>
 <tile id="22" type="cross"/>
 <tile id="23" type="cross"/>
 <tile id="24" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1"/>
  </properties>
  <animation>
   <frame tileid="24" duration="50"/>
   <frame tileid="25" duration="50"/>
   <frame tileid="26" duration="50"/>
   <frame tileid="27" duration="50"/>
  </animation>
 </tile>
 <tile id="25" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="26" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="27" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="28" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1"/>
  </properties>
  <animation>
   <frame tileid="28" duration="50"/>
   <frame tileid="29" duration="50"/>
   <frame tileid="30" duration="50"/>
   <frame tileid="31" duration="50"/>
  </animation>
 </tile>
 <tile id="29" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1"/>
  </properties>
 </tile>
 <tile id="30" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1"/>
  </properties>
 </tile>
 <tile id="31" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1"/>
  </properties>
 </tile>
 <tile id="32" type="decoration"/>
 <tile id="33" type="decoration"/>
 <tile id="34" type="spikes"/>
 <tile id="35" type="pickup">
  <animation>
   <frame tileid="35" duration="100"/>
   <frame tileid="36" duration="100"/>
   <frame tileid="37" duration="100"/>
   <frame tileid="38" duration="100"/>
   <frame tileid="39" duration="100"/>
   <frame tileid="40" duration="100"/>
  </animation>
 </tile>
 <tile id="36" type="pickup"/>
 <tile id="37" type="pickup"/>
 <tile id="38" type="pickup"/>
 <tile id="39" type="pickup"/>
 <tile id="40" type="pickup"/>
 <tile id="41" type="exit">
  <animation>
   <frame tileid="41" duration="150"/>
   <frame tileid="42" duration="150"/>
   <frame tileid="43" duration="150"/>
   <frame tileid="44" duration="150"/>
  </animation>
 </tile>
 <tile id="42" type="exit"/>
 <tile id="43" type="exit"/>
 <tile id="44" type="exit"/>
 <tile id="45" type="decoration"/>
 <tile id="46" type="decoration"/>
 <tile id="47" type="decoration"/>
 <tile id="48" type="decoration"/>
 <tile id="49" type="decoration"/>
 <tile id="50" type="decoration"/>
 <tile id="51" type="decoration"/>
 <tile id="52" type="decoration"/>
 <tile id="53" type="decoration"/>
 <tile id="54" type="decoration"/>
 <tile id="55" type="decoration"/>
 <tile id="56" type="decoration"/>
 <tile id="57" type="decoration"/>
 <tile id="58" type="decoration"/>
 <tile id="59" type="decoration"/>
 <tile id="60" type="decoration"/>
</tileset>
