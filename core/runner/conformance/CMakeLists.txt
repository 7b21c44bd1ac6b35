find_library(MPFR_LIBRARY mpfr REQUIRED)
clgauge_layer(conformance USES model LINKS ${MPFR_LIBRARY})
