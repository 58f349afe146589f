<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.twinfold.Twinfold</id>
  <name>Twinfold</name>
  <summary>Find copies and get the space back</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Twinfold finds duplicate files, other versions of photos, songs and videos, and archives that are already unpacked. It turns thousands of
      copies into a few decisions about whole folders, such as whether an old backup can go.
    </p>
    <p>Each copy is compared with the one that stays just before it is removed, and every run can be undone.</p>
  </description>
  <launchable type="desktop-id">app.twinfold.Twinfold.desktop</launchable>
  <provides>
    <binary>twinfold</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
