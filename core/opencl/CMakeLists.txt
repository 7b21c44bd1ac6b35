clgauge_layer(opencl
    SOURCES
        announcer.cpp announcer.h
        capabilities.cpp capabilities.h capabilityformats.cpp capabilityformats.h capabilitytable.cpp capabilitytable.h
        cl.h
        devicefacts.cpp devicefacts.h
        errors.cpp errors.h
        failure.h
        kernel.cpp kernel.h
        program.cpp program.h
        sampler.cpp sampler.h
        session.cpp session.h
    USES protocol
    LINKS OpenCL::HeadersCpp OpenCL::Headers OpenCL::OpenCL)
