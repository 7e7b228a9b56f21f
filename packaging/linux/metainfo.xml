<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.batak.Batak</id>
  <!-- AppStream requires this, and it covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Batak</name>
  <summary>Turkey's coffee-house trick-taking game</summary>
  <summary xml:lang="tr">Kahvehane usulü batak</summary>
  <description>
    <p>Play eight variants of Batak against computer opponents of four strengths, in Turkish or English. The game needs no network and no account.</p>
    <p xml:lang="tr">Sekiz çeşit batağı dört ayrı seviyedeki rakiplere karşı, Türkçe ya da İngilizce oynayın. İnternet de üyelik de gerekmez.</p>
  </description>
  <launchable type="desktop-id">batak.desktop</launchable>
  <provides>
    <binary>batak</binary>
    <mediatype>application/x-batak</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
