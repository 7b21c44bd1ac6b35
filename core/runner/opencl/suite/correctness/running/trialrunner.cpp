#include "core/runner/opencl/suite/correctness/running/trialrunner.h"

namespace clgauge::opencl {
namespace {

cl::Memory deviceImage(const cl::Context& context, ReducedImage image)
{
    const cl_mem_flags flags = (image.isWritten ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY) | CL_MEM_COPY_HOST_PTR;
    const cl::ImageFormat format(image.channelOrder, image.channelType);
    const QList<qint64>& region = image.region;
    char* pixels = image.pixels.data();
    switch (image.type) {
    case CL_MEM_OBJECT_IMAGE1D:
        return cl::Image1D(context, flags, format, region[0], pixels);
    case CL_MEM_OBJECT_IMAGE1D_ARRAY:
        return cl::Image1DArray(context, flags, format, region[1], region[0], 0, pixels);
    case CL_MEM_OBJECT_IMAGE2D_ARRAY:
        return cl::Image2DArray(context, flags, format, region[2], region[0], region[1], 0, 0, pixels);
    case CL_MEM_OBJECT_IMAGE3D:
        return cl::Image3D(context, flags, format, region[0], region[1], region[2], 0, 0, pixels);
    default:
        return cl::Image2D(context, flags, format, region[0], region[1], 0, pixels);
    }
}

} // namespace

TrialRunner::TrialRunner(Session& session, const cl::Kernel& kernel, conformance::Trial& trial)
    : m_session(session)
    , m_kernel(kernel)
    , m_trial(trial)
{
    const auto limit = static_cast<qint64>(kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(session.device()));
    while (trial.groupSize > std::max<qint64>(std::min(limit, session.facts().maxGroupSize), 1))
        trial.groupSize /= 2;
    if (!trial.image)
        return;
    m_image = deviceImage(session.context(), *trial.image);
    m_kernel.setArg(3, m_image);
    if (const auto& sampler = trial.image->sampler) {
        m_sampler = cl::Sampler(session.context(), sampler->isNormalized, sampler->addressing, sampler->filter);
        m_kernel.setArg(4, m_sampler);
    }
}

QByteArray TrialRunner::run(int which)
{
    const cl::CommandQueue& queue = m_session.queue();
    constexpr qint64 usualBytes = 1 << 20; // So that they need not grow again and again.
    const QList<cl::Buffer> buffers = m_session.scratch(
        {std::max<qint64>(m_trial.input.size(), usualBytes), std::max(m_trial.outputBytes, usualBytes)});
    QByteArray output = m_trial.output.leftJustified(m_trial.outputBytes, 0);
    queue.enqueueWriteBuffer(buffers[0], CL_TRUE, 0, m_trial.input.size(), m_trial.input.constData());
    queue.enqueueWriteBuffer(buffers[1], CL_TRUE, 0, output.size(), output.constData());
    m_kernel.setArg(0, buffers[0]);
    m_kernel.setArg(1, buffers[1]);
    m_kernel.setArg(2, cl_int{which});
    cl::Event event;
    queue.enqueueNDRangeKernel(m_kernel, cl::NullRange, m_trial.items, m_trial.groupSize, nullptr, &event);
    m_session.watch(event);

    if (const auto& image = m_trial.image; image && image->isWritten) {
        const std::array<std::size_t, 3> origin{};
        std::array<std::size_t, 3> region{};
        std::ranges::copy(image->region, region.begin());
        const cl_int code = clEnqueueReadImage(queue(), m_image(), CL_TRUE, origin.data(), region.data(), 0, 0,
                                               output.data(), 0, nullptr, nullptr);
        if (code != CL_SUCCESS)
            throw cl::Error(code, "clEnqueueReadImage");
    } else {
        queue.enqueueReadBuffer(buffers[1], CL_TRUE, 0, output.size(), output.data());
    }
    m_session.finish();
    m_session.throwIfCommandFailed();
    return output;
}

} // namespace clgauge::opencl
