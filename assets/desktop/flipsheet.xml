<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flipsheet">
    <comment>Flipsheet project</comment>
    <sub-class-of type="application/json"/>
    <icon name="flipsheet"/>
    <glob pattern="*.flipsheet"/>
  </mime-type>
</mime-info>
