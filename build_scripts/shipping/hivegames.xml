<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hivegames-save">
    <comment>Hive Games saved game</comment>
    <icon name="hivegames"/>
    <glob pattern="*.hivesave"/>
  </mime-type>
  <mime-type type="application/x-hivegames-pack">
    <comment>Hive Games pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hivegames"/>
    <glob pattern="*.hivepack"/>
  </mime-type>
</mime-info>
