<?xml version="1.0" encoding="utf-8"?>
<clpeak format_version="2" clpeak_version="2.1.2" os="Linux x64">
  <run backend="OpenCL" platform="Example OpenCL" device="Example GPU 9000" driver="26.1">
    <prop name="Compute units" value="20"/>
    <category name="fp_compute">
      <test name="single_precision_compute" unit="gflops">
        <metric name="float">4100.2500</metric>
        <metric name="float2" status="error" reason="clCreateKernel (-46), &quot;twice&quot;"/>
        <metric name="float">3650.7500</metric>
      </test>
      <test name="half_precision_compute" unit="gflops">
        <metric name="half" status="unsupported" reason="No half precision support"/>
      </test>
    </category>
    <category name="bandwidth">
      <test name="transfer_bandwidth" unit="gbps">
        <metric name="enqueuemapbuffer">0.0000</metric>
      </test>
    </category>
  </run>
  <run backend="CUDA" platform="CUDA" device="Example GPU 9000" driver="13.0">
    <category name="fp_compute">
      <test name="single_precision_compute" unit="gflops">
        <metric name="float">8200.5000</metric>
      </test>
    </category>
  </run>
</clpeak>
