<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="factory" tilewidth="16" tileheight="16" tilecount="240" columns="8">
 <image source="factory.png" width="128" height="480"/>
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
 <tile id="34" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="9" width="16" height="7"/>
  </objectgroup>
 </tile>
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
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="7"/>
  </objectgroup>
 </tile>
 <tile id="145" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="7" height="16"/>
  </objectgroup>
 </tile>
 <tile id="146" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="0" width="7" height="16"/>
  </objectgroup>
 </tile>
 <tile id="147" type="decoration"/>
 <tile id="148" type="decoration"/>
 <tile id="149" type="decoration"/>
 <tile id="150" type="decoration"/>
 <tile id="151" type="decoration"/>
 <tile id="152" type="decoration"/>
 <tile id="153" type="decoration"/>
 <tile id="154" type="decoration"/>
 <tile id="155" type="decoration"/>
 <tile id="156" type="decoration"/>
 <tile id="157" type="decoration"/>
 <tile id="158" type="decoration"/>
 <tile id="159" type="decoration"/>
 <tile id="160" type="decoration"/>
 <tile id="161" type="decoration"/>
 <tile id="162" type="decoration"/>
 <tile id="163" type="decoration"/>
 <tile id="164" type="decoration"/>
 <tile id="165" type="decoration"/>
 <tile id="166" type="decoration"/>
 <tile id="167" type="decoration"/>
 <tile id="168" type="decoration"/>
 <tile id="169" type="decoration"/>
 <tile id="170" type="decoration"/>
 <tile id="171" type="decoration"/>
 <tile id="172" type="decoration"/>
 <tile id="173" type="decoration"/>
 <tile id="174" type="decoration"/>
 <tile id="175" type="decoration"/>
 <tile id="176" type="decoration"/>
 <tile id="177" type="decoration"/>
 <tile id="178" type="decoration"/>
 <tile id="179" type="decoration"/>
 <tile id="180" type="decoration"/>
 <tile id="181" type="decoration"/>
 <tile id="182" type="decoration"/>
 <tile id="183" type="decoration"/>
 <tile id="184" type="decoration"/>
 <tile id="185" type="decoration"/>
 <tile id="186" type="decoration"/>
 <tile id="187" type="decoration"/>
 <tile id="188" type="decoration"/>
 <tile id="189" type="decoration"/>
 <tile id="190" type="decoration"/>
 <tile id="191" type="decoration"/>
 <tile id="192" type="decoration"/>
 <tile id="193" type="decoration"/>
 <tile id="194" type="decoration"/>
 <tile id="195" type="decoration"/>
 <tile id="196" type="decoration"/>
 <tile id="197" type="decoration"/>
 <tile id="198" type="decoration"/>
 <tile id="199" type="decoration"/>
 <tile id="200" type="decoration"/>
 <tile id="201" type="decoration"/>
 <tile id="202" type="decoration"/>
 <tile id="203" type="decoration"/>
 <tile id="204" type="decoration"/>
 <tile id="205" type="decoration"/>
 <tile id="206" type="decoration"/>
 <tile id="207" type="decoration"/>
 <tile id="208" type="decoration"/>
 <tile id="209" type="decoration"/>
 <tile id="210" type="decoration"/>
 <tile id="211" type="decoration"/>
 <tile id="212" type="decoration"/>
 <tile id="213" type="decoration"/>
 <tile id="214" type="decoration"/>
 <tile id="215" type="decoration"/>
 <tile id="216" type="decoration"/>
 <tile id="217" type="decoration"/>
 <tile id="218" type="decoration"/>
 <tile id="219" type="decoration"/>
 <tile id="220" type="decoration"/>
 <tile id="221" type="decoration"/>
 <tile id="222" type="decoration"/>
 <tile id="223" type="decoration"/>
 <tile id="224" type="decoration"/>
 <tile id="225" type="decoration"/>
 <tile id="226" type="decoration"/>
 <tile id="227" type="decoration"/>
 <tile id="228" type="decoration"/>
 <tile id="229" type="decoration"/>
 <tile id="230" type="decoration"/>
 <tile id="231" type="decoration"/>
 <tile id="232" type="decoration"/>
</tileset>
