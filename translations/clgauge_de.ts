<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>OS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Betriebssystem</translation>
    </message>
    <message>
        <source>kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Treiber</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>CPU governor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU-Governor</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PCIe-Anbindung</translation>
    </message>
    <message>
        <source>power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>power source</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stromquelle</translation>
    </message>
    <message>
        <source>power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Energieprofil</translation>
    </message>
    <message>
        <source>card&apos;s power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Energieprofil der Karte</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>clock offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Takt-Offset</translation>
    </message>
    <message>
        <source>%L1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 MHz</translation>
    </message>
    <message>
        <source>memory offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher-Offset</translation>
    </message>
    <message>
        <source>voltage offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spannungs-Offset</translation>
    </message>
    <message>
        <source>%L1 mV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 mV</translation>
    </message>
    <message>
        <source>clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Taktlimit</translation>
    </message>
    <message>
        <source>memory clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichertaktlimit</translation>
    </message>
    <message>
        <source>not set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>empty</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>mains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Netz</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Akku</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>other cause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Ursache</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The PCIe link is x%1, but the card can do x%2: try another slot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die PCIe-Anbindung ist x%1, die Karte kann aber x%2: Versuchen Sie einen anderen Steckplatz.</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>GPU timeout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GPU-Zeitlimit</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>an</translation>
    </message>
    <message>
        <source>compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>The power limit is %L1 W, below the default of %L2 W: raise it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Leistungslimit liegt mit %L1 W unter der Vorgabe von %L2 W: Erhöhen Sie es.</translation>
    </message>
    <message>
        <source>The computer ran on its battery: plug it in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Computer lief mit Akku: Schließen Sie ihn ans Netz an.</translation>
    </message>
    <message>
        <source>The device was throttled: check its cooling and its power supply.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät wurde gedrosselt: Prüfen Sie Kühlung und Stromversorgung.</translation>
    </message>
    <message>
        <source>Another program used the device: close it, and run again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderes Programm nutzte das Gerät: Schließen Sie es und messen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>Capability</name>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hersteller-ID</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Address width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Adressbreite</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teilgeräte</translation>
    </message>
    <message>
        <source>Versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Profil</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>Conformance tests passed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bestandene Konformitätstests</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hersteller der Plattform</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Version der Plattform</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Linker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Linker</translation>
    </message>
    <message>
        <source>Languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Language features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprachmerkmale</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zwischensprachen</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Kernel</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Generischer Adressraum</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Argumente</translation>
    </message>
    <message>
        <source>Buffer for printf</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Puffer für printf</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte Allokation</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit dem Host geteilt</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Base address alignment</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausrichtung der Basisadresse</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Art des lokalen Speichers</translation>
    </message>
    <message>
        <source>Constant buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Konstantenpuffer</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Konstante Argumente</translation>
    </message>
    <message>
        <source>Largest global variable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte globale Variable</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Shared Virtual Memory</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atomics</translation>
    </message>
    <message>
        <source>Fences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fences</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cache-Typ</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cache-Größe</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>Work sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Arbeitsgrößen</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Work-items by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Work-Items je Dimension</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte Work-Group</translation>
    </message>
    <message>
        <source>Preferred multiple</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugtes Vielfaches</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ungleich große Work-Groups</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Work-Group-Funktionen</translation>
    </message>
    <message>
        <source>Sub-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Groups</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Groups je Work-Group</translation>
    </message>
    <message>
        <source>Independent progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unabhängiger Fortschritt</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Group-Größen</translation>
    </message>
    <message>
        <source>Vector widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vektorbreiten</translation>
    </message>
    <message>
        <source>Preferred char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: char</translation>
    </message>
    <message>
        <source>Preferred short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: short</translation>
    </message>
    <message>
        <source>Preferred int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: int</translation>
    </message>
    <message>
        <source>Preferred long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: long</translation>
    </message>
    <message>
        <source>Preferred half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: half</translation>
    </message>
    <message>
        <source>Preferred float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: float</translation>
    </message>
    <message>
        <source>Preferred double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzugt: double</translation>
    </message>
    <message>
        <source>Native char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: char</translation>
    </message>
    <message>
        <source>Native short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: short</translation>
    </message>
    <message>
        <source>Native int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: int</translation>
    </message>
    <message>
        <source>Native long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: long</translation>
    </message>
    <message>
        <source>Native half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: half</translation>
    </message>
    <message>
        <source>Native float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: float</translation>
    </message>
    <message>
        <source>Native double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nativ: double</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Halbe Genauigkeit</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einfache Genauigkeit</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>Integer dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ganzzahliges Skalarprodukt</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>2D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>2D-Breite</translation>
    </message>
    <message>
        <source>2D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>2D-Höhe</translation>
    </message>
    <message>
        <source>3D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D-Breite</translation>
    </message>
    <message>
        <source>3D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D-Höhe</translation>
    </message>
    <message>
        <source>3D depth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D-Tiefe</translation>
    </message>
    <message>
        <source>Pixels in a buffer image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pixel je Pufferbild</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bilder je Array</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>Images read by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesbare Bilder je Kernel</translation>
    </message>
    <message>
        <source>Images written by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schreibbare Bilder je Kernel</translation>
    </message>
    <message>
        <source>Images read and written</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les- und schreibbare Bilder</translation>
    </message>
    <message>
        <source>Queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Execution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Host queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host-Queues</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Timer-Auflösung</translation>
    </message>
    <message>
        <source>Enqueueing from kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einreihen aus Kerneln</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geräte-Queues</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte Geräte-Queue</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pipe-Argumente</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größtes Pipe-Paket</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compute Capability, Hauptversion</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compute Capability, Nebenversion</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Register je Work-Group</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warp-Größe</translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopieren parallel zu Kerneln</translation>
    </message>
    <message>
        <source>Kernel watchdog</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Watchdog</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Integrierter Speicher</translation>
    </message>
    <message>
        <source>AMD</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>AMD</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Graphics IP, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grafik-IP, Hauptversion</translation>
    </message>
    <message>
        <source>Graphics IP, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grafik-IP, Nebenversion</translation>
    </message>
    <message>
        <source>SIMD units in a compute unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SIMD-Einheiten je Recheneinheit</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SIMD-Breite</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wavefront-Breite</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicherkanäle</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bänke des lokalen Speichers</translation>
    </message>
    <message>
        <source>Intel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Intel</translation>
    </message>
    <message>
        <source>Device ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geräte-ID</translation>
    </message>
    <message>
        <source>IP version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>IP-Version</translation>
    </message>
    <message>
        <source>Slices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Slices</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Slices je Slice</translation>
    </message>
    <message>
        <source>Execution units in a sub-slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausführungseinheiten je Sub-Slice</translation>
    </message>
    <message>
        <source>Threads in an execution unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Threads je Ausführungseinheit</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spezialbefehle</translation>
    </message>
    <message>
        <source>Work-groups by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Work-Groups je Dimension</translation>
    </message>
    <message>
        <source>Sub-group size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Group-Größe</translation>
    </message>
    <message>
        <source>Operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Smallest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kleinste Sub-Group</translation>
    </message>
    <message>
        <source>Largest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte Sub-Group</translation>
    </message>
    <message>
        <source>Timer resolution in ns</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Timer-Auflösung in ns</translation>
    </message>
    <message>
        <source>Queue family</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Queue-Familie</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Allokationen</translation>
    </message>
    <message>
        <source>Largest buffer of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größter Puffer eines Shaders</translation>
    </message>
    <message>
        <source>Buffers of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Puffer eines Shaders</translation>
    </message>
    <message>
        <source>Push constants</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Push-Konstanten</translation>
    </message>
    <message>
        <source>Heap</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichertyp</translation>
    </message>
    <message>
        <source>Features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Matrix shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrixformen</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Memory bandwidth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Halbe Genauigkeit</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einfache Genauigkeit</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>Integers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ganzzahlen</translation>
    </message>
    <message>
        <source>Host transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host-Transfers</translation>
    </message>
    <message>
        <source>Latency</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>BLAS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BLAS</translation>
    </message>
    <message>
        <source>Application code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anwendungscode</translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrixeinheiten</translation>
    </message>
    <message>
        <source>CLBlast library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast-Bibliothek</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messreihen</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot;. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keinen Test „%1“. „clgauge tests“ listet alle auf.</translation>
    </message>
    <message>
        <source>%1 FLOP/B</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 FLOP/B</translation>
    </message>
    <message>
        <source>Memory read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher lesen</translation>
    </message>
    <message>
        <source>How fast a kernel reads a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell ein Kernel einen Puffer liest, der zu groß für die Caches ist.</translation>
    </message>
    <message>
        <source>Memory write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher schreiben</translation>
    </message>
    <message>
        <source>How fast a kernel fills a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell ein Kernel einen Puffer füllt, der zu groß für die Caches ist.</translation>
    </message>
    <message>
        <source>Memory copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher kopieren</translation>
    </message>
    <message>
        <source>How fast a kernel copies a large buffer, counting the bytes read and written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell ein Kernel einen großen Puffer kopiert; gelesene und geschriebene Bytes zählen.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>How fast a kernel reads the small memory that a work-group shares.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell ein Kernel den kleinen gemeinsamen Speicher einer Work-Group liest.</translation>
    </message>
    <message>
        <source>Image read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bild lesen</translation>
    </message>
    <message>
        <source>How fast a kernel reads a large image through the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell ein Kernel ein großes Bild über die Textureinheiten liest.</translation>
    </message>
    <message>
        <source>fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 16-Bit-Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>fp16 with fp32 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16 mit fp32-Summen</translation>
    </message>
    <message>
        <source>Products of 16-bit numbers added up in 32 bits, as in mixed-precision neural networks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Produkte von 16-Bit-Zahlen, in 32 Bit summiert, wie in neuronalen Netzen mit gemischter Genauigkeit.</translation>
    </message>
    <message>
        <source>fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 32-Bit-Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 64-Bit-Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 8-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 8-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>int16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 16-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>int24</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int24</translation>
    </message>
    <message>
        <source>The peak rate of mad24, a multiply-add that some GPUs do faster than a full one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von mad24, einem Multiply-Add, das manche GPUs schneller ausführen als ein volles.</translation>
    </message>
    <message>
        <source>int32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 32-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>int64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Multiply-Adds mit 64-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>int8 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8-Skalarprodukt</translation>
    </message>
    <message>
        <source>The peak rate of dot products of four bytes, which quantised neural networks use.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate von Skalarprodukten aus vier Bytes, wie sie quantisierte neuronale Netze nutzen.</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Gerät</translation>
    </message>
    <message>
        <source>One blocking write from ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein blockierender Schreibvorgang aus gewöhnlichem Host-Speicher.</translation>
    </message>
    <message>
        <source>Host to device, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Gerät, asynchron</translation>
    </message>
    <message>
        <source>Eight non-blocking writes from ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Acht nicht blockierende Schreibvorgänge aus gewöhnlichem Host-Speicher, gemeinsam abgewartet.</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Gerät, gepinnt</translation>
    </message>
    <message>
        <source>A write from page-locked host memory, usually the fastest way to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schreiben aus gepinntem Host-Speicher, meist der schnellste Weg zur Karte.</translation>
    </message>
    <message>
        <source>Host to device, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Gerät, gemappt</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying into it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen Puffer mappen, hineinkopieren und das Mapping aufheben, zusammen gemessen.</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät → Host</translation>
    </message>
    <message>
        <source>One blocking read into ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein blockierender Lesevorgang in gewöhnlichen Host-Speicher.</translation>
    </message>
    <message>
        <source>Device to host, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät → Host, asynchron</translation>
    </message>
    <message>
        <source>Eight non-blocking reads into ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Acht nicht blockierende Lesevorgänge in gewöhnlichen Host-Speicher, gemeinsam abgewartet.</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät → Host, gepinnt</translation>
    </message>
    <message>
        <source>A read into page-locked host memory, usually the fastest way from a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesen in gepinnten Host-Speicher, meist der schnellste Weg von der Karte.</translation>
    </message>
    <message>
        <source>Device to host, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät → Host, gemappt</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying out of it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen Puffer mappen, herauskopieren und das Mapping aufheben, zusammen gemessen.</translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>A pinned write and a pinned read on two queues, counting the bytes of both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gepinntes Schreiben und Lesen in zwei Queues; die Bytes beider zählen.</translation>
    </message>
    <message>
        <source>Kernel dispatch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Start</translation>
    </message>
    <message>
        <source>The time from queueing a kernel to its start, as the driver reports it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zeit vom Einreihen eines Kernels bis zu seinem Start, laut Treiber.</translation>
    </message>
    <message>
        <source>Kernel round trip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Roundtrip</translation>
    </message>
    <message>
        <source>The time to launch the smallest kernel and learn that it has finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zeit, um den kleinsten Kernel zu starten und von seinem Ende zu erfahren.</translation>
    </message>
    <message>
        <source>Map a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Puffer mappen</translation>
    </message>
    <message>
        <source>The time until the host can read a small buffer through a mapping.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zeit, bis der Host einen kleinen Puffer über ein Mapping lesen kann.</translation>
    </message>
    <message>
        <source>Unmap a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mapping aufheben</translation>
    </message>
    <message>
        <source>The time to hand a small mapped buffer back to the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zeit, um einen kleinen gemappten Puffer an das Gerät zurückzugeben.</translation>
    </message>
    <message>
        <source>Kernel compilation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel-Kompilierung</translation>
    </message>
    <message>
        <source>The time from a small kernel&apos;s source, which no cache has seen, to its first result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zeit vom Quelltext eines kleinen Kernels, den kein Cache kennt, bis zum ersten Ergebnis.</translation>
    </message>
    <message>
        <source>SCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SCOPY</translation>
    </message>
    <message>
        <source>Copies one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopiert einen langen Vektor in einen anderen.</translation>
    </message>
    <message>
        <source>DCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DCOPY</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>Adds a multiple of one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Addiert ein Vielfaches eines langen Vektors zu einem anderen.</translation>
    </message>
    <message>
        <source>DAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DAXPY</translation>
    </message>
    <message>
        <source>SDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SDOT</translation>
    </message>
    <message>
        <source>The dot product of two long vectors.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Skalarprodukt zweier langer Vektoren.</translation>
    </message>
    <message>
        <source>DDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DDOT</translation>
    </message>
    <message>
        <source>SGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV N</translation>
    </message>
    <message>
        <source>Multiplies a large matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert eine große Matrix mit einem Vektor.</translation>
    </message>
    <message>
        <source>SGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV T</translation>
    </message>
    <message>
        <source>Multiplies a large transposed matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert eine große transponierte Matrix mit einem Vektor.</translation>
    </message>
    <message>
        <source>DGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV N</translation>
    </message>
    <message>
        <source>DGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV T</translation>
    </message>
    <message>
        <source>SGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große Matrizen.</translation>
    </message>
    <message>
        <source>SGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the second transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große Matrizen, die zweite transponiert.</translation>
    </message>
    <message>
        <source>SGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the first transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große Matrizen, die erste transponiert.</translation>
    </message>
    <message>
        <source>SGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, both transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große Matrizen, beide transponiert.</translation>
    </message>
    <message>
        <source>DGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NN</translation>
    </message>
    <message>
        <source>DGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NT</translation>
    </message>
    <message>
        <source>DGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TN</translation>
    </message>
    <message>
        <source>DGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TT</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Counts the values of random bytes, with atomic additions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zählt die Werte zufälliger Bytes mit atomaren Additionen.</translation>
    </message>
    <message>
        <source>Prefix scan</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Präfixsumme</translation>
    </message>
    <message>
        <source>Running sums of integers, with local memory and barriers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Laufende Summen von Ganzzahlen, mit lokalem Speicher und Barrieren.</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weichzeichnen</translation>
    </message>
    <message>
        <source>A 5 × 5 Gaussian blur of 8-bit colour pixels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Gaußfilter mit 5 × 5 Punkten auf 8-Bit-Farbpixeln.</translation>
    </message>
    <message>
        <source>Mandelbrot</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mandelbrot</translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set, where neighbouring pixels loop for different times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeichnet die Mandelbrot-Menge, bei der benachbarte Pixel verschieden lange iterieren.</translation>
    </message>
    <message>
        <source>N-body</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>N-Körper</translation>
    </message>
    <message>
        <source>Gravity between all pairs of stars in clusters of 512.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Gravitation zwischen allen Sternpaaren in Haufen zu je 512.</translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zufallszahlen</translation>
    </message>
    <message>
        <source>Estimates π from random numbers, made by the Philox generator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schätzt π mit Zufallszahlen aus dem Philox-Generator.</translation>
    </message>
    <message>
        <source>Math functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mathe-Funktionen</translation>
    </message>
    <message>
        <source>The built-in sin, cos, exp, log, pow, atan2, tanh and sqrt, in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die eingebauten Funktionen sin, cos, exp, log, pow, atan2, tanh und sqrt in einfacher Genauigkeit.</translation>
    </message>
    <message>
        <source>FFT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FFT</translation>
    </message>
    <message>
        <source>Fast Fourier transforms of 512 complex points each, in local memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schnelle Fourier-Transformationen zu je 512 komplexen Punkten, im lokalen Speicher.</translation>
    </message>
    <message>
        <source>Radix sort</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Radixsort</translation>
    </message>
    <message>
        <source>Sorts many lists of 1,024 integers, four bits at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sortiert viele Listen mit je 1024 Ganzzahlen, jeweils vier Bit auf einmal.</translation>
    </message>
    <message>
        <source>PBKDF2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PBKDF2</translation>
    </message>
    <message>
        <source>Derives keys from passwords with SHA-256, as password crackers do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leitet mit SHA-256 Schlüssel aus Passwörtern ab, wie es Passwortknacker tun.</translation>
    </message>
    <message>
        <source>Sparse matrix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dünnbesetzte Matrix</translation>
    </message>
    <message>
        <source>Multiplies a sparse matrix with uneven rows by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert eine dünnbesetzte Matrix mit ungleich langen Zeilen mit einem Vektor.</translation>
    </message>
    <message>
        <source>Particle forces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teilchenkräfte</translation>
    </message>
    <message>
        <source>Forces between atoms, with so many live values that a poor compiler spills.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kräfte zwischen Atomen, mit so vielen lebenden Werten, dass ein schwacher Compiler Register auslagert.</translation>
    </message>
    <message>
        <source>4-bit matrix product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4-Bit-Matrixprodukt</translation>
    </message>
    <message>
        <source>Multiplies a matrix of 4-bit weights by a vector, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert eine Matrix aus 4-Bit-Gewichten mit einem Vektor, wie es Sprachmodelle tun.</translation>
    </message>
    <message>
        <source>Image resampling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bildskalierung</translation>
    </message>
    <message>
        <source>Shrinks an image through the bilinear filter of the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verkleinert ein Bild mit dem bilinearen Filter der Textureinheiten.</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Umkämpfte Atomics</translation>
    </message>
    <message>
        <source>Many work-items update the same few words in a loop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Viele Work-Items ändern in einer Schleife dieselben wenigen Wörter.</translation>
    </message>
    <message>
        <source>Sub-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Group-Funktionen</translation>
    </message>
    <message>
        <source>Reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reduktionen, Präfixsummen und Shuffles zwischen benachbarten Work-Items.</translation>
    </message>
    <message>
        <source>Matrix fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp16</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit half, summiert in einfacher Genauigkeit.</translation>
    </message>
    <message>
        <source>Matrix bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix bf16</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on bfloat16, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit bfloat16, summiert in einfacher Genauigkeit.</translation>
    </message>
    <message>
        <source>Matrix tf32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix tf32</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on floats with a shortened fraction.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit float und verkürzter Mantisse.</translation>
    </message>
    <message>
        <source>Matrix fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp64</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate in double precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten in doppelter Genauigkeit.</translation>
    </message>
    <message>
        <source>Matrix int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix int8</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit integers, summed in 32 bits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit 8-Bit-Ganzzahlen, summiert in 32 Bit.</translation>
    </message>
    <message>
        <source>Matrix HGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix-HGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of halves on the matrix units, into single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große half-Matrizen auf den Matrixeinheiten, mit Ergebnis in einfacher Genauigkeit.</translation>
    </message>
    <message>
        <source>Matrix DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix-DGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of doubles on the matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große double-Matrizen auf den Matrixeinheiten.</translation>
    </message>
    <message>
        <source>CLBlast SGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast SGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices with the CLBlast library that is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert zwei große Matrizen mit der installierten CLBlast-Bibliothek.</translation>
    </message>
    <message>
        <source>CLBlast DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast DGEMM</translation>
    </message>
    <message>
        <source>Bandwidth by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bandbreite nach Datenmenge</translation>
    </message>
    <message>
        <source>Reads the same data again and again. Each step down is a cache that it has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Liest immer wieder dieselben Daten. Jede Stufe abwärts ist ein Cache, in den sie nicht mehr passen.</translation>
    </message>
    <message>
        <source>Latency by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Latenz nach Datenmenge</translation>
    </message>
    <message>
        <source>One work-item follows a chain of pointers. Each step up is a cache that the chain has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Work-Item folgt einer Zeigerkette. Jede Stufe aufwärts ist ein Cache, in den die Kette nicht mehr passt.</translation>
    </message>
    <message>
        <source>Transfer rate by size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Transferrate nach Größe</translation>
    </message>
    <message>
        <source>One write from page-locked host memory. A small one is mostly overhead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Schreibvorgang aus gepinntem Host-Speicher. Ein kleiner besteht fast nur aus Overhead.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>The fp32 rate with ever more arithmetic for each byte moved. Memory is the limit until the curve flattens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die fp32-Rate bei immer mehr Arithmetik je bewegtem Byte. Bis die Kurve abflacht, begrenzt der Speicher.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Korrektheit</translation>
    </message>
    <message>
        <source>Math fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mathematik fp32</translation>
    </message>
    <message>
        <source>Math fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mathematik fp64</translation>
    </message>
    <message>
        <source>Math fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mathematik fp16</translation>
    </message>
    <message>
        <source>Integer functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ganzzahlfunktionen</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>Half loads and stores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Half laden und speichern</translation>
    </message>
    <message>
        <source>Reading and writing 16-bit numbers, with each rounding mode.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesen und Schreiben von 16-Bit-Zahlen, mit jeder Rundungsart.</translation>
    </message>
    <message>
        <source>Atomic functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atomare Funktionen</translation>
    </message>
    <message>
        <source>Sub-group results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Group-Ergebnisse</translation>
    </message>
    <message>
        <source>Votes, reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abstimmungen, Reduktionen, Scans und Shuffles zwischen benachbarten Work-Items.</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bildformate</translation>
    </message>
    <message>
        <source>Reading and writing every image format, and every sampler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesen und Schreiben jedes Bildformats, und jeder Sampler.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Code that optimizers get wrong: barriers, structs, aliasing, switches and generated programs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Code, an dem Optimierer scheitern: Barrieren, Strukturen, Aliasing, Switches und erzeugte Programme.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on floats, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Funktionen und Operatoren mit einfacher Genauigkeit, gegen ihre Fehlergrenzen.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on doubles, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Funktionen und Operatoren mit doppelter Genauigkeit, gegen ihre Fehlergrenzen.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on halves, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Funktionen und Operatoren mit halber Genauigkeit, gegen ihre Fehlergrenzen.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on integers of every size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Funktionen und Operatoren mit Ganzzahlen jeder Größe.</translation>
    </message>
    <message>
        <source>Conversions between the types of numbers, with their rounding.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Umwandlungen zwischen den Zahlentypen, mit ihrer Rundung.</translation>
    </message>
    <message>
        <source>Atomic functions, alone and under contention.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atomare Funktionen, allein und im Wettstreit.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>To the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zum Gerät</translation>
    </message>
    <message>
        <source>From the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vom Gerät</translation>
    </message>
    <message>
        <source>Launch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernelstart</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gleitkomma</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The tests to run before and after a driver update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tests für vor und nach einem Treiberupdate.</translation>
    </message>
    <message>
        <source>Health check</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schnellcheck</translation>
    </message>
    <message>
        <source>Whether arithmetic, memory and the link reach their peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ob Rechenleistung, Speicher und Anbindung ihre Peaks erreichen.</translation>
    </message>
    <message>
        <source>AI</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>KI</translation>
    </message>
    <message>
        <source>Low precision, matrix units, matrix products and memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geringe Genauigkeit, Matrixeinheiten, Matrixprodukte und Speicher.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übertragungen</translation>
    </message>
    <message>
        <source>Every way between the host and the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Weg zwischen Host und Gerät.</translation>
    </message>
    <message>
        <source>All</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Misaligned read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unausgerichtet lesen</translation>
    </message>
    <message>
        <source>Misaligned write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unausgerichtet schreiben</translation>
    </message>
    <message>
        <source>Map for reading</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mappen zum Lesen</translation>
    </message>
    <message>
        <source>Unmap after writing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unmap nach dem Schreiben</translation>
    </message>
    <message>
        <source>Host to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Host</translation>
    </message>
    <message>
        <source>int4, emulated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int4, emuliert</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Globale Atomics</translation>
    </message>
    <message>
        <source>Local atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lokale Atomics</translation>
    </message>
    <message>
        <source>bf16 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16-Skalarprodukt</translation>
    </message>
    <message>
        <source>Matrix fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp32</translation>
    </message>
    <message>
        <source>Matrix fp16 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp16 mit fp16-Summen</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp8 E4M3</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp8 E5M2</translation>
    </message>
    <message>
        <source>Matrix fp6 E2M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp6 E2M3</translation>
    </message>
    <message>
        <source>Matrix fp6 E3M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp6 E3M2</translation>
    </message>
    <message>
        <source>Matrix fp4</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp4</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp8 E4M3 mit fp16-Summen</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrix fp8 E5M2 mit fp16-Summen</translation>
    </message>
    <message>
        <source>A program of your own: its time, its figures, and each of its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein eigenes Programm: seine Zeit, seine Kennzahlen und jeder seiner Kernel.</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ihre Programme</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Checked memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geprüfter Speicher</translation>
    </message>
    <message>
        <source>How fast the warm card writes and checks nearly all of its memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell die warme Karte fast ihren ganzen Speicher schreibt und prüft.</translation>
    </message>
    <message>
        <source>Checked arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geprüfte Arithmetik</translation>
    </message>
    <message>
        <source>How fast the warm card multiplies matrices of random fractions, with every product checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie schnell die warme Karte Matrizen aus zufälligen Brüchen multipliziert; jedes Produkt wird geprüft.</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nutzbarer Speicher</translation>
    </message>
    <message>
        <source>How much memory ran at the card&apos;s own speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie viel Speicher mit dem Tempo der Karte selbst lief.</translation>
    </message>
    <message>
        <source>Brain floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Brain-Gleitkomma</translation>
    </message>
    <message>
        <source>bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16</translation>
    </message>
    <message>
        <source>Products of bfloat16 numbers added up in 32 bits, without matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Produkte von bfloat16-Zahlen, in 32 Bit aufsummiert, ohne Matrixeinheiten.</translation>
    </message>
    <message>
        <source>Host to device, from a file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host → Gerät, aus Datei</translation>
    </message>
    <message>
        <source>A write from a fresh, private mapping of a cached file, as when a model is loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schreiben aus einer frischen, privaten Abbildung einer gepufferten Datei, wie beim Laden eines Modells.</translation>
    </message>
    <message>
        <source>Prompt processing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prompt-Verarbeitung</translation>
    </message>
    <message>
        <source>Multiplies tiles of 4-bit weights and 8-bit tokens in local memory, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Multipliziert Kacheln aus 4-Bit-Gewichten und 8-Bit-Token im lokalen Speicher, wie Sprachmodelle es tun.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Attention</translation>
    </message>
    <message>
        <source>A language model&apos;s attention, tile by tile with a running softmax.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Attention eines Sprachmodells, Kachel für Kachel mit laufendem Softmax.</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Große Zahlen</translation>
    </message>
    <message>
        <source>Modular products of 192-bit numbers in one long kernel, as in the search for primes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Modulare Produkte von 192-Bit-Zahlen in einem langen Kernel, wie bei der Primzahlsuche.</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed as halves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit halber Genauigkeit, in halber Genauigkeit summiert.</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit floating-point numbers, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Spitzenrate der Matrixeinheiten mit 8-Bit-Gleitkommazahlen, in einfacher Genauigkeit summiert.</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 vom Peak</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weitere Änderung nicht gezeigt</numerusform>
            <numerusform>%n weitere Änderungen nicht gezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ohne Urteil: %1</translation>
    </message>
    <message>
        <source>Right is better, for times too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rechts ist besser, auch bei Zeiten.</translation>
    </message>
    <message>
        <source>Whiskers: %1 confidence interval. Grey band: too small to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerbalken: %1-Konfidenzintervall. Graues Band: zu klein, um zu zählen.</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a dot is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Lauf wird mit %1 verglichen; ein Punkt heißt unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier driver(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n früherer Treiber nicht gezeigt</numerusform>
            <numerusform>%n frühere Treiber nicht gezeigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot is a run, and its whisker one standard deviation of its passes each way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Punkt ist ein Lauf, sein Fehlerbalken je eine Standardabweichung der Durchgänge.</translation>
    </message>
    <message>
        <source>A hollow dot is by another method.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein hohler Punkt stammt von einer anderen Methode.</translation>
    </message>
    <message>
        <source>A cross is a run without a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Kreuz ist ein Lauf ohne Wert.</translation>
    </message>
    <message>
        <source>A picture can be %1 to %2 pixels wide, not %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Bild kann %1 bis %2 Pixel breit sein, nicht %3.</translation>
    </message>
    <message>
        <source>A chart can show up to %1 runs, not %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Diagramm kann bis zu %1 Läufe zeigen, nicht %2.</translation>
    </message>
    <message>
        <source>The picture would be %1 pixels tall. Choose fewer rows, or SVG or PDF.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Bild wäre %1 Pixel hoch. Wählen Sie weniger Zeilen, oder SVG oder PDF.</translation>
    </message>
    <message>
        <source>Cannot save a picture as &quot;%1&quot;: the name must end in .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Bild lässt sich nicht als „%1“ speichern: Der Name muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Made with %1, a GPU benchmark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erstellt mit %1, einem GPU-Benchmark.</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein blauer Balken ist der Anteil am theoretischen Peak.</translation>
    </message>
    <message>
        <source>A grey bar only compares a test with its neighbours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein grauer Balken vergleicht einen Test nur mit seinen Nachbarn.</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 after %2 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nach %2 s</translation>
    </message>
    <message>
        <source>throttled or shared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gedrosselt oder mitbenutzt</translation>
    </message>
    <message>
        <source>min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>min</translation>
    </message>
    <message>
        <source>mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>max</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>max</translation>
    </message>
    <message>
        <source>%1, %2; logarithmic axes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2; logarithmische Achsen</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 min</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) with no speeds to compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test ohne vergleichbare Geschwindigkeiten</numerusform>
            <numerusform>%n Tests ohne vergleichbare Geschwindigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the chosen rows has figures to chart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine der gewählten Zeilen hat Werte für ein Diagramm.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>± and whiskers: %1 confidence interval.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>± und Fehlerbalken: %1-Konfidenzintervall.</translation>
    </message>
    <message>
        <source>Each row has a scale of its own. A ratio is against the other card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jede Zeile hat ihre eigene Skala. Ein Faktor bezieht sich auf die andere Karte.</translation>
    </message>
    <message>
        <source>There is no chart of &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein Diagramm zu „%1“.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Commands, each with a --help of its own:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unerwartetes Argument „%1“. Siehe --help.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>Say what got faster, slower or broken between runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeigen, was zwischen Läufen schneller, langsamer oder defekt wurde.</translation>
    </message>
    <message>
        <source>List the devices, and the drivers that offer none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Geräte auflisten, und die Treiber, die keines anbieten.</translation>
    </message>
    <message>
        <source>Say what is wrong with the drivers, and what to do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeigen, was mit den Treibern nicht stimmt und was zu tun ist.</translation>
    </message>
    <message>
        <source>Add runs, or the output of other benchmarks, to the saved runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Läufe oder Ausgaben anderer Benchmarks zu den gespeicherten Läufen hinzufügen.</translation>
    </message>
    <message>
        <source>Print as one of: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgabeformat, eines von: %1.</translation>
    </message>
    <message>
        <source>Measure, and save the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messen und den Lauf speichern.</translation>
    </message>
    <message>
        <source>Print runs, or the output of other benchmarks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Läufe oder Ausgaben anderer Benchmarks anzeigen.</translation>
    </message>
    <message>
        <source>List the tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tests auflisten.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>Name a FILE. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine DATEI fehlt. Siehe --help.</translation>
    </message>
    <message>
        <source>Write a failed or slower test up for the driver&apos;s developers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen fehlgeschlagenen oder langsameren Test für die Treiberentwickler beschreiben.</translation>
    </message>
    <message>
        <source>There is no API &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keine API „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Measure a baseline&apos;s tests again, and compare. Suits git bisect run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tests einer Basis erneut messen und vergleichen. Passt zu git bisect run.</translation>
    </message>
    <message>
        <source>Benchmark OpenCL and Vulkan devices, and see what a driver change did to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL- und Vulkan-Geräte messen und sehen, was ein Treiberwechsel bewirkt hat.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A run with a failed or slower test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf mit einem fehlgeschlagenen oder langsameren Test.</translation>
    </message>
    <message>
        <source>TEST</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>TEST</translation>
    </message>
    <message>
        <source>A test&apos;s id or its leading parts. By default, every such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Kennung eines Tests oder ihr Anfang. Ohne Angabe jeder solche Test.</translation>
    </message>
    <message>
        <source>[TEST]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[TEST]</translation>
    </message>
    <message>
        <source>An earlier run. Tests that are slower or broken since then are written up too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein früherer Lauf. Auch Tests, die seither langsamer oder defekt sind, werden beschrieben.</translation>
    </message>
    <message>
        <source>Where to make a folder for each cause. By default, the current folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wo für jede Ursache ein Ordner angelegt wird. Vorgabe: der aktuelle Ordner.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>There is no failed or slower test to write up in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 gibt es keinen fehlgeschlagenen oder langsameren Test zu beschreiben.</translation>
    </message>
    <message>
        <source>No test failed in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 ist kein Test fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No test &quot;%1&quot; failed in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %2 ist kein Test „%1“ fehlgeschlagen.</translation>
    </message>
    <message>
        <source>BASELINE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BASIS</translation>
    </message>
    <message>
        <source>A run of at least five passes. The exit status is 1 if a test is slower or broken, else 125 if the device is not there or a test&apos;s verdict is unclear or missing, else 0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf mit mindestens fünf Durchgängen. Der Exit-Status ist 1, wenn ein Test langsamer oder defekt ist, sonst 125, wenn das Gerät fehlt oder das Urteil eines Tests unklar ist oder fehlt, sonst 0.</translation>
    </message>
    <message>
        <source>%1 has fewer than five passes, which verdicts need. Make a Standard run for a baseline.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat weniger als die fünf Durchgänge, die Urteile brauchen. Machen Sie als Basis einen Standard-Lauf.</translation>
    </message>
    <message>
        <source>The baseline has measured none of these tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Basis hat keinen dieser Tests gemessen.</translation>
    </message>
    <message>
        <source>With fewer than five passes, only a broken test can be found, and no slower one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit weniger als fünf Durchgängen lässt sich nur ein defekter Test finden, kein langsamerer.</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;. Their first run is the baseline, and each other is compared with it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dateien wie bei „show“. Ihr erster Lauf ist die Basis, mit der jeder weitere verglichen wird.</translation>
    </message>
    <message>
        <source>BEFORE AFTER [MORE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VORHER NACHHER [WEITERE...]</translation>
    </message>
    <message>
        <source>Exit with status 1 if a test is slower or broken, and with 125 if the runs are of different APIs or have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Status 1 beenden, wenn ein Test langsamer oder defekt ist, und mit 125, wenn die Läufe verschiedene APIs oder keinen gemeinsamen Test haben.</translation>
    </message>
    <message>
        <source>%1 holds one run, and a comparison needs two.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 enthält einen Lauf, ein Vergleich braucht aber zwei.</translation>
    </message>
    <message>
        <source>%1 offers no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 bietet kein Gerät an.</translation>
    </message>
    <message>
        <source>There is no GPU or accelerator, so the CPU is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt weder GPU noch Beschleuniger, daher wird die CPU gemessen.</translation>
    </message>
    <message>
        <source>Measuring through %1. --api chooses another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gemessen wird über %1. Mit --api lässt sich eine andere API wählen.</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. &quot;clgauge devices&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Gerät passt zu „%1“. „clgauge devices“ listet alle auf.</translation>
    </message>
    <message>
        <source>That run&apos;s device, %1, is not here. To measure another, name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät dieses Laufs, %1, ist nicht vorhanden. Um ein anderes zu messen, nennen Sie es mit --device.</translation>
    </message>
    <message>
        <source>That run&apos;s driver was not an installed one. To measure such a driver, name it with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber dieses Laufs war kein installierter. Um einen solchen zu messen, nennen Sie ihn mit --driver.</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>--%1 must follow the --driver that it is for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 muss auf das --driver folgen, für das es gilt.</translation>
    </message>
    <message>
        <source>This clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses clgauge wurde ohne Vulkan gebaut.</translation>
    </message>
    <message>
        <source>Whose drivers to use. By default both are listed, and &quot;run&quot; takes the first with a GPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wessen Treiber verwendet werden. Ohne Angabe werden beide aufgelistet, und „run“ nimmt die erste API mit einer GPU.</translation>
    </message>
    <message>
        <source>Use a driver that is not installed: an .icd file, a Vulkan manifest, a library or an install prefix. May be repeated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen nicht installierten Treiber verwenden: eine .icd-Datei, ein Vulkan-Manifest, eine Bibliothek oder ein Installationspräfix. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>PATH</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PFAD</translation>
    </message>
    <message>
        <source>Set a variable for the preceding --driver alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Variable nur für das vorangehende --driver setzen.</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NAME=WERT</translation>
    </message>
    <message>
        <source>Name the preceding --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das vorangehende --driver benennen.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>How long a driver may show no progress: by default 60 in a test, and 20 on loading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie lange ein Treiber ohne Fortschritt bleiben darf. Vorgabe: 60 im Test, 20 beim Laden.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SEKUNDEN</translation>
    </message>
    <message>
        <source>There is no %1 driver at %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unter %2 liegt kein %1-Treiber.</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;, with runs of one card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dateien wie bei „show“, mit Läufen einer Karte.</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DATEI...</translation>
    </message>
    <message>
        <source>A history is of one card, but these runs are of %1 and of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Verlauf gilt für eine Karte, doch diese Läufe stammen von %1 und von %2.</translation>
    </message>
    <message>
        <source>Show which of a card&apos;s drivers changed each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeigen, welcher Treiber einer Karte welchen Test verändert hat.</translation>
    </message>
    <message>
        <source>A file as for &quot;show&quot;, or a folder of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Datei wie bei „show“, oder ein Ordner mit solchen.</translation>
    </message>
    <message>
        <source>The driver&apos;s version. ViennaCL&apos;s output names none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Version des Treibers. Die Ausgabe von ViennaCL nennt keine.</translation>
    </message>
    <message>
        <source>The device&apos;s name, in place of the one in the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Name des Geräts, statt dem im Text.</translation>
    </message>
    <message>
        <source>A label for the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Bezeichnung für die Läufe.</translation>
    </message>
    <message>
        <source>When they were measured: 2024-07-29, or 2024-07-29T14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wann sie gemessen wurden: 2024-07-29 oder 2024-07-29T14:30.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>The file of generated code %1 is damaged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Datei %1 mit erzeugtem Code ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 names no driver. To name it, import the file again with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nennt keinen Treiber. Importieren Sie die Datei erneut mit --driver, um ihn anzugeben.</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;, but the saved run keeps &quot;%3&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 steht „%2“, aber der gespeicherte Lauf behält „%3“.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Which runs of a file to take. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Welche Läufe einer Datei genommen werden. Ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Measuring goes on, and a change that this could explain will be unclear.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Messung geht weiter; eine Änderung, die das erklären könnte, gilt als unklar.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>For the driver&apos;s developers: clgauge bug-report %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für die Treiberentwickler: clgauge bug-report %1</translation>
    </message>
    <message>
        <source>To see what changed: clgauge compare %1 %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Änderungen ansehen: clgauge compare %1 %2</translation>
    </message>
    <message>
        <source>Verdicts need five passes. Make a Standard run before you change this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Urteile brauchen fünf Durchgänge. Machen Sie einen Standard-Lauf, bevor Sie diesen Treiber wechseln.</translation>
    </message>
    <message>
        <source>Write a copy of the saved run. With several devices, -1, -2 go before its extension.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Kopie des gespeicherten Laufs schreiben. Bei mehreren Geräten steht -1, -2 vor der Endung.</translation>
    </message>
    <message>
        <source>Measuring %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messe %1.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>%1 Measuring goes on, and the results will be printed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Die Messung läuft weiter, und die Ergebnisse werden ausgegeben.</translation>
    </message>
    <message>
        <source>pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>Also save a picture, as .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auch ein Bild speichern, als .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>Make the picture a card: the answer alone, in letters that can be read on a phone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Bild als Kurzfassung: nur die Antwort, in einer Schrift, die auf dem Handy lesbar ist.</translation>
    </message>
    <message>
        <source>&quot;changed&quot;, &quot;best&quot; (each best width, and all that changed or failed), &quot;all&quot;, or ids such as &quot;fp32,blas.sgemm&quot;. By default terminal text has all, and a post or picture what changed. CSV and JSON always have all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„changed“, „best“ (jede beste Breite und alles, was sich geändert hat oder fehlschlug), „all“ oder IDs wie „fp32,blas.sgemm“. Ohne Angabe enthält Terminaltext alles, ein Beitrag oder Bild nur das Geänderte. CSV und JSON enthalten immer alles.</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ZEILEN</translation>
    </message>
    <message>
        <source>A title for the text and the picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Titel für Text und Bild.</translation>
    </message>
    <message>
        <source>Of the text and the picture, English by default: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprache von Text und Bild, Vorgabe Englisch: %1.</translation>
    </message>
    <message>
        <source>LANGUAGE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SPRACHE</translation>
    </message>
    <message>
        <source>Draw the picture on a dark background.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Bild auf dunklem Hintergrund zeichnen.</translation>
    </message>
    <message>
        <source>The picture&apos;s width; %1 by default.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Breite des Bildes; Vorgabe: %1.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PIXEL</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keine Sprache „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--card needs --chart, which names the picture&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--card braucht --chart, das die Bilddatei nennt.</translation>
    </message>
    <message>
        <source>--rows names &quot;%1&quot;, but the runs hold no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--rows nennt „%1“, aber die Läufe enthalten keinen solchen Test.</translation>
    </message>
    <message>
        <source>--tests names no test. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--tests nennt keinen Test. „clgauge tests“ listet alle auf.</translation>
    </message>
    <message>
        <source>That run has no test that this clgauge measures. Name some with --tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf hat keinen Test, den dieses clgauge misst. Nennen Sie welche mit --tests.</translation>
    </message>
    <message numerus="yes">
        <source>This clgauge does not measure %n of that run&apos;s tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Dieses clgauge misst %n Test dieses Laufs nicht.</numerusform>
            <numerusform>Dieses clgauge misst %n Tests dieses Laufs nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>--preset takes quick, standard or thorough, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--preset erwartet quick, standard oder thorough, nicht „%1“.</translation>
    </message>
    <message>
        <source>--passes takes a whole number, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--passes erwartet eine ganze Zahl, nicht „%1“.</translation>
    </message>
    <message>
        <source>--resume goes on as the run began, so it takes no --%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--resume setzt den Lauf fort, wie er begann, und nimmt daher kein --%1.</translation>
    </message>
    <message>
        <source>A device&apos;s index, or part of its, its platform&apos;s or its driver&apos;s name. May be repeated. By default, every GPU and accelerator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Index eines Geräts oder ein Teil des Namens von Gerät, Plattform oder Treiber. Mehrfach möglich. Vorgabe: alle GPUs und Beschleuniger.</translation>
    </message>
    <message>
        <source>INDEX|TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>INDEX|TEXT</translation>
    </message>
    <message>
        <source>Ids, or their leading parts, such as fp32,blas.sgemm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>IDs oder ihre Anfänge, etwa fp32,blas.sgemm.</translation>
    </message>
    <message>
        <source>quick (1 pass), standard (7, the default) or thorough (15).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>quick (1 Durchgang), standard (7, die Vorgabe) oder thorough (15).</translation>
    </message>
    <message>
        <source>NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Another number of passes. Verdicts need 5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine andere Zahl von Durchgängen. Urteile brauchen 5.</translation>
    </message>
    <message>
        <source>A label for the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Bezeichnung für den Lauf.</translation>
    </message>
    <message>
        <source>Do not sample clock, temperature and power.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Takt, Temperatur und Leistung nicht aufzeichnen.</translation>
    </message>
    <message>
        <source>Measure this run&apos;s device, tests, passes and revisions again. Other options override.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät, Tests, Durchgänge und Revisionen dieses Laufs erneut messen. Andere Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>Go on with a run that died, without the test that it died in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen abgerissenen Lauf fortsetzen, ohne den Test, in dem er abriss.</translation>
    </message>
    <message>
        <source>RUN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>With --resume, try that test again rather than count it as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit --resume: diesen Test wiederholen, statt ihn als abgestürzt zu werten.</translation>
    </message>
    <message>
        <source>%1 holds several runs. Pick one, as in %1:1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 enthält mehrere Läufe. Wählen Sie einen, etwa mit %1:1.</translation>
    </message>
    <message>
        <source>Vulkan has none of these tests. &quot;clgauge tests --api vulkan&quot; lists its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vulkan hat keinen dieser Tests. „clgauge tests --api vulkan“ nennt die seinen.</translation>
    </message>
    <message>
        <source>A clgauge run, or any output that can be imported. FILE:N is its Nth run, and - is standard input.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein clgauge-Lauf oder jede importierbare Ausgabe. DATEI:N ist ihr N-ter Lauf, und - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Whose tests to list. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wessen Tests aufgelistet werden. Ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Description</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Put this copy of clgauge in the desktop&apos;s menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Kopie von clgauge ins Anwendungsmenü aufnehmen.</translation>
    </message>
    <message>
        <source>Take it out of that menu again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sie wieder aus diesem Menü entfernen.</translation>
    </message>
    <message>
        <source>Runs, or other tools&apos; results, to open in the window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Läufe oder Ergebnisse anderer Programme, die im Fenster geöffnet werden.</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[DATEI...]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe „clgauge --help“.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein Display für das Fenster. Die Befehle brauchen keines: siehe „clgauge --help“.</translation>
    </message>
    <message>
        <source>Paste a folder&apos;s report.md at %1, and attach its .zip.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fügen Sie report.md eines Ordners unter %1 ein und hängen Sie dessen .zip an.</translation>
    </message>
    <message>
        <source>Of a program of your own, include its output and its worst kernel&apos;s code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei einem eigenen Programm dessen Ausgabe und den Code des schlechtesten Kernels beilegen.</translation>
    </message>
    <message>
        <source>Left out, since they may be private work: %1. --program-code includes them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weggelassen, da sie privat sein können: %1. --program-code legt sie bei.</translation>
    </message>
    <message>
        <source>The end of what %1 printed:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Ende der Ausgabe von %1:</translation>
    </message>
    <message>
        <source>Then: clgauge run --tests program.NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Danach: clgauge run --tests program.NAME</translation>
    </message>
    <message>
        <source>Letters, digits and hyphens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>[NAME]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[NAME]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>It will be started in the current folder, without a shell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Er wird im aktuellen Ordner gestartet, ohne Shell.</translation>
    </message>
    <message>
        <source>[-- COMMAND...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[-- BEFEHL...]</translation>
    </message>
    <message>
        <source>A regular expression for a figure in its output, with the number in brackets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein regulärer Ausdruck für eine Kennzahl in der Ausgabe, mit der Zahl in Klammern.</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>MUSTER</translation>
    </message>
    <message>
        <source>Of that figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei dieser Kennzahl ist weniger besser.</translation>
    </message>
    <message>
        <source>A file that it writes, or - for its standard output. Another content is then broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Datei, die es schreibt, oder - für die Standardausgabe. Ein anderer Inhalt gilt dann als defekt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>--lower-is-better needs --figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--lower-is-better braucht --figure.</translation>
    </message>
    <message>
        <source>To measure it: clgauge run --tests program.%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zum Messen: clgauge run --tests program.%1</translation>
    </message>
    <message>
        <source>Give &quot;add NAME -- COMMAND&quot;, &quot;list&quot; or &quot;remove NAME&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geben Sie „add NAME -- BEFEHL“, „list“ oder „remove NAME“ an. Siehe --help.</translation>
    </message>
    <message>
        <source>Add a program of your own as a test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein eigenes Programm als Test hinzufügen.</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>How long to test, by default 10. It may have a fraction. 0 goes on until Ctrl+C.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dauer des Tests, standardmäßig 10. Bruchteile sind erlaubt. 0 läuft bis Strg+C.</translation>
    </message>
    <message>
        <source>Take no more memory than this. By default, nearly all that is free.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Höchstens so viel Speicher belegen. Standardmäßig fast den ganzen freien.</translation>
    </message>
    <message>
        <source>Only one device can be tested until it is stopped. Name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur ein Gerät kann bis zum Anhalten getestet werden. Nennen Sie es mit --device.</translation>
    </message>
    <message>
        <source>Fill a card&apos;s memory, heat it, and check every result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Speicher einer Karte füllen, sie aufheizen und jedes Ergebnis prüfen.</translation>
    </message>
    <message>
        <source>Compiling the kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Kernel werden kompiliert</translation>
    </message>
    <message>
        <source>Also save a PNG for each test that --rows chooses, and their figures as data.csv.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zusätzlich ein PNG für jeden mit --rows gewählten Test speichern, und die Werte als data.csv.</translation>
    </message>
    <message>
        <source>What to call a run in charts and texts. Give it once for each run, in their order.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Name eines Laufs in Diagrammen und Texten. Für jeden Lauf einmal angeben, in deren Reihenfolge.</translation>
    </message>
    <message>
        <source>Make the bars of this run stand out. The first is 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Balken dieses Laufs hervorheben. Der erste ist 1.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>Keep the bars in the order of the runs, rather than sort cards by result and drivers by version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Balken in der Reihenfolge der Läufe lassen, statt Karten nach Ergebnis und Treiber nach Version zu sortieren.</translation>
    </message>
    <message>
        <source>Draw a comparison as a chart for each test, rather than as its changes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen Vergleich als ein Diagramm je Test zeichnen statt als Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n run(s). Give --name for each of them or for none, and --highlight one of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Die Dateien enthalten %n Lauf. Geben Sie --name für jeden oder keinen an, und --highlight für einen davon.</numerusform>
            <numerusform>Die Dateien enthalten %n Läufe. Geben Sie --name für jeden oder keinen an, und --highlight für einen davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>A heat map has no bars, so --%1 needs &quot;clgauge compare&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Heatmap hat keine Balken, daher braucht --%1 „clgauge compare“.</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The test &quot;%1&quot; did not fail or get worse in this run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Test „%1“ ist in diesem Lauf weder fehlgeschlagen noch schlechter geworden.</translation>
    </message>
    <message>
        <source>Install the driver for your card. AMD: %1. Intel: %2. NVIDIA: %3. Any CPU: %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie den Treiber für Ihre Karte. AMD: %1. Intel: %2. NVIDIA: %3. Jede CPU: %4.</translation>
    </message>
    <message>
        <source>No %1 driver offers a device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein %1-Treiber bietet ein Gerät an.</translation>
    </message>
    <message>
        <source>No %1 driver is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es ist kein %1-Treiber installiert.</translation>
    </message>
    <message>
        <source>%1 limits the search for %2 drivers to %3, and none works there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 beschränkt die Suche nach %2-Treibern auf %3, und dort funktioniert keiner.</translation>
    </message>
    <message>
        <source>Unset %1 to use the installed drivers, if there are any.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Entfernen Sie %1, um die installierten Treiber zu verwenden, falls es welche gibt.</translation>
    </message>
    <message>
        <source>There are Vulkan drivers too: to use those, add --api vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt auch Vulkan-Treiber: Um sie zu verwenden, ergänzen Sie --api vulkan.</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Problem: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>clgauge leaves the file alone. Move it out of that folder to be rid of this message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge rührt die Datei nicht an. Verschieben Sie sie aus dem Ordner, damit diese Meldung verschwindet.</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf von %1 konnte nicht bis zum Ende gespeichert werden. Vielleicht war der Datenträger voll.</translation>
    </message>
    <message>
        <source>To measure the rest: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um den Rest zu messen: clgauge run --resume %1</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf auf %1 ist im Test %2 abgerissen: Der Rechner ist ausgefallen, oder clgauge wurde beendet.</translation>
    </message>
    <message>
        <source>To go on without that test: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ohne diesen Test fortsetzen: clgauge run --resume %1</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Gerät funktioniert.</translation>
    </message>
    <message>
        <source>Working devices:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Funktionierende Geräte:</translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Problem gefunden.</translation>
    </message>
    <message>
        <source>The driver crashed with %1 while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber ist beim Laden mit %1 abgestürzt.</translation>
    </message>
    <message>
        <source>The driver ended the process, with status %1, while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat den Prozess beim Laden mit Status %1 beendet.</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started to ask this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge-runner ließ sich nicht starten, um diesen Treiber abzufragen.</translation>
    </message>
    <message>
        <source>The driver did not answer while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat beim Laden nicht geantwortet.</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that libEGL is installed. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prüfen Sie, ob nvidia-smi funktioniert und libEGL installiert ist. Starten Sie nach einem Update neu.</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names: set it to radeonsi (AMD), iris (Intel), nouveau (NVIDIA) or llvmpipe (the CPU).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rusticl bietet nur die Geräte an, die RUSTICL_ENABLE nennt: Setzen Sie es auf radeonsi (AMD), iris (Intel), nouveau (NVIDIA) oder llvmpipe (CPU).</translation>
    </message>
    <message>
        <source>Mesa&apos;s Clover is for Radeon cards. Without one, ignore it, or set LP_CL=1 to run it on the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mesas Clover ist für Radeon-Karten. Ohne eine solche können Sie es ignorieren oder mit LP_CL=1 auf der CPU ausführen.</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides no card. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prüfen Sie, ob nvidia-smi funktioniert und CUDA_VISIBLE_DEVICES keine Karte verbirgt. Starten Sie nach einem Update neu.</translation>
    </message>
    <message>
        <source>Check that ROCm supports the card, and that you may write to /dev/kfd (the group &quot;render&quot;).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prüfen Sie, ob ROCm die Karte unterstützt und Sie auf /dev/kfd schreiben dürfen (Gruppe „render“).</translation>
    </message>
    <message>
        <source>If the machine has a card for this driver, check its kernel driver and your permission on /dev/dri/renderD*. Otherwise ignore it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falls der Rechner eine Karte für diesen Treiber hat, prüfen Sie ihren Kernel-Treiber und Ihre Rechte an /dev/dri/renderD*. Andernfalls ignorieren Sie ihn.</translation>
    </message>
    <message>
        <source>Put the driver back, or remove it from the added drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Legen Sie den Treiber zurück, oder entfernen Sie ihn aus den hinzugefügten Treibern.</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS or OCL_ICD_FILENAMES names it. Correct that variable, or unset it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OCL_ICD_VENDORS oder OCL_ICD_FILENAMES nennt sie. Korrigieren oder entfernen Sie diese Variable.</translation>
    </message>
    <message>
        <source>Reinstall the driver or, if it was removed, delete the file that it left: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie den Treiber neu oder, falls er entfernt wurde, löschen Sie die zurückgebliebene Datei: %1</translation>
    </message>
    <message>
        <source>%1 answered in the place of %2, so nothing is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat anstelle von %2 geantwortet, daher wird nichts gemessen.</translation>
    </message>
    <message>
        <source>Unset LD_PRELOAD, and whatever else makes programs load that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Entfernen Sie LD_PRELOAD und alles andere, was Programme diese Bibliothek laden lässt.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 braucht %2, das aber fehlt.</translation>
    </message>
    <message>
        <source>Install the package that holds %1, or add its folder to LD_LIBRARY_PATH.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie das Paket, das %1 enthält, oder nehmen Sie seinen Ordner in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Its library %1 is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Bibliothek %1 fehlt.</translation>
    </message>
    <message>
        <source>Its library %1 does not load as a Vulkan driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Bibliothek %1 lässt sich nicht als Vulkan-Treiber laden.</translation>
    </message>
    <message>
        <source>Reinstall the driver: its files are damaged, or do not match this system or each other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie den Treiber neu: Seine Dateien sind beschädigt oder passen nicht zum System oder zueinander.</translation>
    </message>
    <message>
        <source>Its library %1 does not load.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Bibliothek %1 lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>Name the driver&apos;s .icd file, its OpenCL library or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geben Sie die .icd-Datei, die OpenCL-Bibliothek oder das Installationspräfix des Treibers an.</translation>
    </message>
    <message>
        <source>Its library %1 loads, but offers no OpenCL platform.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Bibliothek %1 lädt, bietet aber keine OpenCL-Plattform an.</translation>
    </message>
    <message>
        <source>%1 has a Windows line end or stray spaces. It works here, but other programs will skip this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat ein Windows-Zeilenende oder überzählige Leerzeichen. Hier funktioniert das, aber andere Programme übergehen diesen Treiber.</translation>
    </message>
    <message>
        <source>Leave only the library&apos;s name and one newline in the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lassen Sie nur den Namen der Bibliothek und einen Zeilenumbruch in der Datei.</translation>
    </message>
    <message>
        <source>%1 is no manifest of a Vulkan driver: it names no library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist kein Manifest eines Vulkan-Treibers: Es nennt keine Bibliothek.</translation>
    </message>
    <message>
        <source>Name the driver&apos;s manifest, which lies in share/vulkan/icd.d, or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geben Sie das Manifest des Treibers an, das in share/vulkan/icd.d liegt, oder sein Installationspräfix.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or delete the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie den Treiber neu oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 is empty, which makes some loaders hang.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist leer; manche Loader bleiben daran hängen.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Make it readable for everyone or, if it is a link to nothing, delete it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Machen Sie die Datei für alle lesbar oder löschen Sie sie, falls sie ein toter Link ist.</translation>
    </message>
    <message>
        <source>The platform %1 has no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Plattform %1 hat kein Gerät.</translation>
    </message>
    <message>
        <source>The driver is not at fault. Check that there is room for temporary files, and that clgauge-runner lies beside clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber ist nicht schuld. Prüfen Sie, ob Platz für temporäre Dateien ist und ob clgauge-runner neben clgauge liegt.</translation>
    </message>
    <message>
        <source>Reboot if the driver was just updated. If it goes on, reinstall the driver or report this to its developers; it will take other %1 programs down too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Starten Sie neu, falls der Treiber gerade aktualisiert wurde. Hilft das nicht, installieren Sie ihn neu oder melden Sie es seinen Entwicklern; er reißt auch andere %1-Programme mit.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 work alone, but hang when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 funktionieren einzeln, hängen aber, wenn sie zusammen geladen werden.</translation>
    </message>
    <message>
        <source>%1 work alone, but crash when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 funktionieren einzeln, stürzen aber ab, wenn sie zusammen geladen werden.</translation>
    </message>
    <message>
        <source>clgauge loads each alone, so it can measure them. For other programs remove one, or set OCL_ICD_VENDORS to a folder that holds only the .icd file that you want.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge lädt jeden einzeln und kann sie daher messen. Entfernen Sie für andere Programme einen, oder setzen Sie OCL_ICD_VENDORS auf einen Ordner, der nur die gewünschte .icd-Datei enthält.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Works</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Funktioniert</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lädt nicht</translation>
    </message>
    <message>
        <source>Bad driver file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerhafte Treiberdatei</translation>
    </message>
    <message>
        <source>Crashes on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Absturz beim Laden</translation>
    </message>
    <message>
        <source>Hangs on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hängt beim Laden</translation>
    </message>
    <message>
        <source>%1 (from its makers: this distribution has no package)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (vom Hersteller: diese Distribution hat kein Paket)</translation>
    </message>
    <message>
        <source>%1 (package %2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (Paket %2)</translation>
    </message>
    <message>
        <source>%1 (package %2, from the %3 repository)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (Paket %2, aus der Paketquelle %3)</translation>
    </message>
    <message>
        <source>Install %1. It also needs libEGL.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie %1. Es braucht auch libEGL.</translation>
    </message>
    <message>
        <source>Install %1. If that is installed, the card is too old or too new for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie %1. Ist es installiert, so ist die Karte dafür zu alt oder zu neu.</translation>
    </message>
    <message>
        <source>No kernel driver has taken the card. Install its driver and firmware, and reboot; with Secure Boot, the module must be signed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Kernel-Treiber hat die Karte übernommen. Installieren Sie Treiber und Firmware und starten Sie neu; bei Secure Boot muss das Modul signiert sein.</translation>
    </message>
    <message>
        <source>The card is set aside for a virtual machine. Give it back to its own kernel driver to use it here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte ist für eine virtuelle Maschine reserviert. Geben Sie sie ihrem eigenen Kernel-Treiber zurück, um sie hier zu nutzen.</translation>
    </message>
    <message>
        <source>The kernel module is version %1, but the library is %2: an update awaits a reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Kernelmodul hat Version %1, die Bibliothek aber %2: Ein Update wartet auf den Neustart.</translation>
    </message>
    <message>
        <source>%1 is missing. In a container, pass the device in; otherwise reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 fehlt. Reichen Sie das Gerät in einen Container durch; andernfalls starten Sie neu.</translation>
    </message>
    <message>
        <source>You have no permission on %1. Join the group &quot;%2&quot;, and log in again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sie haben keine Rechte an %1. Treten Sie der Gruppe „%2“ bei und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Its OpenCL library is there, but no .icd file names it. Write %1 into a new .icd file in /etc/OpenCL/vendors, or use it at once by &quot;Add driver&quot; or --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ihre OpenCL-Bibliothek ist vorhanden, aber keine .icd-Datei nennt sie. Schreiben Sie %1 in eine neue .icd-Datei in /etc/OpenCL/vendors, oder nutzen Sie sie sofort über „Treiber hinzufügen“ oder --driver.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl is installed, but is off for this card. Set RUSTICL_ENABLE=%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mesas Rusticl ist installiert, aber für diese Karte ausgeschaltet. Setzen Sie RUSTICL_ENABLE=%1.</translation>
    </message>
    <message>
        <source>Its driver, %1, is installed but does not offer this card. That version may not support it, or a variable may hide it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ihr Treiber %1 ist installiert, bietet diese Karte aber nicht an. Vielleicht unterstützt diese Version sie nicht, oder eine Variable verbirgt sie.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie %1.</translation>
    </message>
    <message>
        <source>Install %1, and set RUSTICL_ENABLE=%2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installieren Sie %1 und setzen Sie RUSTICL_ENABLE=%2.</translation>
    </message>
    <message>
        <source>Or install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oder installieren Sie %1.</translation>
    </message>
    <message>
        <source>Built-in GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Integrierte GPU</translation>
    </message>
    <message>
        <source>%1 is in this machine, but no %2 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 steckt in diesem Rechner, aber kein %2-Treiber bietet die Karte an.</translation>
    </message>
    <message>
        <source>%1 is in this machine, under the kernel driver %2, but no %3 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 steckt in diesem Rechner, unter dem Kerneltreiber %2, aber kein %3-Treiber bietet die Karte an.</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark. It works here, but Vulkan&apos;s loader may refuse it, and other programs then lack this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 beginnt mit einer Bytereihenfolge-Markierung. Hier funktioniert das, aber Vulkans Loader kann die Datei ablehnen; anderen Programmen fehlt dann dieser Treiber.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without that mark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichern Sie die Datei als UTF-8 ohne diese Markierung.</translation>
    </message>
    <message>
        <source>%1 has a syntax error, so it is no valid JSON.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat einen Syntaxfehler und ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Correct the file, or reinstall the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Korrigieren Sie die Datei oder installieren Sie den Treiber neu.</translation>
    </message>
    <message>
        <source>Resizable BAR is off, and Intel&apos;s OpenCL driver hides an Arc without it. Turn it on in the computer&apos;s firmware, along with Above 4G Decoding, and turn CSM off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR ist aus, und ohne es blendet Intels OpenCL-Treiber eine Arc aus. Schalten Sie es in der Firmware des Computers zusammen mit Above 4G Decoding ein und CSM aus.</translation>
    </message>
    <message>
        <source>To see how far it came: clgauge show %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie weit er kam: clgauge show %1</translation>
    </message>
</context>
<context>
    <name>Drivers</name>
    <message>
        <source>Cannot make a temporary folder in %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 lässt sich kein temporärer Ordner anlegen: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in %3. Unpack the package that holds it there too or, to measure a library elsewhere, name that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nennt %2, das nicht in %3 liegt. Entpacken Sie das Paket, das es enthält, ebenfalls dorthin, oder geben Sie die Bibliothek selbst an, wenn sie woanders liegt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„%1“ hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>There is no driver at %1: no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unter %1 liegt kein Treiber: Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 is a Vulkan driver, and this clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist ein Vulkan-Treiber, und dieses clgauge wurde ohne Vulkan gebaut.</translation>
    </message>
    <message>
        <source>There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, no manifest in share/vulkan/icd.d, and no known OpenCL library in lib. Name the .icd file, the manifest or the library itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 liegt kein Treiber: keine .icd-Datei in etc/OpenCL/vendors, kein Manifest in share/vulkan/icd.d und keine bekannte OpenCL-Bibliothek in lib. Geben Sie die .icd-Datei, das Manifest oder die Bibliothek selbst an.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>%1, driver %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, Treiber %2</translation>
    </message>
    <message>
        <source>The run cannot go on, since it would mix two setups. When it began, %1 was: %2. Now it is: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf kann nicht fortgesetzt werden, da er zwei Konfigurationen mischen würde. Zu Beginn war %1: %2. Jetzt: %3.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 is being measured by another clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf von %1 mit Treiber %2 wird gerade von einem anderen clgauge gemessen.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 did not die, so there is nothing to resume.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf auf %1 mit Treiber %2 ist nicht abgerissen; es gibt nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>The run cannot go on: %1 is no longer there under driver %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf lässt sich nicht fortsetzen: %1 ist mit Treiber %2 nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 was begun by a clgauge that measures differently.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf auf %1 mit Treiber %2 wurde von einem clgauge begonnen, das anders misst.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>The stability test of %1 under driver %2 cannot go on, since the card has cooled. Start a new one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Stabilitätstest von %1 unter Treiber %2 kann nicht fortgesetzt werden, da die Karte abgekühlt ist. Starten Sie einen neuen.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The CSV has more than the limit of %1 columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das CSV überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das JSON ist beschädigt: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das XML ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein XML-Element überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
        <source>The XML is cut off, as after a crash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das XML ist abgeschnitten, wie nach einem Absturz.</translation>
    </message>
    <message>
        <source>The XML is damaged, and was read only up to line %1 of its root element: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das XML ist beschädigt und wurde nur bis Zeile %1 seines Wurzelelements gelesen: %2</translation>
    </message>
    <message>
        <source>%1 names the device &quot;%2&quot;, but gives no result for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nennt das Gerät „%2“, aber kein Ergebnis dazu.</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text überschreitet die Grenze von %L1 Läufen.</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standardeingabe</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n run(s), counted from 1, so there is no run %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 enthält %n Lauf, gezählt ab 1; einen Lauf %2 gibt es also nicht.</numerusform>
            <numerusform>%1 enthält %n Läufe, gezählt ab 1; einen Lauf %2 gibt es also nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 überschreitet die Grenze von %2 Dateien.</translation>
    </message>
    <message>
        <source>The folder %1 holds no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Ordner %1 enthält keine Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2024-07-29, or as 2024-07-29 14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„%1“ ist kein Datum. Schreiben Sie es als 2024-07-29 oder 2024-07-29 14:30.</translation>
    </message>
    <message>
        <source>A driver aborted while loading, probably in a clash with another driver that brings its own LLVM. clgauge loads each driver alone, and &quot;clgauge doctor&quot; tells which ones clash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Treiber brach beim Laden ab, wohl im Konflikt mit einem anderen, der sein eigenes LLVM mitbringt. clgauge lädt jeden Treiber einzeln, und „clgauge doctor“ zeigt, welche kollidieren.</translation>
    </message>
    <message>
        <source>The tool found no OpenCL platform: no driver was installed, or none could be loaded. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm fand keine OpenCL-Plattform: Es war kein Treiber installiert, oder keiner ließ sich laden. Auf jenem Rechner nennt „clgauge doctor“ den Grund.</translation>
    </message>
    <message>
        <source>A driver was loaded, but found no device that it supports or may open. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Treiber wurde geladen, fand aber kein Gerät, das er unterstützt oder öffnen darf. Auf jenem Rechner nennt „clgauge doctor“ den Grund.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text ist leer.</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 lines.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text hat mehr als die erlaubten %L1 Zeilen.</translation>
    </message>
    <message>
        <source>The platform &quot;%1&quot; failed: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Plattform „%1“ schlug fehl: „%2“.</translation>
    </message>
    <message>
        <source>Left out the output of %1, which clgauge does not read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ausgabe von %1 wurde ausgelassen, da clgauge sie nicht liest.</translation>
    </message>
    <message>
        <source>clpeak logged an error: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak hat einen Fehler protokolliert: „%1“.</translation>
    </message>
    <message>
        <source>This is clpeak&apos;s format %1, which clgauge cannot read yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dies ist das Format %1 von clpeak, das clgauge noch nicht lesen kann.</translation>
    </message>
    <message>
        <source>Left out a diff whose two sides cannot be told apart. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Diff wurde ausgelassen, da sich seine beiden Seiten nicht trennen lassen. Fügen Sie beide Protokolle ein oder die Ausgabe von „diff -U 999“.</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;. In a table, a row needs one whole figure, below the name of its test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„%1“ wurde ausgelassen. In einer Tabelle braucht eine Zeile genau eine vollständige Zahl, unter dem Namen ihres Tests.</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;, which is not one whole figure of a known test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„%1“ wurde ausgelassen, da es nicht genau eine vollständige Zahl eines bekannten Tests ist.</translation>
    </message>
    <message>
        <source>The tool or a driver crashed or failed before anything was measured: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm oder ein Treiber stürzte vor der ersten Messung ab oder schlug fehl: „%1“.</translation>
    </message>
    <message>
        <source>After results of &quot;%1&quot; comes a failure that belongs to no test: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf Ergebnisse von „%1“ folgt ein Fehler, der zu keinem Test gehört: „%2“.</translation>
    </message>
    <message>
        <source>Left out the results of clpeak&apos;s other back ends, since they are not OpenCL or Vulkan: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ergebnisse der anderen Backends von clpeak wurden ausgelassen, da sie weder OpenCL noch Vulkan sind: %1.</translation>
    </message>
    <message>
        <source>Lines left out besides these: %L1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weitere ausgelassene Zeilen: %L1.</translation>
    </message>
    <message>
        <source>A test&apos;s id is longer than the limit of %1 characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die ID eines Tests ist länger als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1 holds only %2 runs, which --api leaves out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 enthält nur %2-Läufe, die --api auslässt.</translation>
    </message>
    <message>
        <source>The text is a table. Paste the tool&apos;s own output instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text ist eine Tabelle. Fügen Sie stattdessen die Ausgabe des Programms selbst ein.</translation>
    </message>
    <message>
        <source>No OpenCL or Vulkan results were found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wurden keine OpenCL- oder Vulkan-Ergebnisse gefunden.</translation>
    </message>
    <message>
        <source>A gap in a diff may hide another device, so rows after one get no device or driver from before it. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Lücke in einem Diff kann ein anderes Gerät verbergen, daher erhalten die Zeilen danach weder Gerät noch Treiber von davor. Fügen Sie beide Protokolle ein, oder die Ausgabe von „diff -U 999“.</translation>
    </message>
    <message>
        <source>clgauge reads its own runs, clpeak&apos;s text, XML, JSON and CSV, and the output of vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b and ViennaCL&apos;s dense_blas-bench-opencl.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge liest eigene Läufe, Text, XML, JSON und CSV von clpeak sowie die Ausgabe von vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b und ViennaCLs dense_blas-bench-opencl.</translation>
    </message>
    <message>
        <source>Left out results of llama-bench that ran on the CPU alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse von llama-bench, die nur auf der CPU liefen, wurden weggelassen.</translation>
    </message>
</context>
<context>
    <name>ImportWindow</name>
    <message>
        <source>clpeak measured &quot;%1&quot;, which is not the device that was meant.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak hat „%1“ gemessen, nicht das gemeinte Gerät.</translation>
    </message>
    <message>
        <source>Cannot start clpeak: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak lässt sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>clpeak was stopped before it had measured anything.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak wurde vor der ersten Messung gestoppt.</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing or has an unexpected value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>das Feld „%1“ fehlt oder hat einen unerwarteten Wert</translation>
    </message>
    <message>
        <source>The run has %1 tests, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf hat %1 Tests, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The run has %1 passes, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf hat %1 Durchgänge, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>it holds the test &quot;%1&quot; twice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>er enthält den Test „%1“ zweimal</translation>
    </message>
    <message>
        <source>The run is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf ist beschädigt: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>This is JSON, but not a clgauge run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist JSON, aber kein clgauge-Lauf.</translation>
    </message>
    <message>
        <source>The run is in format %1, from a newer clgauge; this one reads up to format %2. Update clgauge to open it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf hat Format %1, von einem neueren clgauge; dieses liest bis Format %2. Aktualisieren Sie clgauge, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The run is damaged: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>unknown driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unbekannter Treiber</translation>
    </message>
    <message>
        <source>Quick</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>Checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Build-Fehler</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsches Ergebnis</translation>
    </message>
    <message>
        <source>Error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unplausibel</translation>
    </message>
    <message>
        <source>Zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zero-Copy</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>results checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse geprüft</translation>
    </message>
    <message>
        <source>The command is started without a shell, so it cannot use %1. Put it in single quotes, or in a script.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Befehl wird ohne Shell gestartet und kann %1 daher nicht verwenden. Setzen Sie es in einfache Anführungszeichen oder in ein Skript.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Add a run to compare with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fügen Sie einen Lauf zum Vergleichen hinzu.</translation>
    </message>
    <message>
        <source>Only one driver has been measured on this device. After your next update, run again to see what changed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf diesem Gerät wurde erst ein Treiber gemessen. Messen Sie nach dem nächsten Update erneut, um Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>The counts above cover all runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zahlen oben gelten für alle Läufe</translation>
    </message>
    <message>
        <source>%1 has no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat keinen solchen Test.</translation>
    </message>
    <message>
        <source>This device or its driver does not offer what the test needs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Gerät oder sein Treiber bietet nicht, was der Test braucht.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Importiert</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Misst…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Timed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gemessen</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>clgauge is in the desktop&apos;s menu. Add it again if you move its folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge steht im Anwendungsmenü. Fügen Sie es erneut hinzu, wenn Sie seinen Ordner verschieben.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht löschen: %2.</translation>
    </message>
    <message>
        <source>This copy of clgauge is not in the desktop&apos;s menu. Your saved runs stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Kopie von clgauge steht nicht im Anwendungsmenü. Ihre gespeicherten Läufe bleiben.</translation>
    </message>
    <message>
        <source>A benchmark is running</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Benchmark läuft</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>Libraries cannot be loaded from %1. Rename it, so that its path has no colon, semicolon or dollar sign.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aus %1 lassen sich keine Bibliotheken laden. Benennen Sie den Ordner so um, dass sein Pfad weder Doppelpunkt noch Semikolon noch Dollarzeichen enthält.</translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message>
        <source>To measure the same:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zum Nachmessen:</translation>
    </message>
    <message>
        <source>Made with %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erstellt mit %1.</translation>
    </message>
    <message>
        <source>%1: %2; %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2; %3</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>(%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>(%1): %2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Higher is better, except for times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Höher ist besser, außer bei Zeiten.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Höher ist besser.</translation>
    </message>
    <message numerus="yes">
        <source>All %n row(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>Alle %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a cell without words is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Lauf wird mit %1 verglichen; eine Zelle ohne Worte ist unverändert.</translation>
    </message>
    <message>
        <source>%1, the first %2 of %3 functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, die ersten %2 von %3 Funktionen</translation>
    </message>
    <message>
        <source>%1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1:</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein Format „%1“. Zur Wahl stehen: %2.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The test is not in both runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Test ist nicht in beiden Läufen.</translation>
    </message>
    <message>
        <source>%1, not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, zuvor nicht ausgeführt</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>entfallen: %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>neu: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>differences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Also changed: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ebenfalls geändert: %1</translation>
    </message>
    <message>
        <source>Also changed in %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ebenfalls geändert (%1): %2</translation>
    </message>
    <message>
        <source>System: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>System: %1</translation>
    </message>
    <message>
        <source>System (%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>System (%1): %2</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keinen Lauf zum Anzeigen.</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Build id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Build-ID</translation>
    </message>
    <message>
        <source>Driver&apos;s build</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Build des Treibers</translation>
    </message>
    <message>
        <source>System</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>System</translation>
    </message>
    <message>
        <source>Gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>These runs have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Läufe haben keinen Test gemeinsam.</translation>
    </message>
    <message numerus="yes">
        <source>Level in %n shared test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gleichauf in %n gemeinsamen Test.</numerusform>
            <numerusform>Gleichauf in %n gemeinsamen Tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 führt in %1 von %n Test, mit bis zu %3 (%4).</numerusform>
            <numerusform>%2 führt in %1 von %n Tests, mit bis zu %3 (%4).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads in %n test(s), by up to %2 (%3).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 führt in %n Test, mit bis zu %2 (%3).</numerusform>
            <numerusform>%1 führt in %n Tests, mit bis zu %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>These are different devices and methods, so the ratios are rough.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Geräte und Methoden: Die Faktoren sind nur grob.</translation>
    </message>
    <message>
        <source>These are different devices, measured by the same methods.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Geräte, mit denselben Methoden gemessen.</translation>
    </message>
    <message>
        <source>same code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gleicher Code</translation>
    </message>
    <message>
        <source>same intermediate code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gleicher Zwischencode</translation>
    </message>
    <message>
        <source>code changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Code geändert</translation>
    </message>
    <message>
        <source>another kernel shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Kernel-Variante</translation>
    </message>
    <message>
        <source>The machine code is the same, so any change comes from clocks or the runtime.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Maschinencode ist gleich. Eine Änderung kommt also vom Takt oder von der Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>The intermediate code is the same. The driver does not give out the machine code made from it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Zwischencode ist gleich. Den daraus erzeugten Maschinencode gibt der Treiber nicht heraus.</translation>
    </message>
    <message>
        <source>The driver made other code of the same source.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat aus demselben Quelltext anderen Code erzeugt.</translation>
    </message>
    <message>
        <source>The runs used different kernel shapes, so their code differs under any driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Läufe nutzten verschiedene Kernel-Varianten. Ihr Code unterscheidet sich daher mit jedem Treiber.</translation>
    </message>
    <message>
        <source>The kernel&apos;s source or options differ between the runs, and so may its code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quelltext oder Optionen des Kernels unterscheiden sich zwischen den Läufen, und damit womöglich auch sein Code.</translation>
    </message>
    <message>
        <source>Whether the code changed is not known. That takes two runs whose drivers give out their code, and build one source alike twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ob sich der Code geändert hat, ist unbekannt. Dazu braucht es zwei Läufe, deren Treiber ihren Code herausgeben und einen Quelltext zweimal gleich übersetzen.</translation>
    </message>
    <message>
        <source>hash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hash</translation>
    </message>
    <message>
        <source>registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Register</translation>
    </message>
    <message>
        <source>spills</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auslagerungen</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>skalare Register</translation>
    </message>
    <message>
        <source>local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lokaler Speicher</translation>
    </message>
    <message>
        <source>code size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Codegröße</translation>
    </message>
    <message>
        <source>private memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>privater Speicher</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vom Peak</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1-Intervall</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht abgeschlossen</translation>
    </message>
    <message>
        <source>different method (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Methode (%1)</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>insgesamt %1</translation>
    </message>
    <message>
        <source>Worst: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Am schlechtesten: %1, %2</translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Am besten: %1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No results.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Ergebnisse.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>better, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>besser, ohne Urteil</translation>
    </message>
    <message>
        <source>worse, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>schlechter, ohne Urteil</translation>
    </message>
    <message>
        <source>the sum of small steps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die Summe kleiner Schritte</translation>
    </message>
    <message>
        <source>different methods</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>verschiedene Methoden</translation>
    </message>
    <message>
        <source>no value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kein Wert</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n defekt</numerusform>
            <numerusform>%n defekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n langsamer</numerusform>
            <numerusform>%n langsamer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n schneller</numerusform>
            <numerusform>%n schneller</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n behoben</numerusform>
            <numerusform>%n behoben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n unklar</numerusform>
            <numerusform>%n unklar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n ohne Urteil</numerusform>
            <numerusform>%n ohne Urteil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n unverändert</numerusform>
            <numerusform>%n unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n nicht verglichen</numerusform>
            <numerusform>%n nicht verglichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ulp</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ulp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln falsch</numerusform>
            <numerusform>%Ln falsch</numerusform>
        </translation>
    </message>
    <message>
        <source>correct</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>korrekt</translation>
    </message>
    <message>
        <source>Mended.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Behoben.</translation>
    </message>
    <message>
        <source>Newly failing. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu fehlerhaft. %1</translation>
    </message>
    <message>
        <source>Failing more. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stärker fehlerhaft. %1</translation>
    </message>
    <message>
        <source>Function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>%1 [%2 → %3]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 [%2 → %3]</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln weitere</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Newly failing: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>Failing more: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stärker fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>Mended: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Behoben: %1.</translation>
    </message>
    <message>
        <source>none wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>keines falsch</translation>
    </message>
    <message numerus="yes">
        <source>broken: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>defekt: %Ln Funktion</numerusform>
            <numerusform>defekt: %Ln Funktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fixed: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>behoben: %Ln Funktion</numerusform>
            <numerusform>behoben: %Ln Funktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>same faults as before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dieselben Fehler wie zuvor</translation>
    </message>
    <message numerus="yes">
        <source>The same %Ln function(s) failed before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Dieselbe %Ln Funktion war schon vorher fehlerhaft.</numerusform>
            <numerusform>Dieselben %Ln Funktionen waren schon vorher fehlerhaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Takt</translation>
    </message>
    <message>
        <source>MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>MHz</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Power</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>W</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) without a clear change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test ohne klare Änderung</numerusform>
            <numerusform>%n Tests ohne klare Änderung</numerusform>
        </translation>
    </message>
    <message>
        <source>Each against its API&apos;s driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder gegen den vorigen Treiber seiner API</translation>
    </message>
    <message>
        <source>Each against the driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeweils gegen den Treiber davor</translation>
    </message>
    <message>
        <source>In small steps: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In kleinen Schritten: %1</translation>
    </message>
    <message>
        <source>This device has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Gerät wurde nur mit einem Treiber gemessen.</translation>
    </message>
    <message>
        <source>Too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu wenige Durchgänge oder verschiedene Methoden für ein Urteil zwischen Treibern.</translation>
    </message>
    <message numerus="yes">
        <source>None of %n drivers clearly differs from the one before it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Keiner von %n Treibern weicht klar vom vorigen ab.</numerusform>
            <numerusform>Keiner von %n Treibern weicht klar vom vorigen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Newest change, with %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neueste Änderung, mit %1: %2.</translation>
    </message>
    <message>
        <source>No run has measured %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Lauf hat %1 gemessen.</translation>
    </message>
    <message>
        <source>Different methods: some runs are by another tool, or of another revision of the test. Their distance from the others says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: Einige Läufe stammen von einem anderen Programm oder einer anderen Revision des Tests. Ihr Abstand zu den übrigen sagt nichts über den Treiber.</translation>
    </message>
    <message>
        <source>other unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Einheit</translation>
    </message>
    <message>
        <source>%1 last changed with %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 änderte sich zuletzt mit %2: %3.</translation>
    </message>
    <message>
        <source>In all, %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Insgesamt, %1: %2.</translation>
    </message>
    <message>
        <source>%1 has changed in small steps. In all, %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat sich in kleinen Schritten geändert. Insgesamt, %2: %3.</translation>
    </message>
    <message>
        <source>%1 has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wurde nur mit einem Treiber gemessen.</translation>
    </message>
    <message>
        <source>%1: too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: zu wenige Durchgänge oder verschiedene Methoden für ein Urteil zwischen Treibern.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1: keine klare Änderung bei %n Treiber.</numerusform>
            <numerusform>%1: keine klare Änderung über %n Treiber.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers, %1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Treiber, %1 bis %2</numerusform>
            <numerusform>%n Treiber, %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, gegenüber %2</translation>
    </message>
    <message>
        <source>%1; recovered to the level of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; wieder auf dem Stand von %2</translation>
    </message>
    <message>
        <source>%1; still worse than %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; noch schlechter als %2</translation>
    </message>
    <message>
        <source>card in use</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte belegt</translation>
    </message>
    <message>
        <source>host busy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Host ausgelastet</translation>
    </message>
    <message>
        <source>memory full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher voll</translation>
    </message>
    <message>
        <source>other size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Größe</translation>
    </message>
    <message>
        <source>other shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Variante</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Akku</translation>
    </message>
    <message>
        <source>other settings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Einstellungen</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved as much, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Takt der Karte hat sich ebenso stark geändert, was ein Treiber bewirken kann.</translation>
    </message>
    <message>
        <source>Another program used the card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderes Programm hat die Karte benutzt.</translation>
    </message>
    <message>
        <source>The host was busy with other work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Host war mit anderer Arbeit ausgelastet.</translation>
    </message>
    <message>
        <source>Other programs held most of the card&apos;s memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Andere Programme belegten den größten Teil des Kartenspeichers.</translation>
    </message>
    <message>
        <source>One run had to use a smaller size, for lack of memory or time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf musste aus Mangel an Speicher oder Zeit eine kleinere Größe verwenden.</translation>
    </message>
    <message>
        <source>Another kernel shape won, perhaps by chance.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine andere Variante des Kernels hat gewonnen, vielleicht zufällig.</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run that began hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Takt der Karte war in dem Lauf niedriger, der heißer begann.</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Takt der Karte war im Lauf mit Akku niedriger.</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved, and so did a limit, offset or profile that the user sets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Takt der Karte hat sich geändert, und ebenso ein Limit, Offset oder Profil, das der Benutzer einstellt.</translation>
    </message>
    <message>
        <source>That could explain the change.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das könnte die Änderung erklären.</translation>
    </message>
    <message numerus="yes">
        <source>That could explain %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Das könnte %n Test erklären.</numerusform>
            <numerusform>Das könnte %n Tests erklären.</numerusform>
        </translation>
    </message>
    <message>
        <source>The card ran %1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte lief %1 langsamer</translation>
    </message>
    <message>
        <source>The card ran %1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte lief %1 schneller</translation>
    </message>
    <message numerus="yes">
        <source>That explains %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Das erklärt %n Test.</numerusform>
            <numerusform>Das erklärt %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and was %2 °C hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 und war %2 °C heißer.</translation>
    </message>
    <message>
        <source>%1, and was %2 °C cooler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 und war %2 °C kühler.</translation>
    </message>
    <message>
        <source>%1, on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, im Akkubetrieb.</translation>
    </message>
    <message>
        <source>%1 than before, when it was on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 als zuvor im Akkubetrieb.</translation>
    </message>
    <message>
        <source>%1, after a limit, offset or profile was moved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, nachdem ein Limit, Offset oder Profil verstellt wurde.</translation>
    </message>
    <message>
        <source>%1, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, was ein Treiber bewirken kann.</translation>
    </message>
    <message>
        <source>another program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein anderes Programm</translation>
    </message>
    <message>
        <source>%1 is using %2 of this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nutzt %2 dieser Karte</translation>
    </message>
    <message>
        <source>%1 holds %2 of this card&apos;s %3 GiB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 belegt %2 der %3 GiB dieser Karte</translation>
    </message>
    <message>
        <source>%1 is using %2 of the processor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 nutzt %2 des Prozessors</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, und %2.</translation>
    </message>
    <message>
        <source>tinted: still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>getönt: noch schlechter</translation>
    </message>
    <message>
        <source>outlined: recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>umrandet: erholt</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) from %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Ergebnis von %1.</numerusform>
            <numerusform>%n Ergebnisse von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>clgauge has not checked them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge hat sie nicht geprüft.</translation>
    </message>
    <message>
        <source>The run shows no cause. Compare it with another driver&apos;s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf zeigt keine Ursache. Vergleichen Sie ihn mit dem eines anderen Treibers.</translation>
    </message>
    <message numerus="yes">
        <source>The driver fails %Ln of %L1 built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Beim Treiber ist %Ln von %L1 eingebauten Funktionen fehlerhaft.</numerusform>
            <numerusform>Beim Treiber sind %Ln von %L1 eingebauten Funktionen fehlerhaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 results checked, none wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 Ergebnisse geprüft, keines falsch.</translation>
    </message>
    <message numerus="yes">
        <source>%n measured and checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n gemessen und geprüft</numerusform>
            <numerusform>%n gemessen und geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n gemessen</numerusform>
            <numerusform>%n gemessen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with faults in some built-in functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n mit Fehlern in einigen eingebauten Funktionen</numerusform>
            <numerusform>%n mit Fehlern in einigen eingebauten Funktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n nicht unterstützt</numerusform>
            <numerusform>%n nicht unterstützt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Zero-Copy</numerusform>
            <numerusform>%n Zero-Copy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n abgebrochen</numerusform>
            <numerusform>%n abgebrochen</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tests: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test ist fehlgeschlagen: %1.</numerusform>
            <numerusform>%n Tests sind fehlgeschlagen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>arithmetic at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rechenleistung bei %1</translation>
    </message>
    <message>
        <source>memory at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher bei %1</translation>
    </message>
    <message>
        <source>transfers at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übertragungen bei %1</translation>
    </message>
    <message>
        <source>Falls short: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleibt zurück: %1 des Peaks.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) gave the right answer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test lieferte das richtige Ergebnis.</numerusform>
            <numerusform>%n Tests lieferten das richtige Ergebnis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In Ordnung: %1 des Peaks.</translation>
    </message>
    <message>
        <source>Otherwise well: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sonst in Ordnung: %1 des Peaks.</translation>
    </message>
    <message>
        <source>No test gave a result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Test hat ein Ergebnis geliefert.</translation>
    </message>
    <message>
        <source>Run the health check to see how near the device comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Schnellcheck zeigt, wie nah das Gerät seinen Peaks kommt.</translation>
    </message>
    <message>
        <source>No peak is known for this device, so its speed is not judged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für dieses Gerät ist kein Peak bekannt, daher wird sein Tempo nicht bewertet.</translation>
    </message>
    <message>
        <source>%1 GFLOPS/W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 GFLOPS/W</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PCIe-Anbindung</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>Version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Version</translation>
    </message>
    <message>
        <source>fp32 peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32-Peak</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicher-Peak</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größter Puffer</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größte Gruppe</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gleitkomma</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerkorrektur</translation>
    </message>
    <message>
        <source>The command loads a library or file that the run names, so use it only if you trust that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Befehl lädt eine Bibliothek oder Datei, die der Lauf nennt. Verwenden Sie ihn nur, wenn Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>The command leaves out variables that are not known to affect drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Befehl lässt Variablen weg, von denen keine Wirkung auf Treiber bekannt ist.</translation>
    </message>
    <message>
        <source>single readings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einzelmessungen</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>Rows left out: %1 (not chosen).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgelassene Zeilen: %1 (nicht gewählt).</translation>
    </message>
    <message>
        <source>Rows left out: %1 (other vector widths).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgelassene Zeilen: %1 (andere Vektorbreiten).</translation>
    </message>
    <message>
        <source>Best widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beste Breiten</translation>
    </message>
    <message>
        <source>What changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Best widths and changes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beste Breiten und Änderungen</translation>
    </message>
    <message>
        <source>Main tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wichtigste Tests</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Nicht gezeigt: %n weiterer Test.</numerusform>
            <numerusform>Nicht gezeigt: %n weitere Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewählte Zeilen</translation>
    </message>
    <message>
        <source> vs. </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> vs. </translation>
    </message>
    <message>
        <source>by %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nachtest</translation>
    </message>
    <message>
        <source>build %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Build %1</translation>
    </message>
    <message>
        <source>Unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unbekanntes Gerät</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 %2 bei %3</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>points of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>up to %1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bis zu %1 von %2 bis %3</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>ranges of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>no verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kein Urteil: %1</translation>
    </message>
    <message>
        <source>unclear at %1 of %2 points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unklar an %1 von %2 Punkten</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nachher</translation>
    </message>
    <message numerus="yes">
        <source>%n runs, each against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf, gegen %1</numerusform>
            <numerusform>%n Läufe, jeweils gegen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Different methods: Vulkan and OpenCL run other code through other compilers, so the changes are shown without verdicts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: Vulkan und OpenCL führen anderen Code mit anderen Compilern aus, daher stehen die Änderungen ohne Urteil da.</translation>
    </message>
    <message>
        <source>Different methods: %1 and %2 measure differently, so the change between them says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: %1 und %2 messen unterschiedlich; die Änderung zwischen ihnen sagt nichts über den Treiber.</translation>
    </message>
    <message>
        <source>Different methods: some tests, or the library that they call, changed between the runs. Those rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: Einige Tests oder die von ihnen genutzte Bibliothek haben sich zwischen den Läufen geändert. Diese Zeilen sagen nichts über den Treiber.</translation>
    </message>
    <message>
        <source>The output does not say which version of %1 measured. If the versions differ, part of a change may come from the tool.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ausgabe nennt nicht, welche Version von %1 gemessen hat. Bei verschiedenen Versionen kann ein Teil der Änderung vom Programm stammen.</translation>
    </message>
    <message>
        <source>A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Basis (%1) kann eine Änderung nicht von Rauschen unterscheiden. Machen Sie einen Standard-Lauf, solange ihr Treiber noch installiert ist.</translation>
    </message>
    <message>
        <source>%1: the kernel shape that won before has slowed or failed, and another hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: Die zuvor beste Kernel-Variante ist langsamer oder schlägt fehl, und eine andere verdeckt das.</translation>
    </message>
    <message>
        <source>The run was stopped early.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf wurde vorzeitig gestoppt.</translation>
    </message>
    <message>
        <source>The run was given up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf wurde aufgegeben.</translation>
    </message>
    <message>
        <source>The run ended abruptly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf ist abgerissen.</translation>
    </message>
    <message>
        <source>The run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf wird noch gemessen.</translation>
    </message>
    <message>
        <source>The device was throttled for %1 of the run (%2).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät war während %1 des Laufs gedrosselt (%2).</translation>
    </message>
    <message>
        <source>Another program used the device for %1 of the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderes Programm nutzte das Gerät während %1 des Laufs.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 longer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 länger</translation>
    </message>
    <message>
        <source>%1 shorter</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 kürzer</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 niedriger</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 höher</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>no date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kein Datum</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 oder älter</translation>
    </message>
    <message>
        <source>%1 or a later %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 oder eine spätere %2</translation>
    </message>
    <message>
        <source>1 pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 Durchgang</translation>
    </message>
    <message numerus="yes">
        <source>%n passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>höher ist besser</translation>
    </message>
    <message>
        <source>broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>defekt</translation>
    </message>
    <message>
        <source>slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>schneller</translation>
    </message>
    <message>
        <source>fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>behoben</translation>
    </message>
    <message>
        <source>unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unklar</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kein Urteil</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>defekt: %1</translation>
    </message>
    <message>
        <source>fixed, was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>behoben, vorher: %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>within ±%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>innerhalb ±%1</translation>
    </message>
    <message>
        <source>%1, unclear: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, unklar: %2</translation>
    </message>
    <message>
        <source>%1, unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, unklar</translation>
    </message>
    <message>
        <source>not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>both: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>beide: %1</translation>
    </message>
    <message>
        <source>%1, was: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, vorher: %2</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vorher: %1</translation>
    </message>
    <message>
        <source>not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vorher nicht gemessen</translation>
    </message>
    <message>
        <source>not in both runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht in beiden Läufen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>different APIs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere APIs</translation>
    </message>
    <message>
        <source>different tools</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Programme</translation>
    </message>
    <message>
        <source>different tool versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Programmversionen</translation>
    </message>
    <message>
        <source>different test revisions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Testrevisionen</translation>
    </message>
    <message>
        <source>different libraries</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>andere Bibliotheken</translation>
    </message>
    <message>
        <source>too few passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>zu wenige Durchgänge</translation>
    </message>
    <message>
        <source>no library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>keine Bibliothek</translation>
    </message>
    <message>
        <source>Different methods: one run measured through OpenCL, and the other through Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: Ein Lauf maß über OpenCL, der andere über Vulkan.</translation>
    </message>
    <message>
        <source>Different methods: measured by %1, then by %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: erst mit %1 gemessen, dann mit %2.</translation>
    </message>
    <message>
        <source>Different methods: measured in %1, then in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: erst in %1 gemessen, dann in %2.</translation>
    </message>
    <message>
        <source>Different methods: revision %1 of the test, then revision %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: erst Revision %1 des Tests, dann Revision %2.</translation>
    </message>
    <message>
        <source>&quot;clgauge run --like&quot; measures as an earlier run did.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„clgauge run --like“ misst wie ein früherer Lauf.</translation>
    </message>
    <message>
        <source>Different methods: measured with %1, then with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verschiedene Methoden: erst „%1“, dann „%2“.</translation>
    </message>
    <message>
        <source>Too few passes: %1 and %2, where a verdict needs %3 on each side.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu wenige Durchgänge: %1 und %2; ein Urteil braucht %3 auf jeder Seite.</translation>
    </message>
    <message>
        <source>%1 prints one reading, which cannot tell a change from noise.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 gibt eine einzelne Messung aus, mit der sich eine Änderung nicht vom Rauschen unterscheiden lässt.</translation>
    </message>
    <message>
        <source>The test was cancelled in one of the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Test wurde in einem der Läufe abgebrochen.</translation>
    </message>
    <message>
        <source>A zero-copy transfer has no rate to compare.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Zero-Copy-Transfer hat keine vergleichbare Rate.</translation>
    </message>
    <message>
        <source>Neither run has a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keiner der Läufe hat einen Wert.</translation>
    </message>
    <message>
        <source>It is slower, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Test ist langsamer, aber vielleicht um zu wenig, als dass es zählt.</translation>
    </message>
    <message>
        <source>It is faster, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Test ist schneller, aber vielleicht um zu wenig, als dass es zählt.</translation>
    </message>
    <message>
        <source>The passes scatter too much to tell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Durchgänge streuen zu stark für ein Urteil.</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) now fails (%2), and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die zuvor beste Kernel-Variante (%1) schlägt jetzt fehl (%2), und eine andere (%3) verdeckt das.</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) is now %2 slower, and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die zuvor beste Kernel-Variante (%1) ist jetzt %2 langsamer, und eine andere (%3) verdeckt das.</translation>
    </message>
    <message>
        <source>%1, all widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, alle Breiten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>spill instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auslagerungsbefehle</translation>
    </message>
    <message>
        <source>The same work was right in other passes, which points at unstable hardware rather than at the driver: undo any overclock or undervolt, and check the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieselbe Arbeit war in anderen Durchgängen richtig. Das deutet eher auf instabile Hardware als auf den Treiber: Nehmen Sie Übertaktung oder Undervolting zurück und prüfen Sie die Kühlung.</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card at %1 of its rated clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleibt zurück: Hitze hält die Karte bei %1 ihres Nenntakts.</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleibt zurück: Hitze bremst die Karte.</translation>
    </message>
    <message>
        <source>Falls short: the clock is stuck at %1 MHz.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleibt zurück: Der Takt hängt bei %1 MHz fest.</translation>
    </message>
    <message>
        <source>Falls short: the clock is only %1 of the rated one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleibt zurück: Der Takt beträgt nur %1 des Nenntakts.</translation>
    </message>
    <message>
        <source>It reached %1 °C: check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sie erreichte %1 °C: Prüfen Sie Lüfter, Staub und Luftstrom.</translation>
    </message>
    <message>
        <source>Check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prüfen Sie Lüfter, Staub und Luftstrom.</translation>
    </message>
    <message>
        <source>Reset any tuning tool or power profile, check the card&apos;s power cables and firmware, and reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Setzen Sie Tuning-Werkzeuge und Energieprofile zurück, prüfen Sie Stromkabel und Firmware der Karte und starten Sie neu.</translation>
    </message>
    <message>
        <source>This card reaches its peak only if the driver pairs its operations: try another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Karte erreicht ihren Spitzenwert nur, wenn der Treiber Operationen paart: Versuchen Sie einen anderen Treiber.</translation>
    </message>
    <message>
        <source>The driver tells no clock, so the speed is not judged. Its arithmetic is what this card does at %1 MHz: compare that with its maker&apos;s figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber nennt keinen Takt, daher wird das Tempo nicht beurteilt. Die Rechenleistung entspricht dieser Karte bei %1 MHz: Vergleichen Sie das mit der Herstellerangabe.</translation>
    </message>
    <message>
        <source>Its own power limit holds it at %1 of its highest clock, which is normal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ihr eigenes Leistungslimit hält sie bei %1 ihres höchsten Takts; das ist normal.</translation>
    </message>
    <message>
        <source>The link is PCIe %1.0, but the card can do %2.0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Anbindung ist PCIe %1.0, die Karte kann aber %2.0.</translation>
    </message>
    <message>
        <source>Like most drivers, this one has a few inexact or faulty built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie die meisten Treiber hat dieser einige ungenaue oder fehlerhafte eingebaute Funktionen.</translation>
    </message>
    <message>
        <source>%1 of %2 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 von %2 MHz</translation>
    </message>
    <message>
        <source>Chip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Board maker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kartenhersteller</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speicherbus</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kerneltreiber</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Kernels of %1 that ran only in &quot;%2&quot;: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel von %1, die nur in „%2“ liefen: %3.</translation>
    </message>
    <message>
        <source>%1 itself has changed, or its arguments or libraries. Its rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 selbst hat sich geändert, oder seine Argumente oder Bibliotheken. Seine Zeilen sagen nichts über den Treiber.</translation>
    </message>
    <message>
        <source>Its results are not checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Ergebnisse werden nicht geprüft.</translation>
    </message>
    <message>
        <source>Its output differs from start to start, so it cannot be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine Ausgabe ist bei jedem Start anders und kann daher nicht geprüft werden.</translation>
    </message>
    <message>
        <source>%1 of the loss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 des Verlusts</translation>
    </message>
    <message>
        <source>%1 of the gain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 des Gewinns</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufrufe: %1</translation>
    </message>
    <message>
        <source>Add the program first, with &quot;clgauge program add&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fügen Sie das Programm zuerst mit „clgauge program add“ hinzu.</translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kompiliert in %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other kernel(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 und %n weiterer Kernel</numerusform>
            <numerusform>%1 und %n weitere Kernel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 PB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 PB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>one bit of memory is stuck (bit %1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Bit des Speichers hängt fest (Bit %1)</translation>
    </message>
    <message>
        <source>one bit of memory was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Bit des Speichers war falsch</translation>
    </message>
    <message>
        <source>several bits of memory were wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mehrere Bits des Speichers waren falsch</translation>
    </message>
    <message>
        <source>memory gave only zeros or ones</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>der Speicher lieferte nur Nullen oder Einsen</translation>
    </message>
    <message>
        <source>memory gave the words of a wrong address</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>der Speicher lieferte die Wörter einer falschen Adresse</translation>
    </message>
    <message>
        <source>a cell of memory forgot what it held</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>eine Speicherzelle vergaß ihren Inhalt</translation>
    </message>
    <message>
        <source>a word was damaged on its way from memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Wort wurde auf dem Weg vom Speicher verfälscht</translation>
    </message>
    <message>
        <source>a launch was dropped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Aufruf wurde ausgelassen</translation>
    </message>
    <message>
        <source>a product was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Produkt war falsch</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt of the core, and check the power supply and the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nehmen Sie Übertaktung oder Undervolting des Kerns zurück, und prüfen Sie Netzteil und Kühlung.</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt. If it goes on, try another driver, and report it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nehmen Sie Übertaktung oder Undervolting zurück. Bleibt es dabei, versuchen Sie einen anderen Treiber und melden Sie es.</translation>
    </message>
    <message>
        <source>Lower the memory&apos;s clock, and improve its cooling. If it goes on at stock settings, the card is faulty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Senken Sie den Speichertakt und verbessern Sie die Kühlung. Bleibt es mit Werkseinstellungen dabei, ist die Karte defekt.</translation>
    </message>
    <message>
        <source>after %1, at %2 °C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nach %1, bei %2 °C</translation>
    </message>
    <message>
        <source>after %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>%1 of memory traffic and %2 operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Speicherverkehr und %2 Operationen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln Fehler in %1.</numerusform>
            <numerusform>%Ln Fehler in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not stable: %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht stabil: %1, %2.</translation>
    </message>
    <message>
        <source>the device was lost in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>das Gerät ging verloren (%1)</translation>
    </message>
    <message>
        <source>If that began with a new driver, try the old one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wenn das mit einem neuen Treiber begann, versuchen Sie den alten.</translation>
    </message>
    <message>
        <source>Not stable: the very first products were wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht stabil: schon die ersten Produkte waren falsch.</translation>
    </message>
    <message>
        <source>Not stable: the card counted errors in its memory that it could not correct.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht stabil: die Karte zählte Speicherfehler, die sie nicht korrigieren konnte.</translation>
    </message>
    <message>
        <source>No error so far in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bisher kein Fehler in %1.</translation>
    </message>
    <message>
        <source>Choosing the kernels, and filling the memory…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel werden gewählt, der Speicher wird gefüllt …</translation>
    </message>
    <message>
        <source>Could not finish: the card reached its driver&apos;s limit of temperature %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht beendet: die Karte erreichte die Temperaturgrenze ihres Treibers %1.</translation>
    </message>
    <message>
        <source>Could not finish: the machine went down, or clgauge was killed, in %1 after %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht beendet: der Rechner fiel aus oder clgauge wurde beendet (%1, nach %2).</translation>
    </message>
    <message>
        <source>If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wenn der Rechner von selbst ausfiel, ist die Karte nicht stabil.</translation>
    </message>
    <message>
        <source>Could not test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test nicht möglich.</translation>
    </message>
    <message>
        <source>Could not test: too little work was checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test nicht möglich: zu wenig Arbeit wurde geprüft.</translation>
    </message>
    <message>
        <source>A pass needs %1. Let it run for longer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zum Bestehen braucht es %1. Lassen Sie ihn länger laufen.</translation>
    </message>
    <message>
        <source>Stable: no error in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stabil: kein Fehler in %1.</translation>
    </message>
    <message>
        <source>Once warm, it holds %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warm hält sie %1 ihres anfänglichen Tempos.</translation>
    </message>
    <message>
        <source>But once warm, its memory holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warm hält ihr Speicher aber nur %1 des anfänglichen Tempos.</translation>
    </message>
    <message>
        <source>But once warm, its arithmetic holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warm hält ihre Arithmetik aber nur %1 des anfänglichen Tempos.</translation>
    </message>
    <message>
        <source>The clocks have not fallen, so the memory may be repeating bad transfers: lower its clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Takte sind nicht gesunken, also wiederholt der Speicher vielleicht fehlerhafte Übertragungen: Senken Sie seinen Takt.</translation>
    </message>
    <message>
        <source>It covered %1 GiB, which is %2 of the free memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abgedeckt wurden %1 GiB, das sind %2 des freien Speichers.</translation>
    </message>
    <message>
        <source>The driver put another %1 GiB into the host&apos;s memory, and those do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weitere %1 GiB legte der Treiber in den Speicher des Hosts; sie zählen nicht.</translation>
    </message>
    <message>
        <source>not available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 corrected and %2 not</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 korrigiert und %2 nicht</translation>
    </message>
    <message>
        <source>The card&apos;s own counts: ECC errors %1; PCIe replays %2; Xid events %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zähler der Karte: ECC-Fehler %1; PCIe-Wiederholungen %2; Xid-Ereignisse %3.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Under load for</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unter Last</translation>
    </message>
    <message>
        <source>%1 of %2 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 von %2 W</translation>
    </message>
    <message>
        <source>Work per watt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pro Watt</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Once warm: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warm: %1.</translation>
    </message>
    <message>
        <source>This test works the card as hard as it can. A faulty card or a weak power supply can take the machine down, so save your work first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Test belastet die Karte so stark wie möglich. Eine defekte Karte oder ein schwaches Netzteil kann den Rechner abstürzen lassen; speichern Sie also zuerst Ihre Arbeit.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>times</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The stability test of %1 died in %2. If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Stabilitätstest von %1 brach ab (%2). Wenn der Rechner von selbst ausfiel, ist die Karte nicht stabil.</translation>
    </message>
    <message>
        <source>the preparation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichertest</translation>
    </message>
    <message>
        <source>the arithmetic test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Arithmetiktest</translation>
    </message>
    <message>
        <source>the changing load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wechselnde Last</translation>
    </message>
    <message>
        <source>Other output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Andere Ausgabe</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>the program changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Programm geändert</translation>
    </message>
    <message>
        <source>The program, its arguments or its libraries are not the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm, seine Argumente oder seine Bibliotheken sind nicht dieselben.</translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Erweiterung entfallen</numerusform>
            <numerusform>%n Erweiterungen entfallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Erweiterung hinzugekommen</numerusform>
            <numerusform>%n Erweiterungen hinzugekommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 führt in %1 von %n Test, mit bis zu %3 vor dem Zweiten (%4).</numerusform>
            <numerusform>%2 führt in %1 von %n Tests, mit bis zu %3 vor dem Zweiten (%4).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 gegenüber %2: %3.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gemessen</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed, which no mean can show: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlgeschlagen, was kein Mittel zeigen kann: %1.</translation>
    </message>
    <message>
        <source>In no mean, since their method changed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In keinem Mittel, da sich ihre Methode geändert hat: %1.</translation>
    </message>
    <message>
        <source>In no mean, since the machine may have moved them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In keinem Mittel, da der Rechner sie beeinflusst haben kann: %1.</translation>
    </message>
    <message>
        <source>In no mean, since a run lacks them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In keinem Mittel, da sie einem Lauf fehlen: %1.</translation>
    </message>
    <message>
        <source>%1, less wins</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, weniger siegt</translation>
    </message>
    <message>
        <source>against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gegenüber %1</translation>
    </message>
    <message>
        <source>speed, of the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo, vom Schnellsten</translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ohne Urteil: %1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geometrische Mittel der Geschwindigkeit, gegenüber %1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geometrische Mittel der Geschwindigkeit, gegenüber dem Schnellsten</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test</numerusform>
            <numerusform>%n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mittel</translation>
    </message>
    <message numerus="yes">
        <source>%n devices compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Gerät im Vergleich</numerusform>
            <numerusform>%n Geräte im Vergleich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Treiber</numerusform>
            <numerusform>%n Treiber</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all layouts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, alle Anordnungen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>lines</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>runs</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 und %n weiteren</numerusform>
            <numerusform>%1 und %n weiteren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 and %3 each lead in %1 of %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 und %3 führen in je %1 von %n Test.</numerusform>
            <numerusform>%2 und %3 führen in je %1 von %n Tests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>The driver has no compiler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat keinen Compiler.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Halbe Genauigkeit</translation>
    </message>
    <message>
        <source>plain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>einfach</translation>
    </message>
    <message>
        <source>CLBlast 1.4 or later is not installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast 1.4 oder neuer ist nicht installiert.</translation>
    </message>
    <message>
        <source>dp4a instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dp4a-Befehl</translation>
    </message>
    <message>
        <source>built-in function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>eingebaute Funktion</translation>
    </message>
    <message>
        <source>plain arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>einfache Arithmetik</translation>
    </message>
    <message>
        <source>plain arithmetic on vectors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>einfache Arithmetik auf Vektoren</translation>
    </message>
    <message>
        <source>The driver&apos;s event times were never written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ereigniszeiten des Treibers wurden nie geschrieben.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run backwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ereigniszeiten des Treibers laufen rückwärts.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times stand still.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ereigniszeiten des Treibers stehen still.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run faster than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ereigniszeiten des Treibers laufen schneller als die Uhr des Hosts.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run slower than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ereigniszeiten des Treibers laufen langsamer als die Uhr des Hosts.</translation>
    </message>
    <message>
        <source>asynchronous copies</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>asynchrone Kopien</translation>
    </message>
    <message>
        <source>packed panels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gepackte Streifen</translation>
    </message>
    <message>
        <source>Image support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bildunterstützung</translation>
    </message>
    <message>
        <source>64-bit arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>64-Bit-Arithmetik</translation>
    </message>
    <message>
        <source>Matrix units are reached through inline PTX, which only NVIDIA&apos;s driver takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Matrixeinheiten sind nur über Inline-PTX erreichbar, das allein der Treiber von NVIDIA annimmt.</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.0 or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Befehle brauchen Compute Capability 8.0 oder höher.</translation>
    </message>
    <message>
        <source>The host ran out of memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dem Host ging der Speicher aus.</translation>
    </message>
    <message>
        <source>1 chain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 Kette</translation>
    </message>
    <message>
        <source>The device has too little memory for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät hat für diese Größe zu wenig Speicher.</translation>
    </message>
    <message>
        <source>the shape or size of an earlier pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die Variante oder Größe eines früheren Durchgangs</translation>
    </message>
    <message>
        <source>The device&apos;s work-groups or local memory are too small.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Work-Groups oder der lokale Speicher des Geräts sind zu klein.</translation>
    </message>
    <message>
        <source>The device is too slow or too small for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät ist für diese Größe zu langsam oder zu klein.</translation>
    </message>
    <message>
        <source>a larger size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>einen größeren Umfang</translation>
    </message>
    <message>
        <source>Another clgauge was measuring when this run began, and may have slowed it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Beginn dieses Laufs maß ein anderes clgauge und hat ihn vielleicht gebremst.</translation>
    </message>
    <message>
        <source>The machine went down, or clgauge was killed, during this test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Während dieses Tests fiel der Rechner aus, oder clgauge wurde hart beendet.</translation>
    </message>
    <message>
        <source>This is not advertised by the driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber gibt dies nicht an, und der Versuch schlug fehl.</translation>
    </message>
    <message>
        <source>The device could not be opened.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>during the test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>während des Tests</translation>
    </message>
    <message>
        <source>while the device was being opened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>beim Öffnen des Geräts</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge-runner ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The text has no whole figure here: clpeak hung, was stopped or was cut off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text hat hier keine vollständige Zahl: clpeak hing, wurde gestoppt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The XML file does not hold the log.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die XML-Datei enthält das Protokoll nicht.</translation>
    </message>
    <message>
        <source>The XML file does not say which error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die XML-Datei nennt den Fehler nicht.</translation>
    </message>
    <message>
        <source>The text names no device, so it may be of ViennaCL&apos;s CPU or CUDA build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text nennt kein Gerät und kann daher von ViennaCLs CPU- oder CUDA-Fassung stammen.</translation>
    </message>
    <message>
        <source>The driver crashed with %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber ist %2 mit %1 abgestürzt.</translation>
    </message>
    <message>
        <source>The driver exited with status %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat sich %2 mit Status %1 beendet.</translation>
    </message>
    <message>
        <source>The driver made no progress for %1 s %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber kam %2 %1 s lang nicht voran.</translation>
    </message>
    <message>
        <source>in kernel %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>im Kernel %1</translation>
    </message>
    <message>
        <source>while building %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>beim Übersetzen von %1</translation>
    </message>
    <message>
        <source>Given up: the device failed to open %1 times in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufgegeben: Das Gerät ließ sich %1-mal in Folge nicht öffnen.</translation>
    </message>
    <message>
        <source>Given up: the driver failed in %1 kinds of test in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufgegeben: Der Treiber versagte in %1 Testarten in Folge.</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber führt %1 nicht mehr auf.</translation>
    </message>
    <message>
        <source>Building %1 failed with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Übersetzen von %1 schlug mit %2 fehl.</translation>
    </message>
    <message>
        <source>%1 could not build its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 konnte seine Kernel nicht übersetzen.</translation>
    </message>
    <message>
        <source>%1 failed with CLBlast&apos;s status %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 schlug mit dem CLBlast-Status %2 fehl.</translation>
    </message>
    <message>
        <source>At %1[%2] of %3: expected %4, found %5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei %1[%2] von %3: erwartet %4, gefunden %5.</translation>
    </message>
    <message>
        <source>The device finds a wrong value near %1[%2], but not the host.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät findet nahe %1[%2] einen falschen Wert, der Host aber nicht.</translation>
    </message>
    <message>
        <source>%1 is not offered by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wird von diesem Treiber nicht angeboten.</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wird von diesem Treiber nicht angegeben.</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wird von diesem Treiber nicht angegeben, und der Versuch schlug fehl.</translation>
    </message>
    <message>
        <source>%1 is advertised, but does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wird angegeben, lässt sich aber nicht übersetzen.</translation>
    </message>
    <message>
        <source>The shape was &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Variante war „%1“.</translation>
    </message>
    <message>
        <source>The driver does not build the shape &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber übersetzt die Variante „%1“ nicht.</translation>
    </message>
    <message>
        <source>The driver refused the shape &quot;%1&quot; (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber lehnte die Variante „%1“ ab (%2), daher wurde eine andere verwendet.</translation>
    </message>
    <message>
        <source>The driver refused %1 (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber lehnte %1 ab (%2), daher wurde ausgewichen.</translation>
    </message>
    <message>
        <source>The driver refused a profiling queue, which no other test needs: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber lehnte eine Profiling-Queue ab, die kein anderer Test braucht: %1.</translation>
    </message>
    <message>
        <source>Of %1 launches that took %2 ns on the host&apos;s clock, the first has &quot;%3&quot;, and the last &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Von %1 Starts, die nach der Uhr des Hosts %2 ns dauerten, hat der erste „%3“ und der letzte „%4“.</translation>
    </message>
    <message>
        <source>%1 bytes arrived in %2 us, faster than memory can be copied: the driver shares the memory, or copies it later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Byte kamen in %2 µs an, schneller als sich Speicher kopieren lässt: Der Treiber teilt den Speicher oder kopiert ihn später.</translation>
    </message>
    <message>
        <source>Printed as %1: nothing was copied, so this is no speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgegeben als %1: Nichts wurde kopiert, also ist das keine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Printed as %1, which cannot be a true measurement.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgegeben als %1, was keine echte Messung sein kann.</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 schlug mit %2 fehl</translation>
    </message>
    <message>
        <source>Failed with %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlgeschlagen mit %1</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gruppen zu %1</translation>
    </message>
    <message>
        <source>%1 bytes a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Byte je Work-Item</translation>
    </message>
    <message>
        <source>%1 vectors a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vektoren je Work-Item: %1</translation>
    </message>
    <message>
        <source>%1x%2 a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1x%2 je Work-Item</translation>
    </message>
    <message>
        <source>%1 columns a group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Spalten je Gruppe</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kacheln zu %1</translation>
    </message>
    <message>
        <source>%1 stages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Stufen</translation>
    </message>
    <message>
        <source>%1 chains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Ketten</translation>
    </message>
    <message>
        <source>%1 of float%2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 × float%2</translation>
    </message>
    <message>
        <source>%1-byte reads</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesezugriffe zu %1 Byte</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nein</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>custom</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>speziell</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur Lesen</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lesen und Schreiben</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Global</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Global</translation>
    </message>
    <message>
        <source>denormals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>denormalisierte Zahlen</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unendlich und NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Runden zur nächsten Zahl</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Runden zur Null</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Runden gegen Unendlich</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fused Multiply-Add</translation>
    </message>
    <message>
        <source>in software</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>in Software</translation>
    </message>
    <message>
        <source>correctly rounded divide and sqrt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>korrekt gerundete Division und Wurzel</translation>
    </message>
    <message>
        <source>out of order</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source>profiling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Profiling</translation>
    </message>
    <message>
        <source>on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>auf dem Gerät</translation>
    </message>
    <message>
        <source>default on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard auf dem Gerät</translation>
    </message>
    <message>
        <source>OpenCL kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL-Kernel</translation>
    </message>
    <message>
        <source>native kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>native Kernel</translation>
    </message>
    <message>
        <source>coarse-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>grobkörnige Puffer</translation>
    </message>
    <message>
        <source>fine-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>feinkörnige Puffer</translation>
    </message>
    <message>
        <source>fine-grained system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>feinkörniger Systemspeicher</translation>
    </message>
    <message>
        <source>atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atomics</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ungeordnet</translation>
    </message>
    <message>
        <source>acquire and release</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Acquire und Release</translation>
    </message>
    <message>
        <source>sequentially consistent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sequenziell konsistent</translation>
    </message>
    <message>
        <source>work-item scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bereich Work-Item</translation>
    </message>
    <message>
        <source>work-group scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bereich Work-Group</translation>
    </message>
    <message>
        <source>device scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bereich Gerät</translation>
    </message>
    <message>
        <source>all-devices scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bereich alle Geräte</translation>
    </message>
    <message>
        <source>supported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>replaceable default queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ersetzbare Standard-Queue</translation>
    </message>
    <message>
        <source>4 × 8 bits packed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4 × 8 Bit gepackt</translation>
    </message>
    <message>
        <source>The test against CL_KERNEL_WORK_GROUP_SIZE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Prüfung gegen CL_KERNEL_WORK_GROUP_SIZE</translation>
    </message>
    <message>
        <source>An enqueued command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein eingereihter Befehl</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>The driver made up nearly all of its event times, as two ticks of its timer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber hat fast alle Ereigniszeiten erfunden, als zwei Takte seines Zeitgebers.</translation>
    </message>
    <message>
        <source>Printed as 0.00: vkpeak did not measure it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgegeben als 0.00: vkpeak hat es nicht gemessen.</translation>
    </message>
    <message>
        <source>The limit on the size of files (ulimit -f) ended the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Grenze für die Dateigröße (ulimit -f) hat den Treiber beendet.</translation>
    </message>
    <message>
        <source>%1 is too large to keep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist zu groß zum Aufbewahren.</translation>
    </message>
    <message>
        <source>Some code arrived damaged, and was not kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Teil des Codes kam beschädigt an und wurde nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Some code could not be written to %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Teil des Codes ließ sich nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Some code was not kept, since its %1 MiB are full. Deleting old runs makes room.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Teil des Codes wurde nicht aufbewahrt, da seine %1 MiB voll sind. Das Löschen alter Läufe schafft Platz.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There is no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesen Test gibt es nicht.</translation>
    </message>
    <message>
        <source>Sub-group support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sub-Group-Unterstützung</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has never been tried on this kind of card. It failed, and was left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Variante „%1“ wurde auf dieser Art Karte nie erprobt. Sie schlug fehl und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>It crashed, hung or lost the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sie stürzte ab, hing oder verlor das Gerät.</translation>
    </message>
    <message>
        <source>%1 in pairs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 in Paaren</translation>
    </message>
    <message>
        <source>one factor for all pairs of lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Faktor für alle Lane-Paare</translation>
    </message>
    <message>
        <source>%1 weights widened once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 einmal erweiterte Gewichte</translation>
    </message>
    <message>
        <source>v_dot4 instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>v_dot4-Befehl</translation>
    </message>
    <message>
        <source>a vector of bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Vektor aus Bytes</translation>
    </message>
    <message>
        <source>few registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wenige Register</translation>
    </message>
    <message>
        <source>an address for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>eine Adresse je Lane</translation>
    </message>
    <message>
        <source>in 16-bit lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>in 16-Bit-Lanes</translation>
    </message>
    <message>
        <source>loads ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lädt im Voraus</translation>
    </message>
    <message>
        <source>Device memory that the host can map</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vom Host einblendbarer Gerätespeicher</translation>
    </message>
    <message>
        <source>A product of matrices of %1 with sums of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Produkt von Matrizen aus %1 mit Summen in %2</translation>
    </message>
    <message>
        <source>This build of clgauge lacks the test: its glslang or Vulkan headers were too old.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesem Build von clgauge fehlt der Test: Sein glslang oder seine Vulkan-Header waren zu alt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: erwartet %2, erhalten %3.</translation>
    </message>
    <message>
        <source>No error is allowed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Fehler ist erlaubt.</translation>
    </message>
    <message>
        <source>That is %1 ulp off, and the limit is %2 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das weicht um %1 ulp ab; die Grenze ist %2 ulp.</translation>
    </message>
    <message>
        <source>The limit is %1 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Grenze ist %1 ulp.</translation>
    </message>
    <message>
        <source>The limit is ±%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Grenze ist ±%1.</translation>
    </message>
    <message>
        <source>%1 does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Failing functions (%1 of %2): %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerhafte Funktionen (%1 von %2): %3</translation>
    </message>
    <message>
        <source>Functions checked until then: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bis dahin geprüfte Funktionen: %1.</translation>
    </message>
    <message>
        <source>The run&apos;s journal is damaged, first at line %1. Readings known to be lost: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Journal des Laufs ist beschädigt, zuerst in Zeile %1. Nachweislich verlorene Messwerte: %2.</translation>
    </message>
    <message>
        <source>This reading was lost with a damaged line of the run&apos;s journal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Messwert ging mit einer beschädigten Zeile im Journal des Laufs verloren.</translation>
    </message>
    <message>
        <source>Other programs held %1 MiB of the card&apos;s memory, and left too little.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Andere Programme belegten %1 MiB des Kartenspeichers und ließen zu wenig übrig.</translation>
    </message>
    <message>
        <source>There was no room for temporary files, so this says nothing of the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es war kein Platz für temporäre Dateien, daher sagt dies nichts über den Treiber aus.</translation>
    </message>
    <message>
        <source>Something ended the test with %1, as the system does when memory runs out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Etwas hat den Test mit %1 beendet, wie es das System tut, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The driver was replaced after the devices were listed. The run ends here, so that it holds no reading of another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber wurde ersetzt, nachdem die Geräte aufgelistet waren. Der Lauf endet hier, damit er keinen Messwert eines anderen Treibers enthält.</translation>
    </message>
    <message>
        <source>The card has no matrix units. Its driver only imitates them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte hat keine Matrixeinheiten. Ihr Treiber ahmt sie nur nach.</translation>
    </message>
    <message>
        <source>The driver offers one queue, so it cannot copy both ways at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Treiber bietet nur eine Warteschlange und kann daher nicht in beide Richtungen zugleich kopieren.</translation>
    </message>
    <message>
        <source>addends for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Summanden je Lane</translation>
    </message>
    <message>
        <source>loaded operands</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>geladene Operanden</translation>
    </message>
    <message>
        <source>Piece %1, byte %2: expected %3, found %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stück %1, Byte %2: %3 erwartet, %4 gefunden.</translation>
    </message>
    <message>
        <source>Of %1 work-groups, only %2 ran.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Von %1 Arbeitsgruppen liefen nur %2.</translation>
    </message>
    <message>
        <source>The check on the device missed an error that was planted to try it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Prüfung auf dem Gerät übersah einen zur Probe eingebauten Fehler.</translation>
    </message>
    <message>
        <source>Wrong results: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Ergebnisse: %1.</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm wurde durch %1 beendet.</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>The program had not ended after %1 s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm war nach %1 s nicht beendet.</translation>
    </message>
    <message>
        <source>The program could not be started: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm ließ sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>The program opened the driver, but gave this device no work. It may have fallen back to the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm öffnete den Treiber, gab diesem Gerät aber keine Arbeit. Vielleicht ist es auf die CPU ausgewichen.</translation>
    </message>
    <message>
        <source>The program ran on %1 instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm lief stattdessen auf %1.</translation>
    </message>
    <message>
        <source>The program uses %1, so measure it under such a driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm verwendet %1; messen Sie es also unter einem solchen Treiber.</translation>
    </message>
    <message>
        <source>The program did not use this device under this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm verwendete dieses Gerät unter diesem Treiber nicht.</translation>
    </message>
    <message>
        <source>The program did not write the file that is to be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm schrieb die zu prüfende Datei nicht.</translation>
    </message>
    <message>
        <source>The program or its libraries changed during the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Programm oder seine Bibliotheken änderten sich während des Laufs.</translation>
    </message>
    <message>
        <source>Skipped, since they have not been added on this computer: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übersprungen, da auf diesem Rechner nicht hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>The figure is not in the output.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Kennzahl steht nicht in der Ausgabe.</translation>
    </message>
    <message>
        <source>It has no rows of kernels: it uses another API, such as CUDA or HIP, or a loader without layers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es hat keine Kernel-Zeilen: Es verwendet eine andere API, etwa CUDA oder HIP, oder einen Loader ohne Layer.</translation>
    </message>
    <message>
        <source>Whether it used this card could not be told.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ob es diese Karte verwendete, ließ sich nicht feststellen.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since the driver gives no true times for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es hat keine Kernel-Zeilen, da der Treiber dafür keine echten Zeiten liefert.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it failed with the layer that times them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es hat keine Kernel-Zeilen, da es mit dem messenden Layer fehlschlug.</translation>
    </message>
    <message>
        <source>Its %1 shortest kernels have no rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seine %1 kürzesten Kernel haben keine Zeilen.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it launched none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es hat keine Kernel-Zeilen, da es keinen aufrief.</translation>
    </message>
    <message>
        <source>random fractions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>zufällige Brüche</translation>
    </message>
    <message>
        <source>a factor for each work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ein Faktor je Work-Item</translation>
    </message>
    <message>
        <source>in 32-bit registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>in 32-Bit-Registern</translation>
    </message>
    <message>
        <source>column by column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte für Spalte</translation>
    </message>
    <message>
        <source>moved as words</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wortweise bewegt</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.9 and driver 550, or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Befehle brauchen Compute Capability 8.9 und Treiber 550 oder höher.</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>GitHub or GitLab</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GitHub oder GitLab</translation>
    </message>
    <message>
        <source>Paste the picture and the text into a comment, and attach the run files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bild und Text in einen Kommentar einfügen und die Laufdateien anhängen.</translation>
    </message>
    <message>
        <source>Discourse forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discourse-Forum</translation>
    </message>
    <message>
        <source>Paste both. A new member may post one picture, and no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beides einfügen. Neue Mitglieder dürfen ein Bild posten, aber keine Dateien.</translation>
    </message>
    <message>
        <source>Reddit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reddit</translation>
    </message>
    <message>
        <source>Switch to the Markdown editor before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vor dem Einfügen des Textes zum Markdown-Editor wechseln.</translation>
    </message>
    <message>
        <source>Discord</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discord</translation>
    </message>
    <message>
        <source>Paste both. The text fits into one message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beides einfügen. Der Text passt in eine Nachricht.</translation>
    </message>
    <message>
        <source>phpBB or other BBCode forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>phpBB oder anderes BBCode-Forum</translation>
    </message>
    <message>
        <source>Paste the text, and attach the saved picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Text einfügen und das gespeicherte Bild anhängen.</translation>
    </message>
    <message>
        <source>XenForo forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XenForo-Forum</translation>
    </message>
    <message>
        <source>Switch the editor to BB code before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Editor vor dem Einfügen des Textes auf BB-Code umschalten.</translation>
    </message>
    <message>
        <source>vBulletin forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vBulletin-Forum</translation>
    </message>
    <message>
        <source>Switch the editor to source mode before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Editor vor dem Einfügen des Textes auf Quelltext umschalten.</translation>
    </message>
    <message>
        <source>Mailing list or Bugzilla</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mailingliste oder Bugzilla</translation>
    </message>
    <message>
        <source>Plain ASCII in 72 columns, and a smaller picture to attach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reines ASCII in 72 Spalten und ein kleineres Bild zum Anhängen.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>One HTML file that holds the picture too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine HTML-Datei, die auch das Bild enthält.</translation>
    </message>
    <message>
        <source>Spreadsheet or slides</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle oder Folien</translation>
    </message>
    <message>
        <source>CSV with every row, and a larger picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CSV mit allen Zeilen und ein größeres Bild.</translation>
    </message>
    <message>
        <source>Script</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Skript</translation>
    </message>
    <message>
        <source>JSON with every row, and the same fields as the CSV.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>JSON mit allen Zeilen und denselben Feldern wie das CSV.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>No date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Datum</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test</numerusform>
            <numerusform>%n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nachtest</translation>
    </message>
    <message>
        <source>not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>being measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wird gemessen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>given up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>died</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>abgerissen</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>card %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>The file %1 is damaged. Importing a backup of the run mends it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Datei %1 ist beschädigt. Der Import einer Sicherung des Laufs repariert sie.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>A run&apos;s code is not here. It is saved only on the computer that measured it, and in its backups.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Code eines Laufs ist nicht hier. Er liegt nur auf dem Rechner, der ihn gemessen hat, und in dessen Sicherungen.</translation>
    </message>
    <message>
        <source>The name cannot be saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Name kann nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Ordner %1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 lässt sich nicht in den Papierkorb verschieben: %2.</translation>
    </message>
    <message>
        <source>%1 is one of the saved runs, and is not written over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ist einer der gespeicherten Läufe und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>Another clgauge is working on the run %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderes clgauge arbeitet am Lauf %1.</translation>
    </message>
    <message>
        <source>That run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf wird noch gemessen.</translation>
    </message>
    <message>
        <source>%1 holds more than the run that would replace it, and is left as it is.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 enthält mehr als der Lauf, der es ersetzen würde, und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The run is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf ist größer als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is not written, since it could not be read back. %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 wird nicht geschrieben, da es nicht wieder lesbar wäre. %2</translation>
    </message>
    <message>
        <source>The list of programs in %1 is damaged: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Programmliste in %1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>A program&apos;s name is up to 32 Latin letters, digits and hyphens, and &quot;%1&quot; is not.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Programmname besteht aus bis zu 32 lateinischen Buchstaben, Ziffern und Bindestrichen; „%1“ nicht.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; that can be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein startbares Programm „%1“.</translation>
    </message>
    <message>
        <source>The figure&apos;s pattern must be a regular expression with the number in brackets, such as &quot;fps: ([0-9.]+)&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Muster der Kennzahl muss ein regulärer Ausdruck mit der Zahl in Klammern sein, etwa „fps: ([0-9.]+)“.</translation>
    </message>
    <message>
        <source>The limit is %1 programs. Remove one first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Höchstens %1 Programme sind möglich. Entfernen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>No program &quot;%1&quot; has been added.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wurde kein Programm „%1“ hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Kernel shape (✓ chosen)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Variante (✓ gewählt)</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>%1 to %2, median %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 bis %2, Median %3</translation>
    </message>
    <message>
        <source>%1, pass %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, Durchgang %2:</translation>
    </message>
    <message>
        <source>Pass %1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang %1:</translation>
    </message>
    <message>
        <source>The rest is in the run&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Rest steht in der Datei des Laufs.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Show in the desktop&apos;s &amp;menu</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im Anwendungs&amp;menü zeigen</translation>
    </message>
    <message>
        <source>Benchmarks OpenCL and Vulkan devices, and shows what a driver change made faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Misst OpenCL- und Vulkan-Geräte und zeigt, was ein Treiberwechsel schneller, langsamer oder kaputt gemacht hat.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. The German, Russian and Chinese texts are model-translated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später. Die deutschen, russischen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Über clgauge</translation>
    </message>
    <message>
        <source>Preset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Each pass measures every ticked test in a fresh process. Verdicts need five passes or more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Durchgang misst alle gewählten Tests in einem neuen Prozess. Urteile brauchen mindestens fünf Durchgänge.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>&amp;Copy this view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Look for &amp;devices again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geräte &amp;neu suchen</translation>
    </message>
    <message>
        <source>&amp;Add driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Check drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber &amp;prüfen…</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>page</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Messung</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>E&amp;rgebnis</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ver&amp;lauf</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ger&amp;ät</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Über &amp;clgauge</translation>
    </message>
    <message>
        <source>Where to make the report&apos;s folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wo der Ordner des Berichts angelegt wird</translation>
    </message>
    <message>
        <source>Check drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber prüfen</translation>
    </message>
    <message>
        <source>Each driver is loaded alone, and then all together, as other programs load them. This text is safe to post.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Treiber wird einzeln geladen, dann alle zusammen, wie andere Programme es tun. Diesen Text können Sie bedenkenlos posten.</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber werden abgefragt…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerbericht</translation>
    </message>
    <message>
        <source>&amp;Save bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerbericht &amp;speichern…</translation>
    </message>
    <message>
        <source>Run a&amp;ll</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A&amp;lle messen</translation>
    </message>
    <message>
        <source>Measure the ticked tests on every GPU in turn</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die gewählten Tests abwechselnd auf jeder GPU messen</translation>
    </message>
    <message>
        <source>Saved in %1. Paste this text into your report, and attach %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespeichert in %1. Fügen Sie diesen Text in Ihren Bericht ein und hängen Sie %2 an.</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs, the system, the code and a program that repeats the test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beim Speichern entsteht eine .zip zum Anhängen, mit den Läufen, dem System, dem Code und einem Programm, das den Test wiederholt.</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs and the system.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beim Speichern entsteht eine .zip zum Anhängen, mit den Läufen und dem System.</translation>
    </message>
    <message>
        <source>It names neither you nor your machine, and clgauge sends nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sie nennt weder Sie noch Ihren Rechner, und clgauge sendet nichts.</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Protokoll zeigen</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Log</translation>
    </message>
    <message>
        <source>Open the driver&apos;s &amp;tracker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tracker des Treibers öffnen</translation>
    </message>
    <message>
        <source>&amp;Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sta&amp;bilität</translation>
    </message>
    <message>
        <source>The driver&apos;s developers will need these files of your program. They may be private work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Treiberentwickler brauchen diese Dateien Ihres Programms. Sie können privat sein.</translation>
    </message>
    <message>
        <source>&amp;Include them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Beilegen</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Weglassen</translation>
    </message>
</context>
<context>
    <name>clgauge::AddDriverDialog</name>
    <message>
        <source>Add driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber hinzufügen</translation>
    </message>
    <message>
        <source>Optional; shown in place of its version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optional; erscheint statt seiner Version</translation>
    </message>
    <message>
        <source>Optional; one NAME=VALUE a line, such as RUSTICL_ENABLE=radeonsi</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optional; ein NAME=WERT je Zeile, etwa RUSTICL_ENABLE=radeonsi</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O&amp;rdner…</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>&amp;Driver:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Treiber:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Measure a second driver beside the installed one, pass by pass. Nothing is installed, and other programs do not see it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen zweiten Treiber neben dem installierten messen, Durchgang für Durchgang. Es wird nichts installiert, und andere Programme sehen ihn nicht.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Variables:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Variablen:</translation>
    </message>
    <message>
        <source>An .icd file, a Vulkan manifest, a library or an install prefix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>.icd-Datei, Manifest, Bibliothek oder Präfix</translation>
    </message>
    <message>
        <source>Drivers (*.icd *.json *.so *.so.*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber (*.icd *.json *.so *.so.*)</translation>
    </message>
</context>
<context>
    <name>clgauge::BarsDialog</name>
    <message>
        <source>&amp;Sort cards by result, and drivers by version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten nach Ergebnis und Treiber nach Version &amp;sortieren</translation>
    </message>
    <message>
        <source>Bars</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Balken</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>Tick a bar to highlight it. Charts and posts show the names as you type them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Häkchen hebt einen Balken hervor. Diagramme und Beiträge zeigen die Namen so, wie Sie sie eingeben.</translation>
    </message>
</context>
<context>
    <name>clgauge::CapabilityTree</name>
    <message>
        <source>Capabilities</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Capability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>Nothing more is known.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>clgauge::CardQuestion</name>
    <message>
        <source>This &amp;card:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser &amp;Karte:</translation>
    </message>
    <message>
        <source>Somebody &amp;else&apos;s card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einer &amp;fremden Karte</translation>
    </message>
    <message>
        <source>Known card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bekannte Karte</translation>
    </message>
    <message>
        <source>Its runs are kept apart, and compared with yours card against card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ihre Läufe werden getrennt abgelegt und Karte gegen Karte mit den eigenen verglichen.</translation>
    </message>
</context>
<context>
    <name>clgauge::CodeView</name>
    <message>
        <source>Facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>Listing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Listing</translation>
    </message>
    <message>
        <source>Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erzeugter Code</translation>
    </message>
    <message>
        <source>Write each run&apos;s generated code into a folder, binaries too. It is not anonymized.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den erzeugten Code jedes Laufs in einen Ordner schreiben, auch Binärdateien. Er wird nicht anonymisiert.</translation>
    </message>
    <message>
        <source>Table of the code&apos;s facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Angaben zum Code</translation>
    </message>
    <message>
        <source>Fact</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>%1 against %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 gegen %2:</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur der Anfang wird gezeigt.</translation>
    </message>
    <message>
        <source>Its text is the same in both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sein Text ist in beiden gleich.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Where to make a folder for the code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wo der Ordner für den Code angelegt wird</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>clgauge::ComparePage</name>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Values</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Pick saved runs in the sidebar or with &quot;Add run&quot;, or make a new run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie gespeicherte Läufe in der Seitenleiste oder mit „Lauf hinzufügen“, oder messen Sie neu.</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>The selected row&apos;s passes, shapes and log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgänge, Varianten und Protokoll der gewählten Zeile</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Table of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Ergebnisse</translation>
    </message>
    <message>
        <source>Bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Balken…</translation>
    </message>
    <message>
        <source>Rename or reorder the runs&apos; bars, or highlight one</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Balken der Läufe umbenennen, umordnen oder einen hervorheben</translation>
    </message>
    <message>
        <source>&amp;Copy this test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm dieses Tests &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Share this test&apos;s chart…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm dieses Tests &amp;teilen…</translation>
    </message>
    <message>
        <source>&amp;Rename, reorder or highlight bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Balken umbenennen, umordnen oder hervorheben…</translation>
    </message>
</context>
<context>
    <name>clgauge::CorrectionForm</name>
    <message>
        <source>Year-month-day, if you know it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jahr-Monat-Tag, falls bekannt</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ger&amp;ät</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Treiber</translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dat&amp;um</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bezeichnung</translation>
    </message>
    <message>
        <source>This output of %1 names no driver. Which one was it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Ausgabe von %1 nennt keinen Treiber. Welcher war es?</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gemessen auf</translation>
    </message>
</context>
<context>
    <name>clgauge::CountBar</name>
    <message>
        <source>Counts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Show all rows again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wieder alle Zeilen zeigen</translation>
    </message>
    <message>
        <source>Show only these: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur diese zeigen: %1</translation>
    </message>
</context>
<context>
    <name>clgauge::DeviceChooser</name>
    <message>
        <source>Measure in turn:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abwechselnd messen:</translation>
    </message>
    <message>
        <source>added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>hinzugefügt</translation>
    </message>
</context>
<context>
    <name>clgauge::DevicePage</name>
    <message>
        <source>Differences &amp;only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur &amp;Unterschiede</translation>
    </message>
    <message>
        <source>Search capabilities and extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eigenschaften und Erweiterungen suchen</translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lauf für den Vergleich</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Vergleich mit</translation>
    </message>
    <message>
        <source>Pick a device or a saved run from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie links ein Gerät oder einen gespeicherten Lauf.</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Treiber werden nach ihren Geräten gefragt…</translation>
    </message>
    <message>
        <source>As the driver reports it now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie der Treiber es jetzt meldet</translation>
    </message>
    <message>
        <source>As saved with the run of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie mit dem Lauf vom %1 gespeichert</translation>
    </message>
    <message>
        <source>As far as the imported text tells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Soweit der importierte Text es nennt</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>clgauge::EmptyState</name>
    <message>
        <source>Run now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jetzt messen</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: the old driver cannot be measured afterwards. Run again after the update, and this page shows what got faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messen Sie jetzt einmal, vor dem nächsten Treiber-Update: Danach lässt sich der alte Treiber nicht mehr messen. Messen Sie nach dem Update erneut, und diese Seite zeigt, was schneller, langsamer oder defekt ist.</translation>
    </message>
</context>
<context>
    <name>clgauge::FindingView</name>
    <message>
        <source>What the driver said</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meldung des Treibers</translation>
    </message>
    <message>
        <source>Look &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Erneut suchen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>What to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Was zu tun ist</translation>
    </message>
</context>
<context>
    <name>clgauge::FoundRuns</name>
    <message>
        <source>unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unbekanntes Gerät</translation>
    </message>
    <message>
        <source>%1 (%2 failed)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (%2 fehlgeschlagen)</translation>
    </message>
    <message>
        <source>Already saved (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schon gespeichert (%1)</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quelle</translation>
    </message>
</context>
<context>
    <name>clgauge::HealthBanner</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Log und Fehlerbericht…</translation>
    </message>
    <message>
        <source>Test s&amp;tability…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>S&amp;tabilität testen …</translation>
    </message>
    <message>
        <source>This run was short and touched little memory. A stability test fills the card and heats it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf war kurz und berührte wenig Speicher. Ein Stabilitätstest füllt die Karte und heizt sie auf.</translation>
    </message>
</context>
<context>
    <name>clgauge::HeatMapView</name>
    <message>
        <source>Heat map of tests against drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Heatmap der Tests nach Treibern</translation>
    </message>
    <message>
        <source>Up and Down move between tests, and Enter opens one over time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf und Ab wechseln den Test, und die Eingabetaste öffnet seinen Verlauf.</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryModel</name>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%1, recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, erholt</translation>
    </message>
    <message>
        <source>%1, still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, weiter schlechter</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryPage</name>
    <message>
        <source>No runs of this device yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch keine Läufe dieses Geräts</translation>
    </message>
    <message>
        <source>Each driver adds a column here, so that you can see which one changed a result. Run once now, before your next update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Treiber fügt hier eine Spalte hinzu, damit Sie sehen, welcher ein Ergebnis verändert hat. Messen Sie jetzt einmal, vor dem nächsten Update.</translation>
    </message>
    <message>
        <source>Click a test to see it over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf einen Test klicken, um seinen Verlauf zu sehen</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryView</name>
    <message>
        <source>Chart of the test over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm des Tests im Zeitverlauf</translation>
    </message>
    <message>
        <source>Left and Right move between runs, and Space picks one. The table has the same runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Links und Rechts wechseln den Lauf, die Leertaste wählt ihn. Die Tabelle enthält dieselben Läufe.</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportDialog</name>
    <message>
        <source>Left &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aus&amp;gelassen</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Runs found</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gefundene Läufe</translation>
    </message>
    <message>
        <source>Left out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>&amp;Add folder…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O&amp;rdner…</translation>
    </message>
    <message>
        <source>Results of the selected run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse des gewählten Laufs</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Runs found: %1. Select one or more to correct them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gefundene Läufe: %1. Wählen Sie einen oder mehrere, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Nothing could be imported. The reason is below.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es ließ sich nichts importieren. Der Grund steht unten.</translation>
    </message>
    <message>
        <source>Paste or drop the output of clpeak, vkpeak, OpenCL-Benchmark or ViennaCL, or clgauge&apos;s run files. Quote marks and the text around it do no harm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fügen Sie die Ausgabe von clpeak, vkpeak, OpenCL-Benchmark oder ViennaCL oder Laufdateien von clgauge ein, oder ziehen Sie sie hierher. Zitatzeichen und Text drumherum stören nicht.</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportReader</name>
    <message>
        <source>Pasted text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingefügter Text</translation>
    </message>
</context>
<context>
    <name>clgauge::Library</name>
    <message>
        <source>That run is no longer among the saved ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf ist nicht mehr gespeichert.</translation>
    </message>
</context>
<context>
    <name>clgauge::LikeForLikeDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Measuring with clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messung mit clpeak</translation>
    </message>
    <message>
        <source>clpeak is measuring %1. This can take some minutes; Stop keeps what it has measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak misst %1. Das kann einige Minuten dauern; „Stopp“ behält, was schon gemessen ist.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>clpeak&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgabe von clpeak</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>clgauge::MainWindow</name>
    <message>
        <source>Copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>There is nothing here to copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier gibt es nichts zu kopieren.</translation>
    </message>
    <message>
        <source>%1% – clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1&#xa0;% – clgauge</translation>
    </message>
    <message>
        <source>Measure the ticked tests (Ctrl+R)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die gewählten Tests messen (Strg+R)</translation>
    </message>
    <message>
        <source>A run could not be saved. Close and lose it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf ließ sich nicht speichern. Schließen und ihn verlieren?</translation>
    </message>
</context>
<context>
    <name>clgauge::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>clgauge::NotesView</name>
    <message>
        <source>Show less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weniger zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <comment>notes</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weitere zeigen</numerusform>
            <numerusform>%n weitere zeigen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>clgauge::Notices</name>
    <message>
        <source>This run is not saved, and will be lost when clgauge closes. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf ist nicht gespeichert und geht verloren, wenn clgauge schließt. %1</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf auf %1 ist im Test %2 abgerissen: Der Rechner ist ausgefallen, oder clgauge wurde beendet. Das Gemessene bleibt erhalten.</translation>
    </message>
    <message>
        <source>A run of %1 died between two tests. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf auf %1 ist zwischen zwei Tests abgerissen. Das Gemessene bleibt erhalten.</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ohne ihn fortsetzen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 has a new build of driver %2 since its last run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat seit dem letzten Lauf einen neuen Build des Treibers %2.</translation>
    </message>
    <message>
        <source>%1 has a new driver since its last run: %2, after %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 hat seit dem letzten Lauf einen neuen Treiber: %2 statt %3.</translation>
    </message>
    <message>
        <source>Run the same tests and compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erneut messen und vergleichen</translation>
    </message>
    <message>
        <source>This baseline is a clpeak log, and clgauge measures differently. For like with like, run clpeak on the present driver, %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Basis ist ein clpeak-Log, und clgauge misst anders. Für einen fairen Vergleich führen Sie clpeak mit dem aktuellen Treiber %1 aus.</translation>
    </message>
    <message>
        <source>Run clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak ausführen</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n weiteres Problem gefunden.</numerusform>
            <numerusform>%n weitere Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>What to do…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Was tun…</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: afterwards, the old driver can no longer be measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messen Sie jetzt einmal, vor dem nächsten Treiber-Update: Danach lässt sich der alte Treiber nicht mehr messen.</translation>
    </message>
    <message>
        <source>Driver %1 has only a Quick run, which cannot tell a change from noise. Make a Standard run while this driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber %1 hat nur einen Schnell-Lauf, der Änderungen nicht von Rauschen unterscheiden kann. Machen Sie einen Standard-Lauf, solange er noch installiert ist.</translation>
    </message>
    <message>
        <source>Run Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard-Lauf starten</translation>
    </message>
    <message>
        <source>Left out, that test counts as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgelassen gilt dieser Test als abgestürzt.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This run is not being saved. %1 Measuring goes on, and saving is tried again after each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Lauf wird nicht gespeichert. %1 Die Messung geht weiter, und nach jedem Test wird erneut versucht zu speichern.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf von %1 konnte nicht bis zum Ende gespeichert werden. Vielleicht war der Datenträger voll.</translation>
    </message>
    <message>
        <source>The run begins when they have finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Lauf beginnt, sobald sie fertig sind.</translation>
    </message>
    <message numerus="yes">
        <source>That can leave verdicts unclear. Without an answer, the run begins within %n second(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Urteile können dadurch unklar bleiben. Ohne Antwort beginnt der Lauf binnen %n Sekunde.</numerusform>
            <numerusform>Urteile können dadurch unklar bleiben. Ohne Antwort beginnt der Lauf binnen %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf sie warten</translation>
    </message>
    <message>
        <source>Measure anyway</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Trotzdem messen</translation>
    </message>
</context>
<context>
    <name>clgauge::Pages</name>
    <message>
        <source>Pages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stabilität</translation>
    </message>
</context>
<context>
    <name>clgauge::PassesView</name>
    <message>
        <source>Chart of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm der Durchgänge</translation>
    </message>
    <message>
        <source>Pass %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang %1: %2</translation>
    </message>
</context>
<context>
    <name>clgauge::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorschau des Bildes</translation>
    </message>
    <message>
        <source>Drag the picture into a browser, a mail or a folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehen Sie das Bild in einen Browser, eine Mail oder einen Ordner.</translation>
    </message>
</context>
<context>
    <name>clgauge::ProgramDialog</name>
    <message>
        <source>&amp;Lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Weniger ist besser</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aus&amp;probieren</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausgabe des Programms</translation>
    </message>
    <message>
        <source>Add program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Programm hinzufügen</translation>
    </message>
    <message>
        <source>It is measured like any test, kernel by kernel. It must end by itself. Its command and output are never shared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wird wie jeder Test gemessen, Kernel für Kernel. Es muss von selbst enden. Befehl und Ausgabe werden nie geteilt.</translation>
    </message>
    <message>
        <source>Its output will appear here. Click a figure in it to measure that too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier erscheint seine Ausgabe. Klicken Sie darin auf eine Zahl, um auch sie zu messen.</translation>
    </message>
    <message>
        <source>Optional; those of llama-bench and hashcat are found unasked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optional; die von llama-bench und hashcat werden von selbst gefunden</translation>
    </message>
    <message>
        <source>Optional; a file that it writes, or - for what it prints</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optional; eine Datei, die es schreibt, oder - für seine Ausgabe</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Durchsuchen …</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Figure:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Kennzahl:</translation>
    </message>
    <message>
        <source>&amp;Same output:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Gleiche Ausgabe:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Läuft auf %1 …</translation>
    </message>
    <message>
        <source>It ran on %1, and took %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es lief auf %1 und brauchte %2.</translation>
    </message>
    <message>
        <source>Kernels: %1. The longest: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kernel: %1. Die längsten: %2.</translation>
    </message>
    <message>
        <source>Figures: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kennzahlen: %1.</translation>
    </message>
    <message>
        <source>There is a program &quot;%1&quot; already. Choose another name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt schon ein Programm „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>clgauge::ReportView</name>
    <message>
        <source>Chart of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm der Ergebnisse</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultPage</name>
    <message>
        <source>No result yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>After a run, this page says whether the device is well, and how near it comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach einem Lauf sagt diese Seite, ob das Gerät in Ordnung ist und wie nah es seinen Peaks kommt.</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Lauf ist nicht lesbar</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultView</name>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>clgauge::RowDetail</name>
    <message>
        <source>Re-test changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nachtesten</translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fehlerbericht…</translation>
    </message>
    <message>
        <source>As table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>About the selected test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Über den gewählten Test</translation>
    </message>
    <message>
        <source>Make a separate Thorough run of the tests that are changed or unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die geänderten oder unklaren Tests in einem eigenen gründlichen Lauf messen</translation>
    </message>
    <message>
        <source>Write up this test for the driver&apos;s developers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesen Test für die Treiberentwickler aufbereiten</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Log</translation>
    </message>
    <message>
        <source>Table of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Durchgänge</translation>
    </message>
    <message>
        <source>Table of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Sensoren</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Table of the kernel shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Kernel-Varianten</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>With %1 confidence, %2. Changes under %3 do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit %1 Konfidenz: %2. Änderungen unter %3 zählen nicht.</translation>
    </message>
    <message>
        <source>%1 of the theoretical peak of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 des theoretischen Peaks von %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Code</translation>
    </message>
    <message>
        <source>Functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>None of these runs&apos; cards is here with its driver, so nothing can be tested again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Karte dieser Läufe ist mit ihrem Treiber vorhanden, daher lässt sich nichts erneut testen</translation>
    </message>
</context>
<context>
    <name>clgauge::RowPicker</name>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeilen durchsuchen</translation>
    </message>
    <message>
        <source>All</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewählte Zeilen</translation>
    </message>
</context>
<context>
    <name>clgauge::RunBar</name>
    <message>
        <source>Add run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Compare up to %1 runs. Each is compared with the first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bis zu %1 Läufe vergleichen. Jeder wird mit dem ersten verglichen.</translation>
    </message>
    <message>
        <source>Take this run out of the comparison</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesen Lauf aus dem Vergleich nehmen</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Swap the two runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die beiden Läufe tauschen</translation>
    </message>
    <message>
        <source>For another run, add any and change it in its box</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für einen anderen Lauf einen beliebigen hinzufügen und in seinem Feld ändern</translation>
    </message>
</context>
<context>
    <name>clgauge::RunController</name>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderer Lauf ist im Gang. Warten Sie ihn ab oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>None of these tests is one that clgauge measures.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge misst keinen dieser Tests.</translation>
    </message>
</context>
<context>
    <name>clgauge::RunPage</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Log und Fehlerbericht…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Treiber werden nach ihren Geräten gefragt…</translation>
    </message>
    <message>
        <source>There is no device to measure. Devices ▸ Check drivers says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein Gerät zum Messen. Geräte ▸ Treiber prüfen nennt den Grund.</translation>
    </message>
    <message>
        <source>To measure, pick a device that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie zum Messen links ein vorhandenes Gerät.</translation>
    </message>
    <message>
        <source>Tick a driver to measure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie einen Treiber zum Messen.</translation>
    </message>
    <message>
        <source>Tick at least one test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie mindestens einen Test.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Leave the machine alone while it is measured. Stop keeps what has been measured so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lassen Sie den Rechner während der Messung in Ruhe. „Stopp“ behält, was schon gemessen ist.</translation>
    </message>
    <message>
        <source>The theoretical peak is %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der theoretische Peak liegt bei %1.</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht abgeschlossen</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s), about %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Test, etwa %1</numerusform>
            <numerusform>%n Tests, etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring under %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messung mit %1</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>noch nicht gemessen</translation>
    </message>
    <message>
        <source>Press Run. Each result is checked before its time counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Starten Sie die Messung. Jedes Ergebnis wird geprüft, bevor seine Zeit zählt.</translation>
    </message>
    <message>
        <source>Add &amp;program…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Programm hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Change or remove…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Än&amp;dern oder entfernen …</translation>
    </message>
    <message>
        <source>Measure a program of your own like any test, kernel by kernel.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein eigenes Programm wie jeden Test messen, Kernel für Kernel.</translation>
    </message>
    <message>
        <source>Compiling the kernels…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Kernel werden kompiliert…</translation>
    </message>
</context>
<context>
    <name>clgauge::SensorView</name>
    <message>
        <source>Chart of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm der Sensoren</translation>
    </message>
</context>
<context>
    <name>clgauge::ShareDialog</name>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Preview of the text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorschau des Textes</translation>
    </message>
    <message>
        <source>Save run &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lauf&amp;dateien…</translation>
    </message>
    <message>
        <source>A reader can drop these on their own clgauge, to compare with their card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wer diese Dateien in sein clgauge zieht, kann mit der eigenen Karte vergleichen.</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your user name, host name and serial numbers are left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Benutzername, Rechnername und Seriennummern werden ausgelassen.</translation>
    </message>
    <message>
        <source>PNG, %1 × %2 pixels, %3. Drag it out, or copy it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PNG, %1 × %2 Pixel, %3. Herausziehen oder kopieren.</translation>
    </message>
    <message>
        <source>Such forums often take no more than %1: choose fewer rows or a smaller width.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Solche Foren nehmen oft höchstens %1: Wählen Sie weniger Zeilen oder eine kleinere Breite.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PDF picture (*.pdf)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PDF-Bild (*.pdf)</translation>
    </message>
    <message>
        <source>Text for this destination (*.%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Text für dieses Ziel (*.%1)</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save run files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Laufdateien speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n run file(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Laufdatei in %1 gespeichert.</numerusform>
            <numerusform>%n Laufdateien in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>One moment…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Save &amp;all charts…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Dia&amp;gramme…</translation>
    </message>
    <message>
        <source>A picture for each test, and their figures as a CSV file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Bild für jeden Test, und die Werte als CSV-Datei.</translation>
    </message>
    <message>
        <source>The text has %L1 characters, and such a site may take only %L2. Choose fewer rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Text hat %L1 Zeichen, und eine solche Seite nimmt womöglich nur %L2. Wählen Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>Save all charts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Diagramme speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n chart(s) and their figures in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Diagramm und seine Werte in %1 gespeichert.</numerusform>
            <numerusform>%n Diagramme und ihre Werte in %1 gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::ShareForm</name>
    <message>
        <source>Dar&amp;k background</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkler &amp;Hintergrund</translation>
    </message>
    <message>
        <source>Optional</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optional</translation>
    </message>
    <message>
        <source> pixels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Tit&amp;le</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zei&amp;len</translation>
    </message>
    <message>
        <source>Picture&apos;s &amp;width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bildb&amp;reite</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bild&amp;art</translation>
    </message>
    <message>
        <source>Card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurzfassung</translation>
    </message>
    <message>
        <source>Full picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ganzes Bild</translation>
    </message>
    <message>
        <source>Names of progra&amp;ms and kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Namen von Progra&amp;mmen und Kerneln</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>A chart for each test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Diagramm je Test</translation>
    </message>
    <message>
        <source>One test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diagramm eines Tests</translation>
    </message>
</context>
<context>
    <name>clgauge::Sidebar</name>
    <message>
        <source>Devices and saved runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geräte und gespeicherte Läufe</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarActions</name>
    <message>
        <source>&amp;Open in Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im &amp;Vergleich öffnen</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bezeichnung…</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>A label for this run, such as &quot;before the update&quot;:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Bezeichnung für diesen Lauf, etwa „vor dem Update“:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Gehört zu</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>&amp;Name driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Treiber benennen…</translation>
    </message>
    <message>
        <source>Name driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treiber benennen</translation>
    </message>
    <message>
        <source>A name to show in place of this driver&apos;s version:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Name, der statt der Version dieses Treibers erscheint:</translation>
    </message>
    <message>
        <source>&amp;Remove added driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinzugefügten Treiber e&amp;ntfernen</translation>
    </message>
    <message>
        <source>Save run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>clgauge runs (*.json)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge-Läufe (*.json)</translation>
    </message>
    <message>
        <source>A device of its &amp;own</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einem &amp;eigenen Gerät</translation>
    </message>
    <message>
        <source>Whichever &amp;matches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dem &amp;passenden Gerät</translation>
    </message>
    <message>
        <source>&amp;Undo deletion</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Löschen rückgängig &amp;machen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) moved to the trash. Ctrl+Z undoes that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf in den Papierkorb verschoben. Strg+Z macht das rückgängig.</numerusform>
            <numerusform>%n Läufe in den Papierkorb verschoben. Strg+Z macht das rückgängig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename &amp;device…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Remove de&amp;vice…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät ent&amp;fernen…</translation>
    </message>
    <message numerus="yes">
        <source>A folder for %n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Ein Ordner für %n Lauf</numerusform>
            <numerusform>Ein Ordner für %n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf in %1 gespeichert.</numerusform>
            <numerusform>%n Läufe in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät umbenennen</translation>
    </message>
    <message>
        <source>Remove device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gerät entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n run(s) of %1 to the trash?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf von %1 in den Papierkorb verschieben?</numerusform>
            <numerusform>Die %n Läufe von %1 in den Papierkorb verschieben?</numerusform>
        </translation>
    </message>
    <message>
        <source>The device stays in the list for as long as it is present.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Gerät bleibt in der Liste, solange es vorhanden ist.</translation>
    </message>
    <message>
        <source>The new name is shown only in this window, not in what you share.
Leave it empty to use the original name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der neue Name erscheint nur in diesem Fenster, nicht in Geteiltem.
Lassen Sie ihn leer, um den ursprünglichen Namen zu verwenden.</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarModel</name>
    <message>
        <source>No OpenCL driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein OpenCL-Treiber</translation>
    </message>
    <message>
        <source>not present</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Installed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Installiert</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarPane</name>
    <message>
        <source>Search devices, drivers, runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geräte, Treiber, Läufe suchen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityPage</name>
    <message>
        <source>Compare with the &amp;last</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit dem &amp;letzten vergleichen</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bis zum Anhalten</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>This test fills the card&apos;s memory, heats the card, and checks every result. Use it on a used card, after an undervolt, or if you get crashes. Choose a duration, and press Start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Test füllt den Speicher der Karte, heizt sie auf und prüft jedes Ergebnis. Nutzen Sie ihn bei einer gebrauchten Karte, nach einem Undervolting oder bei Abstürzen. Wählen Sie eine Dauer und drücken Sie Starten.</translation>
    </message>
    <message>
        <source>To test a card, pick one that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie zum Testen links eine vorhandene Karte.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>clgauge changes no clock, fan or limit, and stops at the driver&apos;s limit of temperature.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge ändert weder Takt noch Lüfter noch Grenzen und hält an der Temperaturgrenze des Treibers an.</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityView</name>
    <message>
        <source>Figures and curves of the stability test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kennzahlen und Kurven des Stabilitätstests</translation>
    </message>
</context>
<context>
    <name>clgauge::TestHistory</name>
    <message>
        <source>‹ All tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>‹ Alle Tests</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Table of the runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabelle der Läufe</translation>
    </message>
    <message>
        <source>After your next driver update, run again to see it beside this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messen Sie nach dem nächsten Treiber-Update erneut, um beide nebeneinander zu sehen.</translation>
    </message>
    <message>
        <source>Now pick the run to compare it with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie nun den Lauf für den Vergleich.</translation>
    </message>
    <message>
        <source>Pick two dots, or tick two rows, to compare their runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen Sie zwei Punkte oder Zeilen, um ihre Läufe zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTree</name>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tests</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vom Peak</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Status</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>The vector width that gave this result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Vektorbreite, die dieses Ergebnis lieferte.</translation>
    </message>
    <message>
        <source>The standard deviation between passes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Standardabweichung zwischen den Durchgängen.</translation>
    </message>
    <message>
        <source>The share of the card&apos;s theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Anteil am theoretischen Peak der Karte.</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein blauer Balken ist der Anteil am theoretischen Peak.</translation>
    </message>
    <message>
        <source>checks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Proben</translation>
    </message>
</context>
<context>
    <name>clgauge::TextDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopiert</translation>
    </message>
</context>
</TS>
