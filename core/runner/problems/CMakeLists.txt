# Inputs, their right results and how to judge them, for the suites of all APIs.
clgauge_layer(problems USES harness reproducer)
