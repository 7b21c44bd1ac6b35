<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clgauge.clgauge</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>clgauge</name>
  <summary>See what a GPU driver change made faster, slower or broken</summary>
  <description>
    <p>
      clgauge benchmarks OpenCL and Vulkan devices, and compares the results with saved runs from other drivers. It checks the
      output of every timed launch, survives drivers that crash or hang, and tells a real change from noise.
    </p>
    <ul>
      <li>Memory, arithmetic, transfer, latency, BLAS and application tests</li>
      <li>Charts and tables that are ready for a forum post or a bug report</li>
      <li>Imports the output of clpeak, vkpeak, OpenCL-Benchmark and ViennaCL</li>
    </ul>
  </description>
  <launchable type="desktop-id">clgauge.desktop</launchable>
  <provides>
    <binary>clgauge</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2026-12-31"/>
    <release version="2.0.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
