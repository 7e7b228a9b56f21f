<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-batak">
    <comment>Batak match</comment>
    <comment xml:lang="tr">Batak partisi</comment>
    <sub-class-of type="application/json"/>
    <icon name="batak"/>
    <glob pattern="*.batak"/>
  </mime-type>
</mime-info>
