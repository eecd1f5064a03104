<?xml version="1.0" encoding="UTF-8"?>
<userDefaultRoot>
 <name>Zoé</name>
 <volume>0.5</volume>
</userDefaultRoot>
