#include "tests/faults/layer.h"

#include <QDir>
#include <QUuid>

#include <cstdlib>
#include <cstring>

// A compiler whose output is text, as NVIDIA's is, on top of any driver.
namespace clgauge::test::layer {
namespace {

QByteArray madeUpCodeOf(cl_program program)
{
    std::size_t size = 0;
    next().clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, nullptr, &size);
    std::string source(size, '\0');
    next().clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source.data(), nullptr);
    const QByteArray stamp =
        fault() == Fault::UnsteadyCode ? QUuid::createUuid().toByteArray(QUuid::Id128).left(8) : "none";
    return ".file \"" + QDir::homePath().toUtf8() + "/build/kernel.cl\"\n.stamp " + stamp + "\n.unroll "
           + QByteArray::number(amount(1)) + '\n' + source.c_str();
}

cl_int tellMadeUpCode(cl_program program, cl_program_info query, size_t size, void* value, size_t* sizeNeeded)
{
    if (query != CL_PROGRAM_BINARY_SIZES && query != CL_PROGRAM_BINARIES)
        return next().clGetProgramInfo(program, query, size, value, sizeNeeded);
    strikes("clGetProgramInfo");
    if (fault() == Fault::AbortOverCode)
        std::abort();

    const QByteArray code = madeUpCodeOf(program);
    if (sizeNeeded)
        *sizeNeeded = sizeof(size_t);
    if (value && query == CL_PROGRAM_BINARY_SIZES)
        *static_cast<size_t*>(value) = code.size();
    else if (value)
        std::memcpy(*static_cast<char**>(value), code.constData(), code.size());
    return CL_SUCCESS;
}

cl_int tellMadeUpMemory(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query, size_t size,
                        void* value, size_t* sizeNeeded)
{
    const cl_int code = next().clGetKernelWorkGroupInfo(kernel, device, query, size, value, sizeNeeded);
    if (code == CL_SUCCESS && value && query == CL_KERNEL_PRIVATE_MEM_SIZE && fault() == Fault::TextCode)
        *static_cast<cl_ulong*>(value) = 16 * static_cast<cl_ulong>(amount(1));
    return code;
}

} // namespace

void hookCode(cl_icd_dispatch& calls)
{
    if (fault() != Fault::TextCode && fault() != Fault::UnsteadyCode && fault() != Fault::AbortOverCode)
        return;
    calls.clGetProgramInfo = tellMadeUpCode;
    calls.clGetKernelWorkGroupInfo = tellMadeUpMemory;
}

} // namespace clgauge::test::layer
