clgauge_layer(opencl
    SOURCES
        capabilities.cpp capabilities.h capabilityformats.cpp capabilityformats.h capabilitytable.cpp capabilitytable.h
        cl.h
        errors.cpp errors.h
    USES protocol
    LINKS OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL)
