<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Benchmark</name>
    <message>
        <source>Adds a multiple of one long vector to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAXPY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 5 × 5 Gaussian blur of 8-bit colour pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices with the CLBlast library that is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLBlast SGEMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLBlast DGEMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel compilation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from a small kernel&apos;s source, which no cache has seen, to its first result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a kernel copies a large buffer, counting the bytes read and written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies one long vector to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCOPY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DCOPY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot product of two long vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SDOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DDOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 dot product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of dot products of four bytes, which quantised neural networks use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit floating-point numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit floating-point numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit floating-point numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the second transposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the first transposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices, both transposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMM NN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMM NT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMM TN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMM TT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMM NN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMM NT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMM TN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMM TT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a large transposed matrix by a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a large matrix by a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMV N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGEMV T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMV N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGEMV T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the values of random bytes, with atomic additions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a kernel reads a large image through the texture units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 8-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int24</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of mad24, a multiply-add that some GPUs do faster than a full one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from queueing a kernel to its start, as the driver reports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel round trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time to launch the smallest kernel and learn that it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a kernel reads the small memory that a work-group shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandelbrot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set, where neighbouring pixels loop for different times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map a buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time until the host can read a small buffer through a mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmap a buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time to hand a small mapped buffer back to the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Math functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in sin, cos, exp, log, pow, atan2, tanh and sqrt, in single precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix HGEMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices of halves on the matrix units, into single precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix DGEMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two large matrices of doubles on the matrix units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix fp16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed in single precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix bf16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on bfloat16, summed in single precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix tf32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on floats with a shortened fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix fp64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate in double precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit integers, summed in 32 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp16 with fp32 sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Products of 16-bit numbers added up in 32 bits, as in mixed-precision neural networks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity between all pairs of stars in clusters of 512.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimates π from random numbers, made by the Philox generator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a kernel reads a buffer that is too large for the caches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fp32 rate with ever more arithmetic for each byte moved. Memory is the limit until the curve flattens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running sums of integers, with local memory and barriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth by working set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the same data again and again. Each step down is a cache that it has outgrown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency by working set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One work-item follows a chain of pointers. Each step up is a cache that the chain has outgrown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer rate by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One write from page-locked host memory. A small one is mostly overhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One blocking write from ordinary host memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device, queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight non-blocking writes from ordinary host memory, waited for together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A write from page-locked host memory, usually the fastest way to a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device, mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping a buffer, copying into it and unmapping it, timed together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One blocking read into ordinary host memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host, queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight non-blocking reads into ordinary host memory, waited for together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read into page-locked host memory, usually the fastest way from a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host, mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping a buffer, copying out of it and unmapping it, timed together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pinned write and a pinned read on two queues, counting the bytes of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a kernel fills a buffer that is too large for the caches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map for reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmap after writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int4, emulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local atomics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misaligned read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misaligned write</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BugReportCommand</name>
    <message>
        <source>A run with a failed test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test&apos;s id or its leading parts. By default, every failed test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to make a folder for each test. By default, the current folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test failed in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test &quot;%1&quot; failed in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BugReports</name>
    <message>
        <source>The run has no test &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test &quot;%1&quot; did not fail in this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Capability</name>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conformance tests passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer for printf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base address alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest global variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work-items by dimension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred multiple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector widths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred char</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native char</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer dot product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2D width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2D height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels in a buffer image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samplers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images read by a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images written by a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images read and written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enqueueing from kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics IP, major</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics IP, minor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD units in a compute unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IP version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution units in a sub-slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads in an execution unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>clgauge-runner does not start. It must be in the same folder as clgauge, and needs an OpenCL loader.
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BLAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLBlast library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot;. &quot;clgauge tests&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 FLOP/B</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChangeChart</name>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Write a failed test up for the driver&apos;s developers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with a --help of its own:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument is missing. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what got faster, slower or broken between runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the devices, and the drivers that offer none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what is wrong with the drivers, and what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add runs, or the output of other benchmarks, to the saved runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print as one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure, and save the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print runs, or the output of other benchmarks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark OpenCL devices, and see what a driver change did to them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Files as for &quot;show&quot;. Their first run is the baseline, and each other is compared with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with status 1 if a test is slower or broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds one run, and a comparison needs two.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>GitHub or GitLab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the picture and the text into a comment, and attach the run files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discourse forum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste both. A new member may post one picture, and no files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reddit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the Markdown editor before you paste the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phpBB or other BBCode forum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the text, and attach the saved picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XenForo forum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the editor to BB code before you paste the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vBulletin forum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the editor to source mode before you paste the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mailing list or Bugzilla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain ASCII in 72 columns, and a smaller picture to attach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One HTML file that holds the picture too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet or slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with every row, and a larger picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON with every row, and the same fields as the CSV.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailTables</name>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, median %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature, °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power, W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pass %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is in the run&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeviceType</name>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DevicesCommand</name>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver for your card: nvidia-opencl-icd, intel-opencl-icd, or for AMD mesa-opencl-icd or rocm-opencl-icd. pocl-opencl-icd runs on any CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No driver offers a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clgauge leaves the file alone. Move it out of that folder to be rid of this message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on without that test: clgauge run --resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working devices:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Driver</name>
    <message>
        <source>unknown driver</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DriverFindings</name>
    <message>
        <source>The driver crashed with %1 while it was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver ended the process, with status %1, while it was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clgauge-runner could not be started to ask this driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver did not answer while it was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names: set it to radeonsi (AMD), iris (Intel), nouveau (NVIDIA) or llvmpipe (the CPU).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s Clover is for Radeon cards. Without one, ignore it, or set LP_CL=1 to run it on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides no card. After an update, reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that ROCm supports the card, and that you may write to /dev/kfd (the group &quot;render&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the machine has a card for this driver, check its kernel driver and your permission on /dev/dri/renderD*. Otherwise ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the package that holds %1, or add its folder to LD_LIBRARY_PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its library %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall the driver or, if it was removed, delete the .icd file that it left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its library %1 does not load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall the driver: its files are damaged, or do not match this system or each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its library %1 loads, but offers no OpenCL platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a Windows line end or stray spaces. It works here, but other programs will skip this driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave only the library&apos;s name and one newline in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty, which makes some loaders hang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall the driver, or delete the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it readable for everyone or, if it is a link to nothing, delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The platform %1 has no device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot if the driver was just updated. If it goes on, reinstall the driver or report this to its developers; it will take other OpenCL programs down too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 work alone, but hang when they are loaded together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 work alone, but crash when they are loaded together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clgauge loads each alone, so it can measure them. For other programs remove one, or set OCL_ICD_VENDORS to a folder that holds only the .icd file that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad .icd file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashes on load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangs on load</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DriverIsolation</name>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DriverOptions</name>
    <message>
        <source>--%1 must follow the --driver that it is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a driver that is not installed: an .icd file, a library or an install prefix. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a variable for the preceding --driver alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the preceding --driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a driver may show no progress: by default 60 in a test, and 20 on loading.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DriverSearch</name>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no driver at %1: no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, and no known OpenCL library in lib. Name the .icd file or the library itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>Built-in GPU</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GpuCase</name>
    <message>
        <source>No kernel driver has taken the card. Install its driver and firmware, and reboot; with Secure Boot, the module must be signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is set aside for a virtual machine. Give it back to its own kernel driver to use it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel module is version %1, but the library is %2: an update awaits a reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. In a container, pass the device in; otherwise reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no permission on %1. Join the group &quot;%2&quot;, and log in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its OpenCL library is there, but no .icd file names it. Write %1 into a new .icd file in /etc/OpenCL/vendors, or use it at once by &quot;Add driver&quot; or --driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl is installed, but is off for this card. Set RUSTICL_ENABLE=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its driver, %1, is installed but does not offer this card. That version may not support it, or a variable may hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL driver: nvidia-opencl-icd on Debian, libnvidia-compute on Ubuntu, opencl-nvidia on Arch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own driver with nvidia-opencl-icd, or mesa-opencl-icd with RUSTICL_ENABLE=nouveau.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install intel-opencl-icd (on some systems intel-compute-runtime).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install ROCm&apos;s OpenCL runtime (rocm-opencl-icd), or mesa-opencl-icd with RUSTICL_ENABLE=radeonsi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install mesa-opencl-icd, and set RUSTICL_ENABLE=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in this machine, but no OpenCL driver offers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in this machine, under the kernel driver %2, but no OpenCL driver offers it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryBuilder</name>
    <message>
        <source>No run has measured %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: some runs are by another tool, or of another revision of the test. Their distance from the others says nothing about the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (build %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against the first driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 first changed with %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been measured under one driver only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: too few passes, or different methods, for a verdict between drivers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryChart</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first change: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The CSV has more than the limit of %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV format %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON format %1 (&quot;%2&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is damaged: %1 at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1, from a clpeak newer than 2.1.2, which clgauge cannot read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text with a unit on each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out a clpeak test that clgauge does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML format %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is cut off, as after a crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged, and was read only up to line %1 of its root element: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the device &quot;%2&quot;, but gives no result for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;, which is not a row that clgauge can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out the results of clpeak&apos;s other back ends, since they are not OpenCL: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More was left out than is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n run(s), counted from 1, so there is no run %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 holds no files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2024-07-29, or as 2024-07-29 14:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver aborted while loading, probably in a clash with another driver that brings its own LLVM. clgauge loads each driver alone, and &quot;clgauge doctor&quot; tells which ones clash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool found no OpenCL platform: no driver was installed, or none could be loaded. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver was loaded, but found no device that it supports or may open. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool or a driver crashed before anything was measured: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error ended the tool before anything was measured: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clgauge reads its own runs, clpeak&apos;s text, XML, JSON and CSV, and the output of OpenCL-Benchmark and of ViennaCL&apos;s dense_blas-bench-opencl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenCL results were found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>A file as for &quot;show&quot;, or a folder of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s version. ViennaCL&apos;s output names none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s name, in place of the one in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label for the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When they were measured: 2024-07-29, or 2024-07-29T14:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no driver. To name it, import the file again with --driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>the field &quot;%1&quot; is missing or has an unexpected value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmarks OpenCL devices, and shows what a driver change made faster, slower or broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. The German, Russian and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About clgauge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pass measures every ticked test in a fresh process. Verdicts need five passes or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for &amp;devices again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add driver…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check drivers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>page</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About clgauge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeakHints</name>
    <message>
        <source>The PCIe link is x%1, but the card can do x%2: try another slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is PCIe %1.0, but the card can do %2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power limit is %L1 W, below the default of %L2 W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer ran on its battery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device was throttled during the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program used the device during the run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture can be %1 to %2 pixels wide, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart can show up to %1 runs, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be %1 pixels tall. Choose fewer rows, or SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save a picture as &quot;%1&quot;: the name must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>The run of %1 under driver %2 did not die, so there is nothing to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot go on: %1 is no longer there under driver %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 was begun by a clgauge that measures differently.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message>
        <source>To measure the same:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher is better, except for times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Right is better, for times too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run is compared with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whiskers: %1 confidence interval. Grey band: too small to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot is a run, and its whisker one standard deviation of its passes each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hollow dot is by another method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cross is a run without a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with %1, an OpenCL benchmark.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressDisplay</name>
    <message>
        <source>Pass %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Measuring goes on, and the results will be printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Rows left out: %1 (other vector widths).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out: %1 (not chosen).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is not in both runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportOptions</name>
    <message>
        <source>Also save a picture, as .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;all&quot;, &quot;best&quot; (each best width, and all that changed or failed), or ids such as &quot;fp32,blas.sgemm&quot;. By default a text has all, and a picture the best. CSV and JSON always have all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title for the text and the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the text and the picture, English by default: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the picture on a dark background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a comparison as bars of its values, rather than of its changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s width; %1 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rows names &quot;%1&quot;, but the runs hold no such test.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Write a copy of the saved run. With several devices, -1, -2 go before its extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the driver&apos;s developers: clgauge bug-report %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see what changed: clgauge compare %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts need five passes. Make a Standard run before you change this driver.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunJson</name>
    <message>
        <source>it holds more than %1 tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds the test &quot;%1&quot; twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is damaged: %1 at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is JSON, but not a clgauge run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is in format %1, from a newer clgauge; this one reads up to format %2. Update clgauge to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunPlan</name>
    <message>
        <source>--tests names no test. &quot;clgauge tests&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--preset takes quick, standard or thorough, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--passes takes a whole number, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers no device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU or accelerator, so the CPU is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume goes on as the run began, so it takes no --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device&apos;s index, or part of its, its platform&apos;s or its driver&apos;s name. May be repeated. By default, every GPU and accelerator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids, or their leading parts, such as fp32,blas.sgemm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quick (1 pass), standard (7, the default) or thorough (15).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number of passes. Verdicts need 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label for the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a run that died, without the test that it died in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not sample clock, temperature and power.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunStore</name>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>Unknown device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> vs. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SensorView</name>
    <message>
        <source>Clock, MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature, °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power, W</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShowCommand</name>
    <message>
        <source>A clgauge run, or any output that can be imported. FILE:N is its Nth run, and - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SleepInhibitor</name>
    <message>
        <source>A benchmark is running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Implausible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero-copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%n measured and checked</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zero-copy</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n in one run only</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unclear</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a verdict</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Worst: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>differences</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Also changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also changed in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are different devices, so a change is not the driver&apos;s alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>tests</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The kernel shape that won before has slowed or failed, and another hides that, in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: %1 and %2 measure differently, so the change between them says nothing about the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: some tests, or the library that they call, changed between the runs. Those rows say nothing about the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output does not say which version of %1 measured. If the versions differ, part of a change may come from the tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is still installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was given up. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended abruptly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device was throttled for %1 of the run (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program used the device for %1 of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>%1, %2; logarithmic axes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>%1 %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>points of a sweep</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>ranges of a sweep</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no verdict: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unclear at %1 of %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SystemText</name>
    <message>
        <source>OS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU governor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>battery</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableBuilder</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different method (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Target</name>
    <message>
        <source>%1, driver %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. &quot;clgauge devices&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TestRows</name>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TestsCommand</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message>
        <source>There is no format &quot;%1&quot;. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Throttle</name>
    <message>
        <source>power limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other cause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TroubleDialogs</name>
    <message>
        <source>Where to make the report&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1. Paste summary.txt into your report, and attach the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check drivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each driver is loaded alone, and then all together, as other programs load them. This text is safe to post.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bug report adds the kernel&apos;s source, how it was built and launched, the capabilities and the system. It names neither you nor your machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save bug report…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValuesCharts</name>
    <message>
        <source>Floating point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, or other tools&apos; results, to open in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See &quot;clgauge --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see &quot;clgauge --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n passes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed, was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within ±%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, was: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in both runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different tool versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different test revisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: measured by %1, then by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: measured in %1, then in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: revision %1 of the test, then revision %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different methods: measured with %1, then with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few passes: %1 and %2, where a verdict needs %3 on each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test was cancelled in one of the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zero-copy transfer has no rate to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) now fails (%2), and another (%3) hides that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) is now %2 slower, and another (%3) hides that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::AddDriverDialog</name>
    <message>
        <source>Add driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .icd file, a library or an install prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional; shown in place of its version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional; one NAME=VALUE a line, such as RUSTICL_ENABLE=radeonsi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Driver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a second driver beside the installed one, pass by pass. Nothing is installed, and other programs do not see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Variables:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drivers (*.icd *.so *.so.*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::CapabilityTree</name>
    <message>
        <source>Extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver&apos;s build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more is known.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ClpeakProcess</name>
    <message>
        <source>Cannot start clpeak: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clpeak was stopped before it had measured anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clpeak measured &quot;%1&quot;, which is not the device that was meant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ComparePage</name>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick saved runs in the sidebar or with &quot;Add run&quot;, or make a new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a run to see what changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one driver has been measured on this device. After your next update, run again to see what changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::CorrectionForm</name>
    <message>
        <source>Year-month-day, if you know it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output of %1 names no driver. Which one was it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::DevicePage</name>
    <message>
        <source>Differences &amp;only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search capabilities and extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a device or a saved run from the list on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the driver reports it now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As saved with the run of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As far as the imported text tells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::EmptyState</name>
    <message>
        <source>Run now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: the old driver cannot be measured afterwards. Run again after the update, and this page shows what got faster, slower or broken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::FindingView</name>
    <message>
        <source>What the driver said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::FoundRuns</name>
    <message>
        <source>unknown device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 failed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already saved (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryPage</name>
    <message>
        <source>No runs of this device yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run adds a dot here, so that you can see which driver changed a result. Run once now, before your next update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your next driver update, run again to see it beside this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now pick the run to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick two dots, or tick two rows, to compare their runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryView</name>
    <message>
        <source>Chart of the test over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right move between runs, and Space picks one. The table has the same runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ImportDialog</name>
    <message>
        <source>Left &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the selected run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs found: %1. Select one or more to correct them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could be imported. The reason is below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or drop the output of clpeak, OpenCL-Benchmark or ViennaCL, or clgauge&apos;s run files. Quote marks and the text around it do no harm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ImportReader</name>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::Library</name>
    <message>
        <source>That run is no longer among the saved ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That run is still being measured.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::LikeForLikeDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring with clpeak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clpeak is measuring %1. This can take some minutes; Stop keeps what it has measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clpeak&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::MainWindow</name>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing here to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% – clgauge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the ticked tests (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run could not be saved. Close and lose it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::Measurement</name>
    <message>
        <source>about %1 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::Notices</name>
    <message>
        <source>This run is not saved, and will be lost when clgauge closes. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed. What it had measured is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 died between two tests. What it had measured is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a new build of driver %2 since its last run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a new driver since its last run: %2, after %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the same tests and compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This baseline is a clpeak log, and clgauge measures differently. For like with like, run clpeak on the present driver, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run clpeak</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) found.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>What to do…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: afterwards, the old driver can no longer be measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 has only a Quick run, which cannot tell a change from noise. Make a Standard run while this driver is still installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Standard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::Pages</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::PassesView</name>
    <message>
        <source>Chart of the passes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the picture into a browser, a mail or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ReportModel</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ReportTableView</name>
    <message>
        <source>Table of the results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ReportView</name>
    <message>
        <source>Chart of the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys select a row and open a group. The Table view has the same figures.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::RowDetail</name>
    <message>
        <source>Re-test changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the selected test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a separate Thorough run of the tests that are changed or unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write up this test for the driver&apos;s developers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of the passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of the sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of the kernel shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 confidence, %2. Changes under %3 do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the theoretical peak of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::RunBar</name>
    <message>
        <source>Add run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the first two runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare up to %1 runs. Each is compared with the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this run out of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::RunController</name>
    <message>
        <source>These runs cannot be re-tested here: their device is not present under any of their drivers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these tests is one that clgauge measures.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::RunPage</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;default tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device to measure. Devices ▸ Check drivers says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To measure, pick a device that is present from the list on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a driver to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring under driver %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 · not measured yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the machine alone while it is measured. Stop keeps what has been measured so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) ticked. Press Run; each result is checked before its time counts.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The theoretical peak is %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::SensorView</name>
    <message>
        <source>Chart of the sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sensor readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded: the device was throttled, or another program used it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throttled or shared</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::ShareDialog</name>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save run &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reader can drop these on their own clgauge, to compare with their card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your user name, host name and serial numbers are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG, %1 × %2 pixels, %3. Drag it out, or copy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such forums often take no more than %1: choose fewer rows or a smaller width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF picture (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text for this destination (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save run files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n run file(s) in %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::ShareForm</name>
    <message>
        <source>Dar&amp;k background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best widths and changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tit&amp;le</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ch&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture&apos;s &amp;width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::Sidebar</name>
    <message>
        <source>Devices and saved runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarActions</name>
    <message>
        <source>&amp;Open in Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label for this run, such as &quot;before the update&quot;:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name driver…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name to show in place of this driver&apos;s version:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove added driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clgauge runs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device of its &amp;own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever &amp;matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarModel</name>
    <message>
        <source>Re-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenCL driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No date</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SummaryCard</name>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock, as reported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advertised precisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theoretical fp32 peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::TargetChooser</name>
    <message>
        <source>Measure in turn:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::TestTree</name>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars compare the results of one unit within a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector width that gave this result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation between passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the card&apos;s theoretical peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>clgauge::TextDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
