<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
  <manifest:file-entry manifest:full-path="deckle.components"
                       manifest:media-type="application/vnd.sun.star.uno-components"/>
  <manifest:file-entry manifest:full-path="registry/Settings.xcs"
                       manifest:media-type="application/vnd.sun.star.configuration-schema"/>
  <manifest:file-entry manifest:full-path="registry/Accelerators.xcu"
                       manifest:media-type='application/vnd.sun.star.configuration-data;platform="linux,windows,freebsd,openbsd,netbsd,dragonfly,solaris,haiku"'/>
  <manifest:file-entry manifest:full-path="registry/AcceleratorsMacOS.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data;platform=macosx"/>
  <manifest:file-entry manifest:full-path="registry/Addons.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="registry/Factories.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="registry/Jobs.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="registry/OptionsDialog.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="registry/Sidebar.xcu"
                       manifest:media-type="application/vnd.sun.star.configuration-data"/>
</manifest:manifest>
