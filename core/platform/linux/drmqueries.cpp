#include "core/platform/linux/drmqueries.h"

#include <QFile>
#include <QLibrary>
#include <QtEndian>

#include <amdgpu_drm.h>
#include <bit>
#include <i915_drm.h>
#include <map>
#include <xf86drm.h>

namespace clgauge::platform {
namespace {

// It is not linked, since a process has one library of each name, and that must be the driver's choice.
template<typename Function>
Function* fromLibdrm(const char* name)
{
    return reinterpret_cast<Function*>(QLibrary::resolve(QStringLiteral("drm"), 2, name));
}

class RenderNode
{
public:
    explicit RenderNode(const QString& pciAddress)
        : m_file(pathOf(pciAddress))
        , m_isOpen(!m_file.fileName().isEmpty() && m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
    {
    }

    // Empty if the node cannot be opened.
    QByteArray driver() const
    {
        QByteArray name(32, '\0');
        drm_version version{.name_len = static_cast<std::size_t>(name.size() - 1), .name = name.data()};
        return ask(DRM_IOCTL_VERSION, version) ? name.constData() : "";
    }

    bool ask(unsigned long request, auto& argument) const
    {
        return m_isOpen && fromLibdrm<decltype(drmIoctl)>("drmIoctl")(m_file.handle(), request, &argument) == 0;
    }

private:
    static QString pathOf(const QString& pciAddress)
    {
        const auto list = fromLibdrm<decltype(drmGetDevices2)>("drmGetDevices2");
        std::array<drmDevicePtr, 64> devices{};
        const int count = list ? std::clamp<int>(list(0, devices.data(), devices.size()), 0, devices.size()) : 0;
        QString path;
        for (int i = 0; i < count; ++i) {
            const drmDevice& device = *devices.at(i);
            if (device.bustype != DRM_BUS_PCI || (device.available_nodes & (1 << DRM_NODE_RENDER)) == 0)
                continue;
            const drmPciBusInfo& bus = *device.businfo.pci;
            if (QString::asprintf("%04x:%02x:%02x.%x", bus.domain, bus.bus, bus.dev, bus.func) == pciAddress)
                path = QFile::decodeName(device.nodes[DRM_NODE_RENDER]);
        }
        if (count > 0)
            fromLibdrm<decltype(drmFreeDevices)>("drmFreeDevices")(devices.data(), count);
        return path;
    }

    QFile m_file;
    bool m_isOpen;
};

template<typename Answer>
Answer askAmdgpuFor(const RenderNode& node, quint32 query)
{
    // These answers grow from kernel to kernel, and Mesa's stand-ins write all of theirs, whatever size is asked for.
    std::array<char, 4096> answer{};
    drm_amdgpu_info request{};
    request.return_pointer = reinterpret_cast<quintptr>(answer.data());
    request.return_size = sizeof answer;
    request.query = query;
    node.ask(DRM_IOCTL_AMDGPU_INFO, request);
    return qFromUnaligned<Answer>(answer.data());
}

void askAmdgpu(Board& board, const RenderNode& node)
{
    // In the order of AMDGPU_VRAM_TYPE_*.
    static const QStringList memoryTypes{{},     "GDDR",  "DDR2", "GDDR3",  "GDDR4",  "GDDR5", "HBM", "DDR3",
                                         "DDR4", "GDDR6", "DDR5", "LPDDR4", "LPDDR5", "HBM3E", "HBM4"};
    const auto device = askAmdgpuFor<drm_amdgpu_info_device>(node, AMDGPU_INFO_DEV_INFO);
    board.units = static_cast<int>(device.cu_active_number);
    board.clockMhz = std::round(static_cast<double>(device.max_engine_clock) / 1e3);
    board.memoryType = memoryTypes.value(device.vram_type);
    board.memoryBusBits = static_cast<int>(device.vram_bit_width);
    // An integrated GPU's figure is not the rate of the host's memory.
    if (board.memoryClockMhz == 0 && (device.ids_flags & AMDGPU_IDS_FLAGS_FUSION) == 0)
        board.memoryClockMhz = std::round(static_cast<double>(device.max_memory_clock) / 1e3);

    // Kernels before RDNA 3 gave gfx10.3 as 10.0, which has the same rates. Before gfx10, the version says too little.
    const auto graphics = askAmdgpuFor<drm_amdgpu_info_hw_ip>(node, AMDGPU_INFO_HW_IP_INFO);
    if (const auto major = static_cast<int>(graphics.hw_ip_version_major); major >= 10)
        board.amdArchitecture =
            std::max<int>(0x1010, (major / 10 << 12) + (major % 10 << 8) + (graphics.hw_ip_version_minor << 4));
}

void askI915(Board& board, const RenderNode& node)
{
    drm_i915_getparam request{.param = I915_PARAM_EU_TOTAL, .value = &board.units};
    node.ask(DRM_IOCTL_I915_GETPARAM, request);
}

// libdrm's headers lack xe, so the little that is needed of it is declared here.
namespace xe {

struct Query {
    quint64 extensions = 0;
    quint32 query = 0;
    quint32 size = 0;
    quint64 data = 0;
    std::array<quint64, 2> reserved{};
};

// Its mask follows.
struct TopologyHead {
    quint16 tile;
    quint16 type;
    quint32 maskBytes;
};

enum : quint16 { ComputeSubslices = 2, UnitsInASubslice = 4, WideUnitsInASubslice = 5 };
constexpr quint32 topologyQuery = 5;
constexpr quint32 firmwareQuery = 7;

QByteArray answerTo(const RenderNode& node, quint32 what)
{
    constexpr unsigned long request = DRM_IOWR(DRM_COMMAND_BASE, Query);
    Query query{.query = what};
    // The first call tells the size.
    QByteArray answer(node.ask(request, query) ? query.size : 0, '\0');
    query.data = reinterpret_cast<quintptr>(answer.data());
    return !answer.isEmpty() && node.ask(request, query) ? answer : QByteArray();
}

} // namespace xe

void askXe(Board& board, const RenderNode& node)
{
    QMap<quint16, int> counts;
    const QByteArray topology = xe::answerTo(node, xe::topologyQuery);
    constexpr qsizetype headBytes = sizeof(xe::TopologyHead);
    for (qsizetype at = 0; at + headBytes <= topology.size();) {
        const auto head = qFromUnaligned<xe::TopologyHead>(topology.data() + at);
        for (const char byte : head.tile == 0 ? topology.mid(at + headBytes, head.maskBytes) : QByteArray())
            counts[head.type] += std::popcount(static_cast<quint8>(byte));
        at += headBytes + head.maskBytes;
    }
    board.units =
        counts[xe::ComputeSubslices] * std::max(counts[xe::UnitsInASubslice], counts[xe::WideUnitsInASubslice]);

    const QByteArray firmware = xe::answerTo(node, xe::firmwareQuery);
    if (std::array<quint32, 5> words{}; firmware.size() >= 20) {
        std::memcpy(words.data(), firmware.data(), sizeof words);
        board.firmware = QStringLiteral("GuC interface %1.%2.%3").arg(words[2]).arg(words[3]).arg(words[4]);
    }
}

void askNouveau(Board& board, const RenderNode& node)
{
    // Each holds up to the next.
    static const std::map<quint64, int, std::greater<>> capabilitySince{
        {0, 0},      {0x110, 50}, {0x120, 52}, {0x130, 60}, {0x132, 61},  {0x140, 70},  {0x160, 75},
        {0x170, 80}, {0x172, 86}, {0x180, 90}, {0x190, 89}, {0x1a0, 100}, {0x1b0, 120}, {0x1c0, 0}};
    // nouveau_drm.h is no C++, since it has a field called "class".
    struct Parameter {
        quint64 which = 11; // NOUVEAU_GETPARAM_CHIPSET_ID
        quint64 value = 0;
    } chipset;
    if (node.ask(DRM_IOWR(DRM_COMMAND_BASE, Parameter), chipset))
        board.computeCapability = capabilitySince.lower_bound(chipset.value)->second;
}

} // namespace

void askKernelDriver(Board& board, const QString& pciAddress)
{
    static const QMap<QByteArray, void (*)(Board&, const RenderNode&)> questions{
        {"amdgpu", askAmdgpu}, {"i915", askI915}, {"xe", askXe}, {"nouveau", askNouveau}};
    const RenderNode node(pciAddress);
    const QByteArray driver = node.driver();
    if (!questions.contains(driver))
        return;
    questions[driver](board, node);
    if (board.kernelDriver.isEmpty())
        board.kernelDriver = driver;
}

} // namespace clgauge::platform
