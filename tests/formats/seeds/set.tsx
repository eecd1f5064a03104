<?xml version="1.0" encoding="UTF-8"?>
<tileset name="art" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <image source="art.png" width="16" height="16"/>
 <tile id="1"><animation><frame tileid="1" duration="9000"/><frame tileid="2" duration="100"/></animation></tile>
</tileset>
