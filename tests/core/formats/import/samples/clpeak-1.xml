<?xml version="1.0" encoding="utf-8"?>
<clpeak os="Linux x64">
  <platform name="Example OpenCL">
    <device name="Example GPU 9000" driver_version="1.2" compute_units="20" clock_frequency="1500" clock_frequency_unit="MHz">
      <single_precision_compute unit="gflops">
        <float>4100.25</float>
        <integer_compute unit="gflops">
          <int>1.0204e+03</int>
        </integer_compute>
        <transfer_bandwidth unit="gbps">
          <enqueuewritebuffer>11.1</enqueuewritebuffer>
          <enqueuemapbuffer>inf</enqueuemapbuffer>
        </transfer_bandwidth>
        <kernel_launch_latency unit="us">7.25</kernel_launch_latency>
      </single_precision_compute>
      <device name="Example CPU" driver_version="1.2">
        <device name="Example GPU 9000" driver_version="1.2">
          <single_precision_compute unit="gflops">
            <float>3650.75</float>
          </single_precision_compute>
        </device>
      </device>
    </device>
  </platform>
</clpeak>
