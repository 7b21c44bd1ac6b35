#include "tests/kernels/drivers.h"

#include "core/runner/opencl/suite/list.h"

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
    return devices.at(0);
}

const benchmarks::Benchmark& benchmarkOf(const QString& id)
{
    const benchmarks::Benchmark* benchmark = benchmarks::find(id);
    if (!benchmark)
        throw Error("There is no test " + id);
    return *benchmark;
}

Tuning smallestTuning(const benchmarks::Benchmark& benchmark, const cl::Device& device)
{
    const auto facts = opencl::DeviceFacts::of(device);
    for (const benchmarks::Shape& shape : benchmark.shapes(facts)) {
        if (shape.use == benchmarks::Shape::Use::Gpu)
            continue;
        const benchmarks::Scale scale = benchmark.ladder(facts, shape).rungs.first();
        return {shape.name, scale.size, scale.iterations, 2};
    }
    return {};
}

protocol::Measured measureAfresh(const cl::Device& device, const QString& id, const std::optional<Tuning>& tuning)
{
    return Measurer(device, [](const protocol::Progress&) {}).measure({id, tuning});
}

} // namespace clgauge::test
