#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <CL/cl_layer.h>

#include <cstring>

// An OpenCL layer that makes a real device answer as another did. CLGAUGE_ANSWERS names what "clinfo --json" printed
// for that one, and CLGAUGE_ANSWERS_PLATFORM which of its platforms is meant. Other queries, and all work, pass
// through.
namespace {

enum class Form { Text, Word, Wide, Uuid, BusInfo, Topology };

struct Query {
    cl_uint id;
    const char* name;
    Form form;
};

// clang-format off
#define CLGAUGE_QUERY(id, form) Query{id, #id, Form::form}
constexpr std::array queries{
    CLGAUGE_QUERY(CL_PLATFORM_NAME, Text), CLGAUGE_QUERY(CL_PLATFORM_VENDOR, Text),
    CLGAUGE_QUERY(CL_PLATFORM_VERSION, Text), CLGAUGE_QUERY(CL_DEVICE_NAME, Text),
    CLGAUGE_QUERY(CL_DEVICE_VENDOR, Text), CLGAUGE_QUERY(CL_DEVICE_VENDOR_ID, Word),
    CLGAUGE_QUERY(CL_DEVICE_VERSION, Text), CLGAUGE_QUERY(CL_DRIVER_VERSION, Text),
    CLGAUGE_QUERY(CL_DEVICE_PROFILE, Text), CLGAUGE_QUERY(CL_DEVICE_EXTENSIONS, Text),
    CLGAUGE_QUERY(CL_DEVICE_TYPE, Wide), CLGAUGE_QUERY(CL_DEVICE_MAX_COMPUTE_UNITS, Word),
    CLGAUGE_QUERY(CL_DEVICE_MAX_CLOCK_FREQUENCY, Word), CLGAUGE_QUERY(CL_DEVICE_MAX_WORK_GROUP_SIZE, Wide),
    CLGAUGE_QUERY(CL_DEVICE_GLOBAL_MEM_SIZE, Wide), CLGAUGE_QUERY(CL_DEVICE_MAX_MEM_ALLOC_SIZE, Wide),
    CLGAUGE_QUERY(CL_DEVICE_LOCAL_MEM_SIZE, Wide), CLGAUGE_QUERY(CL_DEVICE_HOST_UNIFIED_MEMORY, Word),
    CLGAUGE_QUERY(CL_DEVICE_PROFILING_TIMER_RESOLUTION, Wide), CLGAUGE_QUERY(CL_DEVICE_UUID_KHR, Uuid),
    CLGAUGE_QUERY(CL_DEVICE_PCI_BUS_INFO_KHR, BusInfo), CLGAUGE_QUERY(CL_DEVICE_TOPOLOGY_AMD, Topology),
    CLGAUGE_QUERY(CL_DEVICE_BOARD_NAME_AMD, Text), CLGAUGE_QUERY(CL_DEVICE_PCIE_ID_AMD, Word),
    CLGAUGE_QUERY(CL_DEVICE_GFXIP_MAJOR_AMD, Word), CLGAUGE_QUERY(CL_DEVICE_GFXIP_MINOR_AMD, Word),
    CLGAUGE_QUERY(CL_DEVICE_WAVEFRONT_WIDTH_AMD, Word), CLGAUGE_QUERY(CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD, Word),
    CLGAUGE_QUERY(CL_DEVICE_ID_INTEL, Word), CLGAUGE_QUERY(CL_DEVICE_IP_VERSION_INTEL, Word),
    CLGAUGE_QUERY(CL_DEVICE_FEATURE_CAPABILITIES_INTEL, Word),
};
// clang-format on

cl_icd_dispatch next;

QByteArray bytesOf(const auto& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

QByteArray bytesIn(Form form, QJsonValue value)
{
    if (const QJsonObject parts = value.toObject(); !parts.isEmpty())
        value = parts[parts.contains("raw") ? "raw" : " raw "];
    // "PCI-E, 0000:c1:00.0"
    const auto place = [&](int index) {
        return value.toString().split(QRegularExpression("[ :.]")).value(index + 1).toUInt(nullptr, 16);
    };
    switch (form) {
    case Form::Text:
        return value.toString().toUtf8() + '\0';
    case Form::Word:
        return bytesOf(value.toVariant().toUInt());
    case Form::Wide:
        return bytesOf(value.toInteger());
    case Form::Uuid:
        return QByteArray::fromHex(value.toString().toLatin1());
    case Form::BusInfo:
        return bytesOf(cl_device_pci_bus_info_khr{place(0), place(1), place(2), place(3)});
    case Form::Topology:
        break;
    }
    return bytesOf(cl_uint{1}) + QByteArray(17, '\0') + static_cast<char>(place(1)) + static_cast<char>(place(2))
           + static_cast<char>(place(3));
}

QMap<cl_uint, QByteArray> readAnswers()
{
    QFile file(qEnvironmentVariable("CLGAUGE_ANSWERS"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("CLGAUGE_ANSWERS names no file");
    const QJsonDocument clinfo = QJsonDocument::fromJson(file.readAll());
    const int index = qEnvironmentVariableIntValue("CLGAUGE_ANSWERS_PLATFORM");
    QMap<cl_uint, QByteArray> answers;
    for (const QJsonValue& given : {clinfo["platforms"][index], clinfo["devices"][index]["online"][0]}) {
        for (const Query& query : queries) {
            if (!given[query.name].isUndefined())
                answers.insert(query.id, bytesIn(query.form, given[query.name]));
        }
    }
    return answers;
}

template<auto call>
cl_int answer(auto handle, cl_uint query, size_t size, void* value, size_t* sizeNeeded)
{
    static const QMap<cl_uint, QByteArray> answers = readAnswers();
    const QByteArray bytes = answers.value(query);
    if (bytes.isEmpty())
        return (next.*call)(handle, query, size, value, sizeNeeded);
    if (value && std::cmp_less(size, bytes.size()))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, bytes.constData(), bytes.size());
    if (sizeNeeded)
        *sizeNeeded = bytes.size();
    return CL_SUCCESS;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): Khronos's header names them in its own style.
extern "C" cl_int clGetLayerInfo(cl_layer_info, size_t, void* value, size_t*)
{
    *static_cast<cl_layer_api_version*>(value) = CL_LAYER_API_VERSION_100;
    return CL_SUCCESS;
}

extern "C" cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries,
                              const cl_icd_dispatch** own)
{
    static cl_icd_dispatch calls;
    *ownEntries = std::min<cl_uint>(entries, sizeof calls / sizeof(void*));
    std::memcpy(&next, target, *ownEntries * sizeof(void*));
    calls = next;
    calls.clGetPlatformInfo = answer<&cl_icd_dispatch::clGetPlatformInfo>;
    calls.clGetDeviceInfo = answer<&cl_icd_dispatch::clGetDeviceInfo>;
    *own = &calls;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
