#include "tests/core/runner/opencl/drivers.h"

namespace clgauge::test {

cl::Device loadDriver(RealDriver driver)
{
    Vendors vendors;
    switch (driver) {
    case RealDriver::Pocl:
        vendors.addPocl();
        break;
    case RealDriver::Rusticl:
        vendors.addRusticl();
        break;
    case RealDriver::Clover:
        vendors.addClover();
        break;
    case RealDriver::Oclgrind:
        vendors.add("oclgrind", OCLGRIND_DRIVER);
        break;
    }
    const QProcessEnvironment variables = vendors.environment(QProcessEnvironment());
    for (const QString& name : variables.keys())
        qputenv(qPrintable(name), variables.value(name).toUtf8());
    qunsetenv("OCL_ICD_FILENAMES");
    InjectedFault::prepareThisProcess();

    std::vector<cl::Device> devices;
    cl::Platform::get().getDevices(CL_DEVICE_TYPE_ALL, &devices);
    return devices.empty() && driver == RealDriver::Clover ? cl::Device() : devices.at(0);
}

const opencl::Benchmark& benchmarkOf(QAnyStringView id)
{
    const auto* benchmark = dynamic_cast<const opencl::Benchmark*>(opencl::suiteOf(nullptr).find(id.toString()));
    if (!benchmark)
        throw Error("There is no test " + id.toString());
    return *benchmark;
}

Tuning smallestTuning(const opencl::Benchmark& benchmark, const cl::Device& device)
{
    const auto facts = opencl::DeviceFacts::of(device);
    for (const opencl::Shape& shape : benchmark.shapes(facts)) {
        if (!shape.suits(facts))
            continue;
        const opencl::Amount amount = benchmark.ladder(facts, shape).rungs.first();
        return {shape.name, amount.size, amount.iterations, 2};
    }
    return {};
}

protocol::Measured measureAfresh(const cl::Device& device, const QString& id, const std::optional<Tuning>& tuning)
{
    return opencl::Measurer(device, [](const protocol::Progress&) {}).measure({id, tuning});
}

} // namespace clgauge::test
