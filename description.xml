<?xml version="1.0" encoding="UTF-8"?>
<description xmlns="http://openoffice.org/extensions/description/2006"
             xmlns:d="http://openoffice.org/extensions/description/2006"
             xmlns:l="http://libreoffice.org/extensions/description/2011"
             xmlns:xlink="http://www.w3.org/1999/xlink">
  <identifier value="org.deckle"/>
  <version value="${project.version}"/>
  <platform value="all"/>
  <dependencies>
    <l:LibreOffice-minimal-version value="7.4" d:name="LibreOffice 7.4"/>
  </dependencies>
    <publisher>
    <name lang="en" xlink:href="">The Deckle project</name>
  </publisher>
  <registration>
    <simple-license accept-by="admin" suppress-on-update="true" suppress-if-required="true">
      <license-text lang="en" xlink:href="LICENSE"/>
    </simple-license>
  </registration>
  <display-name>
    <name lang="en">Deckle</name>
  </display-name>
  <icon>
    <default xlink:href="icons/deckle-42.png"/>
  </icon>
  <extension-description>
    <src lang="en" xlink:href="description/en.txt"/>
    <src lang="de" xlink:href="description/de.txt"/>
    <src lang="fr" xlink:href="description/fr.txt"/>
    <src lang="es" xlink:href="description/es.txt"/>
  </extension-description>
</description>
