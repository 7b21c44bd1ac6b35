clgauge_layer(opencl
    SOURCES
        cl.h
        errors.cpp errors.h
    USES protocol
    LINKS OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL)
